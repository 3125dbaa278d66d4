"""The readers' two doors: a network of ties, and a timed log of contacts."""

from collections.abc import Callable
from typing import Unpack

from socialsim.exchange.arrows import looks_like_arrows, read_arrows
from socialsim.exchange.assemble import assemble
from socialsim.exchange.contacts import looks_like_log, read_log
from socialsim.exchange.draft import Draft, Entry
from socialsim.exchange.framing import frame
from socialsim.exchange.graph_xml import read_xml_graph
from socialsim.exchange.graphs import draft_graph
from socialsim.exchange.grid import find_grid
from socialsim.exchange.headers import HEAD_ROWS, person_columns
from socialsim.exchange.journal import Journal
from socialsim.exchange.matrix import read_matrix
from socialsim.exchange.network import Contact, ContactLog, Network
from socialsim.exchange.options import ReadOptions, TableOptions, check_options
from socialsim.exchange.pair_columns import overlap
from socialsim.exchange.pairs import read_pairs
from socialsim.exchange.pajek import read_pajek
from socialsim.exchange.people import join_people, looks_like_people
from socialsim.exchange.source import kind_of, text_of, unpacked
from socialsim.exchange.tables import Table, read_delimited, used_columns
from socialsim.exchange.times import is_time
from socialsim.exchange.values import Values
from socialsim.exchange.workbook import read_sheet
from socialsim.files.paths import Location
from socialsim.wording import counted


def read_network(path: Location, **options: Unpack[ReadOptions]) -> Network:
    """Read a pair list, a matrix, a contact log, GraphML, GEXF or Pajek, gzipped or not.

    What the file leaves open raises a SocialSimError that names the rows and the option.
    What was assumed or skipped is in the result's `account`.
    """
    check_options(options, ReadOptions)
    journal = Journal(str(path))
    data = unpacked(path, journal)
    kind = kind_of(data, journal)
    if kind in ("xml", "pajek"):
        journal.unit = "line"
        text = text_of(data, journal, options.get("encoding"))
        graph = read_xml_graph(text, journal) if kind == "xml" else read_pajek(text, journal)
        values = Values(journal, options.get("words"), options.get("decimal"))
        draft = draft_graph(graph, values, journal, options.get("value"))
    elif kind == "text" and (arrows := _arrow_text(data, journal, options)):
        journal.unit = "line"
        draft = read_arrows(arrows, journal)
    else:
        draft = _draft_table(_table(data, journal, options, _looks_like_ties), journal, options)
    if not (options.get("people") or options.get("people_sheet")):
        return assemble(draft, options)
    return assemble(draft, options, _join_people(options.get("people") or path, draft, options))


def read_contacts(path: Location, **options: Unpack[TableOptions]) -> ContactLog:
    """Read a log of time, person, person. Other columns are never read, but for a headed weight."""
    check_options(options, TableOptions)
    journal = Journal(str(path))
    table = _table(unpacked(path, journal), journal, options, _looks_like_ties)
    framed = frame(table.rows, journal, options, is_time)
    log = read_log(
        framed, _values(table, journal, {"decimal": options.get("decimal")}), journal, options
    )
    contacts = tuple(contact for _, contact in log)
    people = tuple(dict.fromkeys(name for contact in contacts for name in (contact.a, contact.b)))
    summary = (
        f"Read {path} as a contact log: {counted(len(people), 'person', 'people')} "
        f"and {counted(len(contacts), 'contact')}."
    )
    return ContactLog(people, contacts, journal.account(summary))


def _arrow_text(data: bytes, journal: Journal, options: ReadOptions) -> str | None:
    """The text, if it is a list of arrows and no option speaks of a table."""
    if any(map(options.get, ("delimiter", "columns", "value", "sheet"))):
        return None
    own = Journal(journal.file)
    text = text_of(data, own, options.get("encoding"))
    if not looks_like_arrows(text):
        return None
    journal.notes += own.notes
    return text


def _table(
    data: bytes,
    journal: Journal,
    options: TableOptions,
    fits: Callable[[Table], bool],
    sheet_option: str = "--sheet",
) -> Table:
    kind = kind_of(data, journal)
    if kind == "workbook":
        return read_sheet(data, journal, options.get("sheet"), fits, sheet_option)
    if kind != "text":
        raise journal.refusal("this is a graph file, and a table is needed: CSV, TSV or xlsx.")
    if options.get("sheet"):
        raise journal.refusal(f"only a workbook has sheets. Leave {sheet_option} out.")
    text = text_of(data, journal, options.get("encoding"))
    return read_delimited(text, journal, options.get("delimiter"))


def _values(table: Table, journal: Journal, options: ReadOptions) -> Values:
    # Where semicolons part the cells, 1.234 is as likely to be a thousand as not.
    usual = None if table.delimiter == ";" else "."
    return Values(journal, options.get("words"), options.get("decimal"), usual_decimal=usual)


def _looks_like_ties(table: Table) -> bool:
    head = table.rows[:HEAD_ROWS]
    if any(map(person_columns, head)) or find_grid(table.rows, Values(Journal(""))):
        return True
    used = used_columns(head)
    return len(used) > 1 and overlap(used[0], used[1], head) > 0 and not looks_like_people(table)


def _draft_table(table: Table, journal: Journal, options: ReadOptions) -> Draft:
    values = _values(table, journal, options)
    layout = options.get("layout")
    names_columns = options.get("columns") or options.get("value")
    if layout == "matrix" or (layout is None and not names_columns):
        if grid := find_grid(table.rows, values, insist=layout == "matrix"):
            draft = read_matrix(grid, values, journal, options)
            corners = (row.cell(grid.side) for row in table.rows if row.number == grid.header_row)
            corner = next(corners, "")
            draft.value_heading = "" if corner in draft.first_rows else corner
            return draft
        if layout == "matrix":
            raise journal.refusal("a matrix needs the same names across the top and down the side.")
    framed = frame(table.rows, journal, options, lambda c: values.is_value(c) or is_time(c))
    if layout == "contacts" or (layout is None and not names_columns and looks_like_log(framed)):
        return _sum_contacts(read_log(framed, values, journal, options), journal)
    return read_pairs(table, framed, values, journal, options)


def _sum_contacts(log: list[tuple[int, Contact]], journal: Journal) -> Draft:
    pairs: dict[frozenset[str], Entry] = {}
    for row, (_, a, b, weight) in log:
        entry = pairs.get(pair := frozenset((a, b))) or Entry(row, a, b, 0.0, mutual=True)
        pairs[pair] = entry._replace(value=entry.value + weight)
    journal.note(f"Summed {counted(len(log), 'contact')} by pair; --layout pairs reads ties.")
    draft = Draft(journal, "a contact log", layout="contacts")
    for entry in pairs.values():
        draft.add(entry)
    return draft


def _join_people(path: Location, draft: Draft, options: ReadOptions) -> Journal:
    journal = Journal(str(path))
    own = TableOptions(sheet=options.get("people_sheet"), encoding=options.get("encoding"))
    table = _table(unpacked(path, journal), journal, own, looks_like_people, "--people-sheet")
    join_people(table, draft, _values(table, journal, options), journal)
    return journal
