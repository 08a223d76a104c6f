"""Bytes into text."""

import charset_normalizer
from w3lib.encoding import html_to_unicode

# Left to choose among every code page, the detector takes short Western text for Baltic or Czech.
_USUAL = ["utf_8", "utf_16_le", "utf_16_be", "cp1252", "cp950", "gb18030", "cp932", "cp949", "cp1251"]


def decode(data: bytes, media_type: str) -> str:
    """By the byte-order mark, the charset in `media_type`, the one that the document declares, or else detection."""
    _, text = html_to_unicode(media_type, data, auto_detect_fun=_detect)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _detect(data: bytes) -> str | None:
    best = charset_normalizer.from_bytes(data, cp_isolation=_USUAL).best()
    return best.encoding if best else None
