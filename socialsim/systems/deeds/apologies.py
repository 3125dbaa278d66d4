"""An apology works only as far as there is something to repair."""

import numpy as np

from socialsim.state.context import Context
from socialsim.state.hooks import OPINIONS_OF
from socialsim.state.ledger import parts_of
from socialsim.systems.deeds.data import DEED, Deed
from socialsim.systems.deeds.kinds import DeedKind
from socialsim.systems.deeds.reactions import as_known_to, beyond_repair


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
