"""Lays blocks out as one run of styled text, for where lists, headings and tables do not exist."""

from collections.abc import Iterator
from itertools import zip_longest

import regex

from threadcite_bots.markdown.document import (
    RULE_TEXT,
    Block,
    BlockContent,
    Code,
    Heading,
    Item,
    Paragraph,
    Quote,
    Row,
    Rule,
    Span,
    Spans,
    Style,
    Table,
    emboldened,
    merged,
    text_of,
)

_INDENT = "    "
_PHONE_COLUMNS = 34
_LONGEST_LABEL = 80
_GUTTER = "  "
# Other scripts and emoji come from other fonts, and would not line up.
_MONOSPACED = regex.compile(r"[ -~\xa0-\xac\xae-\u017f\u0391-\u03c9\u0400-\u045f€–—−‘’“”…]*")


def flatten(blocks: list[Block]) -> Spans:
    spans: Spans = []
    previous_quote = None
    for block in blocks:
        quote = next((container for container in block.containers if isinstance(container, Quote)), None)
        if spans:
            gap = "\n" if block.tight else "\n\n"
            spans.append(Span(gap, Style(quoted=quote is not None and quote is previous_quote)))
        spans += [Span(text, style._replace(quoted=quote is not None)) for text, style in _indented(block)]
        previous_quote = quote
    return merged(spans)


def records(table: Table) -> list[Spans]:
    """A table as a paragraph for each row, with every cell on its own line after its column's name."""
    names = [text_of(cell).replace("\n", " ").strip() for cell in table.header]
    every_name_shows = any(len(row) >= len(names) for row in table.rows)
    linked = any(span.style.url for cell in table.header for span in cell)
    if not every_name_shows or linked or max(map(len, names)) > _LONGEST_LABEL:
        return [emboldened(_joined(table.header, " | ")), *(_joined(row, " | ") for row in table.rows)]
    return [_record(names, row) for row in table.rows if row]


def _record(names: list[str], row: Row) -> Spans:
    pairs = zip_longest(names[: len(row)], row)
    first, *others = ([Span(f"{name}: "), *cell] if name else cell for name, cell in pairs)
    return _joined([emboldened(first), *others], "\n")


def _joined(pieces: list[Spans], separator: str) -> Spans:
    return merged([span for piece in pieces if piece for span in (Span(separator), *piece)][1:])


def _indented(block: Block) -> Iterator[Span]:
    items = [container for container in block.containers if isinstance(container, Item)]
    if block.opens:
        yield Span(_INDENT * (len(items) - len(block.opens)))
        for item in block.opens:
            bullet = "◦" if items.index(item) else "•"
            yield Span(f"{bullet if item.marker == '-' else item.marker} ")
    if isinstance(block.content, Code):
        yield from _spans(block.content)
        return
    indent = _INDENT * len(items)
    if not block.opens:
        yield Span(indent)
    for text, style in _spans(block.content):
        yield Span(text.replace("\n", f"\n{indent}"), style)


def _spans(content: BlockContent) -> Spans:
    match content:
        case Paragraph(spans):
            return spans
        case Heading(spans):
            return emboldened(spans)
        case Code(text, "" | "text") if drawn := _drawn_table(text):
            return _spans(drawn)
        case Code(text, language):
            return [Span(text, Style(code=True, language=language))]
        case Rule():
            return [Span(RULE_TEXT)]
        case Table():
            grid = _grid(content)
            return _spans(Code(grid, "")) if grid else _joined(records(content), "\n\n")


def _drawn_table(code: str) -> Table | None:
    """A table that a model put in a code block to line it up, in a script which that does not line up."""
    lines = [line.strip() for line in code.split("\n")]
    framed = len(lines) > 2 and all(line[:1] == line[-1:] == "|" for line in lines) and not lines[1].strip("|-: ")
    if not framed or "://" in code or _MONOSPACED.fullmatch("".join(lines)):  # A link in code must not come alive.
        return None
    header, _, *rows = ([[Span(cell.strip())] for cell in line[1:-1].split("|")] for line in lines)
    return Table(header, rows, [])


def _grid(table: Table) -> str | None:
    """Aligned columns, if they fit a phone and cost no link or strikethrough."""
    rows = [table.header, *table.rows]
    spans = (span for row in rows for cell in row for span in cell)
    if table.width > _PHONE_COLUMNS or any(s.url or s.struck or not _MONOSPACED.fullmatch(text) for text, s in spans):
        return None
    columns = list(zip_longest(*(map(text_of, row) for row in rows), fillvalue=""))
    widths = [max(map(len, column)) for column in columns]
    if sum(widths) + len(_GUTTER) * (len(widths) - 1) > _PHONE_COLUMNS:
        return None
    padded = []
    for (name, *cells), width, alignment in zip_longest(columns, widths, table.alignments):
        pad = str.rjust if regex.fullmatch("-+:", alignment or "") else str.ljust
        padded.append([pad(cell, width) for cell in (name, "-" * width, *cells)])
    return "\n".join(_GUTTER.join(line).rstrip() for line in zip(*padded, strict=True))
