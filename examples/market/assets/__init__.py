"""The game's own art, all drawn by code."""
