"""Is the village like real ones, year after year? Runs `village-year`, and a cast of bare names.

The aims come from five measured networks; docs/results.md names them.
"""

import argparse
import statistics
from collections.abc import Iterable, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
from numpy.typing import NDArray

from socialsim import Reason, Society

Figures = dict[str, float]
Matrix = NDArray[np.float64]

YEAR = 365
AIMS = {
    "returned": (0.5, 0.8),
    "correlation": (0.4, 0.85),
    "stars": (1.2, 2.0),
    "balance": (0.65, 0.93),
    "lasting": (0.35, 0.65),
    "turned": (4, np.inf),
}
"""For the mean over seeds."""
BOUNDS = {"friends": (0.10, 0.40), "foes": (0.05, 0.30), "saturated": (0, 0.05)}
"""For every seed."""
REASON_AIMS = {"named": (0.8, 1), "dated": (0.5, 1), "turned_dated": (0.9, 1), "largest": (0, 1.5)}

# A dated event counts only if `why` would print it as more than nothing.
_VISIBLE = 0.005


def village(
    seed: int, settings: Mapping[str, float] | None = None, *, bare: bool = False
) -> Society:
    if not bare:
        return Society.from_scene("village-year", seed=seed, settings=settings)
    society = Society(seed, settings={"clock.tick_seconds": 7200, **(settings or {})})
    for _ in range(24):
        society.add()
    return society


def run(
    seed: int,
    days: Iterable[int],
    *,
    settings: Mapping[str, float] | None = None,
    without: str | None = None,
    bare: bool = False,
) -> dict[int, Figures]:
    """The figures at the end of each of `days`. Changes count from a year before, or day 0."""
    with village(seed, settings, bare=bare) as society:
        if without:
            society.set_system(without, False)
        wanted, sides, figures, today = set(days), {}, {}, 0
        for day in sorted(wanted | {max(day - YEAR, 0) for day in wanted}):
            society.advance(days=day - today, collect=False)
            today, sides[day] = day, _matrices(society)[1]
            if day in wanted:
                before = sides[max(day - YEAR, 0)]
                figures[day] = (
                    shape(society, before) | reasons(society, before) | marriages(society)
                )
        return figures


def _matrices(society: Society) -> tuple[Matrix, Matrix]:
    """Affinities, NaN for no tie; and sides, 1 for a friend and -1 for a foe."""
    ties = society.tie_arrays()
    affinity, side = np.full((len(ties.names),) * 2, np.nan), np.zeros((len(ties.names),) * 2)
    affinity[ties.sources, ties.targets] = ties.affinities
    side[ties.sources, ties.targets] = np.array([1, 1, 0, -1, -1])[ties.zones]
    return affinity, side


def shape(society: Society, sides_before: Matrix) -> Figures:
    (affinity, side), metrics = _matrices(society), society.metrics()
    friend, was_friend, both = side > 0, sides_before > 0, ~np.isnan(affinity + affinity.T)
    mutual, was_mutual = friend & friend.T, was_friend & was_friend.T
    chance = friend.sum(axis=1) / (len(side) - 1)
    spread_by_chance = np.sqrt((chance * (1 - chance)).sum() * (1 - 1 / len(side)))
    return metrics | {
        "friends": metrics["white"] + metrics["green"],
        "foes": metrics["red"] + metrics["black"],
        "returned": mutual.sum() / max(friend.sum(), 1),
        "correlation": np.corrcoef(affinity[both], affinity.T[both])[0, 1],
        "stars": friend.sum(axis=0).std() / max(spread_by_chance, 1e-9),
        "lasting": (mutual & was_mutual).sum() / max((mutual | was_mutual).sum(), 1),
        "turned": (side * sides_before < 0).sum(),
    }


def names_something(reason: Reason) -> bool:
    """A deed, a bond, a go-between, a belief or a pastime; or the author's own words.

    A reason that names only the one whom the feeling is about does not count.
    """
    about_them = (reason.message or "").startswith("manner.")
    return reason.message == "authored" or any((reason.kind, reason.via, reason.topic)) > about_them


def reasons(society: Society, sides_before: Matrix) -> Figures:
    side, names = _matrices(society)[1], society.names()
    named, personal, dated, turned, largest = [], [], [], [], 0.0
    for a, b in np.argwhere(side != 0):
        given = society.why(names[a], names[b]).reasons
        largest = max(largest, *(abs(reason.amount) for reason in given))
        named.append(names_something(given[0]) or given[0].actor is not None)
        personal.append(names_something(given[0]))
        dated.append(any(each.time and abs(each.amount) >= _VISIBLE for each in given[:3]))
        if side[a, b] * sides_before[a, b] < 0:
            turned.append(dated[-1])
    return {
        "named": statistics.fmean(named or [1]),
        "named_beyond_them": statistics.fmean(personal or [1]),
        "dated": statistics.fmean(dated or [1]),
        "turned_with_date": sum(turned),
        "largest": largest,
    }


def marriages(society: Society) -> Figures:
    """A marriage is sour if either is no longer the other's friend."""
    pairs = [(bond.source, bond.target) for bond in society.bonds() if bond.kind == "spouse"]
    sour = [pair for pair in pairs if pair[1] not in society.friends(pair[0])]
    blameless = [
        pair
        for pair in sour
        if not any(
            each.kind and each.time and each.amount < 0 for each in society.why(*pair).reasons
        )
    ]
    count = len({frozenset(pair) for pair in sour})
    return {"marriages": len(pairs) / 2, "sour": count, "sour_without_a_deed": len(blameless)}


def means(runs: list[Figures]) -> Figures:
    mean = {name: statistics.fmean(each[name] for each in runs) for name in runs[0]}
    turned = mean["turned_with_date"] / mean["turned"] if mean["turned"] else 1.0
    return mean | {"turned_dated": turned, "largest": max(each["largest"] for each in runs)}


def misses(figures: Figures, aims: Mapping[str, tuple[float, float]]) -> list[str]:
    return [
        f"{name} {figures[name]:.3g}"
        for name, (low, high) in aims.items()
        if not low <= figures[name] <= high
    ]


def _report(title: str, runs: list[Figures], aims: Mapping[str, tuple[float, float]]) -> bool:
    mean, bounded = means(runs), aims is AIMS
    missed = misses(mean, aims)
    for seed, each in enumerate(runs if bounded else ()):
        missed += [f"seed {seed}: {miss}" for miss in misses(each, BOUNDS)]
    shown = [f"{name} {mean[name]:.3g}" for name in aims]
    for name in BOUNDS if bounded else ("named_beyond_them",):
        values = [each[name] for each in runs]
        shown.append(f"{name} {mean[name]:.3g} ({min(values):.3g} to {max(values):.3g})")
    print(
        f"{title}, {len(runs)} seeds: {'; '.join(shown)}: {', '.join(missed) or 'holds'}",
        flush=True,
    )
    return not missed


def _years(seed: int, settings: Mapping[str, float]) -> dict[int, Figures]:
    days = (30, YEAR, 2 * YEAR, 5 * YEAR, *([10 * YEAR] if seed < 3 else []))
    return run(seed, days, settings=settings)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--bare-seeds", type=int, default=12, help="for the cast of bare names")
    parser.add_argument("--other-seeds", type=int, default=4, help="for runs without a system")
    parser.add_argument("--tick-hours", type=float, default=2, help="the scene's own is 0.5")
    parser.add_argument("--jobs", type=int, help="processes; one for each core unless given")
    options = parser.parse_args()
    settings = {"clock.tick_seconds": options.tick_hours * 3600}
    with ProcessPoolExecutor(options.jobs) as pool:
        runs, held = list(pool.map(partial(_years, settings=settings), range(options.seeds))), []

        def on(day: int) -> list[Figures]:
            return [each[day] for each in runs if day in each]

        held += [_report(f"year {year}", on(year * YEAR), AIMS) for year in (2, 5, 10)]
        held += [_report(f"reasons on day {day}", on(day), REASON_AIMS) for day in (30, 2 * YEAR)]
        wed, sour, blameless = (
            sum(each[name] for each in on(YEAR))
            for name in ("marriages", "sour", "sour_without_a_deed")
        )
        held.append(sour <= wed / 10 and not blameless)
        print(f"after a year, {sour:g} of {wed:g} marriages are sour, {blameless:g} without a deed")

        def second_year(seeds: int, **options_of_run: object) -> list[Figures]:
            work = partial(run, days=[2 * YEAR], settings=settings, **options_of_run)
            return [each[2 * YEAR] for each in pool.map(work, range(seeds))]

        bare = second_year(options.bare_seeds, bare=True)
        held.append(_report("bare names, year 2", bare, AIMS))
        whole = means(on(2 * YEAR)[: options.other_seeds])
        for system, metric in (("triad", "balance"), ("dyad", "reciprocity_gap")):
            before = whole[metric]
            after = means(second_year(options.other_seeds, without=system))[metric]
            held.append(after <= before - 0.12 if system == "triad" else after >= 2 * before)
            verdict = "holds" if held[-1] else "FAILS"
            print(f"without {system}, {metric} goes from {before:.3g} to {after:.3g}: {verdict}")
    raise SystemExit(not all(held))


if __name__ == "__main__":
    main()
