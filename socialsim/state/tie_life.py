"""A tie's life: it is made, grows familiar and is lost, and the host hears of it."""

import itertools
import math
from typing import NamedTuple

import numpy as np

from socialsim.components.zone import ZONE_KINDS
from socialsim.outputs.events import TieLost, TieMade, ZoneChanged
from socialsim.outputs.values import SECONDS_PER_DAY, ZoneKind
from socialsim.rules.arrays import Ints
from socialsim.rules.zones import CLEAR
from socialsim.state.bonds import BondKind
from socialsim.state.causes import BOND, REPUTATION
from socialsim.state.context import Context
from socialsim.state.family import FEELS_FOR, Link
from socialsim.state.happenings import Happening
from socialsim.state.holds import Holds
from socialsim.state.hooks import FIRST_IMPRESSION, TIE_DROPPING
from socialsim.state.ledger import remove_hold, shift
from socialsim.state.messages import Message
from socialsim.state.reasons import HoldKind
from socialsim.state.ties import Ties, TieSettings
from socialsim.state.turn_kinds import SECRET_BOND
from socialsim.state.zoning import classify

_FAMILIAR_SECONDS = 3 * SECONDS_PER_DAY
# A tie is worth keeping by the size of its score, by what holds it, and a little by familiarity.
_POINTS_HELD, _POINTS_FAMILIAR = 20.0, 2.0
_HALF_FAMILIAR_SECONDS = 10 * SECONDS_PER_DAY


class FirstImpression(NamedTuple):
    """An affinity with which a tie would begin, and why."""

    amount: float
    message: Message


def make_tie(context: Context, source: int, target: int) -> int:
    ties, scoring = context.ties, context.scoring
    row, cells = ties.add(source, target), ties.cells
    cells.made_at[row] = cells.side_since[row] = cells.familiar_until[row] = context.clock.now
    cells.movable[row] = context.people.feels(source)
    if scoring.pair_priors or scoring.group_priors:
        cells.prior[row] = scoring.prior(source, target)
    ties.touched.append(row)
    if context.wants(TieMade):
        context.emit(TieMade, *ties.names_of(row))
    bonds = context.bonds
    if bonds.of(target) or bonds.serial(target) in bonds.family:
        hold_bonds(context, source, target)
    return row


def make_ties(context: Context, sources: Ints, targets: Ints) -> Ints:
    """Many new and distinct ties at once. The caller classifies them."""
    ties = context.ties
    rows = ties.add_many(sources, targets)
    ties.made_at[rows] = ties.side_since[rows] = ties.familiar_until[rows] = context.clock.now
    ties.refresh_movable(rows)
    context.scoring.refresh_priors(rows)
    if context.wants(TieMade):
        for row in rows.tolist():
            context.emit(TieMade, *context.ties.names_of(row))
    if bonded := list(context.bonds.by_slot):
        for at in (np.isin(sources, bonded) & np.isin(targets, bonded)).nonzero()[0].tolist():
            hold_bonds(context, sources.item(at), targets.item(at))
    return rows


def hold_bonds(context: Context, holder: int, other: int) -> None:
    """Give a tie the holds of the pair's bonds. One that is already right stays as it is.

    A bond outlives `remove_tie`, and holds the tie again when it comes back.
    """
    people, holds = context.people.by_slot, context[Holds]
    amounts = {kind.name: kind.affinity for kind in context.bonds.between(other, holder)}
    amounts |= _felt_as_kin(context, holder, other)
    row = context.ties.find(holder, other)
    for kind in FEELS_FOR:
        if kind not in amounts and remove_hold(context, row, BOND, kind):
            classify(context, np.array([row]), afresh=True)
    for kind, amount in amounts.items():
        row = authored_tie(context, holder, other)
        if [context.reasons.held[each] for each in holds.named(row, BOND, kind)] != [amount]:
            remove_hold(context, row, BOND, kind)
            message = Message("bond", kind, people[other], people[holder])
            holds.add(row, HoldKind.BOND, amount, BOND, message, math.inf)
            classify(context, np.array([row]), afresh=True)


def _felt_as_kin(context: Context, holder: int, other: int) -> dict[str, float]:
    """Kinship that no bond states is felt like a bond, unless it rests on a secret."""
    bonds, dead, kinds = context.bonds, context.people.dead, context.library[BondKind]
    if bonds.serial(other) not in bonds.family:
        return {}
    kind = bonds.open_family.relatives(bonds.serial(holder)).get(bonds.serial(other))
    if kind is None or kind not in FEELS_FOR or any(k.kin for k in bonds.between(other, holder)):
        return {}
    row = context.ties.find(holder, other)
    if row < 0 and (dead[holder] or dead[other] or not has_room(context, holder)):
        return {}
    return {kind: kinds[kind].affinity if kind in kinds else FEELS_FOR[kind]}


def kin_through(context: Context, link: Link) -> list[tuple[int, int]]:
    """The pairs whose kinship may rest on a link of the family."""
    bonds, family, most = context.bonds, context.bonds.family, context[TieSettings].max_per_agent
    heads = [link[2]] if link[1] == "parent" else [link[0], link[2]]
    heirs = {*heads}.union(*(family.line("child", each, 2) for each in heads))
    return [
        (heir, other)
        for heir in bonds.slots(heirs)
        for other in bonds.slots(itertools.islice(family.relatives(bonds.serial(heir)), most))
    ]


def hold_kin(context: Context, pairs: list[tuple[int, int]]) -> None:
    for holder, other in sorted({*pairs, *(pair[::-1] for pair in pairs)}):
        if not any(kind.kin for kind in context.bonds.between(other, holder)):
            hold_bonds(context, holder, other)


def reveal_bond(context: Context, making: Happening) -> None:
    """A secret has come out. If it was a bond of descent, the kin that follow now feel as kin."""
    bonds, first, second = context.bonds, making.actor.slot, making.target.slot
    kind = making.item or ""
    inverse = making.kind == SECRET_BOND and bonds.of(first).get((kind, second))
    if inverse and (link := bonds.link(first, kind, second, inverse)):
        bonds.open_family.add(link)
        hold_kin(context, kin_through(context, link))


def has_room(context: Context, source: int) -> bool:
    held: int = context.ties.index.counts[source]
    return held < context[TieSettings].max_per_agent


def _forgettable(context: Context, source: int) -> list[int]:
    """The ties that must go to fit one more, as far as any may."""
    ties = context.ties
    rows = ties.rows_of(source)
    excess = len(rows) + 1 - context[TieSettings].max_per_agent
    familiar = ties.familiar_until.take(rows)
    familiar -= context.clock.now
    worth = np.abs(context.scoring.points_of(source, rows))
    worth += _POINTS_HELD * np.abs(ties.held[rows])
    worth += _POINTS_FAMILIAR * familiar / (np.abs(familiar) + _HALF_FAMILIAR_SECONDS)
    if excess == 1 and _is_loose(ties, faintest := rows.item(worth.argmin())):
        return [faintest]
    by_worth = rows[worth.argsort(kind="stable")].tolist()
    return [row for row in by_worth if _is_loose(ties, row)][:excess]


def _is_loose(ties: Ties, row: int) -> bool:
    return not (ties.cells.authored[row] or ties.cells.pinned[row])


def can_take_tie(context: Context, source: int) -> bool:
    if not context.people.feels(source):
        return False
    for row in context.ties.index.each_row_of(source):
        if _is_loose(context.ties, row):
            return True
    return has_room(context, source)


def ensure_tie(context: Context, source: int, target: int) -> int:
    """The tie's row. If it is new and there is no room, the faintest one goes first.

    Authored ties never go. Someone who is full of them can still hold one more, so that a deed
    done to them is not lost.
    """
    row = context.ties.find(source, target)
    if row >= 0 or not context.people.feels(source):
        return row
    for old in () if has_room(context, source) else _forgettable(context, source):
        drop_tie(context, old, "forgotten")
    leanings: list[FirstImpression] = context.ask(FIRST_IMPRESSION, source, target)
    row = make_tie(context, source, target)
    for amount, message in leanings:
        shift(context, row, {"affinity": amount}, REPUTATION, message)
    return row


def drop_tie(context: Context, row: int, reason: str) -> None:
    context.run(TIE_DROPPING, row)
    if context.wants(ZoneChanged) and (zone := context.ties.zone.item(row)) != CLEAR:
        context.emit(ZoneChanged, *context.ties.names_of(row), ZONE_KINDS[zone], ZoneKind.CLEAR)
    if context.wants(TieLost):
        context.emit(TieLost, *context.ties.names_of(row), reason)
    context.note_edit(context.ties.cells.source[row], context.ties.cells.target[row])
    context[Holds].forget(row)
    context.ties.remove(row)


def grow_familiar(context: Context, rows: Ints | int) -> None:
    familiar_until, later = context.ties.familiar_until, max if type(rows) is int else np.maximum
    familiar_until[rows] = later(familiar_until[rows], context.clock.now) + _FAMILIAR_SECONDS


def authored_tie(context: Context, source: int, target: int) -> int:
    """The row of a tie that the host is about to change, and that is then never displaced."""
    row = context.ties.find(source, target)
    row = row if row >= 0 else make_tie(context, source, target)
    context.ties.authored[row] = context.ties.host_set[row] = True
    return row


def idle_rows(context: Context, *, the_dead: bool = False) -> Ints:
    """The feelings that pull on nobody: those that systems made for someone with `acts=False`."""
    people, ties = context.people, context.ties
    idle = people.present > people.acts
    absent = people.dead | people.away
    slots = (idle | absent if the_dead else idle).nonzero()[0]
    if not len(slots):
        return slots
    rows = ties.rows_of_many(slots)[0]
    return rows[~ties.host_set[rows] | (the_dead & absent[ties.source[rows]])]
