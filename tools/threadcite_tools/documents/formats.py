"""What a file really is. Platforms and servers label files carelessly, so the bytes are asked first."""

import io
import re
import zipfile
from pathlib import PurePosixPath
from typing import Literal

from threadcite.log.files import Unreadable
from threadcite_tools.documents.limits import MOST_HTML_BYTES, MOST_UNPACKED_BYTES

Format = Literal["pdf", "word", "workbook", "delimited", "html", "html_table", "text"]

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_PDF = re.compile(rb"(?:^|[\r\n]|\A\xef\xbb\xbf)\s*%PDF-\d")
_HTML = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)?<(?:!doctype html|html|head|body|table)\b", re.I | re.S)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\ufffd]")
_LIST_ITEM = re.compile(r"\s*(?:\w{1,2}[.)]|\W|[^\t]*:)\t")
_OPENING = 4096


def is_container(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE)) or bool(_PDF.search(data[:1024]))


def recognise(data: bytes, media_type: str, name: str, url: str = "") -> tuple[Format, str]:
    """The format and, for those that are text, the text."""
    if data.startswith(_ZIP):
        return _zipped(data), ""
    if data.startswith(_OLD_OFFICE):
        return _old_office(data), ""
    if is_container(data):
        return "pdf", ""
    from w3lib.encoding import html_to_unicode

    text = html_to_unicode(media_type, data, url=url or None)[1].replace("\r\n", "\n").replace("\r", "\n")
    opening = text[:_OPENING]
    if len(_CONTROL.findall(opening)) > len(opening) / 20 or opening.startswith("{\\rtf"):
        raise Unreadable("unsupported")
    format = _textual(text, media_type.partition(";")[0].strip().lower(), PurePosixPath(name).suffix.lower())
    if format == "html" and len(data) > MOST_HTML_BYTES:
        raise Unreadable("too_large", f"HTML: {MOST_HTML_BYTES // 10**6} MB")
    return format, text.replace("\x00", "")


def _zipped(data: bytes) -> Format:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise Unreadable("too_large", f"{MOST_UNPACKED_BYTES // 10**6} MB unpacked")
        folders = {name.partition("/")[0] for name in archive.namelist()}
        if "word" in folders:
            return "word"
        if "xl" in folders or ("mimetype" in folders and b"spreadsheet" in archive.read("mimetype")):
            return "workbook"
    raise Unreadable("unsupported")


def _old_office(data: bytes) -> Format:
    def has_stream(name: str) -> bool:
        return f"{name}\0".encode("utf-16-le") in data

    if has_stream("EncryptedPackage"):
        raise Unreadable("encrypted")
    if has_stream("WordDocument"):
        raise Unreadable("unsupported", ".doc → .docx")
    if not has_stream("PowerPoint Document") and (has_stream("Workbook") or has_stream("Book")):
        return "workbook"
    raise Unreadable("unsupported")


def _textual(text: str, media_type: str, suffix: str) -> Format:
    opening = text[:_OPENING]
    if suffix == ".xls":
        return _exported_for_excel(text)
    if _HTML.match(opening) and suffix not in (".md", ".markdown"):
        return "html"
    if suffix in (".csv", ".tsv", ".tab") or media_type in ("text/csv", "text/tab-separated-values"):
        return "delimited"
    if suffix in (".html", ".htm", ".xhtml") or media_type in ("text/html", "application/xhtml+xml"):
        return "html" if "<" in opening else "text"
    # Excel saves "Unicode text" as .txt, with tabs. Indented code has tabs too, but not in its first line.
    lines = opening.splitlines()[:-1]
    tabs = {line.count("\t") for line in lines}
    regular = len(lines) > 1 and len(tabs) == 1 and "\t" in lines[0].strip()
    return "delimited" if regular and not all(map(_LIST_ITEM.match, lines)) else "text"


def _exported_for_excel(text: str) -> Format:
    """Many systems' "export to Excel" is text or an HTML table, named .xls."""
    if not text.lstrip().startswith("<"):
        return "delimited"
    if re.search(r"<(\w+:)?Workbook\b", text[:_OPENING]):
        raise Unreadable("unsupported", "XML → .xlsx")
    return "html_table" if re.search(r"<table\b", text, re.I) else "html"
