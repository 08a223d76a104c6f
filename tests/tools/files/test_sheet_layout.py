"""Sheets with several tables, summary rows, deep headers and number formats."""

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.worksheet.table import Table

from tests.tools import samples
from tests.tools.documents.reading import columns_of, tables_of
from threadcite_tools.documents.extracted import Sheet
from threadcite_tools.documents.readers.workbook.details import Details, unit_of
from threadcite_tools.files.tables.building import build_tables

_ = None


def columns(rows, merged=()):
    return columns_of(samples.xlsx({"S": rows}, merged))


@pytest.mark.parametrize(
    "rows",
    [
        [["Item", _, 2023, _, 2024], ["Rent", _, 1, _, 2], ["Food", _, 3, _, 4]],
        [["Item", "Q1", "Q2", _, "Q3", "Q4"], ["Rent", 1, 2, _, 3, 4], ["Food", 5, 6, _, 7, 8]],
        [["Item", "Sum"], ["Rent", 1], [], ["Food", 3]],
        [["Item", "Sum"], ["Home"], ["Rent", 1], [], ["Other"], ["Food", 3], ["Bus", 2]],
        [["Name", "Team", "Age"], ["Ann", "A", 30], ["Bo", "A", 41], [], ["Cy", "B", _], ["Di", "B", 25]],
        [["Name", "Team"], ["Ann", "A"], ["Bo", "A"], [], ["Cy", "B"], ["Di", "B"]],
    ],
    ids=["spacer columns", "halves", "blank row", "sections", "record with a gap", "words"],
)
def test_blanks_within_one_table_do_not_cut_it(rows):
    assert len(columns(rows)) == 1


@settings(max_examples=60)
@given(
    st.lists(st.tuples(st.integers(2, 6), st.integers(1, 3)), min_size=2, max_size=4), st.booleans(), st.integers(1, 3)
)
def test_tables_come_apart_whether_stacked_or_side_by_side(shapes, stacked, gap):
    grid, expected, top, left = [[""] * 40 for _ in range(40)], [], 0, 0
    for number, (height, width) in enumerate(shapes):
        table = {f"name{number}": [f"item {row}" for row in range(height)]}
        table |= {f"sum{column}": [100 + 7 * row + column for row in range(height)] for column in range(width)}
        for column, (name, values) in enumerate(table.items(), left):
            for row, value in enumerate([name, *values], top):
                grid[row][column] = value
        expected.append(table)
        top, left = (top + height + 1 + gap, 0) if stacked else (0, left + width + 1 + gap)
    tables = build_tables([Sheet("S", grid)], "t.xlsx")
    assert [{column.name: column.values for column in table.columns} for table in tables] == expected


def test_the_workbooks_own_ranges_part_tables_that_touch_and_name_the_summary_row():
    book = openpyxl.Workbook()
    for row in [["k", "x", "j", "y"], ["a", 1, "c", 5], ["b", 2, "d", 6], ["Yhteenveto", 1.5, "e", 7]]:
        book.active.append(row)
    book.active.add_table(Table(displayName="First", ref="A1:B4", totalsRowCount=1))
    book.active.add_table(Table(displayName="Second", ref="C1:D4"))
    assert columns_of(samples.saved(book)) == [{"k": ["a", "b"], "x": [1, 2]}, {"j": ["c", "d", "e"], "y": [5, 6, 7]}]


def test_a_last_row_whose_figures_all_add_up_is_a_total_in_any_language():
    assert columns_of("k,x,y\na,1,10\nb,2,20\nc,4,45\nJumla,7,75\n", "t.csv")[0]["x"] == [1, 2, 4]


@pytest.mark.parametrize(
    ("formulas", "summaries"),
    [
        ({5: "SUM(B2:B4)"}, [5]),
        ({2: "SUBTOTAL(9,$B$3:$B$9)"}, [2]),
        ({4: "SUM(B2:B3)", 7: "SUM(B5:B6)", 8: "B4-B7"}, [4, 7, 8]),
        ({3: "B2*1.1", 4: "B3+A4", 5: "SUM(C5:F5)", 6: "SUM(A$2:A6)", 7: "SUM(Other!B2:B4)", 8: "B7"}, []),
        ({5: "AVERAGE(B2:B4)", 6: "AVERAGE(B3:B5)", 7: "AVERAGE(B4:B6)"}, []),
    ],
    ids=["below", "above", "profit", "data", "forecast"],
)
def test_formulas_that_make_a_summary(formulas, summaries):
    details = Details()
    for line, formula in formulas.items():
        details.add_formula(line - 1, 1, formula)
    assert sorted(row + 1 for row, _ in details.applied_to(Sheet("S", [])).summaries) == summaries


@pytest.mark.parametrize("label_on_top", [True, False])
def test_a_header_three_rows_deep(label_on_top):
    rows = [
        ["City" if label_on_top else _, "Sales", _, _, _, "Costs", _],
        [_, "Shop", _, "Web", _, "Shop", _],
        [_ if label_on_top else "City", *["Q1", "Q2"] * 3],
        *([city, *range(n, n + 6)] for n, city in enumerate(["Oslo", "Rome", "Bern"], 10)),
    ]
    [table] = columns(rows, ["B1:E1", "F1:G1", "B2:C2", "D2:E2", "F2:G2", *["A1:A3"] * label_on_top])
    groups = ["sales_shop", "sales_web", "costs_shop"]
    assert list(table) == ["city", *(f"{group}_q{n}" for group in groups for n in (1, 2))]
    assert table["sales_web_q1"] == [12, 13, 14]


@pytest.mark.parametrize(
    ("number_format", "unit"),
    [
        ('_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$"),
        ("[$R$-416]\\ #,##0.00;[Red]\\-[$R$-416]\\ #,##0.00", "R$"),
        ("#,##0.00\\ €", "€"),
        ('General" km/h"', "km/h"),
        ("0.0%", "%"),
        ('$#,##0,"K"', "$"),
        ('yyyy"年"m"月"', ""),
        ("[$-409]#,##0_);\\(#,##0\\)", ""),
        ("000\\-00\\-0000", ""),
    ],
)
def test_units_of_number_formats(number_format, unit):
    assert unit_of(number_format) == unit


def test_a_column_of_several_currencies_says_which_each_row_has():
    book = openpyxl.Workbook()
    for row in [["k", "x"], ["a", 1], ["b", 2]]:
        book.active.append(row)
    book.active["B2"].number_format, book.active["B3"].number_format = '"£"0', '"$"0'
    assert columns_of(samples.saved(book)) == [{"k": ["a", "b"], "x": [1, 2], "x_unit": ["£", "$"]}]


@pytest.mark.parametrize("amount", ["£1,234", "$1,234", "R$ 1.234"])
def test_a_currency_settles_the_mark_for_thousands(amount):
    [table] = tables_of(f"k\tx\na\t{amount}\n", "t.tsv")
    assert table.columns[1].values == [1234] and not table.notes


def test_remarks_too_long_for_a_note_can_be_queried():
    remark = "Note: " + "figures are provisional, " * 10 + "and exclude Bern."
    data, remarks = columns([["k", "x"], ["a", 1], ["b", 2], [], [remark]])
    assert data["x"] == [1, 2] and remarks["text"] == [remark]
