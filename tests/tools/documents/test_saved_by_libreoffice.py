"""One document, workbook and presentation, as LibreOffice saves each in every format that is read."""

import io

import openpyxl
import pptx
import pytest
from openpyxl.comments import Comment
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE
from pptx.util import Cm

from tests.tools import samples
from tests.tools.documents import libreoffice as office
from tests.tools.documents.reading import columns_of, found_in, kinds_left_out, lines_of, tables_of

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("libreoffice")]

SALES = [
    ["Region", "City", "Q1", "Q2"],
    ["North", "Oslo", "", "345"],
    ["^", "Tromsø", "12", ""],
    ["Both", "<", "12", "345"],
]
PRICES = [
    ["Item", "Units", "Price", "Discount"],
    ["Desk lamp with a long arm and a heavy foot", "3", "", "5%"],
    ["Chair", "", "120.50", ""],
    ["Shelf", "12", "80.00", "10%"],
]
NOTE = '<text:note text:note-class="footnote"><text:note-body><text:p>Before tax.</text:p></text:note-body></text:note>'
CONTRACT = "".join(
    [
        office.heading("Terms"),
        office.clauses([("Goods", ["Quality"]), ("Payment", ["Within 30 days", ("Late", ["Interest", "Costs"])])]),
        office.heading("Figures"),
        office.paragraph(
            f'It holds 3×10<text:span text:style-name="up">6</text:span> litres{NOTE} in São Paulo, Москва.'
        ),
        office.paragraph('Pay <text:span text:style-name="out">900</text:span> 750.'),
        office.table(SALES),
        office.picture(),
    ]
)
SENTENCES = [
    f"In week {n} the harbour board met and agreed to dredge the {n}th berth before winter." for n in range(24)
]
ARABIC = "لا تزال الأسعار في عام 2024 أعلى بنسبة 15% من Python والإصدار (الأول) السابق."
HEBREW = "המחיר עלה בשנת 2024 לסך 1,250 שקלים."
PRINTED = {
    "lined": office.table(PRICES, "lined"),
    "bare": office.table(PRICES, "bare"),
    "columns": office.paragraph("Minutes")
    + office.columns(
        office.paragraph(" ".join(SENTENCES[:4])) + office.table(SALES) + office.paragraph(" ".join(SENTENCES[4:]))
    ),
    "rtl": office.paragraph(ARABIC, "rtl") + office.paragraph(HEBREW, "rtl"),
}


def workbook():
    """Two tables side by side and one below, with totals that only their formulas give away."""
    book = openpyxl.Workbook()
    for row in [
        ["Vara", "Pris", None, "Ort", "Vikt"],
        ["Stol", 100, None, "Umeå", 1.5],
        ["Bord", 250, None, "Lund", 2],
        ["Möbler", "=SUM(B2:B3)", None, "Visby", 4],
        ["Lampa", 40, None, "Snitt", "=AVERAGE(E2:E4)"],
        ["Alltihop", "=B4+B5"],
        [],
        [],
        ["År", "Andel", "Land"],
        [2023, 0.25, "Sverige"],
        [2024, 0.5],
    ]:
        book.active.append(row)
    for cells, number_format in {"B2:B6": "[$€-407]#,##0.00", "E2:E5": '0.0" kg"', "B10:B11": "0%"}.items():
        for [cell] in book.active[cells]:
            cell.number_format = number_format
    book.active.merge_cells("C10:C11")
    book.active["B2"].comment = Comment("Without VAT", "Ann")
    return samples.saved(book)


def presentation():
    deck = pptx.Presentation()
    first, second = (deck.slides.add_slide(deck.slide_layouts[5]) for _ in range(2))
    first.shapes.title.text, second.shapes.title.text = "Sales", "Outlook"
    table = first.shapes.add_table(3, 2, Cm(1), Cm(5), Cm(10), Cm(3)).table
    for cell, words in zip(table.iter_cells(), ["Region", "Sum", "North", "12", "", "345"], strict=True):
        cell.text = words
    table.cell(1, 0).merge(table.cell(2, 0))
    first.shapes.add_group_shape().shapes.add_textbox(Cm(1), Cm(12), Cm(8), Cm(2)).text = "In a group"
    first.notes_slide.notes_text_frame.text = "Mention the strike."
    figures = CategoryChartData()
    figures.categories = ["Q1", "Q2", "Q3"]
    figures.add_series("Oslo", [19, 21.5, 8])
    second.shapes.add_chart(XL_CHART_TYPE.COLUMN_CLUSTERED, Cm(1), Cm(5), Cm(12), Cm(9), figures)
    second.shapes.add_picture(io.BytesIO(office.png()), Cm(15), Cm(5))
    return samples.saved(deck)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("libreoffice")


@pytest.fixture(scope="module")
def printed(folder):
    sources = {f"{name}.fodt": office.text(body) for name, body in (PRINTED | {"contract": CONTRACT}).items()}
    return office.convert(sources | {"deck.pptx": presentation()}, "pdf", folder)


@pytest.mark.parametrize("suffix", ["docx", "odt", "rtf", "pdf"])
def test_a_contract_keeps_its_numbers_cells_and_notes(suffix, folder, printed):
    saved = printed if suffix == "pdf" else office.convert({"contract.fodt": office.text(CONTRACT)}, suffix, folder)
    lines = [line.removeprefix("# ").replace(" | ", " ", line[0] != "|") for line in lines_of(saved["contract"])]
    assert lines[:9] == [
        *("Part I Terms", "1. Goods", "1.1 Quality", "2. Payment", "2.1 Within 30 days", "2.2 Late"),
        *("(a) Interest", "(b) Costs", "Part II Figures"),
    ]
    assert lines[11:15] == [
        "| Region | City | Q1 | Q2 |",
        "| North | Oslo | | 345 |",
        "| North | Tromsø | 12 | |",
        "| Both | | 12 | 345 |",
    ]
    assert "3×10⁶ litres" in lines[9] and "São Paulo, Москва." in lines[9]
    if suffix != "pdf":
        assert "litres (footnote 1) in" in lines[9] and lines[10] == "Pay ~~900~~ 750."
        assert lines[15:] == ["[picture not read]", "Footnote 1: Before tax."]
    assert kinds_left_out(found_in(saved["contract"])) == {"picture": 1}


@pytest.mark.parametrize("style", ["lined", "bare"])
def test_a_table_without_a_grid_keeps_its_empty_and_wrapped_cells(style, printed):
    assert lines_of(printed[style]) == [" ".join(f"| {' | '.join(row)} |".split()) for row in PRICES]


def test_two_columns_are_read_one_after_the_other_with_a_table_in_one(printed):
    lines = lines_of(printed["columns"])
    assert " ".join(line for line in lines if line[0] != "|") == " ".join(["Minutes", *SENTENCES])
    assert "| North | Tromsø | 12 | |" in lines


def test_arabic_and_hebrew_are_in_reading_order(printed):
    assert lines_of(printed["rtl"]) == [ARABIC, HEBREW]


def test_a_chart_that_is_drawn_in_a_pdf_is_said_to_be_left_out(printed):
    found = found_in(printed["deck"])
    assert {(one.kind, one.where) for one in found.left_out} == {("picture", "p. 2"), ("chart", "p. 2")}


@pytest.mark.parametrize("suffix", ["xlsx", "ods", "xls"])
def test_a_workbook_gives_each_table_with_its_units(suffix, folder):
    data = office.convert({"book.xlsx": workbook()}, suffix, folder)["book"]
    goods, places, years = tables_of(data)
    assert [table.columns[1].label for table in (goods, places, years)] == ["€", "kg", "fraction, shown as %"]
    assert "Without VAT" in " ".join(goods.notes)
    assert columns_of(data)[2] == {"ar": [2023, 2024], "andel": [0.25, 0.5], "land": ["Sverige"] * 2}
    if suffix != "xls":  # Whose formulas cannot be read.
        assert [table.columns[1].values for table in (goods, places)] == [[100, 250, 40], [1.5, 2, 4]]
        assert 'Left out as totals: row 4 "Möbler 350"; row 6 "Alltihop 390".' in goods.notes


@pytest.mark.parametrize("suffix", ["as written", "pptx", "odp"])
def test_slides_come_with_their_notes_and_the_figures_of_their_charts(suffix, folder):
    data = presentation() if " " in suffix else office.convert({"deck.pptx": presentation()}, suffix, folder)["deck"]
    found = found_in(data)
    assert (found.paged, found.unit) == (True, "slide")
    assert found.pages[0].split("\n\n") == [
        "# Sales",
        "| Region | Sum |\n| North | 12 |\n| North | 345 |",
        "In a group",
        "Speaker's notes: Mention the strike.",
    ]
    assert "| Oslo | 19 | 21.5 | 8 |" in found.pages[1] or "| Q2 | 21.5 |" in found.pages[1]
    assert [(one.kind, one.where) for one in found.left_out] == [("picture", "p. 2")]
