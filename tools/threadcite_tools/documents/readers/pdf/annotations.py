"""Reads what people added to a page: the values of a form's fields, and comments."""

from collections.abc import Callable, Iterator
from ctypes import POINTER, cast, create_string_buffer
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from threadcite_tools.documents.readers.pdf.boxes import Box
from threadcite_tools.documents.readers.pdf.words import PageText

_TICKED = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_WITHOUT_COMMENTS = (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP)
_LINE_HEIGHT = 10


class Annotation(NamedTuple):
    """What to show at its place on the page, if anything, and a line that says what it is."""

    shown: Box | None
    line: str


def annotations(page: pypdfium2.PdfPage, text: PageText) -> Iterator[Annotation]:
    for index in range(raw.FPDFPage_GetAnnotCount(page.raw)):
        annotation = raw.FPDFPage_GetAnnot(page.raw, index)
        try:
            kind = raw.FPDFAnnot_GetSubtype(annotation)
            if kind in _WITHOUT_COMMENTS or raw.FPDFAnnot_GetFlags(annotation) & raw.FPDF_ANNOT_FLAG_HIDDEN:
                continue
            if kind == raw.FPDF_ANNOT_WIDGET:
                shown, line = _field(page.formenv.raw, annotation) if page.formenv else ("", "")
            else:
                words = _string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")
                # A form without fields is filled in by typing over it.
                shown, line = (words, "") if kind == raw.FPDF_ANNOT_FREETEXT else ("", words and f"Comment: {words}")
            yield Annotation(_placed(annotation, shown, text) if shown else None, line)
        finally:
            raw.FPDFPage_CloseAnnot(annotation)


def _field(form: Any, widget: Any) -> tuple[str, str]:
    """Return what a field shows, and a line with its name. The name helps where its label is not beside it."""
    kind = raw.FPDFAnnot_GetFormFieldType(form, widget)
    name = _string(raw.FPDFAnnot_GetFormFieldAlternateName, form, widget)
    name = name or _string(raw.FPDFAnnot_GetFormFieldName, form, widget)
    value = _string(raw.FPDFAnnot_GetFormFieldValue, form, widget)
    if kind in _TICKED:
        is_ticked = raw.FPDFAnnot_IsChecked(form, widget)
        return ("☒", f"Form field {name}: ticked ({value})") if is_ticked else ("☐", "")
    options = range(raw.FPDFAnnot_GetOptionCount(form, widget))
    chosen = (index for index in options if raw.FPDFAnnot_IsOptionSelected(form, widget, index))
    value = ", ".join(_string(raw.FPDFAnnot_GetOptionLabel, form, widget, index) for index in chosen) or value
    return value, value and f"Form field {name}: {value}"


def _placed(annotation: Any, shown: str, text: PageText) -> Box:
    """Return a box one line high, in the middle of the annotation."""
    rect = raw.FS_RECTF()
    raw.FPDFAnnot_GetRect(annotation, rect)
    box = text.upright(
        *map(min, (rect.left, rect.top), (rect.right, rect.bottom)),
        *map(max, (rect.left, rect.top), (rect.right, rect.bottom)),
    )
    return Box(shown, box.left, box.y - _LINE_HEIGHT / 2, box.right, box.y + _LINE_HEIGHT / 2)


def _string(get: Callable[..., int], *arguments: object) -> str:
    """Call a function of PDFium's that fills a buffer with text, and return that text on one line."""
    buffer = create_string_buffer(max(size := get(*arguments, None, 0), 2))
    get(*arguments, cast(buffer, POINTER(raw.FPDF_WCHAR)), size)
    return " ".join(buffer.raw[:-2].decode("utf-16-le", "replace").split())
