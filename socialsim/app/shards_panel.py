"""Who is on which shard, for a watched scene that has shards."""

from collections import Counter, defaultdict
from functools import partial

from pygame import Rect

from socialsim.assets.palette import INK, MUTED
from socialsim.view.cuts import cut_top
from socialsim.view.stage import Stage
from socialsim.view.widgets import SMALL


def draw_shards(stage: Stage, column: Rect) -> None:
    ui, census = stage.ui, stage.census
    panel = Rect(column.topleft, (column.w, ui.px(24)))
    width = panel.w - ui.px(28)
    panel.h += ui.paragraph_height(stage.words("shards-hint"), width, SMALL)
    rows = []
    for shard, groups in sorted(_groups_by_shard(stage).items()):
        words = stage.words.joined(f"{group} {count}" for group, count in groups.most_common())
        tall = ui.line_height(SMALL) + ui.px(8) + ui.paragraph_height(words, width, SMALL)
        if panel.h + tall > column.h:
            break
        load = stage.words("shard-load", n=groups.total(), total=census.shard_size)
        rows.append((shard, load, words, tall))
        panel.h += tall
    if rows:
        ui.draw_cached("shards", panel, rows, partial(_paint, stage, panel, rows))


def _groups_by_shard(stage: Stage) -> dict[int, Counter[str]]:
    census, found = stage.census, defaultdict[int, Counter[str]](Counter)
    for name, shard in zip(census.names, census.people.clusters.tolist(), strict=True):
        if shard >= 0:
            found[shard][census.group_label(name) or stage.words("no-group")] += 1
    return found


def _paint(stage: Stage, panel: Rect, rows: list[tuple[int, str, str, int]]) -> None:
    ui, census = stage.ui, stage.census
    room = ui.panel(panel)
    for shard, load, words, tall in rows:
        row = cut_top(room, tall)
        top, colour = cut_top(row, ui.line_height(SMALL)), census.cluster_colour(shard)
        ui.text(census.cluster_name(shard), top, size=SMALL, bold=True, colour=colour)
        ui.text(load, top, size=SMALL, colour=MUTED, align="right")
        ui.paragraph(words, row, size=SMALL, colour=INK)
    ui.paragraph(stage.words("shards-hint"), room, size=SMALL, colour=MUTED)
