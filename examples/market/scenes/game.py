"""The keys, the camera, and the two debug views."""

from pathlib import Path

import esper
import pygame
from assets.inn import INN
from assets.paint import BAD, FAINT, INK, PAPER, WOOD, font
from assets.square import SQUARE
from pygame import Rect, Surface
from systems.social import PLAYER

from scenes import saving
from scenes.market import SCENE_FILE, Market, area_of, position_of
from socialsim import SocialSimError, Society
from socialsim.view import Bubbles, CharacterCard, GraphView, Notices, Style
from systems import drawing, hud, trade

DIRECTIONS = {
    **dict.fromkeys((pygame.K_LEFT, pygame.K_a), (-1, 0)),
    **dict.fromkeys((pygame.K_RIGHT, pygame.K_d), (1, 0)),
    **dict.fromkeys((pygame.K_UP, pygame.K_w), (0, -1)),
    **dict.fromkeys((pygame.K_DOWN, pygame.K_s), (0, 1)),
}
TRADES = {pygame.K_e: trade.buy, pygame.K_f: trade.steal}
WORDS = {pygame.K_q: "praise", pygame.K_r: "apologize"}
GIFTS = {ord(str(number)): treat for number, treat in enumerate(hud.TREATS, 1)}
# These keys go by their places, so that they stay under the left hand on any layout.
PLACES = {getattr(pygame, f"KSCAN_{letter.upper()}"): ord(letter) for letter in "wasdefqr12"}
CORNER_PANEL = Rect(868, 16, 316, 260)
CARD, NOTICES = Rect(16, 318, 224, 316), Rect(328, 400, 800, 206)


def key_of(event: pygame.event.Event) -> int:
    return PLACES.get(getattr(event, "scancode", 0), event.key)


def camera_for(window: Surface, ground: Rect, player: tuple[float, float]) -> Rect:
    """As the player crosses the ground, so does the view beside the sidebar."""
    width, height = window.get_size()
    x = player[0] / ground.w * (ground.w - width + hud.SIDEBAR_WIDTH)
    y = player[1] / ground.h * (ground.h - height)
    return Rect(x - hud.SIDEBAR_WIDTH, y, width, height)


class Game:
    def __init__(self, save_path: Path) -> None:
        esper.switch_world("market")
        self.save_path = save_path
        self.market = Market(Society.from_scene(SCENE_FILE))
        self.running, self.started = True, False
        self.held: set[int] = set()
        self.camera = Rect(0, 0, 0, 0)

        society = self.market.society
        style = Style(font=font(17), text=INK, faint=FAINT, accent=BAD, fill=PAPER, edge=WOOD)
        shared = {"player": PLAYER, "style": style}
        self.bubbles = Bubbles(society, to_screen=self.to_screen, height=62, **shared)
        self.card = CharacterCard(society, area=CARD, **shared)
        self.notices = Notices(society, area=NOTICES, anchor="midbottom", most=2, **shared)
        self.overlay = GraphView(society, to_screen=self.to_screen, overlays=("ties", "all-ties"))
        self.panel = GraphView(
            society, area=CORNER_PANEL, mode="graph", overlays=("ties",), panels=()
        )
        self.shows_overlay = self.shows_panel = False

    def to_screen(self, point: tuple[float, float]) -> tuple[float, float]:
        return point[0] - self.camera.x, point[1] - self.camera.y

    def handle(self, event: pygame.event.Event) -> None:
        if getattr(event, "scancode", 0) not in PLACES:
            if self.shows_panel and self.panel.handle(event):
                return
            if self.shows_overlay and self.overlay.handle(event):
                return
        if event.type == pygame.QUIT:
            self.running = False
        elif event.type == pygame.KEYUP:
            self.held.discard(key_of(event))
        elif event.type == pygame.KEYDOWN:
            self.held.add(key_of(event))
            self._press(key_of(event))

    def update(self, seconds: float) -> None:
        if self.started and not self.market.over:
            ways = [DIRECTIONS[key] for key in self.held if key in DIRECTIONS]
            self.market.walker.heading = sum(x for x, _ in ways), sum(y for _, y in ways)
            esper.process(seconds)

    def draw(self, window: Surface) -> None:
        market = self.market
        self.overlay.in_area = area = area_of(market.player)
        self.camera = camera_for(window, INN if area else SQUARE, position_of(market.player))
        drawing.draw_area(window, market, self.camera)
        hud.draw_sidebar(window)
        if not self.started:
            hud.draw_opening(window, market)
        elif market.over:
            hud.draw_ending(window, market)
        else:
            if self.shows_overlay:
                hud.dim(window)
                self.overlay.draw(window)
            self.card.selected = listener = market.listener()
            self.card.notes = hud.about(market.society, listener) if listener else []
            self.card.draw(window)
            self.bubbles.draw(window, avoid=hud.draw_hud(window, market))
            if self.shows_panel:
                self.panel.draw(window)
                hud.draw_frame(window, CORNER_PANEL)
        self.notices.draw(window)

    def _press(self, key: int) -> None:
        if key == pygame.K_ESCAPE:
            self.running = False
        elif key == pygame.K_F9:
            self.notices.post(self._load())
        elif not self.started:
            self.started = key == pygame.K_RETURN
        elif self.market.over:
            if key == pygame.K_RETURN:
                self._change_to(Market(Society.from_scene(SCENE_FILE)))
        else:
            self._play(key)

    def _play(self, key: int) -> None:
        market = self.market
        if key in TRADES:
            stall = market.stall_in_reach()
            if stall:
                self.notices.post(TRADES[key](market.society, stall, market.basket))
            else:
                self.notices.post("Walk up to a stall that has something you need.")
        elif key in WORDS or key in GIFTS:
            if not (listener := market.listener()):
                self.notices.post("Nobody is within earshot.")
            elif key in GIFTS:
                self.notices.post(trade.give(market.society, listener, GIFTS[key], market.basket))
            else:
                market.society.act(PLAYER, WORDS[key], listener)
        elif key == pygame.K_F5:
            self.notices.post(self._save())
        elif key == pygame.K_F3:
            self.shows_overlay, self.shows_panel = not self.shows_overlay, False
        elif key == pygame.K_F4:
            self.shows_overlay, self.shows_panel = False, not self.shows_panel

    def _save(self) -> str:
        try:
            saving.save(self.market, self.save_path)
        except (OSError, SocialSimError) as error:
            return f"Not saved: {error}"
        return "Saved."

    def _load(self) -> str:
        try:
            self._change_to(saving.load(self.save_path))
        except FileNotFoundError:
            return "There is no save yet. F5 makes one."
        except (OSError, ValueError, SocialSimError) as error:
            return f"Not loaded: {error}"
        self.started = True
        return "Loaded."

    def _change_to(self, market: Market) -> None:
        self.market.society.close()
        self.market = market
        for view in (self.overlay, self.panel, self.bubbles, self.card, self.notices):
            view.society = market.society
