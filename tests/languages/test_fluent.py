"""Fluent's own features, values for blanks, and messages that cannot be worded."""

import copy
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from fluent.runtime import FluentBundle, FluentResource

from socialsim import SocialSimError, Society, Translation
from socialsim.asking.language_check.variables import failing
from socialsim.cli.commands import check
from socialsim.features import Feature, Message
from socialsim.languages.bundle import Bundle
from socialsim.languages.catalog import Catalog, shipped_codes
from socialsim.languages.nouns import Noun
from socialsim.languages.sources import entries, shipped
from socialsim.state.phrases import phrase, require_values
from tests.languages.test_own_files import INN, run, written

SAMPLE = """
# A comment
-inn = { $case ->
    [of] of the Swan
   *[plain] the Swan
}
    .gender = feminine
plain =   two  spaces
# Another
lines =
    first

      second
escapes = { "{" }{ "\\u00e9" } { 3 } {{ $word }}
terms = { -inn }, { -inn(case: "of") }, { -inn.gender ->
[feminine] she
*[other] it
}
count = { $n ->
    [0] none
    [one] { $n } coin
    [few] a few
   *[other] { $n } coins
}
    .note = { count }!
many = { $word } { $n } { plain } { $word }{ $word }{ $n } { count.note } { $word }.
money = { NUMBER($n, minimumFractionDigits: 2) } { NUMBER($n, style: "percent") }
"""


@pytest.mark.parametrize("code", ["en", "ru"])
@pytest.mark.parametrize("number", [0, 1, 3, 21])
def test_messages_come_out_as_the_reference_library_words_them(code, number):
    ours, theirs = Bundle(code, [SAMPLE]), FluentBundle([code], use_isolating=False)
    theirs.add_resource(FluentResource(SAMPLE))
    values = {"n": number, "word": "{ $n }"}
    for key in ("plain", "lines", "escapes", "terms", "count", "many", "money"):
        expected = theirs.format_pattern(theirs.get_message(key).value, values)
        assert (ours.format(key, values), []) == expected


@pytest.mark.parametrize("code", shipped_codes())
def test_every_shipped_message_is_found_without_parsing(code):
    for text in shipped(code).values():
        parsed = [each.id.name for each in FluentResource(text).body if hasattr(each, "id")]
        assert list(entries([text])) == parsed


ORDINAL = '{ NUMBER($day, type: "ordinal") ->\n [one] st\n [two] nd\n [few] rd\n *[other] th\n}'
DAYS = "{ $day ->\n [one] день\n [few] дня\n *[many] дней\n}"


@pytest.mark.parametrize(
    ("code", "text", "day", "said"),
    [
        ("en", ORDINAL, 22, "nd"),
        ("en", ORDINAL, 12, "th"),
        ("ru-EE", DAYS, 22, "дня"),
        ("de", "{ NUMBER($hour) } Uhr", 1, "8 Uhr"),
        ("de", "{ $hour ->\n [8] acht\n *[other] ?\n}", 1, "acht"),
        ("de", '{ NUMBER($day) } { NUMBER($day, useGrouping: "false") }', 1200, "1.200 1200"),
    ],
)
def test_numbers_follow_the_language(code, text, day, said):
    catalog = Catalog(code, (f"game-time = {text}",), ())
    assert catalog.time((day - 1) * 86400 + 8 * 3600) == said


@pytest.mark.parametrize(
    ("text", "key", "variable"),
    [
        ("stance-red = { $via }", "stance-red", "via"),
        ("game-time = { $a }", "game-time", "a"),
        ("line-fond-1 = { $item }", "line-fond-1", "item"),
        ("part-x = { $via_gender }\ndeed-rob = { part-x }", "deed-rob", "via"),
        ("topic-darts = { $a }", "topic-darts", "a"),
        ("situation-feud = { $actor }", "situation-feud", "actor"),
        ("x = { $whom }\n  .source = a debt to { $lender }", "x", "whom"),
    ],
)
def test_check_names_a_message_that_would_lack_a_value(tmp_path, text, key, variable):
    written(tmp_path, "inn.fr.ftl", text)
    assert f"\n{key} uses ${variable}, " in run(check, written(tmp_path, "inn.toml", INN))


@pytest.mark.parametrize("code", shipped_codes())
def test_check_finds_no_fault_with_our_own_messages(code):
    society = Society.from_scene("village-evening")
    society.define(Translation(language="de", text="\n".join(shipped(code).values())))
    society.set_language("de")
    assert list(society.call(failing)) == []


def test_threads_that_share_a_new_catalog_get_whole_sentences():
    keys = [key for key in entries(shipped("fr").values()) if key.startswith(("triad", "manner"))]

    def word(catalog):
        return [catalog.format(k, dict.fromkeys(catalog.variables(k), Noun("A"))) for k in keys]

    expected, interval = word(Catalog("fr", (), ())), sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            for _ in range(10):
                assert list(pool.map(word, [Catalog("fr", (), ())] * 4)) == [expected] * 4
    finally:
        sys.setswitchinterval(interval)
    assert all(expected)


@pytest.fixture
def debts():
    society = Society(features=[Feature("debts", messages={"debt": "{b} owes {coins} coins"})])
    society.add("Ann"), society.add("Bo")
    return society


def worded(context, message):
    return phrase(context, message, context.people.get("Ann"), context.people.get("Bo"))


@pytest.mark.parametrize(
    ("value", "text"),
    [
        *((40, "40"), (np.int64(0), "0"), (40.0, "40"), (0.1 + 0.2, "0.3"), (-0.0, "0")),
        *((12345678.5, "12345678.5"), (0.00004, "0.00004"), ("{b}", "{b}"), ("", "")),
    ],
)
def test_a_value_fills_its_blank(debts, value, text):
    assert debts.call(worded, Message("debt", values={"coins": value})) == f"Bo owes {text} coins"


def test_a_translation_selects_on_a_value(debts):
    text = "debt = { $b } doit { $coins ->\n [one] une pièce\n *[other] { $coins } pièces\n}"
    debts.define(Translation(language="fr", text=text))
    debts.set_language("fr")
    assert debts.call(worded, Message("debt", values={"coins": 1})) == "Bo doit une pièce"
    assert debts.call(worded, Message("debt", values={"coins": 40})) == "Bo doit 40 pièces"


@pytest.mark.parametrize("use", [worded, require_values])
def test_a_blank_with_no_value_is_an_error(debts, use):
    with pytest.raises(SocialSimError, match=r"'debt' has no value for its blank \{coins\}"):
        debts.call(use, Message("debt", values={"coin": 40}))


@pytest.mark.parametrize("values", [{"n": None}, {"n": [1]}, {"n": np.nan}, {1: 2}, 40, "coins"])
def test_values_are_numbers_or_text(values):
    with pytest.raises(SocialSimError):
        Message("debt", values=values)


def test_messages_with_the_same_values_are_the_same():
    first, second = (Message("debt", values=v) for v in ({"a": 1, "b": "x"}, {"b": "x", "a": 1}))
    assert len({first, second, copy.deepcopy(first), pickle.loads(pickle.dumps(first))}) == 1
    assert first != Message("debt", values={"a": 2, "b": "x"})
