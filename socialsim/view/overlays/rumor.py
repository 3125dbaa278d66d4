"""One rumor: a mark on all who know it, and the path that it took."""

from contextlib import suppress

from socialsim import Rumor, SocialSimError, Society
from socialsim.assets import palette
from socialsim.view import marks, paint
from socialsim.view.stage import Stage

_MOST = 120


def chosen_or_latest(society: Society, chosen: int | None) -> Rumor | None:
    if chosen is not None:
        # It may have been forgotten since.
        with suppress(SocialSimError):
            return society.rumor(chosen)
    return next(reversed(society.rumors()), None)


def draw_rumor(stage: Stage, rumor: Rumor) -> int:
    """Returns how many know it."""
    ui = stage.ui
    hearings = stage.census.cached("hearings", rumor.id, lambda: stage.society.hearings(rumor.id))
    spark, whole = paint.oval(ui.px(6), ui.px(6), palette.INK), ui.surface.get_rect()
    for hearing in hearings[-_MOST:]:
        start, end = stage.centre(hearing.teller), stage.centre(hearing.hearer)
        if start and end:
            arc = marks.Arc(start, end, gap=stage.arrow_gap, bow=-0.18)
            if arc.touches(whole):
                marks.arrow(ui.surface, arc, palette.RUMOR, 1.6 * ui.scale)
                paint.blit_centred(ui.surface, spark, arc.at(stage.seconds * 0.6 % 1))
    for hearing in hearings[-_MOST:]:
        centre = stage.centre(hearing.hearer)
        if centre and whole.collidepoint(centre):
            sign = "!" if hearing.teller is None else "”" if hearing.belief >= 0.5 else "?"
            colour = palette.MUTED if hearing.knows_false else palette.RUMOR
            mark = marks.pill("×" if hearing.knows_false else sign, ui.px(13), colour)
            paint.blit_centred(ui.surface, mark, stage.body(centre).topright)
    return len(hearings)
