"""One pass of triad (with reach), dyad and decay, as a competent user of each library writes it.

Each baseline is loaded with a graph outside the timing. None keeps explanations.
"""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import esper
import graphblas as gb
import mesa
import numpy as np
from scipy import sparse

from socialsim.rules.arrays import Floats, Ints

DT_DAYS = 1 / 24
TRIAD, REACH, DYAD, DECAY = 0.1 * DT_DAYS, 0.5, 0.5 * DT_DAYS, 0.01 * DT_DAYS


class Graph(NamedTuple):
    """Ties sorted by source and then by target."""

    people: int
    sources: Ints
    targets: Ints
    values: Floats

    def rows(self) -> list[dict[int, float]]:
        rows: list[dict[int, float]] = [{} for _ in range(self.people)]
        for a, b, value in zip(
            self.sources.tolist(), self.targets.tolist(), self.values.tolist(), strict=True
        ):
            rows[a][b] = value
        return rows


def _triad_row(own: dict[int, float], rows: list[dict[int, float]]) -> dict[int, float]:
    pull, weight = dict.fromkeys(own, 0.0), dict.fromkeys(own, 0.0)
    for b, ab in own.items():
        size, theirs = abs(ab), rows[b]
        for c in own.keys() & theirs.keys():
            pull[c] += ab * theirs[c]
            weight[c] += size
    after = {}
    for c, ac in own.items():
        if total := pull[c]:
            sign = 1.0 if total > 0 else -1.0
            room = max(0.0, REACH * abs(total) / weight[c] - sign * ac)
            ac = max(-1.0, min(1.0, ac + sign * min(TRIAD * abs(total), room)))
        after[c] = ac
    return after


def _dyad_row(a: int, rows: list[dict[int, float]]) -> None:
    own = rows[a]
    for b, ab in own.items():
        if a < b and (ba := rows[b].get(a)) is not None:
            step = (ba - ab) / 2 * DYAD
            own[b], rows[b][a] = ab + step, ba - step


def _decay_row(own: dict[int, float]) -> None:
    for b, ab in own.items():
        own[b] = ab - DECAY if ab > DECAY else ab + DECAY if ab < -DECAY else 0.0


def _flat(rows: list[dict[int, float]]) -> Floats:
    return np.array([value for row in rows for value in row.values()])


@dataclass
class Feelings:
    toward: dict[int, float] = field(default_factory=dict)


class _Pass(esper.Processor):
    def process(self) -> None:
        feelings = [each for _, each in sorted(esper.get_component(Feelings))]
        rows = [each.toward for each in feelings]
        rows = [_triad_row(own, rows) for own in rows]
        for a, each in enumerate(feelings):
            each.toward = rows[a]
            _dyad_row(a, rows)
        for own in rows:
            _decay_row(own)


class EsperDicts:
    name = "esper with dicts"

    def load(self, graph: Graph) -> None:
        esper.clear_database()
        esper.remove_processor(_Pass)
        esper.add_processor(_Pass())
        for row in graph.rows():
            esper.create_entity(Feelings(row))

    def run(self) -> None:
        esper.process()

    def values(self) -> Floats:
        return _flat([each.toward for _, each in sorted(esper.get_component(Feelings))])


class _Villager(mesa.Agent):
    def __init__(self, model: Any, number: int) -> None:
        super().__init__(model)
        self.number = number

    def weigh(self) -> None:
        self.after = _triad_row(self.model.rows[self.number], self.model.rows)

    def commit(self) -> None:
        self.model.rows[self.number] = self.after

    def reciprocate(self) -> None:
        _dyad_row(self.number, self.model.rows)

    def fade(self) -> None:
        _decay_row(self.model.rows[self.number])


class Mesa:
    name = "Mesa"

    def load(self, graph: Graph) -> None:
        self._model = mesa.Model()
        self._model.rows = graph.rows()
        for number in range(graph.people):
            _Villager(self._model, number)

    def run(self) -> None:
        for stage in ("weigh", "commit", "reciprocate", "fade"):
            self._model.agents.do(stage)

    def values(self) -> Floats:
        return _flat(self._model.rows)


def _triad(values: Floats, pull: Floats, weight: Floats) -> Floats:
    sign, size = np.sign(pull), np.abs(pull)
    room = np.maximum(REACH * size / np.maximum(weight, 1e-300) - sign * values, 0)
    return np.clip(values + sign * np.minimum(TRIAD * size, room), -1, 1)


def _decay(values: Floats) -> Floats:
    return values - np.clip(values, -DECAY, DECAY)


class DenseNumpy:
    name = "dense numpy"
    most_people = 3000

    def load(self, graph: Graph) -> None:
        self._at = graph.sources, graph.targets
        self._matrix, self._tied = np.zeros((2, graph.people, graph.people))
        self._matrix[self._at], self._tied[self._at] = graph.values, 1

    def run(self) -> None:
        matrix, tied = self._matrix, self._tied
        matrix = _triad(matrix, matrix @ matrix, np.abs(matrix) @ tied) * tied
        self._matrix = _decay(matrix + (matrix.T - matrix) * (DYAD / 2) * tied * tied.T)

    def values(self) -> Floats:
        return self._matrix[self._at]


class _Sparse:
    """The place of each tie's opposite is found on loading, which spares these two some work."""

    def load(self, graph: Graph) -> None:
        self._graph, self._values = graph, graph.values.copy()
        self._starts = graph.sources.searchsorted(np.arange(graph.people + 1))
        keys, back = (
            graph.sources * graph.people + graph.targets,
            graph.targets * graph.people + graph.sources,
        )
        at = np.minimum(keys.searchsorted(back), len(keys) - 1)
        self._reverse = np.where(keys[at] == back, at, np.arange(len(keys)))

    def sums(self) -> tuple[Floats, Floats]:
        raise NotImplementedError

    def run(self) -> None:
        values = _triad(self._values, *self.sums())
        self._values = _decay(values + (values[self._reverse] - values) * (DYAD / 2))

    def values(self) -> Floats:
        return self._values


class ScipySparse(_Sparse):
    name = "scipy.sparse"

    def sums(self) -> tuple[Floats, Floats]:
        graph = self._graph

        def matrix(values: Floats) -> Any:
            return sparse.csr_array(
                (values, graph.targets, self._starts), (graph.people, graph.people)
            )

        own, at = matrix(self._values), (graph.sources, graph.targets)
        return (own @ own)[at], (abs(own) @ matrix(np.ones(len(self._values))))[at]


class GraphBlas(_Sparse):
    name = "GraphBLAS, masked"

    def sums(self) -> tuple[Floats, Floats]:
        graph = self._graph
        own = gb.Matrix.from_csr(self._starts, graph.targets, self._values, ncols=graph.people)

        def product(left: Any, semiring: Any) -> Floats:
            # Starting from zeros in the pattern of the ties keeps the result in their order.
            result = own.apply(gb.binary.times, 0.0).new()
            result(own.S, gb.binary.plus) << left.mxm(own, semiring)
            return result.to_coo(rows=False, columns=False)[2]

        return product(own, gb.semiring.plus_times), product(
            own.apply(gb.unary.abs).new(), gb.semiring.plus_first
        )


BASELINES = (EsperDicts, Mesa, DenseNumpy, ScipySparse, GraphBlas)
