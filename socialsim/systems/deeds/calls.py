"""Reporting deeds and deaths, and planting, passing on and exposing rumors."""

from collections.abc import Iterable

from socialsim.features import (
    WEIGHTY,
    Context,
    DeedKind,
    Happening,
    Known,
    PersonColumns,
    SocialSimError,
    checks,
    column,
    command,
    concerns_of,
    kind_for,
    note_untold,
    reporting_command,
)
from socialsim.rules.arrays import Bools
from socialsim.systems.conversation import check_earshot, in_earshot
from socialsim.systems.deeds import gossip
from socialsim.systems.deeds.death import end_life
from socialsim.systems.deeds.doing import do_deed
from socialsim.systems.deeds.leverage import leverage_over, require_leverage
from socialsim.systems.deeds.news import knows_false, learn, record

_MOST_STRENGTH = 100
_OWN_CALLS = {"death": "die", "unmasking": "unmask"}


class Slain(PersonColumns):
    by_act: Bools = column(bool)
    """Whether `act` killed them. A game may follow that with `die`."""


@reporting_command
def act(
    context: Context,
    actor: str,
    kind: str,
    target: str,
    witnesses: Iterable[str] | None = None,
    *,
    target_knows: bool = True,
    item: str | None = None,
    strength: float = 1.0,
    seen_as: str | None = None,
    secret: bool = False,
    leverage: int | None = None,
) -> None:
    """Report a deed, and get back its events.

    With `witnesses=None`, whoever is within the actor's earshot sees it. Others learn only
    by gossip, and so does the target of a deed done behind their back. `strength`
    multiplies its force. A deed that is `seen_as` an alias is held against that until `unmask`.
    All who know of a `secret` one begin by keeping it. Blackmail spends the secret that is given
    as `leverage`, or else the weightiest that the actor holds.
    """
    people, deed = context.people, _deed(context, actor, kind, target, item)
    people.living(actor, "act")
    target_knows = checks.flag("target_knows", target_knows)
    seen_by = None if witnesses is None else people.distinct_slots("witnesses", witnesses)
    deed.force = checks.number("strength", strength, 0, _MOST_STRENGTH)
    if call := _OWN_CALLS.get(deed.kind.role or ""):
        raise SocialSimError(f"{kind!r} is not done by one person to another. Call {call}().")
    if deed.kind.role == "turn":
        raise SocialSimError(f"{kind!r} has the role of a turn of life, which is no deed.")
    secret = checks.flag("secret", secret)
    if deed.kind.role == "blackmail" and leverage is None:
        deed.because = tuple(leverage_over(context, deed.actor, deed.target)[:1])
    elif deed.kind.role == "blackmail":
        deed.because = (require_leverage(context, deed.actor, deed.target, leverage or 0),)
    elif leverage is not None:
        raise SocialSimError(f"Only blackmail spends leverage, and {kind!r} is not that.")
    if seen_by is None:
        check_earshot(context, needed_now=True)
    deed.seen_as = context.aliases.wear(seen_as, deed.actor)

    if deed.kind.role == "killing" and not people.dead[deed.target.slot]:
        context[Slain].by_act[deed.target.slot] = True
    context.secrets.spent.update(
        (e.id, deed.actor.serial, deed.target.serial) for e in deed.because
    )
    do_deed(context, deed, seen_by, target_knows=target_knows, secret=secret)


@reporting_command
def die(
    context: Context,
    name: str,
    *,
    killer: str | None = None,
    witnesses: Iterable[str] | None = None,
    seen_as: str | None = None,
) -> None:
    """Someone dies. With `witnesses=None`, whoever is within their earshot sees it.

    Witnesses, close kin and all who have a bond with them know of the death. Only witnesses know
    the killer, or the alias that the killer is `seen_as`.
    """
    people = context.people
    if context[Slain].by_act[people.slot(name)]:
        return
    agent = people.living(name, "die again")
    slayer = None if killer is None else people.living(killer, "kill")
    if slayer is agent:
        raise SocialSimError(f"{name!r} cannot be their own killer. Leave killer out.")
    if seen_as is not None and slayer is None:
        raise SocialSimError("seen_as is the killer's alias, so give a killer too.")
    if witnesses is None:
        seen_by = in_earshot(context, agent.slot)
    else:
        seen_by = people.distinct_slots("witnesses", witnesses)

    if slayer is None:
        end_life(context, agent, seen_by, None)
    else:
        kind, mask = kind_for(context.library, "killing"), context.aliases.wear(seen_as, slayer)
        do_deed(context, Happening(slayer, kind, agent, context.clock.now, seen_as=mask), seen_by)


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
    item: str | None = None,
    seen_as: str | None = None,
) -> int:
    """Start a rumor of a deed that nobody saw, or that never happened, and return its id.

    The `hearers` hear it now, from `source` if there is one. Those who find out that it is
    false hold that against the source. Only a true one can be `seen_as` an alias.
    """
    people = context.people
    knowledge = context.knowledge
    deed = _deed(context, actor, kind, target, item)
    deed.true = checks.flag("true", true)
    deed.source = None if source is None else people.living(source, "start a rumor")
    told = people.distinct_slots("hearers", hearers)
    if seen_as is not None and not true:
        raise SocialSimError("seen_as says that the actor really wore the alias, so set true too.")
    deed.seen_as = context.aliases.wear(seen_as, deed.actor)

    # Somebody took the trouble to spread it, so it is no trifle.
    deed.weight, deed.concerns = max(deed.kind.importance(), WEIGHTY), concerns_of(context, deed)
    record(context, deed)
    if deed.true:
        knowledge.put(deed, [deed.actor.slot], Known(1.0, deed.seconds))
    if deed.source is not None:
        learn(context, [deed.source], deed)
        knowledge.change(deed, deed.source.slot, knows_false=not deed.true)
    for slot in told:
        if slot not in deed.knowers and people.hears(slot):
            gossip.hear(context, people.by_slot[slot], deed, deed.source)
    note_untold(context, deed)
    if deed.source and context.secrets.is_kept_by(deed.source.slot, deed):
        context.secrets.keepers[deed].remove(deed.source.slot)
    return deed.id


@reporting_command
def tell(context: Context, teller: str, hearer: str, rumor: int) -> None:
    """Have `teller` bring up a rumor that they know with `hearer`, wherever the two are."""
    context.people.pair(teller, hearer)
    speaker, listener = context.people.living(teller, "tell"), context.people.living(hearer, "hear")
    deed = context.happenings.rumor(rumor)
    if speaker.slot not in deed.knowers:
        raise SocialSimError(f"{teller!r} has not heard rumor {rumor}, and so cannot tell it.")
    gossip.tell(context, speaker, listener, deed)


@reporting_command
def expose(context: Context, rumor: int, *, to: Iterable[str] | None = None) -> None:
    """Prove a rumor false, to all who have heard it or to those of them named in `to`."""
    people, deed = context.people, context.happenings.rumor(rumor)
    if deed.true:
        raise SocialSimError(f"Rumor {rumor} is true, and so cannot be exposed.")
    for slot in list(deed.knowers) if to is None else people.distinct_slots("to", to):
        if slot in deed.knowers and people.hears(slot) and not knows_false(context, slot, deed):
            gossip.find_out(context, people.by_slot[slot], deed)


def _deed(context: Context, actor: str, kind: str, target: str, item: str | None) -> Happening:
    people, item = context.people, None if item is None else checks.text("An item", item)
    people.pair(actor, target)
    definition = context.library.get(DeedKind, kind)
    pair, now = (people.get(actor), people.get(target)), context.clock.now
    # Inside a tick, it is a feature that makes the call.
    reported = not context.simulation.ticking
    return Happening(pair[0], definition, pair[1], now, item=item, reported=reported)
