"""The inspector's small family tree, from grandparents to grandchildren."""

from collections.abc import Iterable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect

from socialsim.assets.drawing import Point
from socialsim.assets.palette import ACCENT, BOND, EDGE, INK, MUTED, lighter
from socialsim.view import marks, paint, sprites
from socialsim.view.census import Census
from socialsim.view.stage import Stage
from socialsim.view.widgets import SMALL

_MOST_IN_A_ROW = 6
_ROW_HEIGHT, _WIDEST = 84, 70
_LINE = lighter(EDGE, 0.2)


class Tree(NamedTuple):
    rows: list[list[str]]
    """Generations, the oldest first."""
    parents: dict[str, tuple[str, ...]]
    partners: list[str]


def tree_of(census: Census, name: str) -> Tree | None:
    """None for someone with no parent, sibling or child. It leaves out a secret bond."""
    society = census.society

    def bonded(person: str) -> list[tuple[str, str]]:
        return [(each.kind, each.target) for each in society.bonds(person) if not each.secret]

    def kin(people: Iterable[str], sort: str) -> list[str]:
        found = (b for a in people for _, b in bonded(a) if society.kinship(b, a) == sort)
        return list(dict.fromkeys(found))

    parents, children = kin([name], "parent"), kin([name], "child")
    siblings = dict.fromkeys([*kin(parents, "child"), *kin([name], "sibling")])
    partners = [other for kind, other in bonded(name) if census.bond_sort(kind) == "romantic"]
    own = [*(each for each in siblings if each != name), name, *dict.fromkeys(partners)]
    generations = kin(parents, "parent"), parents, own, children, kin(children, "child")
    rows = [row for row in generations if row]
    if not (parents or siblings or children):
        return None
    return Tree(
        rows, {each: tuple(kin([each], "parent")) for row in rows for each in row}, partners
    )


def draw_tree(stage: Stage, room: Rect, name: str, tree: Tree) -> None:
    """A click on anyone in it selects them."""
    ui, spots = stage.ui, list[dict[str, Point]]()
    down = min(room.h // len(tree.rows), ui.px(_ROW_HEIGHT))
    radius = min(ui.px(17), down // 4)
    for level, whole in enumerate(tree.rows):
        # Their own row ends with them and their partners, who matter most.
        row = whole[-_MOST_IN_A_ROW:] if name in whole[-_MOST_IN_A_ROW:] else whole[:_MOST_IN_A_ROW]
        across = min(room.w / len(row), ui.px(_WIDEST))
        y = room.y + level * down + radius + ui.px(8)
        left = room.centerx - across * (len(row) - 1) / 2
        spots.append({each: (left + at * across, y) for at, each in enumerate(row)})
        if more := len(whole) - len(row):
            corner = Rect(room.right - ui.px(16), y - radius - ui.px(16), ui.px(26), ui.px(16))
            ui.text(f"+{more}", corner, size=SMALL - 1, colour=MUTED, align="right")
    for above, below in pairwise(spots):
        _draw_descent(stage, tree, above, below, radius)
    for placed in spots:
        for partner in placed.keys() & tree.partners if name in placed else ():
            marks.cord(ui.surface, placed[name], placed[partner], BOND, ui.scale)
        width = round(min(room.w / len(placed), ui.px(_WIDEST)))
        for each, at in placed.items():
            _draw_person(stage, each, name, at, radius, width)


def _draw_descent(
    stage: Stage, tree: Tree, above: dict[str, Point], below: dict[str, Point], radius: int
) -> None:
    """A bar for each set of parents, each at its own height."""
    ui, families = stage.ui, dict[frozenset[str], list[Point]]()
    for child, at in below.items():
        if parents := frozenset(above.keys() & tree.parents[child]):
            families.setdefault(parents, []).append(at)
    for number, (parents, children) in enumerate(families.items()):
        bar = children[0][1] - radius - ui.px(7 + 4 * (number % 3))
        ends = [(x, y + radius + ui.px(17)) for x, y in map(above.__getitem__, parents)] + children
        for x, y in ends:
            paint.stroke(ui.surface, _LINE, [(round(x), y), (round(x), bar)], 1)
        paint.stroke(ui.surface, _LINE, [(round(x), bar) for x, _ in (min(ends), max(ends))], 1)


def _draw_person(stage: Stage, name: str, own: str, at: Point, radius: int, width: int) -> None:
    ui, census = stage.ui, stage.census
    if name == own:
        ring = paint.oval(2 * radius + ui.px(7), 2 * radius + ui.px(7), ACCENT)
        paint.blit_centred(ui.surface, ring, at)
    paint.blit_centred(ui.surface, sprites.portrait(census.look(name), radius), at)
    label = Rect(at[0] - width / 2, at[1] + radius + ui.px(2), width, ui.px(15))
    colour = ACCENT if name == own else INK if census.is_alive(name) else MUTED
    ui.text(census.short_label(name), label, size=SMALL - 1, colour=colour, align="centre")
    kin = stage.society.kinship(name, own)
    facts = (kin and stage.society.translate("bond", kin, of=name), census.age_in_words(name))
    tip = f"{census.label(name)}\n{stage.words.joined(filter(None, facts))}".strip()
    face = Rect(label.x, at[1] - radius, width, 2 * radius + label.h)
    ui.spot(face, partial(setattr, stage, "selected", name), tip=tip)
