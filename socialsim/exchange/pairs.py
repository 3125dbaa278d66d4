"""Read a pair list: one tie a row."""

from collections.abc import Sequence
from typing import NamedTuple

from socialsim.exchange.draft import Draft, Entry
from socialsim.exchange.framing import Frame, complete_rows
from socialsim.exchange.headers import (
    SAMPLE_ROWS,
    column_name,
    find_columns,
    person_columns,
    role_of,
    words_of,
)
from socialsim.exchange.journal import Journal
from socialsim.exchange.options import ReadOptions
from socialsim.exchange.tables import Row, Table, used_columns
from socialsim.exchange.values import YES_OR_NO, Values, is_missing, is_number
from socialsim.exchange.wording import listed, quoted

_MUTUAL = {"undirected": True, "mutual": True, "both": True, "directed": False, "one-way": False}


class _Columns(NamedTuple):
    source: int
    target: int
    value: int | None
    direction: int | None
    baseline: int | None
    pinned: int | None


def read_pairs(
    table: Table, framed: Frame, values: Values, journal: Journal, options: ReadOptions
) -> Draft:
    header = framed.header
    if header and table.delimiter == "," and not options.get("columns"):
        _refuse_split_by_commas(header, framed.body, journal)
    columns = _find_columns(framed, values, journal, options)
    body = complete_rows(framed.body, columns[:2], journal)
    if table.delimiter == "," and not options.get("columns"):
        _refuse_split_cells(header, body, columns, journal)
    if table.delimiter == " " and not options.get("columns"):
        _refuse_split_names(body, journal)
    _describe(columns, header, body, journal)
    numbers = values.read((row.number, row.cell(columns.value)) for row in body)
    baselines = values.read(((row.number, row.cell(columns.baseline)) for row in body), words=False)
    # A run's own ties.csv is directed, however few of its ties are returned.
    own_file = columns.baseline is not None and columns.pinned is not None
    draft = Draft(
        journal,
        "a pair list",
        layout="pairs",
        states_direction=own_file or columns.direction is not None,
    )
    for row in body:
        source, target = row.cells[columns.source], row.cells[columns.target]
        value = 1.0 if columns.value is None else numbers[row.cell(columns.value)]
        if value is None:
            draft.add_person(source, row.number)
            draft.add_person(target, row.number)
            journal.skip(row.number, "it has no value")
            continue
        baseline = baselines[row.cell(columns.baseline)] or 0.0
        if abs(baseline) > 1:
            raise journal.refusal(f"the baseline {baseline:g} must be within ±1.", [row.number])
        mutual = _is_mutual(row, columns.direction, header, journal)
        pinned = _yes_or_no(row, columns.pinned, journal)
        draft.add(Entry(row.number, source, target, value, mutual, baseline, pinned))
    return draft


def _find_columns(
    framed: Frame, values: Values, journal: Journal, options: ReadOptions
) -> _Columns:
    header, body = framed
    sample = [row for row in body[:SAMPLE_ROWS] if row.filled > 1]
    used = used_columns(row for row in body if row.filled > 1)
    headings = [words_of(cell) for cell in header.cells] if header else []
    baseline, pinned = (
        headings.index([word]) if [word] in headings else None for word in ("baseline", "pinned")
    )
    direction = next((c for c in used if _gives_direction(c, header, sample)), None)
    chosen = options.get("value")
    value: int | None
    if wanted := options.get("columns"):
        if len(wanted) not in (2, 3):
            raise journal.refusal("--columns takes SOURCE,TARGET or SOURCE,TARGET,VALUE.")
        source, target, *rest = find_columns(wanted, header, body, journal)
        value = rest[0] if rest else None
    else:
        named = person_columns(header) if header else None
        source, target = named or _guess_people(header, sample, used, values, journal)
        free = [c for c in used if c not in (source, target, direction, baseline, pinned)]
        value = None if chosen else _guess_value(header, sample, free, values, journal)
    if chosen:
        [value] = find_columns([chosen], header, body, journal)
    return _Columns(source, target, value, direction, baseline, pinned)


def _mostly_values(column: int, sample: Sequence[Row], values: Values) -> bool:
    cells = [row.cell(column) for row in sample if not is_missing(row.cell(column))]
    known = {cell for cell in set(cells) if values.is_value(cell)}
    return 2 * sum(cell in known for cell in cells) > len(cells)


def overlap(first: int, second: int, rows: Sequence[Row]) -> float:
    """The share of two columns' distinct cells that both hold. It is high for two of people."""
    one, other = ({row.cell(column) for row in rows} - {""} for column in (first, second))
    return len(one & other) / max(1, len(one | other))


def _guess_people(
    header: Row | None, sample: list[Row], used: list[int], values: Values, journal: Journal
) -> tuple[int, int]:
    if header:
        ruled_out = ("value", "time", "remark", "direction")
        likely = [column for column in used if role_of(header.cell(column)) not in ruled_out]
        used = likely if len(likely) >= 2 else used
    if len(used) < 2:
        raise journal.refusal(
            "it has no two columns of people. A pair list needs source, target and value; "
            "if they are there, say what parts them with --delimiter."
        )
    worded = [column for column in used if not _mostly_values(column, sample, values)]
    if len(worded) >= 2 and (worded[0] == used[0] or header or len(used) == 3):
        first, second = worded[:2]
        # As in "Ann,admires,Bob", the second person may stand after the word.
        if len(worded) > 2 and not overlap(first, second, sample):
            second = worded[2] if overlap(first, worded[2], sample) else second
        return first, second
    later_fit = len(used) > 2 and overlap(used[1], used[2], sample) > 0.5
    if (
        (len(worded) == 1 and worded[0] in used[:2] and not overlap(used[0], used[1], sample))
        or (later_fit and len(sample) >= 10 and overlap(used[0], used[1], sample) < 0.1)
        or (len(worded) >= 2 and not overlap(worded[0], worded[1], sample))
    ):
        raise journal.refusal(
            "it is not clear which two columns name the people. Add the header "
            "source,target,value, or give their numbers, as in --columns 2,3,1.",
            [sample[0].number],
        )
    return (worded[0], worded[1]) if len(worded) >= 2 else (used[0], used[1])


def _guess_value(
    header: Row | None, sample: list[Row], free: list[int], values: Values, journal: Journal
) -> int | None:
    if header is None:
        free = [column for column in free if not _numbers_the_rows(column, sample)] or free
        valued = [column for column in free if _mostly_values(column, sample, values)]
        return next(iter(valued or free), None)
    for column, heading in enumerate(header.cells):
        if words_of(heading) == ["affinity"] and header.cells.count(heading) == 1:
            return column
    named = [c for c in free if role_of(header.cell(c)) == "value"]
    unnamed = [
        column
        for column in free
        if role_of(header.cell(column)) is None
        and (header.cell(column) or not _numbers_the_rows(column, sample))
    ]
    named_values = [column for column in named if _mostly_values(column, sample, values)]
    other_values = [column for column in unnamed if _mostly_values(column, sample, values)]
    # Beside plain strengths, a column that says "enemy" carries the sign, and cannot be dropped.
    signed = [c for c in named if any(values.is_negative(row.cell(c)) for row in sample)]
    numeric = [c for c in named_values if any(is_number(row.cell(c)) for row in sample)]
    if len(numeric) == 1 and (numeric[0] in signed or not signed):
        named_values = numeric
    elif named_values:
        named_values = sorted({*named_values, *signed})
    found = named_values or named + other_values or unnamed
    if len(found) > 1:
        raise journal.refusal(
            f"the value of a tie may be in {listed(column_name(c, header) for c in found)}. "
            "Choose one with --value COLUMN. A matrix needs the same names across and down.",
            [header.number],
        )
    empty = [c for c, heading in enumerate(header.cells) if role_of(heading) == "value"]
    return next(iter(found or [c for c in empty if not any(r.cell(c) for r in sample)]), None)


def _numbers_the_rows(column: int, sample: list[Row]) -> bool:
    cells = [row.cell(column) for row in sample]
    runs = ([str(n) for n in range(start, start + len(cells))] for start in (0, 1))
    return column == 0 and cells in runs


def _gives_direction(column: int, header: Row | None, sample: list[Row]) -> bool:
    cells = {row.cell(column).casefold() for row in sample} - {""}
    if header and role_of(header.cell(column)) == "direction":
        return True
    return bool(cells) and cells <= _MUTUAL.keys()


def _is_mutual(row: Row, column: int | None, header: Row | None, journal: Journal) -> bool:
    cell = row.cell(column).casefold()
    if not cell or cell in _MUTUAL:
        return _MUTUAL.get(cell, False)
    heading = words_of(header.cell(column)) if header else []
    if heading in (["directed"], ["mutual"], ["undirected"]):
        return _yes_or_no(row, column, journal) != (heading == ["directed"])
    raise journal.refusal(f"write directed or undirected, not {quoted(cell)}.", [row.number])


def _yes_or_no(row: Row, column: int | None, journal: Journal) -> bool:
    cell = row.cell(column).casefold()
    if cell and cell.removesuffix(".0") not in YES_OR_NO and not is_missing(cell):
        raise journal.refusal(f"write true or false, not {quoted(cell)}.", [row.number])
    return YES_OR_NO.get(cell.removesuffix(".0"), False)


def _refuse_split_cells(
    header: Row | None, body: list[Row], columns: _Columns, journal: Journal
) -> None:
    """In "Ann,Bob,0,5" the decimal comma has cut the value in two."""
    if columns.value is None:
        return
    value, after = columns.value, columns.value + 1
    suspects = [
        row for row in body if row.cell(after).isdecimal() and row.cell(value)[-1:].isdecimal()
    ]
    suspects = [row for row in suspects if "." not in row.cell(value)]
    if header:
        suspects = [row for row in suspects if len(row.cells) > len(header.cells)]
    elif len(suspects) == len(body) and {row.cell(value) for row in body} - {"0", "-0"}:
        suspects = [row for row in suspects if row.cell(value) == "-0"]
    if suspects:
        example = quoted(f"{suspects[0].cell(value)},{suspects[0].cell(after)}")
        raise journal.refusal(
            f"{example} may be one number or two cells. Write decimal points, or put it in "
            "quotes; if they are two cells, say which to read with --columns.",
            [row.number for row in suspects],
        )


def _refuse_split_by_commas(header: Row, body: list[Row], journal: Journal) -> None:
    """In "Lee, Ann,Bob,1" the comma of a name has pushed the value out from under its heading."""
    last = len(header.cells) - 1
    longer = [row for row in body if is_number(row.cell(last + 1))]
    pushed = [row.number for row in longer if not is_number(row.cell(last))]
    if pushed and last > 1:
        raise journal.refusal(
            "there are more cells than headings. Put names with commas in quotes, "
            "or say which columns to read with --columns.",
            pushed,
        )


def _refuse_split_names(body: list[Row], journal: Journal) -> None:
    uneven = [row.number for row in body if row.filled != body[0].filled]
    if uneven and not all(is_number(cell) for row in body for cell in row.cells):
        raise journal.refusal(
            "spaces part the columns, and the rows differ in length. "
            "Put names with spaces in quotes, or part the columns with commas.",
            [body[0].number, *uneven],
        )


def _describe(columns: _Columns, header: Row | None, body: list[Row], journal: Journal) -> None:
    source, target = (column_name(column, header) for column in (columns.source, columns.target))
    value = "each of value 1"
    if columns.value is not None:
        value = f"valued by {column_name(columns.value, header)}"
    unread = [column_name(c, header) for c in used_columns(body) if c not in columns]
    rest = f" Not read: {listed(unread)}." if unread else ""
    journal.note(f"Ties run from {source} to {target}, {value}; --columns chooses others.{rest}")
