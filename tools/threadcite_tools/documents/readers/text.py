"""Reads plain text, Markdown and JSON."""

import json
import re

from threadcite.common.redaction import whole_characters
from threadcite_tools.documents.extracted import ExtractedText
from threadcite_tools.documents.formats import RawFile

_ESCAPED_LETTERS = re.compile(r"\\\\|((?:\\u(?!00[0-7])[0-9a-fA-F]{4})+)")


def read_text(file: RawFile) -> ExtractedText:
    r"""Return the text, with JSON's escaped letters decoded: no search for São would find S\u00e3o."""
    text = file.text.strip()
    return ExtractedText("", [_ESCAPED_LETTERS.sub(_unescape, text) if text.startswith(("{", "[")) else text])


def _unescape(found: re.Match[str]) -> str:
    return whole_characters(json.loads(f'"{found[1]}"')) if found[1] else found[0]
