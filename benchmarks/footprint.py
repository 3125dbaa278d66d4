"""Start-up, ticks and peak memory of one crowd, in a process that holds nothing else."""

import json
import resource
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import numpy as np

from socialsim import Society


class Stretch(NamedTuple):
    """One stretch of a run. Each tick is timed once, so the worst includes every stall."""

    start_seconds: float
    median_tick: float
    worst_tick: float
    megabytes: float


def follow(people: int, *, ticks: int, stretches: int = 1, seconds: int = 60) -> Iterator[Stretch]:
    """Runs `stretches` of `ticks` each, of so many game `seconds`, and yields each as it ends."""
    arguments = map(str, (people, ticks, stretches, seconds))
    command = [sys.executable, "-m", "benchmarks.footprint", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        for line in process.stdout or ():
            yield Stretch(*json.loads(line))
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)


def _peak_megabytes() -> float:
    # On Linux `ru_maxrss` starts from the parent's size.
    if (status := Path("/proc/self/status")).exists():
        return int(status.read_text().split("VmHWM:")[1].split()[0]) / 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def _run(people: int, ticks: int, stretches: int, seconds: int) -> None:
    settings = {"triad.compiled": False, "clock.tick_seconds": seconds}
    Society.from_scene("crowd", settings=settings | {"crowd.agents": 10}).close()
    began = perf_counter()
    society = Society.from_scene("crowd", settings=settings | {"crowd.agents": people})
    start, times = perf_counter() - began, np.zeros(ticks)
    for _ in range(stretches):
        for tick in range(ticks):
            began = perf_counter()
            society.step()
            times[tick] = perf_counter() - began
        print(json.dumps([start, np.median(times), times.max(), _peak_megabytes()]), flush=True)


if __name__ == "__main__":
    _run(*map(int, sys.argv[1:]))
