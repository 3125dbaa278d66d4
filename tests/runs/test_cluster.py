"""Sweeps on a Dask cluster of this test's own processes."""

import json
import os
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import pytest

from socialsim import SocialSimError
from socialsim.runs import sweep
from socialsim.runs.sweeping import dask_cluster
from tests.runs.dying import die_on_seed_1_and_note_starts

distributed = pytest.importorskip("distributed", reason="needs the dask extra")

PLAN = {"seeds": 8, "ticks": 60, "plots": False}
DASK = [sys.executable, "-m", "dask"]
LOCAL = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
ROOT = Path(__file__).parents[2]


def digests(result):
    return [row["digest"] for row in result.rows]


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    return digests(sweep("village-year", tmp_path_factory.mktemp("alone"), workers=1, **PLAN))


@pytest.fixture
def start_cluster(tmp_path):
    with ExitStack() as stack:

        def start(name, *words):
            # Each has a folder of its own, and the scene is in none of them.
            home = tmp_path / name
            home.mkdir()
            log = stack.enter_context((home / "log").open("w"))
            process = subprocess.Popen(
                [*DASK, *words, *LOCAL],
                cwd=home,
                env=os.environ | {"PYTHONPATH": str(ROOT)},
                stdout=log,
                stderr=log,
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        def start_all(names):
            words = ("scheduler", "--port", "0", "--scheduler-file", "address")
            scheduler, card = start("scheduler", *words), tmp_path / "scheduler" / "address"
            while not (card.exists() and card.read_text().endswith("}")):
                assert scheduler.poll() is None, (tmp_path / "scheduler" / "log").read_text()
                time.sleep(0.05)
            address = json.loads(card.read_text())["address"]
            options = ("--nthreads", "1", "--no-nanny", "--local-directory", ".")
            team = {n: start(n, "worker", address, "--name", n, *options) for n in names}
            client = stack.enter_context(distributed.Client(address, set_as_default=False))
            client.wait_for_workers(len(names), timeout=120)
            return address, client, team

        yield start_all


def test_the_table_is_the_same_though_a_worker_is_killed(expected, start_cluster, tmp_path):
    address, client, team = start_cluster("ab")
    scene = tmp_path / "scene.toml"
    scene.write_text('include = ["village-year"]\n')
    killed = []

    def kill_one_at_work(done, _total):
        scene.unlink(missing_ok=True)
        if done == 1:
            busy = next(worker for worker, tasks in client.processing().items() if tasks)
            killed.append(team[client.scheduler_info()["workers"][busy]["name"]])
            killed[0].kill()

    result = sweep(scene, tmp_path / "out", scheduler=address, on_run=kill_one_at_work, **PLAN)
    assert killed[0].wait() != 0
    assert digests(result) == expected


def test_a_deadly_run_kills_two_workers_and_losing_the_last_ends_the_sweep(
    expected, start_cluster, tmp_path, monkeypatch
):
    address, client, team = start_cluster("abc")
    monkeypatch.setattr(dask_cluster, "run_trial", die_on_seed_1_and_note_starts)
    held = []

    def count_held(done, total):
        if done == total:
            deadline = time.monotonic() + 30
            while client.who_has() and time.monotonic() < deadline:
                time.sleep(0.05)
            held.extend(client.who_has())

    result = sweep("village-year", tmp_path / "out", scheduler=address, on_run=count_held, **PLAN)
    assert digests(result) == [expected[0], None, *expected[2:]]
    assert "died twice" in result.rows[1]["error"]
    starts = Counter(
        seed for path in tmp_path.glob("*/starts") for seed in path.read_text().split()
    )
    assert starts["1"] == 2
    assert [process.poll() for process in team.values()].count(None) == 1
    # Dask recomputes only the results that a client still holds.
    assert not held

    monkeypatch.setattr(dask_cluster, "WAIT_FOR_WORKER_SECONDS", 1)
    with (
        pytest.warns(UserWarning, match="has no workers. The sweep waits 1 second"),
        pytest.raises(SocialSimError, match=r"none came in 1 second.* finished runs are kept"),
    ):
        sweep("village-year", tmp_path / "out", scheduler=address, **PLAN)
    assert sweep("village-year", tmp_path / "out", workers=1, **PLAN).reused == 7
