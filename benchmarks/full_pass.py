"""One full pass of triad, dyad and decay: socialsim and the baselines by turns, on one graph."""

import statistics
from collections.abc import Callable
from importlib.util import find_spec
from time import perf_counter

import numpy as np

from benchmarks.baselines import BASELINES, DECAY, DT_DAYS, DYAD, REACH, TRIAD, Graph
from socialsim import Society
from socialsim.rules.arrays import Floats

PASS_SETTINGS = {
    "clock.slices": 1,
    "clock.tick_seconds": DT_DAYS * 86_400,
    "triad.rate_per_day": TRIAD / DT_DAYS,
    "triad.reach": REACH,
    "dyad.rate_per_day": DYAD / DT_DAYS,
    "decay.rate_per_day": DECAY / DT_DAYS,
}
PATHS = {"socialsim, numpy": False, "socialsim, fast": True}

# A baseline this slow takes only some of the turns.
_SLOW_SECONDS, _SLOW_ONES_EVERY = 0.5, 5


def seconds(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return perf_counter() - began


def graph_of(society: Society) -> Graph:
    ties = society.tie_arrays()
    return Graph(len(ties.names), ties.sources, ties.targets, ties.affinities)


def crowd_graph(people: int) -> Graph:
    with Society(settings={"crowd.agents": people}) as society:
        return graph_of(society)


def random_graph(people: int) -> Graph:
    """Mutual ties between people drawn at random, so that there are few triangles."""
    rng = np.random.default_rng(0)
    first, second = np.arange(people).repeat(16), rng.integers(people, size=16 * people)
    keys = np.unique(np.concatenate([first * people + second, second * people + first]))
    sources, targets = np.divmod(keys[keys // people != keys % people], people)
    return Graph(people, sources, targets, rng.uniform(-0.8, 0.8, len(sources)))


class Ours:
    def __init__(self, graph: Graph, *, compiled: bool) -> None:
        settings = PASS_SETTINGS | {"triad.compiled": compiled}
        self.society = Society(systems=["triad", "dyad", "decay"], settings=settings)
        self._names = np.array([self.society.add() for _ in range(graph.people)], object)
        self.society.set_affinities(
            self._names[graph.sources], self._names[graph.targets], graph.values
        )

    def replace_ties(self, share: float, seed: int) -> None:
        """Drop ties at random, and make as many to contacts of contacts, as a town does."""
        rng, graph, names = np.random.default_rng(seed), graph_of(self.society), self._names
        count = int(share * len(graph.sources))
        for at in rng.choice(len(graph.sources), count, replace=False):
            self.society.remove_tie(names[graph.sources[at]], names[graph.targets[at]])
        starts = graph.sources.searchsorted(np.arange(graph.people + 1))
        while count:
            at = rng.integers(len(graph.sources))
            a, b = graph.sources[at], graph.targets[at]
            c = (
                graph.targets[rng.integers(starts[b], starts[b + 1])]
                if starts[b + 1] > starts[b]
                else a
            )
            if c != a and self.society.zone(names[a], names[c]) == "clear":
                self.society.set_affinity(names[a], names[c], rng.uniform(-0.5, 0.5))
                count -= 1

    def run(self) -> None:
        self.society.step()

    def values(self) -> Floats:
        return self.society.tie_arrays().affinities


def compare(graph: Graph, *, rounds: int, replaced: float = 0.0) -> dict[str, list[float]]:
    """The seconds of each contender's passes, after one to warm up. All are checked by ours."""
    ours = {name: Ours(graph, compiled=compiled) for name, compiled in PATHS.items()}
    baselines = [
        kind() for kind in BASELINES if graph.people <= getattr(kind, "most_people", graph.people)
    ]
    times: dict[str, list[float]] = {}
    for turn in range(rounds + 1):
        for each in ours.values():
            each.replace_ties(replaced, turn)
        first = next(iter(ours.values()))
        graph = graph_of(first.society)
        for name, each in ours.items():
            times.setdefault(name, []).append(seconds(each.run))
        for baseline in baselines:
            earlier = times.setdefault(baseline.name, [])
            if earlier and earlier[-1] > _SLOW_SECONDS and turn % _SLOW_ONES_EVERY:
                continue
            baseline.load(graph)
            earlier.append(seconds(baseline.run))
            np.testing.assert_allclose(
                baseline.values(), first.values(), rtol=0, atol=1e-9, err_msg=baseline.name
            )
    if len({each.society.digest() for each in ours.values()}) != 1:
        raise SystemExit("The numpy and the compiled path give different digests.")
    return {name: taken[1:] for name, taken in times.items()}


def compile_kernels() -> None:
    """So that no timed pass includes it."""
    if find_spec("numba") is None:
        raise SystemExit('The fast path needs numba: pip install ".[benchmarks]"')
    Ours(crowd_graph(1000), compiled=True).society.step(4)


def report(title: str, times: dict[str, list[float]]) -> None:
    """The mean and the worst take in the passes on which we list the triangles anew."""
    print(f"\n{title}\n{'ms':22}   median     mean    worst  × numpy, × fast: by median; by mean")
    for name, taken in times.items():
        summaries = statistics.median, statistics.fmean
        ratios = "; ".join(
            ", ".join(f"{summary(taken) / summary(times[path]):.1f}" for path in PATHS)
            for summary in summaries
        )
        figures = "".join(f"{summary(taken) * 1000:9.1f}" for summary in (*summaries, max))
        print(f"  {name:20}{figures}  {'' if name in PATHS else ratios}", flush=True)
