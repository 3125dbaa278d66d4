"""Who has something to apologize for."""

from socialsim.state.bonds import Bonds
from socialsim.state.context import Context
from socialsim.state.ledger import Part, parts_of
from socialsim.systems.deeds.data import DEED
from socialsim.systems.deeds.kinds import DeedKind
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
