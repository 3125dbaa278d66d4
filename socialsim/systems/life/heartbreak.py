"""What love costs those who lose by it: whoever is left, and whoever is passed over."""

from socialsim.features import (
    SIDES,
    STRIKES_BACK,
    TAKES_DEED,
    Context,
    Happening,
    add_turn,
    ensure_tie,
    note_turn,
)
from socialsim.systems.life.chance import is_able, living_partners, years_since
from socialsim.systems.life.kinds import JEALOUSY, rejection
from socialsim.systems.life.offers import remember
from socialsim.systems.romance import spark

# The affinity that each takes, for a year.
_LEFT, _PASSED_OVER = -0.3, -0.5
# Someone who never spoke up minds this much as often as someone who was turned down or left.
_UNSPOKEN = 0.4
_MENDS_IN_YEARS, _MINDS_THOUGH_GUILTY = 5, 0.25


def resent_parting(context: Context, parting: Happening) -> None:
    """Most who are left for their own fault know it, and only the vengeful are apt to mind."""
    left = parting.target.slot
    chance = _MINDS_THOUGH_GUILTY * context.factor(STRIKES_BACK, left)
    if parting.motive != "hurt" or context.rng.random() < chance:
        _resent(context, left, parting.actor.slot, parting, _LEFT)


def stir_rivals(context: Context, courtship: Happening) -> None:
    """Whoever was in love with one of a new couple may hold it against the other."""
    people, ties, pair = context.people, context.ties, (courtship.actor, courtship.target)
    for beloved, winner in (pair, pair[::-1]):
        for row in ties.in_order(ties.rows_toward(beloved.slot)).tolist():
            admirer = people.by_slot[slot := ties.source.item(row)]
            if not is_able(context, slot) or living_partners(context, slot):
                continue
            loss = rejection(context, beloved, admirer)
            is_raw = loss and years_since(context, loss) < _MENDS_IN_YEARS
            hope = 1.0 if is_raw else _UNSPOKEN * (not loss and SIDES[ties.zone[row]] > 0)
            if hope and context.rng.random() < hope * spark(context, slot, beloved.slot):
                causes = (loss, courtship) if loss else (courtship,)
                entry = add_turn(context, JEALOUSY, admirer, winner, causes=causes, public=False)
                _resent(context, slot, winner.slot, entry, _PASSED_OVER)


def _resent(context: Context, holder: int, other: int, entry: Happening, amount: float) -> None:
    if (row := ensure_tie(context, holder, other)) >= 0:
        amount = max(amount * context.factor(TAKES_DEED, holder, True), -1.0)
        remember(context, row, entry, amount)
        note_turn(context, row, personal=True)
