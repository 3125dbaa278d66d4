"""Offering a bond. `would` decides, and both remember the answer."""

from typing import Any

from socialsim.features import (
    Agent,
    BondKind,
    Context,
    Happening,
    Message,
    SocialSimError,
    check_bond,
    command,
    ensure_tie,
    latest_romance,
    shift,
)
from socialsim.systems.deeds import DEED, do_deed
from socialsim.systems.life.chance import living_partners
from socialsim.systems.life.kinds import refusal_kind
from socialsim.systems.romance import is_open_to_love, may_attract, spark

# In points of score.
_SPARK, _NO_SPARK, _TAKEN, _MARRIED, _NEVER = 6.0, -6.0, -12.0, -40.0, -100.0
_REMEMBERED = 0.06


@command
def propose(context: Context, a: str, kind: str, b: str) -> Any:
    """a offers to be b's `kind`, such as "lover" or "spouse". Returns b's `Answer`.

    On a yes, the bond is made. A no is a deed, which both remember.
    """
    people, bonds, society = context.people, context.bonds, context.society
    definition, pair = context.library.get(BondKind, kind), people.pair(a, b)
    asker, asked = people.living(a, "propose"), people.living(b, "be proposed to")
    check_bond(context, a, kind, b)
    if (kind, asked.slot) in bonds.of(asker.slot):
        raise SocialSimError(f"{a!r} is already the {kind} of {b!r}.")
    request = "marry" if definition.is_marriage else "court" if definition.romantic else "bond"
    answer = society.would(b, request, a)
    if not answer:
        if people.hears(asked.slot):
            refusal = Happening(asked, refusal_kind(context), asker, context.clock.now)
            do_deed(context, refusal, [], may_be_answered=False)
            row = ensure_tie(context, asked.slot, asker.slot)
            remember(context, row, refusal, -_REMEMBERED / 3)
        return answer
    outgrown = [k.name for k in bonds.between(*pair) if definition.is_marriage and k.romantic]
    society.set_bond(a, kind, b)
    for earlier in outgrown:
        society.remove_bond(a, earlier, b)
    if definition.romantic and (entry := latest_romance(context, asker, asked)):
        for holder, other in (pair, pair[::-1]):
            remember(context, ensure_tie(context, holder, other), entry, _REMEMBERED)
    return answer


def remember(context: Context, row: int, deed: Happening, amount: float) -> None:
    """It is held for a year, so a tie that is at its limit still has it as a reason."""
    changes, year = {"affinity": amount}, context.clock.days_per_year
    shift(context, row, changes, DEED, Message("deed.done"), deed=deed, held=amount, held_days=year)


def consider_offer(
    context: Context, person: Agent, request: str, asker: Agent
) -> dict[Message, float] | None:
    if request not in ("court", "marry"):
        return None
    pair = asker.slot, person.slot
    # A game may marry cousins, as many have.
    is_cousin = context.bonds.kinship(*pair) == "cousin"
    if not may_attract(context, *pair, despite_kin=is_cousin):
        return {Message("request.never"): _NEVER}
    if not may_attract(context, *pair[::-1], despite_kin=is_cousin):
        return {Message("request.not_meant"): _NEVER}
    considered = {}
    if all(is_open_to_love(context, slot) for slot in pair):
        felt = spark(context, person.slot, asker.slot)
        considered[Message("request.spark" if felt else "request.no_spark")] = (
            _SPARK * felt or _NO_SPARK
        )
    if others := [at for at in living_partners(context, person.slot) if at != asker.slot]:
        is_bigamy = request == "marry" and any(
            context.bonds.are_married(person.slot, at) for at in others
        )
        considered[Message("request.taken")] = _MARRIED if is_bigamy else _TAKEN
    return considered
