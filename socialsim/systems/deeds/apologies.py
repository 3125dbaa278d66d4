"""Apologies: who has something to apologize for, and how much there is to repair."""

import math

from socialsim.features import Context, DeedKind, Happening, TieReason, reasons_of
from socialsim.systems.deeds.data import DEED
from socialsim.systems.deeds.disguises import opinion_of_alias

# Harm that has faded below this is forgotten.
_FAINT = 0.005
# Whoever has suffered more than this many times the harm that they did feels owed, not owing.
_OUTWEIGHED = 2.0
_UNPARDONABLE = 0.5


def urge_to_repair(context: Context, actor: int, kind: DeedKind, target: int) -> float:
    """Nobody apologizes to the killer of someone they loved."""
    if not kind.repairs:
        return 1.0
    owes = fault_of(context, actor, target) is not None
    return float(owes and not _is_beyond_repair(_reasons(context, actor, target)))


def fault_of(context: Context, actor: int, target: int) -> TieReason | None:
    """The worst that `target` holds against `actor` and that `actor` really did, if they owe."""
    done = _harms(context, target, actor)
    if not done:
        return None
    # A quarrel is the fault of both, so only deeds are weighed.
    given, taken = (
        -sum(each.amount for each in harms if not each.is_quarrel)
        for harms in (done, _harms(context, actor, target))
    )
    return None if taken > _OUTWEIGHED * given else min(done, key=lambda each: each.amount)


def share_to_repair(context: Context, deed: Happening) -> float:
    """How much of an apology finds something to repair, from 0 to 1."""
    target, seen = deed.target, context.aliases.actor_for(deed.target, deed)
    if seen is not deed.actor:
        left = -context.scoring.points(target.slot, opinion_of_alias(context, target, seen)[0])
    elif (row := context.ties.find(target.slot, deed.actor.slot)) >= 0:
        left = _points_to_repair(context, row, deed)
    else:
        return 0.0
    whole = context.scoring.points(target.slot, deed.kind.target)
    return min(max(left / whole, 0.0), 1.0) if whole > 0 else float(left > -math.inf)


def _reasons(context: Context, holder: int, other: int) -> list[TieReason]:
    row = context.ties.find(holder, other)
    return reasons_of(context, row) if row >= 0 else []


def _harms(context: Context, victim: int, doer: int) -> list[TieReason]:
    reasons = _reasons(context, victim, doer)
    return [
        each for each in reasons if each.amount < -_FAINT and _was_suffered(context, each, victim)
    ]


def _was_suffered(context: Context, reason: TieReason, victim: int) -> bool:
    # Their own jealousy is nobody's fault.
    if reason.deed and reason.deed.kind.role == "turn" and reason.deed.actor.slot == victim:
        return reason.is_quarrel
    if reason.is_quarrel or reason.cause == context.ties.field_of(DEED):
        return True
    if (deed := reason.deed) is None:
        return False
    if not deed.true:
        return reason.message is not None and reason.message.id == "deed.invented"
    return deed.target.slot == victim or (
        deed.kind.romantic and bool(context.bonds.partners(victim))
    )


def _is_beyond_repair(reasons: list[TieReason]) -> bool:
    """Whether they hold a great wrong of a kind that lasts for good, such as a killing."""
    great = (each.deed for each in reasons if each.amount <= -_UNPARDONABLE)
    return any(deed and deed.kind.lasts_days == math.inf for deed in great)


def _points_to_repair(context: Context, row: int, deed: Happening) -> float:
    """The harm that the tie holds, less what earlier apologies have mended."""
    scoring, reasons, hurt, mended = context.scoring, reasons_of(context, row), 0.0, 0.0
    if _is_beyond_repair(reasons):
        return -math.inf
    for reason in reasons:
        suffered = reason.cause == context.ties.field_of(DEED)
        if reason.amount < 0 and (reason.message or suffered):
            hurt -= reason.amount
        elif reason.deed.kind.repairs if reason.deed else suffered:
            mended += max(reason.amount, 0.0)
    terms = scoring.terms(deed.target.slot, scoring.variables(row))
    feeling = max(
        scoring.points(deed.target.slot, {"affinity": hurt - mended}), -terms.pop("affinity")
    )
    others = sum(min(term, 0.0) for term in (*terms.values(), context.ties.prior.item(row)))
    own = (term for name, term in terms.items() if deed.kind.target.get(name, 0.0) > 0)
    return feeling - others - sum(max(term, 0.0) for term in own)
