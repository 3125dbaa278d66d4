"""One game: what the players did on each tick, and the shards that each model gave them."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
from worlds import WORLDS

from socialsim import Group, Society

TICKS = 960
MODELS = ("affinity", "spatial")
PARTY, GUILD, ACTION, COLLISION, PROXIMITY = KINDS = range(5)
ACTION_CHANCE = 0.02
COLLISION_DISTANCE = 3.0


@dataclass(frozen=True)
class Recording:
    """Players and shards are numbered from 0."""

    shards: int
    interactions: list[np.ndarray]
    """For each tick, rows of two players and a kind."""
    homes: dict[str, np.ndarray]
    """For each model, every player's shard on each tick."""

    def traffic(self, tick: int, proximity: bool) -> np.ndarray:
        rows = self.interactions[tick]
        return rows if proximity else rows[rows[:, 2] != PROXIMITY]

    def crossings(self, model: str) -> np.ndarray:
        """How many interactions of each kind go from one shard to another."""
        return sum(
            np.bincount(rows[home[rows[:, 0]] != home[rows[:, 1]], 2], minlength=len(KINDS))
            for rows, home in zip(self.interactions, self.homes[model], strict=True)
        )

    def migrations(self, model: str) -> int:
        return np.count_nonzero(np.diff(self.homes[model], axis=0))


class Placer:
    """All that a server needs of socialsim. It hears of a tick afterwards, so none waits for it."""

    def __init__(self, game: Society, model: str) -> None:
        self.society = Society(0, ["migration"], game.settings | {"clusters.model": model})
        self.names = np.array(game.names(), object)
        for group in game.definitions(Group).values():
            self.society.define(group)
        for person in map(game.person, self.names):
            self.society.add(person.name, position=person.position, groups=person.groups)
        self.society.set_clusters({name: game.cluster(name) for name in self.names})
        self._shard_of: dict[int, int] = {}

    def hear(self, positions: np.ndarray, actions: np.ndarray, collisions: np.ndarray) -> None:
        """socialsim works out parties, guilds and proximity for itself."""
        self.society.move_many(self.names, positions)
        self.society.interact_many(*self.names[actions.T], kind="action")
        self.society.interact_many(*self.names[collisions.T], kind="collision")
        self.society.step(collect=False)

    def homes(self) -> np.ndarray:
        """A cluster's id is never used again, so a new one takes over a shard that has emptied."""
        ids, index = np.unique(self.society.people_arrays().clusters, return_inverse=True)
        kept = {each: self._shard_of[each] for each in ids if each in self._shard_of}
        free = (shard for shard in range(len(ids)) if shard not in kept.values())
        self._shard_of = {each: kept[each] if each in kept else next(free) for each in ids}
        return np.array(list(self._shard_of.values()), np.int16)[index]


def record(world: str, seed: int, ticks: int = TICKS) -> Recording:
    with WORLDS[world](seed) as game:
        rng, standing, settings = np.random.default_rng(seed), _standing_pairs(game), game.settings
        placers = {model: Placer(game, model) for model in MODELS}
        interactions, homes = [], {model: [] for model in MODELS}
        for _ in range(ticks):
            game.step(collect=False)
            positions = game.people_arrays().positions
            near, distances = _pairs_within(positions, settings["clusters.proximity_radius"])
            actions = near[rng.random(len(near)) < ACTION_CHANCE]
            collisions = near[distances <= COLLISION_DISTANCE]
            by_kind = [*standing, actions, collisions, near]
            kinds = np.repeat(KINDS, [len(pairs) for pairs in by_kind])
            interactions.append(np.column_stack([np.concatenate(by_kind), kinds]).astype(np.int16))
            for model, placer in placers.items():
                homes[model].append(placer.homes())
                placer.hear(positions, actions, collisions)
    for placer in placers.values():
        placer.society.close()
    homes = {model: np.array(each) for model, each in homes.items()}
    return Recording(settings["clusters.shards"], interactions, homes)


def _standing_pairs(game: Society) -> list[np.ndarray]:
    """Every two members of a party, and of a guild, interact on every tick."""
    groups = [game.person(name).groups for name in game.names()]
    pairs = {"party": [], "guild": []}
    for name, group in game.definitions(Group).items():
        members = [player for player, own in enumerate(groups) if name in own]
        pairs[group.interaction] += combinations(members, 2)
    return [np.array(each) for each in pairs.values()]


def _pairs_within(positions: np.ndarray, radius: float) -> tuple[np.ndarray, np.ndarray]:
    x, y = positions.T.astype(np.float32)
    first, second = np.triu(abs(x[:, None] - x) <= radius, 1).nonzero()
    distances = np.hypot(x[first] - x[second], y[first] - y[second])
    near = distances <= radius
    return np.column_stack([first, second])[near], distances[near]
