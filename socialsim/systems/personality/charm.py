"""What personality does to a conversation: the speaker's appeal, and the listener's taste."""

from collections import defaultdict

import numpy as np

from socialsim.features import Agent, Context, Message, has_message
from socialsim.rules.arrays import Floats, Ints
from socialsim.rules.chemistry import drifting_luck, drifting_luck_of
from socialsim.systems.conversation import TalkSettings, drift_periods
from socialsim.systems.personality.characters import Characters, manner_of, personalities_of
from socialsim.systems.personality.kinds import Personality


def talk_odds(context: Context, listeners: Ints, speakers: Ints) -> Floats:
    settings, characters = context[TalkSettings], context[Characters]
    odds = settings.one_way_chemistry * _taste(context, listeners, speakers)
    odds += settings.appeal * characters.appeal[speakers]
    if characters.in_use:
        odds += settings.personality_fit * np.einsum("ij->i", _fit(characters, listeners, speakers))
    factor: Floats = np.exp(np.minimum(settings.chemistry_weight * odds, 300.0))
    return factor


def talk_drivers(context: Context, listener: int, speaker: int, good: bool) -> dict[Message, float]:
    """Each part of those odds, under the name of the personality that it is owed to."""
    settings = context[TalkSettings]
    characters = context[Characters]
    kinds = context.library[Personality]
    other, cells = context.people.by_slot[speaker], characters.cells
    drift = settings.drift_with_personality if cells.mix[listener] else settings.drift
    pair = context.people.cells.serial[listener], cells.manner[speaker]
    taste = drifting_luck_of(*pair, context.seed, drift_periods(context), drift)
    parts: dict[str | None, float] = defaultdict(float)
    parts[manner_of(other, context.seed)] = settings.one_way_chemistry * taste
    own = {name: kinds[name].appeal for name in personalities_of(other)}
    parts[None] = settings.appeal * (cells.appeal[speaker] - sum(own.values()))
    tastes = [kinds[name].likes for name in personalities_of(context.people.by_slot[listener])]
    for name, appeal in own.items():
        fit = sum(likes.get(name, 0.0) for likes in tastes)
        parts[name] += settings.appeal * appeal + settings.personality_fit * fit
    return {
        _message(name, other, good): settings.chemistry_weight * part
        for name, part in parts.items()
        if (part > 0) == good
    }


def _taste(context: Context, listeners: Ints, speakers: Ints) -> Floats:
    """Everyone has a taste of their own for each personality, and it changes slowly."""
    characters, settings = context[Characters], context[TalkSettings]
    drifts = np.where(characters.mix[listeners], settings.drift_with_personality, settings.drift)
    pairs = context.people.serial[listeners], characters.manner[speakers]
    return drifting_luck(*pairs, context.seed, drift_periods(context), drifts)


def _fit(characters: Characters, listeners: Ints, speakers: Ints) -> Floats:
    table, mix = characters.table, characters.mix
    fit: Floats = table.likes.take(mix[listeners], axis=0) * table.has.take(mix[speakers], axis=0)
    return fit


def _message(personality: str | None, other: Agent, good: bool) -> Message:
    if personality is None:
        return Message("talk.appealing" if good else "talk.unappealing", actor=other)
    own = f"{personality}." if has_message(f"manner.{personality}.liked") else ""
    return Message(f"manner.{own}{'liked' if good else 'disliked'}", actor=other, topic=personality)
