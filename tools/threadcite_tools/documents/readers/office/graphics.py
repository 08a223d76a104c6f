"""Reads what can be read of the graphics in Word and PowerPoint files: a chart's figures and a diagram's words."""

from threadcite_tools.documents.left_out import LeftOut
from threadcite_tools.documents.readers.office.package import Element, Part, attribute, name_of
from threadcite_tools.plain_text import table_row

GRAPHICS = ("pic", "imagedata", "chart", "relIds", "object", "oleObj", "contentPart")
"""The names of the elements that `graphic` takes."""


def graphic(element: Element, part: Part, left_out: LeftOut) -> str:
    """Return the graphic's text, or mark it as left out."""
    match name_of(element):
        case "chart":
            chart = part.target(element)
            return (chart and _chart(chart.xml)) or left_out.mark("chart")
        case "relIds":
            diagram = part.target(element, "dm")
            labels = filter(None, map(_words, diagram.xml.iter("{*}p"))) if diagram else ()
            return f"\nDiagram: {text}\n" if (text := "; ".join(labels)) else left_out.mark("chart")
        case "pic" | "imagedata":
            plays = next(element.iter("{*}videoFile", "{*}audioFile"), None) is not None
            return left_out.mark("recording" if plays else "picture", _description(element))
    return left_out.mark("object")


def _description(picture: Element) -> str | None:
    """Return the text that its author gave for those who cannot see it."""
    frame = next(picture.iterancestors("{*}inline", "{*}anchor"), None)
    return attribute(frame, "docPr", "descr") or attribute(picture, "nvPicPr/cNvPr", "descr")


def _chart(chart: Element) -> str:
    """Return the chart's titles, then a row of values for each series under a row of their categories."""
    rows: list[str] = []
    shown: dict[int, str] = {}
    for series in chart.iter("{*}ser"):
        categories, values = _points(series, "cat", "xVal"), _points(series, "val", "yVal")
        places = sorted({*categories, *values})
        if values and categories and categories != shown:
            rows.append(table_row(["", *(categories.get(place, "") for place in places)]))
            shown = categories
        if values:
            name = " ".join(value.text or "" for value in series.iterfind("{*}tx//{*}v"))
            rows.append(table_row([name, *(values.get(place, "") for place in places)]))
    titles = "; ".join(filter(None, map(_words, chart.iter("{*}title"))))
    return "\n".join(["", f"Chart: {titles}".strip(), *rows, ""]) if rows else ""


def _points(series: Element, *names: str) -> dict[int, str]:
    """Return by position the values that the chart keeps a copy of. Categories of several levels are joined."""
    points: dict[int, str] = {}
    for point in (point for name in names for point in series.iterfind(f"{{*}}{name}//{{*}}pt")):
        place = int(point.get("idx", 0))
        points[place] = f"{point.findtext('{*}v', '')} {points.get(place, '')}".strip()
    return points


def _words(element: Element) -> str:
    return "".join(text.text or "" for text in element.iter("{*}t", "{*}v")).strip()
