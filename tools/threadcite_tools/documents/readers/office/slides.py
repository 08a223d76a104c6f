"""Reads a PowerPoint file, slide by slide, with its speaker's notes."""

from collections.abc import Iterator

from threadcite_tools.documents.extracted import ExtractedText
from threadcite_tools.documents.formats import RawFile
from threadcite_tools.documents.left_out import LeftOut
from threadcite_tools.documents.limits import MOST_PAGES, check_count
from threadcite_tools.documents.readers.formatting import Look, joined
from threadcite_tools.documents.readers.numerals import numeral
from threadcite_tools.documents.readers.office.equations import equation
from threadcite_tools.documents.readers.office.graphics import GRAPHICS, graphic
from threadcite_tools.documents.readers.office.package import (
    Element,
    Part,
    attribute,
    name_of,
    open_package,
    outermost,
    title_of,
)
from threadcite_tools.plain_text import table_row

_ON = ("1", "true")
_TITLES = ("title", "ctrTitle")
_FIRST_ITEMS = {"alphaLc": "a", "alphaUc": "A", "romanLc": "i", "romanUc": "I"}


def read_slides(file: RawFile) -> ExtractedText:
    package = open_package(file.data)
    [deck] = package.related("officeDocument")
    slides = [slide for entry in deck.xml.iterfind("{*}sldIdLst/*") if (slide := deck.target(entry))]
    check_count(len(slides), MOST_PAGES, "slides")
    left_out, pages = LeftOut(), []
    for left_out.page, slide in enumerate(slides, 1):
        pages.append("\n\n".join(filter(None, _slide(slide, left_out))))
    title = title_of(package)
    untitled = title == "PowerPoint Presentation"
    return ExtractedText("" if untitled else title, pages, paged=True, unit="slide", left_out=left_out.omissions)


def _slide(slide: Part, left_out: LeftOut) -> Iterator[str]:
    if slide.xml.get("show") in ("0", "false"):
        yield "(This slide is hidden.)"
    shapes = outermost(slide.xml, "sp", "tbl", "Fallback", *GRAPHICS)
    for shape in sorted(shapes, key=lambda shape: _role(shape) not in _TITLES):
        if name_of(shape) in GRAPHICS:
            yield graphic(shape, slide, left_out).strip()
        elif name_of(shape) == "tbl":
            yield "\n".join(map(table_row, _rows(shape)))
        elif name_of(shape) == "sp" and _is_content(shape) and (lines := list(_paragraphs(shape))):
            yield f"# {' '.join(' '.join(lines).split())}" if _role(shape) in _TITLES else "\n".join(lines)
    for notes in slide.related("notesSlide"):
        spoken = (shape for shape in notes.xml.iter("{*}sp") if _role(shape) in (None, "body"))
        if text := "\n".join(line for shape in spoken for line in _paragraphs(shape)):
            yield f"Speaker's notes: {text}"
    for comments in slide.related("comments"):
        for comment in comments.xml.iter("{*}text", "{*}txBody"):
            yield f"Comment: {comment.text or ' '.join(_paragraphs(comment))}"


def _role(shape: Element) -> str | None:
    """Return which of the layout's placeholders the shape fills, such as `title`."""
    return attribute(shape, "nvSpPr/nvPr/ph", "type")


def _is_content(shape: Element) -> bool:
    return _role(shape) != "sldNum" and attribute(shape, "nvSpPr/cNvPr", "hidden") not in _ON


def _rows(table: Element) -> Iterator[list[str]]:
    """Yield the texts of each row. A cell that is merged down several rows is repeated in each."""
    above: dict[int, str] = {}
    for row in table.iterfind("{*}tr"):
        for column, cell in enumerate(row.iterfind("{*}tc")):
            if cell.get("vMerge") not in _ON:
                above[column] = "" if cell.get("hMerge") in _ON else "; ".join(_paragraphs(cell))
        yield [above[column] for column in sorted(above)]


def _paragraphs(shape: Element) -> Iterator[str]:
    """Yield the shape's lines, indented by their level and with their automatic numbers."""
    counts: dict[int, int] = {}
    for paragraph in shape.iter("{*}p"):
        if not (text := joined((_text(run), _look(run)) for run in paragraph).strip()):
            continue
        depth = min(int(attribute(paragraph, "pPr", "lvl") or 0), 8)
        scheme = attribute(paragraph, "pPr/buAutoNum", "type")
        counts = {level: count for level, count in counts.items() if level < depth + bool(scheme)}
        if scheme:
            counts[depth] = counts.get(depth, int(attribute(paragraph, "pPr/buAutoNum", "startAt") or 1) - 1) + 1
            number = numeral(counts[depth], _FIRST_ITEMS.get(scheme[:7], ""))
            text = f"{number}{')' if 'Paren' in scheme else '.'} {text}"
        yield "  " * depth + text


def _text(run: Element) -> str:
    if name_of(run) == "br":
        return "\n"
    return "".join(map(equation, run.iter("{*}oMath"))) or run.findtext("{*}t", "")


def _look(run: Element) -> Look:
    if attribute(run, "rPr", "strike") in ("sngStrike", "dblStrike"):
        return "struck"
    return "raised" if float((attribute(run, "rPr", "baseline") or "0").rstrip("%")) > 0 else ""
