"""Reads the details of the sheets of an OpenDocument spreadsheet."""

import io
import re
from zipfile import ZipFile

from lxml import etree

from threadcite_tools.documents.extracted import Area
from threadcite_tools.documents.limits import MOST_COLUMNS, MOST_ROWS
from threadcite_tools.documents.readers.office.package import Element, attribute, name_of
from threadcite_tools.documents.readers.workbook.details import Details, area_of

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
_AROUND_THE_NUMBER = re.compile(r"(\D*)\d[\d.,'\s]*(?:E[-+]\d+)?(\D*)")


def ods_details(data: bytes) -> dict[str, Details]:
    """Return each sheet's details by its name."""
    found: dict[str, Details] = {}
    details, row = Details(), 0
    tags = [f"{_TABLE}{name}" for name in ("table", "table-row", "shapes", "database-range")]
    content = io.BytesIO(ZipFile(io.BytesIO(data)).read("content.xml"))
    for _, element in etree.iterparse(content, tag=tags, resolve_entities=False):
        match name_of(element):
            case "table":
                found[element.get(f"{_TABLE}name", "")] = details
                details, row = Details(), 0
            case "table-row":
                repeats = int(element.get(f"{_TABLE}number-rows-repeated", 1))
                _add_row(details, element, range(row, min(row + repeats, MOST_ROWS + 1)))
                row += repeats
            case "database-range" if not element.get(f"{_TABLE}name", "").startswith("__Anonymous"):
                address = element.get(f"{_TABLE}target-range-address", "")
                if sheet := found.get(address.partition(":")[0].rpartition(".")[0].strip("'")):
                    sheet.tables.append(area_of(":".join(end.rpartition(".")[2] for end in address.split(":"))))
        for frame in element.iter("{*}frame"):
            details.left_out["picture" if frame.find("{*}object") is None else "chart"] += 1
        element.clear()
    return found


def _add_row(details: Details, cells: Element, rows: range) -> None:
    column = 0
    for cell in cells:
        repeats = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        if rows and len(cell):
            if spanned := cell.get(f"{_TABLE}number-rows-spanned"):
                details.merged.append(Area(rows[0], column, rows[0] + int(spanned), column + 1))
            if unit := _unit(cell):
                for each in range(column, min(column + repeats, MOST_COLUMNS)):
                    details.units[each].update(dict.fromkeys(rows, unit))
            if formula := cell.get(f"{_TABLE}formula"):
                # Its own sheet's cells are written [.B2:.B9], and another's [Other.B2].
                in_excels_form = re.sub(r"(?<=[\[:])\.|[\[\]]", "", re.sub(r"\[[^.\]]+\.", "!", formula))
                details.add_formula(rows[0], column, in_excels_form.partition("=")[2])
            if name_of(cell[0]) == "annotation":
                details.comments[rows[0], column] = " ".join("".join(p.itertext()) for p in cell[0].iter("{*}p"))
        column += repeats


def _unit(cell: Element) -> str:
    """Return what the cell shows besides its number."""
    if (kind := cell.get(_TYPE)) not in ("float", "currency", "percentage"):
        return ""
    shown = _AROUND_THE_NUMBER.fullmatch(cell.findtext("{*}p", ""))
    unit = "".join(shown.groups()).strip(" \xa0()+-−") if shown else ""
    return "%" if kind == "percentage" else unit or attribute(cell, name="currency") or ""
