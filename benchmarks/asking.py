"""What a game's questions cost. Run it as `python -m benchmarks.asking`."""

import argparse
from collections import Counter
from time import perf_counter

import numpy as np

from socialsim import Society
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=10_000)
    people = parser.parse_args().people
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


if __name__ == "__main__":
    main()
