"""Head and shoulders in close-up, facing right, in a square of `SIDE` with x = 0 at its middle."""

import math

import numpy as np

from socialsim.assets import faces
from socialsim.assets.drawing import Drawing
from socialsim.assets.faces import MOODS, Features, shade
from socialsim.assets.palette import Colour, darker, lighter, mix
from socialsim.assets.pen import Path, Pen, curve, ellipse, turned
from socialsim.assets.people import GOLD, LEATHER, LINEN, Look

SIDE = 100

_NECK = (0.0, 68.0)
_CROWN = "-23.5,37 -20.5,24 -8,16.4 6,15.6 18.5,20.6 23.8,31"
_CROPS = (
    f"-20,45! {_CROWN} 22,41! 19.4,30.6! 15.6,34! 12,28! 3,33.6! 4,29! -7,35! -7,31! -13.6,38 "
    "-14.6,51! -17,45!",
    "-20,45! -23.5,36 -20,23 -9,16 4,13.4 15,14.6 23,19 25,25 22.4,30 21.6,39! 17,29.4 "
    "8,27.4 -3,29 -10,28! -13.6,38 -14.6,51! -17,45!",
)
_PARTINGS = (
    f"-20,46! {_CROWN} 22.8,47! 19,34 10,25.4! 2,31.6 -9,36.4 -14.4,42 -15.6,54! -17.6,46!",
    f"-20,46! {_CROWN} 22.8,47! 20,33! 14,34.4! 12.6,29! 10.6,34.4! 1,34.6! 0,29.6! -2.4,35! "
    "-12,36.6! -15,43 -15.6,54! -17.6,46!",
)


def bust(look: Look, mood: str, *, talking: bool = False, blinking: bool = False) -> Drawing:
    if mood not in MOODS:
        raise ValueError(f"There is no mood {mood!r}. The moods are {', '.join(MOODS)}.")
    own, feeling = Features.of(look), MOODS[mood]
    behind, head, art = Pen(), Pen(), Pen()
    _behind(behind, look)
    faces.draw_skin(head, look, own, feeling)
    if look.beard:
        _beard(head, look, own)
    _hair(head, look, own)
    _hat(head, look)
    faces.draw_features(
        head, look, own, feeling, talking=talking and not look.dead, blinking=blinking or look.dead
    )
    faces.draw_signs(head, mood)
    stretch = own.width, 1.0
    art.add_turned(behind, feeling.tilt, _NECK, stretch)
    _body(art, look)
    art.add_turned(head, feeling.tilt, _NECK, stretch)
    return art


def _body(pen: Pen, look: Look) -> None:
    broad = np.array((look.girth**0.6 * (0.88 if look.skirt or look.age == "child" else 1), 1))

    def fitted(points: str, closed: bool = True) -> Path:
        return np.asarray(curve(points, closed=closed) * broad)

    coat, trim, fold = look.coat, look.trim, darker(look.coat, 0.42)
    pen.inked(coat, fitted("-40,104! -37,88 -29,79.6 -10,73! 8,73! 25,79.6 32.6,88 36,104!"))
    pen.fill(darker(coat, 0.2), fitted("-40,104! -37,88 -29,79.6 -10,73! -22,81 -26,90 -22,104!"))
    pen.stroke(lighter(coat, 0.3), 1.5, fitted("14,76.8 24,80.8 30.6,88 33,97", False))
    pen.stroke(fold, 0.8, fitted("-27,88 -25.4,95 -26,103", False), fitted("25,90 26,103", False))
    neck = fitted("-9.6,58! -9.4,70 -11,75! -5,81 2.4,85! 7,80 9,75! 7.6,70 8,58!")
    pen.inked(look.skin, neck)
    pen.fill(shade(look.skin, 0.26), fitted("-9.6,58! -9.4,70 -11,75! -7,79! 0,76.6 7.8,73! 8,58!"))
    if look.garment != "scarf":
        collar = (
            "-11,71.6! -5,79 2.4,84.6! -2,87.6 -10,85 -16,76!"
            if look.skirt
            else "-10.6,70.6! -5,78.6 2.4,84.6! -6,87! -15.4,76!"
        )
        pen.inked(LINEN, fitted(collar), (curve(collar) * (-0.62, 1) + (3.7, 0)) * broad)
    if look.garment == "apron":
        straps = "-21,77! -16.4,75.4! -10,93! -14.6,93!", "15,75.6! 18.6,77! 19,93! 15,93!"
        pen.inked(darker(trim, 0.12), *map(fitted, straps))
        pen.inked(trim, fitted("-15.6,91.4! 3,92.4 20,91.4! 21.6,104! -17,104!"))
        for x in (-11.8, 16.8):
            pen.inked(GOLD, ellipse((x * broad[0], 94.6), 1))
    elif look.garment == "scarf":
        pen.inked(darker(trim, 0.14), fitted("3,82! 13,80! 16,92 16.6,104! 5,104! 5.4,92"))
        pen.stroke(lighter(trim, 0.4), 1.3, fitted("5.6,96 11,96.4 16.2,95.6", False), tips=1)
        pen.inked(trim, fitted("-12,68.6! -1,73.6 11,70! 16,77 11,84 0,86.4 -13,82.6 -18,75"))
        creases = "-14,74 -5,79 7,78.6", "-8,81.6 2,83 12,79"
        pen.stroke(darker(trim, 0.3), 0.9, *(fitted(line, False) for line in creases))
    elif look.garment == "sash":
        pen.inked(trim, fitted("-28.6,79! -19.6,75.6! -4,91 15,104! -1,104! -16,92"))
        pen.stroke(darker(trim, 0.25), 0.8, fitted("-23,79.6 -10,91.6 5,102", False))
        pen.inked(GOLD, ellipse((-17 * broad[0], 85), 2.4))
        pen.fill(darker(coat, 0.3), ellipse((-17 * broad[0], 85), 1.2))
    else:
        pen.stroke(fold, 0.8, fitted("2.4,85 3.4,94 3.4,104", False), tips=1)
        if look.skirt:
            pen.stroke(LEATHER, 0.8, "-1,90 7,93.4", "7,90 -1,93.4", "-1,95 7,98.4", "7,95 -1,98.4")
        else:
            pen.inked(GOLD, ellipse((6.4, 90.6), 1.1), ellipse((6.8, 96.6), 1.1))


def _sheen(hair: Colour) -> Colour:
    return mix(hair, (255, 236, 214), 0.5 if sum(hair) > 500 else 0.22)


def _behind(pen: Pen, look: Look) -> None:
    hair, deep = look.hair, darker(look.hair, 0.24)
    if look.hat == "hood":
        pen.inked(
            darker(look.coat, 0.2), "-28,80 -31,54 -28,28 -20,11! 2,10 21,18 29,42 27,66 18,80"
        )
        pen.fill(darker(look.coat, 0.62), ellipse((1, 50), 25, 29))
    elif look.hairstyle == "long":
        pen.inked(deep, "-29,88! -30,70 -27,44 -21,24 0,17 21,24 26,46 28,70 26,86! 0,84")
    elif look.hairstyle == "bun":
        x, y = (-14, 15) if look.hat == "none" else (-22, 58)
        pen.inked(hair, ellipse((x, y), 9.4, 8.6))
        for line in ("-6.6,2 -4,-4 3,-6", "-3,4 -0.6,-1.4 6,-2.6"):
            pen.stroke(deep, 0.8, curve(line, closed=False) + np.array((x, y)))
        if look.hat == "none":
            pen.stroke(look.trim, 3, "-20.6,22.6 -14,17.4 -5.4,15.4", tips=0.8)
    elif look.hairstyle == "curls":
        last = 5 if look.skirt else 2
        locks = [
            (side * (21.6 + row % 2 * 2.4), 36 + 7 * row) for side in (-1, 1) for row in range(last)
        ]
        _curls(pen, deep, [*locks, (-18, 54), (-14, 60)])
    if look.hat != "hood" and look.hairstyle not in ("bald", "long"):
        pen.inked(deep, "-22,40 -21,55 -15,63! -6,62 -6,40")
    if look.hat == "straw":
        pen.inked((186, 144, 76), turned(ellipse((0, 30), 39, 11), -4, (0, 30)))
    elif look.hat == "kerchief":
        ends = "-22,42! -31,38 -38,42! -30,46", "-22,43! -30,49 -32,58! -24,52"
        pen.inked(darker(look.trim, 0.16), *ends)


def _curls(pen: Pen, hair: Colour, centres: list[tuple[float, float]]) -> None:
    pen.inked(hair, *(ellipse(centre, 5.8) for centre in centres))
    for index, centre in enumerate(centres):
        ring = turned(ellipse(centre, 3.3), index * 47 % 70, centre)
        pen.stroke(darker(hair, 0.3), 0.75, ring[2:15])
        pen.stroke(_sheen(hair), 0.9, ring[20:29])


def _hair(pen: Pen, look: Look, own: Features) -> None:
    hair, deep, bare = look.hair, darker(look.hair, 0.3), look.hat == "none"
    if look.hairstyle == "bald":
        pen.inked(hair, "-20,45! -23,39 -21,30! -18,33! -15,31! -14,40 -14.6,51! -17,45!")
        pen.inked(hair, "19.6,32! 23,35 23.4,41 21.8,45! 21,38")
        pen.stroke(lighter(look.skin, 0.4), 1.8, "3,23.6 9,24.6 14,28")
        return
    if look.hairstyle == "curls":
        turns = np.radians(np.arange(172, 360, 23)).tolist()
        crown = [(21 * math.cos(a), 37 + 19 * math.sin(a)) for a in turns]
        fringe = [(-13.0, 32.0), (-5.6, 28.0), (3.0, 26.6), (11.6, 27.4)]
        _curls(pen, hair, [(x, y) for x, y in crown + fringe if bare or y > 27])
        return
    front = curve((_CROPS if look.hairstyle == "short" else _PARTINGS)[own.variant % 2 * bare])
    pen.inked(
        hair,
        front if bare else np.maximum(front, (-99, 20 if look.hat in ("hood", "kerchief") else 26)),
    )
    if bare:
        pen.stroke(deep, 0.7, "6,19 -6,23 -16,33", "3,24 -4,28 -9,32", "-14,23 -19,31 -20,41")
        pen.stroke(_sheen(hair), 1.5, "-12,23 -5,19.4 3,18.4", "11,20 16,22.6 20,28")
    if look.hairstyle == "long" and look.hat != "hood":
        pen.inked(hair, "-22.6,36! -25,52 -25,70 -21,90! -15,78 -15,62 -15.4,42!")
        pen.fill(hair, ellipse((-19, 38), 4, 7))
        pen.stroke(deep, 0.7, "-20,42 -21,60 -19.6,80")
        pen.stroke(_sheen(hair), 1.1, "-17.6,48 -18,58 -17.4,70")
    elif look.hairstyle == "braids":
        for x, lean, first in ((-18.4, -0.5, 0), (21, 0.2, 1)):
            end = np.array((x + 6 * lean, 87))
            pen.inked(hair, curve("0,-2! 3,3 0,8! -3,3") + end)
            for knot in range(5, first - 1, -1):
                at = x + knot * lean + (-1) ** knot * 0.9, 58 + 5.0 * knot
                pen.inked(hair, turned(ellipse(at, 3.1, 4.2), (-1) ** knot * 28, at))
                pen.stroke(_sheen(hair), 0.7, ellipse(at, 1.6, 2.4)[22:31])
            pen.inked(look.trim, ellipse((0, 0), 2.8, 1.2) + end)


def _beard(pen: Pen, look: Look, own: Features) -> None:
    ends = (
        "19,68 13,76 6,78 -4,75 -14,66",
        "20,68 16,76! 14,75! 8,85! 3,79! 0,81! -6,75! -8,76! -15,66",
        "19.6,66 13,73 5,74.4 -6,71.4 -15,63",
    )[own.variant % 3]
    pen.inked(
        look.hair, f"-17,46! -14.4,47! -11,56 -3,59 7,57 16,58.4 22,52! 22.2,59 {ends} -17.6,56"
    )
    pen.stroke(
        darker(look.hair, 0.28), 0.7, "-12,60 -10,65 -7,68", "-4,66 -2,70 1,72", "17,63 15,69"
    )
    pen.stroke(_sheen(look.hair), 0.8, "6,69 6.6,72.6", "10.6,68.4 10.4,72")
    pen.fill(look.skin, ellipse((6, 62.2), 6.8, 3.6))


def _hat(pen: Pen, look: Look) -> None:
    trim = look.trim
    if look.hat == "straw":
        pen.inked((232, 196, 112), "-39,32.6! -28,23 0,18 27,19 39,27.4! 22,28.4 0,29.4 -22,33")
        pen.inked((242, 210, 128), "-20,26! -17,13 -1,7.6 15,11 19.6,23.4! 0,25.6")
        pen.inked(trim, "-20,26! -19.4,21.4! 0,21 18.8,19! 19.6,23.4! 0,25.6")
        weave = "-15,16 -1,15.6 15,14.4", "-11,12 -1,11.4 10,11", "-33,29.6 -23,27.6", "23,23 33,25"
        pen.stroke((200, 160, 84), 0.6, *weave)
    elif look.hat == "cap":
        pen.inked(darker(trim, 0.15), "-23,37! -27,27 -18,15 2,11.6 19,16 24,27! 0,29.6")
        pen.stroke(darker(trim, 0.36), 0.7, "-1,13 -11,20 -15,31", "1,13 7,19 9,27")
        pen.inked(darker(trim, 0.4), "-8,31! 6,26.4 23,25.4 34,30.6! 22,32.6 6,31.6")
        pen.inked(darker(trim, 0.3), ellipse((0, 11.4), 2.2, 1.3))
    elif look.hat == "tall":
        pen.inked((62, 54, 78), "-32,30 -24,24.6 0,22 24,22.6 32,26.6 22,30.6 0,31.6 -22,34")
        pen.inked((78, 70, 100), "-18.6,26! -19,14 -20.6,5! 0,2.6 19.6,4! 18,14 18.4,25! 0,27.4")
        pen.stroke((116, 108, 144), 2.4, "13,5.6 12,12 12,19")
        pen.inked(trim, "-18.6,26! -18.7,20.6! 0,22 18.2,19.6! 18.4,25! 0,27.4")
    elif look.hat == "kerchief":
        pen.inked(trim, "-22,46! -25,34 -20,21 -6,14.4 9,14.6 20,21 24.4,33! 15,26.4 2,26 -12,33")
        pen.stroke(darker(trim, 0.25), 0.8, "-22,40 -14,26 0,20.6", "-23,33 -17,23 -9,18.6")
        for dot in ((-6, 26), (4, 22.6), (13, 22), (6, 17.6), (-3, 17.6), (-15, 31)):
            pen.fill(LINEN if sum(trim) < 600 else look.coat, ellipse(dot, 0.85))
        pen.inked(trim, ellipse((-23, 43), 2.8))
    elif look.hat == "hood":
        rim = "-6,80! -23,72 -29,52 -26,28 -14,14 3,11.4 20,18 27.6,38 27,60 18,76! 23.4,58 "
        pen.inked(darker(look.coat, 0.1), rim + "23,38 16,26 3,23 -11,29 -17.6,46 -16,64")
        pen.stroke(lighter(look.coat, 0.24), 1.4, "-18,62 -19.6,46 -12.6,27.6 3,21 17,24 24.6,38")
        pen.stroke(darker(look.coat, 0.4), 0.8, "-13,19 -23,34 -25,56")
    elif look.hat == "feather":
        pen.inked((255, 250, 236), "-12,22! -26,18 -35,10 -38,3! -26,4.6 -16,12")
        pen.stroke((200, 190, 180), 0.6, "-13,21 -24,12 -35,5", "-24,12 -29,13", "-21,14 -22,9")
        pen.inked(trim, "-21,29! -16,16 -7,6! 10,9.6 17,17 21,26!")
        pen.stroke(lighter(trim, 0.25), 1.4, "-3,9 8,12 14,18")
        pen.inked(darker(trim, 0.2), "-33,35! -24,22! -2,24 20,23.6 37,27.6! 20,30.4 -2,30.6")
        pen.inked(GOLD, ellipse((-17, 26.6), 1.7))
