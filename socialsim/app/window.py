"""Open a window and run a screen in it."""

import io
import os
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Protocol

import pygame
from pygame import Surface
from pygame.event import Event

from socialsim.assets.people import PLAYER
from socialsim.files.atomic import replacing
from socialsim.files.pictures import SUFFIXES, marked
from socialsim.inputs.errors import SocialSimError
from socialsim.view.sprites import portrait

SIZE = (1280, 720)
SMALLEST = (960, 540)
FRAMES_A_SECOND = 60
# Some systems stop the loop while the window is dragged. That time is dropped, not caught up.
_LONGEST_FRAME_SECONDS = 0.1
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class Screen(Protocol):
    def handle(self, event: Event) -> object: ...

    def update(self, seconds: float) -> None: ...

    def draw(self, surface: Surface) -> None: ...


def run(
    screen: Screen,
    *,
    title: str,
    size: tuple[int, int] = SIZE,
    smallest: tuple[int, int] = SMALLEST,
    frames: int | None = None,
    screenshot: Path | None = None,
    during: AbstractContextManager[object] | None = None,
) -> None:
    """Run until the window is closed, or for `frames` even steps; then save the `screenshot`.

    With no display, either of those is drawn off screen. `during` is entered only once a window
    has opened. A screen with a `may_close` method is asked before its window closes.
    """
    if screenshot and screenshot.suffix.lower() not in SUFFIXES:
        raise SocialSimError(f"Cannot save a picture as {screenshot}. End its name with .png.")
    with _window(title, size, must_be_seen=frames is None and not screenshot):
        if screenshot and frames is None and pygame.display.get_driver() in _UNSEEN_DRIVERS:
            frames = 0  # nobody could close this window
        with during or nullcontext():
            surface = _loop(screen, frames, _Canvas(smallest))
        if screenshot:
            screen.update(0)
            screen.draw(surface)
            picture = io.BytesIO()
            pygame.image.save(surface, picture, screenshot.name.lower())
            with replacing(screenshot) as file:
                file.write(marked(picture.getvalue()))


@contextmanager
def _window(title: str, size: tuple[int, int], *, must_be_seen: bool) -> Iterator[None]:
    no_display = SocialSimError(
        "There is no display to open a window on. To run a scene without one, use: "
        "socialsim record SCENE --out DIR"
    )
    # Without this, Windows stretches the picture on a dense screen and the text blurs.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        try:
            _start_display(must_be_seen=must_be_seen)
            driver = pygame.display.get_driver()
            chosen = os.environ.get("SDL_VIDEODRIVER") == driver
            if must_be_seen and driver in _UNSEEN_DRIVERS and not chosen:
                raise no_display
            pygame.display.set_caption(title)
            pygame.display.set_icon(portrait(PLAYER, 31))
            pygame.display.set_mode(size, pygame.RESIZABLE)
            # Outside a text field, an input method would swallow keys such as WASD.
            pygame.key.stop_text_input()
        except pygame.error:
            raise no_display from None
        yield
    finally:
        pygame.display.quit()


def _start_display(*, must_be_seen: bool) -> None:
    try:
        pygame.display.init()
    except pygame.error:
        if must_be_seen:
            raise
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()


def _loop(screen: Screen, frames: int | None, canvas: "_Canvas") -> Surface:
    clock, may_close = pygame.time.Clock(), getattr(screen, "may_close", lambda: True)
    drawn, minimised, last = 0, False, time.perf_counter()
    screen.draw(canvas.surface())
    while frames is None or drawn < frames:
        for event in pygame.event.get():
            if event.type == pygame.QUIT and may_close():
                return canvas.surface()
            if event.type in (
                pygame.WINDOWMINIMIZED,
                pygame.WINDOWRESTORED,
                pygame.WINDOWMAXIMIZED,
            ):
                minimised = event.type == pygame.WINDOWMINIMIZED
            screen.handle(canvas.translated(event))
        now = time.perf_counter()
        seconds, last = min(now - last, _LONGEST_FRAME_SECONDS), now
        if frames is not None or not minimised:
            screen.update(seconds if frames is None else 1 / FRAMES_A_SECOND)
            screen.draw(canvas.surface())
            canvas.show()
            drawn += 1
        if frames is None:
            clock.tick(FRAMES_A_SECOND)
    return canvas.surface()


class _Canvas:
    """The window itself; or, if that is too small for the panels, a larger picture to shrink."""

    def __init__(self, smallest: tuple[int, int]) -> None:
        self._smallest = smallest
        self._large = Surface((0, 0))
        self._ratio = 1.0

    def surface(self) -> Surface:
        window = _display()
        width, height = max(window.get_width(), 1), max(window.get_height(), 1)
        self._ratio = min(max(1.0, self._smallest[0] / width, self._smallest[1] / height), 4.0)
        if self._ratio == 1:
            return window
        size = round(width * self._ratio), round(height * self._ratio)
        if self._large.get_size() != size:
            self._large = Surface(size, 0, 32)
        return self._large

    def show(self) -> None:
        if self._ratio > 1:
            _display().blit(
                pygame.transform.smoothscale(self._large, _display().get_size()), (0, 0)
            )
        pygame.display.flip()

    def translated(self, event: Event) -> Event:
        if self._ratio == 1 or not hasattr(event, "pos"):
            return event
        position = tuple(round(pixels * self._ratio) for pixels in event.pos)
        return Event(event.type, {**event.dict, "pos": position})


def _display() -> Surface:
    window = pygame.display.get_surface()
    assert window is not None
    return window
