import json
import multiprocessing

import pandas as pd
import pytest

from socialsim import SocialSimError, Society
from socialsim.runs import record, sweep
from socialsim.runs.sweeping import workers
from socialsim.runs.sweeping.plots import _without_constants
from tests.runs.dying import die_on_seed_1

PLAN = {"seeds": 4, "ticks": 10, "vary": {"triad.rate_per_day": [0.1, 2]}, "plots": False}


def digests(result):
    return [row["digest"] for row in result.rows]


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    return sweep("village-year", tmp_path_factory.mktemp("alone"), workers=1, **PLAN)


def test_each_row_is_the_run_that_it_names(alone):
    table = pd.read_csv(alone.table)
    assert len(table) == table.digest.nunique() == 8
    assert table.error.isna().all()
    row = table.iloc[6]
    settings = {"triad.rate_per_day": row["triad.rate_per_day"]}
    society = Society.from_scene("village-year", seed=row.seed, settings=settings)
    society.step(10)
    assert row.digest == society.digest()
    assert row.balance == pytest.approx(society.metrics()["balance"])


def test_a_pool_gives_the_same_table_though_a_process_is_killed(alone, tmp_path):
    others = set(multiprocessing.active_children())

    def kill_one(done, _total):
        if done == 2:
            (set(multiprocessing.active_children()) - others).pop().kill()

    result = sweep("village-year", tmp_path, workers=2, on_run=kill_one, **PLAN)
    assert result.table.read_bytes() == alone.table.read_bytes()
    assert set(multiprocessing.active_children()) == others


def test_a_run_that_always_kills_its_process_is_a_row(alone, tmp_path, monkeypatch):
    plan = PLAN | {"seeds": 3, "vary": {"triad.rate_per_day": [0.1]}}
    with monkeypatch.context() as patch:
        patch.setattr(workers, "run_trial", die_on_seed_1)
        result = sweep("village-year", tmp_path, workers=2, **plan)
    assert digests(result) == [digests(alone)[0], None, digests(alone)[2]]
    assert "died twice" in result.rows[1]["error"]
    again = sweep("village-year", tmp_path, workers=1, **plan)
    assert (again.reused, digests(again)) == (2, digests(alone)[:3])


def test_values_that_fit_only_each_other_are_run(tmp_path):
    vary = {"sphere.min_density": [0.8], "sphere.max_density": [0.9]}
    result = sweep("village-year", tmp_path, seeds=1, ticks=1, vary=vary, plots=False)
    assert [row["error"] for row in result.rows] == [None]


def test_a_failed_run_is_a_row_and_a_rerun_does_only_what_is_missing(cli, tmp_path, monkeypatch):
    command = ("sweep", "village-year", "--out", tmp_path, "--ticks", 2, "--workers", 1)
    monkeypatch.setattr("socialsim.runs.sweeping.sweep.plot_setting", lambda *_, **__: None)
    # The second value is sound by itself, but above sphere.max_density.
    vary = ("--vary", "sphere.min_density=0.2,0.9")
    assert "2 failed" in cli(*command, "--seeds", 2, *vary, exits=1)
    table = pd.read_csv(tmp_path / "results.csv")
    assert list(table.digest.isna()) == list(table.error.notna()) == [False, False, True, True]
    assert "sphere.min_density" in table.error[2]

    ran, run_trial = [], workers.run_trial
    monkeypatch.setattr(workers, "run_trial", lambda *job: ran.append(job[1]) or run_trial(*job))
    cli(*command, "--seeds", 3, "--vary", "sphere.min_density=0.20")
    assert [(trial.seed, trial.varied) for trial in ran] == [(2, {"sphere.min_density": 0.2})]
    assert list(pd.read_csv(tmp_path / "results.csv").digest[:2]) == list(table.digest[:2])


def test_an_interrupted_sweep_keeps_its_runs(tmp_path):
    def interrupt(done, _total):
        if done == 2:
            raise KeyboardInterrupt

    plan = {"seeds": 3, "ticks": 2, "workers": 1, "plots": False}
    with pytest.raises(KeyboardInterrupt):
        sweep("village-year", tmp_path, on_run=interrupt, **plan)
    assert len(pd.read_csv(tmp_path / "results.csv")) == 2
    with (tmp_path / "runs.jsonl").open("a") as journal:
        journal.write('{"trial": "torn')
    assert sweep("village-year", tmp_path, **plan).reused == 2
    assert sweep("village-year", tmp_path, **plan).reused == 3

    with pytest.raises(SocialSimError, match="differs in its length"):
        sweep("village-year", tmp_path, **plan | {"ticks": 3})
    assert sweep("village-year", tmp_path, **plan | {"ticks": 3}, overwrite=True).reused == 0


def test_systems_can_be_varied_and_are_plotted(tmp_path):
    images = pytest.importorskip("PIL.Image", reason="needs the tools extra")
    vary = {"without": ["none", "dyad"]}
    result = sweep("village-evening", tmp_path, seeds=[7], ticks=5, vary=vary, workers=1)
    assert len(set(digests(result))) == 2
    assert result.rows[0]["won"] in (0, 1)
    assert result.plots == (tmp_path / "without.png",)
    with images.open(result.plots[0]) as picture:
        assert (0, 114, 178) in {colour for _, colour in picture.convert("RGB").getcolors(10**6)}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--vary triad.rech=1,2", "Did you mean 'triad.reach'"),
        ("--vary triad.reach", "KEY=A,B"),
        ("--vary triad.reach=a,b", "triad.reach"),
        ("--vary triad.reach=0.2,-1", "found '-1'"),
        ("--seeds 0", "at least one seed"),
        ("--workers 0", "at least 1"),
        ("--player nobody", "no bot"),
    ],
)
def test_a_bad_plan_is_refused_before_any_run(cli, tmp_path, options, words):
    command = ("sweep", "village-year", "--out", tmp_path / "out", *options.split())
    assert words in cli(*command, exits=2)
    assert not (tmp_path / "out").exists()


def test_a_later_sweep_drops_no_row_and_leaves_no_stale_plot(tmp_path):
    def run(vary, **options):
        return sweep("court", tmp_path, seeds=1, ticks=1, workers=1, vary=vary, **options)

    run({"triad.reach": [0.3, 0.6]}, plots=False)
    more = run({"triad.reach": [0.9]}, plots=False)
    assert sorted(pd.read_csv(more.table)["triad.reach"]) == [0.3, 0.6, 0.9]
    assert more.reused == 2
    table = more.table.read_bytes()
    with pytest.raises(SocialSimError, match=r"varies .*triad.reach.*--force"):
        run({"triad.rate_per_day": [0.1]})
    assert more.table.read_bytes() == table
    for name in ("triad.reach.png", "mine.png"):
        (tmp_path / name).touch()
    run({"triad.rate_per_day": [0.1]}, overwrite=True, plots=False)
    assert [path.name for path in tmp_path.glob("*.png")] == ["mine.png"]


def test_a_constant_metric_is_in_the_caption():
    rows = [{"people": 8, "ties": 3}, {"people": 8, "ties": 4}]
    assert _without_constants(rows, ["people", "ties"]) == (
        ["ties"],
        ["The same in every run: people=8."],
    )


@pytest.mark.parametrize("key", ["torn", "[0]", '[0, {"triad.reach": 1}]'])
def test_a_damaged_journal_is_named(tmp_path, key):
    sweep("court", tmp_path, seeds=1, ticks=0, plots=False)
    with (tmp_path / "runs.jsonl").open("a") as journal:
        journal.write(json.dumps({"trial": key, "digest": "0"}) + "\n")
    with pytest.raises(SocialSimError, match="line 2, is damaged"):
        sweep("court", tmp_path, seeds=1, ticks=0, plots=False)


@pytest.mark.parametrize("length", [{}, {"years": 1}, {"days": 0.5}])
def test_a_row_is_the_run_that_record_gives(tmp_path, length):
    scene = tmp_path / "ages.toml"
    scene.write_text("days = 24\ncalendar.days_per_year = 8\ncrowd.agents = 6")
    (row,) = sweep(scene, tmp_path / "sweep", seeds=1, plots=False, **length).rows
    run = record(scene, tmp_path / "run", **length)
    assert (row["ticks"], row["digest"]) == (run.ticks, run.digest)
