"""Play an evening with no display, and save the README's evening.png and evening.gif beside this.

Run: python docs/images/evening.py [FOLDER]
"""

import sys
from pathlib import Path

import numpy as np
import pygame
from PIL import Image

from socialsim import Society
from socialsim.app.game.screen import Game
from socialsim.story.bots import plan
from socialsim.story.evening import Evening
from socialsim.story.player import FRIENDLY

SEED = 9
SIZE = (1024, 576)
FRAME_SECONDS = 0.1
UNCHANGED = 255


class Film:
    def __init__(self) -> None:
        self.game = Game(
            lambda _: Evening(Society.from_scene("village-evening", seed=SEED)), Path()
        )
        self.player = self.game.evening.player
        self.surface = pygame.Surface(SIZE, 0, 32)
        self.frames: list[Image.Image] = []

    def press(self, key: int) -> None:
        self.game.handle(pygame.event.Event(pygame.KEYDOWN, key=key, mod=0))

    def run(self, seconds: float, *, draw: bool = False, keep: bool = False) -> None:
        for _ in range(round(seconds / FRAME_SECONDS)):
            self.game.update(FRAME_SECONDS)
            if draw or keep:
                self.game.draw(self.surface)
            if keep:
                self.frames.append(picture(self.surface))

    def move(self, kind: str, name: str) -> None:
        made = len(self.player.diary)
        self.game.steering.choose(name, approach=True, errand=kind)
        while len(self.player.diary) == made and not self.game.sheet:
            self.run(FRAME_SECONDS)

    def win_over(self, name: str) -> None:
        while self.player.regard(name) not in FRIENDLY:
            self.move("gift", name)

    def settle_camera(self) -> None:
        self.game.paused = True
        self.run(2, draw=True)
        self.game.update(0)  # a still, which is painted in full
        self.game.draw(self.surface)
        self.game.paused = False

    def walk_to_doubters(self) -> None:
        while self.player.distance_to((move := plan(self.player)).target) > 3:
            self.player.walk_toward(self.player.society.position(move.target), 6)
            self.run(FRAME_SECONDS)
        self.game.steering.choose(move.target)


def picture(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def save_gif(frames: list[Image.Image], samples: list[Image.Image], path: Path) -> None:
    """One palette, and each frame holds only the pixels that changed."""
    strip = Image.fromarray(np.vstack([np.asarray(frame) for frame in samples]))
    common = strip.quantize(195, Image.Quantize.MEDIANCUT).getpalette()[: 3 * 195]
    distinct = strip.quantize(60, Image.Quantize.MAXCOVERAGE).getpalette()[: 3 * 60]
    palette = Image.new("P", (1, 1))
    palette.putpalette(common + distinct)
    patches, before = [], None
    for frame in frames:
        now = np.asarray(frame.quantize(palette=palette, dither=Image.Dither.NONE))
        patch = Image.fromarray(np.where(now == before, UNCHANGED, now).astype(np.uint8))
        patch.putpalette([*common, *distinct, 0, 0, 0])
        patches.append(patch)
        before = now
    patches[0].save(
        path,
        save_all=True,
        append_images=patches[1:],
        duration=round(1000 * FRAME_SECONDS),
        loop=0,
        transparency=UNCHANGED,
        disposal=1,
        optimize=False,
    )


def main(folder: Path) -> None:
    film = Film()
    film.press(pygame.K_RETURN)
    film.win_over("Joss")
    film.move("ask", "Joss")
    film.press(pygame.K_RETURN)
    film.walk_to_doubters()
    film.game.play(plan(film.player))
    while film.player.society.time.seconds < 19.9 * 3600:
        film.run(1)

    film.win_over("Ida")
    film.settle_camera()
    film.run(1.4, keep=True)
    film.move("ask", "Ida")
    film.run(2.4, keep=True)
    film.press(pygame.K_RETURN)

    film.walk_to_doubters()
    film.run(3, draw=True)
    film.walk_to_doubters()
    film.settle_camera()
    film.run(0.7, keep=True)
    film.press(pygame.K_5)
    film.run(1.6, keep=True)
    film.press(pygame.K_1)
    film.run(1.8, keep=True)
    film.frames[-1].save(folder / "evening.png", optimize=True)
    film.run(2.4, keep=True)
    film.press(pygame.K_TAB)
    film.run(2.8, keep=True)
    while not film.game.evening.over:
        film.run(1)
    film.run(6)
    film.press(pygame.K_RETURN)
    film.run(2.6, keep=True)
    save_gif(film.frames, [film.frames[at] for at in (0, 70, 100, -30)], folder / "evening.gif")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent)
