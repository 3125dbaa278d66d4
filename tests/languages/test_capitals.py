"""A line begins its sentences with capitals, and changes nobody's words."""

import pytest

from socialsim import LineRule, Society
from socialsim.words import Words


def said(text, doer="Cy", language="en", **more):
    society = Society()
    for name in ("Ann", "Bo", doer):
        society.add(name)
    society.set_language(language)
    society.act(doer, "gift", "Ann", witnesses=[], **more)
    society.define(LineRule(name="own", text=text, weight=9))
    return society.line("Ann", to="Bo", about=more.get("seen_as", doer)).text


@pytest.mark.parametrize("name", ["Mme. de Vere", "Bob Jr.", "de Vere", "Who? me! no", "St. éloi"])
def test_a_name_stays_as_written(name):
    assert said("{deed}. {subject} did.", name) == f"{name} gave me a gift. {name} did."
    assert said("{deed}.", name, "fr") == f"{name} m'a offert un cadeau."


def test_an_item_or_an_alias_changes_only_where_it_begins_a_sentence():
    assert said("Oh! {item}? {deed}.", item="a no. two pencil", seen_as="the Mme. de Vere") == (
        "Oh! A no. two pencil? The Mme. de Vere gave me a no. two pencil."
    )


def test_an_authors_own_words_stay_as_written():
    assert said("Well... maybe. {item}, i.e. junk.", item="a pot") == (
        "Well... maybe. A pot, i.e. junk."
    )


def test_a_name_that_begins_another_word_does_not_keep_it_small():
    assert said("{item}!", "an", item="anchovies") == "Anchovies!"


def test_the_views_and_the_story_leave_a_name_as_it_is_written():
    pytest.importorskip("pygame")
    from socialsim.view.reason_lines import lines_of
    from socialsim.words import Words

    society = Society()
    for name in ("de Vere", "Ann", "Bo"):
        society.add(name)
    society.act("de Vere", "insult", "Ann", ["Bo"])
    [line] = lines_of(society.why("Ann", "de Vere"), society.label)
    assert line.words.startswith("de Vere insulted Ann")
    assert Words(society).capital("de Vere came") == "de Vere came"
    assert Words(society).capital("deep snow fell") == "Deep snow fell"


@pytest.mark.parametrize(
    ("code", "part", "whole"),
    [("ja", "和解", "和解。"), ("ja", "本当？", "本当？"), ("en", "さくら left", "さくら left.")],
)
def test_the_language_chooses_the_full_stop(code, part, whole):
    society = Society()
    society.set_language(code)
    assert Words(society).sentences(part) == whole
