"""Reads the details of Excel's sheets. openpyxl is not used, because it takes minutes over the largest tables."""

import io
import re

from lxml import etree

from threadcite_tools.documents.readers.office.package import Element, Part, attribute, open_package
from threadcite_tools.documents.readers.workbook.details import Details, area_of, column_of, unit_of

# These formats are not written out in the file. The currency is that of the computer that opens it.
_BUILT_IN = dict.fromkeys((5, 6, 7, 8, 42, 44), '"currency"0') | {9: "0%", 10: "0%"}
_HAS_FORMULAS = re.compile(rb"<(?:\w+:)?f[ >]")


def xlsx_details(data: bytes) -> dict[str, Details]:
    """Return each sheet's details by its name. An .xlsb file gives none."""
    books = [book for book in open_package(data).related("officeDocument") if book.name.endswith(".xml")]
    found = {}
    for book in books:
        units = {style: unit for styles in book.related("styles") for style, unit in _units(styles.xml).items()}
        for entry in book.xml.iterfind("{*}sheets/*"):
            if sheet := book.target(entry):
                found[entry.get("name", "")] = details = _around_the_cells(sheet)
                _add_cells(details, sheet.read(), units)
    return found


def xls_details(data: bytes) -> dict[str, Details]:
    """Return the units and comments of each sheet of an Excel 97-2003 file, whose formulas cannot be read."""
    import xlrd

    book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    units = [unit_of(book.format_map[style.format_key].format_str or "") for style in book.xf_list]
    found = {}
    for sheet in book.sheets():
        found[sheet.name] = details = Details(
            comments={place: note.text for place, note in sheet.cell_note_map.items()}
        )
        for row in range(sheet.nrows) if any(units) else ():
            for column in range(sheet.row_len(row)):
                if unit := units[sheet.cell_xf_index(row, column)]:
                    details.units[column][row] = unit
    return found


def _units(styles: Element) -> dict[str, str]:
    """Return, by the number of each style that shows a unit, that unit."""
    written = {int(one.get("numFmtId", 0)): one.get("formatCode", "") for one in styles.iterfind("{*}numFmts/*")}
    formats = [
        (_BUILT_IN | written).get(int(style.get("numFmtId", 0)), "") for style in styles.iterfind("{*}cellXfs/*")
    ]
    return {str(number): unit for number, code in enumerate(formats) if (unit := unit_of(code))}


def _around_the_cells(sheet: Part) -> Details:
    """Return a sheet's tables, comments, pictures and charts."""
    details = Details()
    for table in sheet.related("table"):
        details.tables.append(area := area_of(table.xml.get("ref", "")))
        if table.xml.get("totalsRowCount", "0") != "0":
            details.summaries.add((area.bottom - 1, area.left))
    for comments in sheet.related("comments"):
        for comment in comments.xml.iter("{*}comment"):
            _add_comment(details, area_of(comment.get("ref", ""))[:2], comment)
    for drawing in sheet.related("drawing"):
        details.left_out["picture"] += len(drawing.xml.findall(".//{*}pic"))
        details.left_out["chart"] += len(drawing.xml.findall(".//{*}graphicFrame"))
        for anchor in drawing.xml:  # A text box is read as a comment on the cell under its corner.
            corner = [int(anchor.findtext(f"{{*}}from/{{*}}{axis}", "0")) for axis in ("row", "col")]
            for shape in anchor.iterfind("{*}sp"):
                if attribute(shape, "nvSpPr/cNvPr", "hidden") != "1":
                    _add_comment(details, (corner[0], corner[1]), *shape.iter("{*}p"))
    return details


def _add_comment(details: Details, place: tuple[int, ...], *paragraphs: Element) -> None:
    texts = ["".join(run.text or "" for run in paragraph.iter("{*}t")) for paragraph in paragraphs]
    if text := " ".join(" ".join([details.comments.get((place[0], place[1]), ""), *texts]).split()):
        details.comments[place[0], place[1]] = text


def _add_cells(details: Details, xml: bytes, units: dict[str, str]) -> None:
    """Add the units and formulas of a sheet's cells, a row at a time."""
    if not units and not _HAS_FORMULAS.search(xml):
        return
    row = -1
    for _, cells in etree.iterparse(io.BytesIO(xml), tag="{*}row", resolve_entities=False):
        row, column = int(cells.get("r", row + 2)) - 1, -1
        for cell in cells:
            column = column_of(place.rstrip("0123456789")) if (place := cell.get("r")) else column + 1
            if len(cell):
                if unit := units.get(cell.get("s", "0")):
                    details.units[column][row] = unit
                if (first := cell[0]).text and str(first.tag).endswith("}f"):
                    details.add_formula(row, column, first.text)
        cells.clear()
