"""What can be laid over the people: one file an overlay."""

from dataclasses import dataclass

import pygame


@dataclass(frozen=True)
class Overlay:
    """Its label and its help are the messages `view-NAME` and `view-NAME-help`."""

    name: str
    key: int
    on_bar: bool = True

    @property
    def key_name(self) -> str:
        return chr(self.key).upper()


OVERLAYS = (
    Overlay("ties", pygame.K_t),
    Overlay("spheres", pygame.K_o),
    Overlay("clusters", pygame.K_c),
    Overlay("attraction", pygame.K_l),
    Overlay("rumor", pygame.K_h),
    Overlay("incoming", pygame.K_i, on_bar=False),
    Overlay("all-ties", pygame.K_u, on_bar=False),
    Overlay("names", pygame.K_n, on_bar=False),
    Overlay("timings", pygame.K_p, on_bar=False),
)
