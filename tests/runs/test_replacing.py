"""What is replaced stays whole until its successor is safe. Windows is simulated."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from socialsim import SocialSimError, Society, saves
from socialsim.files.atomic import replacing, write_text
from socialsim.files.paths import explaining_write_errors
from socialsim.runs import Campaign, Recorder, record, sweep, verify
from socialsim.runs.sweeping import workers

PLAN = {"seeds": 2, "ticks": 1, "workers": 1, "plots": False}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def failing(error):
    def fail(*_, **__):
        raise error

    return fail


@pytest.mark.parametrize("error", [SocialSimError("no room"), KeyboardInterrupt()], ids=type)
def test_a_run_outlasts_a_successor_that_cannot_begin(evening, tmp_path, monkeypatch, error):
    folder = shutil.copytree(evening.folder, tmp_path / "run")
    before = contents(folder)
    monkeypatch.setattr(saves, "write", failing(error))
    with pytest.raises(type(error)):
        record("court", folder, ticks=1, overwrite=True)
    with pytest.raises(type(error)):
        Recorder(Society(), folder, overwrite=True)
    assert contents(folder) == before


@pytest.mark.parametrize("failing_move", [0, 5, 12, 14, 20])
def test_a_run_is_put_back_if_a_file_cannot_be_moved(evening, tmp_path, monkeypatch, failing_move):
    folder = shutil.copytree(evening.folder, tmp_path / "run")
    before, move, moves = contents(folder), shutil.move, iter(range(100))

    def move_or_fail(source, target):
        if next(moves) == failing_move:
            raise PermissionError(13, "Access is denied")
        move(source, target)

    monkeypatch.setattr(shutil, "move", move_or_fail)
    with pytest.raises(SocialSimError, match="Access is denied"):
        record("court", folder, ticks=1, overwrite=True)
    assert contents(folder) == before
    assert verify(record("court", folder, ticks=1, overwrite=True))


def test_a_sweep_outlasts_a_successor_with_no_good_run(tmp_path, monkeypatch):
    sweep("court", tmp_path, **PLAN)
    before = contents(tmp_path)
    with pytest.raises(SocialSimError, match=r"Every run failed.*min_density"):
        sweep("court", tmp_path, vary={"sphere.min_density": [0.9]}, overwrite=True, **PLAN)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(workers, "run_trial", failing(KeyboardInterrupt()))
        sweep("village-year", tmp_path, overwrite=True, **PLAN)
    assert contents(tmp_path) == before

    vary = {"sphere.min_density": [0.9, 0.2]}
    rows = sweep("court", tmp_path, vary=vary, overwrite=True, **PLAN).rows
    assert [row["error"] is None for row in rows] == [False, False, True, True]
    assert sweep("court", tmp_path, vary=vary, **PLAN).reused == 2


def test_the_next_save_clears_the_draft_of_a_killed_one(tmp_path):
    path = tmp_path / "slot [1].save"
    program = (
        "import os, sys\n"
        "from socialsim import Society\n"
        "os.fsync = lambda _: os._exit(1)\n"
        "Society().save(sys.argv[1])"
    )
    subprocess.run([sys.executable, "-c", program, path], check=False)
    assert [each.suffix for each in tmp_path.iterdir()] == [".part"]
    mine = tmp_path / f".{path.name}.mine.part"
    mine.touch()
    Society().save(path)
    assert set(tmp_path.iterdir()) == {path, mine}


def test_a_save_spares_the_draft_of_one_under_way(tmp_path):
    with replacing(tmp_path / "a") as file:
        file.write(b"slow")
        write_text(tmp_path / "a", "quick")
    assert contents(tmp_path) == {tmp_path / "a": b"slow"}


def test_a_table_open_in_excel_is_named_and_stops_no_run(tmp_path, monkeypatch):
    sweep("court", tmp_path, **PLAN)
    replace = Path.replace

    def replace_unless_open(draft, target):
        if target.name == "results.csv":
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", replace_unless_open)
        with pytest.raises(SocialSimError, match=r"results.csv: it is open in another program"):
            sweep("court", tmp_path, **PLAN | {"seeds": 5})
    assert sweep("court", tmp_path, **PLAN | {"seeds": 5}).reused == 5


def test_a_sharing_violation_names_the_file_and_not_the_disk(tmp_path):
    error = PermissionError(13, "In use", str(tmp_path / "metrics.csv"))
    error.winerror = 32
    with (
        pytest.raises(SocialSimError, match=r"metrics.csv: it is open in another program"),
        explaining_write_errors(tmp_path),
    ):
        raise error


def test_windows_gets_at_most_61_workers(monkeypatch):
    monkeypatch.setattr(workers, "usable_cores", lambda: 64)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "linux")
        assert workers.pool_size(None) == 64
        patch.setattr(sys, "platform", "win32")
        assert [workers.pool_size(asked) for asked in (None, 100, 8)] == [61, 61, 8]


def test_a_second_writer_is_refused_without_fcntl(tmp_path):
    program = (
        "import sys\n"
        "sys.modules['fcntl'] = None\n"
        "from socialsim import Society\n"
        "from socialsim.runs import Recorder\n"
        "with Recorder(Society(), sys.argv[1]):\n"
        "    Recorder(Society(), sys.argv[1], overwrite=True)"
    )
    ended = subprocess.run(
        [sys.executable, "-c", program, tmp_path], capture_output=True, text=True
    )
    assert "is being written right now" in ended.stderr.splitlines()[-1]
    assert verify(tmp_path)


def test_a_campaign_opens_on_a_share(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "as_uri", lambda path: f"file://nas{path.as_posix()}")
    path = tmp_path / "50% #1.campaign"
    Campaign.start("court", path).advance()
    assert Campaign(path).entries()[-1].kind == "milestone"
