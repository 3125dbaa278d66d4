"""Who has a life of their own, and what befalls them."""

import numpy as np

from socialsim.features import ADULT_FROM, SECONDS_PER_DAY, Context, Happening, is_minor
from socialsim.rules.arrays import Floats, Ints


def adults(context: Context) -> Ints:
    """Those to whom life happens. The player's is the game's to decide."""
    people, slots = context.people, context.people.slots()
    able = people.acts[slots] & people.aware[slots] & ~people.dead[slots]
    return slots[able & ~(people.age[slots] < ADULT_FROM)]


def is_able(context: Context, slot: int) -> bool:
    people = context.people
    return bool(people.acts[slot]) and people.hears(slot) and not is_minor(context, slot)


def befalls(context: Context, slots: Ints, expected: Floats | float) -> list[int]:
    """Those to whom it happens, given how often it is expected to."""
    struck: list[int] = slots[context.rng.random(len(slots)) < -np.expm1(-expected)].tolist()
    return struck


def living_partners(context: Context, slot: int) -> list[int]:
    return [at for at in context.bonds.partners(slot) if not context.people.dead[at]]


def years_since(context: Context, entry: Happening) -> float:
    return (context.clock.now - entry.seconds) / SECONDS_PER_DAY / context.clock.days_per_year
