"""How long a frame takes to draw, beside 10,000 plain blits: `python -m benchmarks.drawing`."""

import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pygame

from socialsim import Society
from socialsim.app.game.screen import Game
from socialsim.story.evening import Evening
from socialsim.view import GraphView
from socialsim.view.overlays import OVERLAYS

SIZE = (1280, 720)
FRAMES = 60
WARM_UP_FRAMES = 30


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


def measure(label: str, view: GraphView, *, panning: bool = False) -> None:
    surface = pygame.Surface(SIZE, 0, 32)

    def advance() -> None:
        view.society.update(1 / 60)
        if panning:
            view.stage.camera.pan((4, 0))

    compare(label, partial(view.draw, surface, seconds=1 / 60), advance)


def measure_game() -> None:
    """The game's whole frame, with its panels, bubbles and badges, two game hours in."""
    with TemporaryDirectory() as folder, Society.from_scene("village-evening", seed=1) as society:
        game = Game(lambda _seed: Evening(society), Path(folder) / "unused")
        surface = pygame.Surface(SIZE, 0, 32)
        game.draw(surface)
        game.handle(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode=""))
        for _ in range(1200):
            game.update(0.1)
        compare(
            f"the game, at {society.time}",
            partial(game.draw, surface),
            partial(game.update, 1 / 60),
        )


def compare(label: str, draw: Callable[[], object], advance: Callable[[], object]) -> None:
    baseline = plain_blits(pygame.Surface(SIZE, 0, 32))
    settling = [milliseconds(draw) for _ in range(WARM_UP_FRAMES)]
    ours, theirs = [], []
    for _ in range(FRAMES):
        advance()
        ours.append(milliseconds(draw))
        theirs.append(milliseconds(baseline))
    frame, blits = statistics.median(ours), statistics.median(theirs)
    worst = max(*settling, *ours)
    print(f"{label:44} {frame:6.1f} {blits:6.1f} {frame / blits:6.2f} {worst:7.0f}")


def measure_scene(scene: str, zooms: range) -> None:
    with Society.from_scene(scene, seed=1) as society:
        society.advance(hours=2, collect=False)
        name = society.names()[len(society.names()) // 2]
        for mode in ("map", "graph"):
            view = GraphView(society, mode=mode)
            measure(f"{scene}, {mode}", view)
            view.selected = name
            for zoom in zooms:
                camera = view.stage.camera
                camera.zoom(zoom - camera.steps, view.stage.centre(name))
                measure(f"  someone selected, zoom {1.25**camera.steps:.1f}", view)
            measure("  and panning", view, panning=True)
            view.stage.camera.reset()
            view.overlays = {overlay.name for overlay in OVERLAYS}
            measure("  all nine overlays at once", view)


def main() -> None:
    print(f"{'median ms':44} {'frame':>6} {'blits':>6} {'ratio':>6} {'worst':>7}")
    pygame.display.init()
    measure_game()
    measure_scene("village-evening", range(0, 5, 4))
    measure_scene("crowd", range(0, 18, 2))


if __name__ == "__main__":
    main()
