"""Writing the chronicle: the turns of lives, and the causes that tip a choice."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from socialsim.engine.agents import GONE, Agent
from socialsim.engine.columns import NEVER
from socialsim.outputs.values import SECONDS_PER_DAY
from socialsim.state.context import Context
from socialsim.state.deed_kinds import WEIGHTY, DeedKind
from socialsim.state.happenings import Happening
from socialsim.state.interests import is_minor
from socialsim.state.ledger import TieReason, reasons_of
from socialsim.state.reasons import UNDATED
from socialsim.state.scoring import ZoneSettings
from socialsim.state.stakes import bereaved
from socialsim.state.turn_kinds import DISCOVERY, ENMITY, FEUD, QUARREL, RECONCILIATION
from socialsim.state.zoning import SIDES, classify

# A cause must be worth this many points, and this share of the greatest.
_LEAST_POINTS, _LEAST_SHARE = 1.5, 0.3
_MOST_CAUSES = 3
# A family takes as its own what weighs this much, such as an attack.
_FAMILY_MATTER = 0.65

Causes = tuple[Happening, ...]


def add_turn(
    context: Context,
    kind: DeedKind,
    actor: Agent,
    target: Agent,
    *,
    causes: Causes = (),
    public: bool = True,
    lasting: bool = True,
    **details: Any,
) -> Happening:
    entry = Happening(
        actor, kind, target, context.clock.now, because=causes, public=public, **details
    )
    context.happenings.number(entry).shrink()
    if lasting:
        context.happenings.keep(entry)
    return entry


@contextmanager
def because(
    context: Context, causes: Iterable[Happening], motive: str | None = None
) -> Iterator[None]:
    """Whatever a call inside this adds to the chronicle has these causes."""
    happenings = context.happenings
    before = happenings.causes, happenings.motive
    happenings.causes, happenings.motive = tuple(causes), motive
    try:
        yield
    finally:
        happenings.causes, happenings.motive = before


def deeds_behind(context: Context, row: int, side: int) -> list[tuple[float, TieReason]]:
    """The dated deeds that pull a tie most to one side, with their points, the greatest first."""
    holder, cells = context.ties.cells.source[row], context.reasons.cells
    if not any(cells.seconds[each] != UNDATED for each in context.reasons.of(row)):
        return []
    found = [
        (side * context.scoring.points(holder, {"affinity": each.amount, **each.variables}), each)
        for each in reasons_of(context, row)
        if each.deed or each.is_quarrel
    ]
    found.sort(key=lambda each: -each[0])
    least = max(_LEAST_POINTS, _LEAST_SHARE * found[0][0]) if found else 0.0
    return [each for each in found[:_MOST_CAUSES] if each[0] >= least]


def is_personal(context: Context, person: Agent, reason: TieReason) -> bool:
    """Whether it was done to them or to their family, rather than merely disapproved of."""
    deed = reason.deed
    if deed is None or deed.target is person or deed.wrongs(person):
        return True
    if deed.kind.role == "turn" and deed.actor is person:
        return True
    if reason.message and reason.message.id == "deed.invented":
        return deed.actor is person
    if deed.target.slot == GONE or deed.kind.romantic or deed.weight < _FAMILY_MATTER:
        return False
    return person.slot in bereaved(context, deed.target.slot)


def causes_on(context: Context, row: int, side: int, *, need: float = 0.0) -> Causes:
    """Those deeds as causes, if together they are worth the points that the choice needed."""
    found = deeds_behind(context, row, side)
    if not found or sum(points for points, _ in found) < need:
        return ()
    return tuple(dict.fromkeys(as_cause(context, row, reason) for _, reason in found))


def as_cause(context: Context, row: int, reason: TieReason) -> Happening:
    """A deed that they found out moved them by that discovery."""
    (holder, other), happenings = context.ties.agents_of(row), context.happenings
    if reason.deed:
        return happenings.discoveries.get((holder, reason.deed), reason.deed)
    # A quarrel needs an entry only once something comes of it.
    topic = reason.message.topic if reason.message else None
    cells = context.reasons.cells
    # The other side of it may have its entry already.
    records = context.reasons.of(row) + context.reasons.of(context.ties.cells.reverse[row])
    entries = filter(None, (cells.deed[each] for each in records))
    quarrel = next((e for e in entries if e.seconds == reason.seconds and e.kind == QUARREL), None)
    with because(context, ()):
        quarrel = quarrel or happenings.number(
            Happening(holder, QUARREL, other, reason.seconds, item=topic)
        )
    quarrel.shrink()
    cells.deed[reason.record] = quarrel
    return quarrel


def note_turn(context: Context, row: int, *, personal: bool, weighty: bool = False) -> None:
    """After something done or learned has moved a tie, record it if the tie has changed sides.

    A stranger's disapproval is no story, so it must be `personal`, or end a friendship.
    """
    cells, zones = context.ties.cells, context[ZoneSettings]
    score, last = context.scoring.score(row), cells.last_side[row]
    was = SIDES.item(cells.zone[row])
    now = SIDES.item(zones.ranges.follow_one(cells.zone[row], score))
    if now * last < 0 and context.simulation.ticking and context.is_on("zones"):
        # At once, or drift on this tick could undo the turn and then make it again by itself.
        classify(context, np.array([row]))
    cells.last_side[row] = now or last
    before = context.happenings.turns.get(context.ties.agents_of(row)) if last < 0 else None
    at_peace = before is not None and before.kind == RECONCILIATION
    # Peace is made once the ill will is gone, though it be no friendship yet.
    if last < 0 and score > zones.yellow_above / 2 and (now > 0 or was < 0):
        line = (zones.yellow_above if was else zones.green_above) + zones.hysteresis
        if not at_peace:
            _note_peace(context, row, causes_on(context, row, 1, need=score - line))
    elif now < 0 and (last > 0 or (personal and (last == 0 or at_peace))):
        causes = causes_on(context, row, -1, need=zones.yellow_above - zones.hysteresis - score)
        _note_enmity(context, row, causes, personal=personal, is_new=True)
    elif now < 0 and personal and weighty:
        _note_enmity(context, row, causes_on(context, row, -1), personal=True, is_new=False)


def take_back_enmity(context: Context, row: int, lie: Happening) -> None:
    """If a lie turned a tie, and its undoing ends the ill will, they were never truly foes."""
    ties = context.ties
    turn = context.happenings.turns.get(ties.agents_of(row)) if row >= 0 else None
    is_zoned = context.is_on("zones") or not context.simulation.ticking
    if not (turn and turn.kind == ENMITY and is_zoned):
        return
    if lie not in (each.because[0] if each.kind == DISCOVERY else each for each in turn.because):
        return
    before = ties.foe_until[row]
    classify(context, np.array([row]))
    if (side := SIDES.item(ties.zone[row])) >= 0:
        ties.foe_until[row] = before if before < turn.seconds / SECONDS_PER_DAY else NEVER
        ties.last_side[row] = side or np.sign(ties.friend_until[row] - ties.foe_until[row])


def _note_peace(context: Context, row: int, causes: Causes) -> None:
    happenings, pair = context.happenings, context.ties.agents_of(row)
    lasting, before = any(each.weight >= WEIGHTY for each in causes), happenings.turns.get(pair)
    if causes and before and before.id in happenings.chronicle:
        causes, lasting = (*causes, before), lasting or before.kind == FEUD
    if causes:
        peace = happenings.turns[pair] = add_turn(
            context, RECONCILIATION, *pair, causes=causes, public=False, lasting=lasting
        )
        peace.weight = peace.weight if lasting else WEIGHTY


def _note_enmity(
    context: Context, row: int, causes: Causes, *, personal: bool, is_new: bool
) -> None:
    turns, pair = context.happenings.turns, context.ties.agents_of(row)
    is_grave = personal and any(each.weight >= WEIGHTY for each in causes)
    if is_grave and (theirs := _their_grievance(context, row, turns.get(pair))):
        both = tuple(dict.fromkeys((_grave_wrongs(context, row) or causes) + theirs))
        turns[pair] = turns[pair[::-1]] = add_turn(context, FEUD, *pair, causes=both, public=False)
    elif causes and is_new:
        turns[pair] = add_turn(
            context, ENMITY, *pair, causes=causes, public=False, lasting=is_grave
        )


def _their_grievance(context: Context, row: int, before: Happening | None) -> Causes:
    """What makes an enmity a feud: two adults, each of whom the other has gravely wronged."""
    cells = context.ties.cells
    back, ends = cells.reverse[row], (cells.source[row], cells.target[row])
    if back == row or SIDES.item(cells.zone[back]) >= 0 or (before and before.kind == FEUD):
        return ()
    if any(is_minor(context, slot) or not context.people.feels(slot) for slot in ends):
        return ()
    return _grave_wrongs(context, back)


def _grave_wrongs(context: Context, row: int) -> Causes:
    holder = context.ties.agents_of(row)[0]
    grave = (r for _, r in deeds_behind(context, row, -1) if r.deed and r.deed.weight >= WEIGHTY)
    return tuple(
        as_cause(context, row, each) for each in grave if is_personal(context, holder, each)
    )


def known_dead(context: Context, person: Agent, other: Agent) -> bool:
    """A death from before the record, in an old save, is known to all."""
    if other.slot == GONE or not context.people.dead.item(other.slot):
        return False
    news = context.happenings.deaths.get(other, ())
    return not news or any(context.knowledge.believes(each, person.slot) for each in news)


def latest_romance(context: Context, first: Agent, second: Agent) -> Happening | None:
    """The entry of their courtship, affair or wedding, whichever came last."""
    entries = reversed(context.happenings.between(first, second))
    return next((each for each in entries if each.kind.role == "turn" and each.kind.romantic), None)
