"""The selected person's sphere: a line to each member, the thicker the stronger the pull."""

from socialsim.assets.palette import SPHERE
from socialsim.view import marks, paint
from socialsim.view.stage import Stage

_MOST = 16


def draw_sphere(stage: Stage) -> None:
    start = stage.centre(stage.focus)
    if stage.focus is None or start is None:
        return
    ui = stage.ui
    members = sorted(stage.society.sphere(stage.focus).items(), key=lambda pair: -pair[1])[:_MOST]
    for rank, (name, pull) in reversed(list(enumerate(members, 1))):
        end = stage.centre(name)
        if end:
            arc = marks.Arc(start, end, gap=stage.radius * 1.6, bow=0)
            share = max(pull, 0) / (members[0][1] or 1)
            paint.stroke(ui.surface, SPHERE, arc.along((0, 1)), ui.scale * (0.8 + 2.4 * share))
            paint.blit_centred(ui.surface, marks.pill(str(rank), ui.px(11), SPHERE), arc.at(0.94))
