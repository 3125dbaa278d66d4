"""Buying, stealing and giving. Each move returns what to tell the player."""

from components import Basket, Stall
from socialsim import Society, ZoneKind
from systems.social import PLAYER

# The share of the fair price that devotion takes off, and that hatred puts on.
FAVOUR = 0.75


def price(society: Society, stall: Stall) -> int:
    return round(stall.fair_price * (1 - FAVOUR * society.affinity(stall.merchant, PLAYER)))


def is_watched(society: Society, stall: Stall) -> bool:
    return stall.merchant in society.nearby(PLAYER)


def buy(society: Society, stall: Stall, basket: Basket) -> str:
    if not is_watched(society, stall):
        return f"{stall.merchant} is away from the stall."
    if society.zone(stall.merchant, PLAYER) is ZoneKind.BLACK:
        return f"{stall.merchant} will not sell to you."
    coins = price(society, stall)
    if coins > basket.coins:
        return f"{stall.merchant} wants {coins} coins, and you have {basket.coins}."
    basket.coins -= coins
    (basket.treats if stall.treat else basket.bought).append(stall.ware)
    return f"You buy the {stall.ware} for {coins} coins."


def steal(society: Society, stall: Stall, basket: Basket) -> str:
    # A merchant who is away learns of it only if a witness tells them.
    caught = is_watched(society, stall)
    society.act(PLAYER, "steal", stall.merchant, target_knows=caught)
    if caught:
        return f"{stall.merchant} snatches the {stall.ware} back."
    (basket.treats if stall.treat else basket.stolen).append(stall.ware)
    return f"You pocket the {stall.ware}. {' and '.join(society.nearby(PLAYER)) or 'Nobody'} saw."


def give(society: Society, name: str, treat: str, basket: Basket) -> str:
    if treat not in basket.treats:
        return f"You have no {treat}. The inn sells it."
    basket.treats.remove(treat)
    society.act(PLAYER, "gift", name, item=treat)
    return f"You give {name} the {treat}."
