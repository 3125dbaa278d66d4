"""The sandbox's window. It passes input to the timeline, and draws the moment that results."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from socialsim import SocialSimError, Society
from socialsim.app.controls import Controlled
from socialsim.app.help import Keys
from socialsim.app.sandbox.dialog import Dialog
from socialsim.app.sandbox.document import Document, Opened
from socialsim.app.sandbox.filing import Filing
from socialsim.app.sandbox.film import film
from socialsim.app.sandbox.lanes import AXIS, LANE, Lanes
from socialsim.app.sandbox.menus import PairMenu
from socialsim.app.sandbox.moments import Job
from socialsim.app.sandbox.naming import NameBar
from socialsim.app.sandbox.overview import Overview
from socialsim.app.sandbox.person_form import PersonForm
from socialsim.app.sandbox.tie_history import TieHistory
from socialsim.app.sandbox.timeline import Timeline
from socialsim.app.sandbox.workbench import Workbench
from socialsim.assets.drawing import Point
from socialsim.assets.palette import MUTED, PANEL, ZONES
from socialsim.runs.filming import check_video
from socialsim.view import DeedMenu, Notices, Option, Style, hud
from socialsim.view.cuts import cut_left, cut_right, cut_top
from socialsim.view.keys import is_command, shortcut
from socialsim.view.stage import Stage
from socialsim.view.widgets import HEADING, SMALL

SMALLEST = (800, 560)
_LOOK_AT_FILE_SECONDS = 0.25
_KEYS: Keys = (
    ("Drag a face", "Onto another: a tie, a deed, a rumor"),
    ("A", "Add people"),
    ("←  →", "An hour back, or on"),
    ("Ctrl+Z, Y", "Undo, redo"),
    ("B,  V", "Branch; compare two branches"),
    ("Y", "Systems and their rates"),
    ("Ctrl+S", "Save; with Shift, under a new name"),
)


class Sandbox(Controlled):
    def __init__(self, opened: Opened, name: str) -> None:
        self._history = TieHistory()
        self.timeline = timeline = Timeline(opened.society, self._history.visit)
        self.document = Document(opened, timeline.now.root, name)
        super().__init__(timeline.society, bar_height=0, own_keys=_KEYS)
        view, self.paused = self.view, True
        self.menu = DeedMenu(self.society, choose=lambda *_: None, style=Style(fill=PANEL))
        self.notices = Notices(self.society, listen=False, most=2)
        self.bench = bench = Workbench(
            timeline, self.document, view, self._pause, self.notices.post
        )
        self.pane = bench.pane
        self.dialog: Dialog | None = None
        self.name_bar = NameBar(bench.make)
        self.name_bar.is_open = not self.society.names()
        self._filing = Filing(timeline, self.document, self._ask, self.notices.post)
        self._lanes = Lanes(timeline, bench.run)
        self._overview = Overview(timeline, self.pane, bench.make, bench.what_if_not)
        self._picking: tuple[str, Callable[[str], object]] | None = None
        self._showing_systems = self._closing = self._typing = False
        self._since_file_seconds = 0.0
        view.on_bar = ("clusters", "attraction")
        view.before_bar, view.introduction = self._draw_add_button, self._draw_column
        view.pointer.on_link, view.on_click = self._link, self._click
        view.inspector.history = self._history
        view.inspector.pages["Edit"] = PersonForm(view.stage, bench.make, self._ask).draw
        self._refresh()

    @property
    def society(self) -> Society:
        return self.timeline.society

    # Doing things

    def step(self) -> None:
        self.paused = True
        end = self.timeline.now.seconds + self.society.settings["clock.tick_seconds"]
        # The extra second makes the ripples of a single step show at once.
        self.bench.play_to(end, self._seconds + 1)

    def may_close(self) -> bool:
        if self._closing or not self._filing.unsaved_branches():
            return True
        self.bench.progress, self.showing_help = None, False
        self._filing.ask_before_closing(self._close)
        return False

    def _close(self) -> None:
        self._closing = True
        pygame.event.post(Event(pygame.QUIT))

    def _ask(self, dialog: Dialog) -> None:
        self.menu.clear()
        self.dialog = dialog

    def _pause(self) -> None:
        self.paused = True

    def _compare(self) -> None:
        bench, others = self.bench, self.timeline.other_branches
        if bench.comparison:
            bench.comparison = None
        elif len(others) == 1:
            bench.compare_with(others[0])
        elif others:
            self._offer(
                "Compare with", {f"Branch {b}": partial(bench.compare_with, b) for b in others}
            )

    def _toggle_systems(self) -> None:
        self._showing_systems = not self._showing_systems

    def _add_people(self) -> None:
        self.name_bar.is_open = True

    def _export(self) -> None:
        def write(path: Path) -> Job:
            yield from film(self.timeline, path, self.view.overlays, graph=self.view.stage.graph)
            self.notices.post(f"Wrote {path}.")

        check_video(name := Path(self.document.name).with_suffix(".gif"))
        words = f"Branch {self.timeline.branch} from its start to its end, in ten seconds."
        self._filing.ask_for_file(
            "Export a GIF", words, str(name), lambda path: self.bench.run("Filming", write(path))
        )

    def _offer(self, title: str, choices: dict[str, Callable[[], object]]) -> None:
        at = (
            (self.view.ui.mouse or self.view.stage.area.center)[0] - 40,
            self.view.stage.area.bottom,
        )
        self.menu.offer(title, [Option(*each) for each in choices.items()], at=at)

    def _offer_skips(self) -> None:
        year = self.society.settings["calendar.days_per_year"] or 365
        spans = {"A day": (1, False), "A week": (7, False), "A month": (30, False)}
        spans |= {"A year": (year, True), "Ten years": (10 * year, True)}
        self._offer(
            "Skip ahead", {word: partial(self.bench.skip, *span) for word, span in spans.items()}
        )

    def _offer_files(self) -> None:
        choices: dict[str, Callable[[], object]] = {
            "Save as…": self._filing.save_as,
            "Save the present as a scene…": self._filing.save_present,
            "Export a GIF…": self._export,
        }
        self._offer("File", choices)

    # Input

    def handle(self, event: Event) -> None:
        with self._telling_refusals():
            if self.dialog:
                self.dialog.handle(event)
                self.view.ui.handle(event)
            elif self.bench.progress:
                if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
                    self.bench.cancel()
                self.view.ui.handle(event)
            elif not (self.menu.handle(event) or self._type(event)):
                if event.type == pygame.MOUSEWHEEL:
                    self._overview.scroll(-event.y)
                super().handle(event)
        self._refresh()

    def _type(self, event: Event) -> bool:
        if not self.name_bar.is_open or self.showing_help:
            return False
        is_shortcut = event.type == pygame.KEYDOWN and (
            event.key == pygame.K_F1 or (is_command(event) and shortcut(event) in map(ord, "syz"))
        )
        return not is_shortcut and self.name_bar.handle(event)

    def _press(self, event: Event) -> None:
        shift = event.mod & pygame.KMOD_SHIFT
        with_control: dict[int, Callable[[], object]] = {
            pygame.K_z: self.bench.redo if shift else self.bench.undo,
            pygame.K_y: self.bench.redo,
            pygame.K_s: self._filing.save_as if shift else self._filing.save,
        }
        plain: dict[int, Callable[[], object]] = {
            pygame.K_a: self._add_people,
            pygame.K_b: self.timeline.split,
            pygame.K_v: self._compare,
            pygame.K_y: self._toggle_systems,
            pygame.K_LEFT: partial(self.bench.shift, -1),
            pygame.K_RIGHT: partial(self.bench.shift, 1),
        }
        if event.key == pygame.K_ESCAPE:
            self._picking, self._showing_systems = None, False
        elif action := (with_control if is_command(event) else plain).get(shortcut(event)):
            action()

    def _link(self, source: str, target: str, at: Point) -> None:
        self.name_bar.finish()
        self._picking, self.view.link = None, (source, target)
        body = self.view.stage.body(self.view.stage.centre(target) or at)
        at = body.right + 6, body.top
        PairMenu(
            self.view.stage, self.menu, self.bench.make, self._pick, (source, target), at
        ).open()

    def _pick(self, question: str, answer: Callable[[str], object]) -> None:
        self._picking = question, answer

    def _click(self, name: str | None, _at: Point, _button: int) -> bool:
        if self._picking and name:
            self._picking[1](name)
            self._picking, self.view.selected = None, None
            return True
        return self._picking is not None

    def _toggle_pause(self) -> None:
        self.name_bar.finish()
        super()._toggle_pause()

    @contextmanager
    def _telling_refusals(self) -> Iterator[None]:
        try:
            yield
        except SocialSimError as error:
            self.paused, self.bench.progress = True, None
            self.notices.post(str(error), colour=ZONES["red"])

    # Time

    def update(self, seconds: float) -> None:
        self._seconds = seconds
        self._since_file_seconds += seconds
        is_held = self.dialog or self.menu.is_open or self._picking or self.view.pointer.linking
        with self._telling_refusals():
            if wanted := self._lanes.wanted:
                self._lanes.wanted = None
                self.bench.run("Going there", self.timeline.go_to(*wanted))
            elif self.bench.progress:
                self.bench.go_on()
            elif is_held or self.showing_help:
                pass
            elif self._since_file_seconds > _LOOK_AT_FILE_SECONDS and self._file_has_changed():
                self.bench.run("Reloading", self.bench.reload())
            elif not self.paused:
                owed = seconds * self.speed * self.society.settings["clock.speed"]
                owed += self.bench.owed_seconds
                self.bench.play_to(self.timeline.now.seconds + owed, seconds)
        self._refresh()

    def _file_has_changed(self) -> bool:
        self._since_file_seconds = 0.0
        return self.document.has_changed()

    def _refresh(self) -> None:
        self.bench.refresh()
        self._history.now = self.timeline.now
        self.dialog = self.dialog if self.dialog and self.dialog.is_open else None

    # Drawing

    def draw(self, surface: Surface) -> None:
        view = self.view
        view.footer = 66 + AXIS + LANE * len(self.timeline.tips)
        comparison = self.bench.compared()
        view.area_share = 0.5 if comparison else 1
        self.pane.seating.beside = comparison.pane.seating if comparison else None
        view.stage.stressed = comparison.largest() if comparison else []
        has_legend = not (comparison or view.selected)
        view.panels = {"clock", "bar", "inspector", *["legend"] * has_legend}
        view.link = view.link if self.menu.is_open or self._picking else None
        super().draw(surface)
        typing = bool(self.dialog.field if self.dialog else self.name_bar.is_open)
        if typing != self._typing and pygame.display.get_init():
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
            pygame.key.set_repeat(*((400, 35) if typing else ()))
            self._typing = typing

    def _draw_add_button(self, bar: Rect) -> None:
        ui = self.view.ui
        cell = cut_left(bar, ui.button_width("+ Add people", "A"))
        ui.button(cell, "+ Add people", self._add_people, key="A", on=self.name_bar.is_open)
        cut_left(bar, ui.px(12))

    def _draw_column(self, column: Rect) -> None:
        if self.bench.comparison:
            self.bench.comparison.draw_differences(column)
        else:
            self._overview.draw(column)

    def _draw_panels(self, stage: Stage) -> None:
        ui, area, covered = stage.ui, stage.area, list[Rect]()
        if self.bench.comparison:
            self.bench.comparison.draw(self.view.overlays, self._seconds)
            area = area.union(area.move(area.w, 0))
        if not self.society.names():
            ui.text("Nobody lives here yet.", area, size=HEADING, colour=MUTED, align="centre")
        if self.name_bar.is_open:
            covered.append(self.name_bar.draw(ui, area))
        elif self._picking:
            hud.draw_caption(ui, area, self._picking[0], None)
        if self.document.problem:
            covered.append(self._draw_problem(area))
        self.pane.draw_speech(self._seconds, covered)
        self._draw_footer(ui.surface.get_rect())
        if self._showing_systems:
            self.bench.systems.draw(ui, (area.right - ui.px(10), area.bottom))

    def _draw_on_top(self) -> None:
        ui, area = self.view.ui, self.view.stage.area
        whole = Rect(0, 0, ui.surface.get_width(), area.bottom)
        self.notices.area = area.inflate(-ui.px(20), -ui.px(4))
        self.menu.area = whole.inflate(-ui.px(20), -ui.px(8))
        for widget in (self.notices, self.menu):
            if widget.style.size != ui.px(15):
                widget.style = Style(size=ui.px(15), fill=PANEL)
            covered = widget.draw(ui.surface, seconds=self._seconds)
            ui.written += widget.written
        if covered:
            ui.spot(ui.surface.get_rect())
        if self.dialog:
            self.dialog.draw(ui)
        elif self.bench.progress:
            self.bench.progress.draw(ui, area, self.bench.cancel)

    def _draw_problem(self, area: Rect) -> Rect:
        ui, width = self.view.ui, area.w - self.view.ui.px(20)
        words = "\n".join(self.document.problem.split("\n")[:5])
        height = min(ui.paragraph_height(words, width - ui.px(28), SMALL + 1), ui.px(130))
        panel = Rect(
            area.x + ui.px(10),
            area.y + ui.px(56) * self.name_bar.is_open,
            width,
            height + ui.px(44),
        )
        room = ui.panel(panel)
        title = "The file on disk cannot be read. What you see here is kept."
        ui.text(title, cut_top(room, ui.px(22)), bold=True, colour=ZONES["red"])
        ui.paragraph(words, room, size=SMALL + 1)
        return panel

    def _draw_footer(self, whole: Rect) -> None:
        ui, timeline = self.view.ui, self.timeline
        height = ui.px(self.view.footer - 10)
        room = ui.panel(Rect(ui.px(10), whole.h - height - ui.px(10), whole.w - ui.px(20), height))
        bar = cut_top(room, ui.px(30))
        self._draw_pause(bar, "Play")
        self._draw_speed(bar)
        self._draw_button(bar, "Skip…", self._offer_skips, "From a day to ten years")
        cut_left(bar, ui.px(10))
        for label, states, click in (
            ("Undo", timeline.undos, self.bench.undo),
            ("Redo", timeline.redos, self.bench.redo),
        ):
            tip = f"{label}: {states[-1].what}" if states else ""
            self._draw_button(bar, label, click if states else None, tip)
        cut_left(bar, ui.px(10))
        self._draw_button(bar, "Branch", timeline.split, "Try something else from here (B)")
        compare = self._compare if len(timeline.tips) > 1 else None
        self._draw_button(
            bar, "Compare", compare, "Two branches side by side (V)", on=bool(self.bench.comparison)
        )
        self._draw_help_button(bar)
        for label, click, tip, on in (
            ("File…", self._offer_files, "Save under a new name, or export a GIF", False),
            (
                "Save",
                self._filing.save,
                f"Save {self.document.name} (Ctrl+S)",
                not self.document.is_saved(timeline.tip),
            ),
            ("Rates", self._toggle_systems, "Systems and their rates (Y)", self._showing_systems),
        ):
            ui.button(
                self._cell(bar, ui.button_width(label), cut_right), label, click, tip=tip, on=on
            )
        cut_top(room, ui.px(7))
        self._lanes.draw(ui, room, self.bench.comparison.branch if self.bench.comparison else None)
