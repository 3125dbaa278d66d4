"""A run keeps what happened, however and whenever it ends."""

import enum
from dataclasses import dataclass

import numpy as np
import pytest

from socialsim import Event, SocialSimError, Society
from socialsim.features import Feature, System
from socialsim.runs import Recorder, Recording, record, report, sweep, verify

# Bob's liking for Ann carries the vote after two hours, and has faded by the next day.
TRIAL = """
days = 0.09
systems = ["decay", "zones"]
people = [{ name = "Ann" }, { name = "Bob" }, { name = "Eve" }]
relationships = [{ source = "Bob", target = "Ann", affinity = 0.6 }]
clock.tick_seconds = 3600
decay.rate_per_day = 1
notes.story = { accused = "Ann", accuser = "Eve" }
"""


@pytest.fixture
def trial(tmp_path):
    (tmp_path / "trial.toml").write_text(TRIAL)
    return tmp_path / "trial.toml"


@pytest.mark.parametrize("lengths", [[24], [1, 24], [2, 24], [3, 24]])
def test_a_run_that_outlasts_its_scene_keeps_the_vote(trial, tmp_path, lengths):
    for ticks in lengths:
        run = record(trial, tmp_path / "run", ticks=ticks, resume=True, player="idle")
    assert run.society().zone("Bob", "Ann") != "green"
    assert run.outcome == {"won": True, "votes": 2, "needed": 2, "voters": 3, "accused": "Ann"}
    assert verify(run)
    report(run, tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text("utf-8")
    assert "Ann stays" in page and "<b>Bob</b> thinks well of Ann" in page


@pytest.mark.parametrize(("ticks", "early"), [(1, 1), (2, 0), (24, 0)])
def test_a_sweep_counts_the_vote_when_it_falls(trial, tmp_path, ticks, early):
    (row,) = sweep(trial, tmp_path / "out", seeds=1, ticks=ticks, workers=1, plots=False).rows
    assert (row["won"], row["early"]) == (1, early)


def test_a_mistake_in_the_story_is_refused_before_the_run(trial, tmp_path):
    trial.write_text(TRIAL.replace('accused = "Ann"', 'accused = "Anne"'))
    with pytest.raises(SocialSimError, match="nobody named 'Anne'"):
        record(trial, tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_ctrl_c_in_a_hosts_loop_loses_nothing(trial, tmp_path):
    society = Society.from_scene(trial)
    with pytest.raises(KeyboardInterrupt), Recorder(society, tmp_path / "run"):
        society.step()
        society.act("Eve", "insult", "Bob")
        raise KeyboardInterrupt
    run = Recording(tmp_path / "run")
    assert (run.digest, run.complete) == (society.digest(), False)
    assert verify(run)


class Weather(enum.Enum):
    HAIL = 2


@dataclass(frozen=True)
class Storm(Event):
    type: Weather
    seconds: np.int64
    struck: np.ndarray
    roofs: frozenset


def blow(context):
    context.emit(Storm, Weather.HAIL, np.int64(40), np.array([0.5, np.inf]), frozenset("ba"))


def test_a_users_event_is_logged_whatever_it_holds(tmp_path):
    society = Society(features=[Feature("storms", events=[Storm], systems=[System("wind", blow)])])
    with Recorder(society, tmp_path):
        society.step()
    assert list(Recording(tmp_path).events()) == [
        {"tick": 1, "seconds": society.time.seconds, "type": "Storm"}
        | {"type_": 2, "seconds_": 40, "struck": [0.5, np.inf], "roofs": ["a", "b"]}
    ]


def test_a_metric_that_comes_too_late_for_a_column_is_named(tmp_path):
    late = Feature("late", metrics=lambda context: {"dusk": 1} if context.clock.tick else {})
    society = Society(features=[late])
    with pytest.warns(UserWarning, match="no column for dusk"), Recorder(society, tmp_path):
        society.step()
    assert Recording(tmp_path, features=[late]).society().metrics()["dusk"] == 1


def test_a_sweep_plots_runs_of_which_only_some_end_early(trial, tmp_path):
    pytest.importorskip("matplotlib", reason="needs the tools extra")
    vary = {"clock.tick_seconds": [60, 3600]}
    result = sweep(trial, tmp_path / "out", seeds=1, ticks=3, vary=vary, workers=1)
    assert [row["early"] for row in result.rows] == [1, 0]
    assert result.plots[0].exists()
