"""Market Day: fill your basket before the bell, in a square where everybody talks."""

import argparse
from pathlib import Path

import pygame
from scenes.game import Game

WINDOW_SIZE = (1200, 650)
LONGEST_FRAME_SECONDS = 0.1


def play_frame(game: Game, window: pygame.Surface, seconds: float) -> None:
    for event in pygame.event.get():
        game.handle(event)
    game.update(seconds)
    game.draw(window)
    pygame.display.flip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--save", type=Path, default=Path("market.save"), help="for F5 and F9")
    parser.add_argument("--frames", type=int, help="quit after this many")
    options = parser.parse_args()

    pygame.display.init()
    pygame.font.init()
    pygame.display.set_caption("Market Day")
    window = pygame.display.set_mode(WINDOW_SIZE)
    game, clock, frames = Game(options.save), pygame.time.Clock(), 0
    while game.running and frames != options.frames:
        play_frame(game, window, min(clock.tick(60) / 1000, LONGEST_FRAME_SECONDS))
        frames += 1
    pygame.quit()


if __name__ == "__main__":
    main()
