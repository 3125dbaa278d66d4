"""Read xls through xlrd. calamine would give an error cell as an empty one."""

import datetime
import io
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from socialsim.errors import require
from socialsim.exchange.journal import Journal
from socialsim.exchange.sheets import Merge, Sheet, error_cell

# xls does not tell a duration from a date, and no log dates from before 1903.
_LONGEST_DURATION_DAYS = 1000


def xls_sheets(data: bytes, journal: Journal) -> list[Sheet]:
    xlrd = require("xlrd", extra="tools", purpose="Reading an xls workbook")
    # Merged cells count as formatting. Without a log file, xlrd prints its warnings.
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )
    return [
        Sheet(
            sheet.name,
            sheet.visibility == 0,
            _rows(sheet, xlrd),
            [Merge(left + 1, top + 1, right, end) for top, end, left, right in sheet.merged_cells],
        )
        for sheet in book.sheets()
    ]


def _rows(sheet: Any, xlrd: ModuleType) -> Iterator[list[object]]:
    for row in sheet.get_rows():
        yield [_value(cell, sheet.book.datemode, xlrd) for cell in row]


def _value(cell: Any, datemode: int, xlrd: ModuleType) -> object:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return error_cell(xlrd.error_text_from_code.get(cell.value, "#ERROR!"))
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return bool(cell.value)
    if cell.ctype != xlrd.XL_CELL_DATE:
        return cell.value
    if cell.value < _LONGEST_DURATION_DAYS:
        return datetime.timedelta(seconds=round(cell.value * 86400, 3))
    return xlrd.xldate_as_datetime(cell.value, datemode)
