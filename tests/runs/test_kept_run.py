"""Every released format opens whole. What is expected is read from the fixture's own tables."""

from pathlib import Path

import networkx as nx
import pandas as pd
import pytest

from socialsim.runs import Recording, export, playback, report
from socialsim.runs.layout import FORMAT

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture(params=range(1, FORMAT + 1))
def kept(request, monkeypatch):
    def refuse(*_):
        raise AssertionError("A kept run must open without being recomputed.")

    monkeypatch.setattr("socialsim.engine.runner.Runner._run_tick", refuse)
    return Recording(FIXTURES / f"run-{request.param}")


def test_it_reads(kept):
    assert (kept.title, kept.ticks, kept.complete) == ("Four at the well", 60, True)
    assert kept.outcome == {"won": True}
    assert kept.society(0).affinity("Ann", "Bo") == 0.6
    assert "betray" in {event.get("kind") for event in kept.events()}
    assert "act" in {call.name for call in kept._calls_before(1)}
    assert kept.metrics()["people"][-1] == 4


def test_it_exports_the_ties_that_it_was_recording_with(kept, tmp_path):
    stored = pd.read_csv(kept.folder / "ties.csv")
    export(kept, tmp_path / "ties.csv")
    pd.testing.assert_frame_equal(pd.read_csv(tmp_path / "ties.csv")[stored.columns], stored)
    export(kept, tmp_path / "run.gexf")
    assert nx.read_gexf(tmp_path / "run.gexf").number_of_edges() == len(stored)


def test_it_reports(kept, tmp_path):
    report(kept, tmp_path / "page.html")
    assert "Cy warmed to Zoë" in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_it_plays_from_its_snapshots_under_another_simulation(kept, monkeypatch):
    monkeypatch.setattr(playback, "versions", lambda: {"simulation": "retuned"})
    player, shown = playback.Playback(kept), {0}
    while not player.ended:
        player.step()
        shown.add(player.society.tick)
    assert shown == {0, 30, 60}
