import math

import pytest

from socialsim import Place, Routine, Stop
from tests.core.cast import society_of


def commuter(**settings):
    society = society_of(
        systems=["routine"], routine__lateness_minutes=0, routine__walk_speed=0.1, **settings
    )
    for name, x in (("hut", 0), ("mill", 600)):
        society.define(Place(name=name, position=(x, 0), radius=0))
    society.define(
        Routine(
            name="day",
            stops=[Stop(at="09:00", places=["mill"]), Stop(at="20:00", places=["@home"])],
        )
    )
    society.add("miller", routine="day", places={"home": "hut"})
    society.add("statue", position=(5, 5))
    return society


@pytest.mark.parametrize("tick_seconds", [10, 60])
def test_people_with_a_routine_walk_it_in_game_time(tick_seconds):
    society = commuter(clock__tick_seconds=tick_seconds)
    assert (society.position("miller"), society.person("miller").place) == ((0, 0), "hut")
    society.advance(hours=1.5)
    assert society.position("miller")[0] == pytest.approx(180, abs=0.1 * tick_seconds + 1e-6)
    society.advance(hours=2)
    assert (society.position("miller"), society.position("statue")) == ((600, 0), (5, 5))
    society.advance(hours=12)
    assert society.position("miller") == (0, 0)


def test_people_follow_a_place_that_is_moved_and_stop_when_their_routine_is_taken():
    society = commuter()
    society.define(Place(name="hut", position=(0, 30), radius=2))
    society.step(10)
    spot = society.position("miller")
    assert math.dist(spot, (0, 30)) <= 2
    society.change("miller", routine=None)
    society.advance(hours=5)
    assert society.position("miller") == spot


def test_someone_who_is_moved_off_their_spot_walks_back_and_then_stands_still():
    society = society_of(systems=["routine"], routine__linger_minutes=6000)
    society.define(Place(name="well", position=(0, 0), radius=1))
    society.define(Routine(name="idle", stops=[Stop(at="00:00", places=["well"])]))
    name = society.add(routine="idle")
    society.step(3)
    spot = society.position(name)
    society.move(name, (9, 0))
    society.step()
    assert society.people_arrays().previous_positions.tolist() == [[9, 0]]
    society.step(3)
    assert society.position(name) == spot == tuple(society.people_arrays().previous_positions[0])
