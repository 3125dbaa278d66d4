"""What a game's questions cost. Run it as `python -m benchmarks.asking`."""

import argparse
from collections import Counter
from time import perf_counter

import numpy as np

from socialsim import SituationBegan, SituationEnded, Society
from socialsim.systems import situations


def situations_share(society: Society, ticks: int) -> float:
    """The time in all of the feature's hooks, over that of the rest of the same ticks."""
    spent = np.zeros(1)

    def timed(handler):
        def run(*arguments):
            began = perf_counter()
            handler(*arguments)
            spent[0] += perf_counter() - began

        return run

    for hook, own in situations.FEATURE.hooks.items():
        handlers = society._simulation.handlers[hook]
        handlers[:] = [timed(each) if each.func is own else each for each in handlers]
    began = perf_counter()
    society.step(ticks, collect=False)
    return spent[0] / (perf_counter() - began - spent[0])


def village_year(seed: int) -> tuple[list[int], list[float], list[float]]:
    """How many stand each day, the days that each lasted, and the days before one came back."""
    society = Society.from_scene("village-year", seed)
    counts, lives, gaps, ended = [], [], [], {}

    def note(event: SituationBegan | SituationEnded) -> None:
        key, today = (event.kind, frozenset(event.roles.values())), event.time.seconds / 86_400
        if isinstance(event, SituationEnded):
            ended[key] = today
            lives.append(today - event.since.seconds / 86_400)
        elif key in ended:
            gaps.append(today - ended[key])

    society.on(SituationBegan, note)
    society.on(SituationEnded, note)
    for _ in range(365):
        counts.append(len(society.situations()))
        society.advance(days=1, collect=False)
    return counts, lives, gaps


def questions(society: Society) -> dict[str, float]:
    """The time of each question over that of `why`, for the same tied pairs."""
    ties, rng = society.tie_arrays(), np.random.default_rng(0)
    rows = rng.integers(len(ties.sources), size=2000)
    pairs = [(ties.names[ties.sources[row]], ties.names[ties.targets[row]]) for row in rows]
    calls = {
        "why": society.why,
        "would": lambda a, b: society.would(a, "lend", b),
        "line": lambda a, b: society.line(a, to=b),
    }
    seconds = Counter[str]()
    for turn, pair in enumerate(pairs):
        # Each goes first in turn, since the first to ask fills the caches.
        for name in np.roll(list(calls), turn):
            began = perf_counter()
            calls[name](*pair)
            seconds[name] += perf_counter() - began
    return {name: seconds[name] / seconds["why"] for name in ("would", "line")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=10_000)
    parser.add_argument("--years", type=int, nargs="+", metavar="SEED", help="count them instead")
    people, seeds = (arguments := parser.parse_args()).people, arguments.years
    if seeds:
        for seed in seeds:
            counts, lives, gaps = village_year(seed)
            print(
                f"seed {seed}: {min(counts)} to {max(counts)} stand, median {np.median(counts):g}; "
                f"{len(lives)} ended, after at least {min(lives):.0f} days, median "
                f"{np.median(lives):.0f}; came back after {sorted(map(round, gaps))} days",
                flush=True,
            )
        return
    # Three days take in one look at everyone, which is when most of a crowd's situations begin.
    for name, society, ticks in (
        ("village-year, 30 days", Society.from_scene("village-year"), 1440),
        (
            f"crowd of {people:,}, 3 days",
            Society.from_scene("crowd", settings={"crowd.agents": people}),
            4320,
        ),
    ):
        share = situations_share(society, ticks)
        kinds = Counter(each.kind for each in society.situations())
        print(f"{name}: situations add {share:.1%} to a tick; standing: {dict(kinds)}")
        for question, ratio in questions(society).items():
            print(f"  {question} takes {ratio:.1f} times as long as why")


if __name__ == "__main__":
    main()
