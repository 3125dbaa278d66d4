"""What migration promises, each in an empty world and among other groups."""

from collections import Counter
from itertools import combinations, pairwise

import esper
import numpy as np
import pytest

from socialsim import ClusterChanged, Group, Society
from socialsim.components import Cluster


@pytest.fixture(params=[0, 6], ids=["empty world", "among others"])
def world(request):
    with Society(systems=["migration"], settings={"clusters.decay_per_tick": 0.97}) as society:
        for number in range(request.param):
            party(society, f"others{number}", 6, at=(5000 + 300 * number, 5000))
        yield society


def gather(society, stem, count, at=None):
    """People who start in one cluster."""
    names = [society.add(f"{stem}-{number}", position=at) for number in range(count)]
    society.set_clusters(dict.fromkeys(names, society.cluster(names[0])))
    return names


def enlist(society, group, names, kind="party"):
    society.define(Group(name=group, interaction=kind))
    for name in names:
        society.change(name, groups=[*society.person(name).groups, group])
    return names


def party(society, stem, count, at=None):
    return enlist(society, stem, gather(society, stem, count, at))


def clusters(society, names):
    return {society.cluster(name) for name in names}


def moves(events, names):
    return [event for event in events if isinstance(event, ClusterChanged) and event.name in names]


@pytest.mark.parametrize(("model", "shards"), [("affinity", 1), ("spatial", 2)])
def test_a_raid_on_a_border_stays_together_unless_it_goes_by_position(world, model, shards):
    world.configure({"clusters.model": model})
    west, _ = party(world, "west", 20, (-100, 0)), party(world, "east", 20, (100, 0))
    raid = party(world, "raid", 8)
    world.set_clusters(dict.fromkeys(raid, world.cluster(west[0])))
    rng, seen = np.random.default_rng(0), []
    for _ in range(200):
        world.move_many(raid, rng.normal(0, 30, (8, 2)))
        world.step()
        seen.append(len(clusters(world, raid)))
    assert max(seen) == shards


@pytest.mark.parametrize("cooldown_ticks", [None, 20])
def test_someone_torn_moves_at_most_once_a_cooldown(world, cooldown_ticks):
    if cooldown_ticks:
        world.configure({"clusters.cooldown_seconds": 60 * cooldown_ticks})
    sides, events = (party(world, "left", 5), party(world, "right", 5)), []
    world.add("torn")
    for tick in range(300):
        world.interact_many(["torn"] * 5, sides[tick // 7 % 2], 2)
        events += world.step()
    gaps = [late.tick - early.tick for early, late in pairwise(moves(events, ["torn"]))]
    assert len(gaps) >= 3
    assert (cooldown_ticks or 50) <= min(gaps) < (cooldown_ticks or 50) + 14


def test_a_loner_goes_by_position_with_no_threshold_but_the_cooldown(world):
    west, east = party(world, "west", 5, (-100, 0)), party(world, "east", 5, (100, 0))
    world.add("loner", position=(-10, 0))
    world.step()
    assert world.cluster("loner") == world.cluster(west[0])
    world.move("loner", (60, 0))
    world.step(49)
    assert world.cluster("loner") == world.cluster(west[0])
    world.step()
    assert world.cluster("loner") == world.cluster(east[0])


@pytest.mark.parametrize(("look_ahead", "side"), [(None, "east"), (0, "west")])
def test_a_loner_goes_by_where_it_is_heading(world, look_ahead, side):
    world.configure({"clusters.look_ahead_seconds": look_ahead})
    party(world, "west", 5, (-100, 0)), party(world, "east", 5, (100, 0))
    world.set_cluster(world.add("loner"), world.cluster("west-0"))
    for x in range(-60, -10, 10):
        world.move("loner", (x, 0))
        world.step()
    assert world.cluster("loner") == world.cluster(f"{side}-0")


def test_one_jump_is_not_a_heading(world):
    west, _ = party(world, "west", 5, (-100, 0)), party(world, "east", 5, (100, 0))
    world.set_cluster(world.add("loner", position=(-100, 0)), world.cluster(west[0]))
    world.step(3)
    world.move("loner", (-60, 0))
    assert not moves(world.step(3), ["loner"])


@pytest.mark.parametrize("places", [(None, None), ((0, 0), (900, 0)), ((0, 0), (0, 0))])
@pytest.mark.parametrize(("weight", "expected"), [(2.9, 0), (3.5, 1), (500, 1)])
def test_two_friends_past_the_threshold_end_in_one_cluster_and_stay(
    world, places, weight, expected
):
    friends = [world.add(position=place) for place in places]
    world.interact(*friends, weight)
    assert len(moves(world.step(2), friends)) == expected
    assert len(clusters(world, friends)) == 2 - expected
    assert not moves(world.step(150), friends)


@pytest.mark.parametrize("half", [10, 30])
@pytest.mark.parametrize("merging", [True, False])
def test_a_party_split_in_half_unites(world, half, merging):
    world.configure({"clusters.merging": merging})
    names = enlist(world, "raid", gather(world, "a", half) + gather(world, "b", half))
    assert len(moves(world.step(120), names)) == half
    assert len(clusters(world, names)) == 1


@pytest.mark.parametrize(("merging", "expected"), [(True, 1), (False, 2)])
def test_clusters_merge_where_no_single_move_pays(world, merging, expected):
    world.configure({"clusters.merging": merging, "clusters.decay_per_tick": 1})
    halves = gather(world, "a", 10), gather(world, "b", 10)
    for a, b in combinations(halves[0] + halves[1], 2):
        world.interact(a, b, 100 if a[0] == b[0] else 70)
    world.step(60)
    assert len(clusters(world, halves[0] + halves[1])) == expected


@pytest.mark.parametrize(("founding", "expected"), [(True, 2), (False, 1)])
def test_parties_that_share_nothing_but_a_cluster_part(world, founding, expected):
    world.configure({"clusters.founding": founding})
    names = gather(world, "all", 12)
    sides = enlist(world, "even", names[::2]), enlist(world, "odd", names[1::2])
    world.step(100)
    assert [len(clusters(world, side)) for side in sides] == [1, 1]
    assert len(clusters(world, names)) == expected


@pytest.mark.parametrize("model", ["affinity", "spatial"])
def test_max_size_is_never_exceeded(world, model):
    world.configure({"clusters.max_size": 7, "clusters.model": model})
    rng = np.random.default_rng(1)
    names = enlist(world, "horde", [world.add(position=(0, 0)) for _ in range(30)])
    largest = 0
    for _ in range(150):
        world.move_many(names, rng.normal(0, 5, (30, 2)))
        world.step()
        largest = max(largest, *Counter(map(world.cluster, names)).values())
    assert largest == 7


def test_lowering_max_size_sheds_the_least_attached(world):
    names = gather(world, "all", 10)
    core = enlist(world, "core", names[4:])
    world.step(2)
    home = world.cluster(core[0])
    world.configure({"clusters.max_size": 6})
    world.step()
    assert world.cluster_members(home) == core


@pytest.mark.parametrize(("affinity_weight", "expected"), [(0, 1), (20, 2)])
def test_signed_affinity_drives_enemies_apart(world, affinity_weight, expected):
    world.configure({"clusters.affinity_weight": affinity_weight})
    a, b = gather(world, "rival", 2)
    world.interact(a, b, 5)
    world.set_affinity(a, b, -0.9)
    assert len(moves(world.step(60), [a, b])) == expected - 1
    assert len(clusters(world, [a, b])) == expected


@pytest.mark.parametrize("x", [-80, 80])
def test_the_nearer_centroid_breaks_a_tie(world, x):
    west, east = party(world, "west", 5, (-100, 0)), party(world, "east", 5, (100, 0))
    world.step(5)
    world.add("torn", position=(x, 0))
    world.interact_many(["torn"] * 2, [west[0], east[0]], 50)
    world.step()
    assert world.cluster("torn") == world.cluster((west if x < 0 else east)[0])


@pytest.mark.parametrize("model", ["affinity", "spatial"])
def test_without_the_component_nobody_migrates(world, model):
    world.configure({"clusters.model": model})
    stuck = gather(world, "stuck", 2, (0, 0))
    names = enlist(world, "all", stuck + gather(world, "free", 6, (1, 0)))
    world.move(stuck[0], (1, 0))
    with world.world():
        for name in stuck:
            esper.remove_component(world.entity(name), Cluster)
    assert not moves(world.step(100), stuck)
    assert len(clusters(world, names)) == (1 if model == "affinity" else 2)


@pytest.mark.parametrize(("crowding", "expected"), [(1, 4), (0, 1)])
def test_crowding_keeps_a_crowd_from_becoming_one(crowding, expected):
    with Society(systems=["migration"], settings={"clusters.crowding": crowding}) as society:
        names = [name for stem in "abcd" for name in gather(society, stem, 10)]
        for a, b in combinations(names, 2):
            society.interact(a, b, 10 if a[0] == b[0] else 2)
        society.step(200)
        assert len(clusters(society, names)) == expected


def test_newcomers_fill_the_shards_and_overflow_only_when_all_are_full():
    settings = {"clusters.shards": 2, "clusters.max_size": 3}
    with Society(systems=["migration"], settings=settings) as society:
        names = [society.add(position=(x, 0)) for x in (0, 100, 90, 80, 70, 1, 2)]
        assert [society.cluster(name) for name in names] == [0, 1, 1, 1, 0, 0, 2]


def two_shards(**settings):
    """Parties a and b share a shard, as do c and d; but a stands with c, and b with d."""
    shards = {"shards": 2, "max_size": 8, "decay_per_tick": 0.97, "proximity_radius": 50}
    society = Society(systems=["migration"], settings={"clusters": shards | settings})
    parties, homes = {}, {}
    for stem, x, shard in (("a", 0, 0), ("b", 500, 0), ("c", 0, 1), ("d", 500, 1)):
        names = [society.add(f"{stem}-{number}", position=(x, 0)) for number in range(4)]
        parties[stem] = enlist(society, stem, names)
        homes |= dict.fromkeys(names, shard)
    society.set_clusters(homes)
    return society, parties


@pytest.mark.parametrize("slices", [1, 4])
def test_parties_trade_places_between_full_shards_and_then_rest(slices):
    society, parties = two_shards()
    with society:
        society.configure({"clock.slices": slices})
        for _ in range(300):
            society.step()
            assert all(len(clusters(society, names)) == 1 for names in parties.values())
            assert len(society.cluster_members(0)) == 8
        assert len(clusters(society, parties["a"] + parties["c"])) == 1
        assert society.metrics()["migrations"] == 8


def test_a_party_changes_shards_as_one_where_there_is_room():
    society, parties = two_shards(max_size=12, crowding=0)
    with society:
        society.move_many(parties["b"], [(-900, 0)] * 4)
        society.step(300)
        assert len(clusters(society, parties["a"] + parties["c"])) == 1
        assert society.metrics()["migrations"] == 4


@pytest.mark.parametrize("settings", [{"merging": False}, {"threshold": 20}])
def test_parties_stay_without_merging_or_enough_to_gain(settings):
    society, _ = two_shards(**settings)
    with society:
        society.step(300)
        assert society.metrics()["migrations"] == 0


def test_a_party_stays_with_a_member_who_cannot_migrate():
    society, parties = two_shards()
    with society:
        with society.world():
            for stem in "ab":
                esper.remove_component(society.entity(parties[stem][0]), Cluster)
        society.step(300)
        assert society.metrics()["migrations"] == 0
