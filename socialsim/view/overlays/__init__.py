"""What can be laid over the people: one file an overlay."""

from dataclasses import dataclass

import pygame


@dataclass(frozen=True)
class Overlay:
    name: str
    label: str
    key: int
    help: str
    on_bar: bool = True

    @property
    def key_name(self) -> str:
        return chr(self.key).upper()


OVERLAYS = (
    Overlay("ties", "Ties", pygame.K_t, "How the selected person feels about the others"),
    Overlay("spheres", "Sphere", pygame.K_o, "Whom the selected person is drawn to talk with"),
    Overlay(
        "clusters", "Clusters", pygame.K_c, "Who keeps company, and who has just changed sides"
    ),
    Overlay("attraction", "Attraction", pygame.K_l, "Who is drawn to whom, and how fast they come"),
    Overlay("rumor", "Rumor", pygame.K_h, "Who has heard a rumor, and from whom"),
    Overlay("incoming", "Incoming", pygame.K_i, "Turn the ties round: how the others feel", False),
    Overlay("all-ties", "All ties", pygame.K_u, "Everyone's strongest ties", False),
    Overlay("names", "Names", pygame.K_n, "Every name that fits", False),
    Overlay("timings", "Timings", pygame.K_p, "The time that each system takes", False),
)
