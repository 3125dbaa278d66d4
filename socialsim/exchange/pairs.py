"""Read a pair list: one tie a row."""

from socialsim.exchange.draft import Draft, Entry
from socialsim.exchange.framing import Frame, complete_rows
from socialsim.exchange.headers import column_name, words_of
from socialsim.exchange.journal import Journal
from socialsim.exchange.options import ReadOptions
from socialsim.exchange.pair_columns import MUTUAL, Columns, find_pair_columns
from socialsim.exchange.split_cells import (
    refuse_more_words_than_headings,
    refuse_split_by_commas,
    refuse_split_names,
    refuse_split_numbers,
)
from socialsim.exchange.tables import Row, Table, used_columns
from socialsim.exchange.values import Values, read_flag
from socialsim.wording import listed, quoted


def read_pairs(
    table: Table, framed: Frame, values: Values, journal: Journal, options: ReadOptions
) -> Draft:
    header = framed.header
    # Whoever names the columns has said where the cells part.
    delimiter = None if options.get("columns") else table.delimiter
    if header and delimiter == ",":
        refuse_split_by_commas(header, framed.body, journal)
    if header and delimiter == " ":
        refuse_more_words_than_headings(header, framed.body, journal)
    columns = find_pair_columns(framed, values, journal, options)
    body = complete_rows(framed.body, columns[:2], journal)
    if delimiter == ",":
        refuse_split_numbers(header, body, columns, journal)
    if delimiter == " ":
        refuse_split_names(header, body, columns, values, journal)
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
    headings = header or Row(0, ())
    draft.people_headings = (headings.cell(columns.source), headings.cell(columns.target))
    draft.value_heading = None if columns.value is None else headings.cell(columns.value)
    draft.value_words = tuple(cell for cell in numbers if cell[:1].isalpha())
    for row in body:
        source, target = row.cells[columns.source], row.cells[columns.target]
        value = 1.0 if columns.value is None else numbers[row.cell(columns.value)]
        if value is None:
            draft.add_person(source, row.number)
            draft.add_person(target, row.number)
            journal.skip(row.number, "it has no value")
            continue
        baseline = baselines[row.cell(columns.baseline)] or 0.0
        mutual = _is_mutual(row, columns.direction, header, journal)
        pinned = read_flag(row.cell(columns.pinned), row.number, journal)
        secret = read_flag(row.cell(columns.secret), row.number, journal)
        reason = row.cell(columns.reason)
        draft.add(
            Entry(row.number, source, target, value, mutual, baseline, pinned, reason, secret)
        )
    return draft


def _is_mutual(row: Row, column: int | None, header: Row | None, journal: Journal) -> bool:
    cell = row.cell(column).casefold()
    if not cell or cell in MUTUAL:
        return MUTUAL.get(cell, False)
    heading = words_of(header.cell(column)) if header else []
    if heading in (["directed"], ["mutual"], ["undirected"]):
        return read_flag(cell, row.number, journal) != (heading == ["directed"])
    raise journal.refusal(f"write directed or undirected, not {quoted(cell)}.", [row.number])


def _describe(columns: Columns, header: Row | None, body: list[Row], journal: Journal) -> None:
    source, target = (column_name(column, header) for column in (columns.source, columns.target))
    value = "each of value 1"
    if columns.value is not None:
        value = f"valued by {column_name(columns.value, header)}"
    unread = [column_name(c, header) for c in used_columns(body) if c not in columns]
    rest = f" Not read: {listed(unread)}." if unread else ""
    journal.note(f"Ties run from {source} to {target}, {value}; --columns chooses others.{rest}")
