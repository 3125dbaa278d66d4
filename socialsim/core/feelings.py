"""Ties: who feels what about whom, how that is scored, and why it is so."""

from collections.abc import Iterator

import numpy as np
from pydantic import Field

from socialsim.components.affinity import Affinity
from socialsim.components.sphere import set_sphere_weight
from socialsim.components.zone import ZONE_KINDS
from socialsim.core import authoring, relationships
from socialsim.engine.agents import Agent
from socialsim.engine.clock import ClockSettings
from socialsim.engine.columns import NEVER
from socialsim.engine.definitions import Definition, PersonKeys, Reference
from socialsim.engine.feature import Feature, SceneList
from socialsim.engine.hooks import (
    DEFINED,
    FINISH_COMMAND,
    FINISH_TICK,
    SCENE_BUILT,
    SOCIETY_MADE,
    TICK_BEGAN,
)
from socialsim.inputs.fields import Name, Number
from socialsim.outputs.events import TieLost, TieMade
from socialsim.rules.arrays import mean
from socialsim.state.causes import AUTHORED, FADING, TIME
from socialsim.state.context import Context
from socialsim.state.due import Due
from socialsim.state.hooks import CROWD_ADDED, PERSON_CHANGED
from socialsim.state.scoring import Profile, Scoring, Variable
from socialsim.state.ties import Ties, TieSettings
from socialsim.state.zoning import classify_touched, rescoring


class ScoringKeys(PersonKeys):
    profile: Name | None = None
    """The profile by which they weigh their ties."""
    weights: dict[Name, Number] = Field(default_factory=dict)
    """Their own weight for any variable, over the profile's."""

    def references(self) -> Iterator[Reference]:
        yield from (Reference(("weights", name), Variable, name) for name in self.weights)
        if self.profile is not None:
            yield Reference(("profile",), Profile, self.profile)


def _defaults() -> list[Definition]:
    return [
        Variable(name="affinity", weight=20),
        Variable(name="trust", weight=8, fade_per_day=0.01),
        # A betrayal weighs more than any trust or repair can make up for.
        Variable(name="betrayal", weight=-12, fade_per_day=0.007, signed=False),
        Variable(name="repair", weight=5, fade_per_day=0.05, signed=False),
        Profile(name="family", weights={"trust": 5, "betrayal": -8, "repair": 8}),
        Profile(name="trade", weights={"affinity": 14, "trust": 16, "betrayal": -16, "repair": 3}),
        Profile(name="romance", weights={"affinity": 24, "trust": 6, "betrayal": -20}),
    ]


def _reweigh(context: Context, agent: Agent, _keys: object, _given: object) -> None:
    context.scoring.reweigh(agent)


def _defined(context: Context, definition: Definition) -> None:
    if isinstance(definition, Variable | Profile):
        with rescoring(context, context.ties.all_rows()):
            context.scoring.reweigh_everyone()


def _begin_tick(context: Context) -> None:
    context.due.pick(context[ClockSettings])
    context.due.note_work()


def _finish_tick(context: Context) -> None:
    # A tie has a zone from its first tick, even with the zones system off.
    classify_touched(context, only_new=not context.is_on("zones"))
    context.ties.touched, context.ties.touched_in_bulk = [], []
    context.due.classified = True


def _finish_command(context: Context) -> None:
    classify_touched(context, only_new=context.simulation.ticking)


def _forget_past(context: Context) -> None:
    """The steps by which a scene is put together are no history."""
    ties = context.ties
    ties.friend_until[: ties.extent] = ties.foe_until[: ties.extent] = NEVER


def _measure(context: Context) -> dict[str, float]:
    table = context.ties
    rows = table.all_rows()
    loose, returned = rows[~table.pinned[rows]], rows[table.reverse[rows] != rows]
    gaps = np.abs(table.affinity[returned] - table.affinity[table.reverse[returned]])
    return {
        "ties": len(rows),
        **{
            kind.value: mean(table.zone[loose] == code) for code, kind in enumerate(ZONE_KINDS[:-1])
        },
        "mean_affinity": mean(table.affinity[loose]),
        "mean_strength": mean(np.abs(table.affinity[loose])),
        "saturated": mean(np.abs(table.affinity[loose]) > 0.95),
        "returned": len(returned) / max(len(rows), 1),
        "reciprocity_gap": mean(gaps),
        "zone_changes": context.counts["zone_changes"],
    }


FEATURE = Feature(
    "ties",
    settings=[TieSettings],
    tables=[Ties, Scoring, Due],
    components=[Affinity],
    person_keys=[ScoringKeys],
    definitions=[Variable, Profile],
    defaults=_defaults,
    scene_lists=[
        SceneList("priors", relationships.PriorEntry, relationships.build_priors),
        SceneList(
            "relationships", relationships.RelationshipEntry, relationships.build_relationships
        ),
    ],
    causes=[AUTHORED, FADING, TIME],
    events=[TieMade, TieLost],
    commands=[
        authoring.set_affinity,
        authoring.set_affinities,
        authoring.adjust_affinity,
        authoring.set_variable,
        authoring.remove_tie,
        authoring.set_prior,
        set_sphere_weight,
    ],
    hooks={
        SOCIETY_MADE: lambda context: context.scoring.reweigh_everyone(),
        SCENE_BUILT: _forget_past,
        PERSON_CHANGED: _reweigh,
        CROWD_ADDED: lambda context, agents: context.scoring.reweigh_many(agents),
        DEFINED: _defined,
        TICK_BEGAN: _begin_tick,
        FINISH_TICK: _finish_tick,
        FINISH_COMMAND: _finish_command,
    },
    metrics=_measure,
)
