"""The hearing: the village stands in a ring, and every lie meets the one whom it is about."""

import math

from socialsim import Place
from socialsim.story.cliques import cliques
from socialsim.story.player import Player
from socialsim.story.plot import voters

# The ring is wider than it is deep, as a screen is. Its radii are in the place's own.
RING = 1.9, 1.6
_BENEFIT_OF_DOUBT = 0.3
"""By how much a lie's teller must be the better liked, for a denial to fail."""


def open_hearing(player: Player) -> list[int]:
    """Form the ring, clique by clique. Returns the player's lies, which are now denied."""
    society, plot = player.society, player.plot
    assert plot.hearing is not None
    place = society.definitions(Place)[plot.hearing.place]
    (x, y), radius = place.position, place.radius
    middle = [name for name in (plot.accused, player.name, plot.accuser) if name in society]
    circles = cliques(society, player.name)
    ring = sorted((n for n in circles if n not in middle), key=lambda name: circles[name].id)
    turns = (math.tau * (at + 0.5) / len(ring) for at in range(len(ring)))
    spots = [
        (x + RING[0] * radius * math.sin(t), y - RING[1] * radius * math.cos(t)) for t in turns
    ]
    spots += [(x + across * radius, y + 0.4 * radius) for across in (-0.85, -0.3, 0.85)]
    names = [*ring, *filter(None, middle)]
    society.move_many(names, spots[: len(names)])
    lies = [rumor.id for rumor in society.rumors() if rumor.source == player.name]
    for rumor in lies:
        deny(player, rumor, player.name)
    return lies


def doubters(player: Player, wronged: str, teller: str) -> list[str]:
    """Who would take the word of the wronged against the teller's."""
    affinity = player.society.affinity
    return [
        name
        for name in voters(player.society, player.plot)
        if name != teller
        and (
            name == wronged or affinity(name, teller) - affinity(name, wronged) < _BENEFIT_OF_DOUBT
        )
    ]


def deny(player: Player, rumor: int, teller: str) -> None:
    wronged = player.society.rumor(rumor).actor
    player.society.expose(rumor, to=doubters(player, wronged, teller))
