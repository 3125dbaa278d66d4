"""Everyone on the map can be told apart."""

import colorsys
from collections import Counter
from itertools import combinations

import numpy as np
import pygame
import pytest

from socialsim import Society
from socialsim.assets import palette
from socialsim.assets.drawing import SHADOW
from socialsim.assets.people import PLAYER
from socialsim.view.census import Census
from socialsim.view.close_up import close_in
from socialsim.view.viewer import Viewer


class Window:
    def __init__(self, society, size=(1280, 720)):
        self.society, self.surface = society, pygame.Surface(size, 0, 32)
        self.view = Viewer(society, overlays=("ties", "clusters", "names"))
        self.stage = self.view.stage

    def draw(self, seconds=0.0, frames=1):
        for _ in range(frames):
            self.view.draw(self.surface, seconds=seconds)

    @property
    def bodies(self):
        return {name: self.stage.body(self.stage.centre(name)) for name in self.society.names()}

    @property
    def tags(self):
        return {words: rect for words, rect in self.view.ui.written if words in self.society}

    def on_scenery(self):
        """Those who can be seen, and have their feet on any part of anything that stands."""
        village = self.stage.backdrop.village
        boxes = np.array(
            [
                box + prop.position * 2
                for prop in village.scenery((-20, -20, 120, 80))[1]
                for box, shape in zip(prop.drawing.boxes, prop.drawing.shapes, strict=True)
                if shape.colour != SHADOW
            ]
        )
        feet = self.stage.feet[:, None] / village.units_per_metre
        inside = ((feet > boxes[:, :2] + 0.4) & (feet < boxes[:, 2:] - 0.4)).all(axis=2).any(axis=1)
        return np.flatnonzero(inside & (self.stage.opacities > 0.35)).tolist()

    def check_that_no_name_misleads(self):
        bodies, tags = self.bodies, self.tags
        for name, tag in tags.items():
            assert [other for other, body in bodies.items() if tag.colliderect(body)] == [name]
        assert not any(a.colliderect(b) for a, b in combinations(tags.values(), 2))
        assert self.on_scenery() == []

    def check_that_all_stand_apart(self):
        self.check_that_no_name_misleads()
        assert set(self.tags) == set(self.society.names())
        assert not any(a.colliderect(b) for a, b in combinations(self.bodies.values(), 2))
        assert self.stage.opacities.min() == 1


@pytest.mark.parametrize(("seed", "size"), [(3, (1280, 720)), (12, (1024, 640))])
def test_all_stand_apart_and_named_at_every_stage_of_an_evening(seed, size):
    with Society.from_scene("village-evening", seed=seed) as society:
        window = Window(society, size)
        for _ in range(24):
            society.advance(seconds=894)
            window.draw()
            window.check_that_all_stand_apart()
        assert np.hypot(*(society.people_arrays().positions - (50, 33)).T).max() < 12


def test_no_name_misleads_while_all_walk_to_the_well_and_then_they_come_to_rest():
    with Society.from_scene("village-evening", seed=5) as society:
        society.advance(hours=5.5)
        window = Window(society)
        for _ in range(60):
            society.advance(seconds=25)
            window.draw(0.1)
            window.check_that_no_name_misleads()
        window.draw(0.25, frames=80)
        window.check_that_all_stand_apart()
        rested = window.bodies
        window.draw(0.25, frames=24)
        assert window.bodies == rested


def test_a_heap_on_the_well_spreads_out_and_the_simulation_does_not_know(village):
    names = village.names()
    village.move_many(names, [(50, 26)] * len(names))
    window = Window(village)
    window.draw()
    window.check_that_all_stand_apart()
    assert {village.position(name) for name in names} == {(50, 26)}


def test_someone_with_room_stands_exactly_where_they_are(village):
    village.move_many(village.names(), [(78, 24)] * 23 + [(22, 22)])
    window = Window(village)
    window.draw()
    assert window.stage.feet[-1].tolist() == [22, 22]


def test_a_crowd_makes_way_for_the_player_and_for_whoever_they_go_up_to(village):
    player, met, *others = village.names()
    village.move_many([player, met, *others], [(22, 22), (52, 34), *[(49, 33)] * 22])
    window = Window(village)
    window.stage.census.costumes = {player: PLAYER}
    window.draw()
    village.move_many([player], [(53, 34)])
    window.draw(0.25, frames=40)
    window.check_that_all_stand_apart()
    assert np.hypot(*(window.stage.feet[0] - (53, 34))) < 4
    assert np.hypot(*(window.stage.feet[0] - window.stage.feet[1])) < 8


def overlapping(stage):
    bodies = [stage.body(centre) for _, centre in stage.on_screen()]
    return sum(a.colliderect(b) for a, b in combinations(bodies, 2))


@pytest.mark.parametrize("seed", [0, 1])
def test_close_up_a_town_stands_apart_each_with_their_own_name_and_face(seed):
    with Society.from_scene("crowd", seed=seed, settings={"crowd.agents": 1000}) as society:
        window = Window(society)
        window.view.overlays = set()
        window.draw()
        close_in(window.stage)
        window.draw()
        stage, census = window.stage, window.stage.census
        inner = stage.area.inflate(-100, -100)
        seen = [census.names[row] for row, at in stage.on_screen() if inner.collidepoint(at)]
        assert len(set(map(census.look, seen))) == len(seen) > 30
        assert set(map(census.tag_label, seen)) <= {words for words, _ in stage.ui.written}
        assert overlapping(stage) == 0


def test_those_who_stay_in_sight_keep_their_spots_as_others_come_into_it():
    with Society.from_scene("crowd", settings={"crowd.agents": 1000}) as society:
        window = Window(society)
        window.draw()
        close_in(window.stage)
        window.draw()
        stage = window.stage
        rows, feet = stage.visible, stage.feet
        stage.map_camera.pan((-500, 0))
        window.draw(0.001)
        assert np.setdiff1d(stage.visible, rows).size
        assert np.abs(stage.feet - feet)[np.intersect1d(stage.visible, rows)].max() < 0.2


def test_nobody_in_a_raid_hides_another():
    with Society.from_scene("raid") as society:
        window = Window(society)
        window.draw()
        assert overlapping(window.stage) == 0


def hue(colour):
    return colorsys.rgb_to_hls(*colour)[0]


def test_a_circle_has_its_own_shade_of_the_coat_that_most_of_it_wears(village):
    census = Census(village)
    for _ in range(5):
        village.advance(hours=1)
        census.refresh()
        clusters = census.people.clusters.tolist()
        assert len(set(map(census.cluster_colour, clusters))) == len(set(clusters)) > 3
        for cluster in set(clusters):
            shade = hue(census.cluster_colour(cluster))
            worn = Counter(
                nearest_coat(hue(census.look(name).coat))
                for name, own in zip(census.names, clusters, strict=True)
                if own == cluster
            )
            assert worn[nearest_coat(shade)] == max(worn.values())


def nearest_coat(shade):
    return min(palette.COATS[:3], key=lambda coat: abs((hue(coat) - shade + 0.5) % 1 - 0.5))
