"""The shopping list, and the first and last cards."""

import textwrap

import pygame
from assets.paint import BAD, FAINT, GOOD, INK, PAPER, WOOD, card, lettering, put, put_label
from pygame import Rect, Surface
from scenes.market import CLOSING_HOUR, Market

from assets import sprites
from socialsim import Group, Society
from systems.drawing import price_colour
from systems.social import PLAYER
from systems.trade import price

KEYS = (
    "Arrows walk  ·  E buy  ·  F steal  ·  Q praise  ·  R apologize  ·  "
    "F3 overlay  ·  F4 graph  ·  F5 save  ·  F9 load  ·  Esc quit"
)
OPENING = (
    "You are Rook, and the feast needs bread, cheese, fish and apples.",
    "Together they cost 80 coins, and you have {coins}. The bell rings at {hour}:00.",
    "",
    "Merchants charge less the more they like you. Flattery wears thin,",
    "but they also like to hear their friends praised.",
    "The inn sells treats, which keys 1 and 2 give away. Tastes differ.",
    "Each merchant leaves the stall now and then, but the guild sticks together...",
    "",
    "Whoever is in your circle sees what you do. Everybody talks, but not through walls.",
)
TREATS = ("honey", "ale")
SIDEBAR_WIDTH = 256


def draw_sidebar(window: Surface) -> None:
    window.fill(INK, (0, 0, SIDEBAR_WIDTH, window.get_height()))


def draw_hud(window: Surface, market: Market) -> list[Rect]:
    """Returns what it covered."""
    bottom = ((SIDEBAR_WIDTH + window.get_width()) / 2, window.get_height() - 8)
    keys = put_label(window, lettering(KEYS, 15, PAPER), INK, INK, midbottom=bottom)
    _draw_list(window, market)
    return [Rect(0, 0, SIDEBAR_WIDTH, window.get_height()), keys]


def dim(window: Surface) -> None:
    window.blit(sprites.veil(window.get_size()), (0, 0))


def draw_frame(window: Surface, area: Rect) -> None:
    pygame.draw.rect(window, WOOD, area.inflate(6, 6), 4, border_radius=6)


def draw_opening(window: Surface, market: Market) -> None:
    lines = [line.format(coins=market.basket.coins, hour=CLOSING_HOUR) for line in OPENING]
    _draw_page(window, "Market Day", lines, "Enter to begin")


def draw_ending(window: Surface, market: Market) -> None:
    society, basket = market.society, market.basket
    lines = [
        f"You bought {len(basket.bought)} of the {len(market.stalls)} things on the list, "
        f"stole {len(basket.stolen)}, and have {basket.coins} coins left.",
        "",
    ]
    for stall in market.stalls.values():
        lines += textwrap.wrap(society.why(stall.merchant, PLAYER).brief, 90)
    know_of_theft = {
        hearing.hearer
        for rumor in society.rumors(about=PLAYER)
        if rumor.kind == "steal"
        for hearing in society.hearings(rumor.id)
    } - {PLAYER}
    lines += ["", f"People who call you a thief: {len(know_of_theft) or 'none'}."]
    title = "The feast is saved" if market.won else "The bell rings"
    _draw_page(window, title, lines, "Enter to play again")


def _draw_list(window: Surface, market: Market) -> None:
    basket, time = market.basket, market.society.time
    treats = [treat for treat in TREATS if treat in basket.treats]
    guilds = market.society.definitions(Group).values()
    height = 196 + 30 * (len(treats) + len(guilds))
    rect = put(window, card(224, height), topleft=(16, 16)).inflate(-28, -20)
    put(window, lettering(f"{time.hour}:{time.minute:02}", 24, bold=True), topleft=rect.topleft)
    put(window, lettering(f"{basket.coins} coins", 24, WOOD, bold=True), topright=rect.topright)
    bell = lettering(f"the bell rings at {CLOSING_HOUR}:00", 15, FAINT)
    put(window, bell, topleft=(rect.x, rect.y + 28))
    for row, stall in enumerate(market.stalls.values()):
        y = rect.y + 70 + 30 * row
        put(window, sprites.ware(stall.ware), midleft=(rect.x, y))
        put(window, lettering(stall.ware), midleft=(rect.x + 40, y))
        if stall.ware in basket.wares:
            status = lettering("bought" if stall.ware in basket.bought else "stolen", 18, FAINT)
        else:
            coins = price(market.society, stall)
            status = lettering(str(coins), 18, price_colour(coins, stall), bold=True)
        put(window, status, midright=(rect.right, y))
    for treat in treats:
        y += 30
        put(window, sprites.ware(treat), midleft=(rect.x, y))
        put(window, lettering(f"{basket.treats.count(treat)} {treat}"), midleft=(rect.x + 40, y))
        hint = lettering(f"key {TREATS.index(treat) + 1}", 15, FAINT)
        put(window, hint, midright=(rect.right, y))
    for guild in guilds:
        y += 32
        name = round(market.society.reputation(PLAYER, guild.name), 2) + 0.0
        colour = GOOD if name > 0 else BAD if name < 0 else FAINT
        put(window, lettering(f"with the {guild.name}", 16, FAINT), midleft=(rect.x, y))
        put(window, lettering(f"{name:+.2f}", 16, colour, bold=True), midright=(rect.right, y))


def about(society: Society, name: str) -> list[str]:
    """What this game adds to someone's card: whom to praise, and what to give."""
    person = society.person(name)
    friends = ", ".join(friend for friend in society.friends(name)[:3] if friend != PLAYER)
    facts = [f"of the {group}" for group in person.groups] + list(person.traits["personality"])
    tastes = person.traits["tastes"].items()
    facts += [f"{'loves' if taste > 0 else 'hates'} {item}" for item, taste in tastes]
    return [friends and f"Fond of {friends}", "  ·  ".join(facts)]


def _draw_page(window: Surface, title: str, lines: list[str], prompt: str) -> None:
    dim(window)
    width = max(820, *(lettering(line, 20).get_width() + 60 for line in lines if line))
    rect = put(window, card(width, 190 + 28 * len(lines)), center=window.get_rect().center)
    put(window, lettering(title, 44, BAD, bold=True), midtop=(rect.centerx, rect.y + 28))
    for row, line in enumerate(lines):
        if line:
            put(window, lettering(line, 20), midtop=(rect.centerx, rect.y + 100 + 28 * row))
    words = lettering(prompt, 20, PAPER, bold=True)
    put_label(window, words, WOOD, WOOD, midbottom=(rect.centerx, rect.bottom - 28))
