"""The game in a window: it joins the evening, the view, the keys and the sheets."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from socialsim import SocialSimError
from socialsim.app.game import bars, choices, column, signs
from socialsim.app.game.effects import Effects
from socialsim.app.game.ending import EndingSheet
from socialsim.app.game.framing import Framing
from socialsim.app.game.keys import command_key, digit, walking_key, wants_its_letter
from socialsim.app.game.sheets import Choice, Confession, Help, Message, Opening, Sheet
from socialsim.app.game.steering import Steering
from socialsim.app.help import Keys
from socialsim.app.systems_panel import SystemsPanel
from socialsim.assets.people import PLAYER
from socialsim.story import advice
from socialsim.story.evening import Evening
from socialsim.story.moves import MOVES, Move, refusal
from socialsim.story.player import Point
from socialsim.story.saving import load_evening, save_evening
from socialsim.view import hud
from socialsim.view.stage import Stage
from socialsim.view.viewer import Viewer

_HURRY = 8
_NOTICE_SECONDS = 4.0
_LEGEND_SECONDS = 10.0
_INSPECTING = {"inspector", "legend"}
_MARKING = {"ties", "spheres", "clusters", "attraction", "rumor"}
_GRAPH_OVERLAYS = {"ties", "clusters"}
_KEYS: Keys = (
    ("Arrows", "Walk; so do WASD and clicks"),
    ("E", "Face the next person in earshot"),
    ("1 to 6", "Make a move on whom you face"),
    ("Space", "Pause, or go on"),
    ("F", "Hurry the clock"),
    ("Z", "Close up, or the whole village"),
    ("Q", "Inspect ties, their history and why"),
    ("Y", "Systems and their rates"),
    ("F5, F9", "Quick save, quick load"),
    ("Ctrl+R", "Start this evening again"),
    ("Shift+letter", "For a shortcut that lies on a walking key"),
    ("Drag, wheel", "Pan and zoom"),
)


class Game:
    def __init__(
        self, start: Callable[[int | None], Evening], save_path: Path, language: str | None = None
    ) -> None:
        """`start` opens an evening, on the seed given or else on its own."""
        self._start, self._save_path, self._language = start, save_path, language
        self.evening = start(None)
        self.view = Viewer(self.evening.society, overlays=(), panels=("bar",))
        self.view.on_click = self._click
        self.view.underlays.append(self._draw_under)
        self.view.overpaints.append(self._draw_over)
        self._was_graph = False
        # With no votes or secrets to mark, a crowd is best seen by its clusters and ties.
        marked = self.view.stage.census.small or self.evening.poll or self.evening.plot.leads
        self._map_overlays = set() if marked else _GRAPH_OVERLAYS
        self.view.overlays |= self._map_overlays
        self._enter(self.evening)
        self.sheet: Sheet | None = None
        if self.evening.poll or self.evening.plot.opening:
            self.sheet = Opening(self.evening, self._close_sheet)
        else:
            title = self.view.stage.census.title or "A society"
            self.effects.announce(title, advice.goal(self.evening.player, None))

    def _enter(self, evening: Evening) -> None:
        self.evening, self.sheet = evening, None
        view, player = self.view, evening.player
        view.society, view.rumor = evening.society, None
        view.stage.census.costumes = {player.name: PLAYER}
        view.named = [player.name, *(lead.name for lead in evening.plot.leads)]
        self.steering, self.effects = (
            Steering(player),
            Effects(view.stage, evening.chronicle, player),
        )
        if evening.plot.accused and not evening.society.tick:
            self.steering.target = evening.plot.accused
        self._column = column.Column(view.stage, evening, self._approach)
        self._systems = SystemsPanel(evening.society)
        self._framing = Framing(view.stage, player)
        self._just_entered = True
        self.paused = self.hurrying = self._showing_systems = False
        self._seconds, self._notice, self._notice_seconds = 0.0, "", 0.0

    def _replace(self, evening: Evening) -> None:
        self.evening.close()
        self._enter(evening)

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYUP:
            self.steering.held -= {walking_key(event)}
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.steering.held.clear()
        elif event.type != pygame.KEYDOWN:
            self._pass_to_view(event)
        elif event.key == pygame.K_F9:
            self._load()
        elif self.sheet and not (event.key == pygame.K_F1 and isinstance(self.sheet, Opening)):
            self.sheet.press(command_key(event))
        else:
            self._press(event)

    def _press(self, event: Event) -> None:
        actions: dict[int, Callable[[], object]] = {
            pygame.K_e: self.steering.choose_next,
            pygame.K_f: partial(self._toggle, "hurrying"),
            pygame.K_q: self._toggle_inspector,
            pygame.K_y: partial(self._toggle, "_showing_systems"),
            pygame.K_z: self._framing.toggle,
            pygame.K_SPACE: partial(self._toggle, "paused"),
            pygame.K_ESCAPE: self._back,
            pygame.K_F1: self._show_help,
            pygame.K_F5: self._save,
        }
        key, walking = command_key(event), walking_key(event)
        number = digit(key)
        if walking and not wants_its_letter(event):
            self.steering.press(walking)
        elif number and number <= len(MOVES):
            self.begin(MOVES[number - 1])
        elif key == pygame.K_r and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self.retry(True)
        elif key in actions:
            actions[key]()
        else:
            self._pass_to_view(event)

    def _pass_to_view(self, event: Event) -> None:
        """The column stands where the legend would, so an overlay's marks are explained below."""
        before = set(self.view.overlays)
        self.view.handle(event)
        for name in (before ^ self.view.overlays) & hud.NOTES.keys():
            if name not in before:
                self._notify(hud.NOTES[name], _LEGEND_SECONDS)
            elif self._notice == hud.NOTES[name]:
                self._notice = ""

    def _click(self, name: str | None, point: Point, button: int) -> bool:
        if button != pygame.BUTTON_LEFT or self._inspecting:
            return False
        if name and name != self.evening.player.name:
            self._approach(name)
        elif not self.view.stage.blend:
            self.steering.go_to(point)
        return True

    def _approach(self, name: str) -> None:
        if name in self.evening.society:
            self.steering.choose(name, approach=True)

    def begin(self, kind: str) -> None:
        """Make a move on whom the player faces, after walking there and choosing its details."""
        player, target = self.evening.player, self.steering.target
        if player.moves_left == 0:
            self._notify("You have no moves left. Press F to hurry to the end.")
        elif target is None:
            self._notify("Nobody is in earshot. Walk up to someone, or click them.")
        elif not player.can_reach(target):
            self.steering.choose(target, approach=True, errand=kind)
            self.paused = False
        elif kind in ("tell", "mediate"):
            label, telling = player.society.label(target), kind == "tell"
            options = (choices.tellings if telling else choices.mediations)(
                player, target, self.play
            )
            title = f"Tell {label} that…" if telling else f"Make peace between {label} and…"
            if options:
                self.sheet = Choice(title, options, self._close_sheet)
            else:
                self._notify("You have nothing to tell." if telling else f"{label} has no quarrel.")
        else:
            self.play(Move(kind, target))

    def play(self, move: Move) -> None:
        if reason := refusal(self.evening.player, move):
            self._notify(reason)
            return
        result = self.evening.play(move)
        self.steering.target = move.target
        self.effects.show_move(self.evening.player, result)
        self.paused, self.hurrying, self._notice = False, False, ""
        if result.rumor is not None:
            self.view.rumor = result.rumor
        if result.confided and result.confided.secret:
            secret = self.evening.player.account(result.confided.secret)
            self.sheet = Confession(result.confided, secret, self._close_sheet)

    def retry(self, same_seed: bool) -> None:
        seed = self.evening.society.seed
        fresh = seed if same_seed else seed + random.SystemRandom().randrange(1, 1000)
        try:
            self._replace(self._start(fresh))
        except SocialSimError as error:
            # The scene's file may have been edited since.
            self._report("Cannot start again", error)

    def _save(self) -> None:
        try:
            save_evening(self.evening, self._save_path)
            self.effects.announce("Saved", "F9 brings you back here.", 2)
        except SocialSimError as error:
            self._report("Not saved", error)

    def _load(self) -> None:
        try:
            evening = load_evening(self._save_path)
            for society in filter(None, (evening.society, evening.twin)):
                society.set_language(self._language or "en")
            self._replace(evening)
            self.effects.announce("Loaded", seconds=1.5)
        except SocialSimError as error:
            self._report("Not loaded", error)

    def _report(self, title: str, error: SocialSimError) -> None:
        if isinstance(self.sheet, Message):
            self.sheet.close()
        self.sheet = Message(title, str(error), partial(setattr, self, "sheet", self.sheet))

    def _notify(self, words: str, seconds: float = _NOTICE_SECONDS) -> None:
        self._notice, self._notice_seconds = words, seconds

    def _close_sheet(self) -> None:
        self.sheet = None

    def _show_help(self) -> None:
        self.sheet = Help(_KEYS, partial(setattr, self, "sheet", self.sheet))

    def _toggle(self, flag: str) -> None:
        setattr(self, flag, not getattr(self, flag))

    @property
    def _inspecting(self) -> bool:
        return "inspector" in self.view.panels

    def _toggle_inspector(self) -> None:
        self.view.panels ^= _INSPECTING
        self.view.overlays = self.view.overlays - {"ties"} | (
            {"ties"} if self._inspecting else {"ties"} & self._map_overlays
        )

    def _back(self) -> None:
        self._showing_systems = False
        self.steering.go_to(None)
        if self._inspecting:
            self._toggle_inspector()

    def update(self, seconds: float) -> None:
        self._seconds, evening = seconds, self.evening
        if isinstance(self.sheet, EndingSheet):
            self.sheet.update(seconds)
        if self.sheet:
            return
        self._notice_seconds -= seconds
        self._notice = self._notice if self._notice_seconds > 0 else ""
        if not self.paused:
            passed = seconds * (_HURRY if self.hurrying else 1)
            errand = self.steering.walk(passed)
            if errand:
                self.begin(errand)
            else:
                evening.advance(passed * evening.society.settings["clock.speed"])
        self.effects.update(0 if self.paused else seconds)
        if evening.over:
            self.sheet = EndingSheet(evening, self.retry)

    def draw(self, surface: Surface) -> None:
        view, ui, stage = self.view, self.view.ui, self.view.stage
        if self._inspecting:
            if view.selected not in (None, self.evening.player.name, self.steering.target):
                self.steering.choose(view.selected or "")
        elif view.selected != self.steering.target:
            view.selected = self.steering.target
        if stage.graph != self._was_graph:
            # A graph is nothing without its lines, and the map is clearer without them.
            self._was_graph = stage.graph
            view.overlays = view.overlays - _GRAPH_OVERLAYS | (
                _GRAPH_OVERLAYS if stage.graph else self._map_overlays
            )
        view.margins = 0, 0, 0 if self._inspecting else column.WIDTH + 10, bars.HEIGHT + 10
        view.draw(surface, seconds=self._seconds)
        self._framing.follow(self._seconds)
        if self._just_entered:
            # The camera needed that frame to find the player. Begin there, and not with a leap.
            self._just_entered = False
            view.draw(surface, seconds=0)
        if self.sheet:
            self.sheet.draw(stage)
        ui.finish()

    def _draw_under(self, stage: Stage) -> None:
        signs.draw_earshot(stage, self.evening, self.steering.destination)

    def _draw_over(self, stage: Stage) -> None:
        # On the map, an overlay's own marks take the place of the game's.
        if not stage.far and (stage.graph or not self.view.overlays & _MARKING):
            signs.draw_badges(stage, self.evening)
        # Speech that a pause has frozen would hide for good what the player stopped to study.
        self.effects.draw(speech=not (self.paused and self.view.overlays))
        self._draw_panels(stage.ui.surface.get_rect(), stage.area)

    def _draw_panels(self, whole: Rect, area: Rect) -> None:
        ui, gap, target = self.view.ui, self.view.ui.px(10), self.steering.target
        clock = Rect(area.right - gap - ui.px(190), 0, ui.px(190), ui.px(34))
        clock.centery = area.top // 2
        bars.draw_clock(ui, clock, self.evening)
        inspect = Rect(0, 0, ui.button_width("Inspect", "Q"), ui.px(30))
        inspect.midright = clock.left - ui.px(6), clock.centery
        tip = "Every tie of one person, with its history and why"
        ui.button(inspect, "Inspect", self._toggle_inspector, key="Q", tip=tip, on=self._inspecting)
        if not self._inspecting:
            self._column.draw(Rect(area.right, gap, ui.px(column.WIDTH), whole.h - 2 * gap), target)
        extras: list[bars.Button] = [
            ("Help", "F1", self._show_help, False),
            ("Zoom", "Z", self._framing.toggle, False),
            ("Hurry", "F", partial(self._toggle, "hurrying"), self.hurrying),
        ]
        notice = self._notice or ("Paused. Space goes on." if self.paused else "")
        rect = Rect(gap, area.bottom, area.w - 2 * gap, ui.px(bars.HEIGHT))
        bars.draw_moves(ui, rect, self.evening, target, self.begin, extras, notice)
        if self._showing_systems:
            self._systems.draw(ui, (area.right - gap, area.bottom - gap))
