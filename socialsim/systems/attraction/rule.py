"""Attractions arise from strong liking, and at a milestone the attraction rule takes a step."""

import math

import numpy as np

from socialsim.features import (
    MAY_ATTRACT,
    SECONDS_PER_DAY,
    Cause,
    Context,
    Factor,
    Membership,
    Message,
    Rows,
    SocialSimError,
    ensure_tie,
    seconds_of_day,
    shift,
)
from socialsim.rules.affinity import headroom
from socialsim.rules.arrays import Bools
from socialsim.rules.attraction import Change, explain_step
from socialsim.systems.attraction.data import (
    Admiration,
    Attractions,
    AttractionSettings,
    AttractionStarted,
    AttractionStopped,
    Circle,
    Milestone,
    MilestoneReached,
    WaitingCircles,
)

Pair = tuple[int, int]

ATTRACTION = Cause("attraction")
JEALOUSY = Cause("jealousy")


MAY_ARISE = Factor[[int, int]]("may arise")
"""At 0, liking does not, though the rule still may."""
JEALOUSY_FELT = Factor[[int, int]]("jealousy felt")
"""Multiplies `attraction.jealousy`. Gets the one who lost out, and the rival."""

_MOST_STEPS_A_TICK = 1000


def update_attractions(context: Context) -> None:
    if len(context.due.people):
        follow_affinity(context, context.due.tie_rows())
    for milestone in context.library[Milestone].values():
        for _ in range(_times_due(context, milestone)):
            begin_milestone(context, milestone.name)
    if context[WaitingCircles].circles:
        # A town's circles take their turns over as many ticks as its people do.
        step_circles(context, most=math.ceil(len(context.people) / context.due.slices))


def check_tick(context: Context) -> None:
    for milestone in context.library[Milestone].values():
        times = context.clock.dt_days / (milestone.every_days or math.inf)
        if times > _MOST_STEPS_A_TICK and context.is_on("attraction"):
            raise SocialSimError(
                f"The milestone {milestone.name!r} would come more than {_MOST_STEPS_A_TICK:,} "
                "times in one tick. Raise its every_days, or lower clock.tick_seconds."
            )


def start_attraction(
    context: Context, source: int, target: int, because: Pair | None = None, *, felt: bool = True
) -> int:
    row = context[Attractions].add(source, target)
    context.note_edit([source, target])
    context.emit(
        AttractionStarted, *_names(context, (source, target)), because and _names(context, because)
    )
    if felt:
        message = Message("attraction.drawn", actor=context.people.by_slot[source])
        _feel(context, (target, source), context[AttractionSettings].warmth, ATTRACTION, message)
    return row


def stop_attraction(
    context: Context, source: int, target: int, because: Pair | None = None
) -> None:
    context[Attractions].remove(context[Attractions].find(source, target))
    context.note_edit([source, target])
    context.emit(
        AttractionStopped, *_names(context, (source, target)), because and _names(context, because)
    )
    if because is not None:
        people, rival = context.people.by_slot, because[0]
        message = Message("attraction.lost", actor=people[rival], target=people[target])
        felt = context[AttractionSettings].jealousy * context.factor(JEALOUSY_FELT, source, rival)
        _feel(context, (source, rival), -felt, JEALOUSY, message)


def begin_milestone(context: Context, name: str | None) -> None:
    step_circles(context)
    context.emit(MilestoneReached, name)
    context.counts["milestones"] += 1
    context[WaitingCircles].circles = _circles(context)


def step_circles(context: Context, *, most: float = math.inf) -> None:
    """Let waiting circles take their step, until about `most` people have."""
    while context[WaitingCircles].circles and most > 0:
        circle = context[WaitingCircles].circles.pop(0)
        most -= len(circle)
        members, attractions = np.array(circle, np.intp), context[Attractions]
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
        for source, target, started, (a, b) in _changes(context, circle, matrix):
            pair, because = (circle[source], circle[target]), (circle[a], circle[b])
            if started:
                start_attraction(context, *pair, because)
            # An earlier change can make a tie, and so displace the one that this rested on.
            elif attractions.find(*pair) >= 0:
                stop_attraction(context, *pair, because)


def _changes(context: Context, circle: list[int], matrix: Bools) -> list[Change]:
    """Asking about every pair would be slow, so we ask about those that a step turns out to use."""
    barred, asked = np.zeros_like(matrix), matrix.copy()
    while True:
        changes = explain_step(matrix, context[AttractionSettings].order, barred)
        count = np.count_nonzero(barred)
        for pair in (pair for each in changes for pair in (each[:2], each.because)):
            if not asked[pair]:
                asked[pair] = True
                barred[pair] = not context.factor(MAY_ATTRACT, circle[pair[0]], circle[pair[1]])
        if np.count_nonzero(barred) == count:
            return changes


def _names(context: Context, pair: Pair) -> tuple[str, str]:
    return context.people.name(pair[0]), context.people.name(pair[1])


def _feel(context: Context, pair: Pair, amount: float, cause: Cause, message: Message) -> None:
    if amount and pair[0] != pair[1] and (row := ensure_tie(context, *pair)) >= 0:
        room = float(headroom(context.ties.affinity.item(row), amount))
        shift(context, row, {"affinity": amount * room}, cause, message)


def follow_affinity(context: Context, rows: Rows) -> None:
    """Only a crossing counts, so that what the rule or the author stops stays stopped."""
    ties, attractions, settings = context.ties, context[Attractions], context[AttractionSettings]
    is_above = context[Admiration].above_threshold
    was_above = is_above[rows]
    bar = np.where(was_above, settings.threshold - settings.fade_margin, settings.threshold)
    crossed = ((ties.affinity[rows] > bar) != was_above).nonzero()[0]
    if not len(crossed):
        return
    for row in ties.in_order(crossed if isinstance(rows, slice) else rows[crossed]).tolist():
        admirer, admired = ties.source.item(row), ties.target.item(row)
        # An earlier start may have made a tie, and so moved the column.
        is_above = context[Admiration].above_threshold
        is_above[row] ^= True
        attraction = attractions.find(admired, admirer)
        if is_above[row] and attraction < 0:
            own = context.people.acts[admirer] or ties.host_set[row]
            factors = (context.factor(each, admired, admirer) for each in (MAY_ATTRACT, MAY_ARISE))
            if own and all(factors):
                attraction = start_attraction(context, admired, admirer)
                attractions.arose[attraction] = True
        elif not is_above[row] and attraction >= 0 and attractions.arose[attraction]:
            stop_attraction(context, admired, admirer)


def _times_due(context: Context, milestone: Milestone) -> int:
    """How often it falls in the tick just begun. The first tick takes in its own start."""
    first = (milestone.day - 1) * SECONDS_PER_DAY + seconds_of_day(milestone.at)
    period = (milestone.every_days or math.inf) * SECONDS_PER_DAY

    def times_by(moment: float) -> int:
        return 0 if moment < first else int((moment - first) // period) + 1

    clock = context.clock
    return times_by(clock.now + 1e-6) - times_by(
        clock.previous + (-1e-6 if clock.tick == 1 else 1e-6)
    )


def _circles(context: Context) -> list[list[int]]:
    """Named circles first. The rest are one circle if they fit in one, or else go by cluster."""
    people, most = context.people, context[AttractionSettings].max_circle
    circles = [
        [people.slot(name) for name in circle.members]
        for circle in context.library[Circle].values()
    ]
    rest = people.listing()[1]
    rest = rest[~people.dead[rest]]
    rest = rest[~np.isin(rest, [slot for circle in circles for slot in circle])]
    if len(rest) <= most:
        circles.append(rest.tolist())
    else:
        rest = rest[context[Membership].cluster[rest].argsort(kind="stable")]
        borders = np.diff(context[Membership].cluster[rest]).nonzero()[0] + 1
        clusters = [members.tolist() for members in np.split(rest, borders)]
        circles += [members for members in clusters if len(members) > 2]
        # The rule needs three, so those in smaller clusters are taken together.
        circles.append(
            sorted(slot for members in clusters if len(members) <= 2 for slot in members)
        )
    parts = (circle[at : at + most] for circle in circles for at in range(0, len(circle), most))
    return [part for part in parts if len(part) > 2]
