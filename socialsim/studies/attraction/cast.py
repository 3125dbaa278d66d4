"""From a scene, a table or a live society to the trace of its attractions."""

import os
import re
from collections.abc import Iterable, Mapping
from itertools import chain
from pathlib import Path
from typing import Unpack

import numpy as np

from socialsim.exchange import Network, read_network
from socialsim.exchange.options import ReadOptions
from socialsim.files.paths import Location, checked_path
from socialsim.inputs.errors import SocialSimError
from socialsim.outputs.events import Event
from socialsim.outputs.wording import counted
from socialsim.rules.attraction import Order, attraction_step, checked_order, explain_step
from socialsim.society import Society
from socialsim.studies.attraction.direction import attractions_in
from socialsim.studies.attraction.exemptions import exemptions_in
from socialsim.studies.attraction.trace import (
    AttractionTrace,
    Pair,
    Shift,
    check_traceable,
    follow,
)
from socialsim.studies.labels import labels_of
from socialsim.systems.attraction.data import AttractionStarted, AttractionStopped

MAX_TABLE_PEOPLE = 5000

_ARROWS = {"->": 1.0, "→": 1.0, "attracts": 1.0}

# With these, no feeling moves and so no attraction arises or fades: only the rule acts.
_RULE_ALONE = {"attraction.warmth": 0, "attraction.jealousy": 0}


def trace_attraction(
    cast: Location | Society,
    *,
    order: Order | None = None,
    reverse: bool | None = None,
    **reading: Unpack[ReadOptions],
) -> AttractionTrace:
    """What the rule alone does to a scene, a table or graph file, or a society as it stands.

    In a file, a tie from A to B with a value above 0 means that A attracts B. With `reverse` it
    means that A is drawn to B; by default a heading such as "loves" decides. `reading` goes to
    `read_network`. The order is the scene's or the society's unless given, or else "in-order".
    """
    order = None if order is None else checked_order(order)
    if not isinstance(cast, str | os.PathLike | Society):
        raise SocialSimError(f"A cast is a scene's name, a path or a Society, not {cast!r}.")
    if not isinstance(cast, Society) and not _is_scene(checked_path(cast)):
        return _trace_network(_read(cast, reading), Path(cast).name, order or "in-order", reverse)
    if reading or reverse is not None:
        option = next(iter(reading), "reverse").replace("_", "-")
        raise SocialSimError(f"--{option} is for reading a table or a graph, not a scene.")
    if isinstance(cast, Society):
        with cast.fork() as society:
            return _trace_society(society, "The society", order)
    with Society.from_scene(cast) as society:
        return _trace_society(society, Path(cast).name, order)


def shifts_in(events: Iterable[Event]) -> list[Shift]:
    """The starts and stops that the rule made."""
    return [
        Shift(event.source, event.target, isinstance(event, AttractionStarted), event.because)
        for event in events
        if isinstance(event, AttractionStarted | AttractionStopped) and event.because
    ]


def unruled_in(events: Iterable[Event]) -> set[Pair]:
    """The pairs that started or stopped, but not by the rule."""
    return {
        (event.source, event.target)
        for event in events
        if isinstance(event, AttractionStarted | AttractionStopped) and not event.because
    }


def _is_scene(path: Path) -> bool:
    return path.suffix.casefold() == ".toml" or not (path.suffix or os.path.isfile(path))


def _trace_society(society: Society, untitled: str, order: Order | None) -> AttractionTrace:
    order = order or society.settings["attraction.order"]
    society.configure({**_RULE_ALONE, "attraction.order": order})
    labels, notes = labels_of(society), []
    pairs = {(each.source, each.target) for each in society.attractions()}
    # A milestone first lets attractions follow the feelings. That belongs to the start.
    first = society.milestone()
    if arisen := unruled_in(first):
        pairs ^= arisen
        notes.append(f"Affinity and attraction.threshold decide {counted(len(arisen), 'pair')}.")
    if not pairs:
        notes.append("Nobody attracts anybody. A scene says who does under [[attractions]].")
    if len(labels) > (most := society.settings["attraction.max_circle"]):
        notes.append(f"The rule runs within circles of at most {most} (attraction.max_circle).")
    milestones = chain([first], iter(society.milestone, None))
    frames, steps, period = follow(pairs, lambda: shifts_in(next(milestones)), labels, order)
    title, exceptions = society.scene.title or untitled, tuple(exemptions_in(society, labels))
    return AttractionTrace(title, labels, order, frames, steps, period, tuple(notes), exceptions)


def _read(path: Location, reading: ReadOptions) -> Network:
    """Attraction is one-way unless the file or the user says otherwise; it is never guessed."""
    if isinstance(words := reading.get("words") or {}, Mapping):
        reading = reading | ReadOptions(words={**_ARROWS, **words})
    network = read_network(path, **reading)
    if network.direction_guessed:
        return read_network(path, **(reading | ReadOptions(directed=True)))
    return network


def _natural_order(name: str) -> tuple[str, str]:
    """Alphabetical, but with guard 2 before guard 10."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), name.casefold()), name


def _trace_network(
    network: Network, title: str, order: Order, reverse: bool | None
) -> AttractionTrace:
    names, notes = list(network.people), str(network.account).splitlines()
    # The order of people changes the outcome, and a list's rows come in no order that means it.
    if network.layout == "pairs" and not any(network.attributes.values()):
        names.sort(key=_natural_order)
        notes.append("People are taken in the order of their names; a matrix sets another order.")
    if len(names) > MAX_TABLE_PEOPLE:
        raise SocialSimError(
            f"{title} has {len(names):,} people, and at most {MAX_TABLE_PEOPLE:,} can be followed "
            "as one circle. Import it as a scene, whose rule runs within smaller circles."
        )
    index = {name: number for number, name in enumerate(names)}
    pairs, how_read = attractions_in(network, title, reverse)
    notes += how_read
    if network.bonds:
        notes.append("Its bonds do not count here. Import it as a scene, and the rule spares kin.")
    matrix = np.zeros((len(names), len(names)), dtype=bool)
    for source, target in pairs:
        matrix[index[source], index[target]] = True

    def take_step() -> list[Shift]:
        nonlocal matrix
        before, matrix = matrix, attraction_step(matrix, order)
        check_traceable(int(matrix.sum()))
        return [
            Shift(names[source], names[target], started, (names[a], names[b]))
            for source, target, started, (a, b) in explain_step(before, order)
        ]

    if left_out := len(network.ties) - len(pairs):
        notes.append(f"Left out {counted(left_out, 'tie')} of 0 or less: those are no attraction.")
    frames, steps, period = follow(pairs, take_step, names, order)
    labels = {name: name for name in names}
    return AttractionTrace(title, labels, order, frames, steps, period, tuple(notes))
