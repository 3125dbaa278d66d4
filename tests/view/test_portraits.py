import pygame
import pytest

from socialsim.assets import people
from socialsim.assets.faces import MOODS
from socialsim.view.census import Census
from socialsim.view.sprites import bust


def pixels(image):
    return pygame.image.tobytes(image, "RGBA")


def test_every_villager_has_a_portrait_of_their_own_that_fits_its_square(village):
    census = Census(village)
    looks = [people.PLAYER, *map(census.look, village.names())]
    images = [bust(look, 100, mood) for look, mood in zip(looks, [*MOODS] * 4, strict=False)]
    assert len(set(map(pixels, images))) == len(looks)
    for image in images:
        drawn = image.get_bounding_rect()
        assert drawn.left > 0 and drawn.top > 0 and drawn.right < 100 and drawn.bottom == 100


def test_each_mood_shows_and_so_do_talking_blinking_and_facing():
    look = people.look_of("Ada")
    images = [bust(look, 100, mood, talking=talks) for mood in MOODS for talks in (False, True)]
    images += [bust(look, 100, blinking=True), bust(look, 100, facing=-1)]
    assert len(set(map(pixels, images))) == len(images)


def test_an_unknown_mood_is_refused():
    with pytest.raises(ValueError, match=r"no mood 'smug'.*sly"):
        bust(people.PLAYER, 100, "smug")


@pytest.mark.parametrize("name", ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"])
def test_a_look_bears_out_what_a_witness_would_say(name):
    def look(age, gender):
        return people.look_of(name, facts={"age": age, "gender": gender})

    assert min(look(55, "man").hair) > 200 > min(look(54, "man").hair)
    assert look(55, "man").face == look(54, "man").face
    assert look(30, "woman").skirt and not look(30, "woman").beard
    assert not (look(19, "man").skirt or look(19, "man").beard)
