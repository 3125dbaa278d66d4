"""While ties come and go, a load, a fork and a replay go on as the original does.

For more sequences than the tests run: `python -m tests.core.test_churn 300`.
"""

import io
import random
import sys
from contextlib import ExitStack, suppress
from unittest import mock

import numpy as np
import pytest

from socialsim import Event, SocialSimError, Society
from socialsim.engine.columns import Columns
from socialsim.engine.recorded import LONG_TICK
from socialsim.engine.roster import Roster
from socialsim.runs.access import Access
from socialsim.state.ties import TieColumns, Ties

# With these, a hamlet uses the caches and the quick paths that are meant for a town.
SMALL_THRESHOLDS = {
    "socialsim.state.due._LEAST_RUN": 4,
    "socialsim.components.contacts._MANY": 20,
    "socialsim.engine.pair_blocks._FEW": 4,
    "socialsim.engine.pair_blocks._LEAST_GAPS": 8,
    "socialsim.engine.packing._SHORT": 16,
    "socialsim.rules.space._DIRECT_PAIRS": 30,
}
# These hold row numbers and the like, which may differ; and a loaded person has taken no step.
MAY_DIFFER = {
    "reverse",
    "newest_reason",
    "next_step_at",
    "mix",
    "previous_position",
    "time_asleep",
    "at_goal",
}
KINDS = ["praise", "gift", "insult", "betray", "apologize", "kiss"]


def town(seed, people):
    settings = {
        "crowd.agents": people,
        "crowd.ties_each": 8,
        "ties.max_per_agent": 9,
        "ties.max_memories": 3,
        "deeds.max_rumors": 12,
        "deeds.impulse": 0.3,
        "talk.memorable": 0.05,
        "clock.tick_seconds": 900,
        "attraction.threshold": 0.5,
        "calendar.days_per_year": 4,
        **{f"life.{name}": 9 for name in ("courtship", "deeds", "births", "mortality", "arrivals")},
    }
    return Society(seed=seed, settings=settings)


def some_call(draw, society):
    a, b, c = draw.sample(society.names(), 3)
    tie, kind = draw.choice(society.ties()), draw.choice(KINDS)
    rumor = draw.choice([each.id for each in society.rumors()] or [1])
    return draw.choice(
        [
            *[lambda s: s.remove_tie(tie.source, tie.target)] * 3,
            *[lambda s: s.set_affinity(a, b, 0.9 if kind < "h" else -0.9)] * 3,
            *[lambda s: s.step(2, collect=False)] * 4,
            lambda s: s.skip(hours=9, collect=False),
            lambda s: s.skip(days=1.5, coarse=True, collect=False),
            lambda s: s.act(a, "steal", b, [c], target_knows=False),
            lambda s: s.set_bond(a, "lover" if kind < "h" else "parent", b, secret=True),
            lambda s: [s.change(each, age=17.9 + len(kind) % 2 * 9) for each in (a, b, c)],
            lambda s: s.change(a, away=not s.person(a).away),
            lambda s: s.tell(a, b, rumor),
            lambda s: s.act(a, kind, b),
            lambda s: s.act(a, kind, b, [c], seen_as="the Fox"),
            lambda s: s.unmask("the Fox", to=[c]),
            lambda s: s.plant_rumor(a, kind, b, source=c, hearers=[tie.source, tie.target]),
            lambda s: s.expose(rumor),
            lambda s: s.add_modifier(a, b, kind, 0.3, days=0.2, max_stacks=2),
            lambda s: s.set_bond(a, "spouse" if kind < "h" else "parent", b),
            lambda s: s.set_attraction(a, b),
            lambda s: s.die(a, killer=b) if kind == "betray" else s.milestone(),
            lambda s: (s.remove(a), s.add(position=(30, 30), personality=["gossip"])),
            lambda s: s.configure({"clock.slices": 1 + 2 * (kind < "h")}),
            lambda s: s.configure({"clock.tick_seconds": 300 * len(kind)}),
            lambda s: s.move(a, (30, 30), area="cellar" if kind < "h" else None),
        ]
    )


def loaded(society):
    file = io.BytesIO()
    society.save(file)
    return Society.load(io.BytesIO(file.getvalue()))


def caches(society):
    """Every column that a save leaves out, in an order that a load keeps."""
    simulation = society._simulation
    ties, people = simulation.parts[Ties].all_rows(), simulation.roster.slots()
    for table in simulation.tables:
        if isinstance(table, Ties | TieColumns):
            rows = ties
        elif isinstance(table, Roster) or table in simulation.roster._attached:
            rows = people
        else:
            continue
        for name, spec in table._columns.items() if isinstance(table, Columns) else ():
            if not spec.saved and name not in MAY_DIFFER:
                yield f"{type(table).__name__}.{name}", getattr(table, name)[rows]


class Tape(list):
    def called(self, call, events):
        self.append(call)

    def ticked(self, events):
        self.append(None)

    def replay(self, society):
        access, long_tick = Access(society), None
        for call in self:
            if call is None:
                long_tick = access.step(long_tick)
            elif call.name == LONG_TICK:
                long_tick = call
            else:
                access.repeat(call)
        return society


def check_sequence(seed, people=14, calls=24):
    draw, original, tape = random.Random(seed), town(seed, people), Tape()
    Access(original).listen(tape)
    # Copies that are made inside a callback, each with how much of the tape had been written.
    inside = []
    stop = original.on(
        Event,
        lambda _: (
            len(inside) < 2
            and draw.random() < 0.02
            and inside.append((draw.choice([loaded, Society.fork])(original), len(tape)))
        ),
    )
    copies = []
    for number in range(calls):
        if number % 8 == 2:
            copies = [loaded(copies[1] if copies else original), (copies or [original])[0].fork()]
        call = some_call(draw, original)
        for society in (original, *copies):
            with suppress(SocialSimError):
                call(society)
    stop()
    copies += [Tape(tape[written:]).replay(copy) for copy, written in inside]
    copies.append(tape.replay(town(seed, people)))
    assert {copy.digest() for copy in copies} == {original.digest()}
    return original


def check_in_a_hamlet(seed):
    with ExitStack() as patches:
        for name, value in SMALL_THRESHOLDS.items() if seed % 2 else ():
            patches.enter_context(mock.patch(name, value))
        return check_sequence(seed)


@pytest.mark.parametrize("seed", range(6))
def test_the_original_a_load_a_fork_and_a_replay_agree(seed):
    check_in_a_hamlet(seed)


def test_they_agree_in_a_town_whose_people_take_turns():
    check_sequence(0, people=210, calls=12)


@pytest.mark.parametrize("copy", [loaded, Society.fork])
def test_no_cache_is_left_blank_by_a_load(copy):
    original = check_in_a_hamlet(7)
    for (name, theirs), (_, ours) in zip(caches(copy(original)), caches(original), strict=True):
        np.testing.assert_array_equal(theirs, ours, err_msg=name)


if __name__ == "__main__":
    for each in range(int(sys.argv[1])):
        check_in_a_hamlet(each)
    print(f"All {sys.argv[1]} sequences agree.")
