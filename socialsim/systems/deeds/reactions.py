"""How one person takes a deed that they suffer, see or hear of."""

import math
from collections.abc import Mapping

from socialsim.features import (
    GONE,
    HOLDS_DEED,
    LOYALTY,
    TAKES_DEED,
    TASTE,
    WEIGHTY,
    Agent,
    Context,
    DeedKind,
    Group,
    Happening,
    Message,
    ensure_tie,
    groups_of,
    grow_familiar,
    has_room,
    kind_for,
    note_turn,
    shift,
)
from socialsim.rules.zones import GREEN
from socialsim.systems.deeds.data import DEED, GOSSIP, DeedSettings, Evidence, main_effect
from socialsim.systems.deeds.limits import limited_force

# A bystander's reaction must be this strong to make a tie where there was none, and to last.
_NOTICEABLE, _WORTH_HOLDING = 0.01, 0.03
# Nobody forgets an acquaintance to make room for a stranger who did less than this.
_WORTH_A_PLACE = 0.05
# A gift that counts this many times over is one that they love.
_LOVED = 1.5
# Beside the partner who strayed: the blame of the third person, and of a partner who did not ask.
_RIVALS_BLAME, _UNASKED_BLAME = 0.6, 0.5

# A blow is struck in self-defence this soon after a deed this bad, and then counts this much.
_HEAT_SECONDS, _VIOLENT, _IN_DEFENCE = 600.0, -0.65, 0.2

Reaction = tuple[Mapping[str, float], float, Message, bool]
"""A deed's effects on someone's tie to the actor; their force, before that tie has a say; the words
for it; and whether they gloat."""


def react(context: Context, person: Agent, deed: Happening, evidence: Evidence) -> None:
    """Move `person`'s tie to the actor."""
    suffers = person is deed.target
    if deed.seen_as and context.aliases.actor_for(person, deed) is deed.seen_as:
        # There is no tie to an alias, so the reaction waits in what they know.
        share, loyalty = max(evidence.after_repeats, 1e-9), loyalty_of(context, person, deed)
        context.knowledge.change(deed, person.slot, alias_share=share, loyalty=loyalty)
    elif deed.kind.romantic and not suffers and _feel_betrayed(context, person, deed, evidence):
        return
    elif reaction := reaction_to(context, person, deed, evidence):
        feel(context, person, deed.actor, deed.kind, reaction, deed, evidence, suffers=suffers)


def reaction_to(
    context: Context, person: Agent, deed: Happening, evidence: Evidence
) -> Reaction | None:
    kind, message, gloats = deed.kind, evidence.message, False
    if person is deed.target:
        effects = kind.target
        if deed.item is not None and main_effect(effects) > 0:
            taste = context.factor(TASTE, person, deed.item)
            effects = {name: amount * taste for name, amount in effects.items()}
            if evidence.cause is DEED and not 0 <= taste < _LOVED:
                message = Message("deed.loved" if taste > 0 else "deed.hated")
    else:
        effects, loyalty = kind.anyone, evidence.loyalty
        if loyalty := loyalty_of(context, person, deed) if loyalty is None else loyalty:
            if loyalty < 0:
                loyalty *= context[DeedSettings].gloating
            elif kind.role == "killing" and deed.wrongs(person):
                loyalty = max(loyalty, 1.0)
            else:
                loyalty *= context.factors[LOYALTY](person.slot)
            effects = effects.copy()
            for variable, amount in kind.witness.items():
                effects[variable] = effects.get(variable, 0.0) + amount * loyalty
            gloats = loyalty < 0 and main_effect(effects) * main_effect(kind.witness) < 0
    force = deed.force * force_on(context, person, effects, evidence) if effects else 0.0
    if deed.because and person.slot in (first := deed.because[0]).knowers:
        force *= _IN_DEFENCE if _is_defence(deed, first) else 1.0
    return (effects, force, message, gloats) if force else None


def force_on(
    context: Context, person: Agent, effects: Mapping[str, float], evidence: Evidence
) -> float:
    """What the evidence, the repeats and their nature make of a deed's effects."""
    if not (main := effects.get("affinity") or main_effect(effects)):
        return 0.0
    left = evidence.after_repeats
    if (
        left < 1
        and evidence.cause is not GOSSIP
        and context.scoring.points(person.slot, effects) < 0
    ):
        left = max(left, context[DeedSettings].least_harm)
    taken: float = context.factors[TAKES_DEED](person.slot, main < 0)
    return evidence.certainty * left * taken


def loyalty_of(context: Context, person: Agent, deed: Happening) -> float:
    """How far they take the target's side: as they feel, or as far as a common group asks."""
    target, ties = deed.target, context.ties
    if target.slot == GONE:
        return (deed.loyalties or {}).get(person.serial, 0.0)
    # Row -1 is blank.
    felt: float = ties.cells.affinity[ties.find(person.slot, target.slot)]
    owed = "groups" in target.traits and _solidarity(context, person, target)
    return max(felt, owed) if owed else felt


def _solidarity(context: Context, person: Agent, other: Agent) -> float:
    """The greatest of the groups that the two share; 0 if there is none."""
    shared = (name for name in groups_of(person) if name in groups_of(other))
    return max((context.library[Group][name].solidarity for name in shared), default=0.0)


def feel(
    context: Context,
    person: Agent,
    toward: Agent,
    taken_as: DeedKind,
    reaction: Reaction,
    deed: Happening,
    evidence: Evidence,
    *,
    suffers: bool = False,
) -> None:
    """Write a reaction to the tie, as far as its zone and its limits let it through."""
    if toward.slot == GONE:
        return
    ties, (effects, force, message, gloats) = context.ties, reaction
    if (row := ties.find(person.slot, toward.slot)) < 0:
        size = math.inf if suffers else force * max(map(abs, effects.values()))
        if size <= _NOTICEABLE or (size <= _WORTH_A_PLACE and not has_room(context, person.slot)):
            return
        if (row := ensure_tie(context, person.slot, toward.slot)) < 0:
            return
    if suffers:
        grow_familiar(context, row)
    force = limited_force(context, row, taken_as, effects, force, evidence, gloats, deed.item)
    cells, fields, changes = ties.cells, context.scoring.fields, {}
    for name, amount in effects.items():
        values = cells.affinity if name == "affinity" else cells.variables[fields[name]]
        changes[name] = amount * force * room_for(values[row], amount)
    held, days = 0.0, taken_as.lasts_days or 0.0
    if days and not gloats:
        feeling = effects.get("affinity", 0.0) * force
        if suffers or abs(feeling) >= _WORTH_HOLDING:
            room = room_for(cells.baseline[row] + cells.held[row], feeling)
            held = min(abs(feeling), 1.0) * math.copysign(room, feeling)
            days *= context.factors[HOLDS_DEED](person.slot, feeling < 0)
    cause, seconds = evidence.cause, evidence.seconds
    shift(
        context, row, changes, cause, message, deed=deed, held=held, held_days=days, seconds=seconds
    )
    personal = suffers or (deed.concerns and deed.wrongs(person))
    # A lie is told to many, but is personal to the one whom it accuses.
    personal = person is deed.actor if suffers and toward is deed.source else personal
    if personal or cells.last_side[row] * changes.get("affinity", 0.0) < 0:
        note_turn(context, row, personal=bool(personal), weighty=deed.weight >= WEIGHTY)


def room_for(value: float, change: float) -> float:
    """The share of a change that counts. It shrinks as the value nears -1 or 1."""
    room = 1.0 - value if change > 0 else 1.0 + value
    return 1.0 if room > 1.0 else 0.0 if room < 0.0 else room


def _feel_betrayed(context: Context, person: Agent, deed: Happening, evidence: Evidence) -> bool:
    """A romantic deed between their partner of that time and another. Returns whether it was."""
    if not (partners := [through for each, through in deed.concerns if each is person]):
        return False
    betrayal, ties = kind_for(context.library, "betrayal"), context.ties
    for each in (deed.actor, deed.target):
        if each not in partners:
            effects = {"affinity": betrayal.target.get("affinity", 0.0) * _RIVALS_BLAME}
        else:
            both_here = GONE not in (each.slot, deed.actor.slot)
            is_fond = both_here and ties.zone_code(each.slot, deed.actor.slot) <= GREEN
            willing = each is deed.actor or deed.kind.role == "turn" or is_fond
            blame = 1.0 if willing else _UNASKED_BLAME
            effects = {name: amount * blame for name, amount in betrayal.target.items()}
        if force := deed.force * force_on(context, person, effects, evidence):
            reaction = effects, force, evidence.message, False
            feel(context, person, each, betrayal, reaction, deed, evidence)
    return True


def assault_on(context: Context, deed: Happening) -> Happening | None:
    """What its target has only just done to its actor, if that makes it self-defence."""
    earlier = (each for each in context.happenings.done_by(deed.target) if each.true)
    return next((each for each in earlier if _is_defence(deed, each)), None)


def _is_defence(deed: Happening, first: Happening) -> bool:
    is_violent = first.kind.target.get("affinity", 0.0) <= _VIOLENT and first.kind.role is None
    at_once = 0 <= deed.seconds - first.seconds <= _HEAT_SECONDS
    return is_violent and at_once and (first.actor, first.target) == (deed.target, deed.actor)
