"""A deed, and how its target and its witnesses take it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from socialsim.definitions import DeedKind, Interaction
from socialsim.events import DeedDone
from socialsim.fields import NonNegative, Positive, PositiveCount, Share
from socialsim.rules.zones import BLACK, GREEN, RED, WHITE, YELLOW
from socialsim.state.ledger import Account, Cause
from socialsim.state.roster import GONE, Agent
from socialsim.state.rumors import Tale
from socialsim.state.scoring import ZoneSettings
from socialsim.state.settings import Section
from socialsim.state.state import State
from socialsim.state.tie_life import grow_familiar, shift, tie_arises
from socialsim.systems.conduct.news import learn
from socialsim.systems.conduct.partners import in_earshot

# A bystander's reaction must be this strong to make a tie where there was none.
_NOTICEABLE = 0.01
_GUARDED = {RED: 0.5, BLACK: 0.0}
_ANSWERS_KINDNESS = {WHITE: 1.0, GREEN: 1.0, YELLOW: 0.3}
_ANSWERS_HARM = {RED: 0.6, BLACK: 1.0}


class DeedSettings(Section):
    section = "deeds"

    impulse: NonNegative = 0.03
    """The chance of a deed in a conversation, for each unit of its kind's urge."""
    answer_probability: Share = 0.6
    """The most likely that someone is to return a kindness or to retaliate."""
    cooldown_hours: NonNegative = 12.0
    """After one person's deed to another, how long before they do another unbidden."""
    repeat_force: Share = 0.7
    """Each recent repeat of a deed multiplies its force by this."""
    repeat_half_life_hours: Positive = 6.0
    """How soon a repeat counts for half as much."""
    forgiveness: Share = 0.8
    """The share of a slight that a White tie overlooks."""
    gloating: Share = 0.4
    """How strongly the target's enemy reacts, the other way, beside the target's friend."""
    max_rumors: PositiveCount = 500
    """How many rumors are remembered; at least one for every two people. The oldest go first."""


class Deed(NamedTuple):
    actor: Agent
    kind: DeedKind
    target: Agent


def template(kind: DeedKind, lead: str = "") -> str:
    return _joined(lead, kind.text or f"{{actor}} did “{kind.name}” to {{target}}")


@lru_cache(maxsize=1024)
def _joined(lead: str, text: str) -> str:
    # The cache lets all memories of one kind share a string.
    return lead + text


def is_harmful(kind: DeedKind) -> bool:
    return kind.target.get("affinity", 0.0) < 0 or kind.target.get("betrayal", 0.0) > 0


def do_deed(
    state: State,
    deed: Deed,
    witnesses: Sequence[int] | None = None,
    *,
    may_be_answered: bool = True,
    target_knows: bool = True,
) -> None:
    (actor, kind, target), roster, now = deed, state.roster, state.clock.now
    present = in_earshot(state, actor.slot) if witnesses is None else witnesses
    onlookers = [roster.by_slot[slot] for slot in present if slot not in (actor.slot, target.slot)]
    force = spend_force(state, deed)
    tale = start_tale(state, deed, force) if kind.newsworthy else None
    account = Account(template(kind), actor, target)
    names = tuple(agent.name for agent in onlookers)
    state.announce(
        DeedDone, actor.name, kind.name, target.name, names, str(account), tale.id if tale else None
    )
    state.tally["deeds"] += 1

    # Loyalties are read toward the target and written toward the actor, so order is no matter.
    if target_knows:
        react(state, target, deed, force, Cause.DEED, account)
    seen = Account(template(kind, "saw that "), actor, target)
    for onlooker in onlookers:
        react(state, onlooker, deed, force, Cause.WITNESS, seen)
    if tale is not None:
        # The actor knows, but does not tell on themselves.
        tale.reach(actor.slot, now, 1.0)
        for knower in (target, *onlookers) if target_knows else onlookers:
            learn(state, knower, tale, 1.0)
    if not target_knows:
        return

    weight = state.library[Interaction]["deed"].weight
    state.contacts.strengthen(np.array([actor.slot]), np.array([target.slot]), weight)
    if (row := state.ties.find(actor.slot, target.slot)) >= 0:
        state.ties.calm_until[row] = now + state.settings[DeedSettings].cooldown_hours * 3600
    if may_be_answered:
        _consider_answering(state, deed, force)


def start_tale(state: State, deed: Deed, force: float) -> Tale:
    tale = state.rumors.start(deed.actor, deed.kind.name, deed.target, state.clock.now, force)
    state.rumors.keep_latest(max(state.settings[DeedSettings].max_rumors, len(state.roster) // 2))
    return tale


def react(
    state: State, person: Agent, deed: Deed, force: float, cause: Cause, account: Account
) -> dict[str, float]:
    """Move `person`'s tie to the actor, and return the changes that were made."""
    (actor, kind, target), ties = deed, state.ties
    suffers = person is target
    effects = kind.target if suffers else _bystander_effects(state, person, kind, target)
    row = ties.find(person.slot, actor.slot)
    strongest = force * max(map(abs, effects.values()), default=0.0)
    if row < 0 and strongest > (0.0 if suffers else _NOTICEABLE):
        row = tie_arises(state, person.slot, actor.slot)
    if row < 0 or not strongest:
        return {}
    if suffers:
        grow_familiar(state, row)
    force *= _openness(state, ties.zone.item(row), kind, effects)
    changes = {}
    for variable, amount in effects.items():
        value = state.scoring.variable(row, variable)
        room = min(1.0 - (value if amount > 0 else -value), 1.0)
        changes[variable] = shift(state, row, variable, amount * force * room, cause, account)
    return changes


def _bystander_effects(
    state: State, person: Agent, kind: DeedKind, target: Agent
) -> dict[str, float]:
    if target.slot == GONE:
        loyalty = target.last_regard.get(person.serial, 0.0)
    else:
        loyalty = state.ties.affinity_of(person.slot, target.slot)
    if loyalty < 0:
        loyalty *= state.settings[DeedSettings].gloating
    effects = dict(kind.anyone)
    for variable, amount in kind.witness.items():
        effects[variable] = effects.get(variable, 0.0) + amount * loyalty
    return effects


def _openness(state: State, zone: int, kind: DeedKind, effects: dict[str, float]) -> float:
    """How much of a deed gets through to someone who holds the actor in this zone."""
    feeling = effects.get("affinity", 0.0)
    if feeling < 0 and zone == WHITE and not kind.grave:
        return 1.0 - state.settings[DeedSettings].forgiveness
    return _GUARDED.get(zone, 1.0) if feeling > 0 and not kind.repairs else 1.0


def spend_force(state: State, deed: Deed, *, invented: bool = False) -> float:
    """The force that a deed has now. Each use leaves less for the next."""
    settings, repeats, now = state.settings[DeedSettings], state.rumors.repeats, state.clock.now
    half_life = settings.repeat_half_life_hours * 3600
    while repeats and repeats[oldest := next(iter(repeats))][1] < now - 12 * half_life:
        del repeats[oldest]
    # A lie that is repeated wears thin too, but takes nothing from the real deed.
    key = (deed.actor.slot, "?" * invented + deed.kind.name, deed.target.slot)
    count, last = repeats.pop(key, (0.0, now))
    count *= 0.5 ** ((now - last) / half_life)
    repeats[key] = (count + 1, now)
    return float(settings.repeat_force**count)


def _consider_answering(state: State, deed: Deed, force: float) -> None:
    """The target may resolve to return a kindness, or to strike back, as their zone inclines."""
    actor, kind, target = deed
    ties, intents, settings = state.ties, state.intents, state.settings[DeedSettings]
    row = ties.find(target.slot, actor.slot)
    harmful = is_harmful(kind)
    if (
        row < 0
        or not state.roster.acts[target.slot]
        or not (harmful or kind.target.get("affinity"))
    ):
        return
    # They answer as they feel now, after the deed.
    score = state.scoring.scores(np.array([row]))
    zone = state.settings[ZoneSettings].ranges.follow(ties.zone[row : row + 1], score).item()
    chance = settings.answer_probability * force
    if harmful:
        chance *= _ANSWERS_HARM.get(zone, 0.0) * state.roster.temper.item(target.slot)
    elif zone != YELLOW or state.scoring.variable(row, "trust") >= 0:
        chance *= _ANSWERS_KINDNESS.get(zone, 0.0)
    else:
        return
    if state.rng.random() < chance and ties.calm_until[row] <= state.clock.now:
        intent = intents.find(target.slot, actor.slot)
        intent = intent if intent >= 0 else intents.add(target.slot, actor.slot)
        intents.harmful[intent] = harmful
        intents.due_at[intent] = state.clock.now + state.rng.uniform(60, 300)
