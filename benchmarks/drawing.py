"""How long frames take to draw, beside 10,000 plain blits: `python -m benchmarks.drawing [RUNS]`.

A case does what a user would, and times every frame from then on, with the society running. Each
run is a new process, so that no sprite is ready beforehand; against noise, each frame counts with
its best run.
"""

import multiprocessing
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pygame
from pygame.event import Event

from socialsim import Society
from socialsim.app.game.saves import Saves
from socialsim.app.game.scene import Scene
from socialsim.app.game.screen import Game
from socialsim.app.watch import Watch
from socialsim.app.window import FRAMES_A_SECOND, SIZE, Screen
from socialsim.story.advice import sure_favour
from socialsim.story.evening import Evening
from socialsim.view.camera import ZOOM_STEP
from socialsim.view.overlays import OVERLAYS

FRAMES = 60
RUNS = 3
LARGE = (2560, 1440)


@dataclass
class Case:
    label: str
    frames_ms: list[float]
    blits_ms: list[float]


def milliseconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def plain_blits(surface: pygame.Surface) -> Callable[[], None]:
    """What a game would do for 10,000 people: one 16-pixel sprite with alpha for each."""
    sprite = pygame.Surface((16, 16), pygame.SRCALPHA, 32)
    pygame.draw.circle(sprite, "orange", (8, 8), 8)
    corners = np.random.default_rng(0).integers(0, SIZE, (10_000, 2)).tolist()

    def draw() -> None:
        for corner in corners:
            surface.blit(sprite, corner)

    return draw


class Bench:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.surface = pygame.Surface(SIZE, 0, 32)
        self._blits = plain_blits(pygame.Surface(SIZE, 0, 32))

    def press(self, key: int) -> None:
        self.screen.handle(Event(pygame.KEYDOWN, key=key, mod=0, unicode=""))

    def time(
        self,
        label: str,
        frames: int = FRAMES,
        *,
        before_each: Callable[[int], object] = lambda _frame: None,
        with_update: bool = False,
    ) -> Case:
        case = Case(label, [], [])
        for frame in range(frames):
            before_each(frame)
            updating = milliseconds(partial(self.screen.update, 1 / FRAMES_A_SECOND))
            drawing = milliseconds(partial(self.screen.draw, self.surface))
            case.frames_ms.append(drawing + updating * with_update)
            case.blits_ms.append(milliseconds(self._blits))
        return case


@contextmanager
def playing(scene: str) -> Iterator[tuple[Game, Bench]]:
    with TemporaryDirectory() as folder, Society.from_scene(scene, seed=1) as society:
        game = Game(lambda *_: Evening(society), Saves(Path(folder) / "unused"))
        yield game, Bench(game)


def evening_cases() -> Iterator[Case]:
    with playing("village-evening") as (game, bench):
        yield bench.time("play: the first frame", 1)
        yield bench.time("  the opening scene")
        while game.sheet:
            bench.press(pygame.K_ESCAPE)
        yield bench.time("  the board")
        favour = sure_favour(game.evening.player)
        assert favour and favour.other
        start, end = game.board.spots[favour.target], game.board.spots[favour.other]
        game.handle(Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1))
        game.handle(Event(pygame.MOUSEMOTION, pos=end))
        yield bench.time("  dragging a favour")
        game.play(favour)
        yield bench.time("  the walk and the scene", 2 * FRAMES)
        while isinstance(game.sheet, Scene):
            bench.press(pygame.K_ESCAPE)
        yield bench.time("  update and draw, as time passes", 2 * FRAMES, with_update=True)
        bench.press(pygame.K_n)
        yield bench.time("  the notebook")


def crowd_cases() -> Iterator[Case]:
    """Whole frames, as the town sets out for work. One in 60 holds a tick."""
    with playing("crowd") as (_, bench):
        yield bench.time("play crowd: the first frame", 1)
        yield bench.time("  update and draw, close up", 10 * FRAMES, with_update=True)
        bench.press(pygame.K_HOME)
        yield bench.time("  update and draw, from afar", 10 * FRAMES, with_update=True)


def watching_cases(scene: str) -> Iterator[Case]:
    """The window of `play --watch`, with all its panels."""
    with Society.from_scene(scene, seed=1) as society:
        society.advance(hours=2, collect=False)
        watch = Watch(lambda: society)
        bench, view = Bench(watch), watch.view
        yield bench.time(f"--watch {scene}: the first frame", 1)
        if view.selected:
            yield bench.time("  close on someone, as a town opens")
            view.selected = None
            view.stage.map_camera.reset()
        yield bench.time("  map")
        yield from looking_cases(bench, watch)
        view.selected = None
        bench.press(pygame.K_TAB)
        yield bench.time("  Tab, gliding to the graph")
        yield bench.time("  graph", 3 * FRAMES)
        yield from looking_cases(bench, watch)
        bench.press(pygame.K_TAB)
        yield bench.time("  Tab, gliding to the map")
        bench.surface = pygame.Surface(LARGE, 0, 32)
        yield bench.time("  resized to 2560 × 1440")


def looking_cases(bench: Bench, watch: Watch) -> Iterator[Case]:
    """Close in on someone a step at a time; pan, and try every overlay, at each fourth step."""
    view, stage, camera = watch.view, watch.view.stage, watch.view.stage.camera

    def pan(frame: int) -> None:
        camera.pan((8 if frame < FRAMES else -8, 0))

    def spin(frame: int) -> None:
        if frame % 3 == 0 and camera.steps > 0:
            camera.zoom(-1, stage.area.center)

    names = watch.society.names()
    view.selected = name = names[len(names) // 2]
    yield bench.time("    someone selected")
    while True:
        if camera.steps % 4 == 0:
            yield bench.time("      panning", 2 * FRAMES, before_each=pan)
            usual, view.overlays = view.overlays, {overlay.name for overlay in OVERLAYS}
            yield bench.time("      all nine overlays")
            view.overlays = usual
        steps = camera.steps
        camera.zoom(1, stage.centre(name))
        if camera.steps == steps:
            break
        yield bench.time(f"    a step in, to {ZOOM_STEP**camera.steps:.1f}×")
    yield bench.time("    spinning the wheel back", before_each=spin)
    camera.reset()


PARTS = (
    evening_cases,
    crowd_cases,
    *(partial(watching_cases, scene) for scene in ("village-evening", "crowd")),
)


def run_part(index: int) -> list[Case]:
    pygame.display.init()
    return list(PARTS[index]())


def main(runs: int = RUNS) -> None:
    print(f"{'':42}{'ms':^21}{'÷ blits':^14}")
    print(f"{'':42}{'blits':>7}{'median':>7}{'worst':>7}{'median':>7}{'worst':>7}  over 16.7 ms")
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as processes:
        for index in range(len(PARTS)):
            for cases in zip(*processes.map(run_part, [index] * runs, chunksize=1), strict=True):
                frames = np.min([case.frames_ms for case in cases], axis=0)
                blits = np.median(np.min([case.blits_ms for case in cases], axis=0))
                median, worst = np.median(frames), frames.max()
                late = np.count_nonzero(frames > 1000 / FRAMES_A_SECOND)
                print(
                    f"{cases[0].label:42}{blits:7.1f}{median:7.1f}{worst:7.1f}"
                    f"{median / blits:7.2f}{worst / blits:7.2f}  {late} of {len(frames)}"
                )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
