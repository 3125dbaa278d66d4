"""Repeats lose force, but only on those who know of the earlier ones."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from socialsim.engine.agents import Agent, Identities
from socialsim.engine.packing import pack_lists, unpack_lists
from socialsim.engine.table import Table
from socialsim.state.context import Context
from socialsim.systems.deeds.data import Deed, DeedSettings
from socialsim.systems.deeds.rumors import Rumors

_MOST_KEPT = 64
_HALF_LIVES_KEPT = 12

Key = tuple[int, str, int]


class Repeats(Table):
    def __init__(self) -> None:
        self.by_deed: dict[Key, tuple[tuple[float, int, tuple[int, ...]], ...]] = {}
        """For each actor, kind and target, those least lately done first: each time that it was
        done, its rumor, and the serials of those who were there."""

    def on_leave(self, agent: Agent) -> None:
        self.by_deed = {
            k: done for k, done in self.by_deed.items() if agent.slot not in (k[0], k[2])
        }

    def dump(self, identities: Identities) -> Any:
        times = [time for done in self.by_deed.values() for time in done]
        return {
            "deeds": [[*key, [time[:2] for time in done]] for key, done in self.by_deed.items()],
            "present": pack_lists([present for _, _, present in times], np.int64),
        }

    def load(self, saved: Any, identities: Identities) -> None:
        present = unpack_lists(saved["present"], np.int64)[::-1]
        for actor, kind, target, done in saved["deeds"]:
            times = tuple((at, rumor, tuple(present.pop())) for at, rumor in done)
            self.by_deed[actor, kind, target] = times


def note_repeat(
    context: Context, deed: Deed, present: Iterable[Agent], *, true: bool = True
) -> None:
    repeats, now, key = context[Repeats].by_deed, context.clock.now, _key(deed, true)
    since = now - _HALF_LIVES_KEPT * context[DeedSettings].repeat_half_life_hours * 3600
    while repeats and repeats[oldest := next(iter(repeats))][-1][0] < since:
        del repeats[oldest]
    earlier = [each for each in repeats.pop(key, ())[1 - _MOST_KEPT :] if each[0] >= since]
    repeats[key] = (*earlier, (now, deed.rumor, tuple(agent.serial for agent in present)))


def is_repeat(context: Context, deed: Deed) -> bool:
    return _key(deed, True) in context[Repeats].by_deed


def force_left(
    context: Context, person: Agent, deed: Deed, seconds: float, *, true: bool = True
) -> float:
    """What the repeats that someone knows of, near that time, leave of a deed's force."""
    count = 0.0
    for at, rumor, present in context[Repeats].by_deed.get(_key(deed, true), ()):
        if rumor and rumor == deed.rumor:
            continue
        told = context[Rumors].by_id.get(rumor)
        if (told and person.slot in told.hearers) or person.serial in present:
            count += 0.5 ** (
                abs(seconds - at) / 3600 / context[DeedSettings].repeat_half_life_hours
            )
    return float(context[DeedSettings].repeat_force ** count) if count else 1.0


def _key(deed: Deed, true: bool) -> Key:
    # A lie that is repeated wears thin too, and so does a deed in disguise, but each by itself.
    guise = "?" if not true else f"{deed.mask.serial}?" if deed.mask else ""
    return deed.actor.slot, guise + deed.kind.name, deed.target.slot
