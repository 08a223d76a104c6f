"""Small changes to plain text that several tools make."""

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


def table_row(cells: Iterable[object]) -> str:
    """Return the cells as one line, with bars between them."""
    return ROW + " | ".join(" ".join(str(cell).split()) for cell in cells) + " |"


def struck_out(text: str) -> str:
    return f"~~{text}~~" if text.strip() else text


def superscript(text: str) -> str:
    if re.fullmatch(r"(\[[^\]]*\]\s*)*", text):  # A footnote mark.
        return ""
    if re.fullmatch("[0-9+−-]+", text):
        return text.translate(_RAISED)
    return text if re.fullmatch(r"st|nd|rd|th|e|er|re|o|a|[^\w]", text) else f"^({text})"
