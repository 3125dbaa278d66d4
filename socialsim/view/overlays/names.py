"""Names of people and places. A name that would cover another is left out."""

from collections.abc import Iterable

from pygame import Rect

from socialsim.assets.palette import ACCENT, INK, Colour
from socialsim.view import text
from socialsim.view.stage import Stage

_MOST = 80
_MOST_PLACES = 16
_SIGN = (226, 210, 176)


def draw_names(stage: Stage, *, always: Iterable[str], everyone: bool) -> None:
    census, ui = stage.census, stage.ui
    taken = ui.covered + [rect for _, rect in ui.written]
    names = [name for name in (stage.selected, *always) if name]
    if everyone and not stage.far and len(stage.visible) <= _MOST:
        names += [census.names[row] for row in stage.visible.tolist()]
    for name in dict.fromkeys(names):
        centre = stage.centre(name)
        if centre:
            body = stage.body(centre)
            below = Rect(body.midbottom, (0, 0))
            above = Rect(body.centerx, body.top - ui.px(21), 0, 0)
            colour = ACCENT if name == stage.selected else INK
            spots = (below, above) if stage.blend > 0.5 else (above, below)
            _write(stage, census.short_label(name), colour, spots, taken)


def draw_place_names(stage: Stage) -> None:
    """Drawn before the people, who walk over them."""
    sites = stage.backdrop.sites_in_sight() if stage.backdrop else []
    if stage.blend or stage.host_camera or len(sites) > _MOST_PLACES:
        return
    for site in sites:
        foot = stage.map_camera.to_screen((site.position[0], site.position[1] + site.radius))
        if stage.area.inflate(-stage.ui.px(60), 0).collidepoint(foot):
            _write(stage, site.label, _SIGN, [Rect(foot, (0, 0))], [r for _, r in stage.ui.written])


def _write(
    stage: Stage, words: str, colour: Colour, spots: Iterable[Rect], taken: list[Rect]
) -> None:
    ui = stage.ui
    image = text.outlined(text.shortened(words, ui.px(13), ui.px(150), True), ui.px(13), colour)
    for spot in spots:
        rect = image.get_rect(midtop=spot.topleft)
        if ui.surface.get_rect().contains(rect) and rect.collidelist(taken) < 0:
            ui.surface.blit(image, rect)
            ui.written.append((words, rect))
            taken.append(rect)
            return
