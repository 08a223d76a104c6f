"""The cells of a workbook or a CSV file."""

import csv
import datetime
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum
from selectolax.lexbor import LexborHTMLParser

from threadcite.files import Unreadable
from threadcite_tools.documents.extracted import Cell, Sheet
from threadcite_tools.documents.formats import Format
from threadcite_tools.documents.limits import MOST_CELLS, MOST_CHARS, MOST_COLUMNS, MOST_ROWS

_DELIMITERS = "\t;,|"  # In a tie the earlier wins: commas also turn up inside the numbers of the other three.
_SAMPLE_ROWS = 200


def read_sheets(format: Format, text: str, data: bytes) -> list[Sheet]:
    if format == "delimited":
        return [_delimited(text)]
    return list(_workbook(data) if format == "workbook" else _html_tables(text))


def _check_size(rows: int, columns: int, cells: int) -> None:
    for count, most, unit in (
        (rows, MOST_ROWS, "rows"),
        (columns, MOST_COLUMNS, "columns"),
        (cells, MOST_CELLS, "cells"),
    ):
        if count > most:
            raise Unreadable("too_long", f"{most:,} {unit}")


def _grid(records: Iterable[list[str]]) -> list[list[Cell]]:
    rows: list[list[Cell]] = []
    width = 0
    for record in records:
        width = max(width, len(record))
        _check_size(len(rows), width, len(rows) * width)
        rows.append(list(map(_tidy, record)))
    return rows


def _delimited(text: str) -> Sheet:
    csv.field_size_limit(MOST_CHARS)
    if declared := re.match(r'"?sep=(.)"?[,;\t]*(?=\n)', text, re.I):
        delimiter, text = declared[1], text[declared.end() :]
    else:
        delimiter = max(_DELIMITERS, key=lambda candidate: _regularity(text, candidate))
    return Sheet("", _grid(_records(text, delimiter)), delimiter)


def _regularity(text: str, delimiter: str) -> float:
    """The share of lines that it splits into the commonest number of cells. csv.Sniffer is misled by title rows."""
    sample = csv.reader(io.StringIO(text[:500_000]), delimiter=delimiter, skipinitialspace=True)
    widths = [len(record) for record in islice(sample, _SAMPLE_ROWS) if record]
    split = Counter(width for width in widths if width > 1)
    share = max(split.values(), default=0) / max(len(widths), 1)
    # Under a lone heading, 1,5 and 2,25 are one column of numbers.
    if delimiter == "," and widths[:1] == [1] and re.fullmatch(r".*(\n+[-+]?\d[\d.]*(,\d+)?)+\n*", text):
        return -1
    return share


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text + "\n\0"), delimiter=delimiter, skipinitialspace=True)
    line = 1
    for record in reader:
        if record == ["\0"]:
            return
        # The marker added above is swallowed only by a quotation that never ends.
        if record and record[-1].endswith("\0"):
            raise Unreadable("damaged", f'line {line}: add the closing "')
        line = reader.line_num + 1
        yield record


def _html_tables(html: str) -> Iterator[Sheet]:
    for number, table in enumerate(LexborHTMLParser(html).css("table:not(:has(table))"), 1):
        yield Sheet(str(number), _grid([cell.text() for cell in row.css("th, td")] for row in table.css("tr")))


def _workbook(data: bytes) -> Iterator[Sheet]:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError:
        raise Unreadable("encrypted") from None
    cells = 0
    for about in book.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name)
            cells += sheet.height * sheet.width
            _check_size(sheet.height - 1, sheet.width, cells)
            yield Sheet(about.name, _cells(sheet), hidden=about.visible != SheetVisibleEnum.Visible)


def _cells(sheet: CalamineSheet) -> list[list[Cell]]:
    rows = [[_plain(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
    # A label merged down several rows belongs to each of them. A number does not: it would be counted again.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in rows[top + 1 : bottom + 1]:
            if left < len(row) and isinstance(rows[top][left], str):
                row[left] = rows[top][left]
    return rows


def _plain(value: object) -> Cell:
    match value:
        case bool():
            return str(value).upper()
        case float() if value.is_integer() and abs(value) < 2**53:
            return int(value)
        case int() | float():
            return value
        case datetime.timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return _tidy(str(value))


def _tidy(text: str) -> str:
    """Cells that look alike must be equal, or a filter or a grouping would miss some."""
    return unicodedata.normalize("NFC", text).replace("\xa0", " ").strip()
