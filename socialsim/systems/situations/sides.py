"""Who holds whom as a friend or a foe, counted as zones change, and when they last did."""

import numpy as np
from numpy.typing import NDArray

from socialsim.engine.columns import NEVER, column
from socialsim.engine.roster import PersonColumns
from socialsim.rules.arrays import Ints
from socialsim.rules.zones import Zones
from socialsim.state.context import Context
from socialsim.state.ties import TieColumns
from socialsim.state.zoning import SIDES
from socialsim.values import SECONDS_PER_DAY


class PastSides(TieColumns, guarded=False):
    # In days, which single precision holds well enough.
    friend_until: NDArray[np.float32] = column(np.float32, NEVER)
    foe_until: NDArray[np.float32] = column(np.float32, NEVER)
    counted: NDArray[np.int8] = column(np.int8, saved=False)
    """The side on which `Regard` counts the tie."""


class Regard(PersonColumns, guarded=False):
    """How many of those who live and act hold each person as a friend, and as a foe."""

    friends: Ints = column(np.intp, saved=False)
    foes: Ints = column(np.intp, saved=False)

    def measure(self, name: str, slot: int) -> float:
        friends, foes = self.friends.item(slot), self.foes.item(slot)
        if name == "foe_share":
            return foes / max(friends + foes, 1)
        return friends if name == "friends" else foes


def note_zones(context: Context, rows: Ints, old: Zones) -> None:
    was, past = SIDES[old], context[PastSides]
    if len(rows) == 1:
        return _note_one(context, rows.item(), was.item())
    turned = (was != SIDES[context.ties.zone[rows]]).nonzero()[0]
    if len(turned):
        rows, was, today = rows[turned], was[turned], context.clock.now / SECONDS_PER_DAY
        past.friend_until[rows[was > 0]] = past.foe_until[rows[was < 0]] = today
        recount(context, rows)


def _note_one(context: Context, row: int, was: int) -> None:
    """Most calls change one tie, for which arrays are several times slower."""
    ties, past = context.ties, context[PastSides]
    side = SIDES.item(ties.zone.item(row))
    if was and was != side:
        (past.friend_until if was > 0 else past.foe_until)[row] = (
            context.clock.now / SECONDS_PER_DAY
        )
    holder, people = ties.source.item(row), context.people
    count_as(context, row, side * (people.acts.item(holder) and not people.dead.item(holder)))


def count_as(context: Context, row: int, side: int) -> None:
    regard, counted = context[Regard], context[PastSides].counted
    for each, step in ((counted.item(row), -1), (side, 1)):
        if each:
            (regard.friends if each > 0 else regard.foes)[context.ties.target.item(row)] += step
    counted[row] = side


def recount(context: Context, rows: Ints) -> None:
    ties, people, regard = context.ties, context.people, context[Regard]
    holders, targets, counted = ties.source[rows], ties.target[rows], context[PastSides].counted
    counts = people.acts[holders] & ~people.dead[holders]
    old, new = counted[rows], SIDES[ties.zone[rows]] * counts
    np.add.at(regard.friends, targets, (new > 0).astype(np.intp) - (old > 0))
    np.add.at(regard.foes, targets, (new < 0).astype(np.intp) - (old < 0))
    counted[rows] = new


def counted_toward(context: Context, slot: int, side: int) -> Ints:
    """The ties, in order, that count someone as a friend (1) or as a foe (-1)."""
    ties, regard, counted = context.ties, context[Regard], context[PastSides].counted
    own = ties.rows_of(slot)
    rows = ties.reverse[own]
    rows = rows[(rows != own) & (counted[rows] == side)]
    if len(rows) < (regard.friends if side > 0 else regard.foes)[slot]:
        # Some are not returned, and so take a search of the whole town.
        rows = (counted[: ties.extent] == side).nonzero()[0]
        rows = ties.in_order(rows[ties.target[rows] == slot])
    return rows


def count_everyone(context: Context) -> None:
    """After a load, when no tie is counted."""
    recount(context, (SIDES != 0).take(context.ties.zone[: context.ties.extent]).nonzero()[0])


def forget_past(context: Context) -> None:
    past = context[PastSides]
    past.friend_until[: past.extent] = past.foe_until[: past.extent] = NEVER
