import json
import shutil
import subprocess
import sys
import tracemalloc

import pandas as pd
import pytest

from socialsim import SocialSimError, Society
from socialsim.runs import Recorder, Recording, record, verify
from socialsim.story import deal


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_folder_holds_what_a_plain_run_gives(evening):
    society = Society.from_scene("village-evening", seed=3)
    deal(society)
    events = society.step(120)
    header = json.loads((evening.folder / "run.json").read_text())
    assert (header["format"], header["seed"], header["ticks"]) == (1, 3, 120)
    assert header["digest"] == society.digest()
    assert header["complete"]

    ties = pd.read_csv(evening.folder / "ties.csv")
    assert list(zip(ties.source, ties.target, ties.zone, strict=True)) == [
        (tie.source, tie.target, tie.zone) for tie in society.ties()
    ]
    assert list(ties.affinity) == pytest.approx([tie.affinity for tie in society.ties()])
    assert list(pd.read_csv(evening.folder / "agents.csv").name) == society.names()
    metrics = pd.read_csv(evening.folder / "metrics.csv")
    assert metrics.tick.is_unique
    assert dict(metrics.iloc[-1][list(society.metrics())]) == pytest.approx(society.metrics())
    logged = pd.read_json(evening.folder / "events.jsonl", lines=True)
    assert list(zip(logged.tick, logged.type, strict=True)) == [
        (event.tick, type(event).__name__) for event in events
    ]


def test_the_kept_scene_starts_the_same_run(evening):
    society = Society.from_scene(evening.folder / "scene.toml", seed=3)
    deal(society)
    assert society.digest() == evening.checkpoints[0].digest


def test_options_and_the_environment_reach_the_run(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("SOCIALSIM_DECAY__RATE_PER_DAY", "3")
    monkeypatch.setenv("SOCIALSIM_TRIAD__REACH", "0.1")
    options = [
        "--seed",
        "5",
        "--days",
        "0.01",
        "--without",
        "dyad",
        "--set",
        "triad.reach=inf",
        "--profile",
    ]
    output = cli("record", "village-evening", "--out", tmp_path, *options)

    settings = {"decay.rate_per_day": 3, "triad.reach": "inf"}
    society = Society.from_scene("village-evening", seed=5, settings=settings)
    society.set_system("dyad", False)
    deal(society)
    society.advance(days=0.01)
    assert f"digest {society.digest()}" in output
    assert "\ntriad " in output and "\ndyad " not in output
    assert "Infinity" not in (tmp_path / "run.json").read_text()


def test_a_run_lasts_as_long_as_its_scene(tmp_path):
    scene = tmp_path / "pair.toml"
    scene.write_text('days = 0.025\n[[people]]\nname = "A"\n[[people]]\nname = "B"\n')
    recording = record(scene, tmp_path / "run")
    assert recording.ticks == 36
    assert recording.outcome is None


def test_a_run_is_replaced_only_when_told_and_other_files_stay(cli, evening, tmp_path):
    folder = shutil.copytree(evening.folder, tmp_path / "run")
    (folder / "notes.txt").write_text("mine")
    before = contents(folder)
    command = ("record", "village-year", "--out", folder, "--ticks", 1)
    assert "--force" in cli(*command, exits=2)
    cli(*command, "--force", "--set", "triad.reach=-1", exits=2)
    cli(*command, "--force", "--player", "nobody", exits=2)
    assert contents(folder) == before

    cli(*command, "--force")
    assert len(list((folder / "snapshots").iterdir())) == len(Recording(folder).checkpoints) == 2
    assert (folder / "notes.txt").read_text() == "mine"


def test_a_file_that_is_not_of_a_run_is_never_replaced(tmp_path):
    (tmp_path / "ties.csv").write_text("my cast")
    with pytest.raises(SocialSimError, match="not part of a run"):
        record("village-evening", tmp_path, ticks=1, overwrite=True)
    assert (tmp_path / "ties.csv").read_text() == "my cast"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--days 1 --ticks 1", "either in days"),
        ("--days nan", "finite number"),
        ("--ticks -1", "whole number"),
        ("--without traid", "Did you mean 'triad'"),
        ("--video film.avi", ".gif or .mp4"),
        ("--resume --force", "Either replace"),
    ],
)
def test_bad_options_write_nothing(cli, tmp_path, options, words):
    command = ("record", "village-evening", "--out", tmp_path / "run", *options.split())
    assert words in cli(*command, exits=2)
    assert not (tmp_path / "run").exists()


def test_a_bots_evening_has_an_outcome_and_resumes(tmp_path):
    whole = record("village-evening", tmp_path / "whole", player="planner", ticks=60)
    assert isinstance(whole.outcome["won"], bool)
    assert (whole.folder / "calls.jsonl").stat().st_size > 0
    record("village-evening", tmp_path / "parts", player="planner", ticks=25)
    parts = record(None, tmp_path / "parts", ticks=60, resume=True)
    assert (parts.digest, parts.outcome) == (whole.digest, whole.outcome)
    assert verify(parts)


def test_a_title_cannot_drive_the_terminal(cli, tmp_path):
    scene = tmp_path / "scene.toml"
    scene.write_text('title = "[bold]a[/b]\\u001b]0;x\\u0007"\n')
    output = cli("record", scene, "--out", tmp_path / "run", "--ticks", 1)
    assert output.startswith(r"[bold]a[/b]\x1b]0;x\x07")


def test_recording_needs_no_extra(tmp_path):
    program = (
        "import sys\n"
        "for name in 'pygame PIL matplotlib networkx distributed'.split():\n"
        "    sys.modules[name] = None\n"
        "from socialsim.cli.main import main\n"
        "main()"
    )
    command = [sys.executable, "-c", program, "record", "village-evening", "--ticks", "2", "--out"]
    subprocess.run([*command, tmp_path / "a"], check=True, capture_output=True)
    filmed = subprocess.run(
        [*command, tmp_path / "b", "--video", "b.gif"], capture_output=True, text=True
    )
    assert filmed.returncode == 2
    assert "pip install" in filmed.stderr


def test_memory_does_not_grow_with_what_is_written(tmp_path):
    society = Society(systems=[])
    a, b = society.add("a" * 500), society.add("b" * 500)

    def quarrel(times):
        for turn in range(times):
            society.set_affinity(a, b, 0.9 if turn % 2 else -0.9)

    with Recorder(society, tmp_path):
        # This fills Python's lists of spare tuples, which are not the recorder's.
        quarrel(1500)
        tracemalloc.start()
        quarrel(1500)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    written = sum((tmp_path / name).stat().st_size for name in ("calls.jsonl", "events.jsonl"))
    assert peak < 500_000 < written / 12


def test_the_profile_accounts_for_the_whole_command(cli, tmp_path):
    words = ["village-evening", "--ticks", 20, "--player", "planner", "--profile"]
    table = cli("record", *words, "--out", tmp_path).rpartition("share\n")[2]
    rows = (line.rsplit(maxsplit=3) for line in table.splitlines() if line)
    each_ms = {name: float(ms) for name, ms, _seconds, _share in rows}
    whole, systems = each_ms.pop("in all"), each_ms.pop("all systems")
    besides = ["launch", "scene", "metrics", "events", "snapshots", "tables", "player", "the rest"]
    assert list(each_ms)[-8:] == besides
    assert all(each_ms[part] > 0 for part in besides)
    assert sum(list(each_ms.values())[:-8]) == pytest.approx(systems, abs=0.01)
    assert sum(each_ms.values()) == pytest.approx(whole, abs=0.01)


def test_years_pass_in_coarse_ticks_and_can_be_resumed_and_verified(cli, tmp_path):
    settings = {"calendar.days_per_year": 8}
    whole = record("court", tmp_path / "whole", years=2, settings=settings)
    assert whole.society().time.year == 3 and whole.ticks <= 16 and verify(whole)
    record("court", tmp_path / "parts", years=1, settings=settings)
    assert "in years" in cli(
        "record", "--out", tmp_path / "parts", "--resume", "--days", 9, exits=2
    )
    assert whole.digest in cli("record", "--out", tmp_path / "parts", "--resume", "--years", 2)
    for more in (["court", "--days", 1], ["village-evening"], ["court", "--years", "nan"]):
        assert "ears" in cli("record", "--years", 1, *more, "--out", tmp_path / "no", exits=2)
    assert not (tmp_path / "no").exists()


def test_a_dealt_past_counts_in_neither_the_metrics_nor_the_summary(cli, tmp_path):
    output = cli("record", "village-evening", "--ticks", 0, "--out", tmp_path)
    assert "0 conversations, 0 deeds, 0 zone changes" in output
    assert pd.read_csv(tmp_path / "metrics.csv").conversations[0] == 0
