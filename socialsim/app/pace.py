"""How fast a scene or a replay may be run."""

# A speed that the machine cannot keep up slows the scene, never the window.
LONGEST_UPDATE_SECONDS = 0.025

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 64, 256)


def stepped(speed: float, steps: int) -> float:
    """The speed so many steps up or down, stopping at either end."""
    return _SPEEDS[min(max(_SPEEDS.index(speed) + steps, 0), len(_SPEEDS) - 1)]
