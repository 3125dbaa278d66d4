"""The game's pictures can be told apart, even without colour."""

from itertools import combinations

import pygame
import pytest

from socialsim.app.game.doubt_marks import DOUBT_COLOURS, doubt_mark
from socialsim.app.game.pictures.crimes import SCENES, crime_scene
from socialsim.app.game.signs import ballot_mark
from socialsim.view import paint


def lit(sprite, radius):
    """Which pixels in the middle of a badge are light."""
    ground = paint.opaque((radius * 3 // 2,) * 2)
    sprite.draw(ground, ground.get_rect().center)
    return pygame.surfarray.array3d(ground).max(axis=2) > 128


@pytest.mark.parametrize("radius", [9, 13])
def test_marks_differ_in_shape(radius):
    marks = {kind: doubt_mark(kind, radius) for kind in DOUBT_COLOURS}
    marks["stay"] = ballot_mark(True, radius)
    for first, second in combinations(marks, 2):
        one, other = lit(marks[first], radius), lit(marks[second], radius)
        assert (one & other).sum() < 0.65 * (one | other).sum(), (first, second)


@pytest.mark.parametrize("size", [(520, 260), (300, 240), (700, 200)])
def test_each_crime_has_its_own_picture_that_fills_the_frame(size):
    pictures = [pygame.surfarray.array3d(crime_scene(crime, size)).mean(axis=2) for crime in SCENES]
    for picture in pictures:
        assert picture.shape == size
        assert (picture < 4).mean() < 0.001
    for one, other in combinations(pictures, 2):
        assert (abs(one - other) > 20).mean() > 0.2
