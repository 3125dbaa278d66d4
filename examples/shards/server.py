"""The server's front: it knows where each player is, and sends each shard its part of a tick."""

import asyncio
import logging
from collections.abc import Awaitable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from time import perf_counter
from typing import NamedTuple

import numpy as np
import shard

try:
    import dask
    from distributed import Client, LocalCluster
except ModuleNotFoundError:
    raise SystemExit('This example needs Dask. In the clone: pip install ".[dask]"') from None

CONNECT_SECONDS = 10
SECONDS_BETWEEN_HEAD_COUNTS = 0.5
QUIET = {
    "distributed.worker.profile.enabled": False,
    "distributed.admin.tick.interval": "1s",
    "distributed.admin.system-monitor.interval": "5s",
}
"""Dask's watch over itself takes time from the shards."""


class ServerError(Exception):
    pass


class Tick(NamedTuple):
    seconds: float
    messages: int
    latencies: np.ndarray
    """For each interaction, the seconds from the tick's start until its result could be back."""


@asynccontextmanager
async def connect(scheduler: str | None, workers: int):
    """A client of that scheduler; or, with None, of a new cluster on this machine."""
    async with AsyncExitStack() as stack:
        if (address := scheduler) is None:
            stack.enter_context(dask.config.set(QUIET))
            cluster = LocalCluster(
                n_workers=workers,
                threads_per_worker=1,
                host="127.0.0.1",
                dashboard_address=None,
                scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
                memory_limit=None,
                silence_logs=logging.CRITICAL,
                asynchronous=True,
            )
            address = (await stack.enter_async_context(cluster)).scheduler_address
        try:
            # Otherwise every call to an actor would pass through the scheduler.
            client = Client(
                address, timeout=CONNECT_SECONDS, direct_to_workers=True, asynchronous=True
            )
            await stack.enter_async_context(client)
        except (OSError, ValueError, TypeError) as error:
            raise ServerError(f"Cannot reach a Dask scheduler at {address}: {error}") from None
        if scheduler is not None:
            await client.upload_file(shard.__file__)
        yield client


class Server:
    def __init__(self, client: Client) -> None:
        self.client, self.workers, self.shards = client, [], []
        self.homes = np.zeros(0, int)

    async def open(self, count: int, batching: bool = False) -> None:
        """Puts a shard on each of `count` workers."""
        self.workers = sorted(await self.client.nthreads())[:count]
        if len(self.workers) < count:
            raise ServerError(
                f"{count} shards need {count} workers, but the scheduler has {len(self.workers)}. "
                f"Start more: dask worker {self.client.scheduler.address} --nthreads 1"
            )
        self.shards = await self._all(
            self.client.submit(shard.Shard, number, batching, actor=True, workers=[at], pure=False)
            for number, at in enumerate(self.workers)
        )
        await self._all(each.meet(self.shards) for each in self.shards)

    async def start(self, homes: np.ndarray) -> None:
        """Begins a game with new players, each on the given shard."""
        self.homes = homes
        await self._all(
            each.start([shard.Player(player) for player in np.flatnonzero(homes == at).tolist()])
            for at, each in enumerate(self.shards)
        )

    async def players(self) -> list[list[shard.Player]]:
        return await self._all(each.everyone() for each in self.shards)

    async def move(self, homes: np.ndarray) -> None:
        """Nothing is played meanwhile, so no message can miss a player who is on the way."""
        movers = np.flatnonzero(homes != self.homes)
        moves, sources = np.column_stack([movers, homes[movers]]), self.homes[movers]
        await self._all(self.shards[at].hand_over(moves[sources == at]) for at in set(sources))
        self.homes = homes

    async def tick(self, homes: np.ndarray, interactions: np.ndarray) -> Tick:
        """Hands over whoever has a new home, then plays rows of player, target and kind."""
        began = perf_counter()
        await self.move(homes)
        rows = np.column_stack([interactions, homes[interactions[:, 1]]])
        sources = homes[interactions[:, 0]]

        async def play(at: int) -> tuple[int, np.ndarray]:
            # A shard tells how long ago, not when, since its machine has a clock of its own.
            messages, ages = await self.shards[at].play(rows[sources == at])
            return messages, perf_counter() - began - ages

        messages, latencies = zip(*await self._all(map(play, range(len(self.shards)))), strict=True)
        return Tick(perf_counter() - began, sum(messages), np.concatenate(latencies))

    async def _all(self, calls: Iterable[Awaitable]) -> list:
        """Dask may wait for ever on an actor whose worker has died, so this looks for itself."""
        try:
            answers = asyncio.gather(*calls)
            try:
                while not (await asyncio.wait([answers], timeout=SECONDS_BETWEEN_HEAD_COUNTS))[0]:
                    await self._count_heads()
                return answers.result()
            finally:
                answers.cancel()
        except (OSError, RuntimeError):
            # A call can fail before the scheduler has heard why.
            await asyncio.sleep(SECONDS_BETWEEN_HEAD_COUNTS)
            await self._count_heads()
            raise

    async def _count_heads(self) -> None:
        alive = await self.client.nthreads()
        for number, worker in enumerate(self.workers):
            if worker not in alive:
                raise ServerError(
                    f"The worker of shard {number} has died ({worker}). Its players were held "
                    "only in its memory, so the game cannot go on."
                ) from None
