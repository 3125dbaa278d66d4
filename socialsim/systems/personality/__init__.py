"""Personalities. They colour deeds, gossip, fading and talk through those features' factors."""

from collections.abc import Callable
from typing import Any

from socialsim.features import (
    BEGINS_TALK,
    BELIEVES,
    CROWD_ADDED,
    DEFINED,
    FADES,
    HOLDS_DEED,
    LOADED,
    LOYALTY,
    MOST_URGE,
    PERSON_CHANGED,
    STRIKES_BACK,
    TAKES_DEED,
    TALK_DRIVERS,
    TALK_ODDS,
    TELLS,
    UNDEFINED,
    URGE,
    Context,
    DeedKind,
    Definition,
    Feature,
    Rows,
)
from socialsim.rules.arrays import Floats, Ints
from socialsim.systems.personality import charm
from socialsim.systems.personality.characters import Characters, personalities_of
from socialsim.systems.personality.kinds import Personality, PersonalityKeys, built_in_personalities

__all__ = ["FEATURE", "Personality", "personalities_of"]


def _factor(name: str) -> Callable[[Context, Any], Any]:
    """The handler that gives a field of people's personalities, for a slot or for many."""

    def handler(context: Context, slots: Any) -> Any:
        characters = context[Characters]
        if type(slots) is int:
            return characters.table.by_mix[characters.cells.mix[slots]][name]
        return characters.table.factors[name][characters.mix[slots]]

    return handler


def _takes_deed(context: Context, slot: int, angers: bool) -> float:
    characters = context[Characters]
    factors: dict[str, float] = characters.table.by_mix[characters.cells.mix[slot]]
    return factors["harm" if angers else "kindness"]


def _holds_deed(context: Context, slot: int, angers: bool) -> Any:
    characters = context[Characters]
    return 1 / characters.table.forgets.item(2 * characters.mix.item(slot) + angers)


def _fades(context: Context, rows: Rows, rest: Floats) -> Floats | float:
    characters, ties = context[Characters], context.ties
    if not characters.in_use:
        return 1.0
    mixes = characters.mix.take(ties.source[rows], mode="clip")
    return characters.table.forgets.take(2 * mixes + (ties.affinity[rows] < rest))


def _urge(context: Context, actor: int, kind: DeedKind, target: int) -> float:
    kinds, urge = context.library[Personality], 1.0
    for name in personalities_of(context.people.by_slot[actor]):
        urge *= kinds[name].urges.get(kind.name, 1.0)
    return urge


def _most_urge(context: Context, slots: Ints) -> Floats | float:
    characters = context[Characters]
    return characters.table.most_urge[characters.mix[slots]] if characters.in_use else 1.0


def _describe_everyone(context: Context) -> None:
    context[Characters].forget_table()
    context[Characters].describe(list(context.people.by_name.values()), context.seed)


def _redefined(context: Context, definition: Definition) -> None:
    if isinstance(definition, Personality):
        _describe_everyone(context)


FEATURE = Feature(
    "personality",
    tables=[Characters],
    person_keys=[PersonalityKeys],
    definitions=[Personality],
    defaults=built_in_personalities,
    hooks={
        TAKES_DEED: _takes_deed,
        HOLDS_DEED: _holds_deed,
        STRIKES_BACK: _factor("revenge"),
        LOYALTY: _factor("loyalty"),
        TELLS: _factor("tells"),
        BELIEVES: _factor("believes"),
        URGE: _urge,
        MOST_URGE: _most_urge,
        FADES: _fades,
        BEGINS_TALK: _factor("talks"),
        TALK_ODDS: charm.talk_odds,
        TALK_DRIVERS: charm.talk_drivers,
        PERSON_CHANGED: lambda context, agent, *_: context[Characters].describe(
            [agent], context.seed
        ),
        CROWD_ADDED: lambda context, agents: context[Characters].describe(agents, context.seed),
        LOADED: _describe_everyone,
        DEFINED: _redefined,
        UNDEFINED: _redefined,
    },
)
