"""The game in a window: it joins the evening, the view, the keys and the sheets."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from socialsim import Place, SocialSimError
from socialsim.app.game import bars, choices, column, hearing, signs
from socialsim.app.game.audio import Audio, ambience
from socialsim.app.game.effects import Effects
from socialsim.app.game.ending import EndingSheet
from socialsim.app.game.framing import Framing
from socialsim.app.game.keys import command_key, digit, walking_key, wants_its_letter
from socialsim.app.game.sheets import ActCard, Choice, Confession, Help, Message, Opening, Sheet
from socialsim.app.game.steering import Steering
from socialsim.app.game.threads import draw_threads
from socialsim.app.help import Keys
from socialsim.app.systems_panel import SystemsPanel
from socialsim.assets.people import PLAYER
from socialsim.story import advice
from socialsim.story.evening import Evening
from socialsim.story.hearing import RING
from socialsim.story.leads import known_leads
from socialsim.story.moves import Move, refusal, takes_choice
from socialsim.story.player import Point
from socialsim.story.saving import load_evening, save_evening
from socialsim.story.words import fill
from socialsim.view import hud
from socialsim.view.stage import Stage
from socialsim.view.viewer import Viewer

_HURRY = 6
# With no moves left, the clock keeps its pace for so long, and then flies for at most so long.
_LINGER_SECONDS, _FLIGHT_SECONDS = 4.0, 12.0
_NOTICE_SECONDS = 4.0
_LEGEND_SECONDS = 10.0
_INSPECTING = {"inspector", "legend"}
_MARKING = {"ties", "spheres", "clusters", "attraction", "rumor"}
_GRAPH_OVERLAYS = {"ties", "clusters"}
_KEYS: Keys = (
    ("Arrows", "Walk; so do WASD and clicks"),
    ("E", "Face the next person in earshot"),
    ("1 to 9", "Make a move on whom you face"),
    ("G", "Go to whom the tip names"),
    ("Space", "Pause, or go on"),
    ("F", "Hurry the clock"),
    ("M", "Sound on or off"),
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
        self,
        start: Callable[[int | None], Evening],
        save_path: Path,
        language: str | None = None,
        *,
        muted: bool = True,
    ) -> None:
        """`start` opens an evening, on the seed given or else on its own."""
        self._start, self._save_path, self._language = start, save_path, language
        self.audio = Audio(muted=muted)
        self.evening = start(None)
        self.view = Viewer(self.evening.society, overlays=(), panels=("bar",))
        self.view.on_click, self.view.stage.area_key = self._click, "Shift+M"
        self.view.underlays.append(self._draw_under)
        self.view.overpaints.append(self._draw_over)
        self._was_graph = False
        self._hearing: hearing.Hearing | None = None
        # With no votes or secrets to mark, a crowd is best seen by its clusters and ties.
        marked = self.view.stage.census.small or self.evening.poll or self.evening.plot.leads
        self._map_overlays = set() if marked else _GRAPH_OVERLAYS
        self.view.overlays |= self._map_overlays
        self._enter(self.evening)
        self.sheet: Sheet | None = None
        census = self.view.stage.census
        if self.evening.poll or self.evening.plot.opening or (census.small and census.description):
            self.sheet = Opening(self.evening, self._close_sheet)
        else:
            title = census.title or "A society"
            self.effects.announce(title, advice.goal(self.evening.player, None))

    def _enter(self, evening: Evening) -> None:
        self.evening, self.sheet = evening, None
        view, player = self.view, evening.player
        view.society, view.rumor = evening.society, None
        view.stage.census.costumes = {player.name: PLAYER}
        view.stage.eased = {evening.plot.accuser} if evening.plot.campaign else set()
        view.panels, self._hearing = view.panels | {"bar"}, None
        view.overlays -= {"names"}
        view.stage.hushed = False
        self.steering, self.effects = (
            Steering(player),
            Effects(view.stage, evening.chronicle, player, self.audio),
        )
        self._column = column.Column(view.stage, evening, self._approach)
        self._bar = bars.MoveBar(view.ui, evening, self.begin, self._approach)
        if evening.plot.accused and not evening.society.tick:
            self.steering.target = evening.plot.accused
            self._face_tip()
        self._act, self._spent_seconds, self._flight = player.act_number, 0.0, 0.0
        self._systems = SystemsPanel(evening.society)
        self._framing = Framing(view.stage, player)
        self._just_entered = True
        self.paused = self.hurrying = self._showing_systems = False
        self._seconds, self._notice, self._notice_seconds = 0.0, "", 0.0

    def _face_tip(self) -> None:
        """As an act begins, the key that the tip names must go to the person whom it names."""
        if self.evening.plot.acts and (name := self._bar.tip.person):
            self.steering.choose(name)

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
        elif event.key == pygame.K_F5 and not isinstance(self.sheet, EndingSheet | Message):
            self._save()
        elif command_key(event) == pygame.K_r and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self.retry(True)
        elif command_key(event) == pygame.K_m and not self._wants_next_area(event):
            self.audio.toggle()
        elif self.sheet and not (event.key == pygame.K_F1 and isinstance(self.sheet, Opening)):
            self.sheet.press(command_key(event))
        elif not (self._hearing and self._hearing.press(command_key(event))):
            self._press(event)

    def _wants_next_area(self, event: Event) -> bool:
        return (
            bool(getattr(event, "mod", 0) & pygame.KMOD_SHIFT)
            and len(self.view.stage.areas.names) > 1
        )

    def _press(self, event: Event) -> None:
        actions: dict[int, Callable[[], object]] = {
            pygame.K_e: self.steering.choose_next,
            pygame.K_f: partial(self._toggle, "hurrying"),
            pygame.K_g: self._bar.follow_tip,
            pygame.K_q: self._toggle_inspector,
            pygame.K_y: partial(self._toggle, "_showing_systems"),
            pygame.K_z: self._framing.toggle,
            pygame.K_SPACE: partial(self._toggle, "paused"),
            pygame.K_ESCAPE: self._back,
            pygame.K_F1: self._show_help,
        }
        key, walking = command_key(event), walking_key(event)
        number, kinds = digit(key), self.evening.plot.move_kinds
        if walking and not wants_its_letter(event):
            self.steering.press(walking)
        elif number and number <= len(kinds):
            self.begin(kinds[number - 1])
        elif self._hearing and key != pygame.K_F1:
            return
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
        if self._hearing:
            return True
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
        if kind not in player.offers:
            self._notify(f"{kind.title()} is not a move of this act.")
        elif player.moves_left == 0:
            self._notify("You have no moves left.")
        elif target is None:
            self._notify("Nobody is in earshot. Walk up to someone, or click them.")
        elif not player.can_reach(target):
            self.steering.choose(target, approach=True, errand=kind)
            self.paused = False
        elif takes_choice(player, kind):
            self._offer(kind, target)
        else:
            self.play(Move(kind, target))

    def _offer(self, kind: str, target: str) -> None:
        label = self.evening.society.label(target)
        options = choices.options(self.evening.player, kind, target, self.play)
        if len(options) > 1 and len({(each.note, each.action) for each in options}) == 1:
            self._notify(options[0].note)
        elif options:
            self.sheet = Choice(
                fill(choices.TITLES[kind], target=label), options, self._close_sheet
            )
        else:
            self._notify(fill(choices.NO_OPTIONS[kind], target=label))

    def play(self, move: Move) -> None:
        if reason := refusal(self.evening.player, move):
            self._notify(reason)
            return
        result = self.evening.play(move)
        self.steering.target = None if self._hearing else move.target
        self.effects.show_move(self.evening.player, result)
        self.paused, self.hurrying, self._notice = False, False, ""
        if result.rumor is not None:
            self.view.rumor = result.rumor
        if result.confided and result.confided.secret:
            secret = self.evening.player.wording.text(result.confided.secret)
            hint = result.hinted.hint if result.hinted else None
            self.sheet = Confession(result.confided, secret, hint, self._close_sheet)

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
        self.audio.ambience(seconds, **ambience(evening, paused=self.paused or bool(self.sheet)))
        if isinstance(self.sheet, EndingSheet):
            self.sheet.update(seconds)
        if self.sheet:
            return
        self._notice_seconds -= seconds
        self._notice = self._notice if self._notice_seconds > 0 else ""
        if self._hearing:
            self._hearing.update(seconds)
        elif not self.paused:
            if errand := self.steering.walk(seconds * (_HURRY if self.hurrying else 1)):
                self.begin(errand)
            else:
                self._pass_time(seconds)
        self.effects.update(0 if self.paused else seconds)
        if evening.player.at_hearing and not self._hearing:
            self._open_hearing()
        elif self._hearing.finished if self._hearing else evening.over:
            self.sheet = EndingSheet(evening, self.retry)
            self.audio.play("bell")
        elif evening.player.act_number != self._act and not self._hearing:
            self._act, self.hurrying = evening.player.act_number, False
            self.steering.go_to(None)
            self._face_tip()
            self.sheet = ActCard(evening, self._close_sheet)
            self.audio.play("bell")

    def _pass_time(self, seconds: float) -> None:
        """With no moves left there is nothing to decide, so nobody is kept waiting."""
        evening, speed = self.evening, self.evening.society.settings["clock.speed"]
        spent, left = evening.player.moves_left == 0, evening.seconds_left
        self._spent_seconds = self._spent_seconds + seconds if spent else 0.0
        if self._spent_seconds <= _LINGER_SECONDS or left is None:
            self._flight = 0.0
        else:
            self._flight = self._flight or max(left / _FLIGHT_SECONDS, 2 * speed)
        passing = seconds * max(speed * (_HURRY if self.hurrying else 1), self._flight)
        evening.advance(min(passing, left or passing))

    def _open_hearing(self) -> None:
        view, stage = self.view, self.view.stage
        self.effects.hush()
        self._hearing = hearing.Hearing(stage, self.evening, self.effects, self.play)
        view.panels, view.overlays, stage.graph = set(), {"names"}, not stage.has_positions
        stage.eased, stage.hushed = set(self.evening.society.names()), True
        self.paused = self.hurrying = self._showing_systems = False
        self.steering.go_to(None)
        self.steering.target = None
        self.audio.play("bell")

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
        if self._hearing:
            view.margins = 0, 0, hearing.WIDTH + 10, 0
        view.named = self._named()
        view.draw(surface, seconds=self._seconds)
        if self._hearing and (rules := self.evening.plot.hearing):
            place = self.evening.society.definitions(Place)[rules.place]
            half = (RING[0] + 0.2) * place.radius, (RING[1] + 0.4) * place.radius
            self._framing.hold((place.position[0], place.position[1] - 0.2 * place.radius), half)
        else:
            self._framing.follow(self._seconds)
        if self._just_entered:
            # The camera needed that frame to find the player. Begin there, and not with a leap.
            self._just_entered = False
            view.draw(surface, seconds=0)
        if self.sheet:
            self.sheet.draw(stage)
        ui.finish()

    def _named(self) -> list[str]:
        player, plot = self.evening.player, self.evening.plot
        leads = (lead.name for lead in (known_leads(player) if plot.mystery else plot.leads))
        tipped = None if self._hearing else self._bar.tip.person
        names = player.name, tipped, player.memo.get("courting"), plot.accused, plot.accuser, *leads
        return [name for name in names if name]

    def _draw_under(self, stage: Stage) -> None:
        if not self._hearing:
            signs.draw_earshot(stage, self.evening, self.steering.destination)
            draw_threads(stage, self.evening, self.steering.target)

    def _draw_over(self, stage: Stage) -> None:
        whole, gap = stage.ui.surface.get_rect(), stage.ui.px(10)
        if isinstance(self.sheet, EndingSheet):
            # The count is the ending's to tell.
            return
        if self._hearing:
            self._hearing.draw(
                Rect(stage.area.right, gap, stage.ui.px(hearing.WIDTH), whole.h - 2 * gap)
            )
            self.effects.draw()
            return
        # On the map, an overlay's own marks take the place of the game's.
        if not stage.far and (stage.graph or not self.view.overlays & _MARKING):
            signs.draw_badges(stage, self.evening, self.steering.target)
        # Speech that a pause has frozen would hide for good what the player stopped to study.
        self.effects.draw(speech=not (self.paused and self.view.overlays))
        self._draw_panels(whole, stage.area)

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
            ("Mute", "M", self.audio.toggle, self.audio.muted),
            ("Hurry", "F", partial(self._toggle, "hurrying"), self.hurrying),
        ]
        notice = self._notice or ("Paused. Space goes on." if self.paused else "")
        rect = Rect(gap, area.bottom, area.w - 2 * gap, ui.px(bars.HEIGHT))
        self._bar.draw(rect, target, extras, notice)
        if self._showing_systems:
            self._systems.draw(ui, (area.right - gap, area.bottom - gap))
