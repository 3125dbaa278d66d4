"""Save crowd.jpg beside this: the crowd's map and graph, from afar and up close.

Run: python docs/images/crowd.py [FOLDER]
"""

import sys
from pathlib import Path

import pygame
from PIL import Image

from socialsim import Society
from socialsim.view.viewer import Viewer

WIDTH, HEIGHT, GAP = 500, 320, 4
PERSON = "person-5030"
# The hour, and the steps of zoom on the map and in the graph.
SHOTS = ((10, (0, 0)), (19.5, (19, 15)))


def shoot(society: Society, graph: bool, steps: int) -> pygame.Surface:
    surface = pygame.Surface((WIDTH, HEIGHT), 0, 32)
    view = Viewer(society, panels=())
    stage = view.stage
    stage.graph = graph
    view.draw(surface, seconds=0)
    if steps:
        view.selected = PERSON
        clusters = stage.census.people.clusters
        company = clusters == society.person(PERSON).cluster
        middle = stage.centres[company].mean(axis=0) if graph else stage.centre(PERSON)
        spot = stage.camera.to_world(middle)
        stage.camera.zoom(steps, middle)
        stage.camera.look_at(spot)
        view.draw(surface, seconds=0)
    return surface


def main(folder: Path) -> None:
    sheet = pygame.Surface((2 * WIDTH + GAP, 2 * HEIGHT + GAP), 0, 32)
    sheet.fill("white")
    with Society.from_scene("crowd", seed=1) as society:
        for column, (hour, steps) in enumerate(SHOTS):
            society.advance(seconds=3600 * hour - society.time.seconds, collect=False)
            for row, graph in enumerate((False, True)):
                corner = column * (WIDTH + GAP), row * (HEIGHT + GAP)
                sheet.blit(shoot(society, graph, steps[row]), corner)
    picture = Image.frombytes("RGB", sheet.get_size(), pygame.image.tobytes(sheet, "RGB"))
    picture.save(folder / "crowd.jpg", quality=80, subsampling=0, optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent)
