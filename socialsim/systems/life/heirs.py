"""A feud passes to the children."""

from socialsim.features import (
    DISCOVERY,
    FEUD,
    GONE,
    SIDES,
    WEIGHTY,
    Agent,
    Context,
    Happening,
    Known,
    Message,
    ensure_tie,
    note_turn,
    reasons_of,
    shift,
)
from socialsim.systems.deeds import GOSSIP
from socialsim.systems.life.chance import is_able
from socialsim.systems.life.settings import LifeSettings

# A child takes on this share of a parent's enmity, for this many years.
_INHERITED, _INHERITED_YEARS = 0.8, 6


def inherit_feuds(context: Context, heir: Agent) -> None:
    """Someone comes of age, having grown up on the story of what was done to a parent."""
    ties, people = context.ties, context.people
    for parent in context.bonds.nearest("parent", heir.slot) if context[LifeSettings].deeds else ():
        for foe in ties.target[ties.rows_of(parent)].tolist():
            turn = context.happenings.turns.get((people.by_slot[parent], people.by_slot[foe]))
            if turn and turn.kind == FEUD and _takes_their_side(context, heir.slot, parent, foe):
                _inherit(context, heir, parent, foe, turn, "deed.inherited")


def join_feuds(context: Context, since: float) -> None:
    """Children who are already grown take up a feud when it begins."""
    turns, now = context.happenings.turns.items(), context.clock.now
    new = [each for each in turns if since <= each[1].seconds < now and each[1].kind == FEUD]
    for (parent, foe), turn in sorted(new, key=lambda each: (each[1].id, each[0][0].serial)):
        are_here = GONE not in (parent.slot, foe.slot)
        for heir in context.bonds.nearest("child", parent.slot) if are_here else ():
            if _takes_their_side(context, heir, parent.slot, foe.slot):
                person = context.people.by_slot[heir]
                _inherit(context, person, parent.slot, foe.slot, turn, "deed.heard")


def _takes_their_side(context: Context, heir: int, parent: int, foe: int) -> bool:
    ties, people = context.ties, context.people
    if not (is_able(context, heir) and people.hears(parent)) or foe == heir or people.dead[foe]:
        return False
    is_fond = ties.affinity_of(heir, parent) > max(ties.affinity_of(heir, foe), 0.0) + 0.2
    goes_on = SIDES[ties.zone_code(parent, foe)] < 0
    return bool(is_fond and goes_on) and not context.bonds.are_kin(heir, foe)


def _inherit(
    context: Context, heir: Agent, parent: int, foe: int, turn: Happening, how_known: str
) -> None:
    wrongs = (each.because[0] if each.kind == DISCOVERY else each for each in turn.because)
    done = [
        d
        for d in wrongs
        if d.true and d.actor.slot == foe and d.kind.is_harmful and d.weight >= WEIGHTY
    ]
    done = [
        d for d in done if d.id in context.happenings.chronicle and d not in context.secrets.keepers
    ]
    if not done or (row := ensure_tie(context, heir.slot, foe)) < 0:
        return
    # Someone may come of age just as it begins.
    told = (each.message for each in reasons_of(context, row) if each.deed is done[0])
    if any(each and each.id == "deed.inherited" for each in told):
        return
    teller, ties = context.people.by_slot[parent], context.ties
    if heir.slot not in done[0].knowers:
        context.knowledge.put(
            done[0], [heir.slot], Known(1.0, context.clock.now, True, teller=teller)
        )
    amount = _INHERITED * ties.affinity_of(parent, foe) - max(ties.affinity.item(row), 0.0) / 2
    message = Message(how_known, via=teller)
    days = _INHERITED_YEARS * context.clock.days_per_year
    changes = {"affinity": amount}
    shift(context, row, changes, GOSSIP, message, deed=done[0], held=amount, held_days=days)
    note_turn(context, row, personal=True, weighty=True)
