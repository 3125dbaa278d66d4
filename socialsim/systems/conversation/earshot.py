"""Warns a host whose positions are in larger units than the default earshot expects."""

import warnings

import numpy as np

from socialsim.features import ClockSettings, Context, seconds_of_day
from socialsim.systems.conversation.partners import EncounterSettings, earshot_of

# People who begin apart get this long to meet.
_GRACE_SECONDS = 3600.0


def check_earshot(context: Context, *, needed_now: bool = False) -> None:
    """Warn once, if people have positions and no two have ever been in earshot."""
    counts, earshot = context.counts, context[EncounterSettings].earshot
    if counts["earshot_checked"] or earshot != EncounterSettings.model_fields["earshot"].default:
        return
    placed = (~np.isnan(context.people.position[: context.people.extent, 0])).nonzero()[0]
    if len(placed) < 2:
        return
    elapsed = context.clock.now - seconds_of_day(context[ClockSettings].start)
    # In a town, a look around a few people is nearly always enough.
    if any(len(earshot_of(context).neighbours(some, most=2)[0]) for some in (placed[:4], placed)):
        counts["earshot_checked"] = 1
    elif needed_now or elapsed >= _GRACE_SECONDS:
        warnings.warn(
            "Nobody has been within earshot of anybody, so nobody talks or sees a deed. "
            f"encounters.earshot is {earshot:g}, which suits metres or tiles. If your positions "
            "are pixels, give it in pixels, as in settings={'encounters.earshot': 150}.",
            stacklevel=1,
        )
        counts["earshot_checked"] = 1
