"""An answer's words are made when read, and still tell of the moment at which it was asked."""

import copy
import dataclasses
import pickle

import pytest

from socialsim import Society


@pytest.fixture(scope="module")
def village():
    society = Society.from_scene("village-year")
    society.skip(days=4)
    return society


@pytest.mark.parametrize(
    "change",
    [
        lambda s: s.skip(days=2),
        lambda s: s.act("Joss", "betray", "Maud"),
        lambda s: s.change("Joss", label="Joe"),
        lambda s: s.remove("Joss"),
        lambda s: s.set_language("fr"),
        Society.close,
    ],
)
@pytest.mark.parametrize(
    "ask", [lambda s: s.why("Maud", "Joss"), lambda s: s.would("Maud", "lend", "Joss")]
)
def test_a_later_change_does_not_show(village, ask, change):
    society = village.fork()
    expected, unread, orphaned = str(ask(society)), ask(society), ask(village.fork())
    change(society)
    assert str(unread) == str(orphaned) == expected
    assert pickle.loads(pickle.dumps(ask(village))) == copy.deepcopy(ask(village)) == unread


def test_the_margin_is_the_sum_of_the_reasons(village):
    for tie in village.ties()[:60]:
        answer = village.would(tie.source, "confide", tie.target)
        assert answer.margin == pytest.approx(sum(each.amount for each in answer.reasons))


def test_situations_are_found_however_late_they_are_asked_for_and_change_no_digest(village):
    asked, silent = village.fork(), village.fork()
    for society in (asked, silent):
        society.act("Joss", "betray", "Maud")
    [betrayal] = asked.situations("betrayal")
    for society in (asked, silent):
        society.skip(days=5, collect=society is asked)
    assert asked.digest() == silent.digest()
    late = [each.since for each in silent.situations("betrayal") if each.roles == betrayal.roles]
    assert late == [betrayal.since]


def test_an_event_keeps_the_words_of_its_own_time():
    society = Society(systems=[])
    society.add("Ann"), society.add("Bo")
    unread, read = (society.act("Ann", "insult", "Bo", [])[0] for _ in range(2))
    assert read.text == "Ann insulted Bo"
    society.change("Ann", label="the widow")
    society.set_language("fr")
    assert unread.text == read.text
    assert pickle.loads(pickle.dumps(unread)) == unread == dataclasses.replace(unread)


def test_a_printed_explanation_is_the_same_whether_or_not_its_reasons_were_read(village):
    left_out = 0
    for tie in village.ties()[::3]:
        unread, read = (village.why(tie.source, tie.target) for _ in range(2))
        left_out += len(read.reasons) - str(read).count("\n")
        assert str(unread) == str(read)
    assert left_out
