"""Where other features colour deeds and gossip."""

from socialsim.engine.agents import Agent
from socialsim.engine.feature import Factor, Hook
from socialsim.rules.arrays import Ints
from socialsim.systems.deeds.data import Deed, Evidence
from socialsim.systems.deeds.kinds import DeedKind
from socialsim.systems.deeds.rumors import RumorState

URGE = Factor[[int, DeedKind, int]]("urge")
"""Multiplies how readily someone does a kind of deed unbidden. Gets actor, kind and target."""
MOST_URGE = Factor[[Ints]]("most urge")
"""Whoever gives `URGE` more than 1 gives here, for these slots, the most that it may be."""
STRIKES_BACK = Factor[[int]]("strikes back")
"""Multiplies the chance that someone answers harm with harm."""
TAKES_DEED = Factor[[int, bool]]("takes deed")
"""Multiplies how hard someone takes a deed. Gets their slot, and whether it angers them."""
HOLDS_DEED = Factor[[int, bool]]("holds deed")
"""Multiplies how long a lasting deed is held. Gets the same."""
TASTE = Factor[[Agent, str]]("taste")
"""Multiplies a kindness that is done to someone with an item. Below 0, it offends."""
LOYALTY = Factor[[int]]("loyalty")
"""Multiplies how far a witness takes the side of a target whom they like."""
TELLS = Factor[[Ints]]("tells")
"""Multiplies how readily people bring up news. Gets their slots."""
BELIEVES = Factor[[int]]("believes")
"""Multiplies how far someone believes what they are told."""

DEED_SEEN = Hook[[Deed, list[Agent]]]("deed seen")
"""Gets a deed and its onlookers. Unlike `DeedDone`, it costs no wording."""
SEES_THROUGH = Hook[[Agent, Agent, Agent]]("sees through")
"""Gets someone, an alias and its wearer. Answers True if they know the one to be the other."""
ALIAS_BLAMED = Hook[[Agent, Deed, Evidence]]("alias blamed")
"""Someone has learned of a deed that they can hold only against an alias."""
TOLD = Hook[[Agent, RumorState, Agent]]("told")
"""Gets a hearer, a rumor that they have just been given, and the teller."""
MASK_FOR = Hook[[str, Agent]]("mask for")
"""Gets an alias and its wearer, and answers with the agent that stands for it; or refuses it."""
