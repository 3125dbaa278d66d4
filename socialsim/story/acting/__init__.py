"""The scenes: who says what, and with what face. They change nothing."""

from socialsim.story.acting.hearing import closing, confession, hearing_opening
from socialsim.story.acting.interludes import opening, visit
from socialsim.story.acting.moves import approach, reply

__all__ = ["approach", "closing", "confession", "hearing_opening", "opening", "reply", "visit"]
