"""A shard: a Dask actor that holds some players. Only this file runs on the workers.

The methods are coroutines, which Dask runs on the worker's event loop. A worker has one thread for
plain methods, so two shards that waited there for each other would wait for ever.
"""

import asyncio
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from time import perf_counter

import numpy as np


@dataclass
class Player:
    number: int
    done: Counter = field(default_factory=Counter)
    """How often they did each kind of thing to another player."""
    undergone: Counter = field(default_factory=Counter)


class Shard:
    def __init__(self, number, batching):
        self.number, self.batching = number, batching
        self.players, self.peers = {}, []

    async def meet(self, peers):
        """Connects to every shard now, so that no tick pays for it."""
        self.peers = peers
        await asyncio.gather(*(peer.undergo([]) for peer in peers))

    async def start(self, players):
        self.players = {player.number: player for player in players}

    async def everyone(self):
        return list(self.players.values())

    async def play(self, interactions):
        """Takes rows of player, target, kind, and the target's shard.

        Returns how many messages it sent, and how many seconds ago each interaction was complete.
        """
        finished, outgoing = [], defaultdict(list)
        for player, target, kind, home in interactions.tolist():
            self.players[player].done[kind] += 1
            if home == self.number:
                await self.undergo([(target, kind)])
                finished.append(perf_counter())
            else:
                outgoing[home].append((target, kind))

        async def send(home, effects):
            messages = [effects] if self.batching else [[effect] for effect in effects]
            for message in messages:
                await self.peers[home].undergo(message)
                finished.extend([perf_counter()] * len(message))
            return len(messages)

        sent = await asyncio.gather(*(send(*each) for each in outgoing.items()))
        return sum(sent), perf_counter() - np.array(finished)

    async def undergo(self, effects):
        for target, kind in effects:
            self.players[target].undergone[kind] += 1

    async def hand_over(self, moves):
        """Takes rows of player and new shard. A player is let go only once the other has them."""

        async def send(home):
            numbers = moves[moves[:, 1] == home, 0].tolist()
            await self.peers[home].admit([self.players[number] for number in numbers])
            for number in numbers:
                del self.players[number]

        await asyncio.gather(*map(send, set(moves[:, 1].tolist())))

    async def admit(self, players):
        self.players |= {player.number: player for player in players}
