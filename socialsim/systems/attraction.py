"""Attractions arise from strong liking, and at a milestone the attraction rule takes a step."""

import math
from typing import Annotated

import numpy as np
from pydantic import Field

from socialsim.definitions import Circle, Milestone
from socialsim.events import AttractionStarted, AttractionStopped, MilestoneReached
from socialsim.fields import NonNegative, Numeric, Share, seconds_of_day
from socialsim.rules.affinity import headroom
from socialsim.rules.arrays import Floats
from socialsim.rules.attraction import Order, explain_step
from socialsim.state.columns import Rows
from socialsim.state.ledger import Account, Cause
from socialsim.state.settings import Section
from socialsim.state.state import State
from socialsim.state.tie_life import shift, tie_arises
from socialsim.systems.base import System
from socialsim.values import SECONDS_PER_DAY

Pair = tuple[int, int]


class AttractionSettings(Section):
    section = "attraction"

    order: Order = "in-order"
    """What happens when the rule's halves disagree: "in-order", "stop-wins" or "start-wins"."""
    max_circle: Annotated[int, Field(ge=2, le=4096), Numeric] = 64
    """The most people among whom the rule runs at once."""
    threshold: Share = 0.8
    """A attracts B once B's affinity toward A passes this; at 1 none arises."""
    fade_margin: NonNegative = 0.4
    """An attraction that arose so ends when the affinity falls this far below the threshold."""
    warmth: Share = 0.1
    """The affinity that a start gives the one attracted."""
    jealousy: Share = 0.15
    """The affinity that a stop costs the rival."""
    approach_speed: NonNegative = 0.02
    """Units a game second at which A is approached, for each person who attracts A."""
    personal_space: NonNegative = 1.5
    """How far short of someone an approach stops."""


class AttractionSystem(System):
    name = "attraction"

    def run(self, state: State) -> None:
        follow_affinity(state, state.share.ties()[0])
        for milestone in state.library[Milestone].values():
            for _ in range(_times_due(state, milestone)):
                begin_milestone(state, milestone.name)
        if state.waiting_circles:
            # A town's circles take their turns over as many ticks as a round of visits.
            step_circles(state, people=math.ceil(len(state.roster) / state.share.slices))


def approach_speeds(state: State) -> Floats:
    """How fast each slot is approached: in proportion to the number who attract it."""
    attractions = state.attractions
    drawn = attractions.target[: attractions.extent][attractions.live[: attractions.extent]]
    counts = np.bincount(drawn, minlength=state.roster.extent)
    return counts.astype(np.float64) * state.settings[AttractionSettings].approach_speed


def start(
    state: State, source: int, target: int, because: Pair | None = None, *, felt: bool = True
) -> int:
    row = state.attractions.add(source, target)
    state.announce(
        AttractionStarted, *_names(state, (source, target)), because and _names(state, because)
    )
    if felt:
        account = Account("was drawn to {actor}", state.roster.by_slot[source])
        _stir(
            state,
            (target, source),
            state.settings[AttractionSettings].warmth,
            Cause.ATTRACTION,
            account,
        )
    return row


def stop(state: State, source: int, target: int, because: Pair | None = None) -> None:
    state.attractions.remove(state.attractions.find(source, target))
    state.announce(
        AttractionStopped, *_names(state, (source, target)), because and _names(state, because)
    )
    if because is not None:
        people, rival = state.roster.by_slot, because[0]
        account = Account("lost {target}'s interest to {actor}", people[rival], people[target])
        _stir(
            state,
            (source, rival),
            -state.settings[AttractionSettings].jealousy,
            Cause.JEALOUSY,
            account,
        )


def begin_milestone(state: State, name: str | None) -> None:
    step_circles(state)
    state.announce(MilestoneReached, name)
    state.tally["milestones"] += 1
    state.waiting_circles = _circles(state)


def step_circles(state: State, *, people: float = math.inf) -> None:
    """Let waiting circles take their step, until about so many people have."""
    while state.waiting_circles and people > 0:
        circle = state.waiting_circles.pop(0)
        people -= len(circle)
        members, attractions = np.array(circle, np.intp), state.attractions
        rows, _ = attractions.rows_of_many(members)
        place = {slot: at for at, slot in enumerate(circle)}
        matrix = np.zeros((len(circle), len(circle)), bool)
        for source, target in zip(
            attractions.source[rows].tolist(), attractions.target[rows].tolist(), strict=True
        ):
            if target in place:
                matrix[place[source], place[target]] = True
        if not matrix.any():
            continue
        for source, target, started, (a, b) in explain_step(
            matrix, state.settings[AttractionSettings].order
        ):
            pair, because = (circle[source], circle[target]), (circle[a], circle[b])
            if started:
                start(state, *pair, because)
            # An earlier change can make a tie, and so displace the one that this rested on.
            elif attractions.find(*pair) >= 0:
                stop(state, *pair, because)


def _names(state: State, pair: Pair) -> tuple[str, str]:
    return state.roster.name(pair[0]), state.roster.name(pair[1])


def _stir(state: State, pair: Pair, amount: float, cause: Cause, account: Account) -> None:
    if amount and pair[0] != pair[1] and (row := tie_arises(state, *pair)) >= 0:
        room = float(headroom(state.ties.affinity.item(row), amount))
        shift(state, row, "affinity", amount * room, cause, account)


def follow_affinity(state: State, rows: Rows) -> None:
    """Only a crossing counts, so that what the rule or the author stops stays stopped."""
    ties, attractions, settings = state.ties, state.attractions, state.settings[AttractionSettings]
    smitten = ties.smitten[rows]
    bar = np.where(smitten, settings.threshold - settings.fade_margin, settings.threshold)
    crossed = ((ties.affinity[rows] > bar) != smitten).nonzero()[0]
    if not len(crossed):
        return
    for row in ties.in_order(crossed if isinstance(rows, slice) else rows[crossed]).tolist():
        admirer, admired = ties.source.item(row), ties.target.item(row)
        ties.smitten[row] ^= True
        attraction = attractions.find(admired, admirer)
        if ties.smitten[row] and attraction < 0:
            attraction = start(state, admired, admirer)
            attractions.arose[attraction] = True
        elif not ties.smitten[row] and attraction >= 0 and attractions.arose[attraction]:
            stop(state, admired, admirer)


def _times_due(state: State, milestone: Milestone) -> int:
    """How often it falls in the tick just begun. The first tick takes in its own start."""
    first = (milestone.day - 1) * SECONDS_PER_DAY + seconds_of_day(milestone.at)
    period = (milestone.every_days or math.inf) * SECONDS_PER_DAY

    def times_by(moment: float) -> int:
        return 0 if moment < first else int((moment - first) // period) + 1

    clock = state.clock
    return times_by(clock.now + 1e-6) - times_by(
        clock.previous + (-1e-6 if clock.tick == 1 else 1e-6)
    )


def _circles(state: State) -> list[list[int]]:
    """Named circles first. The rest are one circle if they fit in one, or else go by cluster."""
    roster, most = state.roster, state.settings[AttractionSettings].max_circle
    circles = [
        [roster.slot(name) for name in circle.members] for circle in state.library[Circle].values()
    ]
    rest = roster.listing()[1]
    rest = rest[~np.isin(rest, [slot for circle in circles for slot in circle])]
    if len(rest) <= most:
        circles.append(rest.tolist())
    else:
        rest = rest[roster.cluster[rest].argsort(kind="stable")]
        borders = np.diff(roster.cluster[rest]).nonzero()[0] + 1
        clusters = [members.tolist() for members in np.split(rest, borders)]
        circles += [members for members in clusters if len(members) > 2]
        # The rule needs three, so those in smaller clusters are taken together.
        circles.append(
            sorted(slot for members in clusters if len(members) <= 2 for slot in members)
        )
    parts = (circle[at : at + most] for circle in circles for at in range(0, len(circle), most))
    return [part for part in parts if len(part) > 2]
