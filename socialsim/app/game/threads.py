"""Lines on the ground for what is under way: a triangle that closes, and the accuser's path."""

from socialsim.app.game.signs import BANISH, STAY
from socialsim.assets.drawing import Point
from socialsim.assets.palette import ATTRACTION, BOND, SPHERE, Colour
from socialsim.story.evening import Evening
from socialsim.view import marks, paint
from socialsim.view.stage import Stage

COLOURS: dict[str, Colour] = {
    "vouch": STAY,
    "mediate": BOND,
    "introduce": ATTRACTION,
    "invite": SPHERE,
}
_SHOWN_SECONDS = 14.0
"""How long, in real seconds, a thread shows when the player is not facing one of its people."""


def _feet(stage: Stage, name: str | None) -> Point | None:
    centre = stage.centre(name)
    return stage.body(centre).midbottom if centre else None


def draw_triangle(
    stage: Stage, people: tuple[str, ...], colour: Colour, progress: float, width: float = 2
) -> None:
    """Two sides stand. The third is dashed, and grows solid from its source as the tie does."""
    ui, (source, via, target) = stage.ui, (_feet(stage, name) for name in people)
    if source is None or via is None or target is None:
        return
    if via != target:
        paint.stroke(ui.surface, colour, [source, via, target], 0.9 * width * ui.scale)
    arc = marks.Arc(source, target, bow=0.1)
    marks.arrow(ui.surface, arc, colour, 1.2 * ui.scale, ui.px(4), ui.px(7))
    if arc.length > 2:
        paint.stroke(ui.surface, colour, arc.points(progress), 2 * width * ui.scale)


def draw_threads(stage: Stage, evening: Evening, facing: str | None) -> None:
    society, ui = evening.society, stage.ui
    if stage.blend or stage.far:
        return
    recent = society.time.seconds - _SHOWN_SECONDS * society.settings["clock.speed"]
    for each in evening.threads:
        if not each.done and (each.seconds >= recent or facing == each.source):
            people = each.source, each.via, each.target
            draw_triangle(stage, people, COLOURS[each.kind], each.progress)
    start, end = (
        _feet(stage, evening.plot.accuser),
        _feet(stage, evening.player.memo.get("courting")),
    )
    if start and end:
        marks.arrow(ui.surface, marks.Arc(start, end), BANISH, 3 * ui.scale, ui.px(9), ui.px(7))
        paint.ring(ui.surface, BANISH, end, 1.2 * stage.radius, 2 * ui.scale)
