"""The text that is read from each file format, and the files that are refused."""

import io
import zipfile

import docx
import pytest
from docx.oxml.ns import nsdecls
from docx.oxml.parser import parse_xml

from tests.tools import samples
from threadcite.log.files import MOST_FILE_BYTES, Unreadable
from threadcite_tools.documents import RawFile, extract
from threadcite_tools.documents.limits import MOST_CHARS, MOST_PAGES, MOST_UNPACKED_BYTES

PORTUGUESE = "A população de São Paulo cresceu 12% na década, segundo o último censo — e não há sinal de mudança."
CHINESE = "這座大樓位於信義區，高度為五百零八公尺，曾經是世界上最高的建築物，每年吸引許多遊客前來參觀。"
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def zipped(name, megabytes=0):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(name, "x")
        if megabytes:
            archive.filelist[0].file_size = megabytes * 10**6
    return buffer.getvalue()


async def test_a_page_gives_its_article_tables_publisher_and_date():
    head = '<meta property="og:site_name" content="Folha"><meta property="article:published_time" content="2024-03-01">'
    table = "<table><tr><th>Ano</th><th>Total</th></tr><tr><td>2020</td><td>12,3</td></tr></table>"
    page = samples.html(f"<p>{PORTUGUESE * 3} <b>40</b>% in my_file.</p>{table}", "Censo", head)
    found = await extract(RawFile(page.encode(), "text/html", "", "https://example.org/censo"))
    assert (found.title, found.publisher, found.published, found.paged) == ("Censo", "Folha", "2024-03-01", False)
    [text] = found.pages
    assert "40% in my_file." in text and "| 2020 | 12,3 |" in text
    assert "Subscribe" not in text and "Cookie" not in text


@pytest.mark.parametrize(
    ("words", "encoding", "media_type", "head"),
    [
        (PORTUGUESE, "cp1252", "text/html; charset=ISO-8859-1", ""),
        (PORTUGUESE, "cp1252", "text/html", ""),
        (PORTUGUESE, "utf-16", "text/html; charset=utf-8", ""),
        (PORTUGUESE, "utf-8", "text/html; charset=nonsense", ""),
        (CHINESE, "big5", "application/octet-stream", '<meta charset="big5">'),
        (CHINESE, "big5", "text/html", ""),
        (CHINESE, "gb18030", "text/html; charset=gb2312", '<meta charset="utf-8">'),
        ("Привет, это страница о погоде в Москве.", "koi8-r", "text/html; charset=koi8-r", ""),
    ],
    ids=lambda value: value[:24].encode("ascii", "ignore").decode(),
)
async def test_pages_in_any_encoding(words, encoding, media_type, head):
    found = await extract(RawFile(samples.html(f"<p>{words}</p>", head=head).encode(encoding), media_type))
    assert words in found.pages[0]


async def test_a_pdf_is_read_by_page_with_its_cells_apart():
    data = samples.pdf(["Sales by region\nNorth\t12\t345", "", "São Paulo grew."], title="Report")
    found = await extract(RawFile(data, "application/octet-stream", "download"))
    assert (found.title, found.paged) == ("Report", True)
    assert found.pages == ["Sales by region\nNorth | 12 | 345", "", "São Paulo grew."]


async def test_word_keeps_tables_in_place_and_accepts_tracked_changes():
    document = docx.Document(io.BytesIO(samples.word("# Plan", [["Item", "Cost"], ["Rent", 900]], "We pay ")))
    for change in (
        "<w:del {}><w:r><w:delText>weekly</w:delText></w:r></w:del>",
        "<w:ins {}><w:r><w:t>monthly</w:t></w:r></w:ins>",
    ):
        document.paragraphs[-1]._p.append(parse_xml(change.format(nsdecls("w"))))
    found = await extract(RawFile(samples.saved(document), "application/zip", "plan"))
    assert found.pages == ["# Plan\n\n| Item | Cost |\n| Rent | 900 |\n\nWe pay monthly"]


async def test_powers_and_struck_out_figures_do_not_run_into_their_neighbours():
    document = docx.Document()
    paragraph = document.add_paragraph("It takes 3×10")
    for text, look in [("-", "superscript"), ("16", "superscript"), (" s for ", ""), ("9", "strike"), ("00", "strike")]:
        setattr(paragraph.add_run(text).font, look or "bold", True)
    paragraph.add_run("750").font.strike = False
    paragraph.add_run("1").font.hidden = True
    page = samples.html(f"<p>{PORTUGUESE * 3} It takes 3×10<sup>-<b>16</b></sup> s for <del>900</del>750</p>")
    for data in (samples.saved(document), page.encode()):
        found = await extract(RawFile(data, "", "", "https://example.org/"))
        assert found.pages[0].endswith("It takes 3×10⁻¹⁶ s for ~~900~~750")
    assert (await extract(RawFile(samples.pdf(["Q1 g2: 2-106 or 3×10^-16"])))).pages == ["Q1 g2: 2-106 or 3×10⁻¹⁶"]


async def test_word_gives_merged_cells_headers_and_comments_also_from_a_template():
    document = docx.Document(io.BytesIO(samples.word([["North", 1], ["", 2]], "Rent\t12\t345")))
    document.tables[0].cell(0, 0).merge(document.tables[0].cell(1, 0))
    document.sections[0].header.paragraphs[0].text = "Contract 4471"
    document.add_comment(document.paragraphs[-1].runs, "Too high")
    document.part._content_type = document.part.content_type.replace("document.main", "template.main")
    [text] = (await extract(RawFile(samples.saved(document), "", "lease.dotx"))).pages
    assert text == "| North | 1 |\n| North | 2 |\n\nRent\t12\t345\n\nHeader: Contract 4471\n\nComment: Too high"


async def test_word_keeps_equations_symbols_and_cells_apart():
    def run(text, kind="w"):
        return f"<{kind}:r><{kind}:t>{text}</{kind}:t></{kind}:r>"

    half = f"<m:f><m:num>{run(1, 'm')}</m:num><m:den>{run(2, 'm')}</m:den></m:f>"
    power = f"<m:sSup><m:e>{run('+10', 'm')}</m:e><m:sup>{run(6, 'm')}</m:sup></m:sSup>"
    signed = f'{run(5)}<w:r><w:sym w:font="Symbol" w:char="F0B1"/></w:r>{run(2)}<w:r><w:ptab/></w:r>{run(3)}'
    row = f'<w:trPr><w:gridBefore w:val="1"/></w:trPr><w:tc><w:p>{run(12)}</w:p><w:p>{run(345)}</w:p></w:tc>'
    body = f"<w:p><m:oMath>{half}{power}</m:oMath></w:p><w:p>{signed}</w:p><w:tbl><w:tr>{row}</w:tr></w:tbl>"
    document = docx.Document()
    document.element.body[:0] = list(parse_xml(f"<w:body {nsdecls('w', 'm')}>{body}</w:body>"))
    [text] = (await extract(RawFile(samples.saved(document)))).pages
    assert text.split("\n\n") == ["(1)/(2)+10^(6)", "5±2\t3", "|  | 12; 345 |"]


async def test_an_html_file_is_read_whole():
    body = (
        f"<h1>Invoice</h1><nav>Home</nav><p>{PORTUGUESE}</p><aside>Due 5 May</aside><footer>IBAN DE44</footer>"
        '<ol start=3><li>Pay <span style="text-decoration: line-through">900</span>750<b hidden>1</b></ol>'
        "<math><msup><mn>10</mn><mn>6</mn></msup><mo>+</mo><mfrac><mn>1</mn><mn>2</mn></mfrac></math>"
    )
    [text] = (await extract(RawFile(body.encode(), "", "invoice.html"))).pages
    assert text.splitlines() == ["Invoice", PORTUGUESE, "Due 5 May", "IBAN DE44", "3. Pay ~~900~~750", "10⁶+(1)/(2)"]


async def test_a_pdf_keeps_the_hyphen_of_a_name_and_parts_the_figures_of_a_tight_table():
    data = samples.pdf(["It is certi-\nfied to ISO-\n9001 for 12 345 units", "12\t345"]).replace(b"170 800", b"066 800")
    assert (await extract(RawFile(data))).pages == ["It is certified to ISO-9001 for 12 345 units", "12 | 345"]


async def test_excels_xml_format_is_refused_with_the_way_out():
    with pytest.raises(Unreadable, match=r"XML → \.xlsx"):
        await extract(RawFile(b'<?xml version="1.0"?><Workbook><Table></Table></Workbook>', "", "export.xls"))


@pytest.mark.parametrize(
    ("data", "name", "text"),
    [
        (samples.xlsx({"Q1": [["a", "b"], [1, 2.5]]}), "book.xlsx", "## Q1\n\n| a | b |\n| 1 | 2.5 |"),
        (b"a;b\r\n1;2,5\r\n", "list.csv", "| a | b |\n| 1 | 2,5 |"),
        (b'{"a": "<b>"}', "data.json", '{"a": "<b>"}'),
        (rb'["S\u00e3o \ud83d\ude00 \u0022 \\u00e3"]', "data.json", r'["São 😀 \u0022 \\u00e3"]'),
        (b"1.\tMix\n2.\tBake\n3.\tEat", "steps.txt", "1.\tMix\n2.\tBake\n3.\tEat"),
        (b"# Notes\r\n\r\nA file starts with %PDF-1.4.", "notes.md", "# Notes\n\nA file starts with %PDF-1.4."),
        ("<p>Sa\u0303o Paulo".encode(), "mac.html", "S\xe3o Paulo"),
    ],
    ids=["xlsx", "csv", "json", "escapes", "list", "markdown", "accents"],
)
async def test_other_formats_as_text(data, name, text):
    assert (await extract(RawFile(data, "", name))).pages == [text]


@pytest.mark.parametrize(
    ("build", "reason", "detail"),
    [
        (lambda: bytes(MOST_FILE_BYTES + 1), "too_large", "50 MB"),
        (lambda: zipped("word/document.xml", MOST_UNPACKED_BYTES // 10**6 + 1), "too_large", "400 MB unpacked"),
        (lambda: samples.pdf([""] * (MOST_PAGES + 1)), "too_long", "2,000 pages"),
        (lambda: b"word " * (MOST_CHARS // 4), "too_long", "10,000,000 characters"),
        (lambda: samples.pdf(["", ""]), "no_text", ""),
        (lambda: b"", "no_text", ""),
        (lambda: samples.pdf(["Hello"])[:60], "damaged", ""),
        (lambda: samples.word("Hello")[:900], "damaged", ""),
        (lambda: OLD_OFFICE + "EncryptedPackage\0".encode("utf-16-le"), "encrypted", ""),
        (lambda: OLD_OFFICE + "WordDocument\0".encode("utf-16-le"), "unsupported", ".docx"),
        (lambda: zipped("photos/beach.jpg"), "unsupported", ""),
        (lambda: bytes(range(256)) * 20, "unsupported", ""),
    ],
)
async def test_refusals(build, reason, detail):
    with pytest.raises(Unreadable) as refusal:
        await extract(RawFile(build(), "application/octet-stream", "file"))
    assert refusal.value.reason == reason and detail in refusal.value.detail


async def test_a_pdf_with_a_password_is_called_encrypted():
    lock = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'ab' * 32}> /U <{'cd' * 32}> >> /Root"
    with pytest.raises(Unreadable, match="encrypted"):
        await extract(RawFile(samples.pdf(["Secret"]).replace(b"/Root", lock.encode()), "", "secret.pdf"))
