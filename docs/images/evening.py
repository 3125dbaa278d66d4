"""Play an evening with no display, and save its three pictures and its film beside this.

Run: python docs/images/evening.py [FOLDER]
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pygame
from PIL import Image
from pygame.event import Event

from socialsim import Society
from socialsim.app.game.ending import Ending
from socialsim.app.game.hearing import RollCall, Testimony
from socialsim.app.game.saves import Saves
from socialsim.app.game.scene import Scene
from socialsim.app.game.screen import Game
from socialsim.story.advice import sure_favour
from socialsim.story.arguments import offered
from socialsim.story.bots.answering import listen, weigh
from socialsim.story.bots.planning import plan
from socialsim.story.dilemmas import pending
from socialsim.story.evening import Evening
from socialsim.story.moves import Move

SEED = 2
SIZE = (1024, 576)
FRAME_SECONDS = 0.1
UNCHANGED = 255


class Film:
    def __init__(self, folder: Path) -> None:
        society = Society.from_scene("village-evening", seed=SEED)
        self.game = Game(lambda *_: Evening(society), Saves(folder / "unused"), muted=False)
        self.player = self.game.evening.player
        self.surface = pygame.Surface(SIZE, 0, 32)
        self.frames: list[Image.Image] = []

    def press(self, key: int) -> None:
        self.game.handle(Event(pygame.KEYDOWN, key=key, mod=0))

    def run(self, seconds: float, *, keep: bool = True) -> None:
        for _ in range(round(seconds / FRAME_SECONDS)):
            self.game.update(FRAME_SECONDS)
            self.game.draw(self.surface)
            self.frames += [picture(self.surface)] if keep else []

    def hold(self, seconds: float) -> None:
        """A still, which is painted in full, and costs the film nothing to repeat."""
        for _ in range(2):
            self.game.update(0)
            self.game.draw(self.surface)
        self.frames += [picture(self.surface)] * round(seconds / FRAME_SECONDS)

    def skip(self, until: type | tuple[()] = ()) -> None:
        self.game.move_on()
        while self.game.sheet and not isinstance(self.game.sheet, until):
            self.go_on(pygame.K_ESCAPE)

    def go_on(self, key: int) -> None:
        """A choice is answered as the planner would."""
        sheet, move = self.game.sheet, self.game.arguing
        waiting = isinstance(sheet, Scene) and not sheet.beat
        self.press(key)
        if waiting and move:
            argument = listen(self.player, move).item
            self.press(pygame.K_1 + offered(self.player, move.other).index(argument))
        elif waiting and not sheet.done and (dilemma := pending(self.player)):
            self.press(pygame.K_1 + dilemma.answers.index(weigh(self.player, dilemma)))

    def play_until(self, moves_left: int) -> None:
        """As the planner does."""
        while not self.game.evening.rung and (self.player.moves_left or 0) > moves_left:
            self.game.play(listen(self.player, plan(self.player) or Move("wait")))
            self.skip()

    def drag(self, move: Move) -> None:
        spots = self.game.board.spots
        self.game.handle(Event(pygame.MOUSEBUTTONDOWN, pos=spots[move.target], button=1))
        for pixel in np.linspace(spots[move.target], spots[move.other or ""], 6).tolist():
            self.game.handle(Event(pygame.MOUSEMOTION, pos=pixel))
            self.run(FRAME_SECONDS)

    def watch_scene(self, last_lines: int) -> None:
        self.skip(Scene)
        self.run(1, keep=False)
        shown = len(self.frames)
        scene = self.game.sheet
        while self.game.sheet is scene:
            self.hold(1.6 if scene.beat else 3.2)
            self.go_on(pygame.K_RETURN)
        del self.frames[shown : -round(last_lines * 1.6 / FRAME_SECONDS)]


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


def main(folder: Path, scratch: Path) -> None:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    film = Film(scratch)
    game, player = film.game, film.player
    film.run(1, keep=False)
    film.hold(2.5)
    film.skip()
    film.play_until(7)
    film.run(6, keep=False)
    game.choosing.look_at(on_case=True)
    film.run(1, keep=False)
    film.hold(3)
    film.frames[-1].save(folder / "case.png", optimize=True)
    film.play_until(6)
    game.choosing.look_at(on_case=False)
    if (favour := sure_favour(player)) is None:
        raise SystemExit(f"No favour is worth asking on seed {SEED}.")
    film.run(6, keep=False)
    film.hold(1.2)
    film.drag(favour)
    film.run(2, keep=False)
    film.run(1.6)
    film.frames[-2].save(folder / "evening.png", optimize=True)
    game.choose(
        next(o for o in game.facts.options(favour.target, favour.other) if o.move == favour)
    )
    film.watch_scene(4)
    film.skip()

    while not (pending(player) or game.evening.rung):
        game.play(listen(player, plan(player) or Move("wait")))
        while game.sheet and not pending(player):
            film.go_on(pygame.K_ESCAPE)
    film.watch_scene(4)
    film.skip()

    film.play_until(0)
    film.run(3, keep=False)
    while player.moves_left and (move := plan(player)):
        game.choose(next(option for option in game.facts.hearing_options if option.move == move))
        if len(player.made("claim")) == 2:
            film.skip(Testimony)
            film.run(1)
            film.hold(1)
        film.skip()
    game.rest()
    film.skip(RollCall)
    film.press(pygame.K_ESCAPE)
    film.watch_scene(3)
    film.skip(Ending)
    film.hold(3)
    film.press(pygame.K_n)
    film.hold(3)
    film.frames[-1].save(folder / "road.png", optimize=True)
    print(f"Seed {SEED} ends with {game.evening.poll.votes} votes.")
    save_gif(film.frames, film.frames[:: len(film.frames) // 12], folder / "evening.gif")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent, Path(scratch))
