"""The inspector's page of someone's life: the secrets that they keep, and their chronicle."""

from pygame import Rect

from socialsim import ChronicleEntry, Society
from socialsim.assets.palette import ATTRACTION, INK, MUTED, RAISED, lighter
from socialsim.view.cuts import cut_left, cut_top
from socialsim.view.stage import Stage
from socialsim.view.widgets import SMALL

_MOST_ENTRIES, _MOST_SECRETS = 40, 2
_WEIGHTY = 0.5


def read_life(society: Society, name: str) -> tuple[list[str], list[ChronicleEntry]]:
    """The newest of each come first."""
    secrets = [each.text for each in society.secrets(name)[::-1][:_MOST_SECRETS]]
    return secrets, society.chronicle(name, most=_MOST_ENTRIES)[::-1]


def dated_story(stage: Stage, entry: ChronicleEntry) -> str:
    return f"{stage.words('time', time=entry.time)}\n{stage.census.retell(entry)}"


def draw_life(
    stage: Stage, room: Rect, secrets: list[str], entries: list[ChronicleEntry], first: int
) -> None:
    """Pointing at an entry tells what led to it."""
    ui, words = stage.ui, stage.words
    for secret in secrets:
        told = words("secret", text=secret)
        ui.cut_paragraph(told, room, size=SMALL, colour=ATTRACTION, gap=ui.px(5))
    if not entries:
        ui.text(words("no-life"), cut_top(room, ui.px(30)), colour=MUTED)
        return
    dated, top = "", room.copy()
    for shown, entry in enumerate(entries[first:]):
        height = ui.paragraph_height(entry.text, room.w - ui.px(56), SMALL) + ui.px(5)
        if height > room.h:
            each = top.h / len(entries)
            bar = top.right + ui.px(7), top.y + each * first, ui.px(3), each * shown
            ui.surface.fill(RAISED, bar)
            return
        row, time = cut_top(room, height), entry.time
        if ui.hovering(row):
            ui.box(row.inflate(ui.px(10), 0).move(0, -ui.px(2)), RAISED)
            ui.spot(row, tip=dated_story(stage, entry))
        date = words("year", n=time.year) if time.year else words("day", n=time.day)
        margin = cut_left(row, ui.px(56))
        if date != dated:
            ui.paragraph(dated := date, margin, size=SMALL, colour=MUTED)
        colour = INK if entry.weight >= _WEIGHTY else lighter(MUTED, 0.3)
        ui.paragraph(entry.text, row, size=SMALL, colour=colour)
