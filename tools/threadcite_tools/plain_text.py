"""Plain text as all the tools write it: clipped lines, table rows, powers and struck-out words."""

import re
import unicodedata
from collections.abc import Iterable

from threadcite.text.clipping import clip

ROW = "| "
"""How each row of a table begins."""
_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")


def clip_line(text: str, chars: int) -> str:
    """Return the text on one line, cut to at most `chars` characters."""
    return clip(" ".join(text.split()), chars)


def fold(text: str) -> str:
    """Return the text without case or combining marks, in any script, for comparing names."""
    return "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char)).casefold()


def page_label(unit: str, number: int, read_by: str = "") -> str:
    """Return how a source's title names a page, slide or part, and says what read it if it was a scan."""
    return f"{'p.' if unit == 'page' else unit} {number}" + (f" (read by {read_by})" if read_by else "")


def table_row(cells: Iterable[object]) -> str:
    """Return the cells as one line, with bars between them."""
    return ROW + " | ".join(" ".join(str(cell).split()) for cell in cells) + " |"


def struck_out(text: str) -> str:
    """Return the text marked as struck out, in Markdown."""
    return f"~~{text}~~" if text.strip() else text


def superscript(text: str) -> str:
    """Return raised text in plain characters, or nothing for a footnote mark.

    Set on the line, 10⁶ would read as 106.
    """
    if re.fullmatch(r"(\[[^\]]*\]\s*)*", text):  # A footnote mark.
        return ""
    if re.fullmatch("[0-9+−-]+", text):
        return text.translate(_RAISED)
    return text if re.fullmatch(r"st|nd|rd|th|e|er|re|o|a|[^\w]", text) else f"^({text})"
