import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from socialsim import Society, rules
from socialsim.state.conversations import Conversations
from socialsim.systems.conversation.chemistry import odds_in_parts, odds_of
from tests.core import oracle
from tests.core.cast import DAY, affinities, society_of, tie_at_random

NAMES = [f"p{number}" for number in range(18)]
quick = settings(derandomize=True, max_examples=30, deadline=None, database=None)
seeds = st.integers(0, 10**6)
rates = st.floats(0, 1000)


def test_pure_rules_take_numbers_and_arrays():
    assert rules.triad_delta(2, 0.5, 0.5, -0.4) == pytest.approx(-0.2)
    assert rules.triad_delta(2, 0.5, [0.5, 1], [-0.4, 1]) == pytest.approx([-0.2, 1])
    assert rules.dyad_delta(1, 0.5, 0.3, 0.1) == pytest.approx(-0.05)
    assert rules.dyad_delta(1, 0.5, [0.3], [0.1]) == pytest.approx([-0.05])
    assert rules.dyad_delta(1000, 0.5, np.array([0.3, 0.1]), np.array([0.1, 0.3])) == pytest.approx(
        [-0.1, 0.1]
    )
    assert rules.relax_toward_zero(0.5, 0.1) == pytest.approx(0.4)
    assert rules.relax_toward_zero(np.array([0.01, -0.01, -0.5]), 0.05) == pytest.approx(
        [0, 0, -0.45]
    )


@pytest.mark.parametrize(("rate", "expected"), [(1, (0.25, 0.15)), (1000, (0.2, 0.2))])
def test_dyad_worked_values(rate, expected):
    society = society_of(
        "a", "b", systems=["dyad"], dyad__rate_per_day=rate, clock__tick_seconds=DAY / 2
    )
    society.set_affinity("a", "b", 0.3)
    society.set_affinity("b", "a", 0.1)
    society.step()
    assert (society.affinity("a", "b"), society.affinity("b", "a")) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("value", "rate", "expected"), [(0.5, 0.1, 0.4), (0.01, 0.05, 0), (-0.5, 0.1, -0.4)]
)
def test_decay_worked_values(value, rate, expected):
    society = society_of(
        "a", "b", systems=["decay"], decay__rate_per_day=rate, clock__tick_seconds=DAY
    )
    society.set_affinity("a", "b", value)
    society.step()
    assert society.affinity("a", "b") == pytest.approx(expected)


@pytest.mark.parametrize("systems", [["triad"], ["dyad"], ["decay"], ["triad", "dyad", "decay"]])
@pytest.mark.parametrize("reach", [0.5, math.inf])
@pytest.mark.parametrize("seed", range(3))
def test_systems_agree_with_the_oracle(systems, reach, seed):
    society = society_of(
        *NAMES,
        systems=systems,
        clock__tick_seconds=DAY / 4,
        clock__slices=1,
        triad__reach=reach,
        triad__rate_per_day=0.4,
        dyad__rate_per_day=0.5,
        decay__rate_per_day=0.05,
    )
    tie_at_random(society, seed)
    for step in range(6):
        # Ties come and go between passes, so that nothing kept from the last can go stale.
        for tie in society.ties()[step::40]:
            society.remove_tie(tie.source, tie.target)
        tie_at_random(society, 100 + step, density=0.01)
        before = expected = affinities(society)
        pinned = {(tie.source, tie.target) for tie in society.ties() if tie.pinned}
        baselines = {(tie.source, tie.target): tie.baseline for tie in society.ties()}
        if "triad" in systems:
            expected = oracle.triad(expected, pinned, 0.4, 0.25, reach)
        if "dyad" in systems:
            expected = oracle.dyad(expected, pinned, 0.5, 0.25)
        if "decay" in systems:
            expected = oracle.decay(expected, pinned, baselines, 0.05, 0.25)
        society.step()
        assert max(abs(expected[pair] - before[pair]) for pair in before) > 1e-3
        assert affinities(society) == pytest.approx(expected, abs=1e-9)


@quick
@given(seeds, rates, rates, rates, st.sampled_from([0, 0.5, 3, math.inf]), st.sampled_from([1, 4]))
def test_affinity_stays_in_range_and_finite(seed, triad, dyad, decay, reach, slices):
    society = society_of(
        *NAMES[:10],
        systems=None,
        seed=seed,
        clock__tick_seconds=900,
        clock__slices=slices,
        triad__rate_per_day=triad,
        dyad__rate_per_day=dyad,
        decay__rate_per_day=decay,
        triad__reach=reach,
    )
    tie_at_random(society, seed, density=0.6)
    society.step(12)
    ties = society.tie_arrays()
    assert (np.abs(ties.affinities) <= 1).all()
    assert np.isfinite(ties.scores).all()


@quick
@given(seeds, rates, st.sampled_from([1, 3, 60]))
def test_a_dyad_conserves_its_mean_and_never_overshoots(seed, rate, slices):
    society = society_of(
        *NAMES[:8], systems=["dyad"], dyad__rate_per_day=rate, clock__slices=slices
    )
    tie_at_random(society, seed, density=0.8)
    before = affinities(society)
    pinned = {(tie.source, tie.target) for tie in society.ties() if tie.pinned}
    society.step(61)
    after = affinities(society)
    for a, b in before:
        if (a, b) in pinned or (b, a) not in before:
            assert after[a, b] == before[a, b]
        elif (b, a) not in pinned:
            assert after[a, b] + after[b, a] == pytest.approx(
                before[a, b] + before[b, a], abs=1e-12
            )
            assert (after[a, b] - after[b, a]) * (before[a, b] - before[b, a]) >= -1e-15


@quick
@given(seeds, rates)
def test_decay_never_crosses_the_baseline(seed, rate):
    society = society_of(*NAMES[:8], systems=["decay"], decay__rate_per_day=rate)
    tie_at_random(society, seed)
    before = affinities(society)
    society.step(5)
    for tie in society.ties():
        low, high = sorted((before[tie.source, tie.target], tie.baseline))
        assert low <= tie.affinity <= high


@pytest.mark.parametrize("system", ["triad", "dyad", "decay"])
def test_rolling_shares_keep_pace_with_full_passes(system):
    moved = []
    for slices in (1, 6):
        society = society_of(
            *NAMES, systems=[system], clock__tick_seconds=600, clock__slices=slices
        )
        society.configure({"decay.rate_per_day": 0.01})
        tie_at_random(society, 1)
        before = society.tie_arrays().affinities
        society.advance(days=2)
        moved.append(society.tie_arrays().affinities - before)
    assert np.abs(moved[0]).max() > 0.015
    assert np.abs(moved[1] - moved[0]).max() < 0.04 * np.abs(moved[0]).max()


def test_everyone_is_visited_every_six_hours_while_the_society_grows():
    society = society_of("hub", systems=["decay"], clock__slices=500, decay__rate_per_day=0.24)
    society.configure({"clock.tick_seconds": 360})
    joined = {}
    for minute in range(0, 1200, 6):
        name = society.add()
        society.set_affinity(name, "hub", 0.5)
        joined[name] = minute
        society.step()
        for tie in society.ties():
            minutes_applied = (0.5 - tie.affinity) / 0.24 * 1440
            assert 0 <= minute + 6 - joined[tie.source] - minutes_applied + 1e-6 <= 360.001


def test_the_odds_of_one_conversation_are_those_of_many():
    society = Society.from_scene("village-year")
    society.skip(days=5)
    context, ties = society._context, society._context.ties
    rows = ties.all_rows()
    *people, rows = Conversations(ties.source[rows], ties.target[rows], rows).both_sides(ties)
    many = odds_of(context, *people, rows)[rows >= 0]
    assert [sum(odds_in_parts(context, row)) for row in rows[rows >= 0]] == pytest.approx(many)


@pytest.mark.parametrize("seed", range(3))
def test_zones_follow_alike_for_a_few_ties_and_for_many(seed, monkeypatch):
    def story():
        society = Society.from_scene("village-year", seed)
        events = [society.act(*deed) for deed in DEEDS] + [society.step(20)]
        return events, society.digest()

    few = story()
    monkeypatch.setattr("socialsim.state.zoning._FEW", 0)
    assert story() == few


DEEDS = [("Joss", "betray", "Maud"), ("Joss", "gift", "Wren"), ("Maud", "insult", "Joss")]
