"""Tables on a screen, with nothing cut off."""

import regex
from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import TableElement
from rich.table import Table
from rich.text import Text

_NARROWEST_COLUMN = 8
# A terminal that lays these out from the right swaps the columns of that row alone.
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")


class WrappingTable(TableElement):
    """rich's own ends a long word with "…", and a Chinese sentence is one word to it."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        names = [cell.content for cell in self.header.row.cells] if self.header and self.header.row else []
        rows = [[cell.content for cell in row.cells] for row in self.body.rows] if self.body else []
        cramped = len(names) * _NARROWEST_COLUMN > options.max_width
        if rows and (cramped or any(_RIGHT_TO_LEFT.search(cell.plain) for row in (names, *rows) for cell in row)):
            for row in rows:
                yield from (Text.assemble(name, ": " * bool(name), cell) for name, cell in zip(names, row, strict=True))
                yield Text()
            return
        for table in super().__rich_console__(console, options):
            for column in table.columns if isinstance(table, Table) else ():
                column.overflow = "fold"
            yield table
