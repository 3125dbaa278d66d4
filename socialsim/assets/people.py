"""What people look like. A name always gives the same face; a group shares a colour of coat."""

import math
import random
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from socialsim.assets.drawing import Drawing
from socialsim.assets.palette import CLUSTERS, COATS, STONE, Colour, darker, lighter, mix

HEIGHT = 3.7
STRIDES = 6
CROWD_FACES = 7
GREY_FROM_AGE = 55
LINEN = (246, 234, 206)
GOLD = (244, 196, 72)
LEATHER = (74, 52, 48)

_HEAD_Y = -2.62
_SKINS = ((250, 212, 178), (236, 186, 144), (208, 152, 108), (168, 114, 78), (126, 84, 60))
_HAIRS = ((48, 36, 42), (104, 62, 40), (186, 88, 40), (232, 190, 98), (146, 100, 56))
_GREY = (218, 216, 222)
_TRIMS = (LINEN, GOLD, (196, 58, 66), (70, 62, 96), (128, 206, 214))
_EYES = (36, 26, 40)
_GREYING_FROM_AGE = 50
_MEN = ("m", "male", "man")
_BEARD_FROM_AGE = 24
_AGES = ((GREY_FROM_AGE, "old"), (40, "grown"), (18, "young"))


class Look(NamedTuple):
    skin: Colour
    hair: Colour
    coat: Colour
    trim: Colour
    hairstyle: str = "short"
    hat: str = "none"
    garment: str = "belt"
    beard: bool = False
    skirt: bool = False
    girth: float = 1.0
    dead: bool = False
    age: str = "young"
    """One of child, young, grown and old."""
    face: int = 0
    """Picks the features that only a close-up shows."""


PLAYER = Look(_SKINS[1], _HAIRS[0], (244, 240, 230), (214, 52, 72), hat="feather", garment="scarf")


def look_of(name: str, *, group: int | None = None, facts: Mapping[str, object] = {}) -> Look:
    """`facts` may hold an `age`, a `gender` and a `face` to draw on in place of the name.

    `group` picks the colour of the coat.
    """
    dice = random.Random(str(facts.get("face", name)))
    age = _time_of_life(years := facts.get("age"))
    gender = str(facts.get("gender", facts.get("sex", ""))).casefold()
    skirt = gender in ("f", "female", "woman") if gender else dice.random() < 0.5
    coat = dice.choice(COATS) if group is None else COATS[group % len(COATS)]
    styles = ("long", "bun", "braids", "curls") if skirt else ("short", "curls", "bald", "short")
    hats = ("kerchief", "straw", "hood") if skirt else ("cap", "straw", "tall", "hood")
    look = Look(
        skin=dice.choice(_SKINS),
        hair=dice.choice(_HAIRS),
        coat=mix(darker(coat, 0.2), lighter(coat, 0.22), dice.random()),
        trim=dice.choice(_TRIMS),
        hairstyle=dice.choice(styles),
        hat=dice.choice(hats) if dice.random() < 0.5 else "none",
        garment=dice.choice(("belt", "apron", "scarf", "sash")),
        beard=gender in _MEN and dice.random() < 0.55,
        skirt=skirt,
        girth=dice.uniform(0.9, 1.2),
        age=age,
        face=dice.getrandbits(16),
    )
    if look.skin in _SKINS[3:]:
        # Fair or red hair would melt into a dark face.
        look = look._replace(hair=mix(look.hair, (44, 14, 14), 0.72))
    # White comes at once, so that a witness's "grey-haired" fits some people and not others.
    greying = isinstance(years, int | float) and years >= _GREYING_FROM_AGE
    look = look._replace(hair=mix(look.hair, _GREY, 1 if age == "old" else 0.45 * greying))
    # Under a hood or curls, a man with no beard is taken for a woman.
    if gender in _MEN and (look.hat == "hood" or look.hairstyle == "curls"):
        look = look._replace(beard=True)
    if isinstance(years, int | float) and years < _BEARD_FROM_AGE:
        look = look._replace(beard=False)
    if age in ("child", "young"):
        look = look._replace(hairstyle=look.hairstyle.replace("bald", "short"))
    return look._replace(beard=False, hat="none") if age == "child" else look


def _time_of_life(age: object) -> str:
    if isinstance(age, int | float):
        return next((word for least, word in _AGES if age >= least), "child")
    return {"elder": "old", "old": "old", "young": "young", "child": "child"}.get(str(age), "grown")


@cache
def dead_look(look: Look) -> Look:
    """The same face, in stone."""

    def stone(colour: Colour) -> Colour:
        return mix((sum(colour) // 3,) * 3, STONE, 0.45)

    skin, hair, trim = map(stone, (look.skin, look.hair, look.trim))
    return look._replace(skin=skin, hair=hair, trim=trim, coat=darker(STONE, 0.3), dead=True)


@cache
def crowd_look(face: int, shade: int) -> Look:
    """One of a few faces, in a cluster's colour, so that a crowd needs few sprites."""
    return look_of(f"face {face}")._replace(coat=CLUSTERS[shade], garment="belt")


@lru_cache(maxsize=1024)
def townsperson(name: str, shade: int) -> Look:
    """Their own face, and a light, plain or dark coat in their cluster's colour."""
    look, colour = look_of(name), CLUSTERS[shade]
    return look._replace(coat=(lighter(colour, 0.4), colour, darker(colour, 0.35))[look.face % 3])


def figure(look: Look, stride: int | None = None) -> Drawing:
    """Someone facing right: standing, or at one of the `STRIDES` of a walk."""
    if look.dead:
        return _grave()
    swing = 0.0 if stride is None else math.sin(math.tau * (stride + 0.5) / STRIDES)
    art = Drawing(outline=0.09)
    for side in (-1, 1):
        foot = side * (0.24 + 0.1 * abs(swing)) + 0.1 * swing, -0.14 - 0.24 * max(0, side * swing)
        art.line(darker(look.coat, 0.6), 0.3, (side * 0.22, -0.9), foot)
        art.oval(LEATHER, (foot[0] + 0.06, foot[1]), 0.24, 0.15)
    upper = Drawing()
    _hair_behind(upper, look)
    _body(upper, look, swing)
    _head(upper, look)
    art.place(upper, (0, -0.12 * abs(swing)))
    return art


def portrait(look: Look) -> Drawing:
    """Head and shoulders, to fit a disc of radius 1.2 about the origin."""
    bust = Drawing()
    _hair_behind(bust, look)
    bust.oval(look.coat, (0, -1.3), 0.95, 0.75)
    bust.polygon(look.trim, (-0.36, -2.0), (0.36, -2.0), (0, -1.55))
    _head(bust, look)
    art = Drawing()
    art.place(bust, (0, -_HEAD_Y - 0.02))
    return art


def _grave() -> Drawing:
    art = Drawing(outline=0.09)
    art.oval((92, 72, 58), (0, -0.1), 1.2, 0.36)
    for colour, x in ((darker(STONE, 0.25), -0.08), (lighter(STONE, 0.2), 0.08)):
        art.box(colour, x - 0.76, -2.1, 1.52, 1.95)
        art.oval(colour, (x, -2.1), 0.76)
    for y, half in ((-2.1, 0.3), (-1.65, 0.44), (-1.2, 0.36)):
        art.line(darker(STONE, 0.5), 0.14, (0.08 - half, y), (0.08 + half, y))
    for x, petals in ((-0.5, LINEN), (-0.12, _TRIMS[2]), (0.62, GOLD)):
        art.line((88, 150, 84), 0.1, (x, -0.05), (x, -0.45))
        art.oval(petals, (x, -0.5), 0.17)
    return art


def _body(art: Drawing, look: Look, swing: float) -> None:
    shoulder = 0.46 * look.girth
    hip, hem = (0.76 * look.girth, -0.36) if look.skirt else (0.58 * look.girth, -0.72)
    for side in (-1, 1):
        hand = side * (shoulder + 0.3) - 0.16 * swing, -1.08 + 0.14 * side * swing
        art.line(darker(look.coat, 0.18), 0.32, (side * (shoulder - 0.06), -1.88), hand)
        art.oval(look.skin, hand, 0.17)
    art.oval(look.coat, (0, -1.78), shoulder, 0.32)
    art.polygon(look.coat, (-shoulder, -1.8), (shoulder, -1.8), (hip, hem), (-hip, hem))
    shade = (-shoulder, -1.8), (-shoulder + 0.18, -1.8), (-hip + 0.3, hem), (-hip, hem)
    art.polygon(darker(look.coat, 0.16), *shade)
    if look.garment == "apron":
        art.polygon(look.trim, (-0.2, -1.7), (0.3, -1.7), (0.46, hem - 0.1), (-0.34, hem - 0.1))
    elif look.garment == "scarf":
        art.oval(look.trim, (0, -1.9), shoulder + 0.08, 0.24)
        art.line(look.trim, 0.26, (0.2, -1.9), (0.28, -1.2))
    elif look.garment == "sash":
        art.line(look.trim, 0.22, (-shoulder + 0.08, -1.88), (shoulder, -1.0))
    else:
        art.box(LEATHER, -shoulder - 0.08, -1.26, 2 * shoulder + 0.16, 0.2)
        art.box(GOLD, -0.04, -1.28, 0.22, 0.24)


def _hair_behind(art: Drawing, look: Look) -> None:
    y = _HEAD_Y
    if look.hat == "hood":
        art.oval(darker(look.coat, 0.2), (-0.04, y), 0.88, 0.9)
    elif look.hairstyle == "long":
        art.oval(look.hair, (-0.04, y + 0.24), 0.84, 0.96)
    elif look.hairstyle == "bun":
        art.oval(look.hair, (-0.3, y - 0.74), 0.34)
    elif look.hairstyle == "braids":
        for side in (-1, 1):
            for knot in range(3):
                art.oval(look.hair, (side * (0.7 + 0.04 * knot), y + 0.14 + 0.28 * knot), 0.2)
    elif look.hairstyle == "curls":
        for degrees in range(160, 390, 36):
            angle = math.radians(degrees)
            art.oval(look.hair, (0.62 * math.cos(angle), y + 0.6 * math.sin(angle)), 0.3)


def _head(art: Drawing, look: Look) -> None:
    y = _HEAD_Y
    art.oval(look.skin, (0, y), 0.68, 0.66)
    if look.beard:
        art.oval(look.hair, (0.03, y + 0.24), 0.62, 0.66, degrees=(0, 180))
        art.oval(look.skin, (0.12, y + 0.24), 0.2, 0.12)
    elif look.dead:
        art.line(darker(look.skin, 0.5), 0.06, (-0.02, y + 0.38), (0.24, y + 0.38))
    else:
        for x in (-0.32, 0.48):
            art.oval(mix(look.skin, (236, 96, 96), 0.3), (x, y + 0.28), 0.13, 0.09)
        art.oval(darker(look.skin, 0.5), (0.11, y + 0.34), 0.13, 0.09, degrees=(0, 180))
    for x in (-0.15, 0.35):
        art.oval(_EYES, (x, y + 0.06), *((0.14, 0.035) if look.dead else (0.085, 0.12)))
    if look.hairstyle == "bald":
        art.oval(look.hair, (-0.62, y - 0.06), 0.14, 0.26)
        art.oval(look.hair, (0.66, y - 0.08), 0.08, 0.2)
    elif look.hat != "hood":
        art.oval(look.hair, (0, y - 0.2), 0.72, 0.54, degrees=(180, 360))
        art.polygon(look.hair, (-0.72, y - 0.24), (0.1, y - 0.24), (-0.44, y), (-0.68, y + 0.24))
    _hat(art, look)


def _hat(art: Drawing, look: Look) -> None:
    brim = _HEAD_Y - 0.38
    if look.hat == "straw":
        art.oval((224, 186, 102), (0, brim), 1.1, 0.24)
        art.oval((242, 210, 128), (0, brim - 0.04), 0.58, 0.56, degrees=(180, 360))
        art.box(look.trim, -0.56, brim - 0.2, 1.12, 0.15)
    elif look.hat == "cap":
        art.oval(darker(look.trim, 0.15), (-0.06, brim - 0.1), 0.76, 0.38)
        art.oval(darker(look.trim, 0.4), (0.42, brim + 0.12), 0.52, 0.12)
    elif look.hat == "tall":
        art.oval((62, 54, 78), (0, brim), 0.92, 0.18)
        art.box((72, 64, 92), -0.48, brim - 0.72, 0.96, 0.72)
        art.box(look.trim, -0.48, brim - 0.26, 0.96, 0.18)
    elif look.hat == "kerchief":
        art.oval(look.trim, (0, brim + 0.1), 0.76, 0.54, degrees=(175, 360))
        art.polygon(look.trim, (-0.6, brim), (-1.08, brim + 0.22), (-0.8, brim + 0.56))
    elif look.hat == "hood":
        art.oval(darker(look.coat, 0.1), (0, brim + 0.12), 0.78, 0.62, degrees=(180, 360))
    elif look.hat == "feather":
        art.polygon((255, 250, 236), (-0.2, brim - 0.3), (-0.7, brim - 1.0), (-1.1, brim - 0.9))
        art.oval(darker(look.trim, 0.15), (0, brim), 1.06, 0.22)
        art.polygon(look.trim, (-0.58, brim), (-0.24, brim - 0.72), (0.3, brim - 0.6), (0.6, brim))
