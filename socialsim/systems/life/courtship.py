"""Courting, marrying, straying and parting."""

from socialsim.features import (
    SIDES,
    BondKind,
    Context,
    Happening,
    ZoneSettings,
    because,
    causes_on,
    deeds_behind,
    latest_romance,
)
from socialsim.rules.arrays import happens
from socialsim.systems.grief import grief_of
from socialsim.systems.life.chance import adults, is_able, living_partners, years_since
from socialsim.systems.life.heartbreak import resent_parting, stir_rivals
from socialsim.systems.life.kinds import rejection
from socialsim.systems.life.settings import LifeSettings
from socialsim.systems.romance import is_open_to_love, spark

# Each is how often in a year.
_COURTS, _PROPOSES, _TEMPTED, _TIRES_OF_AFFAIR = 0.8, 0.8, 0.6, 0.2
_LEAVES_FOE, _LEAVES_OTHER = 2.5, 0.5
_LEAST_LIKING, _TEMPTING = 0.15, 0.3
_SLOWER_FROM_AGE, _LEAST_COURTSHIP_YEARS = 50, 0.5
# A grievance of this many points makes someone twice as ready to stray.
_DISCONTENT, _GIVES_IN = 2.0, 0.1


def court(context: Context, years: float) -> None:
    """`years` is scaled by the rate."""
    # A game may have taken these away, or made something else of them.
    lover, spouse = (context.library.find(BondKind, name) for name in ("lover", "spouse"))
    if not (lover and lover.romantic and spouse and spouse.is_marriage):
        return
    if not {"court", "marry"} <= {
        each.name for each in context.library.everything() if each.noun == "request"
    }:
        return
    for slot in adults(context).tolist():
        if not (is_able(context, slot) and is_open_to_love(context, slot)):
            continue
        partners = living_partners(context, slot)
        for partner in partners:
            if is_able(context, partner) and is_open_to_love(context, partner):
                _live_together(context, slot, partner, years, alone=len(partners) == 1)
        eagerness = 0.25 if context.people.age[slot] > _SLOWER_FROM_AGE else 1.0
        if not partners and happens(context.rng, _COURTS * eagerness * years):
            _woo(context, slot)


def _woo(context: Context, slot: int) -> None:
    free = (at for at in _fancied(context, slot, _LEAST_LIKING) if not living_partners(context, at))
    if not grief_of(context, slot) and (other := next(free, None)) is not None:
        row, name = context.ties.find(slot, other), context.people.name
        causes = causes_on(context, row, 1, need=_kindness_needed(context, slot, other))
        with because(context, causes):
            answer = context.society.propose(name(slot), "lover", name(other))
        for courtship in _beginning(context, slot, other) if answer else ():
            stir_rivals(context, courtship)


def _kindness_needed(context: Context, slot: int, other: int) -> float:
    """The points without which they would not like the other enough."""
    spare = context.ties.affinity_of(slot, other) - _LEAST_LIKING
    return context.scoring.points(slot, {"affinity": spare})


def _fancied(context: Context, slot: int, least: float) -> list[int]:
    """Those whom they like and feel a spark for, the dearest first. A no is final, for both."""
    ties, found = context.ties, []
    rows = ties.rows_of(slot)
    for row in rows[ties.affinity[rows] > least].tolist():
        other = ties.target.item(row)
        if is_able(context, other) and (felt := spark(context, slot, other)):
            found.append((-felt - ties.affinity.item(row), other))
    return [other for _, other in sorted(found) if not _is_over(context, slot, other)]


def _is_over(context: Context, first: int, second: int) -> bool:
    pair = context.people.by_slot[first], context.people.by_slot[second]
    return bool(rejection(context, *pair) or rejection(context, *pair[::-1]))


def _live_together(context: Context, slot: int, partner: int, years: float, *, alone: bool) -> None:
    ties, bonds = context.ties, context.bonds
    row = ties.find(slot, partner)
    if row < 0 or not any(kind.romantic for kind in bonds.between(slot, partner)):
        return
    side = SIDES.item(ties.zone.item(row))
    names = tuple(map(context.people.name, (slot, partner)))
    if side <= 0 and happens(context.rng, (_LEAVES_FOE if side else _LEAVES_OTHER) * years):
        need = context[ZoneSettings].green_above - context.scoring.score(row)
        if causes := causes_on(context, row, -1, need=min(need, 4.0)):
            _part(context, slot, partner, causes, "hurt")
    elif bonds.are_married(slot, partner):
        if alone and happens(context.rng, _TEMPTED * years):
            _stray(context, slot, row)
    elif not (alone and len(living_partners(context, partner)) == 1):
        if happens(context.rng, _TIRES_OF_AFFAIR / 2 * years):
            _part(context, slot, partner, _beginning(context, slot, partner))
    elif side > 0 and happens(context.rng, _PROPOSES / 2 * years):
        began, least = _beginning(context, slot, partner), _LEAST_COURTSHIP_YEARS
        if began and years_since(context, began[0]) * context[LifeSettings].courtship < least:
            return
        with because(context, began, "proposal"):
            answer = context.society.propose(names[0], "spouse", names[1])
        if not answer:
            *_, refusal = context.happenings.done_by(context.people.by_slot[partner])
            _part(context, slot, partner, (refusal,))


def _part(
    context: Context, slot: int, partner: int, causes: tuple[Happening, ...], why: str | None = None
) -> None:
    """It hurts someone who was still fond of them, unless they had just said no."""
    leaver, left = context.people.by_slot[slot], context.people.by_slot[partner]
    was_fond = SIDES[context.ties.zone_code(partner, slot)] > 0
    with because(context, causes, why):
        for kind in context.bonds.between(slot, partner):
            if kind.romantic:
                context.society.remove_bond(leaver.name, kind.name, left.name)
    parting = rejection(context, leaver, left)
    if parting and was_fond and not rejection(context, left, leaver):
        resent_parting(context, parting)


def _stray(context: Context, slot: int, row: int) -> None:
    """A grievance at home makes it likelier that they give in."""
    grievance = sum(points for points, _ in deeds_behind(context, row, -1))
    if context.rng.random() >= _GIVES_IN * (1 + grievance / _DISCONTENT):
        return
    name, society = context.people.name, context.society
    for other in _fancied(context, slot, _TEMPTING):
        willing = other not in context.bonds.partners(slot) and spark(context, other, slot)
        if willing and society.would(name(other), "court", name(slot)):
            with because(context, causes_on(context, row, -1, need=_DISCONTENT), "discontent"):
                society.set_bond(name(slot), "lover", name(other), secret=True)
            return


def _beginning(context: Context, first: int, second: int) -> tuple[Happening, ...]:
    people = context.people.by_slot
    return tuple(filter(None, [latest_romance(context, people[first], people[second])]))
