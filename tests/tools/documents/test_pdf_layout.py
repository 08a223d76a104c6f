"""Pages whose text is drawn in an order, or a direction, other than the one in which it is read."""

import io
import random
import textwrap
from dataclasses import replace

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tools import samples
from tests.tools.documents.reading import found_in, lines_of
from threadcite_tools.documents.readers.pdf.boxes import Box
from threadcite_tools.documents.readers.pdf.layout import page_text
from threadcite_tools.documents.readers.pdf.words import PageText
from threadcite_tools.plain_text import table_row

LEFT = textwrap.wrap("The harbour board met in spring and agreed to dredge the berths before the storms. " * 4, 44)
RIGHT = textwrap.wrap("Ferries to the islands will run twice a day until the new pier has been opened. " * 4, 44)
TABLE = [["City", "Q1", "Q2"], ["Oslo", "", "345"], ["Rome", "12", "7"], ["Bern", "9", ""]]


def page(*pieces, drawing="", extra="", catalogue=""):
    """A PDF of one page. Each piece is x, y and text; `extra` goes into the page's dictionary."""
    drawn = "\n".join(f"BT /F1 10 Tf {x} {y} Td <{text.encode('cp1252').hex()}> Tj ET" for x, y, text in pieces)
    blank = samples.pdf([""]).replace(b"/Contents", f"{extra} /Contents".encode())
    blank = blank.replace(b"/Type /Catalog", f"/Type /Catalog {catalogue}".encode())
    stream = f"{drawing}\n{drawn}"
    return blank.replace(b"<< /Length 0 >>\nstream\n", f"<< /Length {len(stream)} >>\nstream\n{stream}".encode())


def cells(rows):
    return [(50 + 90 * c, 700 - 16 * r, text) for r, row in enumerate(rows) for c, text in enumerate(row) if text]


@pytest.mark.parametrize("order", ["by column", "by line", "right first"])
def test_two_columns_under_a_title(order):
    left, right = ([(x, 700 - 13 * n, line) for n, line in enumerate(side)] for x, side in ((50, LEFT), (310, RIGHT)))
    pieces = {
        "by column": left + right,
        "by line": sorted(left + right, key=lambda p: -p[1]),
        "right first": right + left,
    }
    assert lines_of(page((230, 730, "News of the harbour"), *pieces[order])) == ["News of the harbour", *LEFT, *RIGHT]


def test_two_lists_side_by_side_are_not_a_table():
    pieces = [(x, 700 - 14 * n, f"• {word} {n}") for x, word in ((50, "Gain"), (300, "Risk")) for n in range(3)]
    assert lines_of(page(*pieces)) == [text for *_, text in pieces]


@pytest.mark.parametrize("turn", ["1 0 0 1 0 0", "0 1 -1 0 842 0", "-1 0 0 -1 595 842", "0 -1 1 0 -300 600"])
def test_a_table_on_a_page_that_is_turned(turn):
    assert found_in(page(*cells(TABLE), drawing=f"{turn} cm")).pages == ["\n".join(map(table_row, TABLE))]


def test_rules_between_columns_alone_do_not_make_one_row_of_many():
    rules = "".join(f"{x} 640 m {x} 715 l S " for x in (45, 135, 225, 315))
    rules += "".join(f"45 {y} m 315 {y} l S " for y in (640, 695, 715))
    rows = [*TABLE[:3], ["Bern", "9", "1"]]
    assert found_in(page(*cells(rows), drawing=rules)).pages == ["\n".join(map(table_row, rows))]


def test_a_forms_values_stand_beside_their_labels():
    def field(y, entries):
        return f"<< /Type /Annot /Subtype /Widget /Rect [130 {y - 3} 240 {y + 11}] {entries} >>"

    fields = [
        field(700, "/FT /Tx /T (f1) /TU (Full name) /V (Ana Lima)"),
        field(680, "/FT /Ch /Ff 131072 /T (land) /Opt [[(br) (Brazil)] [(no) (Norway)]] /V (no)"),
        field(660, "/FT /Btn /T (news) /V /Yes /AS /Yes /AP << /N << /Yes 6 0 R >> >>"),
        "<< /Type /Annot /Subtype /Text /Rect [300 700 320 720] /Contents (Check the spelling) >>",
    ]
    objects = "".join(f"{n} 0 obj\n{body}\nendobj\n" for n, body in enumerate(fields, 20))
    listed = "[20 0 R 21 0 R 22 0 R]"
    labels = (50, 700, "Name"), (50, 680, "Country"), (50, 660, "Newsletter")
    data = page(*labels, extra=f"/Annots {listed[:-1]} 23 0 R]", catalogue=f"/AcroForm << /Fields {listed} >>")
    assert lines_of(data.replace(b"xref\n0", objects.encode() + b"xref\n0", 1)) == [
        *("| Name | Ana Lima |", "| Country | Norway |", "| Newsletter | ☒ |"),
        *("Form field Full name: Ana Lima", "Form field land: Norway", "Form field news: ticked (Yes)"),
        "Comment: Check the spelling",
    ]


def test_the_cells_of_a_tight_table_are_not_taken_for_pieces_of_a_line():
    rows = [["Risk", "Response"], ["Storms close it all", "Keep fuel"], ["Steel", "Fix the price"]]
    pieces = [(50 + 83 * c, 700 - 16 * r, rows[r][c]) for c in (0, 1) for r in range(3)]
    assert found_in(page(*pieces)).pages == ["\n".join(map(table_row, rows))]


def test_arabic_whose_letters_have_boxes_only_as_large_as_their_ink():
    layer = PageText(pypdfium2.PdfDocument(page((50, 700, "abc d")))[0])
    layer.text = "رعس ب"  # As it stands, from the left.
    layer._box = lambda index: replace(box := PageText._box(layer, index), top=box.top + 4 * index % 9)
    assert [word.text for word in layer.words()] == ["ب", "سعر"]


def test_a_file_within_a_pdf_is_handed_on():
    pdf = pypdfium2.PdfDocument(samples.pdf(["Invoice"]))
    pdf.new_attachment("lines.csv").set_data(b"a,b\n1,2\n")
    pdf.save(out := io.BytesIO())
    assert [(one.name, one.data) for one in found_in(out.getvalue()).attachments] == [("lines.csv", b"a,b\n1,2\n")]


FIGURES = st.integers(0, 10**6).map("{:,}".format)


@settings(max_examples=40)
@given(
    st.lists(st.lists(FIGURES | st.just(""), min_size=3, max_size=3).filter(any), min_size=2, max_size=8),
    st.booleans(),
    st.booleans(),
)
def test_any_table_comes_back_with_or_without_rules_and_in_either_order(figures, ruled, by_column):
    rows = [["Item", "Q1", "Q2", "Q3"], *([f"Item {chr(65 + n)}", *row] for n, row in enumerate(figures))]
    grid = "".join(f"{45 + 90 * c} {696 - 16 * r} 90 16 re S " for r in range(len(rows)) for c in range(4))
    pieces = sorted(cells(rows), key=lambda piece: piece[0]) if by_column else cells(rows)
    assert found_in(page(*pieces, drawing=grid * ruled)).pages == ["\n".join(map(table_row, rows))]


@given(st.integers())
def test_no_layout_loses_or_repeats_a_word(seed):
    chance = random.Random(seed)
    boxes = []
    for order in range(chance.randrange(40)):
        left, top = chance.randrange(6) * 90, chance.randrange(30) * 6
        boxes.append(
            Box(f"w{order}", left, top, left + chance.choice([8, 40, 85, 200]), top + chance.choice([10, 30]), order)
        )
    words = page_text(boxes).replace("|", " ").split()
    assert sorted(words) == sorted(box.text for box in boxes)
