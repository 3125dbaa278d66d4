"""Contact weights, the calls that touch them, and exact continuation."""

from collections import Counter

import numpy as np
import pytest

from socialsim import Group, SocialSimError, Society
from socialsim.rules.clusters import nearest

SERVER = {"clusters.decay_per_tick": 0.97, "clusters.proximity_radius": 50}


def society_of(*names, **settings):
    society = Society(systems=["migration"], settings={"clusters": settings})
    for name in names:
        society.add(name)
    return society


def test_kinds_scale_the_weight_and_both_sides_hold_it():
    society = society_of("a", "b", "c")
    society.interact("a", "b", kind="action")
    society.interact_many(["b", "a", "a"], ["a", "b", "c"], [1, 2, 3], kind="collision")
    assert society.contacts("a") == {"b": 5, "c": 3}
    assert society.contacts("b") == {"a": 5}


@pytest.mark.parametrize(
    ("settings", "left"), [({"decay_per_tick": 0.97}, 0.97**60), ({"half_life_hours": 1}, 0.5)]
)
def test_weights_decay_and_faint_ones_are_collected(settings, left):
    society = society_of("a", "b", **settings)
    society.interact("a", "b")
    society.step(60)
    assert society.contacts("b") == {"a": pytest.approx(left)}
    society.step(560)
    assert society.contacts("a") == society.contacts("b") == {}


@pytest.mark.parametrize("slices", [1, 4])
def test_parties_guilds_and_proximity_add_weight_on_every_tick(slices):
    society = Society(systems=["migration"], settings=SERVER | {"clock.slices": slices})
    society.define(Group(name="band", interaction="party"))
    society.define(Group(name="lodge", interaction="guild"))
    society.add("a", position=(0, 0), groups=["band", "lodge"])
    society.add("mate", groups=["band"])
    society.add("brother", groups=["lodge"])
    society.add("near", position=(49, 0))
    society.add("far", position=(-51, 0))
    society.step(20)
    summed = sum(0.97**tick for tick in range(20))
    expected = {"mate": 5 * summed, "brother": summed, "near": 0.1 * summed}
    assert society.contacts("a") == pytest.approx(expected)


def test_a_newcomer_inherits_nothing_from_the_slot():
    society = society_of("a", "b")
    society.interact("a", "b", 10)
    society.step()
    old = society.cluster("a")
    society.remove("a")
    society.add("a")
    assert society.contacts("a") == society.contacts("b") == {}
    assert society.cluster("a") != old
    assert society.people_arrays().cooldown_seconds[-1] == 0


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda s: s.interact("a", "a"), "two different"),
        (lambda s: s.interact("a", "b", -1), "at least 0"),
        (lambda s: s.interact("a", "b", kind="acton"), "action"),
        (lambda s: s.interact_many(["a", "b"], ["b", "b"]), "two different"),
        (lambda s: s.interact_many(["a", "b"], ["c"]), "2 names"),
        (lambda s: s.interact_many(["a"], ["b"], [float("nan")]), "finite"),
        (lambda s: s.set_cluster("a", -1), "whole number"),
        (lambda s: s.set_clusters({"a": 9, "b": 9, "c": 9}), "max_size is 2"),
        (lambda s: s.set_clusters(["a"]), "mapping"),
    ],
)
def test_bad_input_changes_nothing(call, words):
    society = society_of("a", "b", "c", max_size=2)
    before = society.digest()
    with pytest.raises(SocialSimError, match=words):
        call(society)
    assert society.digest() == before


def stir(society, seed, ticks):
    rng = np.random.default_rng(seed)
    for _ in range(ticks):
        names = society.names()
        first = rng.integers(len(names), size=12)
        second = (first + rng.integers(1, 5, 12)) % len(names)
        society.interact_many([names[at] for at in first], [names[at] for at in second], 3)
        society.move_many(names, rng.normal(0, 300, (len(names), 2)))
        society.set_affinity(names[first[0]], names[second[0]], rng.uniform(-1, 1))
        if rng.random() < 0.2:
            society.remove(names[first[1]])
            society.add()
        society.step()
        assert max(Counter(society.people_arrays().clusters.tolist()).values()) <= 6


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"clock.slices": 5, "clusters.affinity_weight": 10},
        {"clusters.model": "spatial"},
        {"clusters.shards": 8, "clusters.weight_exponent": 0.5, "clusters.threshold": 0.5},
    ],
)
@pytest.mark.parametrize("first_id", [0, 2**31 - 1])
def test_a_save_continues_exactly(tmp_path, settings, first_id):
    brisk = {"decay_per_tick": 0.85, "cooldown_seconds": 300, "max_size": 6}
    society = Society(systems=["migration"], settings=SERVER | {"clusters": brisk} | settings)
    society.set_cluster(society.add(), first_id)
    for _ in range(39):
        society.add()
    stir(society, 1, 83)
    society.save(tmp_path / "half.save")
    loaded, before = Society.load(tmp_path / "half.save"), society.metrics()["migrations"]
    stir(society, 2, 60)
    stir(loaded, 2, 60)
    assert loaded.digest() == society.digest()
    assert society.metrics()["migrations"] > before


def test_the_nearest_centre_is_found_among_thousands():
    rng = np.random.default_rng(0)
    centres = rng.normal(0, 100, (2000, 2))
    points = np.concatenate([centres[:200], rng.normal(0, 900, (200, 2))])
    squared = ((points[:, None] - centres) ** 2).sum(axis=2)
    np.fill_diagonal(squared, np.inf)
    assert (nearest(points, centres, np.arange(400))[0] == squared.argmin(axis=1)).all()


@pytest.mark.parametrize("coarse_days", [3, 7, 30])
def test_a_coarse_skip_leaves_as_much_contact_as_a_fine_one(coarse_days):
    def total_contact(*, coarse):
        society = Society(settings={"clock.coarse_days": coarse_days, "deeds.impulse": 0})
        names = [society.add() for _ in range(8)]
        society.skip(days=30, coarse=coarse, collect=False)
        return sum(sum(society.contacts(name).values()) for name in names)

    assert total_contact(coarse=True) == pytest.approx(total_contact(coarse=False), rel=0.15)
