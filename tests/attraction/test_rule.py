import numpy as np
import pytest

from socialsim import SocialSimError
from socialsim.rules.attraction import ORDERS, attraction_step, explain_step, settle_attraction
from tests.attraction import oracle
from tests.attraction.oracle import matrix_of, pairs_of

RING = {(0, 1), (1, 2), (2, 0)}
RESTLESS = {0: (3, 5), 1: (4, 5, 6), 2: (3, 4, 5), 3: (1, 2), 4: (0, 2), 5: (0, 1, 2)}


def random_matrices(count):
    rng = np.random.default_rng(1)
    for _ in range(count):
        size = int(rng.integers(1, 20))
        matrix = rng.random((size, size)) < rng.choice([0.05, 0.15, 0.4, 0.9])
        np.fill_diagonal(matrix, False)
        yield matrix


@pytest.mark.parametrize("order", ORDERS)
def test_a_step_and_its_causes_match_the_plain_rule(order):
    for matrix in random_matrices(150):
        before = pairs_of(matrix)
        after, causes = oracle.step(before, len(matrix), order)
        assert pairs_of(attraction_step(matrix, order)) == after
        changes = explain_step(matrix, order)
        assert [change[:2] for change in changes] == sorted(before ^ after)
        for change in changes:
            assert change.started == (change[:2] in after)
            assert change.because == min(causes[change[:2]])
        assert pairs_of(matrix) == before


@pytest.mark.parametrize("order", ORDERS)
def test_settling_matches_the_plain_rule(order):
    for matrix in random_matrices(40):
        states = [pairs_of(matrix)]
        while (state := oracle.step(states[-1], len(matrix), order)[0]) not in states:
            states.append(state)
        result = settle_attraction(matrix, order)
        assert pairs_of(result.final) == state
        assert result.steps == states.index(state)
        assert result.period == len(states) - result.steps


def test_one_step_of_a_ring_of_three():
    assert pairs_of(attraction_step(matrix_of(RING, 3))) == {(0, 2), (1, 2), (2, 0), (2, 1)}


def test_in_order_can_cycle():
    pairs = [(a, b) for a, attracted in RESTLESS.items() for b in attracted]
    assert settle_attraction(matrix_of(pairs, 7)).period == 2


def test_settling_has_no_size_bound():
    size = 1000
    result = settle_attraction(matrix_of([(0, 500), (500, 999)], size))
    assert result.period == 1
    assert pairs_of(result.final) == {(0, 500), (0, 999)}


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("matrix", [[], [[0]], [[0, 1], [0, 0]], [[0.0, 1.0], [1.0, 0.0]]])
def test_a_settled_matrix_takes_no_steps(matrix, order):
    result = settle_attraction(matrix, order)
    assert (result.steps, result.period, result.final.tolist()) == (0, 1, matrix)


@pytest.mark.parametrize(
    ("matrix", "message"),
    [
        ([[0, 1], [0]], "one length"),
        ([[0, 1, 0], [0, 0, 0]], "square"),
        (None, "square"),
        ([[0, 0.5], [0, 0]], r"\[0, 1\] is 0.5"),
        ([[0, np.nan], [0, 0]], "nan"),
        ([[0, None], [0, 0]], "None"),
        ([["0", "1"], ["0", "0"]], "not text"),
        ([[0, 0], [0, 1]], "themselves"),
    ],
)
def test_a_bad_matrix_is_refused(matrix, message):
    with pytest.raises(SocialSimError, match=message):
        settle_attraction(matrix)


def test_a_misspelt_order_is_refused():
    with pytest.raises(SocialSimError, match="Did you mean 'stop-wins'"):
        settle_attraction([[0]], "stop_wins")
