"""The inside of the inn: boards, beams, a hearth and a door."""

import random
from functools import cache
from itertools import pairwise

from pygame import Rect, Surface

from assets.paint import GOLD, WOOD, Canvas, shade

# It shares its coordinates with the square. Only the area keeps the two apart.
INN = Rect(0, 0, 1200, 750)


@cache
def taproom() -> Surface:
    canvas, dice, beam = Canvas(*INN.size, zoom=2), random.Random(2), shade(WOOD, -0.45)
    canvas.box("#241a1c", INN)
    canvas.box(beam, (246, 116, 808, 558), 8)
    canvas.box("#e7d2aa", (260, 130, 780, 130))
    for y in range(260, 660, 25):
        joints = [260, *sorted(dice.sample(range(340, 980, 70), 3)), 1042]
        for left, right in pairwise(joints):
            board = shade("#c2935f", dice.uniform(-0.08, 0.12))
            canvas.box(board, (left, y, right - left - 2, 23.5))
    canvas.box(beam, (260, 250, 780, 10))
    for x in (450, 640, 830):
        canvas.box(beam, (x, 130, 10, 124))
    for x in (320, 515):
        canvas.box(beam, (x, 152, 70, 66), 4)
        for left, top in ((4, 4), (37, 4), (4, 35), (37, 35)):
            canvas.box("#a9cfdc", (x + left, 152 + top, 29, 27))
    for y in (178, 222):
        canvas.box(WOOD, (668, y, 144, 6))
        for x in range(676, 800, 22):
            glaze = dice.choice(("#5f7470", "#a2503c", "#6c6480", "#d9a441"))
            canvas.box(glaze, (x, y - (height := dice.randint(16, 28)), 15, height), 5)
    _hearth(canvas, 870)
    canvas.oval("#8a4438", (700, 450, 270, 130))
    canvas.oval("#d9a441", (714, 459, 242, 112))
    canvas.oval("#a2503c", (721, 464, 228, 102))
    for x, y in ((292, 590), (338, 604), (1008, 600)):
        canvas.oval("#9a7248", (x - 26, y + 32, 52, 18))
        canvas.box(WOOD, (x - 22, y - 8, 44, 52), 13)
        canvas.oval(shade(WOOD, 0.3), (x - 19, y - 11, 38, 15))
        for hoop in (10, 30):
            canvas.box(beam, (x - 22, y + hoop, 44, 3))
    canvas.box("#c4b397", (604, 656, 92, 30), 3)
    canvas.box("#8a4438", (612, 626, 76, 26), 4)
    return canvas.finish().convert()


def _hearth(canvas: Canvas, x: int) -> None:
    canvas.box("#8f867c", (x, 130, 140, 142), 3)
    canvas.box("#a9a59e", (x - 10, 266, 160, 20), 4)
    canvas.box(WOOD, (x - 8, 176, 156, 10), 2)
    canvas.box("#2b2024", (x + 22, 198, 96, 68), 10)
    for colour, inset in (("#d9713c", 0), (GOLD, 14)):
        left, right, top = x + 36 + inset, x + 104 - inset, 208 + 1.5 * inset
        canvas.shape(
            colour,
            *((left, 260), (left + 6, top + 16), (x + 62, top + 26), (x + 72, top)),
            *((x + 82, top + 24), (right - 4, top + 14), (right, 260)),
        )
    canvas.box(shade(WOOD, -0.2), (x + 32, 256, 76, 9), 4)
