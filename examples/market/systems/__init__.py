"""The game's own systems. `social` and `trade` are where it meets socialsim."""
