"""Everyone's person keys in a save: for each key its different values, and who has which."""

from typing import Any

import numpy as np

from socialsim.engine.packing import looked_up, numbered, pack, unpack


def pack_traits(traits: list[dict[str, Any]]) -> dict[str, Any]:
    saved = {}
    for key in sorted(set[str]().union(*traits)):
        has = [key in each for each in traits]
        values = [each[key] for each in traits if key in each]
        # Values are compared as text, and one that people share is written out only once.
        objects = dict(zip(map(id, values), values, strict=True))
        texts = {at: repr(value) for at, value in objects.items()}
        different, places = numbered(list(map(texts.__getitem__, map(id, values))))
        value_of = dict(zip(texts.values(), objects.values(), strict=True))
        saved[key] = [pack(np.array(has)), [value_of[text] for text in different], places]
    return saved


def unpack_traits(saved: dict[str, Any], people: int) -> list[dict[str, Any]]:
    traits: list[dict[str, Any]] = [{} for _ in range(people)]
    for key, (has, different, places) in saved.items():
        holders, values = unpack(has, bool).nonzero()[0], looked_up(different, places)
        for holder, value in zip(holders.tolist(), values.tolist(), strict=True):
            traits[holder][key] = value
    return traits
