"""A face in close-up, turned three quarters to the right, and what each mood does to it."""

import random
from typing import NamedTuple

import numpy as np

from socialsim.assets.palette import Colour, darker, lighter, mix
from socialsim.assets.pen import Path, Pen, curve, ellipse, ink, turned
from socialsim.assets.people import Look

_LASH = (40, 26, 40)
_WHITE = (252, 248, 240)
_WATER = (176, 224, 252)
_FLUSH = (232, 84, 88)
_IRISES = ((110, 66, 40), (72, 46, 38), (70, 124, 92), (74, 116, 168), (146, 104, 48))
_SPAN = np.linspace(-1, 1, 21)
_ROUND = np.sqrt(1 - _SPAN**2)
_EYE_Y = 47.0
# The middle of each eye, how much the turn narrows it, and which way the nose lies.
_EYES = ((-3.6, 1.0, 1), (13.8, 0.8, -1))


class Mood(NamedTuple):
    brows: tuple[float, float] = (0, 0)
    """How far the inner and outer ends are raised."""
    lid: float = 0.12
    """The share of the eye that the upper lid hides."""
    slant: float = 0
    """How far that lid drops toward the nose."""
    squint: float = 0
    iris: float = 1
    gaze: tuple[float, float] = (0.7, 0)
    smile: float = 0.3
    mouth: tuple[float, float] = (4.4, 0)
    """Half its width, and how far it is open."""
    lopsided: float = 0
    blush: float = 0.16
    tilt: float = 0


MOODS = {
    "neutral": Mood(),
    "warm": Mood((1.2, 0.2), 0.2, -0.2, 0.5, 1.08, smile=2, mouth=(5.4, 0), blush=0.36, tilt=4),
    "glad": Mood((2, 1.6), 1, smile=2.2, mouth=(6.4, 5), blush=0.4, tilt=-5),
    "sad": Mood((2.2, -2), 0.36, -1.3, 0.1, 1.1, (0.2, 0.9), -1.7, (4, 0), tilt=7),
    "worried": Mood((3, -0.6), 0.06, -0.9, 0, 0.86, (-1, 0), -1.1, (4.2, 1.2), -0.5, 0.1, 2),
    "angry": Mood((-3, 1.6), 0.3, 1.9, 0.25, 0.8, (0.9, -0.2), -1.9, (5.6, 3), 0, 0.42, 4),
    "shocked": Mood((3.6, 2.8), -0.2, 0, 0, 0.56, (0.3, -0.4), -1.6, (3.2, 6.4), 0, 0, -6),
    "sly": Mood((-1, 0.4), 0.5, 0.4, 0.45, 0.95, (-1.5, 0), 1.3, (5, 0), 1.5, tilt=-3),
}


class Features(NamedTuple):
    """What tells one face from another, close up."""

    width: float
    jaw: float
    eye: float
    nose: float
    brow: float
    iris: Colour
    freckles: bool
    variant: int

    @classmethod
    def of(cls, look: Look) -> "Features":
        dice = random.Random(look.face)
        soft = look.skirt or look.age == "child"
        return cls(
            width=look.girth**0.55 * 0.98,
            jaw=9 * (look.girth - 1) + (-0.8 if soft else 1.4),
            eye=dice.uniform(0.9, 1.08) * (1.1 if soft else 0.94) * (1 - 0.14 * _wear(look)),
            nose=dice.uniform(0.75, 1.25) * (0.8 if soft else 1.15) + 0.25 * _wear(look),
            brow=dice.uniform(1.1, 1.6) if soft else dice.uniform(1.8, 2.8),
            iris=dice.choice(_IRISES if look.skin[0] > 200 else _IRISES[:2]),
            freckles=dice.random() < 0.3 and not _wear(look),
            variant=dice.randrange(6),
        )


def shade(skin: Colour, share: float = 0.2) -> Colour:
    return mix(skin, (112, 44, 60), share)


def draw_skin(pen: Pen, look: Look, own: Features, mood: Mood) -> None:
    skin, jaw = look.skin, own.jaw
    outline = curve(
        f"-19.5,38 -14,25 0,20.5 14,24.5 20.5,36 21.8,50 {18 + jaw / 2},62.5 "
        f"{10.5 + jaw / 2},69.6 {3 - jaw / 2},70.6 {-8 - jaw},{66 + jaw / 3} -17,56"
    )
    pen.inked(shade(skin), outline)
    pen.fill(skin, outline + np.array((3.6, -1.2)), outline)
    for x, across in ((-7.5, 5.0), (17.5, 3.6)):
        for step in (1, 2, 3):
            cheek = ellipse((x, 55.4), across * (1.25 - step / 5), 3.6 - step * 0.6)
            pen.fill(mix(skin, _FLUSH, mood.blush * step / 3), cheek, outline)
    if own.freckles:
        for spot in ((-8, 54), (-5, 55.6), (-2.6, 53.8), (-0.4, 55.4), (14.6, 54), (17.4, 55)):
            pen.fill(shade(skin, 0.42), ellipse(spot, 0.42))
    if _wear(look):
        pen.stroke(shade(skin, 0.3), 0.5, "-7,52.2 -4,53 -1,52.3", "12,52.3 14,53 16.5,52.2")
        pen.stroke(shade(skin, 0.34), 0.6, "1.6,56.6 -1,59.4 -2,63", "13,56.6 14.8,59 15.2,62")
    if look.age == "old":
        creases = "-5,33.4 5,32.4 15,33.4", "-2,30.8 5,30 12,30.8", "-9.6,48 -12.6,47.4"
        pen.stroke(shade(skin, 0.38), 0.55, *creases, "-9.4,49.4 -12,50.8", "-9,58 -8,62 -5.6,65")
    pen.inked(shade(skin, 0.1), turned(ellipse((-19.2, 50), 3.3, 5), -14, (-19.2, 50)))
    pen.stroke(shade(skin, 0.5), 0.8, "-18.4,47.4 -20.4,47.8 -20,50.6 -18.4,52.4")


def draw_features(
    pen: Pen, look: Look, own: Features, mood: Mood, *, talking: bool, blinking: bool
) -> None:
    _mouth(pen, look, mood, talking)
    if look.beard:
        _moustache(pen, look, own, mood)
    _nose(pen, look.skin, own.nose)
    for x, narrow, inward in _EYES:
        across = x + inward * _SPAN * 4.7 * narrow * own.eye**0.5
        if blinking or mood.lid >= 1:
            bow = -2.4 if mood.lid >= 1 else 1.3
            lid = np.column_stack([across, _EYE_Y + 1 + bow * (1 - _SPAN**2)])
            pen.stroke(_LASH, 1.3, lid, tips=0.4)
        else:
            _eye(pen, look, own, mood, across)
        inner, outer = mood.brows
        cocked = 2 * max(mood.lopsided, 0) * (inward > 0)
        arch = (1.1 + cocked / 3 - 0.75 * max(inner - outer - 1, 0) ** 0.8) * (1 - _SPAN**2)
        lift = outer + (inner - outer) * (_SPAN + 1) / 2 + arch + cocked
        brow = np.column_stack([x + inward * _SPAN * 5.4 * narrow, 40.4 - lift])
        pen.stroke(darker(look.hair, 0.45 if look.skin[0] > 200 else 0.8), own.brow, brow, tips=0.4)


def draw_signs(pen: Pen, mood: str) -> None:
    """The tear, the bead of sweat and their like, which go over the hair."""
    drop = curve("0,-3.2! 1.7,0.2 1.3,1.8 0,2.3 -1.3,1.8 -1.7,0.2")
    if mood == "sad":
        pen.stroke(_WATER, 1.1, "-7.4,49.6 -4,51 -0.4,50.2", "-6.6,50 -7.4,53 -7.2,56")
    if mood in ("sad", "worried"):
        at, size = ((-7.2, 57.4), 0.8) if mood == "sad" else ((-13.4, 42), 1.3)
        pen.inked(_WATER, drop * size + at, edge=(84, 140, 200))
        pen.fill(_WHITE, ellipse((0.5, 0.4), 0.45, 0.8) * size + at)
    elif mood == "angry":
        for quarter in range(4):
            vein = curve("24,20 25,22.8 27.8,23.6", closed=False) + np.array((4, -3))
            pen.stroke((238, 64, 60), 1.5, turned(vein, 90 * quarter + 12, (26.8, 21.8)), tips=0.5)
    elif mood == "shocked":
        pen.stroke((255, 224, 138), 1.5, "30,21 34,14", "33,26 41,22", "35,32 42,32")


def _wear(look: Look) -> float:
    return {"grown": 0.5, "old": 1.0}.get(look.age, 0.0)


def _eye(pen: Pen, look: Look, own: Features, mood: Mood, across: Path) -> None:
    """`across` runs from the outer corner to the inner."""
    up, down = 4.1 * own.eye * (1 - min(mood.lid, 0)), 3.1 * own.eye * (1 - mood.squint)
    bottom = _EYE_Y + 0.6 + down * _ROUND
    lid = -up * (1 - 1.5 * mood.lid) + mood.slant * _SPAN + 0.5 * _SPAN**2
    top = np.minimum(_EYE_Y + 0.6 + np.maximum(-up * _ROUND, lid - 0.5), bottom)
    upper, lower = np.column_stack([across, top]), np.column_stack([across, bottom])
    white = np.vstack([upper, lower[-2:0:-1]])
    window = ellipse((across.mean(), _EYE_Y + 0.6), np.ptp(across) / 2, up)
    pen.fill(_WHITE, white)
    x, y = across.mean() + mood.gaze[0], _EYE_Y + 0.2 + mood.gaze[1]
    wide, tall = 0.29 * np.ptp(across) * mood.iris, 3.2 * own.eye * mood.iris
    order = np.argsort(across)
    for colour, part in (
        (darker(own.iris, 0.5), ellipse((x, y), wide, tall)),
        (lighter(own.iris, 0.12), ellipse((x, y + tall * 0.22), wide * 0.78, tall * 0.68)),
        (_LASH, ellipse((x, y), wide * 0.52, tall * 0.54)),
        (_WHITE, ellipse((x + wide * 0.4, y - tall * 0.26), 0.85 * mood.iris)),
    ):
        lids = (np.interp(part[:, 0], across[order], edge[order]) for edge in (top, bottom))
        part[:, 1] = part[:, 1].clip(*lids)
        pen.fill(colour, part, window)
    pen.stroke(shade(look.skin, 0.55), 0.5, lower)
    pen.stroke(_LASH, 1.35 if look.skirt else 1.05, upper, tips=0.5)
    if look.skirt:
        flick = np.array((np.sign(across[0] - across[-1]) * 2, -1.3))
        pen.fill(_LASH, np.array([upper[0], upper[1] + flick, upper[3]]))


def _nose(pen: Pen, skin: Colour, size: float) -> None:
    def sized(points: str, closed: bool) -> Path:
        return curve(points, closed=closed) * size + (7, 56)

    pen.fill(shade(skin, 0.16), sized("-3,-0.4 -0.6,-2.4 2,-2.8 3.6,-1 2,1.2 -1,1.4", True))
    pen.fill(lighter(skin, 0.25), ellipse((7 + 1.3 * size, 56 - 1.9 * size), size, 0.7 * size))
    pen.stroke(
        shade(ink(skin), 0.5), 0.75, sized("0.8,-6 2.2,-3.4 3.7,-1.2 2.6,0.7 0.2,1.2", False)
    )
    pen.stroke(shade(skin, 0.6), 0.7, sized("-2.8,-0.6 -2.4,0.5 -1,0.8", False))


def _mouth(pen: Pen, look: Look, mood: Mood, talking: bool) -> None:
    half, gap = mood.mouth
    if talking:
        half, gap = half * 0.88, gap * 0.55 if gap > 4 else gap + 2.6
    y = 62.4 - 0.3 * gap + mood.smile * (0.45 - _SPAN**2) + mood.lopsided * (_SPAN - 0.2)
    upper = np.column_stack([6 + half * _SPAN, y - min(gap, 1.2 - mood.smile / 2) * _ROUND / 2])
    lower = np.column_stack([upper[:, 0], upper[:, 1] + gap * _ROUND**0.8])
    if mood.smile < 0:
        lower[:, 1] -= mood.smile * (1 - _SPAN**2) * min(gap / 5, 0.6)
    lips = mix(look.skin, (196, 60, 76), 0.45 if look.skirt else 0.24)
    pen.stroke(lips, 2.2, lower[3:-3] + np.array((0, 0.9)))
    if look.skirt:
        pen.stroke(lips, 1.4, upper[2:-2] - np.array((0, 0.5)))
    line = (84, 30, 44)
    if gap:
        inside = np.vstack([upper, lower[-2:0:-1]])
        pen.fill(line, inside)
        clenched = mood.slant > 1 and not talking
        bite = np.minimum(lower[:, 1], upper[:, 1] + (gap + 1 if clenched else 0.28 * gap + 0.3))
        tongue = np.maximum(bite, lower[:, 1] - 0.45 * gap * (1 - 2 * _SPAN**2).clip(0))
        for colour, edge, other in (((222, 104, 112), lower, tongue), (_WHITE, upper, bite)):
            pen.fill(colour, np.vstack([edge, np.column_stack([edge[:, 0], other])[::-1]]))
        if clenched:
            pen.stroke((190, 170, 170), 0.4, (upper + lower) / 2)
        pen.stroke(line, 0.6, lower, tips=1)
    pen.stroke(line, 0.85, upper, tips=0.6)
    if mood.smile > 1:
        dimple = curve("0.7,-0.9 -0.2,-0.3 -0.6,0.8", closed=False)
        pen.stroke(shade(look.skin, 0.55), 0.6, dimple + upper[0])


def _moustache(pen: Pen, look: Look, own: Features, mood: Mood) -> None:
    tip = (62.6, 60.6, 64)[own.variant % 3] - mood.smile * 0.7
    near = f"7,57! 7,59.4! 2.6,60.4 -3,{tip}! -0.4,58.4 3.6,56.6"
    far = f"7,57! 7,59.4! 10.6,60.4 15.4,{tip}! 13.4,58.4 10,56.6"
    pen.inked(lighter(look.hair, 0.06), near, far, edge=darker(look.hair, 0.45))
