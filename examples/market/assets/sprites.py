"""People, stalls, wares and the well."""

from functools import cache

import pygame
from pygame import Surface

from assets.paint import INK, PAPER, SHADOW, WOOD, Canvas, shade
from components import Look

AWNINGS = {"bread": "#c8553d", "cheese": "#e0a526", "fish": "#3f7fae", "apples": "#5f9a4c"}


@cache
def person(look: Look, stride: int) -> Surface:
    """`stride` is -1 or 1 for the foot that is raised, and 0 for standing."""
    canvas = Canvas(44, 70)
    canvas.oval(SHADOW, (5, 59, 34, 10))
    for side in (-1, 1):
        lift = 4 if side == stride else 0
        canvas.box("#45322c", (18.5 + 5 * side, 52 - lift, 7, 13), 3)
        canvas.box(shade(look.coat, -0.2), (18.5 + 13 * side, 33 + lift / 2, 7, 16), 3)
        canvas.disc(look.skin, 22 + 13 * side, 49 + lift / 2, 3.2)
    if look.long_hair:
        canvas.box(look.hair, (8, 12, 28, 25), 9)
    canvas.box(look.coat, (11, 30, 22, 26), 7)
    if look.long_hair:
        canvas.shape(look.coat, (12, 44), (32, 44), (36, 59), (8, 59))
    canvas.box(shade(look.coat, -0.4), (11, 44, 22, 3))
    canvas.disc(look.hair, 22, 18, 13)
    canvas.oval(look.skin, (11, 13, 22, 19))
    canvas.oval(look.hair, (10, 8, 19, 10))
    for side in (-1, 1):
        canvas.oval(INK, (20.7 + 4.5 * side, 20, 2.6, 3.6))
    canvas.oval(shade(look.skin, -0.35), (20, 26.5, 4, 1.6))
    if look.hat:
        canvas.box(look.hat, (12, 1, 20, 12), 6)
        canvas.oval(shade(look.hat, -0.12), (5, 9, 34, 7))
    return canvas.finish()


@cache
def ware(name: str) -> Surface:
    canvas = Canvas(30, 24)
    if name == "bread":
        canvas.oval("#a5652c", (1, 5, 28, 17))
        canvas.oval("#d6994c", (2, 4, 26, 14))
        for x in (8, 14, 20):
            canvas.shape("#f5dca6", (x, 14), (x + 2, 7), (x + 4, 7), (x + 2, 14))
    elif name == "cheese":
        canvas.shape("#fbdd70", (2, 11), (21, 2), (28, 11))
        canvas.box("#eab62f", (2, 11, 26, 11), 1)
        for x, y in ((8, 16), (16, 18), (23, 15)):
            canvas.disc("#c48c1c", x, y, 2)
    elif name == "fish":
        canvas.shape("#5c8ba6", (19, 13), (29, 6), (29, 20))
        canvas.oval("#8fbdd2", (1, 6, 23, 14))
        canvas.disc(INK, 7, 12, 1.4)
    elif name == "honey":
        canvas.box("#d9901f", (6, 5, 19, 18), 7)
        canvas.box("#a2503c", (8, 1, 15, 6), 2)
        canvas.box(PAPER, (10, 11, 11, 7), 2)
    elif name == "ale":
        canvas.box("#7d8590", (18, 8, 10, 12), 4)
        canvas.box("#a3abb5", (6, 5, 16, 18), 2)
        canvas.box("#7d8590", (6, 18, 16, 2))
        for x in (9, 14, 19):
            canvas.disc("#ffffff", x, 5, 4)
    else:
        for x, y in ((9, 15), (20, 14)):
            canvas.disc("#c4302b", x, y, 7.5)
            canvas.disc("#ee7a62", x - 2.5, y - 2.5, 2)
            canvas.oval("#4c8a3a", (x, y - 10, 6, 4))
    return canvas.finish()


@cache
def stall(name: str) -> Surface:
    canvas = Canvas(170, 160)
    canvas.oval(SHADOW, (0, 128, 170, 32))
    canvas.box(shade(WOOD, -0.55), (22, 50, 126, 50))
    for x in (16, 147):
        canvas.box(shade(WOOD, -0.2), (x, 40, 7, 106), 2)
    canvas.box(WOOD, (14, 112, 142, 34), 3)
    for y in (123, 134):
        canvas.box(shade(WOOD, -0.25), (14, y, 142, 1.5))
    canvas.box(shade(WOOD, 0.35), (10, 88, 150, 26), 4)
    for stripe in range(8):
        colour = PAPER if stripe % 2 else AWNINGS[name]
        top, low = 21 + 16 * stripe, 5 + 20 * stripe
        canvas.box(shade(colour, -0.13), (low, 40, 20, 24), 9)
        canvas.box(shade(colour, -0.13), (low, 46, 20, 8))
        canvas.shape(colour, (top, 6), (top + 16, 6), (low + 20, 47), (low, 47))
    image = canvas.finish()
    for x, y in [(34, 75), (68, 75), (102, 75), (18, 87), (52, 87), (86, 87), (120, 87)]:
        image.blit(ware(name), (x, y))
    return image


@cache
def counter(name: str) -> Surface:
    canvas = Canvas(130, 112)
    canvas.oval(SHADOW, (0, 86, 130, 26))
    canvas.box(WOOD, (10, 62, 110, 38), 3)
    for y in (75, 87):
        canvas.box(shade(WOOD, -0.25), (10, y, 110, 1.5))
    canvas.box(shade(WOOD, -0.3), (6, 38, 118, 28), 4)
    image = canvas.finish()
    for x, y in [(33, 25), (67, 25), (16, 37), (50, 37), (84, 37)]:
        image.blit(ware(name), (x, y))
    return image


@cache
def well() -> Surface:
    canvas, stone, roof = Canvas(130, 160), "#a9a59e", "#a2503c"
    canvas.oval(SHADOW, (0, 118, 130, 42))
    canvas.oval(shade(stone, -0.25), (15, 108, 100, 44))
    canvas.box(shade(stone, -0.25), (15, 106, 100, 24))
    canvas.oval(shade(stone, 0.3), (15, 84, 100, 44))
    canvas.oval("#27485e", (27, 92, 76, 28))
    canvas.oval("#4f8fb0", (34, 103, 62, 17))
    for x in (19, 104):
        canvas.box(WOOD, (x, 36, 7, 72), 2)
    canvas.box(shade(WOOD, -0.2), (19, 56, 92, 5))
    canvas.box("#d9c48f", (64, 58, 2, 20))
    canvas.box(WOOD, (56, 76, 18, 16), 3)
    canvas.shape(roof, (24, 10), (106, 10), (124, 44), (6, 44))
    canvas.box(shade(roof, -0.3), (6, 42, 118, 5), 2)
    return canvas.finish()


@cache
def earshot(radius: int) -> Surface:
    canvas = Canvas(2 * radius, 2 * radius, zoom=2)
    canvas.large.fill((255, 250, 225, 0))
    canvas.disc((255, 250, 225, 150), radius, radius, radius)
    canvas.disc((255, 250, 225, 34), radius, radius, radius - 2)
    return canvas.finish()


@cache
def veil(size: tuple[int, int]) -> Surface:
    image = Surface(size, pygame.SRCALPHA)
    image.fill((30, 20, 30, 130))
    return image
