import re
from operator import attrgetter
from pathlib import Path

import pytest

import socialsim
from docs.generate import pages
from socialsim import features

ROOT = Path(__file__).parents[2]


def test_the_generated_pages_match_the_code():
    for name, text in pages().items():
        assert (ROOT / "docs" / name).read_text("utf-8") == text, "run: python -m docs.generate"


def test_every_public_name_is_in_the_reference():
    reference = (ROOT / "docs" / "api.md").read_text("utf-8")
    names = [*socialsim.__all__, *(name for name in dir(socialsim.Society) if name[0] != "_")]
    assert [name for name in names if not re.search(rf"`(\w+\.)?{name}\b", reference)] == []


def feature_reference():
    return (ROOT / "docs" / "features.md").read_text("utf-8").partition("\n## Reference")[2]


def test_every_name_for_features_is_in_their_reference():
    names = [*features.__all__, *features.Feature.__dataclass_fields__]
    assert {*names} - {*re.findall(r"`@?(\w+)", feature_reference())} == set()


def test_every_member_in_that_reference_exists():
    with socialsim.Society() as society:
        context = society.call(lambda context: context)
        for word, thing in {"context": context, "pairs": features.PairTable()}.items():
            members = re.findall(rf"`{word}\.([\w.]+)", feature_reference())
            assert all(attrgetter(member)(thing) is not None for member in members)
            assert members


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))], ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
