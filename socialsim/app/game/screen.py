"""The game as a screen: it draws the flow, and hands events to the bindings."""

from functools import partial

from pygame import Rect, Surface
from pygame.event import Event

from socialsim.app.game import bars, bindings, case_board, column, hearing, village
from socialsim.app.game.bars import Control
from socialsim.app.game.board import veiled
from socialsim.app.game.moot import GROUNDS, draw_moot
from socialsim.app.game.pictures import village_scene
from socialsim.app.game.scene import Scene
from socialsim.app.game.session import Session
from socialsim.app.game.sheets import Help
from socialsim.app.systems_panel import SystemsPanel
from socialsim.assets.drawing import Point
from socialsim.story.advice import goal
from socialsim.story.evening import Evening
from socialsim.view import hud, paint
from socialsim.view.close_up import close_in
from socialsim.view.overlays import OVERLAYS
from socialsim.view.stage import Stage
from socialsim.view.viewer import night

_FADE_SECONDS = 0.22
_GAP = 8


class Game(Session):
    def _enter(self, evening: Evening) -> None:
        self.view.stage.ground = GROUNDS[evening.plot.law.kind]
        super()._enter(evening)
        view = self.view
        view.on_click, view.stage.area_key = self._click, "Shift+M"
        view.pointer.on_link = self._link
        view.overpaints = [self._draw_over_village]
        # The overlays that the inspector shows.
        self.overlays = {"ties"} if view.stage.census.small else {"ties", "clusters"}
        self._systems = SystemsPanel(evening.society)
        self._veil: Surface | None = None
        self._fading: Surface | None = None
        # Until the pointer moves on from here, it would only hide what a move has changed.
        self._left_at: tuple[int, int] | None = None
        self._fade, self._was_on_board = 0.0, self.on_board
        self._in_new_crowd = not view.stage.census.small and view.stage.has_positions
        if evening.turn_based:
            village.look_closely(view.stage, None)

    def handle(self, event: Event) -> None:
        bindings.handle(self, event)
        self.move_on()

    def _click(self, name: str | None, _point: Point, button: int) -> bool:
        """In the village. The inspector sees the click too."""
        if not (self.evening.rung or (self.inspecting and self.evening.turn_based)):
            self.choosing.pick(name if button == 1 and name != self.evening.player.name else None)
        return not self.inspecting

    def _link(self, name: str, other: str, _pixel: Point) -> None:
        if not self.evening.rung and self.evening.player.name not in (name, other):
            self.choosing.pair(name, other)

    def show_help(self) -> None:
        self.sheets.appendleft(
            Help(self.words, self.words.sentences(*goal(self.evening.player)[:2]))
        )

    def switch_view(self) -> None:
        stage = self.view.stage
        self.choosing.clear()
        if not self.has_board:
            stage.graph = not stage.graph
            return
        self.prefers_board = not self.on_board
        self.inspecting = not (self.prefers_board or self.evening.turn_based)
        stage.map_camera.reset()

    def toggle_inspector(self) -> None:
        self.view.selected = self.choosing.person or self.view.selected
        self.choosing.clear()
        self.inspecting = not self.inspecting

    def toggle_pause(self) -> None:
        self.paused = not (self.paused or self.evening.turn_based)

    def toggle_systems(self) -> None:
        self.showing_systems = not self.showing_systems

    def back(self) -> None:
        if not (self.choosing.person or self.choosing.news or self.showing_systems):
            self.inspecting &= not self.evening.turn_based
            self.view.selected = None
        self.showing_systems = False
        self.choosing.clear()

    def _spoils(self, overlay: str) -> bool:
        """The rumor overlay leafs through everything that anyone knows."""
        return overlay == "rumor" and self.evening.plot.case is not None

    def toggle_overlay(self, name: str) -> None:
        if self._spoils(name):
            return
        self.overlays = self.overlays ^ {name} if self.inspecting else self.overlays | {name}
        self.inspecting = True

    def toggle_graph(self) -> None:
        self.view.stage.graph = not self.view.stage.graph

    @property
    def _is_cinema(self) -> bool:
        """Whether the village has the whole window."""
        return any(isinstance(sheet, Scene | village.Walk) for sheet in self.sheets)

    def draw(self, surface: Surface) -> None:
        ui, on_board = self.view.ui, self.on_board
        if on_board != self._was_on_board:
            self._was_on_board, self._veil = on_board, None
            self._fading, self._fade = surface.copy(), 1.0
            self._left_at = ui.mouse
        if self.choosing.person and self.choosing.person not in self.evening.society:
            self.choosing.clear()
        if on_board:
            self._draw_board(surface)
        else:
            self._draw_village(surface)
        area = self.view.stage.area
        if self.showing_systems:
            self._systems.draw(ui, (area.right - ui.px(10), area.bottom - ui.px(10)))
        if self.sheet:
            self.sheet.draw(self.view.stage)
            # Whoever happens to lie under the pointer when it closes was not pointed at.
            self._left_at = ui.mouse
        else:
            self._draw_menu(on_board)
        if not self.choosing.person:
            # Over the board it would hide faces, so there it stands in the column.
            beside = Rect(area.topright, (ui.px(column.WIDTH), area.h))
            self.effects.draw_banner(beside if on_board else area)
        ui.finish()
        # A frame that lasts no time is a still.
        self._fade = self._fade - self._seconds / _FADE_SECONDS if self._seconds else 0
        if self._fading and self._fade > 0:
            paint.blit(surface, self._fading, (0, 0), self._fade)

    def _draw_board(self, surface: Surface) -> None:
        ui, stage, choosing = self.view.ui, self.view.stage, self.choosing
        self._left_at = self._left_at if ui.mouse == self._left_at else None
        free = not (ui.under_mouse or self.sheet or self._left_at)
        choosing.hovered = self.board.face_at(ui.mouse) if free else None
        if self._veil is None or self._veil.get_size() != surface.get_size():
            self._veil = self._paint_veil(surface)
        ui.begin(surface)
        surface.blit(self._veil, (0, 0))
        stage.census.refresh(complete=False)
        top, right, foot = (ui.px(each) for each in (bars.TOP, column.WIDTH + 10, bars.FOOT))
        stage.area = Rect(0, top, surface.get_width() - right, surface.get_height() - top - foot)
        self.board.draw(stage.area.inflate(-ui.px(_GAP), -4), self.facts, choosing, self._seconds)
        self._draw_panels()

    def _paint_veil(self, surface: Surface) -> Surface:
        stage, picture = self.view.stage, paint.opaque(surface.get_size())
        if self.evening.plot.villages:
            return veiled(village_scene(self.evening.plot.law.kind, surface.get_size()))
        if not stage.backdrop:
            return night(surface.get_size())
        if not stage.area:
            self.view.draw(picture, seconds=0)
        stage.backdrop.draw(picture, stage.map_camera, stage.hour, complete=True)
        return veiled(picture)

    def _draw_village(self, surface: Surface) -> None:
        view, stage, evening = self.view, self.view.stage, self.evening
        ring, inspecting = (
            evening.rung and bool(evening.poll),
            self.inspecting and not self._is_cinema,
        )
        view.panels = {"inspector", "legend"} if inspecting else set()
        view.overlays = set(self.overlays) if inspecting else set()
        if stage.census.small and not self._is_cinema:
            view.overlays.add("names")
        if not inspecting:
            view.selected = self.choosing.person
            view.overlays |= (
                {"ties", "clusters"} if stage.graph or not stage.census.small else set()
            )
            stage.graph &= not (self.has_board or ring) or not stage.has_positions
        view.margins = 0, bars.TOP, 0 if inspecting else column.WIDTH + 10, 0
        view.footer = bars.FOOT - 10
        if ring:
            view.margins, view.footer = (0, 0, hearing.WIDTH + 10, 0), 0
        view.underlays = [village.keep_formation] if ring else []
        view.underlays += [partial(draw_moot, self.facts)] if ring and evening.plot.villages else []
        view.named = [] if self._is_cinema else [evening.player.name]
        meeting = self.sheet.people if isinstance(self.sheet, village.Walk) else []
        view.named += [*meeting, *(self.facts.ballots if ring and not self._is_cinema else ())]
        view.underlays += [self.sheet.light] if isinstance(self.sheet, village.Walk) else []
        stage.hushed = ring or self._is_cinema
        stage.eased = {evening.player.name, evening.plot.accuser, *meeting}
        stage.eased |= set(stage.census.names) if ring else set()
        view.draw(surface, seconds=self._seconds, complete=bool(meeting) or ring)
        if self._in_new_crowd:
            # The camera needed that frame to find its scale.
            self._in_new_crowd = False
            close_in(stage, evening.player.name)
            view.draw(surface, seconds=0)
        if ring and stage.has_positions:
            village.frame_everyone(stage)

    def _draw_over_village(self, stage: Stage) -> None:
        """Before the names, which keep clear of it."""
        if self.on_board:
            return
        self.choosing.hovered = None if self.sheet else stage.hovered
        if self.choosing.hovered == self.evening.player.name:
            self.choosing.hovered = None
        if self._is_cinema or (self.evening.rung and not self.hearing):
            return
        for name in () if self.inspecting or stage.far else self.facts.ballots:
            if (centre := stage.centre(name)) and (badge := self.facts.badge(name)):
                mark = badge(stage.ui.px(9 if self.hearing else 7))
                mark.draw(stage.ui.surface, stage.body(centre).move(0, -4).bottomright)
        if self.hearing:
            self.hearing.draw(stage, self.facts)
            return
        if stage.blend < 1 and len(stage.areas.names) > 1:
            hud.draw_area(stage)
        self._draw_panels()
        self.effects.draw()

    def _draw_menu(self, on_board: bool) -> None:
        stage, choosing = self.view.stage, self.choosing
        if not choosing.person:
            return

        def box(name: str) -> Rect | None:
            centre = stage.centre(name)
            return self.board.box(name) if on_board else centre and stage.body(centre)

        options = self.facts.options(choosing.person, choosing.other) if choosing.other else []
        reached = [target for option in options for _, target, _ in option.ripple]
        spare = [rect for name in [choosing.person] * 9 + reached if (rect := box(name))]
        if on_board and choosing.shows_case(self.facts):
            spare += case_board.stories(stage.area, self.facts).values()
        beside = box(choosing.other or choosing.person) or Rect(stage.area.center, (0, 0))
        area = stage.area.inflate(-8, -8)
        choosing.draw(stage.ui, self.facts, beside, area, spare, small=self.inspecting)

    def _draw_panels(self) -> None:
        stage, ui, words, evening = self.view.stage, self.view.ui, self.words, self.evening
        whole, gap = ui.surface.get_rect(), ui.px(_GAP)
        acts = evening.plot.acts
        title = words.authored(evening.player.act.title) if len(acts) > 1 else self.title
        top = Rect(gap, gap, whole.w - 2 * gap, ui.px(bars.TOP - 10))
        bars.draw_top(ui, top, evening, title, self._overlay_controls() if self.inspecting else [])
        foot = Rect(gap, whole.h - ui.px(bars.FOOT), top.w, ui.px(bars.FOOT) - gap)
        if not self.inspecting:
            side = Rect(stage.area.right, ui.px(bars.TOP + 4), 0, 0)
            side.size = whole.w - gap - side.x, foot.top - ui.px(6) - side.y
            column.draw_column(stage, side, self.facts, self.choosing, legend=self.on_board)
        bars.draw_foot(ui, foot, self._advice(), *self._controls())

    def _overlay_controls(self) -> list[Control]:
        words, stage = self.words, self.view.stage
        refusal = "" if stage.has_positions else words("window-no-map")
        found = [Control(stage.words("graph"), "G", self.toggle_graph, stage.graph, "", refusal)]
        for each in (overlay for overlay in OVERLAYS if overlay.on_bar):
            label, on = stage.words(each.name), each.name in self.overlays
            refusal = words("window-spoiler") if self._spoils(each.name) else ""
            toggle = partial(self.toggle_overlay, each.name)
            found.append(Control(label, each.key_name, toggle, on, "", refusal))
        return found

    def _advice(self) -> str:
        words, choosing = self.words, self.choosing
        if isinstance(self.sheet, village.Passing):
            return words("window-passing")
        if choosing.news in self.facts.kindnesses:
            return words("window-spread-kindness")
        if choosing.news:
            tellings = (self.facts.telling(choosing.news, name) for name in self.facts.ballots)
            winning = [each for each in tellings if each.wins]
            if any(not each.refusal for each in winning):
                return words("window-pick-hearer")
            return words("window-no-hearer-yet" if winning else "window-no-hearer")
        if choosing.pairing and choosing.person:
            refusal = self.facts.no_favours(choosing.person)
            return refusal or words("window-pick-partner", a=words.who(choosing.person))
        return self.facts.tip.text

    def _controls(self) -> tuple[list[Control], list[Control]]:
        words, evening = self.words, self.evening
        advised = self.facts.tip.notebook and not self.sheet
        other = "village" if self.on_board else "board" if self.has_board else "graph"
        other = "graph" if other == "village" and not self.view.stage.has_positions else other
        left = [
            Control(words("window-notebook"), "N", self.open_notebook, advised),
            Control(words(f"window-{other}"), "Tab", self.switch_view),
        ]
        if evening.turn_based:
            left += [
                Control(words("window-wait"), "W", self.wait, tip=words("window-help-wait")),
                Control(words("window-bell"), "B", self.ring_bell, tip=words("window-bell-detail")),
            ]
        else:
            key = words("window-key-space")
            left.append(Control(words("window-pause"), key, self.toggle_pause, self.paused))
        return left, [
            Control(words("window-inspect"), "Q", self.toggle_inspector, self.inspecting),
            Control(words("window-mute"), "M", self.audio.toggle, self.audio.muted),
            Control(words("window-help"), "F1", self.show_help),
        ]
