"""Splits CSV or TSV text into records."""

import csv
import io
import re
from collections import Counter, deque
from collections.abc import Iterator
from itertools import islice

from threadcite.log.files import Unreadable
from threadcite_tools.documents.limits import MOST_CHARS

_DELIMITERS = "\t;,|"  # In a tie the earlier wins: commas also turn up inside the numbers of the other three.
_SAMPLE_ROWS = 200
# Under a lone heading, 1,5 and $1,200.50 are one number each.
_ONE_COLUMN = re.compile(r".*(?>\n+[-+]?[$€£]?\d[\d.]*(?:(?:,\d{3})+(?:\.\d+)?|,\d+)?(?=\n|\Z))+\n*")


def read_delimited(text: str) -> tuple[str, Iterator[list[str]]]:
    """Return the delimiter, as declared or guessed, and the records."""
    csv.field_size_limit(MOST_CHARS)
    if declared := re.match(r'"?sep=(.)"?[,;\t]*(?=\n)', text, re.I):
        delimiter, text = declared[1], text[declared.end() :]
    else:
        delimiter = max(_DELIMITERS, key=lambda candidate: _regularity(text, candidate))
    lines = io.StringIO(text.rstrip("\n") + "\n").readlines()
    # Databases write TSV without quoting, so a quotation mark there may be a mere character.
    if delimiter == "\t" and not _is_well_quoted(lines, delimiter):
        return delimiter, csv.reader(lines, delimiter=delimiter, quoting=csv.QUOTE_NONE)
    return delimiter, _records(lines, delimiter)


def _regularity(text: str, delimiter: str) -> float:
    """Return the share of lines that `delimiter` splits into the commonest number of cells.

    csv.Sniffer is not used, because title rows mislead it.
    """
    sample = csv.reader(io.StringIO(text[:500_000]), delimiter=delimiter, skipinitialspace=True)
    widths = [len(record) for record in islice(sample, _SAMPLE_ROWS) if record]
    split = Counter(width for width in widths if width > 1)
    share = max(split.values(), default=0) / max(len(widths), 1)
    return -1 if delimiter == "," and widths[:1] == [1] and _ONE_COLUMN.fullmatch(text) else share


def _records(lines: list[str], delimiter: str) -> Iterator[list[str]]:
    """Yield the records, and refuse a file with a quotation that is left open."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    start = 0
    for record in reader:
        # A quotation that is left open swallows the rows below it, up to the next quotation mark or the end.
        if "\n" in "".join(record) and not _is_well_quoted(lines[start : reader.line_num], delimiter):
            raise Unreadable("damaged", f'line {start + 1}: add the closing "')
        start = reader.line_num
        yield record


def _is_well_quoted(lines: list[str], delimiter: str) -> bool:
    try:
        deque(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), maxlen=0)
    except csv.Error:
        return False
    return True
