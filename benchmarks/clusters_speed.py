"""What the migration system costs in a tick, by the size of the society."""

import argparse

import numpy as np

from socialsim import Society


def report(title: str, scene: str, settings: dict[str, int], ticks: int) -> None:
    """Each tick's time is its best of three runs, against noise."""
    runs = []
    for _ in range(3):
        with Society.from_scene(scene, seed=0, settings=settings) as society:
            seconds = []
            for _ in range(ticks):
                society.step(collect=False)
                seconds.append(society.timings["migration"])
            runs.append(seconds)
    best = 1000 * np.min(runs, axis=0)
    print(
        f"{title}: median {np.median(best):.2f} ms, mean {best.mean():.2f}, worst {best.max():.2f}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--agents", type=int, nargs="*", default=[100, 10_000])
    parser.add_argument("--ticks", type=int, default=1440)
    options = parser.parse_args()
    for scene in ("village-evening", "village-year"):
        report(scene, scene, {}, options.ticks)
    for agents in options.agents:
        report(f"crowd of {agents:,}", "crowd", {"crowd.agents": agents}, options.ticks)


if __name__ == "__main__":
    main()
