"""The graph at each snapshot, laid out, and cut down to what a page can show."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from socialsim.rules.arrays import Floats
from socialsim.runs.cadence import one_a_tick, thinned
from socialsim.runs.recording import Recording
from socialsim.runs.reporting.listing import Listing
from socialsim.runs.reporting.words import ReportWords, speak_as
from socialsim.society import Society

MOST_PEOPLE = 120

_MOST_FRAMES = 120
_MOST_TIES_OVER_TIME = 300_000
_CLOSEST_FOLLOWED = 12
_CLUSTER_PULL = 0.02


def choose_cast(last: Society, leads: Iterable[str]) -> list[str]:
    """Everyone; or in a large town the stories' people, their strongest ties, and so on."""
    everyone = last.names()
    if len(everyone) <= MOST_PEOPLE:
        return everyone
    cast = list(dict.fromkeys(name for name in leads if name in last))
    at = 0
    while len(cast) < MOST_PEOPLE:
        if at == len(cast):
            cast.append(next(name for name in everyone if name not in cast))
        strongest = sorted(last.ties(cast[at]), key=lambda tie: -abs(tie.affinity))
        cast += [tie.target for tie in strongest[:_CLOSEST_FOLLOWED] if tie.target not in cast]
        at += 1
    return cast[:MOST_PEOPLE]


def choose_moments(recording: Recording) -> list[int]:
    """The checkpoints that become frames."""
    metrics = recording.metrics()
    most_people = min(max(metrics["people"]), MOST_PEOPLE)
    ties_shown = min(max(metrics["ties"]), most_people**2)
    most = min(_MOST_FRAMES, int(_MOST_TIES_OVER_TIME // max(ties_shown, 1)))
    return thinned(one_a_tick(recording), most)


def build_frames(
    recording: Recording,
    moments: list[int],
    cast: list[str],
    listing: Listing,
    words: ReportWords,
    see: Callable[[int, Society], object],
) -> tuple[list[dict[str, Any]], dict[str, str]]:
    """The frames, and the labels of those in them: `cast`, then whoever left and finds room.

    `see` is shown each snapshot, with its place among `moments`.
    """
    places = {name: at for at, name in enumerate(cast)}
    labels = dict.fromkeys(places, "")
    frames: list[dict[str, Any]] = []
    positions = np.random.default_rng(0).normal(size=(MOST_PEOPLE, 2)) * 0.4
    # From the end backward, so that the last picture is the most settled.
    for place, number in reversed(list(enumerate(moments))):
        with recording.society(number) as society:
            speak_as(society, words.society)
            see(place, society)
            for name in society.names():
                if len(places) < MOST_PEOPLE:
                    places.setdefault(name, len(places))
            present = [name for name in places if name in society]
            labels |= {name: society.label(name) for name in present if not labels.get(name)}
            listed = listing.of(society, places)
            frame = _frame(society, present, places, listed["ties"], positions, settle=not frames)
            frames.append(frame | listed | {"when": words.when(society.time.seconds)})
        # A large town is not to be in memory a third time.
        del society
    return frames[::-1], labels


def _frame(
    society: Society,
    present: list[str],
    places: dict[str, int],
    ties: list[int],
    positions: Floats,
    *,
    settle: bool,
) -> dict[str, Any]:
    table = np.array(ties, np.intp).reshape(-1, 4)
    feelings = np.zeros((MOST_PEOPLE, MOST_PEOPLE))
    feelings[table[:, 0], table[:, 1]] = (table[:, 2] / 200).clip(-1, 1)
    rows = np.array([places[name] for name in present], np.intp)
    steps, heat = (400, 0.2) if settle else (25, 0.015)
    clusters = np.array([society.cluster(name) for name in present])
    together = ((clusters[:, None] == clusters) & (clusters >= 0)) * _CLUSTER_PULL
    positions[rows] = _relax(positions[rows], feelings[np.ix_(rows, rows)], together, steps, heat)
    return {
        "tick": society.tick,
        "seconds": society.time.seconds,
        # Each is a person, x, y and cluster.
        "people": [
            [places[name], *np.round(positions[places[name]], 3).tolist(), society.cluster(name)]
            for name in present
        ],
        "everyone": len(society.names()),
    }


def _relax(
    positions: Floats, feelings: Floats, together: Floats, steps: int, heat: float
) -> Floats:
    """After Fruchterman and Reingold: liking pulls, everyone pushes, and foes push harder."""
    count = len(positions)
    if count < 2:
        return positions * 0
    mutual, room = (feelings + feelings.T) / 2, 1.2 / np.sqrt(count)
    pull, push = mutual.clip(min=0) ** 2 + together, 1 + 2 * (-mutual).clip(min=0)
    for step in range(steps):
        apart = positions[:, None] - positions[None]
        distance = np.linalg.norm(apart, axis=2).clip(min=1e-3)
        crowding = 1 + (room / distance) ** 2
        strength = push * crowding * room**2 / distance**2 - 3 * pull * distance / room
        # The page is wider than it is high, so the pull to the middle is weaker sideways.
        force = (apart * strength[..., None]).sum(axis=1) - positions * (1.4, 2.6)
        size = np.linalg.norm(force, axis=1, keepdims=True).clip(min=1e-9)
        positions = positions + force / size * np.minimum(0.02 * size, heat * (1 - step / steps))
    return positions
