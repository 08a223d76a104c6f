"""Reads RTF. striprtf is not used, because it drops footnotes, keeps deleted text and sets powers on the line."""

import re
from dataclasses import dataclass, field, replace

from threadcite.log.files import Unreadable
from threadcite_tools.documents.extracted import ExtractedText
from threadcite_tools.documents.formats import RawFile
from threadcite_tools.documents.left_out import LeftOut
from threadcite_tools.documents.readers.formatting import Look, joined, symbol
from threadcite_tools.plain_text import table_row

_TOKEN = re.compile(
    rb"\\(?P<word>[a-zA-Z]+)(?P<number>-?\d{1,10})? ?"
    rb"|(?P<text>(?:\\'[0-9a-fA-F]{2}|\\[\\{}]|[^\\{}]++)++)|\\(?P<sign>.)|(?P<brace>[{}])",
    re.S,
)
_ESCAPE = re.compile(rb"\\'(..)|\\(.)|[\r\n\0]")
_CHARACTERS = {
    "line": "\n",
    "tab": "\t",
    "nestcell": "; ",
    "~": " ",
    "_": "-",
    "emspace": " ",
    "enspace": " ",
    "emdash": "—",
    "endash": "–",
    "bullet": "•",
    "lquote": "‘",
    "rquote": "’",
    "ldblquote": "“",
    "rdblquote": "”",
}
_PARAGRAPH_ENDS = ("par", "sect", "page", "\n", "\r")
_LOOKS: dict[str, Look] = {"super": "raised", "strike": "struck", "striked": "struck", "v": "hidden"}
# Groups that hold no text of the document's, besides those marked \*. The last three are copies for old readers.
_SKIPPED = {
    "fonttbl",
    "colortbl",
    "stylesheet",
    "info",
    "fldinst",
    "xe",
    "tc",
    "sn",
    "nonshppict",
    "nonesttables",
    "shprslt",
}
_READ_THOUGH_MARKED = {"shppict", "shpinst", "footnote", "annotation", "mmath"}
_SIDE_TEXTS = re.compile(r"(header|footer)[lrf]?|(footnote)|annotation")
_CODE_PAGES = {77: "mac_roman", 128: "cp932", 129: "cp949", 134: "gbk", 136: "cp950", 161: "cp1253", 162: "cp1254"}
_CODE_PAGES |= {163: "cp1258", 177: "cp1255", 178: "cp1256", 186: "cp1257", 204: "cp1251", 222: "cp874", 238: "cp1250"}
_SYMBOL_CHARSET = 2


def read_rtf(file: RawFile) -> ExtractedText:
    parser = _Parser()
    parser.feed(file.data)
    sides = (f"{label}: {block}" for label, flow in parser.side_texts for block in flow.finished())
    text = "\n\n".join([*parser.body.finished(), *dict.fromkeys(sides)])
    # A character beyond U+FFFF is written as two halves.
    whole = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return ExtractedText("", [whole], left_out=parser.left_out.omissions)


@dataclass
class _Flow:
    """The paragraphs and tables of the body, or of a header or note, as they are collected."""

    runs: list[tuple[str, Look]] = field(default_factory=list)
    _blocks: list[list[str]] = field(default_factory=list)
    _cells: list[str] = field(default_factory=list)
    _paragraphs: list[str] = field(default_factory=list)
    _above: list[str] = field(default_factory=list)

    @property
    def in_a_table(self) -> bool:
        """Whether the last thing that ended was a row."""
        return bool(self._above)

    def end_paragraph(self, in_table: bool) -> None:
        text, self.runs = joined(self.runs).strip(), []
        if in_table:
            self._paragraphs += filter(None, [text])
        else:
            self._blocks.append([text])
            self._above = []

    def end_cell(self) -> None:
        self.end_paragraph(in_table=True)
        self._cells.append("; ".join(self._paragraphs))
        self._paragraphs = []

    def end_row(self, edges: list[tuple[int, bool]], columns: list[int]) -> None:
        """End a row, given each cell's right edge and whether it continues the one above, and the table's edges."""
        cells: list[str] = []
        for position, text in enumerate(self._cells):
            edge, continued = edges[position] if position < len(edges) else (None, False)
            cells.append(self._above[len(cells)] if continued and len(cells) < len(self._above) else text)
            if edge in columns:  # A cell that spans columns is only written wider.
                cells += [""] * (columns.index(edge) + 1 - len(cells))
        if not self.in_a_table:
            self._blocks.append([])
        self._blocks[-1].append(table_row(cells))
        self._above, self._cells = cells, []

    def finished(self) -> list[str]:
        self.runs[:0] = [(f"{text} ", "") for text in self._cells + self._paragraphs]
        self.end_paragraph(in_table=False)
        return list(filter(None, map("\n".join, self._blocks)))


@dataclass
class _Group:
    """The settings in force, which a closing brace undoes."""

    flow: _Flow | None
    """Where its text goes; None if it is skipped."""
    look: Look = ""
    deleted: bool = False
    font: int = 0
    in_table: bool = False
    fallback_length: int = 1


class _Parser:
    """Follows RTF's groups and control words."""

    def __init__(self) -> None:
        self.body = _Flow()
        self.side_texts: list[tuple[str, _Flow]] = []
        self.left_out = LeftOut()
        self._groups = [_Group(self.body)]
        self._code_page = "cp1252"
        self._charsets: dict[int, int] = {}
        self._default_font = self._footnotes = self._to_skip = 0
        self._marked = self._continues = False
        self._edges: list[tuple[int, bool]] = []
        self._columns: list[int] = []

    def feed(self, data: bytes) -> None:
        position = data.index(b"{")
        while token := _TOKEN.search(data, position):
            position = token.end()
            if token["brace"] == b"{":
                self._groups.append(replace(self._groups[-1]))
            elif token["brace"]:
                self._groups.pop()
                self._to_skip = 0
                if len(self._groups) == 1:
                    return
            elif token["word"] == b"bin":
                position += max(int(token["number"] or 0), 0)
            elif not token["text"]:
                self._control((token["word"] or token["sign"]).decode("latin-1"), int(token["number"] or 1))
            elif self._groups[-1].flow:
                self._write(self._decoded(token["text"]))
        raise Unreadable("damaged", "it is cut short")

    def _decoded(self, text: bytes) -> str:
        data = _ESCAPE.sub(lambda found: bytes.fromhex(found[1].decode()) if found[1] else found[2] or b"", text)
        # After a Unicode character comes a stand-in for old readers.
        data, self._to_skip = data[self._to_skip :], max(self._to_skip - len(data), 0)
        charset = self._charsets.get(self._groups[-1].font, 1)
        if charset == _SYMBOL_CHARSET:
            return "".join(chr(code) if chr(code) in " \t.,0123456789" else symbol(code) for code in data)
        return data.decode(_CODE_PAGES.get(charset, self._code_page), "replace")

    def _write(self, text: str, plain: bool = False) -> None:
        group = self._groups[-1]
        if group.flow and text and not group.deleted:
            group.flow.runs.append((text, "" if plain else group.look))

    def _control(self, word: str, number: int) -> None:
        """Act on a control word. One with no number has the number 1."""
        group = self._groups[-1]
        marked, self._marked = self._marked, word == "*"
        if word in _SKIPPED or (marked and word not in _READ_THOUGH_MARKED):
            group.flow = None
        elif word in _LOOKS:
            group.look = _LOOKS[word] if number else "" if group.look == _LOOKS[word] else group.look
        elif word in _CHARACTERS:
            self._write(_CHARACTERS[word])
        elif not self._setting(group, word, number) and group.flow:
            self._structure(group, group.flow, word, number)

    def _setting(self, group: _Group, word: str, number: int) -> bool:
        """Apply a control word that bears on how text is decoded or shown. Return whether it was one."""
        match word:
            case "ansicpg":
                self._code_page = {0: "cp1252", 10000: "mac_roman"}.get(number, f"cp{number}")
            case "deff":
                self._default_font = group.font = number
            case "f":
                group.font = number
            case "fcharset":
                self._charsets[group.font] = number
            case "uc":
                group.fallback_length = max(number, 0)
            case "u":
                code = number % 0x10000
                self._write(symbol(code) if 0xF000 <= code < 0xF100 else chr(code))
                self._to_skip = group.fallback_length if group.flow else 0
            case "plain":
                group.look, group.deleted, group.font = "", False, self._default_font
            case "nosupersub" | "sub":
                group.look = "" if group.look == "raised" else group.look
            case "deleted":
                group.deleted = bool(number)
            case _:
                return False
        return True

    def _structure(self, group: _Group, flow: _Flow, word: str, number: int) -> None:
        """Apply a control word that bears on paragraphs, tables, notes or pictures."""
        match word:
            case "pard" | "intbl":
                group.in_table = word == "intbl"
            case "trowd":
                self._edges = []
            case "clvmrg":
                self._continues = True
            case "cellx":
                self._edges.append((number, self._continues))
                self._continues = False
            case "cell":
                flow.end_cell()
            case "row":
                if len(self._edges) >= len(self._columns) or not flow.in_a_table:
                    self._columns = [edge for edge, _ in self._edges]
                flow.end_row(self._edges, self._columns)
            case "sv":  # A shape's property: of these, only a picture matters.
                group.look = "hidden"
            case "pict" | "object" | "mmath":
                self._write(self.left_out.mark("picture" if word == "pict" else "object"), plain=True)
                group.flow = None
            case _ if word in _PARAGRAPH_ENDS:
                flow.end_paragraph(group.in_table)
            case _ if side := _SIDE_TEXTS.fullmatch(word):
                self._footnotes += bool(side[2])
                label = f"footnote {self._footnotes}" if side[2] else side[1] or "comment"
                self._write(f" ({label})" if side[2] else "", plain=True)
                group.flow, group.look, group.in_table = _Flow(), "", False
                self.side_texts.append((label.capitalize(), group.flow))
