"""The built-in features. Their systems and their hooks run in this order."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from socialsim.engine.feature import Feature
from socialsim.engine.registry import Registry
from socialsim.errors import SocialSimError, shown
from socialsim.systems import (
    aliases,
    attraction,
    bonds,
    clusters,
    contacts,
    conversation,
    crowd,
    death,
    decay,
    deeds,
    dyad,
    groups,
    language,
    modifiers,
    people,
    personality,
    requests,
    romance,
    routine,
    setup,
    situations,
    speech,
    spheres,
    tastes,
    ties,
    triad,
    zones,
)

BUILT_IN = (
    setup.FEATURE,
    people.FEATURE,
    language.FEATURE,
    # Bonds are built before a scene's relationships, which then have the last word.
    bonds.FEATURE,
    ties.FEATURE,
    modifiers.FEATURE,
    contacts.FEATURE,
    groups.FEATURE,
    routine.FEATURE,
    spheres.FEATURE,
    conversation.FEATURE,
    deeds.FEATURE,
    personality.FEATURE,
    tastes.FEATURE,
    aliases.FEATURE,
    triad.FEATURE,
    dyad.FEATURE,
    decay.FEATURE,
    attraction.FEATURE,
    romance.FEATURE,
    zones.FEATURE,
    clusters.FEATURE,
    death.FEATURE,
    requests.FEATURE,
    speech.FEATURE,
    situations.FEATURE,
    crowd.FEATURE,
)


def own_features(features: Iterable[Feature]) -> tuple[Feature, ...]:
    """Check a `features` argument. It may hold the built-in ones, as `society.features` does."""
    given = tuple(features) if np.iterable(features) else (None,)
    if not all(isinstance(feature, Feature) for feature in given):
        raise SocialSimError(f"features must be a list of Feature objects, not {shown(features)}.")
    return tuple(each for each in given if each is not None and each not in BUILT_IN)


def registry_of(features: Iterable[Feature] = ()) -> Registry:
    """The built-in features, and then a user's."""
    return _registry(own_features(features))


@lru_cache(maxsize=32)
def _registry(features: tuple[Feature, ...]) -> Registry:
    return Registry(BUILT_IN, features)
