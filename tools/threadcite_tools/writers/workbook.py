"""Writes a query's result as an Excel workbook: a sheet of typed cells, and a sheet that names the sources."""

from collections.abc import Sequence
from datetime import date, datetime, time
from functools import cache
from io import BytesIO
from typing import Any

from threadcite import Attachment, Caller, ToolError
from threadcite.log.files import file_stem
from threadcite.text.phrases import phrase
from threadcite.toolkit import today_for
from threadcite_tools.files.description import counted
from threadcite_tools.files.stored import SqlValue
from threadcite_tools.writers.cells import as_dates, is_numeric
from threadcite_tools.writers.rows import Made, Order, Rows, fetch

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

_LONGEST_TEXT = 32_767  # Excel's limits.
_LONGEST_ADDRESS = 2_079
_EXACT_BELOW = 10**15
_HEADING = {"bold": True, "bg_color": "#e6eef7", "bottom": 1}
_WIDEST_COLUMN = 60
_MEASURED_ROWS = 1_000


def make_workbook(order: Order) -> Made:
    found = fetch(order)
    name = file_stem(" ".join(found.headings[:3]), "table") + ".xlsx"
    data = _Workbook(order.language, today_for(Caller(time_zone=order.time_zone))).of(found, order.sql.strip())
    return [*found.cited, Attachment(name, XLSX, data), f"The workbook has all {counted(len(found.rows), 'row')}."]


class _Workbook:
    """One workbook. Text is always written as text, so that a cell such as `=1+1` is never a formula."""

    def __init__(self, language: str, day: date) -> None:
        import xlsxwriter  # Only a worker needs it.

        self._language, self._day, self._file = language, day, BytesIO()
        self._book = xlsxwriter.Workbook(self._file, {"in_memory": True})  # Nothing of a user's file is left on disk.
        self._book.set_properties({"created": datetime.combine(day, time())})  # The same query gives the same file.
        self._format = cache(lambda **properties: self._book.add_format(properties))

    def of(self, found: Rows, sql: str) -> bytes:
        self._add_data(found)
        self._add_sources(found, sql)
        self._book.close()
        return self._file.getvalue()

    def _add_data(self, found: Rows) -> None:
        sheet = self._sheet("workbook.data", ())
        for column, values in enumerate(zip(*found.rows, strict=True)):
            dates = as_dates(values)
            shown = _date_format(dates) if dates else "0.00%" if column in found.fractions else _number_format(values)
            style = self._format(num_format=shown)
            # The heading stands over its values, clear of the filter's button.
            side = {"align": "right", "indent": 2} if dates or is_numeric(values) else {"indent": 1}
            self._write_text(sheet, 0, column, found.headings[column], **_HEADING, **side)
            for row, value in enumerate(dates or values, 1):
                if isinstance(value, date):
                    sheet.write_datetime(row, column, value, style)
                elif isinstance(value, float) or (isinstance(value, int) and abs(value) < _EXACT_BELOW):
                    sheet.write_number(row, column, value, style)
                elif value is not None:
                    self._write_text(sheet, row, column, str(value), indent=1)
            sheet.set_column(column, column, _width([found.headings[column], *values[:_MEASURED_ROWS]]))
        sheet.autofilter(0, 0, len(found.rows), len(found.headings) - 1)

    def _add_sources(self, found: Rows, sql: str) -> None:
        sheet = self._sheet(
            "report.sources", [self._say(f"workbook.{key}") for key in ("source", "used_for", "address")]
        )
        sheet.set_column(0, 0, 36)
        sheet.set_column(1, 2, _WIDEST_COLUMN)
        lines = []
        for source, used_for in found.origins:
            about = ", ".join(filter(None, [source.publisher, source.published]))
            lines.append([f"{source.title} ({about})" if about else source.title, used_for, source.url])
        lines += [[], *([[self._say("workbook.query"), sql]] if found.cited else [])]
        lines += [[self._say("workbook.note"), note] for note in found.notes]
        for row, line in enumerate([*lines, [self._say("workbook.made"), self._day.isoformat()]], 1):
            for column, text in enumerate(line):
                if column == 2 and text.startswith(("https://", "http://")) and len(text) <= _LONGEST_ADDRESS:
                    sheet.write_url(row, column, text, self._format(font_color="#1a5a96", underline=1, valign="top"))
                elif text:
                    self._write_text(sheet, row, column, text[:_LONGEST_TEXT], text_wrap=True, valign="top")

    def _sheet(self, key: str, headings: Sequence[str]) -> Any:
        """Add a sheet with a header that stays in view, and that prints at the width of a page."""
        sheet = self._book.add_worksheet(self._say(key))
        for column, heading in enumerate(headings):
            self._write_text(sheet, 0, column, heading, **_HEADING)
        sheet.freeze_panes(1, 0)
        sheet.repeat_rows(0)
        sheet.fit_to_pages(1, 0)
        return sheet

    def _write_text(self, sheet: Any, row: int, column: int, text: str, **style: object) -> None:
        if len(text) > _LONGEST_TEXT:
            raise ToolError(f"Row {row} has a text of over {_LONGEST_TEXT:,} characters, Excel's limit. Use substr().")
        if text.startswith("<r>") and text.endswith("</r>"):  # The library would take it for its own XML.
            sheet.write_rich_string(row, column, text[:1], text[1:2], text[2:], self._format(**style))
            return
        # With the prefix it stays text even when someone edits the cell.
        style |= {"quote_prefix": True} if text.startswith(("=", "+", "-", "@")) else {}
        sheet.write_string(row, column, text, self._format(**style))

    def _say(self, key: str) -> str:
        return phrase(key, self._language)


def _date_format(dates: Sequence[date | None]) -> str:
    return "yyyy-mm-dd hh:mm:ss" if any(isinstance(one, datetime) for one in dates) else "yyyy-mm-dd"


def _number_format(values: Sequence[SqlValue]) -> str:
    """Show amounts with their cents and thousands. Whole numbers stay plain, since they may be years or ids."""
    if not (floats := [value for value in values if isinstance(value, float)]):
        return "0"
    if all(value.is_integer() for value in floats):
        return "#,##0"
    return "#,##0.00" if all(round(value, 2) == round(value, 9) for value in floats) else "General"


def _width(values: Sequence[SqlValue]) -> int:
    from rich.cells import cell_len

    shown = (f"{value:,.2f}" if isinstance(value, float) else str(value or "")[:_WIDEST_COLUMN] for value in values)
    return min(max(map(cell_len, shown)) + 5, _WIDEST_COLUMN)
