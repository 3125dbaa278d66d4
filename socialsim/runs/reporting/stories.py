"""The main stories of a run, in words, from its first and last snapshots and its events."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from socialsim.rules.arrays import Floats, Ints
from socialsim.runs import layout
from socialsim.runs.logs import damaged
from socialsim.runs.recording import Recording
from socialsim.society import Society
from socialsim.values import GameTime, TieArrays, ZoneKind
from socialsim.wording import counted

_NOTABLE_CHANGE = 0.1
_NOTABLE_GAP = 0.25
_NOTABLE_SWINGS = 3
_MOST_STORIES = 9
_FRIENDLY, _HOSTILE = (0, 1), (3, 4)


@dataclass(frozen=True)
class Story:
    heading: str
    text: str
    people: tuple[str, ...]
    seconds: float
    """When it is best seen."""


class _Heard:
    """What one pass over the events finds."""

    def __init__(self, recording: Recording) -> None:
        self.swings: Counter[tuple[str, str]] = Counter()
        self.hearers: Counter[int] = Counter()
        self.doubters: Counter[int] = Counter()
        self.deeds: Counter[str] = Counter()
        self.doers: Counter[str] = Counter()
        self.movers: Counter[str] = Counter()
        self.rumors: dict[int, tuple[str, float]] = {}
        self.subjects: dict[int, tuple[str, str]] = {}
        try:
            for event in recording.events():
                kind = event["type"]
                if kind == "ZoneChanged" and ZoneKind.CLEAR not in (event["old"], event["new"]):
                    self.swings[event["source"], event["target"]] += 1
                elif kind == "RumorHeard":
                    self.hearers[event["rumor"]] += 1
                    self.rumors.setdefault(event["rumor"], (event["text"], event["seconds"]))
                elif kind == "RumorExposed":
                    self.doubters[event["rumor"]] += 1
                elif kind == "ClusterChanged":
                    self.movers[event["name"]] += 1
                elif kind == "DeedDone":
                    self.deeds[event["kind"]] += 1
                    self.doers[event["actor"]] += 1
                    self.subjects[event["rumor"]] = event["actor"], event["target"]
        except (KeyError, TypeError):
            raise damaged(recording.folder / layout.EVENTS) from None


def find_stories(recording: Recording, first: TieArrays, last: Society) -> list[Story]:
    ties, heard = last.tie_arrays(), _Heard(recording)
    return [
        *_changes_of_heart(first, ties, last),
        *_reputations(ties, last),
        *_talk(heard, last),
        *_uneasy_ties(ties, heard, last),
        *_attraction(last),
        *_wandering(heard, last),
    ][:_MOST_STORIES]


def _look_up(ties: TieArrays, sources: Ints, targets: Ints) -> Floats:
    """The affinities of these pairs; NaN where there is no tie, or where an index is -1."""
    if not len(ties.sources):
        return np.full(len(sources), np.nan)
    count = len(ties.names)
    keys, wanted = ties.sources * count + ties.targets, sources * count + targets
    order = keys.argsort()
    rows = order[np.searchsorted(keys, wanted, sorter=order).clip(max=len(keys) - 1)]
    found = (keys[rows] == wanted) & (sources >= 0) & (targets >= 0)
    return np.where(found, ties.affinities[rows], np.nan)


def _pair(ties: TieArrays, row: int) -> tuple[str, str]:
    return ties.names[ties.sources[row]], ties.names[ties.targets[row]]


def _changes_of_heart(first: TieArrays, ties: TieArrays, last: Society) -> Iterator[Story]:
    if not len(ties.sources):
        return
    places = {name: at for at, name in enumerate(first.names)}
    then = np.array([places.get(name, -1) for name in ties.names])
    before = _look_up(first, then[ties.sources], then[ties.targets])
    change = ties.affinities - np.nan_to_num(before)
    for sign in (1, -1):
        row = int((sign * change).argmax())
        if sign * change[row] < _NOTABLE_CHANGE:
            continue
        pair, was, now = _pair(ties, row), before[row], ties.affinities[row]
        a, b = map(last.label, pair)
        if sign > 0:
            heading, verb = "A quarrel mends" if was < 0 else "A friendship grows", "warmed to"
        else:
            heading = "A friendship fades" if now > 0 else "Bad blood"
            verb = "cooled toward" if now > 0 else "turned against"
        start = "no tie at all" if np.isnan(was) else f"{was:+.2f}"
        text = f"{a} {verb} {b}, from {start} to {now:+.2f}."
        reasons = [reason for reason in last.why(*pair).reasons if sign * reason.amount > 0]
        # What was authored before the run began is no part of the change.
        reasons = [reason for reason in reasons if reason.cause != "authored" or reason.time]
        if reasons:
            text += f" The main reason: {reasons[0].text}."
        yield Story(heading, text, pair, last.time.seconds)


def _reputations(ties: TieArrays, last: Society) -> Iterator[Story]:
    kinds = (
        ("Best loved", _FRIENDLY, "as a friend"),
        ("Most resented", _HOSTILE, "as a foe"),
    )
    for heading, zones, regard in kinds:
        counts = np.bincount(ties.targets[np.isin(ties.zones, zones)], minlength=1)
        if counts.max() >= 2:
            name, equals = ties.names[counts.argmax()], int((counts == counts.max()).sum()) - 1
            rivals = (
                f"{counted(equals, 'other has', 'others have')} as many"
                if equals
                else "Nobody else has as many"
            )
            text = f"At the end, {counts.max():,} people hold {last.label(name)} {regard}."
            yield Story(heading, f"{text} {rivals}.", (name,), last.time.seconds)


def _talk(heard: _Heard, last: Society) -> Iterator[Story]:
    for rumor, hearers in heard.hearers.most_common(1):
        words, seconds = heard.rumors[rumor]
        text = (
            f"“{words}”: first told on {GameTime(seconds)}, this reached "
            f"{counted(hearers, 'person', 'people')} who had not seen it."
        )
        if doubters := heard.doubters[rumor]:
            text += f" It was false, as {doubters:,} of them found out."
        yield Story("The widest rumor", text, heard.subjects.get(rumor, ()), seconds)
    for name, count in heard.doers.most_common(1):
        if count > 1 and name in last:
            kinds = ", ".join(f"{kind} ({n:,})" for kind, n in heard.deeds.most_common(3))
            text = (
                f"{last.label(name)} did {count:,} of the run's {heard.deeds.total():,} deeds. "
                f"The commonest kinds, over everyone: {kinds}."
            )
            yield Story("Never idle", text, (name,), last.time.seconds)


def _uneasy_ties(ties: TieArrays, heard: _Heard, last: Society) -> Iterator[Story]:
    gaps = np.nan_to_num(ties.affinities - _look_up(ties, ties.targets, ties.sources))
    if len(gaps) and gaps.max() >= _NOTABLE_GAP:
        pair = _pair(ties, int(gaps.argmax()))
        a, b = map(last.label, pair)
        text = (
            f"{a} feels {last.affinity(*pair):+.2f} toward {b}, "
            f"and gets {last.affinity(*pair[::-1]):+.2f} in return."
        )
        yield Story("One-sided", text, pair, last.time.seconds)
    for pair, swings in heard.swings.most_common(1):
        if swings >= _NOTABLE_SWINGS and all(name in last for name in pair):
            a, b = map(last.label, pair)
            text = (
                f"{a}'s tie to {b} changed zone {swings:,} times, "
                f"and ends in {last.zone(*pair).value.title()}."
            )
            yield Story("On and off", text, pair, last.time.seconds)


def _attraction(last: Society) -> Iterator[Story]:
    admirers = Counter(attraction.source for attraction in last.attractions())
    for name, count in admirers.most_common(1):
        if count > 1:
            text = f"{count:,} people are drawn to {last.label(name)} at the end."
            yield Story("Most admired", text, (name,), last.time.seconds)


def _wandering(heard: _Heard, last: Society) -> Iterator[Story]:
    for name, moves in heard.movers.most_common(1):
        if moves >= _NOTABLE_SWINGS and name in last:
            text = (
                f"{last.label(name)} changed cluster {moves:,} times. "
                f"In all there were {heard.movers.total():,} such moves."
            )
            yield Story("Restless", text, (name,), last.time.seconds)
