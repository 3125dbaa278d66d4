"""French and Japanese are whole: they lack no message, and show no English."""

import itertools
import re
from pathlib import Path

import pytest

import socialsim
from socialsim import Society
from socialsim.asking.language_check.gaps import gaps
from socialsim.languages.catalog import catalog_of, english, shipped_codes
from socialsim.languages.nouns import Noun, root_of
from socialsim.languages.reading import LanguageFile, check
from socialsim.languages.sources import entries, shipped
from socialsim.story.case import KEEPSAKES
from socialsim.story.evening import Evening
from tests.story.playing import all_that_is_shown, village_under, without_a_past

OTHERS = [code for code in shipped_codes() if code != "en"]
FIXTURES = Path(__file__).parents[1] / "fixtures"
NAMES = ("socialsim", "JavaScript", "Harrowmere", "Coldweir", "Rook", "Nethercote")
NAMES += ("Ninestones", "Yewbarrow", "Merrymeet", "Wick's End", "Hushcombe")
# Words of the English files that are French as well.
ALSO_FRENCH = {
    *(
        "descendants",
        "innocence",
        "main",
        "raid",
        "zone",
        "second",
        "voter",
        "alibis",
        "bond",
        "course",
        "notes",
        "points",
    ),
    *("accuse", "accuser", "alibi", "cause", "contradiction", "innocent", "note", "opinion"),
    *("page", "questions", "suspect", "suspects", "vote", "table", "hostile", "d", "don", "m", "t"),
    *("couple", "crime", "descendant", "migration", "min", "pause", "routine", "score", "zones"),
    *("a", "an", "as", "on", "me", "or", "but", "pour", "son", "parent", "place", "long", "change"),
    *("impression", "impressions", "conversations", "triangle", "secret", "grain", "forge", "part"),
    *("distant", "village", "chance", "conversation", "affection", "nature", "question", "grave"),
    *(
        "service",
        "cousin",
        "sent",
        "gratitude",
        "point",
        "moment",
        "patience",
        "silence",
        "patient",
        "confidence",
        "face",
        "pardon",
        "s",
        "vain",
        "minute",
        "oh",
        "once",
        "suppose",
    ),
    *("asters", "serve", "surprise", "villages", "votes", "invite", "if", "figure", "charge"),
    *("promise", "trouble"),
    *("argument", "chose", "double", "fond", "force", "four", "hm", "lit", "met", "public"),
    *(
        "refuse",
        "sentence",
        "six",
        "arrive",
        "lard",
        "longer",
        "mine",
        "merle",
        "pot",
        "verdict",
        "secrets",
    ),
}


def words(text):
    return set(re.findall(r"[a-zà-öø-ÿœ]+", text.casefold()))


def english_words():
    ours = english().bundles[0]
    keys = (key for key in ours.entries if key != "page-language" and key[0] != "-")
    plain = (ours.as_plain(key) for key in keys if ours.has(key))
    return set().union(*(words(re.sub(r"\{\w+\}", "", text)) for text in plain))


def assert_no_english(code, texts, names):
    found = set().union(*map(words, texts)) - words(" ".join(names))
    assert len(texts) > 50
    # Japanese has no word in Latin letters at all.
    assert " ".join(sorted(found if code == "ja" else found & english_words() - ALSO_FRENCH)) == ""
    assert not any(re.search("[{}\u2068\u2069]", text) for text in texts)


def all_that_is_said(society):
    whys = [society.why(tie.source, tie.target) for tie in society.ties()]
    texts = [why.summary for why in whys] + [str(each) for why in whys for each in why.reasons]
    texts += [rumor.text for rumor in society.rumors()]
    texts += [f"{each.title} {each}" for each in society.situations()]
    for a, b in itertools.permutations(society.names()[::4], 2):
        texts += [str(society.why(a, b))]
        texts += [str(society.would(a, "lend", b))] if society.person(b).alive else []
        texts += [line.text] if (line := society.line(a, to=b)) else []
    return texts


def test_three_languages_ship():
    assert shipped_codes() == ["en", "fr", "ja"]


@pytest.mark.parametrize("code", shipped_codes())
def test_the_files_pass_the_check_that_a_games_files_get(code):
    paths = sorted((Path(socialsim.__file__).parent / "languages" / code).glob("*.ftl"))
    check(code, [LanguageFile(path.name, path.read_text("utf-8")) for path in paths])
    ids = [key for file in shipped(code).values() for key in entries([file])]
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize("code", OTHERS)
@pytest.mark.parametrize("scene", ["village-year", "village-evening"])
def test_nothing_is_missing(code, scene):
    society = Society.from_scene(scene)
    society.set_language(code)
    assert society.call(gaps) == []


@pytest.mark.parametrize("code", OTHERS)
def test_every_message_is_worded_for_every_person_with_no_english(code):
    bundle, texts = catalog_of(code, (), ()).bundles[0], []
    people = [("he", "masculine"), ("she", "feminine"), ("they", "other"), ("you", "feminine")]
    for key in english().bundles[0].entries:
        if key.startswith(("form-", "part-", "plain-", "-", "pronoun-h", "page-language")):
            continue
        names = sorted({root_of(name) for name in bundle.variables(key)})
        for varied, person in itertools.product(names or [None], people):
            values = {name: Noun("Ö", *(person if name == varied else people[0])) for name in names}
            texts.append(bundle.format(key, values))
            assert texts[-1], key
    assert_no_english(code, texts, ["Ö", "ÖÖ", *NAMES, *Society.from_scene("village-year").names()])


@pytest.fixture(scope="module")
def year():
    settings = {"clock.tick_seconds": 6 * 3600, "talk.memorable": 0.03, "deeds.impulse": 0.1}
    society = Society.from_scene("village-year", settings=settings)
    society.change("Joss", pronouns="you")
    society.die("Ulric", killer="Osgar", witnesses=["Garrow", "Ida"])
    society.advance(days=10)
    return society


@pytest.mark.parametrize("code", OTHERS)
def test_the_village_year_holds_no_english(year, code):
    society = year.fork()
    society.set_language(code)
    events = [each.text for each in society.advance(days=1) if hasattr(each, "text")]
    assert events
    assert_no_english(code, events + all_that_is_said(society), society.names())


@pytest.mark.parametrize("code", OTHERS)
def test_an_evening_saved_with_the_release_holds_no_english(code):
    from socialsim.story.saving import load_evening

    society = load_evening(FIXTURES / "d6f677e" / "quick.evening").society
    society.set_language(code)
    assert_no_english(code, all_that_is_said(society), society.names())


@pytest.mark.parametrize(("law", "code"), [*zip(KEEPSAKES, itertools.cycle(OTHERS))])
def test_a_whole_evening_holds_no_english_nor_another_villages_names(code, law):
    society = village_under(law, 2) if law == "graves" else without_a_past(2, law)
    society.set_language(code)
    texts = all_that_is_shown(Evening(society)) + all_that_is_said(society)
    labels = [society.label(name) for name in society.names()]
    assert_no_english(code, texts, [*labels, *NAMES])
    assert not set().union(*map(words, texts)) & words(" ".join({*society.names()} - {*labels}))


def test_the_search_for_english_finds_it(year):
    with pytest.raises(AssertionError):
        assert_no_english("fr", all_that_is_said(year), year.names())


def test_french_lines_elide_and_keep_their_punctuation_from_wrapping():
    text = (Path(socialsim.__file__).parent / "languages/fr/speech.ftl").read_text("utf-8")
    assert re.findall(r" [?!:;»]|\b(?:que|de) \{ \$", text) == []
