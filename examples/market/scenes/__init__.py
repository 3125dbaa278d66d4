"""The game's own scenes: the market, and the window's game around it."""
