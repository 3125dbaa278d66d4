"""How one person takes a deed that they suffer, see or hear of."""

import math
from collections.abc import Mapping

from socialsim.engine.agents import GONE, Agent
from socialsim.rules.zones import GREEN
from socialsim.state.bonds import Bonds
from socialsim.state.context import Context
from socialsim.state.interests import is_minor
from socialsim.state.ledger import parts_of, shift
from socialsim.state.people import solidarity
from socialsim.state.tie_life import ensure_tie, grow_familiar
from socialsim.systems.deeds.data import DEED, GOSSIP, Deed, DeedSettings, Evidence
from socialsim.systems.deeds.hooks import (
    ALIAS_BLAMED,
    HOLDS_DEED,
    LOYALTY,
    SEES_THROUGH,
    TAKES_DEED,
    TASTE,
)
from socialsim.systems.deeds.kinds import DeedKind, built_in_kind, main_effect
from socialsim.systems.deeds.limits import limited_force
from socialsim.values import SECONDS_PER_DAY

# A bystander's reaction must be this strong to make a tie where there was none, and to last.
_NOTICEABLE, _WORTH_HOLDING = 0.01, 0.03
# A gift that counts this many times over is one that they love.
_LOVED = 1.5
_UNPARDONABLE = 0.5
# Beside the partner who strayed: the blame of the third person, and of a partner who did not ask.
_RIVALS_BLAME, _UNASKED_BLAME = 0.6, 0.5


def react(context: Context, person: Agent, deed: Deed, evidence: Evidence) -> None:
    """Move `person`'s tie to the actor."""
    if deed.mask is not None and (deed := as_known_to(context, person, deed)).mask is not None:
        context.run(ALIAS_BLAMED, person, deed, evidence)
    elif person is deed.target or not (
        deed.kind.romantic and _feel_betrayed(context, person, deed, evidence)
    ):
        effects, evidence, gloats = effects_on(context, person, deed, evidence)
        if effects:
            _feel(context, person, deed.actor, deed.kind, effects, deed, evidence, gloats=gloats)


def as_known_to(context: Context, person: Agent, deed: Deed) -> Deed:
    """The deed without its alias, if they know who wore that."""
    if deed.mask is not None and any(context.ask(SEES_THROUGH, person, deed.mask, deed.actor)):
        return deed._replace(mask=None)
    return deed


def effects_on(
    context: Context, person: Agent, deed: Deed, evidence: Evidence
) -> tuple[Mapping[str, float], Evidence, bool]:
    """What a deed does to someone at full force, how it is worded, and whether they gloat."""
    kind = deed.kind
    if person is deed.target:
        if deed.item is None or main_effect(kind.target) <= 0:
            return kind.target, evidence, False
        taste = float(context.factor(TASTE, person, deed.item))
        if evidence.cause is DEED and not 0 <= taste < _LOVED:
            evidence = evidence._replace(key="deed.loved" if taste > 0 else "deed.hated")
        return {name: amount * taste for name, amount in kind.target.items()}, evidence, False
    if not (loyalty := loyalty_of(context, person, deed)):
        return kind.anyone, evidence, False
    if loyalty < 0:
        loyalty *= context[DeedSettings].gloating
    else:
        loyalty *= float(context.factor(LOYALTY, person.slot))
    effects = dict(kind.anyone)
    for variable, amount in kind.witness.items():
        effects[variable] = effects.get(variable, 0.0) + amount * loyalty
    return effects, evidence, loyalty < 0 and main_effect(effects) * main_effect(kind.witness) < 0


def force_on(
    context: Context, person: Agent, effects: Mapping[str, float], deed: Deed, evidence: Evidence
) -> float:
    """What multiplies the effects, before their tie to the actor has a say."""
    left, angers = evidence.after_repeats, main_effect(effects) < 0
    if (
        left < 1
        and evidence.cause is not GOSSIP
        and context.scoring.points(person.slot, effects) < 0
    ):
        left = max(left, context[DeedSettings].least_harm)
    taken = float(context.factor(TAKES_DEED, person.slot, angers))
    return deed.force * evidence.certainty * left * taken


def beyond_repair(context: Context, row: int) -> bool:
    """Whether a tie holds a great wrong of a kind that lasts for good, such as a killing."""
    kinds = context.library[DeedKind]
    return any(
        part.amount <= -_UNPARDONABLE
        and part.message
        and part.message.id.startswith("deed.")
        and (kind := kinds.get(part.message.kind or ""))
        and kind.lasts_days == math.inf
        for part in parts_of(context, row)
    )


def loyalty_of(context: Context, person: Agent, deed: Deed) -> float:
    """How far they take the target's side: as they feel, or as far as a common group asks."""
    if deed.target.slot == GONE or person.serial in deed.last_regard:
        return deed.last_regard.get(person.serial, 0.0)
    felt = context.ties.affinity_of(person.slot, deed.target.slot)
    owed = solidarity(context.library, person, deed.target)
    return max(felt, owed) if owed else felt


def _feel_betrayed(context: Context, person: Agent, deed: Deed, evidence: Evidence) -> bool:
    """A romantic deed between someone's partner and a third person. Returns whether it was."""
    partners = context[Bonds].partners(person.slot)
    both = [each for each in (deed.actor, deed.target) if each.slot != GONE]
    if not any(each.slot in partners for each in both):
        return False
    # Nobody takes a kiss for an affair when it is between kin, or given to a child.
    slots = [each.slot for each in both]
    if any(is_minor(context, slot) for slot in slots) or (
        len(slots) == 2 and context[Bonds].are_kin(*slots)
    ):
        return False
    betrayal = context.library.find(DeedKind, "betray") or built_in_kind("betray")
    for each in both:
        if each.slot not in partners:
            effects = {"affinity": betrayal.target.get("affinity", 0.0) * _RIVALS_BLAME}
        else:
            row = (
                context.ties.find(deed.target.slot, deed.actor.slot) if each is deed.target else -1
            )
            willing = each is deed.actor or (row >= 0 and context.ties.zone[row] <= GREEN)
            blame = 1.0 if willing else _UNASKED_BLAME
            effects = {name: amount * blame for name, amount in betrayal.target.items()}
        _feel(context, person, each, betrayal, effects, deed, evidence)
    return True


def _feel(
    context: Context,
    person: Agent,
    toward: Agent,
    taken_as: DeedKind,
    effects: Mapping[str, float],
    deed: Deed,
    evidence: Evidence,
    *,
    gloats: bool = False,
) -> None:
    ties, suffers, feeling = context.ties, person is deed.target, effects.get("affinity", 0.0)
    force = force_on(context, person, effects, deed, evidence) if any(effects.values()) else 0.0
    if not force:
        return
    row = ties.find(person.slot, toward.slot)
    if row < 0 and force * max(map(abs, effects.values())) > (0.0 if suffers else _NOTICEABLE):
        row = ensure_tie(context, person.slot, toward.slot)
    if row < 0:
        return
    if suffers:
        grow_familiar(context, row)
    has_item = deed.item is not None
    force = limited_force(
        context, row, taken_as, effects, force, evidence, gloats=gloats, has_item=has_item
    )
    changes = {
        name: amount * force * room_for(context.scoring.variable(row, name), amount)
        for name, amount in effects.items()
    }
    held = seconds = 0.0
    if taken_as.lasts_days and not gloats and (suffers or abs(feeling * force) >= _WORTH_HOLDING):
        rest = ties.baseline.item(row) + ties.held.item(row)
        held = min(abs(feeling * force), 1.0) * math.copysign(room_for(rest, feeling), feeling)
        seconds = taken_as.lasts_days * SECONDS_PER_DAY
        seconds *= float(context.factor(HOLDS_DEED, person.slot, feeling < 0))
    shift(
        context,
        row,
        changes,
        evidence.cause,
        evidence.words or deed.message(evidence.key, evidence.via),
        rumor=deed.rumor,
        lasting=(held, seconds),
        dated=evidence.seconds,
    )


def room_for(value: float, change: float) -> float:
    """The share of a change that counts. It shrinks as the value nears -1 or 1."""
    room = 1.0 - value if change > 0 else 1.0 + value
    return 1.0 if room > 1.0 else 0.0 if room < 0.0 else room
