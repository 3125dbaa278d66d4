"""Making up someone who is born, or who arrives."""

import itertools
import math
from collections import Counter
from typing import Any

import numpy as np

from socialsim.features import Agent, Context
from socialsim.systems.life.names import MEN, WOMEN
from socialsim.systems.life.settings import LifeSettings
from socialsim.systems.personality import Personality

_DRAWN_TO_OWN, _DRAWN_TO_BOTH = 0.05, 0.05
_TAKES_AFTER = 0.75
_SHARED_WITH_HOUSEHOLD = ("groups", "routine", "places", "area", "profile")


def add_newcomer(context: Context, models: list[Agent], **given: Any) -> Agent:
    """Someone new. They live with the first of `models`, and a child takes after all of them."""
    rng, society, is_child = context.rng, context.society, "parents" in given
    like = [society.person(each.name) for each in models]
    gender, other = ("woman", "man") if rng.random() < 0.5 else ("man", "woman")
    luck, drawn_to = rng.random(), [other]
    if luck < _DRAWN_TO_OWN + _DRAWN_TO_BOTH:
        drawn_to = [gender] if luck < _DRAWN_TO_OWN else [gender, other]
    every = list(society.definitions(Personality))
    own = [
        each.traits["personality"] if is_child and rng.random() < _TAKES_AFTER else ()
        for each in (like[0], like[-1])
    ]
    personality = [
        options[rng.integers(len(options))] for each in own if (options := each or every)
    ]
    beliefs = {}
    for topic in like[0].traits["beliefs"]:
        theirs = np.mean([each.traits["beliefs"].get(topic, 0.0) for each in like])
        stance = rng.normal(theirs, 0.3) if is_child else rng.normal(0, 0.6)
        beliefs[topic] = float(np.clip(stance, -1, 1))
    inherited = math.prod(each.traits["temper"] for each in like) ** 0.4 if is_child else 1.0
    temper = inherited * math.exp(rng.normal(0, 0.25))
    name, label = _new_name(context, gender)
    society.add(
        name,
        label,
        like[0].position,
        gender=gender,
        drawn_to=drawn_to,
        personality=personality,
        temper=round(min(temper, 3.0), 2),
        beliefs=beliefs,
        activities=like[rng.integers(len(like))].traits["activities"],
        **{key: like[0].traits[key] for key in _SHARED_WITH_HOUSEHOLD},
        **given,
    )
    return context.people.get(name)


def _new_name(context: Context, gender: str) -> tuple[str, str]:
    """A name, and a label. When all are used, that of someone dead comes round again."""
    settings, people = context[LifeSettings], context.people
    names = settings.women_names or WOMEN if gender == "woman" else settings.men_names or MEN
    in_use = Counter[str]()
    for each in people.by_name.values():
        in_use[each.label] += 1 if people.dead[each.slot] else 1000
    least = min(in_use[each] for each in names)
    options = [each for each in names if in_use[each] == least]
    label = options[context.rng.integers(len(options))]
    numbered = (f"{label} {number}" if number > 1 else label for number in itertools.count(1))
    taken = people.by_name.keys() | context.aliases.masks.keys()
    name = next(each for each in numbered if each not in taken)
    return name, name if least >= 1000 else label
