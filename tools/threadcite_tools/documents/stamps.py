"""Names the reader that made a text, so that whoever keeps the text can tell when to read the file again."""

import zlib

from threadcite_tools.documents.formats import READERS
from threadcite_tools.documents.scans import has_ocr


def reader_stamp(reader: str = "") -> str:
    """Return the stamp of one key of `READERS`, or by default one that changes with any reader, and with OCR."""
    if reader:
        return f"{reader.partition(':read_')[2]}/{READERS[reader].version}"
    return f"all/{zlib.crc32(repr([*map(reader_stamp, READERS), has_ocr()]).encode()):08x}"


def is_current(stamp: str) -> bool:
    """Return whether a file that was read under this stamp would be read in the same way today."""
    return stamp in map(reader_stamp, [*READERS, ""])
