"""Read a square matrix: each row holds one person's ties toward the people of the columns."""

from typing import NamedTuple

from socialsim.exchange.assemble import spelling_key
from socialsim.exchange.draft import Draft, Entry
from socialsim.exchange.framing import is_total
from socialsim.exchange.headers import HEAD_ROWS, person_columns, role_of, words_of
from socialsim.exchange.journal import Journal
from socialsim.exchange.network import counted, listed, quoted
from socialsim.exchange.options import ReadOptions
from socialsim.exchange.tables import Row, used_columns
from socialsim.exchange.values import Values, is_missing, is_number

_DASHES = frozenset("-–—")


class Grid(NamedTuple):
    """Where a matrix lies: the people of its columns, and its rows, each with its person."""

    titles: list[Row]
    header_row: int
    columns: dict[int, str]
    rows: list[tuple[str, Row]]


class _Cell(NamedTuple):
    row: int
    source: str
    target: str
    text: str


def _key(name: str) -> str:
    return " ".join(spelling_key(name).replace("_", " ").split())


def find_grid(rows: list[Row], values: Values, *, insist: bool = False) -> Grid | None:
    """The matrix in these rows, if the names across the top are those down the side."""
    for place, header in enumerate(rows[: min(HEAD_ROWS, len(rows) - 1)]):
        grid = _named_grid(rows, place)
        if grid and _is_matrix(grid, header, values, insist=insist):
            return grid
    return _bare_grid(rows, values, insist=insist)


def _named_grid(rows: list[Row], place: int) -> Grid | None:
    header, body = rows[place], rows[place + 1 :]
    if header.filled < 2 or len(body) > 2 * header.filled + HEAD_ROWS:
        return None
    side = used_columns([row for row in body if row.filled > 1] or body)[0]
    down = [(row.cell(side), row) for row in body]
    across = {column: name for column, name in enumerate(header.cells) if name and column >= side}
    corner = across.pop(side, "")
    # R and hand-typed files leave the corner cell out, so the names sit one column early.
    if corner and _key(corner) in {_key(name) for name, _ in down} - set(
        map(_key, across.values())
    ):
        across = {column + 1: name for column, name in ({side: corner} | across).items()}
    return Grid(rows[:place], header.number, across, down)


def _is_matrix(grid: Grid, header: Row, values: Values, *, insist: bool) -> bool:
    across = [_key(name) for name in grid.columns.values() if not is_total(name)]
    down = [_key(name) for name, row in grid.rows if name and not is_total(name)]
    shared = len(set(across) & set(down))
    if len(across) < 2 or not shared or 2 * shared < len(set(across)):
        return False
    if insist:
        return True
    if person_columns(header) and any(role_of(cell) == "value" for cell in header.cells):
        return False
    cells = [row.cell(column) for _, row in grid.rows[:50] for column in grid.columns]
    cells = [cell for cell in cells if not is_missing(cell)]
    if all(map(is_number, across)):
        # Numbered people look like data, so only a corner that is no number tells them apart.
        corner = header.cell(min(grid.columns) - 1)
        return not is_number(corner) and header.filled <= len(across) + 1 and shared >= 2
    # A pair list has people in its cells, and its first row may hold a value.
    names = set(across) | set(down)
    named_cells = sum(_key(cell) in names and not values.is_value(cell) for cell in cells)
    has_value = any(values.is_value(name) and name not in down for name in across)
    if has_value and shared < 3:
        return False
    return 4 * named_cells <= len(cells) or not cells


def _bare_grid(rows: list[Row], values: Values, *, insist: bool) -> Grid | None:
    """A square of values with no names across the top, and perhaps none down the side."""
    body = [row for row in rows if row.filled > 1]
    used = used_columns(body) if len(body) <= max((len(r.cells) for r in body), default=0) else []
    if len(body) < 2 or len(used) - len(body) not in (0, 1):
        return None
    side, across = (None, used) if len(used) == len(body) else (used[0], used[1:])
    cells = [row.cell(column) for row in body for column in across]
    if not all(values.is_value(cell) or is_missing(cell) for cell in set(cells)):
        return None
    names = [row.cell(side) or str(place) for place, row in enumerate(body, 1)]
    diagonal = {row.cell(column) for row, column in zip(body, across, strict=True)}
    # Three numbered pairs with values are square too, but their diagonal is not uniform.
    if not insist and (len(diagonal) > 1 or (side is not None and any(map(is_number, names)))):
        return None
    titles = [row for row in rows if row.filled <= 1]
    return Grid(
        titles, 0, dict(zip(across, names, strict=True)), list(zip(names, body, strict=True))
    )


def read_matrix(grid: Grid, values: Values, journal: Journal, options: ReadOptions) -> Draft:
    for row in grid.titles:
        journal.skip(row.number, "a title above the table")
    if not grid.header_row:
        journal.note("The columns have no names, so they are taken in the order of the rows.")
    rows = _rows_of_people(grid, journal)
    columns = _columns_of_people(grid, rows, values, journal)
    cells = [
        _Cell(row.number, source, target, row.cell(column))
        for source, row in rows.items()
        for column, target in columns.items()
        if row.cell(column)
    ]
    cells = _without_placeholders(cells, values, journal)
    people = _everyone(list(rows), list(columns.values()), grid, journal)
    half = options.get("directed") is None and any(
        _one_side_only(cells, order) for order in (people, _everyone_across(columns, people))
    )
    numbers = values.read((cell.row, cell.text) for cell in cells)
    draft = Draft(journal, "a matrix")
    for name in people:
        draft.add_person(name, rows[name].number if name in rows else grid.header_row)
    zeros = 0
    for cell in cells:
        value = numbers[cell.text]
        if value is None:
            journal.skip(cell.row, f"a cell that holds {quoted(cell.text)}")
        elif value == 0 and not options.get("keep_zeros"):
            zeros += 1
        else:
            draft.add(Entry(cell.row, cell.source, cell.target, value, mutual=half))
    if half:
        journal.note("Only half is filled, so each pair is mutual; --directed keeps them one-way.")
    elif options.get("directed") is not False:
        journal.note("Ties run from the person of the row to the person of the column.")
    if zeros:
        journal.note(f"Read {counted(zeros, 'zero')} as no tie; --keep-zeros makes neutral ties.")
    return draft


def _rows_of_people(grid: Grid, journal: Journal) -> dict[str, Row]:
    across = set(map(_key, grid.columns.values()))
    rows: dict[str, Row] = {}
    for name, row in grid.rows:
        if is_total(name) and (_key(name) not in across or row is grid.rows[-1][1]):
            journal.skip(row.number, "a total")
        elif not name and any(map(is_number, row.cells)):
            raise journal.refusal("these values have no name beside them. Add it.", [row.number])
        elif not name or (row.filled == 1 and _key(name) not in across):
            journal.skip(row.number, "a remark")
        elif name in rows:
            message = f"{quoted(name)} has two rows. Rename or remove one."
            raise journal.refusal(message, [rows[name].number, row.number])
        else:
            rows[name] = row
    return rows


def _columns_of_people(
    grid: Grid, rows: dict[str, Row], values: Values, journal: Journal
) -> dict[int, str]:
    by_key = {_key(name): name for name in rows}
    columns: dict[int, str] = {}
    for column, heading in grid.columns.items():
        name = heading if heading in rows else by_key.get(_key(heading), heading)
        aside = is_total(name) or any(role_of(word) == "remark" for word in words_of(name))
        if name not in rows and (aside or _holds_only_text(column, rows, values)):
            journal.note(f"Not read: the column {quoted(name)}.")
        elif name in columns.values():
            message = f"{quoted(name)} has two columns. Rename or remove one."
            raise journal.refusal(message, [grid.header_row])
        else:
            columns[column] = name
    for name, row in rows.items():
        for column, cell in enumerate(row.cells):
            if column not in grid.columns and cell != name and is_number(cell):
                raise journal.refusal(
                    f"{quoted(cell)} stands in column {column + 1}, which has no name. "
                    "Name the column, or put numbers with decimal commas in quotes.",
                    [row.number],
                )
    return columns


def _holds_only_text(column: int, rows: dict[str, Row], values: Values) -> bool:
    cells = [row.cell(column) for row in rows.values() if row.cell(column)]
    return bool(cells) and not any(map(values.is_value, cells))


def _without_placeholders(cells: list[_Cell], values: Values, journal: Journal) -> list[_Cell]:
    """Leave out the diagonal, and the dashes that stand for an empty cell among numbers."""
    for cell in cells:
        if cell.source == cell.target and is_number(cell.text) and cell.text.strip("0.,"):
            journal.skip(cell.row, "a cell on the diagonal, which is a tie to oneself")
    cells = [cell for cell in cells if cell.source != cell.target]
    texts = {cell.text for cell in cells}
    if texts & _DASHES and "+" not in texts and not values.is_own_word("-"):
        rows = [cell.row for cell in cells if cell.text in _DASHES]
        journal.note(f"Read a lone dash as no tie ({journal.at(*rows)}); --word=-=-1 changes that.")
        return [cell for cell in cells if cell.text not in _DASHES]
    return cells


def _everyone(down: list[str], across: list[str], grid: Grid, journal: Journal) -> list[str]:
    only_down = [name for name in down if name not in across]
    only_across = [name for name in across if name not in down]
    # A half-filled matrix may drop its one empty row and its one empty column.
    lower = only_across in ([], across[:1]) and only_down in ([], down[-1:])
    upper = only_across in ([], across[-1:]) and only_down in ([], down[:1])
    if not (lower or upper):
        rows = [row.number for name, row in grid.rows if name in only_down]
        faults = [f"{quoted(name)} has a row but no column" for name in only_down]
        faults += [f"{quoted(name)} has a column but no row" for name in only_across]
        raise journal.refusal(
            f"{listed(faults)}. Give the matrix the same names both ways.", [grid.header_row, *rows]
        )
    for name in only_down + only_across:
        journal.note(f"{quoted(name)} has no {'column' if name in only_down else 'row'}.")
    return only_across + down if lower else down + only_across


def _everyone_across(columns: dict[int, str], people: list[str]) -> list[str]:
    across = list(columns.values())
    return across if len(across) == len(people) else people


def _one_side_only(cells: list[_Cell], order: list[str]) -> bool:
    place = {name: index for index, name in enumerate(order)}
    filled = [cell for cell in cells if not is_missing(cell.text)]
    return len({place[cell.source] < place[cell.target] for cell in filled}) == 1
