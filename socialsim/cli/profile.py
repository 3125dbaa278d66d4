"""The table of `record --profile`."""

import time
from collections import defaultdict
from collections.abc import Mapping

from socialsim import Society


class TimeProfile:
    """Accounts for all of the time since the process began."""

    def __init__(self) -> None:
        # Only CPU time is counted from launch. Imports hardly wait, so it is close to real time.
        self._launch_seconds = time.process_time()
        self._began = time.perf_counter()
        self._systems: dict[str, float] = defaultdict(float)
        self._ticks = 0

    def add_tick(self, society: Society) -> None:
        self._ticks += 1
        enabled = society.systems
        for name, seconds in society.timings.items():
            if enabled.get(name, True):
                self._systems[name] += seconds

    def table(self, besides: Mapping[str, float]) -> str:
        """`besides` gives the seconds that went on other things than the systems."""
        whole = self._launch_seconds + time.perf_counter() - self._began
        systems = sum(self._systems.values())
        parts = {"launch": self._launch_seconds, **besides}
        parts["the rest"] = whole - systems - sum(parts.values())

        def line(name: str, seconds: float) -> str:
            each_ms = 1000 * seconds / max(self._ticks, 1)
            return f"{name:<12}{each_ms:>10.3f}{seconds:>10.2f}{seconds / whole:>7.0%}"

        return "\n".join(
            [
                f"\n{'':<12}{'ms a tick':>10}{'seconds':>10}{'share':>7}",
                *map(line, self._systems, self._systems.values()),
                line("all systems", systems),
                "",
                *map(line, parts, parts.values()),
                line("in all", whole),
            ]
        )
