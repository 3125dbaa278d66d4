import pytest

from socialsim import SocialSimError
from socialsim.exchange import read_network
from socialsim.files.text import read_text

TEXT = 'title = "Zoë’s café"\ndays = 3\n'


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_any_encoding_and_line_end_gives_the_same_text(saved, encoding, line_end):
    assert read_text(saved(TEXT.replace("\n", line_end).encode(encoding))) == TEXT


@pytest.mark.parametrize("text", [",Ann,Bo\nAnn,,✓\nBo,✓,\n", "A→B\nB→C\n", "£5;É;1\n", "李"])
def test_symbols_and_short_names_do_not_make_utf_8_look_like_something_else(saved, text):
    assert read_text(saved(text)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_without_a_mark_is_read_once_it_is_named(saved, encoding):
    path = saved("Zoë,Łucja,1\n".encode(encoding))
    with pytest.raises(SocialSimError, match=r"byte-order mark.*--encoding"):
        read_network(path)
    assert read_network(path, encoding=encoding).people == ("Zoë", "Łucja")


def test_a_guessed_code_page_is_reported_and_a_wrong_one_is_refused(saved):
    path = saved("Ann,Bo,1\nZoë,Bo,1\n".encode("cp1252"))
    assert "Windows-1252; --encoding" in str(read_network(path).account)
    with pytest.raises(SocialSimError, match=r"line 2.*utf-8"):
        read_network(path, encoding="utf-8")


@pytest.mark.parametrize("encoding", ["iso-8859-2", "utf-8"])
def test_xml_is_in_the_code_page_that_it_declares_unless_it_was_saved_again(saved, encoding):
    text = (
        '<?xml version="1.0" encoding="ISO-8859-2"?><gexf><graph><node id="Łucja"/></graph></gexf>'
    )
    assert read_network(saved(text.encode(encoding))).people == ("Łucja",)


def test_a_missing_file_a_folder_and_a_large_file_are_refused(saved, tmp_path):
    for path in (tmp_path / "absent.toml", tmp_path):
        with pytest.raises(SocialSimError, match="Cannot read"):
            read_text(path)
    with pytest.raises(SocialSimError, match="larger than the limit"):
        read_text(saved(TEXT), limit=10)
