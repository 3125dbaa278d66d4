"""A small town with a player, Rook, at rates that do not depend on the defaults."""

import pytest

from socialsim import DeedKind, Society

RATES = {
    "clock.tick_seconds": 6 * 3600,
    "decay.rate_per_day": 0.01,
    "dyad.rate_per_day": 0.05,
    "triad.rate_per_day": 0.05,
    "attraction.threshold": 0.8,
    "gossip.hearsay_force": 0.6,
    "deeds.kindness_limit": 9,
    "deeds.gloating_limit": 0.15,
}
QUIET = ("decay", "zones")
FRIENDLY, HOSTILE = ("green", "white"), ("red", "black")

ROB = DeedKind(
    name="rob",
    text="{actor} took {target}'s purse",
    target={"affinity": -0.6, "trust": -0.5},
    witness={"affinity": -0.3},
    newsworthy=1.0,
    grave=True,
)


def town(*names, systems=QUIET, seed=0, **settings):
    """All stand together. Write a setting as triad__reach; `systems=None` runs them all."""
    dotted = {key.replace("__", "."): value for key, value in settings.items()}
    society = Society(seed=seed, systems=systems, settings=RATES | dotted)
    society.define(ROB)
    for name in names:
        society.add(name, position=(0, 0))
    society.add("Rook", position=(0, 0), acts=False)
    return society


def near(value, within=1e-6):
    return pytest.approx(value, abs=within)


def reasons(society, a, b, **fields):
    found = society.why(a, b).reasons
    return [each for each in found if all(getattr(each, k) == v for k, v in fields.items())]


def share(society, a, b, **fields):
    return sum(each.amount for each in reasons(society, a, b, **fields))


def drawn(society):
    return {(each.source, each.target) for each in society.attractions()}
