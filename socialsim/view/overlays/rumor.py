"""One rumor: a mark on all who know it, and the path that it took."""

from socialsim import Rumor
from socialsim.assets import palette
from socialsim.view import marks, paint
from socialsim.view.stage import Stage

_MOST = 120


def draw_rumor(stage: Stage, rumor: Rumor) -> int:
    """Returns how many know it."""
    ui = stage.ui
    hearings = stage.society.hearings(rumor.id)
    for hearing in hearings[-_MOST:]:
        start, end = stage.centre(hearing.teller), stage.centre(hearing.hearer)
        if start and end:
            arc = marks.Arc(start, end, gap=stage.radius * 1.3 + 2, bow=-0.18)
            marks.arrow(ui.surface, arc, palette.RUMOR, 1.6 * ui.scale)
            spark = paint.oval(ui.px(6), ui.px(6), palette.INK)
            paint.blit_centred(ui.surface, spark, arc.at(stage.seconds * 0.6 % 1))
    for hearing in hearings[-_MOST:]:
        centre = stage.centre(hearing.hearer)
        if centre:
            sign = "!" if hearing.teller is None else "”" if hearing.belief >= 0.5 else "?"
            colour = palette.MUTED if hearing.knows_false else palette.RUMOR
            mark = marks.pill("×" if hearing.knows_false else sign, ui.px(13), colour)
            paint.blit_centred(ui.surface, mark, stage.body(centre).topright)
    return len(hearings)
