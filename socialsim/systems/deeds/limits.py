"""What a tie lets through of a deed: friends overlook slights, and kindness cannot be heaped up."""

import math
from collections.abc import Mapping

from socialsim.rules.zones import BLACK, RED, WHITE
from socialsim.state.context import Context
from socialsim.systems.deeds.data import DeedSettings, Evidence, Lately
from socialsim.systems.deeds.kinds import DeedKind, main_effect
from socialsim.values import SECONDS_PER_DAY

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
    *,
    gloats: bool,
    has_item: bool,
) -> float:
    """The force that the zone and the limits leave. It also counts the deed toward those limits."""
    _fade_counts(context, row)
    holder, feeling = context.ties.source.item(row), effects.get("affinity", 0.0)
    # This share of the force was counted when they first heard of it.
    counted = evidence.replaces / evidence.certainty
    if feeling < 0 and not kind.grave:
        force = _after_patience(context, row, feeling, force, counted, evidence.after_repeats)
    elif feeling > 0 and not kind.repairs:
        force *= _ACCEPTED.get(context.ties.zone.item(row), 1.0)
    points = context.scoring.points(holder, effects)
    if gloats:
        glee = feeling or math.copysign(main_effect(effects), points)
        force = _within_gloating_limit(context, row, glee, force, counted)
    if not kind.repairs:
        without_item = context.scoring.points(holder, kind.target) if has_item else 0.0
        plain = min(points, without_item) if without_item > 0 else points
        force = _within_kindness_limit(context, row, points, plain, force, counted)
    return force


def _fade_counts(context: Context, row: int) -> None:
    lately, now = context[Lately], context.clock.now
    if days := (now - lately.counted_at.item(row)) / SECONDS_PER_DAY:
        lately.counted_at[row] = now
        for counts, half_life in (
            (lately.kindness, _KINDNESS_HALF_LIFE_DAYS),
            (lately.slights, _SLIGHTS_HALF_LIFE_DAYS),
            (lately.gloating, _GLOATING_HALF_LIFE_DAYS),
        ):
            if value := counts.item(row):
                counts[row] = value * 0.5 ** (days / half_life)


def _after_patience(
    context: Context, row: int, feeling: float, force: float, counted: float, after_repeats: float
) -> float:
    settings, lately = context[DeedSettings], context[Lately]
    slights, worn = lately.slights.item(row), max(after_repeats, settings.least_harm, 1e-9)
    lately.slights[row] = slights - feeling * force / worn * (1 - counted)
    # Harm that goes on and on regains the force that repeats took from it.
    force *= min(max(slights / settings.patience - 1.0, 1.0), 1 / worn)
    if context.ties.zone.item(row) == WHITE:
        force *= 1.0 - settings.forgiveness * max(1.0 - slights / settings.patience, 0.0)
    return force


def _within_gloating_limit(
    context: Context, row: int, glee: float, force: float, counted: float
) -> float:
    lately = context[Lately]
    gloated = lately.gloating.item(row)
    gloated -= math.copysign(min(abs(glee) * force * counted, abs(gloated)), gloated)
    room = context[DeedSettings].gloating_limit - (gloated if glee > 0 else -gloated)
    force = min(force, max(room, 0.0) / abs(glee))
    lately.gloating[row] = gloated + glee * force
    return force


def _within_kindness_limit(
    context: Context, row: int, points: float, plain: float, force: float, counted: float
) -> float:
    """`plain` is the deed's worth in points, without what a well-liked item adds."""
    limit, lately = context[DeedSettings].kindness_limit, context[Lately]
    if 0 < plain <= _EXTRAORDINARY * limit:
        kindness = max(lately.kindness.item(row) - points * force * counted, 0.0)
        force = min(force, max(max(limit, plain) - kindness, 0.0) / points)
        lately.kindness[row] = kindness + points * force
    return force
