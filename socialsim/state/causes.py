"""The causes that every society has."""

from socialsim.engine.feature import Cause

AUTHORED = Cause("authored", "their history")
REPUTATION = Cause("reputation", "what {a} had heard said of {b}")
FADING = Cause("fading", "time passing")
"""A change that is booked to this is no reason of its own: it shrinks the reasons that fade."""
TIME = Cause("decay", "time passing")
"""Fading that found no reason to shrink, as on the way up to a baseline."""
