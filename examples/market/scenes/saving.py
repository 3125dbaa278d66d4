"""The game's save: a line of its own JSON, then the society's save in the same file."""

import json
from dataclasses import asdict
from pathlib import Path

import esper

from components import Basket, Position, Round
from scenes.market import Market
from socialsim import Society

FORMAT = 1
SAVED = {kind.__name__: kind for kind in (Position, Round, Basket)}


def save(market: Market, path: Path) -> None:
    # People go by name, since entity ids differ from one run to the next.
    people = {
        name: {
            type(component).__name__: asdict(component)
            for component in esper.components_for_entity(market.bridge.entity(name))
            if type(component) in SAVED.values()
        }
        for name in market.society.names()
    }
    unfinished = path.with_name(path.name + ".part")
    with unfinished.open("wb") as file:
        file.write(json.dumps({"format": FORMAT, "people": people}).encode() + b"\n")
        market.society.save(file)
    unfinished.replace(path)


def load(path: Path) -> Market:
    """Reads the whole file first, so that a bad one leaves the running game alone."""
    with path.open("rb") as file:
        try:
            own = json.loads(file.readline())
            if own["format"] != FORMAT:
                raise ValueError(own["format"])
            for components in own["people"].values():
                # A stop that was saved with no area is in the square.
                for stop in components.get("Round", {}).get("stops", ()):
                    stop += [None] * (4 - len(stop))
            people = {
                name: [SAVED[kind](**values) for kind, values in components.items()]
                for name, components in own["people"].items()
            }
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise ValueError(f"{path.name} is not a save of this game.") from error
        society = Society.load(file)
    market = Market(society)
    for name, components in people.items():
        for component in components:
            esper.add_component(market.bridge.entity(name), component)
    market.bridge.sync()
    return market
