"""Does the village stay alive, and does every system matter? Runs `village-year` over seeds."""

import argparse
import statistics
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise

from socialsim import Society, ZoneChanged, ZoneKind

Figures = dict[str, float]

RATES = ("triad.rate_per_day", "dyad.rate_per_day", "decay.rate_per_day")
WITHOUT = {
    "triad": ("balance", "falls"),
    "dyad": ("reciprocity_gap", "rises"),
    "decay": ("mean_strength", "rises"),
    "attraction": ("attractions", "falls"),
    "sphere": ("like_with_like", "falls"),
    "migration": ("contact_in_clusters", "falls"),
}
"""For each system, the metric that shows its absence, and which way that metric goes."""

_SIX_HOURS = 6 * 3600


def run(
    seed: int,
    days: Iterable[int] = (60,),
    *,
    settings: Mapping[str, float] | None = None,
    without: str | None = None,
) -> dict[int, Figures]:
    """The village's figures at the end of each of `days`."""
    with Society.from_scene("village-year", seed=seed, settings=settings) as society:
        if without:
            society.set_system(without, False)
        changes: list[ZoneChanged] = []
        by_day, figures = [0], {}
        for day in range(1, max(days) + 1):
            changes += [
                event
                for event in society.advance(days=1)
                if isinstance(event, ZoneChanged) and ZoneKind.CLEAR not in (event.old, event.new)
            ]
            by_day.append(len(changes))
            if day in days:
                metrics = society.metrics()
                figures[day] = metrics | {
                    "friends": metrics["white"] + metrics["green"],
                    "foes": metrics["red"] + metrics["black"],
                    "late_changes": by_day[day] - by_day[day - 10],
                    "early_changes": by_day[20] - by_day[10],
                    "undone": _undone(changes) / max(len(changes), 1),
                    "baselines": sum(tie.baseline != 0 for tie in society.ties()),
                }
        figures[max(days)]["like_with_like"] = _like_with_like(society)
        return figures


def _undone(changes: list[ZoneChanged]) -> int:
    by_tie: dict[tuple[str, str], list[ZoneChanged]] = {}
    for change in changes:
        by_tie.setdefault((change.source, change.target), []).append(change)
    return sum(
        second.new == first.old and second.time.seconds - first.time.seconds <= _SIX_HOURS
        for history in by_tie.values()
        for first, second in pairwise(history)
    )


def _like_with_like(society: Society) -> float:
    """Over five more days, the share of conversations between people who share a pastime."""
    pastimes = [set(society.person(name).traits["activities"]) for name in society.names()]
    alike = []
    for _ in range(5 * 48):
        society.step(collect=False)
        partners = society.people_arrays().talking_to.tolist()
        alike += [bool(pastimes[a] & pastimes[b]) for a, b in enumerate(partners) if b >= 0]
    return statistics.fmean(alike)


def faults_of_life(figures: Figures) -> list[str]:
    """The signs of life that are missing."""
    holds = {
        "friends": 0.10 <= figures["friends"] <= 0.40,
        "foes": 0.05 <= figures["foes"] <= 0.30,
        "saturated": figures["saturated"] < 0.05,
        "late_changes": figures["late_changes"] >= max(30, figures["early_changes"] / 2),
        "undone": figures["undone"] < 0.10,
        "baselines": figures["baselines"] == 0,
    }
    return [f"{name} {figures[name]:.3g}" for name, fine in holds.items() if not fine]


def faults_when_detuned(figures: Figures) -> list[str]:
    holds = {
        "friends": figures["friends"] > 0.03,
        "foes": figures["foes"] > 0.03,
        "saturated": figures["saturated"] < 0.10,
    }
    return [f"{name} {figures[name]:.3g}" for name, fine in holds.items() if not fine]


def matters(system: str, whole: list[Figures], lacking: list[Figures]) -> bool:
    """Triad and dyad must reach their mark on every seed. For the rest, the ranges over seeds
    with and without the system must not overlap."""
    metric, direction = WITHOUT[system]
    with_it, without = [each[metric] for each in whole], [each[metric] for each in lacking]
    if system == "triad":
        return all(a - b >= 0.10 for a, b in zip(with_it, without, strict=True))
    if system == "dyad":
        return all(b >= 2 * a for a, b in zip(with_it, without, strict=True))
    return max(without) < min(with_it) if direction == "falls" else min(without) > max(with_it)


def _span(runs: list[Figures], metric: str) -> str:
    values = [figures[metric] for figures in runs]
    return f"{statistics.fmean(values):.3g} ({min(values):.3g} to {max(values):.3g})"


def _report(title: str, runs: list[Figures], faults_of: Callable[[Figures], list[str]]) -> bool:
    metrics = ("friends", "foes", "saturated", "late_changes", "early_changes", "undone")
    faults = [
        f"seed {seed}: {fault}" for seed, each in enumerate(runs) for fault in faults_of(each)
    ]
    spans = "; ".join(f"{metric} {_span(runs, metric)}" for metric in metrics)
    print(f"{title}: {spans}: {', '.join(faults) or 'holds'}", flush=True)
    return not faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    seeds = range(parser.parse_args().seeds)
    with ProcessPoolExecutor() as pool, Society() as defaults:
        years = list(pool.map(partial(run, days=(60, 365)), seeds))
        held = [
            _report(f"day {day}", [each[day] for each in years], faults_of_life)
            for day in (60, 365)
        ]
        for key in RATES:
            for factor in (0.5, 2):
                detuned = partial(run, settings={key: defaults.settings[key] * factor})
                runs = [each[60] for each in pool.map(detuned, seeds)]
                held.append(_report(f"{key} ×{factor}", runs, faults_when_detuned))
        whole = [each[60] for each in pool.map(run, seeds)]
        for system, (metric, direction) in WITHOUT.items():
            lacking = [each[60] for each in pool.map(partial(run, without=system), seeds)]
            held.append(matters(system, whole, lacking))
            print(
                f"without {system}, {metric} {direction} from {_span(whole, metric)} "
                f"to {_span(lacking, metric)}: {'holds' if held[-1] else 'FAILS'}",
                flush=True,
            )
    raise SystemExit(not all(held))


if __name__ == "__main__":
    main()
