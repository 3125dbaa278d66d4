"""Situations: what is going on among people, such as a feud. They change no feeling."""

import heapq
import re
from collections.abc import Collection, Iterable

import numpy as np

from socialsim import checks
from socialsim.engine.agents import Agent
from socialsim.engine.columns import Rows
from socialsim.engine.definitions import Definition
from socialsim.engine.feature import Feature
from socialsim.engine.hooks import (
    DEFINED,
    FINISH_COMMAND,
    FINISH_TICK,
    LOADED,
    SCENE_BUILT,
    SOCIETY_MADE,
    TICK_ENDED,
    UNDEFINED,
)
from socialsim.state.context import Context
from socialsim.state.hooks import (
    ATTRACTION_CHANGED,
    BONDS_CHANGED,
    PERSON_CHANGED,
    PERSON_DIED,
    PERSON_LEAVING,
    TIE_DROPPING,
    TIES_EDITED,
    ZONES_CHANGED,
)
from socialsim.systems.deeds.data import Deed
from socialsim.systems.deeds.hooks import DEED_SEEN
from socialsim.systems.situations import looking, sides
from socialsim.systems.situations.data import (
    ActiveSituation,
    Situation,
    SituationBegan,
    SituationEnded,
    Situations,
    SituationSettings,
)
from socialsim.systems.situations.kinds import SituationKind, built_in_kinds
from socialsim.systems.situations.patterns import Pattern
from socialsim.systems.situations.words import describe

_FEW_TIES = 32


def situations(
    context: Context, kind: str | None = None, *, newest: int | None = None
) -> list[Situation]:
    """What is going on, or all of one kind: kind by kind, and in each the strongest first.

    With `newest`, only so many, and the latest to begin first.
    """
    table, kinds = context[Situations], context.library[SituationKind]
    if isinstance(kind, str) and kind not in kinds and re.sub("[-_]", " ", kind) in kinds:
        kind = re.sub("[-_]", " ", kind)
    names = list(kinds) if kind is None else [context.library.get(SituationKind, kind).name]
    if newest is None:
        found = [each for name in names for each in _in_order(table.by_kind[name].values())]
    else:
        everything = (each for name in names for each in table.by_kind[name].values())
        found = heapq.nlargest(
            checks.whole("newest", newest),
            everything,
            key=lambda each: (each.since, each.strength, each.kind, each.key),
        )
    return [describe(context, each, kinds[each.kind].text) for each in found]


def _in_order(found: Iterable[ActiveSituation]) -> list[ActiveSituation]:
    return sorted(found, key=lambda each: (-each.strength, each.key))


def _in_command(context: Context) -> bool:
    """What changes during a tick is mostly drift, which can wait for the rounds."""
    return context.simulation.failures is not None and not context.simulation.ticking


def _mark_pair(context: Context, a: int, b: int) -> None:
    if _in_command(context):
        context[Situations].pairs.add((min(a, b), max(a, b)))


def _ties_edited(context: Context, rows: Rows) -> None:
    sources, targets = context.ties.source[rows], context.ties.target[rows]
    if len(sources) <= _FEW_TIES:
        for a, b in zip(sources.tolist(), targets.tolist(), strict=True):
            if a != b:
                _mark_pair(context, a, b)
    elif _in_command(context):
        touched = np.zeros(context.people.extent, bool)
        touched[sources] = touched[targets] = True
        if len(slots := touched.nonzero()[0]) <= looking.MOST_AT_ONCE:
            context[Situations].in_bulk.update(slots.tolist())


def _deed_seen(context: Context, deed: Deed, onlookers: list[Agent]) -> None:
    table, actor = context[Situations], deed.actor.slot
    if deed.kind.grave or any(deed.kind.name in each.deeds for each in table.patterns.values()):
        for other in (deed.target, *onlookers):
            table.pairs.add((min(actor, other.slot), max(actor, other.slot)))


def _tie_dropping(context: Context, row: int) -> None:
    sides.count_as(context, row, 0)
    _mark_pair(context, context.ties.source.item(row), context.ties.target.item(row))


def _person_changed(context: Context, agent: Agent, _keys: object, _given: Collection[str]) -> None:
    if context.ties.index.count.item(agent.slot):
        sides.recount(context, context.ties.rows_of(agent.slot))
    table = context[Situations]
    if table.by_slot.get(agent.slot) or any(each.about_groups for each in table.patterns.values()):
        table.people.add(agent.slot)


def _person_died(context: Context, agent: Agent) -> None:
    rows = context.ties.rows_of(agent.slot)
    sides.recount(context, rows)
    context[Situations].people.update([agent.slot, *context.ties.target[rows].tolist()])


def _person_leaving(context: Context, agent: Agent) -> None:
    for standing in context[Situations].of([agent.slot]):
        looking.end(context, standing)


def _compile(context: Context) -> None:
    kinds = context.library[SituationKind]
    context[Situations].patterns = {name: Pattern(kind) for name, kind in kinds.items()}


def _redefined(context: Context, definition: Definition) -> None:
    if not isinstance(definition, SituationKind):
        return
    table, now = context[Situations], context.library.find(SituationKind, definition.name)
    if (old := table.patterns.get(definition.name)) and old.kind == now:
        return
    for _, standing in sorted(table.by_kind[definition.name].items()):
        looking.end(context, standing)
    _compile(context)
    if now is not None:
        looking.look_at_everyone(context, now.name)


def _scene_built(context: Context) -> None:
    """The steps by which a scene is put together are no history."""
    table = context[Situations]
    for standing in table.of(table.by_slot):
        looking.end(context, standing)
    sides.forget_past(context)
    looking.look_at_everyone(context)


def _loaded(context: Context) -> None:
    _compile(context)
    sides.count_everyone(context)
    table = context[Situations]
    if any(table.by_kind[name] for name in table.by_kind.keys() - table.patterns.keys()):
        raise ValueError("a situation is of no known kind")
    if not table.restored:
        looking.look_at_everyone(context)


FEATURE = Feature(
    "situations",
    settings=[SituationSettings],
    tables=[sides.PastSides, sides.Regard, Situations],
    definitions=[SituationKind],
    defaults=built_in_kinds,
    events=[SituationBegan, SituationEnded],
    hooks={
        SOCIETY_MADE: _compile,
        SCENE_BUILT: _scene_built,
        LOADED: _loaded,
        DEFINED: _redefined,
        UNDEFINED: _redefined,
        ZONES_CHANGED: sides.note_zones,
        TIES_EDITED: _ties_edited,
        TIE_DROPPING: _tie_dropping,
        BONDS_CHANGED: _mark_pair,
        ATTRACTION_CHANGED: _mark_pair,
        DEED_SEEN: _deed_seen,
        PERSON_CHANGED: _person_changed,
        PERSON_DIED: _person_died,
        PERSON_LEAVING: _person_leaving,
        TICK_ENDED: looking.take_turn,
        FINISH_TICK: looking.finish_tick,
        FINISH_COMMAND: looking.look_where_marked,
    },
)
