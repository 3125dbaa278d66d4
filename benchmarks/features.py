"""What the feature engine costs, as ratios within one run. Run it on a machine that is idle.

`python -m benchmarks.features [--against CHECKOUT]`
"""

import argparse
from pathlib import Path
from statistics import median
from time import perf_counter

import numpy as np

from benchmarks.checkouts import checkout, in_turns, run_in
from socialsim import Society
from socialsim.features import FADES, Cause, Context, Feature, System

RATE_PER_DAY = 0.01
FADING = Cause("users_fade", "time passing")

# It makes only calls that every release has.
TIME_TICKS = """
from time import perf_counter

scene, people, ticks = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
society = socialsim.Society.from_scene(scene, settings={"crowd.agents": people})
society.step(ticks // 4, collect=False)
began = perf_counter()
society.step(ticks, collect=False)
print((perf_counter() - began) / ticks)
"""


def fade(context: Context) -> None:
    ties = context.ties
    for rows, days in context.due.ties():
        affinity, rest = ties.affinity[rows], ties.baseline[rows] + ties.held[rows]
        most = RATE_PER_DAY * days * context.factor(FADES, rows, rest)
        context.write(rows, np.clip(rest, affinity - most, affinity + most), FADING)


def crowd_with(system: str, settings: dict[str, float], before: str | None = None) -> Society:
    """Only that system and the zones run, so that every such crowd keeps the same ties."""
    fading = Feature("fading", causes=[FADING], systems=[System("fading", fade, before=before)])
    return Society.from_scene(
        "crowd", systems=[system, "zones"], settings=settings, features=[fading]
    )


def against_decay(people: int, ticks: int, *, slices: int | None) -> None:
    settings = {"crowd.agents": people, "decay.rate_per_day": RATE_PER_DAY}
    settings |= {"clock.slices": slices} if slices else {}
    ours = crowd_with("decay", settings)
    crowds = {
        "built-in decay": (ours, "decay"),
        "a user's, before zones": (crowd_with("fading", settings, "zones"), "fading"),
        "a user's, last": (crowd_with("fading", settings), "fading"),
    }
    seconds: dict[str, list[tuple[float, float]]] = {label: [] for label in crowds}
    for _ in range(ticks):
        for label, (society, system) in crowds.items():
            began = perf_counter()
            society.step(collect=False)
            whole = perf_counter() - began
            seconds[label].append((society.timings[system], whole))

    expected = ours.tie_arrays().affinities
    print(f"\nFading {len(expected):,} ties, clock.slices={ours.settings['clock.slices']}")
    yardstick = np.median(seconds["built-in decay"], axis=0)
    for label, (society, _) in crowds.items():
        np.testing.assert_allclose(society.tie_arrays().affinities, expected, atol=1e-12)
        taken = np.median(seconds[label], axis=0)
        (alone, whole), ratios = taken * 1000, taken / yardstick
        print(
            f"  {label:<24}{alone:7.3f} ms ({ratios[0]:.2f}×); "
            f"the tick, with zones, {whole:.3f} ms ({ratios[1]:.2f}×)"
        )


def mean_tick(checkout: Path, scene: str, people: int, ticks: int) -> float:
    return float(run_in(checkout, TIME_TICKS, scene, people, ticks))


def against_checkout(other: Path, scene: str, people: int, ticks: int, rounds: int) -> None:
    ours, theirs = in_turns(other, rounds, lambda side: mean_tick(side, scene, people, ticks))
    ratios = [a / b for a, b in zip(ours, theirs, strict=True)]
    print(
        f"\nA tick of {scene}: {median(ours) * 1000:.3f} ms here, "
        f"{median(theirs) * 1000:.3f} ms in {other}\n"
        f"  {median(ratios):.2f}× as long; from {min(ratios):.2f} to {max(ratios):.2f} "
        f"over {rounds} rounds"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=checkout, metavar="CHECKOUT", help="compare whole ticks")
    parser.add_argument("--people", type=int, default=10_000, help="in the crowd")
    parser.add_argument("--ticks", type=int, default=240, help="ten times as many in the village")
    parser.add_argument("--rounds", type=int, default=6, help="processes for each checkout")
    given = parser.parse_args()
    for slices in (1, None):
        against_decay(given.people, given.ticks, slices=slices)
    if given.against:
        other = given.against
        against_checkout(other, "village-year", 0, 10 * given.ticks, given.rounds)
        against_checkout(other, "crowd", given.people, given.ticks, given.rounds)


if __name__ == "__main__":
    main()
