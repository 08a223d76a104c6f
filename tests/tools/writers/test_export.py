"""`export_table`, with its workbooks read back by other libraries."""

import csv
from datetime import datetime
from io import BytesIO, StringIO

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from python_calamine import CalamineWorkbook

from tests.tools.writers.making import file_in, order, stored, workbook
from threadcite import ToolError
from threadcite_tools.files.stored import Column, Table, pack_tables
from threadcite_tools.writers import rows
from threadcite_tools.writers.charting import chart_of
from threadcite_tools.writers.origins import Evidence
from threadcite_tools.writers.workbook import make_workbook


def exported(sql, **more):
    return workbook(file_in(make_workbook(order(sql, **more))).data)


def from_values(kind, values):
    contents = {"t.csv": pack_tables([Table("t", [Column("x", kind, values)], [])])}
    return file_in(make_workbook(rows.Order("SELECT x FROM t", contents, Evidence()))).data


def test_cells_are_typed_under_a_header_that_stays_in_view():
    sheet = exported("SELECT * FROM sales").active
    assert [cell.value for cell in sheet[1]] == ["Region", "Day", "Amount ($)", "Units", "Code", "Remark"]
    assert [cell.value for cell in sheet[2]] == ["North", datetime(2024, 1, 15), 1200.5, 3, "01310", "=1+1"]  # noqa: DTZ001
    assert [cell.data_type for cell in sheet[2]] == ["s", "d", "n", "n", "s", "s"]
    assert (sheet["B2"].number_format, sheet["C2"].number_format, sheet["F4"].value) == ("yyyy-mm-dd", "#,##0.00", None)
    assert (sheet["A1"].font.b, sheet.freeze_panes, sheet.auto_filter.ref) == (True, "A2", "A1:F5")


def test_a_workbooks_percentages_and_currency_come_back_as_they_were_shown():
    sheet = (book := Workbook()).active
    for row in [("Team", "Share", "Cost"), ("A", 0.45, 10.5), ("B", 0.3, 7)]:
        sheet.append(row)
        sheet.cell(sheet.max_row, 2).number_format, sheet.cell(sheet.max_row, 3).number_format = "0%", '"€"#,##0.00'
    book.save(saved := BytesIO())
    asked = rows.Order("SELECT * FROM t", {"t.xlsx": stored("t.xlsx", saved.getvalue())}, Evidence())
    sheet = workbook(file_in(make_workbook(asked)).data).active
    assert [cell.value for cell in sheet[1]] == ["Team", "Share (%)", "Cost (€)"]
    assert (sheet["B2"].value, sheet["B2"].number_format) == (0.45, "0.00%")
    assert chart_of(rows.fetch(asked), "auto", "", "en").series[0].values == (45, 30)


def test_nothing_becomes_a_formula_even_when_edited():
    book = exported('SELECT remark AS "=2+2" FROM sales WHERE remark IS NOT NULL')
    assert [(cell.value, cell.quotePrefix) for cell in book.active["A"]] == [
        (text, True) for text in ("=2+2", "=1+1", "@SUM(A1)", "-ok")
    ]
    assert not [cell for sheet in book for row in sheet for cell in row if cell.data_type == "f"]


def test_the_second_sheet_names_the_file_the_query_and_what_was_assumed():
    book = exported("SELECT * FROM sales", table="item,price\na,1\nb,2\nc,3\nd,ask\n", language="pt")
    assert book.sheetnames == ["Dados", "Fontes"]
    lines = {row[0]: row[1] for row in book["Fontes"].values}
    assert (lines["sales.csv"], lines["Consulta"]) == ("sales", "SELECT * FROM sales")
    assert '"ask"' in lines["Nota"]


def test_every_row_is_exported_though_the_model_sees_few():
    csv.writer(table := StringIO()).writerows([("name", "n"), *((f"item {n}", n) for n in range(3_000))])
    source, file, note = make_workbook(order("SELECT * FROM sales", table=table.getvalue()))
    assert sum(row[1] for row in list(workbook(file.data).active.values)[1:]) == sum(range(3_000))
    assert (note, "first 200 of 3,000" in source.text) == ("The workbook has all 3,000 rows.", True)


@pytest.mark.parametrize(
    ("kind", "value", "cell"),
    [
        ("INTEGER", 1234567890123456789, "1234567890123456789"),
        ("DATE", "1850-01-01", "1850-01-01"),
        ("TEXT", "2024-02-30", "2024-02-30"),
        ("DATE", "2024-02-03 09:30:00", datetime(2024, 2, 3, 9, 30)),  # noqa: DTZ001
    ],
)
def test_what_excel_would_spoil_stays_text(kind, value, cell):
    assert workbook(from_values(kind, [value])).active["A2"].value == cell


def test_past_a_limit_no_file_is_made(monkeypatch):
    with pytest.raises(ToolError, match="32,767 characters"):
        from_values("TEXT", ["x" * 32_768])
    monkeypatch.setattr(rows, "MOST_CELLS", 20)
    with pytest.raises(ToolError, match="over 20 cells"):
        exported("SELECT * FROM sales")


@pytest.mark.filterwarnings("ignore:The default load_merged_cells")
@settings(max_examples=40)
@given(st.lists(st.text(st.characters(codec="utf-8", min_codepoint=1), min_size=1), min_size=1, max_size=5))
@example(["<r>a & b</r>", "{=1+1}", "https://a.example", " x ", "_x0041_", "a\x07\nb"])
def test_any_text_comes_back_as_it_was(texts):
    sheet = CalamineWorkbook.from_filelike(BytesIO(from_values("TEXT", texts))).get_sheet_by_index(0)
    assert [cell for (cell,) in sheet.to_python()[1:]] == texts
