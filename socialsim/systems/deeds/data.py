"""The settings and the columns of deeds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from socialsim.features import (
    NEVER,
    Agent,
    Cause,
    Fraction,
    Happening,
    Message,
    Multiplier,
    NonNegative,
    Numeric,
    PairTable,
    PersonColumns,
    PersonKeys,
    Positive,
    PositiveCount,
    Section,
    TieColumns,
    column,
)
from socialsim.rules.arrays import Bools, Floats, Ints

DEED = Cause("deed")
WITNESS = Cause("witness")
GOSSIP = Cause("gossip")


_Limit = Annotated[float, Field(gt=0), Numeric]


class DeedSettings(Section):
    section = "deeds"

    impulse: NonNegative = 0.03
    """The chance of a deed in a conversation, for each unit of its kind's urge."""
    toward_player_per_day: NonNegative = 0.0
    """How often a unit of urge becomes a deed to someone with `acts=False`, while they are near."""
    answer_probability: Fraction = 0.6
    """The most likely that someone is to return a kindness or to retaliate."""
    cooldown_hours: NonNegative = 12.0
    """After one person's deed to another, how long before they do another unbidden."""
    repeat_force: Fraction = 0.7
    """Each recent repeat that someone knows of multiplies a deed's force on them by this."""
    repeat_half_life_hours: Positive = 6.0
    """How soon a repeat counts for half as much."""
    least_harm: Fraction = 0.25
    """However often it is repeated, harm that is seen or suffered keeps this share of its force."""
    forgiveness: Fraction = 0.8
    """The share of a slight that a White tie overlooks, while its patience lasts."""
    patience: _Limit = 1.0
    """The affinity's worth of slights, over a week or so, after which none is overlooked."""
    kindness_limit: _Limit = 9.0
    """The points of score that all ordinary kindness can win from someone in a day or two."""
    gloating: Fraction = 0.4
    """How strongly the target's enemy reacts, the other way, beside the target's friend."""
    gloating_limit: _Limit = 0.15
    """The most affinity that such reactions can add, or take away, in a month or two."""
    max_rumors: PositiveCount = 500
    """How many rumors are remembered; at least one for every two people. Trifles go first."""


class GossipSettings(Section):
    section = "gossip"

    tell_probability: Fraction = 0.5
    """The chance that someone brings up news with a friend, for fresh news of the best sort."""
    hearsay_force: Fraction = 0.6
    """The force of a deed that is heard of and wholly believed, beside one that is seen."""
    stale_days: Positive = 3.0
    """A rumor is told less as it ages, and not at all after this long."""
    grave_factor: Positive = 3.0
    """How many times as long a grave deed is told."""


class TemperKeys(PersonKeys):
    temper: Multiplier = 1.0
    """Multiplies how readily they do harmful deeds."""


class Tempers(PersonColumns):
    temper: Floats = column(float, from_key=True)


class Cooldowns(TieColumns, guarded=False):
    calm_until: Floats = column(np.float32, NEVER)


class RecentEffects(TieColumns, guarded=False):
    """What the holder has lately taken from the other, as it stood at `counted_at`."""

    kindness: Floats = column(np.float32)
    slights: Floats = column(np.float32)
    gloating: Floats = column(np.float32)
    counted_at: Floats = column(np.float32)


class Intents(PairTable, guarded=False):
    """`source` means to answer a deed of `target`'s when they next meet."""

    harmful: Bools = column(bool)
    due_at: Floats = column(float)
    deed: Ints = column(np.int64)
    """The id of the deed that it answers."""


@dataclass(slots=True)
class Evidence:
    """How someone comes to know of a deed. People share these, so none is ever changed."""

    cause: Cause
    message: Message
    """Such as "deed.seen", or "deed.heard" with the teller."""
    certainty: float = 1.0
    after_repeats: float = 1.0
    """What the repeats that they know of leave of its force."""
    seconds: float | None = None
    """When they came to know of it, if that was before now."""
    replaces: float = 0.0
    """The certainty of weaker evidence, whose effect has just been taken back."""
    loyalty: float | None = None
    """How far they took the target's side then, if that was before now."""

    def worn(self, after_repeats: float, seconds: float | None = None) -> "Evidence":
        return Evidence(self.cause, self.message, self.certainty, after_repeats, seconds)


SUFFERED = Evidence(DEED, Message("deed.done"))
SEEN = Evidence(WITNESS, Message("deed.seen"))


def hearsay(deed: Happening, teller: Agent | None) -> Message:
    key = "deed.confessed" if teller is deed.actor else "deed.heard" if teller else "deed.heard_of"
    return Message(key, via=teller)


def main_effect(effects: Mapping[str, float]) -> float:
    """The effect on affinity; or, for a kind that has none, its largest."""
    return effects.get("affinity") or max(effects.values(), key=abs, default=0.0)
