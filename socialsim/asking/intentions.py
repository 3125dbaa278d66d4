"""What someone wants to do: the urges from which their unbidden deeds are really drawn."""

from dataclasses import dataclass

from socialsim.asking.why import reason_of, why, worded
from socialsim.engine.agents import Agent
from socialsim.outputs.values import LEAST_SHOWN, Explanation, Reason
from socialsim.state.context import Context
from socialsim.state.deed_kinds import DeedKind
from socialsim.state.ledger import TieReason
from socialsim.state.messages import Message
from socialsim.state.phrases import phrase
from socialsim.systems.deeds import Intents, fault_of, urges_toward

# A deed that is to be answered is done at the next meeting, where others need some thirty.
_RESOLVED = 30.0


@dataclass(frozen=True, slots=True)
class Intention:
    """`urge` times `deeds.impulse` is about its chance in a conversation that they begin."""

    kind: str
    target: str
    urge: float
    reason: Reason
    resolved: bool = False
    """Whether it answers a deed of theirs. One such is done as soon as the two meet."""


def intentions(context: Context, name: str) -> list[Intention]:
    """What someone wants to do, and to whom, strongest first."""
    people, ties = context.people, context.ties
    intents, kinds = context[Intents], context.library[DeedKind]
    actor, found = people.get(name), []
    if not (people.acts[actor.slot] and people.hears(actor.slot)):
        return []
    for target in ties.target[ties.rows_of(actor.slot)].tolist():
        urges = urges_toward(context, actor.slot, target) if people.hears(target) else {}
        if not any(urges.values()):
            continue
        other, intent = people.by_slot[target], intents.find(actor.slot, target)
        feeling = why(context, name, other.name)
        for kind, urge in urges.items():
            if not urge:
                continue
            harmful = kinds[kind].is_harmful
            resolved = intent >= 0 and intents.harmful.item(intent) == harmful
            if kinds[kind].repairs and (fault := fault_of(context, actor.slot, target)):
                reason = _regret(context, fault, actor, other)
            else:
                reason = _reason(context, feeling, actor, harmful, resolved)
            strength = urge * (_RESOLVED if resolved else 1.0)
            found.append(Intention(kind, other.name, strength, reason, resolved))
    return sorted(found, key=lambda each: -each.urge)


def _regret(context: Context, fault: TieReason, actor: Agent, other: Agent) -> Reason:
    """What they did, and not how the other came to know of it."""
    if fault.deed and fault.deed.true:
        fault = fault._replace(message=Message("deed.done"))
    return worded(context, fault, other, actor)


def _reason(
    context: Context, feeling: Explanation, actor: Agent, harmful: bool, resolved: bool
) -> Reason:
    """The deed that it answers; or the strongest reason that pulls its way; or how they stand."""
    pulling = [
        each
        for each in feeling.reasons
        if abs(each.amount) > LEAST_SHOWN and (each.amount < 0) == harmful
    ]
    if resolved and (deeds := [each for each in pulling if each.cause == "deed" and each.time]):
        return max(deeds, key=lambda each: each.time.seconds if each.time else 0.0)
    if pulling:
        return pulling[0]
    other = context.people.get(feeling.target)
    stance = Message(f"stance.{feeling.zone}")
    text = phrase(context, stance, actor, other)
    return reason_of(context, "stance", stance, text, feeling.affinity)
