"""Spheres: who is alike, and so who seeks whom."""

from collections.abc import Collection
from typing import Any

import numpy as np

from socialsim.features import (
    INTEREST_KINDS,
    NEVER,
    PERSON_CHANGED,
    PERSON_DIED,
    SCENE_BUILT,
    SECONDS_PER_DAY,
    TICK_BEGAN,
    Agent,
    ClockSettings,
    Context,
    Due,
    Feature,
    Seeking,
    SocialSimError,
    Sphere,
    Spheres,
    System,
    command,
    in_spheres,
)
from socialsim.rules.arrays import mean
from socialsim.systems.spheres.drawing import Strategies, draw_spheres, similarities
from socialsim.systems.spheres.settings import STRATEGIES, SphereKeys, SphereSettings

_MOST_COMPARED = 2000


class SphereTurns(Due, guarded=False):
    """Drawing costs as much as all the slow systems, so it takes a tick of its own if it can."""

    lag = 0.3


def redraw_stale(context: Context) -> None:
    days, due = context[SphereSettings].refresh_days, context[SphereTurns].people
    due_since = NEVER if days is None else context.clock.now - days * SECONDS_PER_DAY + 1e-6
    if len(due) and len(stale := due[context[Seeking].drawn_at[due] <= due_since]):
        context[SphereTurns].note_work()
        draw_spheres(context, stale)


@command
def refresh_spheres(context: Context) -> None:
    """Draw everyone's sphere now, without waiting for `sphere.refresh_days`."""
    draw_spheres(context, context.people.slots())


def sphere(context: Context, name: str) -> dict[str, float]:
    """Whom someone is drawn to talk with, and how each is valued, highest first."""
    return Sphere.of(context, context.people.get(name)).all()


def sphere_metrics(context: Context) -> dict[str, float]:
    """Symu's `links`, `triads` and `sphere` percentages. It compares every pair."""
    people = in_spheres(context).nonzero()[0]
    count = len(people)
    if count > _MOST_COMPARED:
        raise SocialSimError(
            f"sphere_metrics compares every pair, so it takes at most {_MOST_COMPARED:,} people."
        )
    if count < 2:
        return {"links": 0.0, "triads": 0.0, "sphere": 0.0}
    weights = context[SphereSettings].homophily_weights
    homophily = np.array(
        [similarities(context, np.full(count, slot), people) @ weights for slot in people]
    )
    homophily = (homophily + homophily.T) / 2
    tied = np.array([context.ties.find_many(np.full(count, slot), people) >= 0 for slot in people])
    pairs = np.triu_indices(count, 1)
    alike = np.triu((homophily > 0) & (homophily >= homophily[pairs].mean() - 1e-12), 1).astype(
        float
    )
    triples = count * (count - 1) * (count - 2) / 6
    return {
        "links": 100 * mean((tied | tied.T)[pairs]),
        "triads": float(100 * (alike @ alike * alike).sum() / triples) if triples else 0.0,
        "sphere": float(100 * homophily[pairs].mean() / weights.sum()) if weights.any() else 0.0,
    }


def _person_changed(
    context: Context, agent: Agent, keys: SphereKeys, given: Collection[str]
) -> None:
    own: dict[Any, float] = keys.strategy or {}
    context[Strategies].mix[agent.slot] = [own.get(key, 0) for key in STRATEGIES] if own else np.nan
    drawn = context[Seeking].drawn_at[agent.slot] != NEVER
    if drawn and {*INTEREST_KINDS, *SphereKeys.model_fields}.intersection(given):
        draw_spheres(context, np.array([agent.slot]))


def _scene_built(context: Context) -> None:
    if context.is_on("sphere"):
        refresh_spheres(context)


FEATURE = Feature(
    "spheres",
    settings=[SphereSettings],
    tables=[Spheres, Seeking, Strategies, SphereTurns],
    components=[Sphere],
    person_keys=[SphereKeys],
    commands=[refresh_spheres],
    systems=[
        System(
            "sphere",
            redraw_stale,
            summary="Who is alike, and so who seeks whom",
            rate="sphere.refresh_days",
            unit="days apart",
        )
    ],
    hooks={
        TICK_BEGAN: lambda context: context[SphereTurns].pick(context[ClockSettings]),
        PERSON_DIED: lambda context, agent: context[Spheres].on_leave(agent),
        PERSON_CHANGED: _person_changed,
        SCENE_BUILT: _scene_built,
    },
)
