"""Composes each frame, and takes the mouse and keys. `GraphView` is its public face."""

import time
from collections.abc import Callable, Iterable

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from socialsim import Society
from socialsim.assets import palette
from socialsim.view import hud, marks, paint
from socialsim.view.cuts import cut_left, cut_right, cut_top
from socialsim.view.figures import Figures
from socialsim.view.inspector import Inspector
from socialsim.view.keys import shortcut
from socialsim.view.overlays import OVERLAYS, bonds, clusters, ties
from socialsim.view.overlays.attraction import AttractionOverlay
from socialsim.view.overlays.names import draw_names, draw_place_names
from socialsim.view.overlays.rumor import chosen_or_latest, draw_rumor
from socialsim.view.overlays.spheres import draw_sphere
from socialsim.view.overlays.timings import Timings
from socialsim.view.pointer import Click, Pointer
from socialsim.view.stage import Stage
from socialsim.view.traits import describe

PANELS = ("clock", "bar", "inspector", "legend")
USUAL_OVERLAYS = ("ties", "clusters")

_LONGEST_FRAME_SECONDS = 0.1
_SMALLEST_WITH_PANELS = (640, 400)
_COLUMN_WIDTH = 292
_NAME_WIDTH = 75


def night(size: tuple[int, int], darkness: float = 1) -> Surface:
    """What lies behind the graph."""
    image = paint.vignette(size, (30, 33, 56), palette.NIGHT)
    image.set_alpha(round(255 * darkness) if darkness < 1 else None)
    return image


class Viewer:
    def __init__(
        self,
        society: Society,
        overlays: Iterable[str] = USUAL_OVERLAYS,
        panels: Iterable[str] = PANELS,
    ) -> None:
        self.stage = Stage(society)
        self.ui = self.stage.ui
        self.overlays, self.panels = set(overlays), set(panels)
        self.rumor: int | None = None
        # A window may add people to name always, painters for under and over the people, room to
        # leave at the left, top, right and bottom, and a first taker of clicks.
        self.named: list[str] = []
        self.underlays: list[Callable[[Stage], None]] = []
        self.overpaints: list[Callable[[Stage], None]] = []
        self.margins = (0, 0, 0, 0)
        self.on_click: Click | None = None
        self.under_introduction: Callable[[Rect], None] | None = None
        # An editor also paints between the people and the panels, keeps a footer of the whole
        # width and a share of the people's room, and changes the bar and the column.
        self.marks: list[Callable[[Stage], None]] = []
        self.has_night = True
        self.link: tuple[str, str] | None = None
        self.footer, self.area_share = 0, 1.0
        self.on_bar = tuple(overlay.name for overlay in OVERLAYS if overlay.on_bar)
        self.before_bar: Callable[[Rect], None] | None = None
        self.introduction: Callable[[Rect], None] | None = None
        self._figures, self._attractions, self._timings = Figures(), AttractionOverlay(), Timings()
        self.inspector, self.pointer = Inspector(self.stage), Pointer(self.stage)
        self._drawn_at: float | None = None
        self._draw_ms = 0.0

    @property
    def society(self) -> Society:
        return self.stage.society

    @society.setter
    def society(self, society: Society) -> None:
        self.stage.show(society)

    @property
    def selected(self) -> str | None:
        return self.stage.selected if self.stage.selected in self.society else None

    @selected.setter
    def selected(self, name: str | None) -> None:
        self.stage.selected = None if name is None else self.society.person(name).name
        self.stage.partner = None

    def handle(self, event: Event) -> bool:
        """Whether the view used the event."""
        if self.ui.handle(event):
            if event.type == pygame.MOUSEWHEEL:
                self.inspector.scroll(-event.y)
            return True
        if event.type != pygame.KEYDOWN:
            return self.pointer.handle(event, self.on_click)
        if getattr(event, "mod", 0) & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_META):
            return False
        keys = {pygame.K_TAB: "graph", **{overlay.key: overlay.name for overlay in OVERLAYS}}
        if name := keys.get(shortcut(event)):
            self._toggle(name)
        elif shortcut(event) == pygame.K_m and len(self.stage.areas.names) > 1:
            self.stage.areas.choose_next()
        elif event.key == pygame.K_ESCAPE and self.selected:
            self.selected = None
        else:
            return self.pointer.handle(event, self.on_click)
        return True

    def draw(self, surface: Surface, *, seconds: float | None, complete: bool = False) -> None:
        """All but the tooltips: a window adds its own widgets to `ui`, then calls `ui.finish`.

        Slow painting is spread over frames, unless this one is to be `complete`, is the first, or
        is a still: a frame that lasts no time.
        """
        started = time.perf_counter()
        if seconds is None:
            seconds = min(started - (self._drawn_at or started), _LONGEST_FRAME_SECONDS)
        stage, ui = self.stage, self.ui
        stage.complete = complete or not seconds or self._drawn_at is None
        self._drawn_at = started
        over_widget = ui.under_mouse
        ui.begin(surface)
        if 0 in surface.get_size():
            return
        area, bar, column = self._divide(surface.get_rect())
        stage.advance(area, seconds, pointing=not (over_widget or self.link))
        pair = (stage.selected, stage.partner) if stage.selected and stage.partner else None
        self.inspector.history.sample(stage.census, pair)
        self._draw_ground()
        caption = self._draw_people()
        for mark in self.marks:
            mark(stage)
        self._draw_link()
        self._draw_panels(bar, column, caption)
        for overpaint in self.overpaints:
            overpaint(stage)
        if "timings" in self.overlays:
            self._timings.draw(stage, self._draw_ms)
        roomy = stage.census.small or stage.graph_camera.scale >= ui.px(_NAME_WIDTH)
        everyone = "names" in self.overlays or stage.close or (stage.blend == 1 and roomy)
        draw_names(stage, always=self.named, everyone=everyone)
        self._describe_hovered()
        self._draw_ms += 0.1 * (1000 * (time.perf_counter() - started) - self._draw_ms)

    def _toggle(self, name: str) -> None:
        if name == "graph":
            self.stage.graph = not self.stage.graph or not self.stage.has_positions
        else:
            self.overlays ^= {name}

    def _divide(self, whole: Rect) -> tuple[Rect, Rect | None, Rect | None]:
        """The room for the people, for the top bar and for the column at the right."""
        px = self.ui.px
        whole.h -= px(self.footer)
        left, top, right, bottom = map(px, self.margins)
        area = Rect(left, top, whole.w - left - right, whole.h - top - bottom)
        if (
            whole.w < _SMALLEST_WITH_PANELS[0]
            or whole.h + px(self.footer) < _SMALLEST_WITH_PANELS[1]
        ):
            return area, None, None
        bar = column = None
        if self.panels & {"inspector", "legend"}:
            strip = cut_right(area, px(_COLUMN_WIDTH + 10))
            column = Rect(strip.x, top + px(10), px(_COLUMN_WIDTH), whole.h - top - px(20))
        if self.panels & {"clock", "bar"}:
            bar = cut_top(area, px(54)).inflate(-px(20), -px(20))
        area.w = round(area.w * self.area_share)
        return area, bar, column

    def _draw_ground(self) -> None:
        stage, surface = self.stage, self.ui.surface
        if stage.backdrop and stage.blend < 1 and not stage.host_camera:
            stage.backdrop.draw(surface, stage.map_camera, stage.hour, complete=stage.complete)
            stage.backdrop.draw_smoke(surface, stage.seconds)
        darkness = stage.blend if stage.backdrop or stage.host_camera else 1
        if darkness and self.has_night:
            surface.blit(night(surface.get_size(), darkness), (0, 0))

    def _draw_people(self) -> str:
        """The people among their overlays. Returns a caption, if one is called for."""
        stage, shown = self.stage, self.overlays
        own_ties = (
            ties.ties_of_focus(stage, incoming="incoming" in shown) if "ties" in shown else []
        )
        draw_place_names(stage)
        if "clusters" in shown:
            clusters.draw_grounds(stage)
        for underlay in self.underlays:
            underlay(stage)
        if "all-ties" in shown or ("ties" in shown and stage.blend == 1):
            ties.draw_web(stage, each=3 if "all-ties" in shown else 1)
        if not shown.isdisjoint(("ties", "all-ties")):
            bonds.draw_bonds(stage)
        if "spheres" in shown:
            draw_sphere(stage)
        if stage.spaced:
            ties.draw_ties(stage, own_ties)
        self._figures.draw(stage)
        if not stage.spaced:
            # A crowd would hide whatever lay under it.
            ties.draw_ties(stage, own_ties)
        if "clusters" in shown:
            clusters.draw_numbers(stage, stage.census.rows if "names" in shown else self.named)
        ties.draw_badges(stage, own_ties)
        if "ties" in shown:
            bonds.draw_badges(stage)
        if "attraction" in shown:
            self._attractions.draw(stage)
        if "rumor" not in shown:
            waiting = "spheres" in shown and stage.focus is None
            return stage.words("spheres-waiting") if waiting else ""
        rumor = chosen_or_latest(self.society, self.rumor)
        self.rumor = rumor.id if rumor else None
        if rumor is None:
            return stage.words("rumor-none")
        return stage.words("rumor-known", text=rumor.text, n=draw_rumor(stage, rumor))

    def _draw_link(self) -> None:
        stage, ui = self.stage, self.ui
        source, target = self.link or (self.pointer.linking, stage.hovered)
        start, end = stage.centre(source), stage.centre(target) or ui.mouse
        if start and end:
            gap = stage.arrow_gap if target else 0
            marks.arrow(ui.surface, marks.Arc(start, end, gap=gap), palette.ACCENT, ui.px(4))

    def _turn_rumor(self, step: int) -> None:
        ids = [rumor.id for rumor in self.society.rumors()]
        if self.rumor in ids:
            self.rumor = ids[(ids.index(self.rumor) + step) % len(ids)]

    def _draw_panels(self, bar: Rect | None, column: Rect | None, caption: str) -> None:
        stage, ui = self.stage, self.ui
        if bar and "clock" in self.panels:
            hud.draw_clock(stage, cut_left(bar, ui.px(206 if self.society.time.year else 152)))
            cut_left(bar, ui.px(12))
        if bar and "bar" in self.panels:
            bar.inflate_ip(0, -ui.px(4))
            if self.before_bar:
                self.before_bar(bar)
            hud.draw_bar(stage, bar, self.on_bar, self.overlays, self._toggle)
            if stage.blend < 1 and len(stage.areas.names) > 1:
                hud.draw_area(stage)
        if column and "legend" in self.panels:
            bonded = bool(stage.census.bonds)
            column.h -= hud.draw_legend(stage, column, self.overlays, bonds=bonded).h + ui.px(8)
        if column and "inspector" in self.panels:
            if stage.selected:
                self.inspector.draw(column, stage.selected)
            elif self.introduction:
                self.introduction(column)
            elif not stage.host_camera:
                hud.draw_introduction(stage, column)
                if self.under_introduction:
                    cut_top(column, ui.px(8))
                    self.under_introduction(column)
        if caption:
            hud.draw_caption(
                ui,
                stage.area,
                caption,
                self._turn_rumor if "rumor" in self.overlays and self.rumor is not None else None,
                (stage.words("rumor-earlier"), stage.words("rumor-later")),
            )

    def _describe_hovered(self) -> None:
        stage, words = self.stage, self.stage.words
        name, centre = stage.hovered, stage.centre(stage.hovered)
        # Until the mouse moves on from a click, a note would only hide what the click led to.
        if (
            not (name and centre)
            or self.ui.mouse == self.pointer.clicked_at
            or self.pointer.linking
        ):
            return
        lines = [stage.census.label(name), describe(stage, name)]
        if stage.selected and stage.selected != name:
            if kinds := stage.census.bonded_to(stage.selected).get(name):
                who = stage.census.short_noun(stage.selected)
                lines.append(words("bond-of", who=who, kinds=words.joined(kinds, "list-and")))
            for pair in ((stage.selected, name), (name, stage.selected)):
                meaning = words(f"means-{self.society.zone(*pair)}")
                labels = " → ".join(map(stage.census.short_label, pair))
                figure = f"{self.society.affinity(*pair):+.2f}"
                lines.append(words("feeling", pair=labels, meaning=meaning, figure=figure))
        self.ui.tooltip("\n".join(lines), stage.body(centre))
