"""Read the sheets of an xlsx workbook as tables."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from socialsim.errors import SocialSimError, require, suggestion
from socialsim.exchange.journal import Journal
from socialsim.exchange.markup import guard_xml
from socialsim.exchange.source import check_unpacked_size
from socialsim.exchange.tables import MOST_CELLS, Table, make_rows
from socialsim.exchange.values import is_number
from socialsim.wording import listed, quoted

_MOST_ROWS = 2**20
_MERGED = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]+\d+:[A-Z]+\d+)["']""")


def read_sheet(
    data: bytes, journal: Journal, sheet: str | None, fits: Callable[[Table], bool], option: str
) -> Table:
    """The sheet that is named, or else the only one that `fits`."""
    sheets = _read_sheets(data, journal, sheet)
    filled = [title for title, (table, _) in sheets.items() if table.rows]
    fitting = filled if len(filled) < 2 else [title for title in filled if fits(sheets[title][0])]
    if not filled:
        return Table([])
    if len(fitting) != 1:
        titles = listed(map(quoted, fitting or filled))
        raise journal.refusal(f"it has the sheets {titles}. Choose one with {option} NAME.")
    if len(filled) > 1:
        others = listed(quoted(title) for title in filled if title not in fitting)
        journal.note(f"Read sheet {quoted(fitting[0])}, not {others}; {option} chooses another.")
    table, own_journal = sheets[fitting[0]]
    journal.skipped.update(own_journal.skipped)
    journal.notes += own_journal.notes
    return table


def _read_sheets(
    data: bytes, journal: Journal, only: str | None
) -> dict[str, tuple[Table, Journal]]:
    try:
        _guard_archive(data, journal)
        openpyxl = require("openpyxl", extra="tools", purpose="Reading a workbook")
        with warnings.catch_warnings():
            # They concern styles and extensions, which are not read.
            warnings.filterwarnings("ignore", module="openpyxl")
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=results)
                for results in (True, False)
            )
            sheets = {}
            for title in _titles(values, only, journal):
                own = Journal(journal.file)
                records = _records(values[title], formulas[title], own)
                rows = make_rows(_unmerged(records, _merged_ranges(values[title]), own), own)
                sheets[title] = Table(rows), own
            return sheets
    except SocialSimError:
        raise
    except Exception as error:
        # A damaged workbook surfaces in openpyxl as nearly any kind of exception.
        raise journal.refusal(
            f"the workbook cannot be read ({quoted(str(error))}). Save it again, or as CSV."
        ) from error


def _titles(book: Any, only: str | None, journal: Journal) -> list[str]:
    if only is None:
        return [sheet.title for sheet in book.worksheets if sheet.sheet_state == "visible"]
    titles = [sheet.title for sheet in book.worksheets]
    found = [title for title in titles if title.strip().casefold() == only.strip().casefold()]
    if not found:
        raise journal.refusal(f"there is no sheet {only!r}.{suggestion(only, titles)}")
    return found


def _guard_archive(data: bytes, journal: Journal) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_unpacked_size(sum(part.file_size for part in archive.infolist()), journal)
        if not any(name.startswith("xl/") for name in archive.namelist()):
            raise journal.refusal("this archive is not an xlsx workbook. Save it as xlsx or CSV.")
        for name in archive.namelist():
            if name.endswith((".xml", ".rels")):
                with archive.open(name) as part:
                    guard_xml(part, Journal(f"{journal.file} ({quoted(name)})", "line"))


def _records(values: Any, formulas: Any, journal: Journal) -> Iterator[tuple[int, list[str]]]:
    # The size that a sheet states is often wrong, and would cut rows off.
    values.reset_dimensions()
    formulas.reset_dimensions()
    cells = 0
    for number, (results, typed) in enumerate(zip(values.rows, formulas.rows, strict=True), 1):
        cells += len(results)
        if number > _MOST_ROWS or cells > MOST_CELLS:
            raise journal.refusal(
                f"the sheet passes the limit of {_MOST_ROWS:,} rows or {MOST_CELLS:,} cells."
            )
        record = [_text(cell.value) for cell in results]
        for column, (result, cell) in enumerate(zip(results, typed, strict=True)):
            # A formula that was never calculated must not pass for an empty cell.
            if cell.data_type == "f" and result.value is None and result.data_type == "n":
                record[column] = str(cell.value)
        yield number, record


def _merged_ranges(sheet: Any) -> dict[int, list[tuple[int, int, int]]]:
    """By its first row, each range's first column, last column and last row, counted from 1."""
    from openpyxl.utils import range_boundaries

    ranges: dict[int, list[tuple[int, int, int]]] = {}
    # A sheet that is opened to be streamed does not tell of its merged cells.
    with sheet._get_source() as source:
        for found in _MERGED.finditer(source.read()):
            left, top, right, bottom = (edge or 1 for edge in range_boundaries(found[1].decode()))
            ranges.setdefault(top, []).append((left, right, bottom))
    return ranges


def _unmerged(
    records: Iterable[tuple[int, list[str]]],
    ranges: dict[int, list[tuple[int, int, int]]],
    journal: Journal,
) -> Iterator[tuple[int, list[str]]]:
    """Repeat a merged cell down its rows. Only a number is repeated across: words head things."""
    running: dict[int, tuple[str, int]] = {}
    filled, work = [], 0
    for number, record in records:
        for left, right, bottom in ranges.get(number, ()):
            if text := "".join(record[left - 1 : left]):
                columns = range(left - 1, right if is_number(text) else left)
                running |= dict.fromkeys(columns, (text, bottom))
                work += len(columns)
        running = {column: held for column, held in running.items() if held[1] >= number}
        work += max(running, default=0)
        if work > MOST_CELLS:
            raise journal.refusal(f"its merged cells pass the limit of {MOST_CELLS:,} cells.")
        if running and any(record):
            record += [""] * (max(running) + 1 - len(record))
            for column, (text, _) in running.items():
                if not record[column]:
                    record[column] = text
                    filled.append(number)
        yield number, record
    if filled:
        journal.note(f"Repeated merged cells in {journal.at(*filled)}.")


def _text(value: object) -> str:
    if isinstance(value, float):
        # An exponent marks the point in 1.234 as a decimal one, whatever typed cells use.
        text = f"{value:.15g}"
        return f"{text}e0" if 1 <= abs(value) < 1000 and text[-4:-3] == "." else text
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    return "" if value is None else str(value)
