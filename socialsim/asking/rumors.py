"""Asking what is being told, who has heard it, and who wore which alias."""

from dataclasses import dataclass

from socialsim.engine.agents import Agent, name_if_present
from socialsim.outputs.values import GameTime
from socialsim.state.context import Context
from socialsim.state.happenings import Happening, deed_message
from socialsim.state.knowers import WORTH_REPEATING
from socialsim.state.phrases import phrase
from socialsim.systems.deeds import is_fresh


@dataclass(frozen=True, slots=True)
class Rumor:
    """A deed as people tell it. A false one never happened, and `source` made it up."""

    id: int
    actor: str
    """The alias, if it was seen as one."""
    kind: str
    target: str | None
    """None once they have left. What was done to them is still told."""
    text: str
    time: GameTime
    true: bool
    """For `known_by`: whether that person believes it."""
    source: str | None
    """For `known_by`: None, unless that person has found it out as a lie, or started it."""
    fresh: bool
    """Whether people still pass it on."""
    item: str | None = None
    behind_alias: str | None = None
    """Who really did it, if `actor` is an alias. `rumors(known_by=)` leaves it out."""


@dataclass(frozen=True, slots=True)
class Hearing:
    """How one person came to know a rumor."""

    hearer: str
    teller: str | None
    """None if nobody told them, or if the teller has left."""
    time: GameTime
    belief: float
    knows_false: bool


@dataclass(frozen=True, slots=True)
class Alias:
    """`wearer` has been seen as `name`."""

    name: str
    wearer: str
    known_to: tuple[str, ...]
    """The others who know that."""


def rumors(
    context: Context,
    *,
    known_by: str | None = None,
    about: str | None = None,
    actor: str | None = None,
    target: str | None = None,
) -> list[Rumor]:
    """The rumors that are remembered, oldest first. `about` matches the actor or the target.

    A deed in disguise is the alias's, unless it is `known_by` someone who knows better.
    """
    knower = None if known_by is None else context.people.get(known_by)
    about_, actor_, target_ = (
        None if name is None else context.aliases.person_or_mask(name)
        for name in (about, actor, target)
    )
    found = []
    for deed in context.happenings.by_id.values():
        if not deed.is_rumor or (knower and knower.slot not in deed.knowers):
            continue
        seen = context.aliases.actor_for(knower, deed) if knower else deed.seen_as or deed.actor
        is_about = about_ in (None, seen, deed.target)
        if is_about and actor_ in (None, seen) and target_ in (None, deed.target):
            found.append(_rumor(context, deed, seen, knower))
    return found


def secrets(context: Context, name: str) -> list[Rumor]:
    """The rumors that someone knows and is keeping to themselves, oldest first."""
    keeper = context.people.get(name)
    return [
        _rumor(context, deed, context.aliases.actor_for(keeper, deed), keeper)
        for deed, keepers in context.secrets.keepers.items()
        if keeper.slot in keepers
    ]


def rumor(context: Context, rumor: int) -> Rumor:
    """One rumor, by the id that events give."""
    deed = context.happenings.rumor(rumor)
    return _rumor(context, deed, deed.seen_as or deed.actor, None)


def hearings(context: Context, rumor: int) -> list[Hearing]:
    """Who knows a rumor, and from whom, in the order in which they learned of it."""
    deed = context.happenings.rumor(rumor)
    return [
        Hearing(
            context.people.name(slot),
            name_if_present(known.teller),
            context.clock.at(known.seconds),
            known.belief,
            known.knows_false,
        )
        for slot in deed.knowers
        if (known := context.knowledge.get(deed, slot))
    ]


def aliases(context: Context, wearer: str | None = None) -> list[Alias]:
    """Each alias with each of its wearers, or only those that `wearer` has worn."""
    name, only = context.people.name, None if wearer is None else context.people.slot(wearer)
    return [
        Alias(alias, name(slot), tuple(map(name, sorted(knowers - {slot}))))
        for alias, wearers in context.aliases.wearers.items()
        for slot, knowers in sorted(wearers.items())
        if only in (None, slot)
    ]


def _rumor(context: Context, deed: Happening, seen: Agent, knower: Agent | None) -> Rumor:
    masked, true, source = seen is not deed.actor, deed.true, deed.source
    if knower and (known := context.knowledge.get(deed, knower.slot)):
        true = known.belief >= WORTH_REPEATING and not known.knows_false
        source = source if known.knows_false or source is knower else None
    return Rumor(
        id=deed.id,
        actor=seen.name,
        kind=deed.kind.name,
        target=name_if_present(deed.target),
        text=phrase(context, deed_message(context.library, deed, "deed.done", masked=masked)),
        time=context.clock.at(deed.seconds),
        true=true,
        source=name_if_present(source),
        fresh=is_fresh(context, deed),
        item=deed.item,
        behind_alias=deed.actor.name if masked and knower is None else None,
    )
