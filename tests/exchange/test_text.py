import pytest

from socialsim import SocialSimError
from socialsim.files.text import read_text

TEXT = 'title = "Zoë’s café"\ndays = 3\n'


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_encoding_and_line_end_gives_the_same_text(saved, encoding, line_end):
    assert read_text(saved(TEXT.replace("\n", line_end).encode(encoding))) == TEXT


def test_a_missing_file_a_folder_and_a_large_file_are_refused(saved, tmp_path):
    for path in (tmp_path / "absent.toml", tmp_path):
        with pytest.raises(SocialSimError, match="Cannot read"):
            read_text(path)
    with pytest.raises(SocialSimError, match="larger than the limit"):
        read_text(saved(TEXT), limit=10)
