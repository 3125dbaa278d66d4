"""Disguises. A deed that is seen as an alias is held against that, until its wearer is unmasked."""

from collections.abc import Iterable

from socialsim.features import (
    Agent,
    Context,
    Happening,
    Known,
    TieReason,
    Variable,
    deed_message,
    kind_for,
    reporting_command,
    unknown,
)
from socialsim.systems.deeds.data import GOSSIP, SEEN, SUFFERED, Evidence, hearsay
from socialsim.systems.deeds.events import Unmasked
from socialsim.systems.deeds.news import interest_in, learn, record
from socialsim.systems.deeds.reactions import react, reaction_to, room_for


@reporting_command
def unmask(context: Context, alias: str, *, to: Iterable[str] | None = None) -> None:
    """Show who wore an alias, to everyone or to those named in `to`, who may then pass it on.

    What they held against the alias moves to the doer, with its date and its force.
    """
    people, aliases = context.people, context.aliases
    if not isinstance(alias, str) or alias not in aliases.masks:
        raise unknown("alias", alias, aliases.masks)
    slots = people.slots().tolist() if to is None else people.distinct_slots("to", to)
    for wearer in sorted(aliases.wearers[alias]):
        for slot in filter(people.hears, slots):
            see_through(context, people.by_slot[slot], aliases.masks[alias], people.by_slot[wearer])


def see_through(context: Context, person: Agent, mask: Agent, wearer: Agent) -> bool:
    """They learn who wore an alias. Returns whether that is new to them."""
    knowers = context.aliases.wearers[mask.name].get(wearer.slot)
    if knowers is None or person.slot in knowers:
        return False
    held = [each for each in _held_against(context, person, mask) if each[0].actor is wearer]
    knowers.add(person.slot)
    context.emit(Unmasked, mask.name, wearer.name, person.name)
    news = _news_of(context, mask, wearer)
    if not context.knowledge.believes(news, person.slot):
        learn(context, [person], news)
    for deed, evidence in held:
        context.knowledge.change(deed, person.slot, alias_share=0.0, loyalty=0.0)
        react(context, person, deed, evidence)
    return True


def opinion_of_alias(
    context: Context, person: Agent, mask: Agent
) -> tuple[dict[str, float], list[TieReason]]:
    """The variables and the reasons that a tie to the alias would have."""
    variables, reasons = dict.fromkeys(("affinity", *context.scoring.fields), 0.0), []
    for deed, evidence in _held_against(context, person, mask):
        if not (reaction := reaction_to(context, person, deed, evidence)):
            continue
        (effects, force, how, _), changes = reaction, {}
        for name, amount in effects.items():
            old, clamp = variables[name], context.library[Variable][name].clamp
            variables[name] = clamp(old + amount * force * room_for(old, amount))
            changes[name] = variables[name] - old
        if any(changes.values()):
            message = deed_message(context.library, deed, how.id, how.via, masked=True)
            cause, amount = context.ties.field_of(evidence.cause), changes.pop("affinity", 0.0)
            reasons.append(
                TieReason(cause, amount, evidence.seconds or 0.0, message, None, changes)
            )
    return variables, reasons


def _held_against(context: Context, person: Agent, mask: Agent) -> list[tuple[Happening, Evidence]]:
    """In the order in which they learned of them."""
    found = []
    for deed in context.happenings.done_by(mask):
        known, suffered = context.knowledge.get(deed, person.slot), person is deed.target
        if known and known.alias_share:
            how = SUFFERED if suffered else SEEN
            if known.by_hearsay:
                how = Evidence(GOSSIP, hearsay(deed, known.teller))
            numbers = known.certainty, known.alias_share, known.seconds
            found.append((deed, Evidence(how.cause, how.message, *numbers, loyalty=known.loyalty)))
        elif suffered and deed.felt_unaware and context.aliases.actor_for(person, deed) is mask:
            felt = SUFFERED.worn(deed.felt_unaware, deed.seconds)
            found.append((deed, felt))
    return sorted(found, key=lambda each: each[1].seconds or 0.0)


def _news_of(context: Context, mask: Agent, wearer: Agent) -> Happening:
    """The rumor of who wore it; a new one if the last is no longer told."""
    for news in context.happenings.done_by(wearer):
        if news.kind.role == "unmasking" and news.item == mask.name and interest_in(context, news):
            return news
    kind, now = kind_for(context.library, "unmasking"), context.clock.now
    record(context, news := Happening(wearer, kind, wearer, now, item=mask.name))
    context.knowledge.put(news, [wearer.slot], Known(1.0, now))
    return news
