"""Renders Markdown as Slack messages, each holding one `markdown` block."""

import html
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from threadcite_bots.markdown.defusing import MENTION_OR_SCHEME, defuse_text, triggers
from threadcite_bots.markdown.document import (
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
    Table,
    emboldened,
    is_blank,
    text_of,
)
from threadcite_bots.markdown.layout import flatten, records
from threadcite_bots.markdown.links import written_out
from threadcite_bots.markdown.parse import parse
from threadcite_bots.markdown.split import split, units
from threadcite_bots.slack.outbound import markup

MAX_MARKDOWN = 11_900
MAX_BLOCKS = 45
MAX_TEXT = 4_000
_MAX_NOTIFICATION = 300
_MAX_HEADING = 150
_MAX_TABLE_ROWS = 100
_MAX_TABLE_COLUMNS = 20
_MAX_TABLE = 10_000
_MAX_PIECE = 11_000  # Leaves room for a heading or an introduction above a long block.
_LIVE = triggers(MENTION_OR_SCHEME)


@dataclass(frozen=True)
class Part:
    markdown: str
    text: str  # For notifications.
    blocks: tuple[Block, ...] = field(default=(), compare=False, repr=False)

    def plain(self) -> list[str]:
        """The same as escaped texts to send with `mrkdwn` off, for when Slack refuses the block."""
        spans = list(written_out(flatten(list(self.blocks))))
        return [text for text in _escaped_pieces(spans, MAX_TEXT) if not is_blank(text)]


def render(markdown: str) -> list[Part]:
    """Blocks are placed one by one without looking ahead, so a draft's rendering begins the final one."""
    messages = [_Message()]
    for block in parse(markdown):
        for piece in _pieces(block):
            if not messages[-1].add(piece):
                messages.append(_Message())
                messages[-1].add(piece)
    return [Part(each.markdown, _notification(each.blocks), tuple(each.blocks)) for each in messages if each.blocks]


def escape(text: str) -> str:
    """Make plain text safe for a `text` or mrkdwn field."""
    return html.escape(defuse_text(text, _LIVE), quote=False)


def _escaped_pieces(spans: Spans, limit: int) -> Iterator[str]:
    for piece in split(spans, limit, lambda piece: units(escape(text_of(piece)))):
        yield escape(text_of(piece)).rstrip()


def _notification(blocks: list[Block]) -> str:
    words = " ".join(text_of(flatten(blocks)).split())
    opening = next(_escaped_pieces([Span(words)], _MAX_NOTIFICATION - 1), "")
    return opening if opening and opening == escape(words) else f"{opening}…"


@dataclass
class _Message:
    markdown: str = ""
    blocks: list[Block] = field(default_factory=list)
    size: int = 0
    expanded: int = 0  # How many blocks Slack will make of it.
    has_table: bool = False
    items: set[Item] = field(default_factory=set)  # Those that later lines can be indented under.

    def add(self, block: Block) -> bool:
        """Append the block if it fits."""
        is_table = isinstance(block.content, Table)
        written = self._gap(block) + _with_prefixes(block, self.items)
        shares_a_block = bool(self.blocks) and _is_rich_text(self.blocks[-1]) and _is_rich_text(block)
        size, expanded = self.size + units(written), self.expanded + (not shares_a_block)
        if self.blocks and (size > MAX_MARKDOWN or expanded > MAX_BLOCKS or (is_table and self.has_table)):
            return False
        self.markdown += written
        self.blocks.append(block)
        self.size, self.expanded = size, expanded
        self.has_table |= is_table
        self.items = {item for item in block.containers if isinstance(item, Item)} & {*self.items, *block.opens}
        return True

    def _gap(self, block: Block) -> str:
        if not self.blocks:
            return ""
        if block.tight and block.opens and self.items:
            return "\n"
        shared = tuple(container for container in block.containers if container in self.blocks[-1].containers)
        return f"\n{_prefix(shared, self.items).rstrip()}\n"


def _is_rich_text(block: Block) -> bool:
    return isinstance(block.content, Paragraph | Code)


def _pieces(block: Block) -> Iterator[Block]:
    """The block as blocks that each fit a message."""
    items = {item for item in block.containers if isinstance(item, Item)}

    def size(content: BlockContent) -> int:
        return units(_with_prefixes(replace(block, content=content), items))

    def cut(content: BlockContent) -> Iterator[BlockContent]:
        match content:
            case Paragraph(spans):
                pieces = split(spans, _MAX_PIECE, lambda piece: size(Paragraph(piece)))
                yield from (Paragraph(piece) for piece in pieces if block.opens or not is_blank(text_of(piece)))
            case Code(text, language):
                pieces = split([Span(text)], _MAX_PIECE, lambda piece: size(Code(text_of(piece), language)))
                yield from (Code(text_of(piece), language) for piece in pieces if not is_blank(text_of(piece)))
            case Heading(spans) if size(content) > _MAX_HEADING or any(span.style.url for span in spans):
                yield from cut(Paragraph(emboldened(spans)))  # A header block is short, plain text.
            case Table() if tables := _tables(content):
                yield from tables
            case Table():
                for record in records(content):
                    yield from cut(Paragraph(record))
            case _:
                yield content

    for index, content in enumerate(cut(block.content)):
        yield Block(content, block.containers) if index else replace(block, content=content)


def _tables(table: Table) -> list[Table]:
    """The table cut between rows, or nothing if it is too wide or has a row too long for Slack."""
    width = table.width
    if width > _MAX_TABLE_COLUMNS:
        return []

    def padded(row: Row) -> Row:
        return row + [[] for _ in range(width - len(row))]

    empty = Table(padded(table.header), [], table.alignments + ["-"] * (width - len(table.alignments)))
    header_size = size = units(_markdown(empty))
    if header_size > _MAX_TABLE // 2:
        return []
    groups: list[list[Row]] = [[]]
    for row in map(padded, table.rows):
        row_size = units(markup.table_row(row)) + 1
        if header_size + row_size > _MAX_TABLE:
            return []
        if size + row_size > _MAX_TABLE or len(groups[-1]) + 1 == _MAX_TABLE_ROWS:
            groups.append([])
            size = header_size
        groups[-1].append(row)
        size += row_size
    return [replace(empty, rows=rows) for rows in groups]


def _with_prefixes(block: Block, items: set[Item]) -> str:
    first, *others = _markdown(block.content).split("\n")
    indent = _prefix(block.containers, items.union(block.opens))
    return "\n".join([_prefix(block.containers, items, block.opens) + first, *(indent + line for line in others)])


def _prefix(containers: tuple[Quote | Item, ...], items: set[Item], opens: tuple[Item, ...] = ()) -> str:
    """An item begun in an earlier message adds no indentation, which would now be read as code."""
    prefix = ""
    for container in containers:
        if isinstance(container, Quote):
            prefix += "> "
        elif container in opens:
            prefix += f"{container.marker} "
        elif container in items:
            prefix += " " * (len(container.marker) + 1)
    return prefix


def _markdown(content: BlockContent) -> str:
    match content:
        case Paragraph(spans):
            return markup.paragraph(spans)
        case Heading(spans, level):
            return markup.heading(spans, level)
        case Code(text, language):
            return markup.code_block(text, language)
        case Rule():
            return "---"
        case Table(header, rows, alignments):
            delimiters = (":" * cell.startswith(":") + "---" + ":" * cell.endswith(":") for cell in alignments)
            return "\n".join([markup.table_row(header), f"| {' | '.join(delimiters)} |", *map(markup.table_row, rows)])
