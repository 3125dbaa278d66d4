"""Reporting deeds, and planting, passing on and exposing rumors."""

from collections.abc import Iterable

from socialsim import checks
from socialsim.engine.agents import name_if_present
from socialsim.engine.commands import command, reporting_command
from socialsim.errors import SocialSimError
from socialsim.state.context import Context
from socialsim.systems.deeds import gossip
from socialsim.systems.deeds.data import Deed
from socialsim.systems.deeds.doing import do_deed, start_rumor
from socialsim.systems.deeds.kinds import DeedKind
from socialsim.systems.deeds.news import is_fresh, learn
from socialsim.systems.deeds.repeats import note_repeat
from socialsim.systems.deeds.reports import Hearing, Rumor
from socialsim.systems.deeds.rumors import Rumors, RumorState
from socialsim.values import GameTime


@reporting_command
def act(
    context: Context,
    actor: str,
    kind: str,
    target: str,
    witnesses: Iterable[str] | None = None,
    *,
    target_knows: bool = True,
) -> None:
    """Report a deed, and get back its events.

    With `witnesses=None`, whoever is within the actor's earshot sees it. Others learn only
    by gossip, and so does the target of a deed done behind their back.
    """
    deed, target_knows = (
        _deed(context, actor, kind, target),
        checks.flag("target_knows", target_knows),
    )
    context.people.living(actor, "act")
    seen_by = None if witnesses is None else distinct_slots(context, "witnesses", witnesses)
    do_deed(context, deed, seen_by, target_knows=target_knows)


@command
def plant_rumor(
    context: Context,
    actor: str,
    kind: str,
    target: str,
    *,
    true: bool = False,
    source: str | None = None,
    hearers: Iterable[str] = (),
) -> int:
    """Start a rumor of a deed that nobody saw, or that never happened, and return its id.

    The `hearers` hear it now, from `source` if there is one. Those who find out that it is
    false hold that against the source.
    """
    now = context.clock.now
    deed, true = _deed(context, actor, kind, target), checks.flag("true", true)
    teller = None if source is None else context.people.living(source, "start a rumor")
    told = [context.people.by_slot[slot] for slot in distinct_slots(context, "hearers", hearers)]

    known = start_rumor(context, deed)
    note_repeat(context, deed._replace(rumor=known.id), (), true=true)
    known.true, known.source = true, teller
    if true:
        known.reach(deed.actor.slot, now, 1.0)
    if teller is not None:
        learn(context, teller, known, 1.0)
        if not true:
            known.knows_false.add(teller.slot)
    for hearer in told:
        if hearer.slot not in known.hearers and not context.people.dead[hearer.slot]:
            gossip.hear(context, hearer, known, teller)
    return known.id


@reporting_command
def tell(context: Context, teller: str, hearer: str, rumor: int) -> None:
    """Have `teller` bring up a rumor that they know with `hearer`, wherever the two are."""
    context.people.pair(teller, hearer)
    speaker, listener = context.people.living(teller, "tell"), context.people.living(hearer, "hear")
    known = context[Rumors].get(rumor)
    if speaker.slot not in known.hearers:
        raise SocialSimError(f"{teller!r} has not heard rumor {rumor}, and so cannot tell it.")
    gossip.tell(context, speaker, listener, known)


@reporting_command
def expose(context: Context, rumor: int, *, to: Iterable[str] | None = None) -> None:
    """Prove a rumor false, to all who have heard it or to those of them named in `to`."""
    known = context[Rumors].get(rumor)
    if known.true:
        raise SocialSimError(f"Rumor {rumor} is true, and so cannot be exposed.")
    for slot in list(known.hearers) if to is None else distinct_slots(context, "to", to):
        if (
            slot in known.hearers
            and slot not in known.knows_false
            and not context.people.dead[slot]
        ):
            gossip.find_out(context, context.people.by_slot[slot], known)


def rumors(
    context: Context,
    *,
    known_by: str | None = None,
    about: str | None = None,
    actor: str | None = None,
    target: str | None = None,
) -> list[Rumor]:
    """The rumors that are remembered, oldest first. `about` matches the actor or the target."""
    people, found = context.people, list(context[Rumors].by_id.values())
    if known_by is not None:
        slot = people.slot(known_by)
        found = [each for each in found if slot in each.hearers]
    for name, roles in ((about, ("actor", "target")), (actor, ("actor",)), (target, ("target",))):
        if name is not None:
            agent = people.get(name)
            found = [each for each in found if any(getattr(each, role) is agent for role in roles)]
    return [_rumor(context, each) for each in found]


def rumor(context: Context, rumor: int) -> Rumor:
    """One rumor, by the id that events give."""
    return _rumor(context, context[Rumors].get(rumor))


def hearings(context: Context, rumor: int) -> list[Hearing]:
    """Who knows a rumor, and from whom, in the order in which they learned of it."""
    name, known = context.people.name, context[Rumors].get(rumor)
    return [
        Hearing(
            name(slot),
            name_if_present(known.tellers.get(slot)),
            GameTime(known.heard_at(slot)),
            belief,
            slot in known.knows_false,
        )
        for slot, belief in known.hearers.items()
    ]


def _rumor(context: Context, known: RumorState) -> Rumor:
    return Rumor(
        id=known.id,
        actor=known.actor.name,
        kind=known.kind,
        target=name_if_present(known.target),
        text=gossip.text_of(context, known),
        time=GameTime(known.seconds),
        true=known.true,
        source=name_if_present(known.source),
        fresh=is_fresh(context, known),
    )


def _deed(context: Context, actor: str, kind: str, target: str) -> Deed:
    people = context.people
    people.pair(actor, target)
    return Deed(people.get(actor), context.library.get(DeedKind, kind), people.get(target))


def distinct_slots(context: Context, what: str, names: Iterable[str]) -> list[int]:
    # In slot order, so that a set of names gives the same result in every process.
    return sorted(set(context.people.slots_of(what, names).tolist()))
