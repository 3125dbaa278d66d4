"""The definitions that every society starts with. All of the numbers are design choices."""

from functools import cache

from socialsim.definitions import DeedKind, Definition, Interaction, Profile, Variable


@cache
def default_definitions() -> tuple[Definition, ...]:
    return (*_scoring(), *_deeds(), *_interactions())


def _scoring() -> list[Definition]:
    return [
        Variable(name="affinity", weight=20),
        Variable(name="trust", weight=8, fade_per_day=0.01),
        # A betrayal weighs more than any trust or repair can make up for.
        Variable(name="betrayal", weight=-12, fade_per_day=0.007, signed=False),
        Variable(name="repair", weight=5, fade_per_day=0.05, signed=False),
        Profile(name="family", weights={"trust": 5, "betrayal": -8, "repair": 8}),
        Profile(name="trade", weights={"affinity": 14, "trust": 16, "betrayal": -16, "repair": 3}),
        Profile(name="romance", weights={"affinity": 24, "trust": 6, "betrayal": -20}),
    ]


def _deeds() -> list[Definition]:
    return [
        DeedKind(
            name="praise",
            text="{actor} praised {target}",
            target={"affinity": 0.1, "trust": 0.02},
            witness={"affinity": 0.05},
            newsworthy=0.25,
            urges={"white": 0.6, "green": 0.6, "yellow": 0.1},
        ),
        DeedKind(
            name="gift",
            text="{actor} gave {target} a gift",
            target={"affinity": 0.15, "trust": 0.02},
            witness={"affinity": 0.05},
            newsworthy=0.3,
            urges={"white": 0.3, "green": 0.15},
        ),
        DeedKind(
            name="insult",
            text="{actor} insulted {target}",
            target={"affinity": -0.28, "trust": -0.04},
            witness={"affinity": -0.16},
            newsworthy=0.7,
            urges={"yellow": 0.08, "red": 0.5, "black": 1.0},
        ),
        DeedKind(
            name="betray",
            text="{actor} betrayed {target}",
            target={"affinity": -0.7, "trust": -0.5, "betrayal": 0.7},
            witness={"affinity": -0.3, "trust": -0.15},
            anyone={"trust": -0.1},
            newsworthy=1.0,
            grave=True,
            urges={"yellow": 0.004, "black": 0.02},
        ),
        DeedKind(
            name="apologize",
            text="{actor} apologized to {target}",
            target={"affinity": 0.08, "repair": 0.4},
            witness={"affinity": 0.03},
            newsworthy=0.4,
            repairs=True,
            urges={"red": 0.15, "black": 0.05},
        ),
        DeedKind(
            name="lie",
            text="{actor} lied to {target}",
            target={"affinity": -0.25, "trust": -0.4},
            witness={"affinity": -0.1},
            anyone={"trust": -0.1},
            newsworthy=0.7,
            grave=True,
        ),
    ]


def _interactions() -> list[Definition]:
    weights = {"party": 5, "guild": 1, "action": 2, "collision": 1, "talk": 1, "deed": 2}
    return [Interaction(name=name, weight=weight) for name, weight in weights.items()]
