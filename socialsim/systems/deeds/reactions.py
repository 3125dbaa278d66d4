"""A deed, and how its target and its witnesses take it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from socialsim.engine.agents import GONE, Agent
from socialsim.engine.columns import NEVER, column
from socialsim.engine.definitions import PersonKeys
from socialsim.engine.feature import Cause
from socialsim.engine.pairs import PairTable
from socialsim.engine.roster import PersonColumns
from socialsim.engine.settings import Section
from socialsim.fields import Fraction, Multiplier, NonNegative, Positive, PositiveCount
from socialsim.rules.arrays import Bools, Floats
from socialsim.rules.zones import BLACK, GREEN, RED, WHITE, YELLOW
from socialsim.state.contacts import Contacts, Interaction
from socialsim.state.context import Context
from socialsim.state.reasons import Sentence
from socialsim.state.scoring import ZoneSettings
from socialsim.state.tie_life import ensure_tie, grow_familiar, shift
from socialsim.state.ties import TieColumns
from socialsim.systems.conversation.partners import in_earshot
from socialsim.systems.deeds.kinds import DeedKind
from socialsim.systems.deeds.news import learn
from socialsim.systems.deeds.reports import DeedDone
from socialsim.systems.deeds.rumors import Rumors, RumorState

DEED = Cause("deed", "other things that {b} did to {a}")
WITNESS = Cause("witness", "other things that {a} saw {b} do")

# A bystander's reaction must be this strong to make a tie where there was none.
_NOTICEABLE = 0.01
_GUARDED = {RED: 0.5, BLACK: 0.0}
_ANSWERS_KINDNESS = {WHITE: 1.0, GREEN: 1.0, YELLOW: 0.3}
_ANSWERS_HARM = {RED: 0.6, BLACK: 1.0}


class DeedSettings(Section):
    section = "deeds"

    impulse: NonNegative = 0.03
    """The chance of a deed in a conversation, for each unit of its kind's urge."""
    answer_probability: Fraction = 0.6
    """The most likely that someone is to return a kindness or to retaliate."""
    cooldown_hours: NonNegative = 12.0
    """After one person's deed to another, how long before they do another unbidden."""
    repeat_force: Fraction = 0.7
    """Each recent repeat of a deed multiplies its force by this."""
    repeat_half_life_hours: Positive = 6.0
    """How soon a repeat counts for half as much."""
    forgiveness: Fraction = 0.8
    """The share of a slight that a White tie overlooks."""
    gloating: Fraction = 0.4
    """How strongly the target's enemy reacts, the other way, beside the target's friend."""
    max_rumors: PositiveCount = 500
    """How many rumors are remembered; at least one for every two people. The oldest go first."""


class TemperKeys(PersonKeys):
    temper: Multiplier = 1.0
    """Multiplies how readily they do harmful deeds."""


class Tempers(PersonColumns):
    temper: Floats = column(float, from_key=True)


class Cooldowns(TieColumns):
    calm_until: Floats = column(float, NEVER)


class Intents(PairTable):
    """`source` means to answer a deed of `target`'s when they next meet."""

    harmful: Bools = column(bool)
    due_at: Floats = column(float)


class Deed(NamedTuple):
    actor: Agent
    kind: DeedKind
    target: Agent
    last_regard: Mapping[int, float] = {}
    """If the target has left: how each serial felt about them."""


def template(kind: DeedKind, lead: str = "") -> str:
    return _joined(lead, kind.text or f"{{actor}} did “{kind.name}” to {{target}}")


@lru_cache(maxsize=1024)
def _joined(lead: str, text: str) -> str:
    # The cache lets all memories of one kind share a string.
    return lead + text


def is_harmful(kind: DeedKind) -> bool:
    return kind.target.get("affinity", 0.0) < 0 or kind.target.get("betrayal", 0.0) > 0


def do_deed(
    context: Context,
    deed: Deed,
    witnesses: Sequence[int] | None = None,
    *,
    may_be_answered: bool = True,
    target_knows: bool = True,
) -> None:
    (actor, kind, target, _), people, now = deed, context.people, context.clock.now
    present = in_earshot(context, actor.slot) if witnesses is None else witnesses
    onlookers = [people.by_slot[slot] for slot in present if slot not in (actor.slot, target.slot)]
    force = spend_force(context, deed)
    rumor = start_rumor(context, deed, force) if kind.newsworthy else None
    sentence = Sentence(template(kind), actor, target)
    names = tuple(agent.name for agent in onlookers)
    context.emit(
        DeedDone,
        actor.name,
        kind.name,
        target.name,
        names,
        str(sentence),
        rumor.id if rumor else None,
    )
    context.counts["deeds"] += 1

    # Loyalties are read toward the target and written toward the actor, so order is no matter.
    if target_knows:
        react(context, target, deed, force, DEED, sentence)
    seen = Sentence(template(kind, "saw that "), actor, target)
    for onlooker in onlookers:
        react(context, onlooker, deed, force, WITNESS, seen)
    if rumor is not None:
        # The actor knows, but does not tell on themselves.
        rumor.reach(actor.slot, now, 1.0)
        for knower in (target, *onlookers) if target_knows else onlookers:
            learn(context, knower, rumor, 1.0)
    if not target_knows:
        return

    weight = context.library[Interaction]["deed"].weight
    context[Contacts].strengthen(np.array([actor.slot]), np.array([target.slot]), weight)
    if (row := context.ties.find(actor.slot, target.slot)) >= 0:
        context[Cooldowns].calm_until[row] = now + context[DeedSettings].cooldown_hours * 3600
    if may_be_answered:
        _consider_answering(context, deed, force)


def start_rumor(context: Context, deed: Deed, force: float) -> RumorState:
    rumor = context[Rumors].start(deed.actor, deed.kind.name, deed.target, context.clock.now, force)
    context[Rumors].keep_latest(max(context[DeedSettings].max_rumors, len(context.people) // 2))
    return rumor


def react(
    context: Context, person: Agent, deed: Deed, force: float, cause: Cause, sentence: Sentence
) -> dict[str, float]:
    """Move `person`'s tie to the actor, and return the changes that were made."""
    (actor, kind, target, _), ties = deed, context.ties
    suffers = person is target
    effects = kind.target if suffers else _bystander_effects(context, person, deed)
    row = ties.find(person.slot, actor.slot)
    strongest = force * max(map(abs, effects.values()), default=0.0)
    if row < 0 and strongest > (0.0 if suffers else _NOTICEABLE):
        row = ensure_tie(context, person.slot, actor.slot)
    if row < 0 or not strongest:
        return {}
    if suffers:
        grow_familiar(context, row)
    force *= _openness(context, ties.zone.item(row), kind, effects)
    changes = {}
    for variable, amount in effects.items():
        value = context.scoring.variable(row, variable)
        room = min(1.0 - (value if amount > 0 else -value), 1.0)
        changes[variable] = shift(context, row, variable, amount * force * room, cause, sentence)
    return changes


def _bystander_effects(context: Context, person: Agent, deed: Deed) -> dict[str, float]:
    _, kind, target, last_regard = deed
    if target.slot == GONE:
        loyalty = last_regard.get(person.serial, 0.0)
    else:
        loyalty = context.ties.affinity_of(person.slot, target.slot)
    if loyalty < 0:
        loyalty *= context[DeedSettings].gloating
    effects = dict(kind.anyone)
    for variable, amount in kind.witness.items():
        effects[variable] = effects.get(variable, 0.0) + amount * loyalty
    return effects


def _openness(context: Context, zone: int, kind: DeedKind, effects: dict[str, float]) -> float:
    """How much of a deed gets through to someone who holds the actor in this zone."""
    feeling = effects.get("affinity", 0.0)
    if feeling < 0 and zone == WHITE and not kind.grave:
        return 1.0 - context[DeedSettings].forgiveness
    return _GUARDED.get(zone, 1.0) if feeling > 0 and not kind.repairs else 1.0


def spend_force(context: Context, deed: Deed, *, invented: bool = False) -> float:
    """The force that a deed has now. Each use leaves less for the next."""
    settings, repeats, now = context[DeedSettings], context[Rumors].repeats, context.clock.now
    half_life = settings.repeat_half_life_hours * 3600
    while repeats and repeats[oldest := next(iter(repeats))][1] < now - 12 * half_life:
        del repeats[oldest]
    # A lie that is repeated wears thin too, but takes nothing from the real deed.
    key = (deed.actor.slot, "?" * invented + deed.kind.name, deed.target.slot)
    count, last = repeats.pop(key, (0.0, now))
    count *= 0.5 ** ((now - last) / half_life)
    repeats[key] = (count + 1, now)
    return float(settings.repeat_force**count)


def _consider_answering(context: Context, deed: Deed, force: float) -> None:
    """The target may resolve to return a kindness, or to strike back, as their zone inclines."""
    actor, kind, target, _ = deed
    ties, intents, settings = context.ties, context[Intents], context[DeedSettings]
    row = ties.find(target.slot, actor.slot)
    harmful = is_harmful(kind)
    if (
        row < 0
        or not context.people.acts[target.slot]
        or not (harmful or kind.target.get("affinity"))
    ):
        return
    # They answer as they feel now, after the deed.
    score = context.scoring.scores(np.array([row]))
    zone = context[ZoneSettings].ranges.follow(ties.zone[row : row + 1], score).item()
    chance = settings.answer_probability * force
    if harmful:
        chance *= _ANSWERS_HARM.get(zone, 0.0) * context[Tempers].temper.item(target.slot)
    elif zone != YELLOW or context.scoring.variable(row, "trust") >= 0:
        chance *= _ANSWERS_KINDNESS.get(zone, 0.0)
    else:
        return
    if context.rng.random() < chance and context[Cooldowns].calm_until[row] <= context.clock.now:
        intent = intents.find(target.slot, actor.slot)
        intent = intent if intent >= 0 else intents.add(target.slot, actor.slot)
        intents.harmful[intent] = harmful
        intents.due_at[intent] = context.clock.now + context.rng.uniform(60, 300)
