"""Plays the market game by its keys, through pygame's event queue."""

import importlib
import math
import sys
from pathlib import Path

import esper
import pytest

from socialsim import RumorHeard
from tests.promises.conftest import RELEASES

pygame = pytest.importorskip("pygame", reason="the market needs pygame or pygame-ce")

MARKET = Path(__file__).parents[2] / "examples" / "market"
GAME_PACKAGES = ("main", "components", "systems", "scenes", "assets")
FRAME_SECONDS = 0.05
OUTRAGE = ("How dare you!", "I'll remember that.", "You'll be sorry.")


class Player:
    def __init__(self, game, window):
        self.game, self.window = game, window
        self.trade = sys.modules["systems.trade"]

    @property
    def market(self):
        return self.game.market

    @property
    def society(self):
        return self.market.society

    def prices(self):
        stalls = self.market.stalls.items()
        return {ware: self.trade.price(self.society, stall) for ware, stall in stalls}

    def speech(self, name):
        """What their bubble says, once any answer is due."""
        self.picture()
        self.game.bubbles.draw(self.window, seconds=0.5)
        return self.game.bubbles.speech.get(name)

    @property
    def notice(self):
        return self.game.notices.texts[-1]

    def frame(self):
        """A frame without its drawing, which is slow."""
        for event in pygame.event.get():
            self.game.handle(event)
        self.game.update(FRAME_SECONDS)

    def picture(self):
        sys.modules["main"].play_frame(self.game, self.window, 0.0)
        return self.window.copy()

    def press(self, *keys):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            for key in keys:
                pygame.event.post(pygame.event.Event(kind, key=key, mod=0))
            self.frame()

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME_SECONDS)):
            self.frame()

    def wait_until(self, condition):
        while not condition():
            assert not self.market.over, "the market closed first"
            self.frame()

    def walk_to(self, x, y):
        while math.dist(here := self.society.position("Rook"), (x, y)) > 14:
            assert not self.market.over, "the market closed first"
            ways = {
                pygame.K_RIGHT: x - here[0],
                pygame.K_LEFT: here[0] - x,
                pygame.K_DOWN: y - here[1],
                pygame.K_UP: here[1] - y,
            }
            self.press(*(key for key, pixels in ways.items() if pixels > 8))

    def visit(self, ware):
        x, y = self.market.places[ware].position
        self.walk_to(x + 60, y + 76)

    def use_door(self):
        area = self.society.person("Rook").area
        self.walk_to(*((650, 590) if area else (844, 310)))
        while self.society.person("Rook").area == area:
            self.press(pygame.K_DOWN if area else pygame.K_UP)

    def flatter(self, name, times):
        for _ in range(times):
            self.wait_until(lambda: self.market.listener() == name)
            self.press(pygame.K_q)

    def buy(self, ware):
        self.visit(ware)
        self.wait_until(lambda: self.market.stalls[ware].merchant in self.society.nearby("Rook"))
        self.press(pygame.K_e)


@pytest.fixture(scope="module")
def main():
    """Imported once, so that its art is painted once."""
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(MARKET)
        yield importlib.import_module("main")
    for name in [name for name in sys.modules if name.partition(".")[0] in GAME_PACKAGES]:
        del sys.modules[name]


@pytest.fixture
def player(main, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    world = esper.current_world
    pygame.display.init()
    pygame.font.init()
    window = pygame.display.set_mode(main.WINDOW_SIZE)
    player = Player(main.Game(tmp_path / "market.save"), window)
    player.press(pygame.K_RETURN)
    yield player
    player.society.close()
    pygame.display.quit()
    esper.switch_world(world)
    esper.delete_world("market")


def test_it_runs_as_a_program_from_any_folder(run_python):
    assert "Traceback" not in run_python(MARKET / "main.py", "--frames", 3)


def test_praise_lowers_that_merchants_price_and_that_is_what_is_paid(player):
    assert set(player.prices().values()) == {20}
    player.visit("bread")
    player.flatter("Odile", 3)
    assert player.prices() == {"bread": 17, "cheese": 20, "fish": 20, "apples": 20}
    assert player.speech("Odile") in ("How kind of you.", "Thank you.", "I won't forget this.")
    player.press(pygame.K_e)
    assert (player.market.basket.coins, player.market.basket.bought) == (45, ["bread"])


def test_a_theft_is_seen_and_talked_about_and_each_price_rises_only_on_hearing(player):
    heard = []
    player.society.on(RumorHeard, heard.append)
    player.visit("bread")
    player.press(pygame.K_f)
    assert player.market.basket.wares == []
    assert player.speech("Odile") in OUTRAGE
    assert player.prices() == {"bread": 29, "cheese": 20, "fish": 20, "apples": 20}

    player.walk_to(750, 850)
    while not (told := [event for event in heard if event.hearer == "Bram"]):
        assert player.prices()["cheese"] == 20
        assert not player.market.over
        player.frame()
    assert "Rook stole from" in player.speech(told[0].teller)
    assert player.prices()["cheese"] >= 23
    why = str(player.society.why("Bram", "Rook"))
    assert f"heard from {told[0].teller} that Rook stole from Odile" in why


def test_a_merchant_who_was_away_learns_of_a_theft_from_a_witness(player):
    player.visit("bread")
    nearby = player.society.nearby
    player.wait_until(lambda: nearby("Rook") and "Odile" not in nearby("Rook"))
    player.press(pygame.K_f)
    assert player.market.basket.stolen == ["bread"]
    assert player.prices()["bread"] == 20
    assert player.speech("Odile") not in OUTRAGE
    assert "saw that Rook stole" in str(player.society.why(nearby("Rook")[0], "Rook"))
    player.wait_until(lambda: player.prices()["bread"] > 22)
    assert "heard from" in str(player.society.why("Odile", "Rook"))


def test_a_theft_that_nobody_sees_changes_no_price(player):
    player.visit("bread")
    player.wait_until(lambda: not player.society.nearby("Rook"))
    player.press(pygame.K_f)
    player.wait(40)
    assert player.market.basket.stolen == ["bread"]
    assert set(player.prices().values()) == {20}


def test_treats_from_the_inn_move_prices_by_taste(player):
    player.use_door()
    player.walk_to(560, 480)
    player.press(pygame.K_e)
    player.press(pygame.K_e)
    assert (player.market.basket.treats, player.market.basket.coins) == (["ale", "ale"], 56)
    player.picture()
    player.use_door()
    glad, sorry = ("My fav", "Just what", "How did"), ("Ugh", "Not that", "You shouldn't")
    for ware, merchant, reply in (("cheese", "Bram", glad), ("bread", "Odile", sorry)):
        player.visit(ware)
        player.wait_until(lambda merchant=merchant: player.market.listener() == merchant)
        player.press(pygame.K_2)
        assert player.speech(merchant).startswith(reply)
    assert player.prices()["cheese"] < 17 < 20 < player.prices()["bread"]
    player.press(pygame.K_1)
    assert player.notice.startswith("You have no honey")


def test_a_theft_in_the_inn_stays_there_until_wren_walks_out(player):
    player.use_door()
    player.walk_to(560, 480)
    player.press(pygame.K_f)
    [theft] = player.society.rumors(actor="Rook")

    def knowers():
        return {hearing.hearer for hearing in player.society.hearings(theft.id)}

    player.wait_until(lambda: player.society.person("Wren").area == "inn")
    player.wait_until(lambda: player.society.person("Wren").area is None)
    assert knowers() <= {"Rook", "Hob", "Wren"}
    player.wait_until(lambda: len(knowers()) > 3)


def test_the_guild_takes_a_fellows_side(player):
    player.society.act("Rook", "steal", "Bram", ["Corin", "Perrin"])
    assert player.society.affinity("Corin", "Rook") < player.society.affinity("Perrin", "Rook")
    assert player.society.reputation("Rook", "guild") < -0.4


def test_a_merchant_who_hates_the_player_does_not_sell(player):
    player.visit("bread")
    player.press(pygame.K_f)
    player.press(pygame.K_e)
    assert player.notice == "Odile will not sell to you."
    assert player.market.basket.coins == 62


def test_plain_shopping_falls_short_and_the_bell_ends_the_day(player):
    for ware in ("fish", "bread", "cheese", "apples"):
        player.buy(ware)
    assert player.notice == "Corin wants 20 coins, and you have 2."
    # Nothing more is bought, so the hours before the bell may pass in long ticks.
    player.society.configure({"clock.tick_seconds": 600})
    while str(player.society.time) < "day 1, 12:40":
        player.society.step()
    player.society.configure({"clock.tick_seconds": 15})
    assert not player.market.over
    player.wait_until(lambda: player.market.over)
    assert not player.market.won
    assert str(player.society.time) == "day 1, 13:00"
    player.picture()
    player.press(pygame.K_RETURN)
    assert (player.market.over, player.market.basket.coins) == (False, 62)


def test_flattering_the_merchants_alone_falls_short(player):
    for ware in ("bread", "cheese", "apples", "fish"):
        player.visit(ware)
        player.flatter(player.market.stalls[ware].merchant, 12)
        player.buy(ware)
    assert player.market.basket.bought == ["bread", "cheese", "apples"]


def test_it_can_be_won_honestly_by_praising_merchants_and_their_friends(player):
    friends = {"bread": "Maud", "cheese": "Tam", "apples": "Perrin", "fish": "Ysolde"}
    for ware, friend in friends.items():
        merchant = player.market.stalls[ware].merchant
        x, y = player.market.places[ware].position
        player.visit(ware)
        player.flatter(merchant, 6)
        player.walk_to(x - 60, y + 95)
        player.flatter(friend, 5)
        player.buy(ware)
    assert player.market.won
    assert player.market.basket.stolen == []
    player.picture()


@pytest.mark.parametrize("release", RELEASES)
def test_the_quick_save_of_a_release_loads(player, release):
    player.game.save_path = Path(__file__).parents[1] / "fixtures" / release / "market.save"
    player.press(pygame.K_F9)
    assert (player.market.basket.coins, player.market.basket.bought) == (41, ["fish"])
    assert "Rook found her cat" in str(player.society.why("Odile", "Rook"))
    player.wait(1)
    player.picture()


def test_the_keys_keep_their_places_on_another_layout(player):
    player.visit("bread")
    player.wait_until(lambda: player.market.listener() == "Odile")
    # AZERTY has A where QWERTY has Q, and the other way round.
    player.game.handle(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_a, scancode=pygame.KSCAN_Q))
    assert player.prices()["bread"] < 20
    player.game.handle(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_q, scancode=pygame.KSCAN_A))
    player.frame()
    assert player.market.walker.heading == (-1, 0)


def test_a_save_holds_both_worlds_and_goes_on_the_same(player):
    player.buy("fish")
    player.visit("bread")
    player.press(pygame.K_f)

    def later():
        player.wait(8)
        return player.society.digest(), player.prices(), player.market.basket

    player.press(pygame.K_F5)
    unbroken = later()
    player.press(pygame.K_F9)
    assert player.notice == "Loaded."
    assert later() == unbroken


@pytest.mark.parametrize("kept_bytes", [0, 50, -50])
def test_a_damaged_save_is_refused_and_the_game_goes_on(player, kept_bytes):
    player.press(pygame.K_F9)
    assert player.notice.startswith("There is no save")
    player.press(pygame.K_F5)
    path, market = player.game.save_path, player.market
    path.write_bytes(path.read_bytes()[:kept_bytes])
    player.press(pygame.K_F9)
    assert player.notice.startswith("Not loaded")
    market.society.step()
    player.picture()
    assert player.market is market


def test_the_panel_keeps_to_its_corner_and_the_overlay_follows_the_camera(player):
    player.walk_to(750, 620)
    before = player.picture()
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_F4, mod=0))
    changed = pygame.mask.from_threshold(before, 0, (1, 1, 1, 255), player.picture())
    changed.invert()
    corner = sys.modules["scenes.game"].CORNER_PANEL
    assert changed.get_bounding_rects() == [corner.inflate(6, 6)]

    player.press(pygame.K_F3)
    player.picture()
    feet = player.game.to_screen(player.society.position("Nessa"))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.event.Event(kind, pos=tuple(map(round, feet)), button=1))
    player.picture()
    assert player.game.overlay.selected == "Nessa"


def test_the_window_fits_720_pixels_and_no_stall_starts_under_the_sidebar(main, player):
    assert main.WINDOW_SIZE[1] <= 660
    player.picture()
    sidebar = sys.modules["systems.hud"].SIDEBAR_WIDTH
    assert player.game.card.area.right <= sidebar
    for ware in player.market.stalls:
        place = player.market.places[ware]
        x, y = player.game.to_screen(place.position)
        assert sidebar + place.radius < x < main.WINDOW_SIZE[0] - place.radius
        assert place.radius < y < main.WINDOW_SIZE[1] - place.radius
