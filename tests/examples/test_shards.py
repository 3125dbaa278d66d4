"""The sharded server, on one cluster of four processes that the example starts."""

import asyncio
import importlib
import os
import signal
import sys
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

pytest.importorskip("distributed", reason="needs the dask extra")

SHARDS = Path(__file__).parents[2] / "examples" / "shards"


@pytest.fixture(scope="module")
def example():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(SHARDS)
        names = ("recording", "server", "shard", "worlds")
        yield SimpleNamespace(**{name: importlib.import_module(name) for name in names})
    for name in names:
        del sys.modules[name]


@pytest.fixture(scope="module")
def cluster(example):
    with asyncio.Runner() as runner:
        stack = AsyncExitStack()
        client = runner.run(stack.enter_async_context(example.server.connect(None, 4)))
        yield SimpleNamespace(
            client=client, run=lambda coroutine: runner.run(asyncio.wait_for(coroutine, 120))
        )
        runner.run(stack.aclose())


def test_socialsim_crosses_less_and_moves_less_than_the_baseline(example):
    game = example.recording.record("raid", 0)
    ours, theirs = game.crossings("affinity"), game.crossings("spatial")
    assert ours[:-1].sum() < 0.1 * theirs[:-1].sum()
    assert ours.sum() < 0.85 * theirs.sum()
    assert game.migrations("affinity") < game.migrations("spatial") / 3
    for homes in game.homes.values():
        assert homes.max() == 3
        assert max(np.bincount(each).max() for each in homes) == 18


def test_the_large_world_has_ten_times_the_players_and_the_traffic(example):
    small, large = (example.recording.record(world, 0, ticks=2) for world in ("raid", "large"))
    assert np.bincount(large.homes["affinity"][0]).tolist() == [75] * 8
    assert len(large.interactions[0]) == pytest.approx(10 * len(small.interactions[0]), rel=0.1)


@pytest.mark.parametrize("batching", [False, True])
def test_nobody_is_lost_or_doubled_and_their_state_goes_with_them(example, cluster, batching):
    async def play():
        server, rng = example.server.Server(cluster.client), np.random.default_rng(0)
        await server.open(4, batching)
        await server.start(np.arange(20) % 4)
        done, undergone = Counter(), Counter()
        # Shards swap all their players, empty, fill, and then trade at random.
        for homes in [np.arange(20) % 4 ^ 1, np.zeros(20, int), *rng.integers(4, size=(6, 20))]:
            rows = rng.integers((20, 20, 5), size=(15, 3))
            tick = await server.tick(homes, rows)
            routes = [(a, b) for a, b in homes[rows[:, :2]].tolist() if a != b]
            assert tick.messages == len(set(routes) if batching else routes)
            assert len(tick.latencies) == 15
            assert 0 < tick.latencies.min() <= tick.latencies.max() <= tick.seconds

            done.update(map(tuple, rows[:, [0, 2]].tolist()))
            undergone.update(map(tuple, rows[:, [1, 2]].tolist()))
            held = [(at, each) for at, some in enumerate(await server.players()) for each in some]
            assert sorted((each.number, at) for at, each in held) == list(enumerate(homes))
            for field, expected in (("done", done), ("undergone", undergone)):
                assert expected == {
                    (each.number, kind): count
                    for _, each in held
                    for kind, count in getattr(each, field).items()
                }

    cluster.run(play())


def test_too_few_workers_are_refused(example, cluster):
    with pytest.raises(example.server.ServerError, match="8 shards need 8 workers"):
        cluster.run(example.server.Server(cluster.client).open(8))


def test_the_program_prints_its_table_from_a_given_scheduler(cluster, run_python):
    options = "--seeds", 1, "--ticks", 2, "--scheduler", cluster.client.scheduler.address
    lines = cluster.run(asyncio.to_thread(run_python, SHARDS / "main.py", *options)).splitlines()
    assert "raid, with proximity" in lines[0]
    assert lines[-1].startswith("| ticks a second")


@pytest.mark.parametrize("handover", [False, True])
def test_a_killed_worker_gives_a_clear_error(example, cluster, handover):
    async def play():
        server, homes = example.server.Server(cluster.client), np.array([0, 1])
        await server.open(2)
        await server.start(homes)
        victim = server.workers[1]
        os.kill((await cluster.client.run(os.getpid, workers=[victim]))[victim], signal.SIGTERM)
        with pytest.raises(example.server.ServerError, match=r"worker of shard 1 has died"):
            await server.tick(np.array([1, 1]) if handover else homes, np.array([[0, 1, 0]]))
        assert [player.number for player in await server.shards[0].everyone()] == [0]

    cluster.run(play())
