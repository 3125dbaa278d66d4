"""Names of people and places. A name that would cover another, or someone else, is left out."""

import math
from collections.abc import Iterable, Sequence
from itertools import product

from pygame import Rect, Surface

from socialsim.assets.drawing import Point
from socialsim.assets.palette import ACCENT, INK, MUTED, Colour
from socialsim.view import paint, text
from socialsim.view.elbow_room import WIDEST_NAME, tag
from socialsim.view.stage import Stage
from socialsim.view.widgets import SMALL, Ui

_MOST = 160
_WAYS_OUT = [
    (math.sin(turn), -math.cos(turn)) for turn in (0, 0.8, -0.8, 1.6, -1.6, 2.4, -2.4, 3.1)
]
_SIGN = (226, 210, 176)


def draw_names(stage: Stage, *, always: Iterable[str], everyone: bool) -> None:
    census, ui = stage.census, stage.ui
    centres = {name: stage.centre(name) for name in (stage.selected, *always) if name}
    chosen, few = set(centres), not stage.far and len(stage.visible) <= _MOST
    if everyone and few:
        names = (census.names[row] for row in stage.visible.tolist())
        centres.update(zip(names, stage.centres[stage.visible].tolist(), strict=True))
    size = ui.px(11 if stage.blend and stage.radius < ui.px(14) else SMALL)
    size += ui.px(3) * (stage.blend > 0 and stage.radius > ui.px(28))
    on_map = few and not stage.blend
    bodies = {census.names[row]: stage.body(at) for row, at in stage.on_screen()} if on_map else {}
    for name, centre in centres.items():
        if not centre or (on_map and stage.opacities[census.rows[name]] < 0.3):
            continue
        colour = ACCENT if name == stage.selected else INK if census.is_alive(name) else MUTED
        words = census.tag_label(name) if stage.close else census.short_label(name)
        image = _lettered(ui, words, size, colour)
        spots = [spot for spot in _spots(stage, words, image, centre) if ui.has_room(spot)]
        others = [body for other, body in bodies.items() if other != name]
        spot = next((spot for spot in spots if spot.collidelist(others) < 0), None)
        if spot is None and name in chosen and name in bodies:
            spot = _lead_out(ui, image.get_rect(), colour, centre, others, stage.radius)
            spot = spot or next(iter(spots), None)
        if spot:
            ui.write(image, words, spot)


def draw_place_names(stage: Stage) -> None:
    """Drawn first. Where people are spaced out, a sign gives way to anyone who stands on it."""
    ui, census = stage.ui, stage.census
    people = [
        with_name(stage, census.names[row], at)
        for row, at in (stage.on_screen() if stage.spaced and stage.signposted else ())
    ]
    for site in stage.signposted:
        foot = stage.map_camera.to_screen(site.foot)
        spot = tag(ui, site.label, foot)
        if stage.area.inflate(-ui.px(60), 0).collidepoint(foot) and spot.collidelist(people) < 0:
            image = _lettered(ui, site.label, ui.px(SMALL), _SIGN)
            ui.label(image, site.label, spot)


def with_name(stage: Stage, name: str, centre: Point) -> Rect:
    """The box about a figure on the map and their name."""
    feet = centre[0], centre[1] + stage.half_height
    return stage.body(centre).union(tag(stage.ui, stage.census.tag_label(name), feet))


def _lettered(ui: Ui, words: str, size: int, colour: Colour) -> Surface:
    return text.outlined(text.shortened(words, size, ui.px(WIDEST_NAME), True), size, colour)


def _spots(stage: Stage, words: str, image: Surface, centre: Point) -> list[Rect]:
    """Where a name may go, best first. Figures on the map all have theirs at their feet."""
    x, y = centre
    if not (stage.blend or stage.far or stage.host_camera):
        return [tag(stage.ui, words, (x, y + stage.half_height))]
    below = image.get_rect(midtop=(x, y + stage.half_height))
    above = image.get_rect(midtop=(x, y - stage.half_height - stage.ui.px(21)))
    return [below, above] if stage.blend > 0.5 else [above, below]


def _lead_out(
    ui: Ui, name: Rect, colour: Colour, at: Point, people: Sequence[Rect], step: float
) -> Rect | None:
    """Draw a line to the nearest spot that is clear of people. It crosses no text or speech."""
    x, y, spot = at[0], at[1] - step / 2, name.copy()
    for steps, (across, down) in product(range(3, 9), _WAYS_OUT):
        spot.center = round(at[0] + across * step * steps), round(at[1] + down * step * steps)
        if ui.has_room(spot) and spot.collidelist(people) < 0:
            end = Rect(x, y, 0, 0).clamp(spot).topleft
            way = ((x + (end[0] - x) * n / 12, y + (end[1] - y) * n / 12) for n in range(12))
            if all(ui.has_room(Rect(point, (1, 1))) for point in way):
                paint.stroke(ui.surface, colour, [(x, y), end], 1.2 * ui.scale)
                return spot
    return None
