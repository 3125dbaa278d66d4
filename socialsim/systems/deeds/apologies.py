"""Apologies: who has something to apologize for, and how much there is to repair."""

import numpy as np

from socialsim.state.bonds import Bonds
from socialsim.state.context import Context
from socialsim.state.hooks import OPINIONS_OF
from socialsim.state.ledger import Part, parts_of
from socialsim.systems.deeds.data import DEED, Deed
from socialsim.systems.deeds.kinds import DeedKind
from socialsim.systems.deeds.reactions import as_known_to, beyond_repair
from socialsim.systems.deeds.rumors import Rumors

# Harm that has faded below this is forgotten.
_FAINT = 0.005
# Whoever has suffered more than this many times the harm that they did feels owed, not owing.
_OUTWEIGHED = 2.0
_QUARRELS = ("quarrel", "falling_out")


def urge_to_repair(context: Context, actor: int, kind: DeedKind, target: int) -> float:
    return float(not kind.repairs or fault_of(context, actor, target) is not None)


def fault_of(context: Context, actor: int, target: int) -> Part | None:
    """The worst that `target` holds against `actor` and that `actor` really did, if they owe."""
    done = _harms(context, target, actor)
    if not done:
        return None
    # A quarrel is the fault of both, so only deeds are weighed.
    given, taken = (
        -sum(part.amount for part in parts if not _is_quarrel(part))
        for parts in (done, _harms(context, actor, target))
    )
    return None if taken > _OUTWEIGHED * given else min(done, key=lambda part: part.amount)


def _harms(context: Context, victim: int, doer: int) -> list[Part]:
    row = context.ties.find(victim, doer)
    parts = parts_of(context, row) if row >= 0 else []
    return [p for p in parts if p.amount < -_FAINT and _was_suffered(context, p, victim)]


def _was_suffered(context: Context, part: Part, victim: int) -> bool:
    message = part.message
    if _is_quarrel(part) or part.cause == context.ties.field_of(DEED):
        return True
    if message is None or not message.id.startswith("deed."):
        return False
    if message.id == "deed.invented":
        return True
    if (rumor := context[Rumors].by_id.get(part.rumor)) and not rumor.true:
        return False
    kind = context.library.find(DeedKind, message.kind or "")
    if kind is not None and kind.romantic and context[Bonds].partners(victim):
        return True
    return message.target is not None and message.target.slot == victim


def _is_quarrel(part: Part) -> bool:
    return part.message is not None and part.message.id.startswith(_QUARRELS)


def share_to_repair(context: Context, deed: Deed) -> float:
    """How much of an apology finds something to repair, from 0 to 1."""
    if (mask := as_known_to(context, deed.target, deed).mask) is not None:
        [[opinion]] = context.ask(OPINIONS_OF, mask.name, np.array([deed.target.slot]))
        left = -float(opinion.score)
    elif (row := context.ties.find(deed.target.slot, deed.actor.slot)) >= 0:
        if beyond_repair(context, row):
            return 0.0
        left = _points_to_repair(context, row, deed)
    else:
        return 0.0
    whole = context.scoring.points(deed.target.slot, deed.kind.target)
    return min(max(left / whole, 0.0), 1.0) if whole > 0 else 1.0


def _points_to_repair(context: Context, row: int, deed: Deed) -> float:
    """The harm that the tie holds, less what earlier apologies have mended."""
    ties, terms, kinds = context.ties, context.scoring.terms(row), context.library[DeedKind]
    own = {name for name, amount in deed.kind.target.items() if name != "affinity" and amount > 0}
    hurt = mended = 0.0
    for part in parts_of(context, row):
        kind = kinds.get(part.message.kind or "") if part.message else None
        suffered = part.cause == ties.field_of(DEED)
        if part.amount < 0 and (part.message or suffered):
            hurt -= part.amount
        elif kind.repairs if kind else suffered:
            mended += max(part.amount, 0.0)
    weight = context.scoring.points(deed.target.slot, {"affinity": 1.0})
    others = sum(min(term, 0.0) for name, term in terms.items() if name != "affinity")
    left = max(weight * (hurt - mended), -terms["affinity"]) - others
    return left - sum(max(terms[name], 0.0) for name in own)
