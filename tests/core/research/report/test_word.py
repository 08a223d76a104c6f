"""The report as Word, read back with python-docx."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from docx import Document
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.core.research.report.samples import HEIGHT, TOWER, report
from threadcite import Attachment, Source
from threadcite.research.report.table_chart import table_chart
from threadcite.research.report.word import word

TEXT = """# Towers

The tower is **508 metres** tall [1], and opened in 2004 [2].

## Heights

| Tower | Height | Opened |
|---|--:|---|
| Taipei 101 | 508 m [1] | 2004 |
| Burj Khalifa | 828 m [1] | 2010 |

### Lifts

1. Up
   - fast
2. Down

> A *quotation*.

3. Again
"""


def opened(text, pictures=(), **changes):
    return Document(BytesIO(word(report(text, **changes), pictures)))


def test_headings_lists_and_tables_are_words_own():
    document = opened(TEXT)
    styles = {one.text: one.style.name for one in document.paragraphs}
    assert [styles[text] for text in ("Towers", "Heights", "Lifts", "Sources", "Up", "fast", "A quotation.")] == [
        *("Title", "Heading 1", "Heading 2", "Heading 1", "List Number", "List Bullet 2", "Quote")
    ]
    numbering = {one.text: one._p.xpath("string(.//w:numId/@w:val)") for one in document.paragraphs}
    assert numbering["Up"] == numbering["Down"] != numbering["Again"]
    (table,) = document.tables
    assert [cell.text for cell in table.rows[2].cells] == ["Burj Khalifa", "828 m [1]", "2010"]
    assert table.rows[0]._tr.xpath(".//w:tblHeader")
    assert [run.text for one in document.paragraphs for run in one.runs if run.bold] == ["508 metres"]


def test_a_citation_opens_its_source_or_else_its_entry_in_the_list():
    document = opened(TEXT)
    web, other = document.paragraphs[2].hyperlinks
    assert (web.text, web.url, other.text, other.fragment) == ("[1]", TOWER.url, "[2]", "source_2")
    (entry,) = (one for one in document.paragraphs if one._p.xpath("w:bookmarkStart[@w:name='source_2']"))
    assert entry.text.startswith("Glimpsed (")
    assert any(HEIGHT in one.text for one in document.paragraphs if one.style.name == "Passage")


def test_a_table_of_figures_is_charted_and_a_broken_picture_costs_nothing():
    (chart,) = opened(TEXT, [Attachment("a.png", "image/png", b"png")]).inline_shapes
    assert chart._inline.docPr.get("descr") == "Height (m)"


def test_doubts_come_first():
    texts = [one.text for one in opened(TEXT, notices=("Not confirmed: 2004",), language="pt").paragraphs]
    assert texts[2:4] == ["Lacunas e dúvidas", "Not confirmed: 2004"]


def test_only_links_to_the_web_are_links_and_nothing_is_fetched():
    text = "# T\n\n[a](file:///etc/hosts) ![b](https://x.example/b.png) [c](https://x.example/ü) <b>d</b> [1]"
    sources = (Source(title="S", url="https://[broken/"),)
    document = opened(text, sources=sources, readings=((),))
    assert [one.target_ref for one in document.part.rels.values() if one.is_external] == ["https://x.example/%C3%BC"]
    assert "b c <b>d</b> [1]" in document.paragraphs[2].text


@pytest.mark.parametrize(
    ("table", "language", "expected"),
    [
        ("City,People;A,13.96 million;B,2.5 million", "en", ("bar", "People (million)", [[13.96, 2.5]])),
        ("#,City,Cost;1,A,$5;2,B,$7", "en", ("bar", "Cost ($)", [[5, 7]])),
        ("Rio,Extensão;A,6.992 km;B,950 km", "pt", ("bar", "Extensão (km)", [[6992, 950]])),
        ("Year,Up,Down;2020,1%,-2%;2021,3%,-4%;2022,5%,6%", "en", ("line", "Up, Down (%)", [[1, 3, 5], [-2, -4, 6]])),
        ("Tower,Opened,Floors;A,2004,101;B,2010,163", "en", ("bar", "Floors", [[101, 163]])),
        ("Tower,Height;A,508 m;B,2717 ft", "en", None),
        ("City,People;A,900 million;B,1.4 billion", "en", None),
        ("Tower,Height;A,508 m;B,828 m ⚠️", "en", None),
        ("Tower,Height;A,500–508 m;B,828 m", "en", None),
        ("Tower,Height;A,508 m;B,unknown", "en", None),
    ],
)
def test_only_like_with_like_is_charted(table, language, expected):
    chart = table_chart([row.split(",") for row in table.split(";")], "", language)
    assert (chart and (chart.kind, chart.title, [one.values for one in chart.series])) == expected


PIECES = ["# ", "###### ", "- ", "1. ", "    ", "> ", "```\n", "| a | b |\n|-|-|\n", "|", "**", "~~", "`", "[1]", "[9]"]
PIECES += ["\n", "\n\n", "---", "\x00\x0b\ud800", "<br>", "&", "[x](https://a.example)", "![", "word", "שלום", "中"]


@settings(max_examples=25, phases=[Phase.generate])
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_markdown_makes_a_document_that_opens(text):
    data = word(report(f"# T\n\nStart.\n\n{text}"))
    assert ZipFile(BytesIO(data)).testzip() is None
    assert "Start." in [one.text for one in Document(BytesIO(data)).paragraphs]
