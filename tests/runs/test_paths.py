"""Every call that takes a path refuses an impossible one in words."""

from pathlib import Path

import pytest

from socialsim import SocialSimError, Society, exchange, runs
from socialsim.story.evening import Evening
from socialsim.story.saving import load_evening, save_evening

# Each with the ending that it asks for, and a call that is given a run and the path.
TAKERS = {
    "save": ("", lambda run, path: Society().save(path)),
    "load": ("", lambda run, path: Society.load(path)),
    "from_scene": (".toml", lambda run, path: Society.from_scene(path)),
    "read_network": ("", lambda run, path: exchange.read_network(path)),
    "people": ("", lambda run, path: exchange.read_network(run / "ties.csv", people=path)),
    "read_contacts": ("", lambda run, path: exchange.read_contacts(path)),
    "import from": ("", lambda run, path: exchange.import_scene(path, "a.toml")),
    "import to": (".toml", lambda run, path: exchange.import_scene(run / "ties.csv", path)),
    "write_csv": ("", lambda run, path: exchange.write_csv(path, [], columns=["a"])),
    "write_graphml": ("", lambda run, path: exchange.write_graphml(path, [], [])),
    "write_gexf": ("", lambda run, path: exchange.write_gexf(path, [])),
    "record": ("", lambda run, path: runs.record("court", path, ticks=1)),
    "Recorder": ("", lambda run, path: runs.Recorder(Society(), path)),
    "resume": ("", lambda run, path: runs.Recorder.resume(path)),
    "verify": ("", lambda run, path: runs.verify(path)),
    "report": (".html", runs.report),
    "export": (".csv", runs.export),
    "film": (".gif", runs.film),
    "sweep": ("", lambda run, path: runs.sweep("court", path, seeds=1, ticks=1)),
    "find_clusters": ("", lambda run, path: runs.find_clusters(path)),
    "trace": (".csv", lambda run, path: runs.trace_attraction(path)),
    "page": (
        "",
        lambda run, path: runs.write_attraction_page(runs.trace_attraction("court"), path),
    ),
    "Campaign": ("", lambda run, path: runs.Campaign(path)),
    "start": ("", lambda run, path: runs.Campaign.start("court", path)),
    "load_evening": ("", lambda run, path: load_evening(path)),
    "save_evening": (
        "",
        lambda run, path: save_evening(Evening(Society.from_scene("court")), path),
    ),
}


@pytest.mark.parametrize("taker", TAKERS)
@pytest.mark.parametrize("stem", ["a\0b", "loop/a", 7], ids=["nul", "loop", "number"])
def test_an_impossible_path_is_refused(evening, tmp_path, monkeypatch, taker, stem):
    monkeypatch.chdir(tmp_path)
    Path("loop").symlink_to("loop")
    ending, call = TAKERS[taker]
    with pytest.raises(SocialSimError, match=r"forbidden character|loop of links|path|no scene"):
        call(evening.folder, stem + ending if isinstance(stem, str) else stem)
    assert [path.name for path in tmp_path.iterdir()] == ["loop"]
