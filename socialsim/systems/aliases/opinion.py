"""What someone thinks of an alias. There is no tie, so it is worked out when asked for."""

import numpy as np

from socialsim.engine.agents import Agent
from socialsim.rules.arrays import Ints
from socialsim.state.context import Context
from socialsim.state.ledger import Part
from socialsim.state.scoring import Variable, ZoneSettings
from socialsim.state.zoning import ZONE_KINDS
from socialsim.systems.aliases.data import Aliases
from socialsim.systems.deeds.reactions import effects_on, force_on, room_for
from socialsim.systems.ties.explain import explanation
from socialsim.values import Explanation, ZoneKind


def named_or_alias(context: Context, name: str) -> Agent:
    mask = context[Aliases].masks.get(name) if isinstance(name, str) else None
    return mask or context.people.get(name)


def opinions_of(context: Context, alias: str, slots: Ints) -> list[Explanation] | None:
    mask = context[Aliases].masks.get(alias)
    holders = (context.people.by_slot[slot] for slot in slots.tolist())
    return None if mask is None else [_opinion(context, holder, mask) for holder in holders]


def _opinion(context: Context, holder: Agent, mask: Agent) -> Explanation:
    variables, parts = dict.fromkeys(("affinity", *context.scoring.fields), 0.0), []
    for deed, evidence in context[Aliases].blames.get((holder.slot, mask.name), ()):
        effects, evidence, _ = effects_on(context, holder, deed, evidence)
        force, changes = force_on(context, holder, effects, deed, evidence), {}
        for name, amount in effects.items():
            old, clamp = variables[name], context.library[Variable][name].clamp
            variables[name] = clamp(old + amount * force * room_for(old, amount))
            changes[name] = variables[name] - old
        if any(changes.values()):
            cause, message = (
                context.ties.field_of(evidence.cause),
                deed.message(evidence.key, evidence.via),
            )
            parts.append(
                Part(cause, changes.pop("affinity", 0.0), evidence.seconds or 0.0, message, changes)
            )
    terms = {name: context.scoring.points(holder.slot, {name: v}) for name, v in variables.items()}
    code = context[ZoneSettings].ranges.classify(np.array([sum(terms.values())])).item()
    zone = ZONE_KINDS[code] if parts else ZoneKind.CLEAR
    return explanation(context, holder, mask, zone, terms | {"prior": 0.0}, variables, parts)
