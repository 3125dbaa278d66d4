"""Lets much game time pass in long ticks."""

import math
from collections.abc import Callable

from socialsim import checks
from socialsim.engine.clock import SHORTEST_TICK, ClockSettings
from socialsim.engine.hooks import PER_TICK_SETTINGS
from socialsim.errors import SocialSimError, shown
from socialsim.events import Event
from socialsim.state.context import Context
from socialsim.values import SECONDS_PER_DAY


def skip(
    context: Context,
    days: float = 0,
    hours: float = 0,
    *,
    collect: bool = True,
    progress: Callable[[float], object] | None = None,
) -> list[Event]:
    """Let much game time pass quickly, in ticks of about `clock.skip_hours`, and return the events.

    `progress` gets the share that is done after each. Afterwards the tick is as long as it was.
    """
    society, clock = context.society, context[ClockSettings]
    seconds = (
        checks.number("days", days, 0) * SECONDS_PER_DAY + checks.number("hours", hours, 0) * 3600
    )
    if progress is not None and not callable(progress):
        raise SocialSimError(f"progress must be a function, not {shown(progress)}.")
    # This refuses a call from a callback or a system, before any setting changes.
    society.step(0)
    if seconds < SHORTEST_TICK:
        return []
    steps = math.ceil(seconds / max(clock.skip_hours * 3600, clock.tick_seconds))
    long: dict[str, object] = {"clock.tick_seconds": seconds / steps}
    for own in context.ask(PER_TICK_SETTINGS):
        long |= own
    usual, events = {key: value for key, value in society.settings.items() if key in long}, []
    society.configure(long)
    try:
        for step in range(steps):
            events += society.step(collect=collect)
            if progress is not None:
                progress((step + 1) / steps)
    finally:
        gate = context.simulation.gate
        if not (gate.closed or gate.interrupted):
            society.configure(usual)
    return events
