"""What follows when someone comes to know of something weighty."""

from typing import Any

from socialsim.features import (
    DISCOVERY,
    HEARD_OF_DEATH,
    Agent,
    Context,
    Happening,
    add_turn,
    open_bonds,
    reveal_bond,
    talkativeness,
    would_keep,
)
from socialsim.rules.zones import GREEN
from socialsim.systems.deeds.news import is_fresh, make_fresh

# With this many who know and are not keeping it, a secret is common knowledge.
_COMMON_KNOWLEDGE = 6


def come_to_know(context: Context, person: Agent, deed: Happening, teller: Agent | None) -> None:
    """Before they react. They may be the one whom it wrongs, or may keep it in their turn."""
    secrets = context.secrets
    if deed.true and deed.kind.role in ("death", "killing"):
        context.run(HEARD_OF_DEATH, person, deed.target)
    # To whoever believes it, a lie is as much a discovery as the truth.
    if secrets.owes(person.slot, deed) or (not deed.true and deed.wrongs(person)):
        secrets.settle(person.slot, deed)
        how: dict[str, Any] = {"source": teller, "item": _bond_to_party(context, person, deed)}
        add_turn(context, DISCOVERY, person, deed.actor, causes=(deed,), public=False, **how)
        for other in _same_affair(context, person, deed):
            secrets.settle(person.slot, other)
            _come_out(context, other)
        _come_out(context, deed)
    elif deed in secrets.keepers:
        in_confidence = teller is not None and secrets.is_kept_by(teller.slot, deed)
        if would_keep(context, person, deed) or (
            in_confidence and _is_trusty(context, person, teller)
        ):
            secrets.keepers[deed].append(person.slot)
            return
        if len(deed.knowers) - len(secrets.keepers[deed]) >= _COMMON_KNOWLEDGE:
            _come_out(context, deed)
    if not is_fresh(context, deed) or deed.news_rank < 0:
        make_fresh(context, deed)


def _bond_to_party(context: Context, person: Agent, deed: Happening) -> str | None:
    """What they are, openly, to the one through whom it wrongs them."""
    party = next(through.slot for each, through in deed.concerns if each is person)
    return next((kind.name for kind in open_bonds(context, person.slot, party)), None)


def _is_trusty(context: Context, person: Agent, teller: Agent | None) -> bool:
    """A friend keeps a confidence, unless they are a gossip."""
    ties = context.ties
    is_friend = teller is not None and ties.zone_code(person.slot, teller.slot) <= GREEN
    return is_friend and talkativeness(context, person) <= 1


def _same_affair(context: Context, person: Agent, deed: Happening) -> list[Happening]:
    """Whoever learns of one kiss has found out the affair."""
    pair, owed = {deed.actor, deed.target}, context.secrets.owed.get(person.slot, ())
    romantic = (each for each in owed if each.kind.romantic and deed.kind.romantic)
    return [each for each in romantic if {each.actor, each.target} == pair]


def _come_out(context: Context, deed: Happening) -> None:
    was_secret = deed in context.secrets.keepers
    context.secrets.end(deed)
    if was_secret:
        make_fresh(context, deed)
        reveal_bond(context, deed)
