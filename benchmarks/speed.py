"""Every speed figure, as ratios within one run. Run it on a machine that is otherwise idle."""

import argparse
import os
import platform
import statistics
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

import numpy as np

from benchmarks import crowd, drawing, footprint
from benchmarks.baselines import EsperDicts, Graph
from benchmarks.data import DATA
from benchmarks.full_pass import (
    PATHS,
    Ours,
    compare,
    compile_kernels,
    crowd_graph,
    random_graph,
    report,
    seconds,
)
from socialsim.exchange import read_network

T = TypeVar("T")

PEOPLE = 10_000
# With ties replaced, this takes in two whole lives of the list of triangles.
ROUNDS = 30


def beside_yardstick(work: Callable[[], T]) -> tuple[T, float]:
    """The work's result, and the median seconds of passes of esper with dicts before and after."""
    baseline, graph = EsperDicts(), crowd_graph(PEOPLE)

    def dict_passes() -> list[float]:
        baseline.load(graph)
        taken = [seconds(baseline.run) for _ in range(3)]
        baseline.load(crowd_graph(2))
        return taken

    before, result, after = dict_passes(), work(), dict_passes()
    return result, statistics.median(before + after)


def passes() -> None:
    print("\nOurs keeps a list of triangles between passes; the baselines, each tie's opposite.")
    for name, graph in (("the crowd's graph", crowd_graph), ("a random graph", random_graph)):
        report(f"A full pass on {name}", compare(graph(PEOPLE), rounds=ROUNDS))
        report(
            "The same, with 1% of ties replaced before each",
            compare(graph(PEOPLE), rounds=ROUNDS, replaced=0.01),
        )
    report("A full pass on a crowd of 1,000", compare(crowd_graph(1000), rounds=ROUNDS))


def ticks() -> None:
    for people, compiled in ((PEOPLE, False), (PEOPLE, True), (100, False)):
        day, yardstick = beside_yardstick(partial(crowd.day, people, compiled=compiled))
        median, awake = np.median(day.ticks), np.median(day.ticks[day.awake])
        print(
            f"\nA tick of {people:,} people, {'fast' if compiled else 'numpy'}: "
            f"median {median * 1000:.2f} ms (1/{yardstick / median:.0f} of a dict pass), "
            f"{awake * 1000:.2f} while they are awake (1/{yardstick / awake:.0f}), "
            f"worst {day.ticks.max() / median:.1f}× the median (tick {day.ticks.argmax() + 1})\n"
            f"  conversations in a day: {day.conversations.mean():.1f} each, "
            f"at least ten for {(day.conversations >= 10).mean():.2%} of people\n  "
            + ", ".join(f"{name} {taken * 1000:.2f}" for name, taken in day.systems.items()),
            flush=True,
        )


def week() -> None:
    days, yardstick = beside_yardstick(
        partial(list, footprint.follow(PEOPLE, ticks=1440, stretches=7))
    )
    print("\nA week of 10,000 people on numpy, each tick timed once")
    for day, each in enumerate(days, 1):
        print(
            f"  day {day}: median {each.median_tick * 1000:.2f} ms "
            f"(1/{yardstick / each.median_tick:.0f} of a dict pass), "
            f"worst {each.worst_tick / each.median_tick:.1f}× that, {each.megabytes:.0f} MB",
            flush=True,
        )


def growth() -> None:
    """The sizes take turns, three times, for four game hours each."""
    sizes = (PEOPLE, 10 * PEOPLE)
    runs = [[each for n in sizes for each in footprint.follow(n, ticks=240)] for _ in range(3)]
    print("\nFrom 10,000 to 100,000 people")
    for name, before, after in zip(footprint.Stretch._fields, *np.median(runs, 0), strict=True):
        print(f"  {name}: {before:.4g} to {after:.4g} ({after / before:.1f}×)", flush=True)


def memory() -> None:
    def peaks(stretches: Iterable[footprint.Stretch]) -> str:
        return ", ".join(f"{each.megabytes:.0f}" for each in stretches)

    year = footprint.follow(1000, ticks=73 * 48, stretches=5, seconds=1800)
    print(f"\nPeak MB of 1,000 people after each fifth of a year: {peaks(year)}", flush=True)
    days = footprint.follow(10 * PEOPLE, ticks=1440, stretches=7)
    print(f"Peak MB of 100,000 people after each day of a week: {peaks(days)}", flush=True)


def hubs() -> None:
    path = DATA / "bitcoin-alpha.csv"
    if not path.is_file():
        print(f"\nNo Bitcoin network in {DATA}; set SOCIALSIM_DATA.")
        return
    network = read_network(path)
    place = {name: at for at, name in enumerate(network.people)}
    ties = sorted((place[tie.source], place[tie.target], tie.affinity) for tie in network.ties)
    bitcoin = Graph(len(place), *(np.array(column) for column in zip(*ties, strict=True)))
    large = crowd_graph(PEOPLE)
    # It shares the fixed cost of a tick among as few paths, which tells that cost from the hubs'.
    small = crowd_graph(round(PEOPLE * _paths(bitcoin) / _paths(large)))
    print(f"\nNanoseconds a two-step path: Bitcoin, the crowd, and a crowd of {small.people:,}")
    for name, compiled in PATHS.items():
        for how, slices in (("full pass", 1), ("rolling shares", 60)):
            theirs, *ours = _per_path((bitcoin, large, small), compiled, slices)
            crowds = ", ".join(f"{each * 1e9:.1f} ({theirs / each:.1f}×)" for each in ours)
            print(f"  {name}, {how}: {theirs * 1e9:.1f}, {crowds}", flush=True)


def _paths(graph: Graph) -> int:
    return int(np.bincount(graph.sources, minlength=graph.people)[graph.targets].sum())


def _per_path(graphs: tuple[Graph, ...], compiled: bool, slices: int) -> list[float]:
    """The median seconds a path for each graph. They take turns."""
    societies = [Ours(graph, compiled=compiled).society for graph in graphs]
    for society in societies:
        society.configure({"clock.slices": slices, "clock.tick_seconds": 60})
    taken = [[seconds(partial(each.step, slices)) for each in societies] for _ in range(ROUNDS)]
    return (np.median(taken, axis=0) / [_paths(graph) for graph in graphs]).tolist()


def calls() -> None:
    print("\nMicroseconds a call: 100 people, 10,000 people")
    for name, (small, large) in crowd.call_costs((100, PEOPLE)).items():
        print(f"  {name}: {small * 1e6:.1f}, {large * 1e6:.1f} ({large / small:.2f}×)")


PARTS = {part.__name__: part for part in (passes, ticks, week, growth, memory, hubs, calls)} | {
    "drawing": drawing.main
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(PARTS), default=list(PARTS))
    chosen = parser.parse_args().only
    print(f"Python {platform.python_version()}, numpy {np.__version__}, {os.cpu_count()} cores")
    compile_kernels()
    for name in chosen:
        PARTS[name]()


if __name__ == "__main__":
    main()
