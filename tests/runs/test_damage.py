"""`verify` notices any changed file, and the other commands do without a damaged snapshot."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

from socialsim import SocialSimError, Society
from socialsim.runs import Recorder, Recording, export, record, report, verify

KEPT = Path(__file__).parents[1] / "fixtures" / "run-1"
SNAPSHOTS = [f"snapshots/00000{number}.save" for number in range(4)]
FILES = ["scene.toml", "calls.jsonl", "events.jsonl", "metrics.csv", "ties.csv", "agents.csv"]
HARMS = {
    "edited": lambda path: path.write_bytes(path.read_bytes().replace(b"1", b"2", 1)),
    "cut": lambda path: path.write_bytes(path.read_bytes()[:-9]),
    "extended": lambda path: path.write_bytes(path.read_bytes() + b"{}\n"),
    "missing": Path.unlink,
}


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    folder = tmp_path_factory.mktemp("whole")
    return record("village-evening", folder, ticks=12, snapshot_every_ticks=4, player="planner")


@pytest.fixture
def folder(whole, tmp_path):
    return shutil.copytree(whole.folder, tmp_path / "run")


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("name", [*FILES, SNAPSHOTS[0], SNAPSHOTS[1], SNAPSHOTS[3]])
def test_verify_names_a_changed_file(folder, name, harm):
    HARMS[harm](folder / name)
    verification = verify(folder)
    assert not verification
    assert verification.damaged == (folder / name,)
    assert str(folder / name) in str(verification)


@pytest.mark.parametrize("change", [{"seed": 99}, {"outcome": {}}, {"checksum": None}])
def test_verify_notices_an_edited_header(folder, change):
    header = json.loads((folder / "run.json").read_text())
    (folder / "run.json").write_text(json.dumps(header))
    assert verify(folder)
    (folder / "run.json").write_text(json.dumps(header | change))
    assert verify(folder).damaged == (folder / "run.json",)


@pytest.mark.parametrize("change", [{"seconds": 1.0}, {"tick": 9}, {"digest": "0"}, None])
@pytest.mark.parametrize("at", [2, 3])
def test_verify_notices_an_edited_index(folder, change, at):
    lines = (folder / "checkpoints.jsonl").read_text().splitlines(keepends=True)
    lines[at] = json.dumps(json.loads(lines[at]) | change) + "\n" if change else ""
    (folder / "checkpoints.jsonl").write_text("".join(lines))
    assert not verify(folder)


def test_verify_reads_the_folder_as_it_is_now(folder):
    earlier = Recording(folder)
    record(None, folder, ticks=16, resume=True)
    assert verify(earlier).matched == 5


def test_a_run_killed_while_storing_a_checkpoint_is_not_called_damaged(tmp_path, monkeypatch):
    society = Society.from_scene("village-evening")

    def stop(*_, **__):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), Recorder(society, tmp_path) as recorder:
        society.step(15)
        monkeypatch.setattr("socialsim.runs.writer.write_csv", stop)
        recorder.checkpoint()
    assert verify(tmp_path)


@pytest.mark.parametrize("lost", range(4))
def test_report_and_export_do_without_a_snapshot_and_say_so(cli, folder, tmp_path, lost):
    HARMS["cut"](folder / SNAPSHOTS[lost])
    ticks = [tick for tick in (0, 4, 8, 12) if tick != 4 * lost]
    with pytest.warns(UserWarning, match=f"00000{lost}.save, of tick {4 * lost}, is damaged"):
        assert export(folder, tmp_path / "a.csv", history=True, tick=12) == ticks
    table = pd.read_csv(tmp_path / "a.csv")
    assert list(table.days.unique()) == pytest.approx([t * 90 / 86400 for t in ticks], abs=1e-6)
    said = cli("report", folder, "--out", tmp_path / "a.html")
    assert f"from tick {ticks[0]} to {ticks[-1]}." in said
    assert ("cut short" in (tmp_path / "a.html").read_text(encoding="utf-8")) == (lost == 3)


def test_resume_goes_back_to_a_whole_snapshot_and_mends_the_run(cli, whole, folder):
    HARMS["cut"](folder / SNAPSHOTS[3])
    HARMS["missing"](folder / SNAPSHOTS[2])
    assert cli("record", "--out", folder, "--resume").count("goes on from tick 4,") == 1
    assert Recording(folder).digest == whole.digest
    assert verify(folder)


def test_a_run_with_no_whole_snapshot_is_refused_and_left_alone(folder, tmp_path):
    for name in SNAPSHOTS:
        HARMS["cut"](folder / name)
    for attempt in (lambda: Recorder.resume(folder), lambda: report(folder, tmp_path / "a.html")):
        with pytest.raises(SocialSimError, match="Every snapshot"):
            attempt()
    assert len(Recording(folder).checkpoints) == 4


def test_a_run_without_checksums_is_checked_by_reading_it(tmp_path):
    folder = shutil.copytree(KEPT, tmp_path / "run")
    assert verify(folder).damaged == ()
    HARMS["cut"](folder / SNAPSHOTS[2])
    assert verify(folder).damaged == (folder / SNAPSHOTS[2],)
    with pytest.warns(UserWarning, match="from tick 30"), Recorder.resume(folder) as recorder:
        recorder.society.step(2)
    assert (Recording(folder).ticks, verify(folder).damaged) == (32, ())
