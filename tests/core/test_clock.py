import os
import subprocess
import sys
import warnings

import pytest

from socialsim import Milestone, MilestoneReached, SocialSimError, Society
from socialsim.state.due import Due
from socialsim.systems.clusters.census import ClusterTurns
from socialsim.systems.spheres import SphereTurns
from tests.core.cast import of_type, society_of


def evening():
    return Society.from_scene("village-evening", seed=3, settings={"clock.speed": 600})


def test_frame_rate_and_speed_change_no_result():
    stepped = evening()
    stepped.step(100)
    for rate, speed in ((30, 600), (144, 600), (60, 150)):
        society = evening()
        society.configure({"clock.speed": speed})
        while society.tick < 100:
            society.update(1 / rate)
        assert (society.tick, society.digest()) == (100, stepped.digest())


def test_another_process_and_hash_seed_give_the_same_digest():
    program = (
        "from socialsim import Society\n"
        "s = Society.from_scene('village-evening', seed=3)\n"
        "s.act('Maud', 'insult', 'Joss', witnesses=set(s.names()))\n"
        "s.advance(hours=2); print(s.digest())"
    )
    digests = {
        subprocess.check_output(
            [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    }
    assert len(digests) == 1


def test_the_digest_follows_seed_and_state_but_not_questions_or_subscriptions():
    plain, watched = evening(), evening()
    watched.on(MilestoneReached, lambda event: watched.why("Maud", "Joss"))
    plain.advance(hours=2, collect=False)
    watched.advance(hours=2)
    watched.metrics()
    watched.update(0.001)
    assert plain.digest() == watched.digest()
    watched.adjust_affinity("Maud", "Joss", 1e-9)
    assert plain.digest() != watched.digest()
    assert (
        Society.from_scene("village-evening", seed=4).digest()
        != Society.from_scene("village-evening", seed=3).digest()
    )


def test_remainders_carry_over():
    society = society_of()
    for _ in range(60):
        society.update(1 / 60)
    assert society.tick == 1
    society.advance(seconds=45)
    assert (society.tick, society.tick_fraction) == (1, pytest.approx(0.75))
    society.advance(hours=1, seconds=15)
    assert (society.tick, str(society.time)) == (62, "day 1, 09:02")


def test_a_long_frame_is_capped_and_milliseconds_are_warned_of_once():
    society = society_of(clock__speed=240)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        for _ in range(20):
            society.update(30)
            society.update(0)
        assert (society.tick, caught) == (20, [])
        for _ in range(50):
            society.update(16)
    assert ["milliseconds" in str(each.message) for each in caught] == [True]


@pytest.mark.parametrize("bad", [-1, float("nan"), float("inf"), "1", [1]])
@pytest.mark.parametrize("call", ["update", "advance", "step"])
def test_bad_time_is_refused(call, bad):
    society = society_of("a")
    with pytest.raises(SocialSimError):
        getattr(society, call)(bad)
    assert (society.tick, society.tick_fraction) == (0, 0)


def test_milestones_fire_once_each_time_they_fall_due():
    society = society_of("a", systems=["attraction"], clock__tick_seconds=7000)
    society.define(Milestone(name="at once", at="08:00"))
    society.define(Milestone(name="past", at="07:00"))
    society.define(Milestone(name="weekly", day=2, every_days=7))
    fired = [
        (event.name, event.time.day)
        for event in of_type(society.advance(days=17), MilestoneReached)
    ]
    assert fired == [("at once", 1), ("weekly", 2), ("weekly", 9), ("weekly", 16)]


def test_a_town_with_ticks_to_spare_gives_feelings_clusters_and_spheres_separate_ones():
    settings = {"crowd.agents": 500, "clock.tick_seconds": 1, "clock.slices": 18}
    society = Society.from_scene("crowd", settings=settings)
    visited = {Due: [], ClusterTurns: [], SphereTurns: []}
    for _ in range(36):
        society.step()
        assert sum(len(society._context[kind].people) > 0 for kind in visited) <= 1
        for kind, people in visited.items():
            people += society._context[kind].people.tolist()
    for people in visited.values():
        assert sorted(people) == sorted([*range(500)] * 2)


def test_talk_waits_for_a_free_tick_and_none_is_lost():
    settings = {"crowd.agents": 500, "clock.tick_seconds": 1, "clock.slices": 18}
    society = Society.from_scene("crowd", settings=settings | {"deeds.impulse": 0})
    society.configure({"encounters.conversations_per_day": 1000})
    even = society.fork()
    even.configure({"clock.slices": 5})
    counts, busy_ticks = society._context.counts, 0
    for _ in range(90):
        before = counts["conversations"]
        society.step(collect=False)
        if society._context.clock.busy:
            busy_ticks += 1
            assert counts["conversations"] == before
    even.step(90, collect=False)
    assert busy_ticks == 50
    assert counts["conversations"] == pytest.approx(even.metrics()["conversations"], rel=0.15)
    twin = society.fork()
    society.step(5), twin.step(5)
    assert society.digest() == twin.digest()
