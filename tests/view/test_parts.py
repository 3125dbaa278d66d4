import os
import subprocess
import sys
from array import array
from itertools import combinations

import numpy as np
import pygame
import pytest

from socialsim import Society
from socialsim.assets import palette, people
from socialsim.view import marks, paint, text
from socialsim.view.backdrop import Backdrop
from socialsim.view.camera import Camera
from socialsim.view.census import Census
from socialsim.view.history import History
from socialsim.view.packing import Packing
from socialsim.view.sprites import PeopleSprites
from socialsim.view.village import Site, Village
from socialsim.view.words import ViewWords


def pixels(image):
    return pygame.image.tobytes(image, "RGBA")


@pytest.mark.parametrize("letter", "ëŁñçøİ")
def test_accented_letters_are_not_boxes(letter):
    assert pixels(text.render(letter, 20)) != pixels(text.render("\U0001d2e0", 20))
    assert pixels(text.render("e\u0308", 20)) == pixels(text.render("ë", 20))


def test_another_script_shows_where_the_system_has_a_font():
    if not pygame.font.match_font("droidsansfallback,notosanscjksc,microsoftyahei"):
        pytest.skip("no Chinese font is installed")
    assert pixels(text.render("李", 20)) != pixels(text.render("雷", 20))


@pytest.mark.parametrize("words", ["a few short words " * 9, "W" * 90, "nul\0 tab\t \u200b🙂 " * 9])
def test_text_is_wrapped_or_shortened_to_its_room(words):
    lines = text.wrap(words, 15, 120)
    assert "".join(lines).replace(" ", "") == "".join(words.split())
    for line in (*lines, text.shortened(words, 15, 120)):
        assert 0 < text.render(line, 15).get_width() <= 120


@pytest.mark.parametrize("size", [12, 20, 40])
def test_a_colour_emoji_is_drawn_whole_at_the_size_of_its_line(size):
    if not pygame.font.match_font("notocoloremoji"):
        pytest.skip("Noto Color Emoji is not installed")
    image = text.render("🧡", size)
    ink = image.get_bounding_rect(min_alpha=128)
    assert ink.size == pytest.approx((size, size), rel=0.2)
    assert ink.top > 0 and ink.bottom < image.get_height()
    assert text.width("🧡\ufe0f🧡", size) == pytest.approx(2 * image.get_width(), abs=1)


def test_every_zone_has_a_shape_of_its_own():
    shapes = [
        pygame.surfarray.array3d(marks.zone_badge(zone, 12).image).max(axis=2) > 110
        for zone in palette.ZONES
    ]
    assert min((one != other).sum() for one, other in combinations(shapes, 2)) > 50


@pytest.mark.parametrize("red_share", [0.112, 0.293], ids=["protanopia", "deuteranopia"])
def test_zone_colours_differ_when_red_and_green_are_confused(red_share):
    def as_seen(colour):
        red, green, blue = (np.array(colour) / 255) ** 2.2
        merged = red_share * red + (1 - red_share) * green
        return 255 * np.array([merged, merged, blue]) ** (1 / 2.2)

    for one, other in combinations(palette.ZONES.values(), 2):
        assert np.linalg.norm(as_seen(one) - as_seen(other)) > 60


@pytest.mark.parametrize(
    ("affinity", "zone"), [(0.95, "white"), (0.05, "yellow"), (-0.5, "red"), (-0.95, "black")]
)
def test_the_legend_calls_a_zone_what_why_does(affinity, zone):
    with Society(systems=["zones"]) as society:
        pair = society.add("a"), society.add("b")
        society.set_affinity(*pair, affinity)
        meaning = ViewWords(society)(f"means-{zone}")
        assert str(society.why(*pair)).startswith(f"a is {meaning} ")


def test_a_dash_is_the_same_whatever_lies_about_in_memory():
    pictures = set()
    for litter in (1e9, 5.0, -1e9):
        heap = [array("f", [litter] * 4) for _ in range(20_000)]
        del heap[::2]
        surface = pygame.Surface((32, 32), 0, 32)
        paint.stroke(surface, (255, 0, 0), [(12.3, 5.4), (13.6, 21.7)], 1)
        pictures.add(pixels(surface))
    assert len(pictures) == 1


def test_no_two_villagers_look_alike(village):
    census = Census(village)
    looks = [census.look(name) for name in village.names()]
    assert len({(x.skin, x.hair, x.hairstyle, x.hat, x.trim) for x in looks}) == len(looks)


def test_a_look_follows_from_the_name_in_every_process():
    program = "from socialsim.assets.people import look_of; print(look_of('Ada'))"
    environment = os.environ | {"PYTHONHASHSEED": "random", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert printed.strip() == str(people.look_of("Ada")) != str(people.look_of("Ida"))


def test_history_is_bounded_spans_the_run_and_forgets_a_future_that_is_left():
    with Society(systems=["zones"]) as society:
        pair = society.add("a"), society.add("b")
        early, census, history = society.fork(), Census(society), History()
        for step in range(500):
            society.set_affinity(*pair, step / 500)
            history.sample(census, None)
            society.step()
        values = [value for _, value in history.of(*pair)]
        assert 50 < len(values) <= 120
        assert values == sorted(values) and values[0] == 0 and values[-1] > 0.95
        census.change_to(early)
        history.sample(census, None)
        assert len(history.of(*pair)) == 1


def test_packed_clusters_never_overlap_and_stay_put_when_one_person_moves():
    clusters = np.random.default_rng(0).integers(0, 60, 3000) ** 2 // 50
    packing = Packing(np.random.default_rng(1).random((3000, 2)), clusters)
    packing.place(clusters)
    before = packing.discs.copy()
    for one, other in combinations(before, 2):
        assert np.hypot(*(one[:2] - other[:2])) >= one[2] + other[2]
    clusters[0] = clusters[1]
    packing.place(clusters)
    assert np.array_equal(packing.discs[:, :2], before[:, :2])


def ground(backdrop, camera, *, hour=20, size=(500, 400), complete=False):
    surface = pygame.Surface(size, 0, 32)
    backdrop.draw(surface, camera, hour, complete=complete)
    return pygame.surfarray.array3d(surface).astype(int)


@pytest.fixture
def hamlet():
    return Village([Site("A", "tavern", (0, 0), 6), Site("B", "well", (30, 10), 6)])


@pytest.mark.parametrize(
    ("steps", "pan", "then"),
    [
        (2, (0, 0), {}),
        (-2, (0, 0), {}),
        (0, (-330, 41), {}),
        (1, (7, 0), {"hour": 18.5}),
        (0, (0, 0), {"size": (900, 700)}),
    ],
)
def test_ground_painted_over_several_frames_ends_as_if_painted_at_once(hamlet, steps, pan, then):
    camera, backdrop = Camera(scale=9, anchor=(200, 150)), Backdrop(hamlet)
    ground(backdrop, camera, complete=True)
    camera.zoom(steps, (100, 100))
    camera.pan(pan)
    at_once = ground(Backdrop(hamlet), camera, complete=True, **then)
    frames = [ground(backdrop, camera, **then) for _ in range(50)]
    assert not np.array_equal(frames[0], at_once)
    assert np.array_equal(frames[-1], at_once)


def test_a_stand_in_resembles_the_picture_on_closing_in_and_on_drawing_back(hamlet):
    camera, backdrop = Camera(scale=6, anchor=(200, 250)), Backdrop(hamlet)
    ground(backdrop, camera, hour=12, complete=True)
    for steps in (6, -5):
        camera.zoom(steps, (200, 200))
        stand_in = ground(backdrop, camera, hour=12)
        finished = ground(backdrop, camera, hour=12, complete=True)
        bare = ground(Backdrop(hamlet), camera, hour=12)
        assert 0 < np.abs(stand_in - finished).mean() < np.abs(bare - finished).mean() / 3


def test_a_short_pan_or_a_change_of_light_needs_no_stand_in(hamlet):
    camera, backdrop = Camera(scale=9, anchor=(200, 150)), Backdrop(hamlet)
    for _ in range(50):
        ground(backdrop, camera)
    for hour in (20, 19, 12):
        camera.pan((13, -9))
        at_once = ground(Backdrop(hamlet), camera, hour=hour, complete=True)
        assert np.array_equal(ground(backdrop, camera, hour=hour), at_once)


def test_people_get_their_own_likeness_a_few_a_frame_with_a_stand_in_meanwhile():
    looks, sprites = [people.crowd_look(face, 0) for face in range(7)], PeopleSprites()
    distinct = []
    for _ in range(4):
        sprites.begin(complete=False)
        distinct.append(len({pixels(sprites.portrait(look, 20)) for look in looks}))
    assert distinct == [2, 4, 6, 7]


def test_discs_packed_a_few_at_a_time_end_as_if_packed_at_once():
    clusters = np.random.default_rng(0).integers(0, 60, 3000)
    anchors = np.random.default_rng(1).random((3000, 2))
    packing = Packing(anchors, clusters)
    for _ in range(2):
        packing.place(clusters, 25)
        assert packing.waiting
    assert np.array_equal(packing.place(clusters, 25), Packing(anchors, clusters).place(clusters))
    assert not packing.waiting


@pytest.mark.parametrize("size", [(1, 1), (3, 40), (25, 25), (26, 24), (292, 131)])
@pytest.mark.parametrize("radius", [0, 10])
def test_a_stretched_box_is_as_one_drawn_whole(size, radius):
    fill, edge = (20, 30, 40, 238), (200, 100, 0)
    large = paint.transparent((2 * size[0], 2 * size[1]), edge)
    pygame.draw.rect(large, fill, large.get_rect(), border_radius=2 * radius)
    pygame.draw.rect(large, edge, large.get_rect(), 2, border_radius=2 * radius)
    whole = pygame.transform.smoothscale(large, size)
    assert pixels(paint.rounded(size, radius, fill, edge)) == pixels(whole)


def test_a_hebrew_name_runs_from_right_to_left():
    def ink(words):
        return pygame.surfarray.array_alpha(text.render(words, 40)).sum(axis=1, dtype=float)

    if ink("ש").sum() == ink("י").sum():
        pytest.skip("no Hebrew font is installed")
    # The first letter has far more ink than the second.
    right, left = (ink(words) @ range(len(ink(words))) for words in ("שי", "יש"))
    assert right > 1.02 * left
