"""The report as a Word document, with Word's own headings, lists, tables and links."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from docx.image.exceptions import UnrecognizedImageError
from docx.text.paragraph import Paragraph
from markdown_it.tree import SyntaxTreeNode as Node

from threadcite.charts import Undrawable, draw
from threadcite.log.files import Attachment
from threadcite.log.result import provenance
from threadcite.research.report.markup import WEB_ADDRESS, new_parser
from threadcite.research.report.report import Report
from threadcite.research.report.table_chart import table_chart
from threadcite.research.report.word_file import Look, WordFile
from threadcite.text.phrases import phrase

_PARSER = new_parser()
_MOST_TABLE_CHARTS = 12
_EMPHASES = {"strong": "bold", "em": "italic", "s": "strike"}


@dataclass(frozen=True)
class _Place:
    """Where a block stands: in a quotation or not, and inside how many lists."""

    style: str = "Normal"
    depth: int = 0


def word(report: Report, pictures: Sequence[Attachment] = ()) -> bytes:
    """Render a report as a `.docx`. The pictures, which are charts that its research drew, follow its text."""
    return _Writer(report).write(pictures)


class _Writer:
    """Walks a report's Markdown, and writes each part of it into one Word file."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._file = WordFile(report.title, report.language)
        self._body = self._parsed(report.body)
        self._levels = sorted({node.tag for node in self._body.walk() if node.type == "heading"})
        self._charts = 0

    def write(self, pictures: Sequence[Attachment]) -> bytes:
        report, file = self._report, self._file
        file.add_paragraph("Title", report.title)
        file.add_paragraph("Subtitle", f"{self._say('report.untitled')} · {report.day}")
        if report.notices:
            file.add_paragraph("Heading 1", self._say("report.notices"))
            for notice in report.notices:
                file.add_paragraph("List Bullet", notice)
            file.add_rule()
        self._blocks(self._body, _Place())
        for picture in pictures:
            with suppress(UnrecognizedImageError):  # A tool only said that it is a PNG.
                file.add_picture(picture.data, picture.name.removesuffix(".png"))
        for footnote in report.footnotes:
            self._blocks(self._parsed(footnote), _Place())
        self._sources()
        return file.saved()

    def _blocks(self, parent: Node, place: _Place) -> None:
        for node in parent.children:
            self._block(node, place)

    def _block(self, node: Node, place: _Place) -> None:
        match node.type:
            case "heading":
                self._inline(self._file.add_paragraph(f"Heading {self._levels.index(node.tag) + 1}"), node, Look())
            case "paragraph":
                style = _nested("List Continue", place.depth) if place.depth else place.style
                self._inline(self._file.add_paragraph(style), node, Look())
            case "bullet_list" | "ordered_list":
                self._list(node, replace(place, depth=place.depth + 1))
            case "blockquote":
                self._blocks(node, replace(place, style="Quote"))
            case "fence":
                self._file.add_paragraph("Code", node.content.rstrip("\n"))
            case "table":
                self._table(node)
            case "hr":
                self._file.add_rule()

    def _list(self, node: Node, place: _Place) -> None:
        ordered = node.type == "ordered_list"
        style = _nested("List Number" if ordered else "List Bullet", place.depth)
        numbering = self._file.new_numbering(style, int(node.attrs.get("start", 1))) if ordered else None
        for item in node.children:
            blocks, paragraph = list(item.children), self._file.add_paragraph(style, numbering=numbering)
            if blocks and blocks[0].type == "paragraph":
                self._inline(paragraph, blocks.pop(0), Look())
            for block in blocks:
                self._block(block, place)

    def _table(self, node: Node) -> None:
        """Write a table and, if it compares figures, its chart."""
        rows = [row.children for row in node.walk() if row.type == "tr"]
        alignments = [str(cell.attrs.get("style", "")).removeprefix("text-align:") for cell in rows[0]]
        for row, paragraphs in zip(rows, self._file.add_table(len(rows), alignments), strict=True):
            for cell, paragraph in zip(row, paragraphs, strict=True):
                self._inline(paragraph, cell, Look(frozenset(["bold"] if row is rows[0] else [])))
        cited = sorted({one.meta["source"] for one in node.walk() if one.type == "citation"})
        sources = "; ".join(f"[{number}] {self._report.sources[number - 1].title}" for number in cited)
        source = sources if len(sources) < 120 else "".join(f"[{number}]" for number in cited)
        texts = [[_words(cell) for cell in row] for row in rows]
        chart = table_chart(texts, source or self._report.title, self._report.language)
        if chart and self._charts < _MOST_TABLE_CHARTS:
            self._charts += 1
            with suppress(Undrawable):  # The table has all that the chart would show.
                self._file.add_picture(draw(chart), chart.title)

    def _inline(self, paragraph: Paragraph, parent: Node, look: Look) -> None:
        for node in parent.children:
            if node.type == "citation":
                number = node.meta["source"]
                self._file.add_text(paragraph, f"[{number}]", Look(link=self._link_to(number), raised=True))
            elif node.type == "link" and WEB_ADDRESS.match(address := str(node.attrs["href"])):
                self._inline(paragraph, node, replace(look, link=address))
            elif node.type in _EMPHASES:
                self._inline(paragraph, node, replace(look, emphases=look.emphases | {_EMPHASES[node.type]}))
            elif node.children:  # Of an image, only its description is kept.
                self._inline(paragraph, node, look)
            else:
                text = "\n" if node.type.endswith("break") else node.content
                self._file.add_text(paragraph, text, replace(look, code=node.type == "code_inline"))

    def _sources(self) -> None:
        """List the sources, each with the passage that the report most rests on."""
        report, file = self._report, self._file
        if report.sources:
            file.add_paragraph("Heading 1", self._say("report.sources"))
        numbering = file.new_numbering("List Number", 1)
        for number, (source, passage) in enumerate(zip(report.sources, report.passages(), strict=True), 1):
            paragraph = file.add_paragraph("List Number", numbering=numbering, bookmark=f"source_{number}")
            link = source.url if WEB_ADDRESS.match(source.url) else ""
            file.add_text(paragraph, source.title or source.url, Look(link=link))
            file.add_text(paragraph, f" {provenance(source, report.language)}".rstrip(), Look())
            if passage:
                paragraph.paragraph_format.keep_with_next = True
                file.add_paragraph("Passage", passage if source.computed else " ".join(passage.split()))

    def _link_to(self, number: int) -> str:
        """Return a source's address or, if it has none, its place in the list of sources."""
        address = self._report.sources[number - 1].url
        return address if WEB_ADDRESS.match(address) else f"#source_{number}"

    def _parsed(self, markdown: str) -> Node:
        return Node(_PARSER.parse(markdown, {"sources": len(self._report.sources)}))

    def _say(self, key: str) -> str:
        return phrase(key, self._report.language)


def _nested(style: str, depth: int) -> str:
    """Return the name of a list's style at this depth. Word has three of each."""
    return style if depth == 1 else f"{style} {min(depth, 3)}"


def _words(node: Node) -> str:
    return " ".join("".join(one.content for one in node.walk() if one.type in ("text", "code_inline")).split())
