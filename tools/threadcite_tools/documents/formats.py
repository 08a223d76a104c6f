"""The file formats that can be read: how each is recognised, and which reader takes it. See `READERS`.

Platforms and servers label files carelessly, so a file's bytes count for more than its name or media type.
"""

import io
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath
from zipfile import ZipFile

from threadcite.log.files import Unreadable
from threadcite_tools.documents.limits import MOST_UNPACKED_BYTES, check_bytes

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_PDF = re.compile(rb"(?:^|[\r\n]|\A\xef\xbb\xbf)\s*%PDF-\d")
_RTF = re.compile(rb"(?:\xef\xbb\xbf)?\s*\{\\rtf")
_MAIL_HEAD = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:From .*\n)?(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*)+")
_MAIL_HEADER = re.compile(rb"^(?:mime-version|message-id|received|return-path):", re.I | re.M)
_HTML = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)?<(?:!doctype html|html|head|body|table)\b", re.I | re.S)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\ufffd]")
_LIST_ITEM = re.compile(r"\s*(?:\w{1,2}[.)]|\W|[^\t]*:)\t")
_CSV_LABELS = (".csv", ".tsv", ".tab", "text/csv", "text/tab-separated-values")
_HTML_LABELS = (".html", ".htm", ".xhtml", "text/html", "application/xhtml+xml")
_OPENING = 4096
_LONGEST_MAIL_HEAD = 100_000


@dataclass(frozen=True)
class RawFile:
    """A file's bytes and the labels that came with them: what every reader is given."""

    data: bytes = field(repr=False)
    media_type: str = ""
    name: str = ""
    url: str = ""
    """Set only for a page from the web."""
    scans_to_draw: int = 0
    """How many scanned pages to turn into pictures, for OCR or a model."""

    def is_labelled(self, *labels: str) -> bool:
        """Return whether its suffix, such as `.csv`, or its media type is among `labels`."""
        suffix, media_type = PurePosixPath(self.name).suffix, self.media_type.partition(";")[0].strip()
        return suffix.lower() in labels or media_type.lower() in labels

    @cached_property
    def text(self) -> str:
        """The bytes, decoded as a browser would. Raises `Unreadable` for a binary file or RTF."""
        from w3lib.encoding import html_to_unicode

        if is_container(self.data):
            raise Unreadable("unsupported")
        text = html_to_unicode(self.media_type, self.data, url=self.url or None)[1]
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        if len(_CONTROL.findall(text[:_OPENING])) > len(text[:_OPENING]) / 20 or text.startswith("{\\rtf"):
            raise Unreadable("unsupported")
        return text.replace("\x00", "")

    @cached_property
    def zip_entries(self) -> set[str]:
        """The top-level files and folders of a ZIP archive, which is what Office files are. Empty for other files."""
        members = ZipFile(io.BytesIO(self.data)).infolist() if self.data.startswith(_ZIP) else []
        check_bytes(sum(member.file_size for member in members), MOST_UNPACKED_BYTES, "{} MB unpacked")
        return {member.filename.partition("/")[0] for member in members}


def is_container(data: bytes) -> bool:
    """Return whether the bytes are a ZIP archive, an Office 97-2003 file or a PDF."""
    return data.startswith((_ZIP, _OLD_OFFICE)) or bool(_PDF.search(data[:1024]))


def _opendocument_type(file: RawFile) -> bytes:
    return ZipFile(io.BytesIO(file.data)).read("mimetype") if "mimetype" in file.zip_entries else b""


def _is_opendocument(file: RawFile) -> bool:
    return bool(re.search(rb"opendocument\.(text|presentation)", _opendocument_type(file)))


def _is_mail(file: RawFile) -> bool:
    """Recognise an e-mail by its headers. Unless it is labelled as one, From and To are not enough: memos have them."""
    head = _MAIL_HEAD.match(re.sub(rb"\r\n?", b"\n", file.data[:_LONGEST_MAIL_HEAD]))
    return head is not None and (file.is_labelled(".eml", "message/rfc822") or bool(_MAIL_HEADER.search(head[0])))


def _is_pdf(file: RawFile) -> bool:
    return is_container(file.data) and not file.data.startswith((_ZIP, _OLD_OFFICE))


def _is_workbook(file: RawFile) -> bool:
    """Recognise .xlsx, .xlsb and .ods by their ZIP entries, and .xls by the names of its streams."""

    def has_stream(name: str) -> bool:
        return file.data.startswith(_OLD_OFFICE) and f"{name}\0".encode("utf-16-le") in file.data

    # These have the same container as .xls.
    if has_stream("EncryptedPackage"):
        raise Unreadable("encrypted")
    if has_stream("WordDocument"):
        raise Unreadable("unsupported", ".doc → .docx")
    if has_stream("PowerPoint Document"):
        raise Unreadable("unsupported", ".ppt → .pptx")
    if has_stream("__properties_version1.0"):
        raise Unreadable("unsupported", ".msg → .eml")
    is_xls = has_stream("Workbook") or has_stream("Book")
    return is_xls or b"spreadsheet" in _opendocument_type(file) or "xl" in file.zip_entries


def _is_html_export(file: RawFile) -> bool:
    """Recognise an HTML table that is named .xls, which is many systems' "export to Excel"."""
    if not file.is_labelled(".xls") or not _is_html(file):
        return False
    if re.search(r"<(\w+:)?Workbook\b", file.text[:_OPENING]):
        raise Unreadable("unsupported", "XML → .xlsx")
    return bool(re.search(r"<table\b", file.text, re.I))


def _is_html(file: RawFile) -> bool:
    opening = file.text[:_OPENING]
    if file.is_labelled(".xls"):
        return file.text.lstrip().startswith("<")
    if _HTML.match(opening) and not file.is_labelled(".md", ".markdown"):
        return True
    return "<" in opening and file.is_labelled(*_HTML_LABELS) and not file.is_labelled(*_CSV_LABELS)


def _is_delimited(file: RawFile) -> bool:
    """Recognise CSV by its label, and tab-separated text by its lines, since Excel saves that as .txt."""
    lines = file.text[:_OPENING].splitlines()[:-1]
    # Indented code has tabs too, but not in its first line.
    regular = len(lines) > 1 and len({line.count("\t") for line in lines}) == 1 and "\t" in lines[0].strip()
    tabular = regular and not all(map(_LIST_ITEM.match, lines))
    return file.is_labelled(".xls", *_CSV_LABELS) or (tabular and not file.is_labelled(*_HTML_LABELS))


@dataclass(frozen=True)
class Format:
    """One entry of `READERS`."""

    version: int
    """Raise it whenever the reader's text for a file changes, so that the team index reads such files again."""
    suffixes: str
    takes: Callable[[RawFile], bool]


READERS: dict[str, Format] = {
    "office.word:read_word": Format(2, ".docx .docm .dotx", lambda file: "word" in file.zip_entries),
    "office.slides:read_slides": Format(1, ".pptx .pptm .ppsx .potx", lambda file: "ppt" in file.zip_entries),
    "sheets:read_workbook": Format(2, ".xlsx .xlsm .xlsb .xls .ods", _is_workbook),
    "opendocument.text:read_opendocument": Format(1, ".odt .ott .odp", _is_opendocument),
    "rtf:read_rtf": Format(1, ".rtf", lambda file: bool(_RTF.match(file.data))),
    "mail:read_mail": Format(2, ".eml .mht .mhtml", _is_mail),
    "pdf.document:read_pdf": Format(3, ".pdf", _is_pdf),
    # The tests below use `file.text`, which refuses a binary file. So a binary format goes above this line.
    "sheets:read_html_tables": Format(1, ".xls", _is_html_export),
    "html:read_html": Format(3, ".html .htm .xhtml", _is_html),
    "sheets:read_csv": Format(1, ".csv .tsv .tab", _is_delimited),
    "text:read_text": Format(1, ".txt .text .md .markdown .mdx .rst .adoc .org .json", lambda file: True),
}
"""Each reader, as `module:function` in `readers/`, with its format. The first whose test holds wins.

A reader takes a `RawFile`, and returns an `ExtractedText` or, for a table, a list of `Sheet`. It is named here and not
imported, so that its library is loaded only in a worker, and only when such a file turns up.
"""

SUFFIXES = frozenset(suffix for known in READERS.values() for suffix in known.suffixes.split())
"""The suffixes by which documents are told from a folder's other files."""


def reader_for(file: RawFile) -> str:
    """Return the file's key in `READERS`. Raises `Unreadable` if it is of no format that can be read."""
    return next(reader for reader, known in READERS.items() if known.takes(file))


def recognise(data: bytes, media_type: str, name: str) -> tuple[str, str]:
    """Return a text file's key in `READERS` and its text, for a caller that parses the text itself."""
    file = RawFile(data, media_type, name)
    return reader_for(file), file.text
