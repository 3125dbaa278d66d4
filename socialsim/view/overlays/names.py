"""Names of people and places. A name that would cover another is left out."""

from collections.abc import Iterable

from socialsim.assets.drawing import Point
from socialsim.assets.palette import ACCENT, INK, Colour
from socialsim.view import text
from socialsim.view.stage import Stage

_MOST = 160
_MOST_PLACES = 16
_SIGN = (226, 210, 176)


def draw_names(stage: Stage, *, always: Iterable[str], everyone: bool) -> None:
    census, ui = stage.census, stage.ui
    names = [name for name in (stage.selected, *always) if name]
    if everyone and not stage.far and len(stage.visible) <= _MOST:
        names += [census.names[row] for row in stage.visible.tolist()]
    for name in dict.fromkeys(names):
        centre = stage.centre(name)
        if centre:
            body = stage.body(centre)
            below = body.midbottom
            above = body.centerx, body.top - ui.px(21)
            colour = ACCENT if name == stage.selected else INK
            spots = (below, above) if stage.blend > 0.5 else (above, below)
            _write(stage, census.short_label(name), colour, spots)


def draw_place_names(stage: Stage) -> None:
    """Drawn before the people, who walk over them."""
    sites = stage.backdrop.sites_in_sight() if stage.backdrop else []
    if stage.blend or stage.host_camera or len(sites) > _MOST_PLACES:
        return
    for site in sites:
        foot = stage.map_camera.to_screen((site.position[0], site.position[1] + site.radius))
        if stage.area.inflate(-stage.ui.px(60), 0).collidepoint(foot):
            _write(stage, site.label, _SIGN, [foot])


def _write(stage: Stage, words: str, colour: Colour, tops: Iterable[Point]) -> None:
    """Write at the first of `tops` where there is room."""
    ui = stage.ui
    size = ui.px(11 if stage.blend and stage.radius < ui.px(14) else 13)
    image = text.outlined(text.shortened(words, size, ui.px(150), True), size, colour)
    for top in tops:
        if ui.label(image, words, image.get_rect(midtop=top)):
            return
