"""Disguises. A deed that is seen as an alias is held against that, until its wearer is unmasked."""

from collections.abc import Iterable
from dataclasses import dataclass

from socialsim.engine.agents import Agent
from socialsim.engine.commands import reporting_command
from socialsim.engine.definitions import Definition
from socialsim.engine.feature import Feature
from socialsim.engine.hooks import DEFINED, UNDEFINED
from socialsim.errors import SocialSimError, unknown
from socialsim.events import Event
from socialsim.state.context import Context
from socialsim.state.hooks import CHECK_NAME, OPINIONS_OF
from socialsim.systems.aliases.data import Aliases, Blame
from socialsim.systems.aliases.opinion import opinions_of
from socialsim.systems.deeds import gossip
from socialsim.systems.deeds.calls import distinct_slots
from socialsim.systems.deeds.data import Deed, Evidence
from socialsim.systems.deeds.doing import needed_kind, start_rumor
from socialsim.systems.deeds.hooks import ALIAS_BLAMED, MASK_FOR, SEES_THROUGH, TOLD
from socialsim.systems.deeds.kinds import DeedKind
from socialsim.systems.deeds.news import UNMASKING, WORTH_REPEATING, is_fresh, learn
from socialsim.systems.deeds.reactions import loyalty_of, react
from socialsim.systems.deeds.rumors import Rumors, RumorState

_MOST_BLAMES = 24


@dataclass(frozen=True, slots=True)
class Unmasked(Event):
    """`hearer` has learned that `alias` was `name`."""

    alias: str
    name: str
    hearer: str


@dataclass(frozen=True, slots=True)
class Alias:
    """`wearer` has been seen as `name`."""

    name: str
    wearer: str
    known_to: tuple[str, ...]
    """The others who know that."""


def aliases(context: Context, wearer: str | None = None) -> list[Alias]:
    """Each alias with each of its wearers, or only those that `wearer` has worn."""
    name, only = context.people.name, None if wearer is None else context.people.slot(wearer)
    return [
        Alias(alias, name(slot), tuple(map(name, sorted(knowers - {slot}))))
        for alias, wearers in context[Aliases].wearers.items()
        for slot, knowers in sorted(wearers.items())
        if only in (None, slot)
    ]


@reporting_command
def unmask(context: Context, alias: str, *, to: Iterable[str] | None = None) -> None:
    """Show who wore an alias, to everyone or to those named in `to`, who may then pass it on.

    What they held against the alias moves to the doer, with its date and its force.
    """
    people, aliases = context.people, context[Aliases]
    if not isinstance(alias, str) or alias not in aliases.masks:
        raise unknown("alias", alias, aliases.masks)
    slots = people.slots().tolist() if to is None else distinct_slots(context, "to", to)
    for wearer in sorted(aliases.wearers[alias]):
        knowers = aliases.wearers[alias][wearer]
        for slot in slots:
            if slot not in knowers and people.hears(slot):
                _find_out(context, people.by_slot[slot], alias, people.by_slot[wearer])


def _find_out(context: Context, person: Agent, alias: str, wearer: Agent) -> None:
    aliases = context[Aliases]
    aliases.wearers[alias][wearer.slot].add(person.slot)
    context.emit(Unmasked, alias, wearer.name, person.name)
    news = _news_of(context, alias, wearer)
    if news.hearers.get(person.slot, 0.0) < WORTH_REPEATING:
        learn(context, [person], news)
    blames = aliases.blames.pop((person.slot, alias), [])
    if others := [blame for blame in blames if blame.deed.actor is not wearer]:
        aliases.blames[person.slot, alias] = others
    for deed, evidence in blames:
        if deed.actor is wearer:
            react(context, person, deed, evidence)


def _news_of(context: Context, alias: str, wearer: Agent) -> RumorState:
    """The rumor of who wore it; a new one if the last is no longer told."""
    rumors, told = context[Rumors].by_id, context[Aliases].news
    news = rumors.get(told.get((alias, wearer.slot), 0))
    if news is None or not is_fresh(context, news):
        news = start_rumor(
            context, Deed(wearer, needed_kind(context, UNMASKING, _defaults), wearer, item=alias)
        )
        news.reach(wearer.slot, context.clock.now, 1.0)
        told[alias, wearer.slot] = news.id
    return news


def _told(context: Context, hearer: Agent, rumor: RumorState, teller: Agent) -> None:
    """Whoever names the wearer tells what the alias did, too. A doer who confesses is unmasked."""
    aliases, wearer = context[Aliases], rumor.actor
    if rumor.mask is not None and teller is wearer:
        alias = rumor.mask.name
    elif rumor.kind == UNMASKING and rumor.hearers.get(hearer.slot, 0.0) >= WORTH_REPEATING:
        alias = rumor.item or ""
    else:
        return
    if hearer.slot in aliases.wearers.get(alias, {}).get(wearer.slot, {hearer.slot}):
        return
    _find_out(context, hearer, alias, wearer)
    for deed in list(context[Rumors].by_id.values()):
        as_alias = deed.mask is aliases.masks[alias] and deed.actor is wearer
        if (
            as_alias
            and teller is not wearer
            and teller.slot in deed.hearers
            and hearer.slot not in deed.hearers
        ):
            gossip.hear(context, hearer, deed, teller)


def is_a_pronoun(alias: str) -> bool:
    return alias.strip().casefold() in ("you", "i", "me")


def pronoun_mistake(alias: str) -> str:
    return f"{alias!r} would read as the player or the speaker. Use an alias such as 'the Fox'."


def _mask_for(context: Context, alias: str, wearer: Agent) -> Agent:
    aliases = context[Aliases]
    if alias in context.people.by_name:
        raise SocialSimError(
            f"The alias {alias!r} is somebody's name. To put the blame on them, use plant_rumor."
        )
    if is_a_pronoun(alias):
        raise SocialSimError(pronoun_mistake(alias))
    if alias not in aliases.masks:
        # In a save, the serial -1 stands for nobody.
        aliases.masks[alias] = Agent(-2 - len(aliases.masks), alias, alias)
    aliases.wearers.setdefault(alias, {}).setdefault(wearer.slot, {wearer.slot})
    return aliases.masks[alias]


def _check_name(context: Context, name: str) -> None:
    if name in context[Aliases].masks:
        raise SocialSimError(f"{name!r} is an alias, and so cannot be somebody's name.")


def _sees_through(context: Context, person: Agent, mask: Agent, wearer: Agent) -> bool:
    return person.slot in context[Aliases].wearers[mask.name][wearer.slot]


def _blame(context: Context, person: Agent, deed: Deed, evidence: Evidence) -> None:
    """Better evidence of a deed adds to what they had. Past a limit, the slightest deed goes."""
    assert deed.mask is not None
    blames = context[Aliases].blames.setdefault((person.slot, deed.mask.name), [])
    for earlier in [each for each in blames if deed.rumor and each.deed.rumor == deed.rumor]:
        evidence = evidence._replace(certainty=evidence.certainty + earlier.evidence.certainty)
        blames.remove(earlier)
    regard = {person.serial: loyalty_of(context, person, deed)}
    blames.append(
        Blame(deed._replace(last_regard=regard), evidence._replace(seconds=context.clock.now))
    )
    if len(blames) > _MOST_BLAMES:
        blames.remove(min(blames, key=_weight))


def _weight(blame: Blame) -> float:
    deed, evidence = blame
    size = sum(map(abs, deed.kind.target.values()))
    return size * deed.force * evidence.certainty * evidence.after_repeats


def _defined(context: Context, definition: Definition) -> None:
    for blames in context[Aliases].blames.values() if isinstance(definition, DeedKind) else ():
        blames[:] = [
            Blame(deed._replace(kind=context.library[DeedKind][deed.kind.name]), evidence)
            for deed, evidence in blames
        ]


def _undefined(context: Context, definition: Definition) -> None:
    if isinstance(definition, DeedKind):
        context[Aliases].keep_only(lambda deed: deed.kind.name != definition.name)


def _defaults() -> list[DeedKind]:
    return [DeedKind(name=UNMASKING, text="{item} is really {actor}", newsworthy=1.0, grave=True)]


FEATURE = Feature(
    "aliases",
    tables=[Aliases],
    defaults=_defaults,
    events=[Unmasked],
    commands=[unmask],
    hooks={
        MASK_FOR: _mask_for,
        SEES_THROUGH: _sees_through,
        ALIAS_BLAMED: _blame,
        TOLD: _told,
        OPINIONS_OF: opinions_of,
        CHECK_NAME: _check_name,
        DEFINED: _defined,
        UNDEFINED: _undefined,
    },
)
