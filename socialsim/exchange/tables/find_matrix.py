"""Tell a square matrix from a pair list, and find where it lies in its table."""

import re
from typing import NamedTuple

from socialsim.exchange.cells.headings import is_total, person_columns, role_of
from socialsim.exchange.cells.tidying import spelling_key
from socialsim.exchange.cells.tie_values import Values, is_missing, is_number, number
from socialsim.exchange.opening.delimited import HEAD_ROWS, Row, used_columns

_SAMPLE_ROWS = 50
_FEELING_FOR = re.compile(
    r"^(opinion|feelings?|attitude|affinity|relation\w*) (of|to\w*|for|with) "
)
# Up to this width, a square of numbers may as well be a few pairs of numbered people.
_WIDEST_PAIR_LIST = 4


class Grid(NamedTuple):
    """The people of a matrix's columns, and its rows, each with its person."""

    titles: list[Row]
    header_row: int  # 0 where the columns have no names
    columns: dict[int, str]
    rows: list[tuple[str, Row]]
    corner: str = ""


def name_key(name: str) -> str:
    """What a name across the top shares with the same name down the side."""
    return _FEELING_FOR.sub("", " ".join(spelling_key(name).replace("_", " ").split()))


def find_grid(rows: list[Row], values: Values, *, insist: bool = False) -> Grid | None:
    """The matrix in these rows. With `insist`, the user has said that there is one."""
    for place, header in enumerate(rows[: min(HEAD_ROWS, len(rows) - 1)]):
        heads_pairs = person_columns(header.cells) and "value" in map(role_of, header.cells)
        if heads_pairs and not insist:
            return None
        grid = _named_grid(rows, place)
        if grid and _is_matrix(grid, values, insist=insist):
            return grid
        if header.filled > 2 and any(map(values.is_value, header.cells)):
            break
    return _unnamed_grid(rows, values, insist=insist)


def _named_grid(rows: list[Row], place: int) -> Grid | None:
    header = rows[place]
    if header.filled < 2 or len(rows) - place > 2 * header.filled + HEAD_ROWS:
        return None
    body = rows[place + 1 :]
    used = used_columns([row for row in body if row.filled > 1] or body)
    # The names are mostly on the left, but may follow another column, or come last.
    worded = {name_key(cell) for cell in header.cells if cell and not is_number(cell)}
    matches = {
        column: len({name_key(row.cell(column)) for row in body[:_SAMPLE_ROWS]} & worded)
        for column in [*used[:3], used[-1]]
    }
    best = max(matches, key=matches.__getitem__)
    side = best if matches[best] > 1 else used[0]
    down = [(row.cell(side), row) for row in body]
    across = {column: name for column, name in enumerate(header.cells) if name}
    corner = across.pop(side, "")
    # R and hand-typed files leave the corner cell out, so the names sit one column early.
    unheaded = {name_key(name) for name, _ in down} - set(map(name_key, across.values()))
    if corner and side == used[0] and name_key(corner) in unheaded:
        across = {column + 1: name for column, name in ({side: corner} | across).items()}
    return Grid(rows[:place], header.number, across, down, corner)


def _is_matrix(grid: Grid, values: Values, *, insist: bool) -> bool:
    across = {name_key(name) for name in grid.columns.values() if not is_total(name)}
    down = {name_key(name) for name, _ in grid.rows if name and not is_total(name)}
    shared = len(across & down)
    if len(across) < 2 or 2 * shared < len(across):
        return False
    if insist:
        return True
    corner = grid.corner
    # In a list of numbered people, the corner is a number and people head several rows.
    named_rows = sum(bool(name) and not is_total(name) for name, _ in grid.rows)
    if is_number(corner) and len(down) < named_rows:
        return False
    if all(map(is_number, across)):
        # Numbered people look like data, so only a corner that is no number tells them apart.
        if is_number(corner):
            return len(across) == len(down) == shared > _WIDEST_PAIR_LIST
        return shared > 1
    # A pair list has people in its cells, and its first row may hold a value.
    if shared <= _WIDEST_PAIR_LIST and any(map(values.is_value, across - down)):
        return False
    cells = [row.cell(column) for _, row in grid.rows[:_SAMPLE_ROWS] for column in grid.columns]
    cells = [cell for cell in cells if not is_missing(cell)]
    names = across | down
    named = sum(name_key(cell) in names and not is_number(cell) for cell in cells)
    valued = sum(map(values.is_value, cells))
    return 4 * named <= len(cells) and (not corner or shared > 2 or 2 * valued > len(cells))


def _unnamed_grid(rows: list[Row], values: Values, *, insist: bool) -> Grid | None:
    """A square of values with names on one side only, or on none."""
    body = [row for row in rows if row.filled > 1]
    if len(body) < 2 or len(body) > 1 + max(len(row.cells) for row in body):
        return None
    across = used_columns(body)
    header_row = 0
    names = [str(place) for place in range(1, len(body) + 1)]
    if len(across) == len(body) + 1:
        side = across.pop(0)
        names = [row.cell(side) for row in body]
        if any(map(is_number, names)) and not insist:
            return None
    elif len(across) == len(body) - 1:
        header = body.pop(0)
        header_row, names = header.number, [header.cell(column) for column in across]
        if not insist and (any(map(is_number, names)) or "target" in map(str.casefold, names)):
            return None
    cells = {row.cell(column) for row in body for column in across}
    if len(across) != len(body) or not all(values.is_value(c) or is_missing(c) for c in cells):
        return None
    diagonal = {row.cell(column) for row, column in zip(body, across, strict=True)}
    empty = all(is_missing(cell) or cell == "-" or number(cell, ".") == 0 for cell in diagonal)
    if not (insist or empty or len(across) > _WIDEST_PAIR_LIST):
        return None
    titles = [row for row in rows if row.filled <= 1]
    columns = dict(zip(across, names, strict=True))
    return Grid(titles, header_row, columns, list(zip(names, body, strict=True)))
