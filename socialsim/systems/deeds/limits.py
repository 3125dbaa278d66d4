"""What a tie lets through of a deed: friends overlook slights, and kindness cannot be heaped up."""

import math
from collections.abc import Mapping

from socialsim.features import SECONDS_PER_DAY, Context, DeedKind
from socialsim.rules.zones import BLACK, RED, WHITE
from socialsim.systems.deeds.data import DeedSettings, Evidence, RecentEffects, main_effect

# The share of a kindness that a foe accepts.
_ACCEPTED = {RED: 0.5, BLACK: 0.0}
# A kindness that is worth more than this many times `deeds.kindness_limit` is not ordinary.
_EXTRAORDINARY = 1.5
_KINDNESS_HALF_LIFE_DAYS, _SLIGHTS_HALF_LIFE_DAYS, _GLOATING_HALF_LIFE_DAYS = 2.0, 7.0, 45.0


def limited_force(
    context: Context,
    row: int,
    kind: DeedKind,
    effects: Mapping[str, float],
    force: float,
    evidence: Evidence,
    gloats: bool,
    item: str | None,
) -> float:
    """The force that the zone and the limits leave. It also counts the deed toward those limits."""
    recent, settings, ties = context[RecentEffects].cells, context[DeedSettings], context.ties.cells
    before, recent.counted_at[row] = recent.counted_at[row], context.clock.now
    days = (recent.counted_at[row] - before) / SECONDS_PER_DAY
    if recent.kindness[row]:
        recent.kindness[row] *= 0.5 ** (days / _KINDNESS_HALF_LIFE_DAYS)
    if recent.slights[row]:
        recent.slights[row] *= 0.5 ** (days / _SLIGHTS_HALF_LIFE_DAYS)
    if recent.gloating[row]:
        recent.gloating[row] *= 0.5 ** (days / _GLOATING_HALF_LIFE_DAYS)
    holder, zone, feeling = ties.source[row], ties.zone[row], effects.get("affinity", 0.0)
    # This share of the force was counted when they first heard of it.
    counted = evidence.replaces / evidence.certainty

    if feeling < 0 and not kind.grave:
        slights, worn = recent.slights[row], evidence.after_repeats
        worn = worn if worn == 1 else max(worn, settings.least_harm, 1e-9)
        recent.slights[row] = slights - feeling * force / worn * (1 - counted)
        if worn != 1:
            # Harm that goes on and on regains the force that repeats took from it.
            force *= min(max(slights / settings.patience - 1.0, 1.0), 1 / worn)
        if zone == WHITE:
            force *= 1.0 - settings.forgiveness * max(1.0 - slights / settings.patience, 0.0)
    elif feeling > 0 and not kind.repairs:
        force *= _ACCEPTED.get(zone, 1.0)

    points = context.scoring.points(holder, effects)
    if gloats:
        glee, gloated = feeling or math.copysign(main_effect(effects), points), recent.gloating[row]
        gloated -= math.copysign(min(abs(glee) * force * counted, abs(gloated)), gloated)
        room = settings.gloating_limit - (gloated if glee > 0 else -gloated)
        force = min(force, max(room, 0.0) / abs(glee))
        recent.gloating[row] = gloated + glee * force

    if points > 0 and not kind.repairs:
        # A well-liked item does not make a kindness extraordinary.
        without_item = context.scoring.points(holder, kind.target) if item else 0.0
        plain = min(points, without_item) if without_item > 0 else points
        limit = settings.kindness_limit
        if plain <= _EXTRAORDINARY * limit:
            kindness = recent.kindness[row]
            if counted:
                kindness = max(kindness - points * force * counted, 0.0)
            room = (plain if plain > limit else limit) - kindness
            if room / points < force:
                force = max(room, 0.0) / points
            recent.kindness[row] = kindness + points * force
    return force
