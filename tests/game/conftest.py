from functools import cache
from itertools import combinations

import pytest

pygame = pytest.importorskip("pygame", reason="the window needs pygame or pygame-ce")

from pygame.event import Event  # noqa: E402

from socialsim import Society  # noqa: E402
from socialsim.app.game.saves import Saves  # noqa: E402
from socialsim.app.game.scene import Scene  # noqa: E402
from socialsim.app.game.screen import Game  # noqa: E402
from socialsim.story import deal  # noqa: E402
from socialsim.story.arguments import offered, wanted_by  # noqa: E402
from socialsim.story.bots.answering import weigh  # noqa: E402
from socialsim.story.case import KEEPSAKES  # noqa: E402
from socialsim.story.dilemmas import pending  # noqa: E402
from socialsim.story.evening import Evening  # noqa: E402
from tests.story.playing import village_under  # noqa: E402

SEED = 3


class Hands:
    """Plays by posting to pygame's own event queue, and reads what is drawn."""

    def __init__(self, game, size):
        self.game, self.surface = game, pygame.display.set_mode(size)
        # Called after every frame that is looked at.
        self.check = lambda _hands: None
        self.wait(0)

    def wait(self, seconds, frame_seconds=0.1):
        for event in pygame.event.get():
            self.game.handle(event)
        for _ in range(max(1, round(seconds / frame_seconds))):
            self.game.update(min(seconds, frame_seconds))
        self.game.draw(self.surface)
        self.check(self)

    def post(self, kind, **facts):
        pygame.event.post(Event(kind, **facts))
        self.wait(0)

    def press(self, key, mod=0):
        self.post(pygame.KEYDOWN, key=key, mod=mod)

    def point(self, where):
        self.post(pygame.MOUSEMOTION, pos=self._pixel(where))

    def click(self, where):
        pixel = self._pixel(where)
        pygame.event.post(Event(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1))
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=1)

    def drag(self, start, end, *, drop=True):
        pygame.event.post(Event(pygame.MOUSEBUTTONDOWN, pos=self._pixel(start), button=1))
        self.point(end)
        if drop:
            self.post(pygame.MOUSEBUTTONUP, pos=self._pixel(end), button=1)

    def _pixel(self, where):
        """A pixel, or the text drawn last that begins so."""
        if not isinstance(where, str):
            return tuple(map(round, where))
        found = [rect.center for words, rect in self.written if words.startswith(where)]
        assert found, f"{where!r} is not in: {self.page}"
        return found[-1]

    def face(self, name):
        game = self.game
        if game.on_board and name not in game.board.spots:
            self.press(pygame.K_v)
        return game.board.spots[name] if game.on_board else game.view.stage.centre(name)

    def go_on(self, until=(), key=pygame.K_RETURN):
        """Press on, until the sheet is of this kind or else there is none."""
        for _ in range(140):
            if isinstance(self.game.sheet, until) or self.game.sheet is None:
                return
            self.press(key)
            self._answer()
        raise AssertionError(f"Stuck at: {self.page}")

    def _answer(self):
        """A dilemma or a doubter's hint, once it has been put."""
        player, sheet = self.game.evening.player, self.game.sheet
        if not isinstance(sheet, Scene) or sheet.beat:
            return
        if move := self.game.arguing:
            self.press(
                pygame.K_1 + offered(player, move.other).index(wanted_by(player, move.other))
            )
        elif dilemma := pending(player):
            self.press(pygame.K_1 + dilemma.answers.index(weigh(player, dilemma)))

    def choose(self, entry):
        """By its number, from the open menu."""
        menu = self.game.hearing or self.game.choosing
        self.press(pygame.K_1 + [each.title for each in menu.entries(self.game.facts)].index(entry))

    def make(self, move):
        """As a player would, but for finding a note in the notebook."""
        game, words = self.game, self.game.words
        if move.kind == "wait":
            return self.press(pygame.K_w)
        if move.kind == "reveal":
            if game.choosing.on_case:
                self.press(pygame.K_v)
            self.click(game.facts.kindnesses[move.note].text[:8])
            return self.click(self.face(move.target))
        if game.hearing:
            options = game.facts.hearing_options
            if move.kind == "claim" and words("window-nobody") in self.page:
                self.choose(words("window-nobody"))
        else:
            options = game.facts.options(move.target, move.other)
            if move.other and game.choosing.on_case:
                self.press(pygame.K_v)
            if move.other:
                self.drag(self.face(move.target), self.face(move.other))
            else:
                self.click(self.face(move.target))
        option = next(each for each in options if each.move == move)
        if move.kind == "tell" and game.facts.news:
            self.choose(words("window-tell"))
            return self.choose(option.title)
        if move.note is None:
            if move.item and len(set(game.evening.player.wares)) > 1:
                self.choose(words("window-gift"))
            return self.choose(option.title)
        self.choose(words("window-call" if game.hearing else f"window-{move.kind}"))
        for _ in range(30):
            if move.note in game.sheet.shown:
                return self.click(game.sheet.shown[move.note].move(0, 4).midtop)
            self.press(pygame.K_DOWN)
        raise AssertionError(f"{move.note} is not in: {self.page}")

    @property
    def written(self):
        return [(words, rect) for words, rect in self.game.view.ui.written if words]

    @property
    def page(self):
        return " ".join(words for words, _ in self.written)

    def assert_legible(self):
        whole = self.surface.get_rect()
        for words, rect in self.written:
            assert whole.contains(rect), words
        for (first, a), (second, b) in combinations(self.written, 2):
            assert not a.inflate(-2, -6).colliderect(b.inflate(-2, -6)), (first, second)


def _opened(scene, seed):
    """A law stands for the one village that has it."""
    return village_under(scene, seed) if scene in KEEPSAKES else Society.from_scene(scene, seed)


@cache
def _dealt(scene):
    society = _opened(scene, SEED)
    deal(society)
    return society


@pytest.fixture
def play(monkeypatch, tmp_path, no_ground):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()

    def open_game(scene="hands", size=(960, 540), language="en", *, begun=True, **kept):
        def start(seed, earlier):
            same = seed in (None, SEED) and not earlier
            society = _dealt(scene).fork() if same else _opened(scene, seed)
            deal(society, earlier)
            society.set_language(language)
            return Evening(society)

        hands = Hands(Game(start, Saves(tmp_path / "saves" / "quick.evening", **kept)), size)
        if begun:
            hands.go_on(key=pygame.K_ESCAPE)
        return hands

    yield open_game
    pygame.display.quit()
