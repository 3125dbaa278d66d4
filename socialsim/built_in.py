"""All of the built-in features, in the order in which their hooks run."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from socialsim.asking import situations, speech, would
from socialsim.core import (
    ages,
    bonding,
    cast,
    feelings,
    groups,
    interactions,
    modifiers,
    record,
    setup,
    translating,
)
from socialsim.engine.feature import Feature
from socialsim.engine.registry import Registry
from socialsim.inputs.errors import SocialSimError, shown
from socialsim.systems.order import SYSTEMS

BUILT_IN = (
    setup.FEATURE,
    cast.FEATURE,
    ages.FEATURE,
    translating.FEATURE,
    # Bonds are built before a scene's relationships, which then have the last word.
    bonding.FEATURE,
    feelings.FEATURE,
    record.FEATURE,
    modifiers.FEATURE,
    interactions.FEATURE,
    groups.FEATURE,
    *SYSTEMS,
    would.FEATURE,
    would.OFFERS,
    speech.FEATURE,
    situations.FEATURE,
)


def own_features(features: Iterable[Feature]) -> tuple[Feature, ...]:
    """Check a `features` argument. It may hold the built-in ones, as `society.features` does."""
    given = tuple(features) if np.iterable(features) else None
    if given is None or not all(isinstance(feature, Feature) for feature in given):
        raise SocialSimError(f"features must be a list of Feature objects, not {shown(features)}.")
    return tuple(each for each in given if each not in BUILT_IN)


def registry_of(features: Iterable[Feature] = ()) -> Registry:
    """The built-in features, and then a user's."""
    return _registry(own_features(features))


@lru_cache(maxsize=32)
def _registry(features: tuple[Feature, ...]) -> Registry:
    return Registry(BUILT_IN, features)
