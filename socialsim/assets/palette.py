"""Every colour that carries meaning, and the light of each hour."""

import colorsys
from functools import cache
from itertools import pairwise

Colour = tuple[int, ...]

INK: Colour = (240, 236, 226)
MUTED: Colour = (165, 170, 194)
ACCENT: Colour = (255, 200, 106)
NIGHT: Colour = (15, 17, 31)
PANEL: Colour = (23, 25, 43)
RAISED: Colour = (44, 48, 75)
EDGE: Colour = (72, 77, 112)
PARCHMENT: Colour = (250, 242, 222)
ATTRACTION: Colour = (255, 140, 196)
SPHERE: Colour = (116, 196, 255)
BOND: Colour = (232, 186, 112)
STONE: Colour = (158, 162, 176)
RUMOR: Colour = (255, 224, 138)

# Green leans to blue and red to orange, so that red-green colour blindness keeps them apart.
# Black would vanish at night: its lines and badges have a black core and this violet edge.
ZONES: dict[str, Colour] = {
    "white": (250, 250, 255),
    "green": (48, 208, 190),
    "yellow": (240, 222, 96),
    "red": (240, 96, 48),
    "black": (160, 112, 255),
    "clear": (128, 134, 156),
}

# After Okabe and Ito's colour-blind-safe set, lightened for a dark ground.
CLUSTERS: tuple[Colour, ...] = (
    (96, 184, 240),
    (240, 168, 48),
    (216, 132, 180),
    (56, 190, 150),
    (240, 228, 96),
    (232, 112, 64),
    (136, 140, 250),
    (200, 214, 224),
)

COATS: tuple[Colour, ...] = (
    (104, 170, 92),
    (206, 92, 62),
    (80, 132, 214),
    (226, 178, 66),
    (160, 104, 196),
    (66, 176, 180),
    (220, 124, 160),
    (150, 150, 160),
)

# A turn of the hue, a lightness and a saturation.
CIRCLE_SHADES = ((0, 0.6, 0.72), (0, 0.85, 0.8), (0.07, 0.56, 0.8), (-0.07, 0.68, 0.75))

LAMPLIGHT: Colour = (236, 156, 44)
WINDOW: Colour = (255, 214, 120)

# Hour, the sky's light, and how brightly the lamps burn.
_SKY: tuple[tuple[float, Colour, float], ...] = (
    (0.0, (74, 88, 160), 1.0),
    (4.5, (74, 88, 160), 1.0),
    (6.0, (200, 164, 176), 0.5),
    (8.0, (244, 238, 226), 0.0),
    (16.0, (250, 240, 220), 0.0),
    (18.0, (238, 198, 172), 0.35),
    (19.0, (190, 154, 176), 0.65),
    (20.0, (128, 118, 180), 0.9),
    (21.5, (88, 98, 170), 1.0),
    (24.0, (74, 88, 160), 1.0),
)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """`first`, moved `share` of the way to `second`."""
    return tuple(round(a + (b - a) * share) for a, b in zip(first, second, strict=False))


def darker(colour: Colour, share: float = 0.25) -> Colour:
    return mix(colour, (24, 16, 40), share)


def lighter(colour: Colour, share: float = 0.25) -> Colour:
    return mix(colour, (255, 248, 224), share)


def cluster_colour(cluster: int) -> Colour:
    return CLUSTERS[cluster % len(CLUSTERS)] if cluster >= 0 else ZONES["clear"]


@cache
def circle_colour(coat: int, rank: int) -> Colour:
    """A bright shade of one of the `COATS`. Each `rank` has its own."""
    hue, _, _ = colorsys.rgb_to_hls(*(part / 255 for part in COATS[coat % len(COATS)]))
    turn, lightness, saturation = CIRCLE_SHADES[rank % len(CIRCLE_SHADES)]
    lightness -= 0.04 * (rank // len(CIRCLE_SHADES) % 6)
    saturation *= 0.15 if coat % len(COATS) == len(COATS) - 1 else 1
    return tuple(
        round(255 * part) for part in colorsys.hls_to_rgb(hue + turn, lightness, saturation)
    )


def sky(hour: float) -> tuple[Colour, float]:
    """The light at an hour of the day, and the lamps' strength from 0 to 1."""
    hour %= 24
    before, after = next(pair for pair in pairwise(_SKY) if hour <= pair[1][0])
    share = (hour - before[0]) / (after[0] - before[0])
    return mix(before[1], after[1], share), before[2] + (after[2] - before[2]) * share
