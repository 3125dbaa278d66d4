from pathlib import Path

import pytest

from socialsim.runs import trace_attraction

FORWARD = "Ann attracts Bo, so Bo is drawn to Ann; --reverse"
BACKWARD = "Bo attracts Ann, so Ann is drawn to Bo; --no-reverse"


@pytest.mark.parametrize(
    ("text", "turned"),
    [
        ("Ann,Bo", False),
        ("Ann -> Bo", False),
        ("who,attracts\nAnn,Bo", False),
        ("attractor,attracted\nAnn,Bo", False),
        ("name,loved by\nAnn,Bo", False),
        ("who,loves\nAnn,Bo", True),
        ("Name,Likes\nAnn,Bo", True),
        ("Name,Attracted to\nAnn,Bo", True),
        ("from,to,feeling\nAnn,Bo,0.9", True),
        ("Ann loves Bo", True),
    ],
)
def test_it_says_which_way_a_row_is_read(run, text, turned):
    Path("cast.csv").write_text(text)
    assert (BACKWARD if turned else FORWARD) in run("attraction", "cast.csv", "--brief")
    assert trace_attraction("cast.csv").frames[0].pairs == {
        ("Bo", "Ann") if turned else ("Ann", "Bo")
    }
    assert BACKWARD in run("attraction", "cast.csv", "--reverse")
    assert FORWARD in run("attraction", "cast.csv", "--no-reverse")


def test_words_that_run_both_ways_are_refused(run):
    Path("cast.csv").write_text("from,to,kind\nAnn,Bo,loves\nBo,Cy,attracts\n")
    assert "--no-reverse" in run("attraction", "cast.csv", exit_code=2)


def test_a_scene_cannot_be_turned_round(run):
    assert "not a scene" in run("attraction", "court", "--reverse", exit_code=2)
