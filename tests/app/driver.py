"""Works the sandbox by keys and mouse, finding its way by what is on the screen."""

import pygame
from pygame.event import Event

from socialsim.app.sandbox.document import open_any
from socialsim.app.sandbox.screen import Sandbox


class Driver:
    def __init__(self, scene=None, size=(800, 600)):
        self.sandbox = Sandbox(open_any(scene and str(scene)), "village")
        self.surface = pygame.Surface(size, 0, 32)
        self.mouse = (0, 0)
        self.wait()

    @property
    def society(self):
        return self.sandbox.society

    @property
    def words(self):
        return " ".join(words for words, _ in self.sandbox.view.ui.written)

    def frame(self, seconds=0.1):
        self.sandbox.update(seconds)
        self.sandbox.draw(self.surface)

    def wait(self, seconds=0.1):
        """And then for any slow work to end."""
        for _ in range(round(seconds * 10)):
            self.frame()
        while self.sandbox.bench.progress:
            self.frame()

    def send(self, kind, **fields):
        self.sandbox.handle(Event(kind, fields))

    def press(self, key, mod=0):
        self.send(pygame.KEYDOWN, key=key, mod=mod)
        self.wait()

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)
        self.press(pygame.K_RETURN)

    def find(self, words):
        """The topmost text that is, or else begins with, these words."""
        written = self.sandbox.view.ui.written[::-1]
        found = [rect for text, rect in written if text == words]
        found += [rect for text, rect in written if text.startswith(words)]
        assert found, f"{words!r} is not on the screen: {self.words}"
        return (found[-1] if words == "What if not?" else found[0]).center

    def face(self, name):
        return self.sandbox.view.stage.centre(name)

    def lane(self, branch, share):
        """The point so far along a branch's lane."""
        left, width = 60, self.surface.get_width() - 110
        return left + share * width, self.find(branch)[1]

    def move(self, to):
        self.mouse = to
        self.send(pygame.MOUSEMOTION, pos=to)

    def drag(self, start, end):
        self.move(start)
        self.send(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.move(end)
        self.send(pygame.MOUSEBUTTONUP, pos=end, button=1)
        self.wait()

    def click(self, *targets):
        for target in targets:
            at = self.find(target) if isinstance(target, str) else target
            self.drag(at, at)

    def link(self, source, target, *choices):
        self.drag(self.face(source), self.face(target))
        self.click(*choices)
