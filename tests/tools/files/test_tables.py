"""Tables as people save them. These call the workers' code directly."""

import csv
import datetime
import io
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tools import samples
from threadcite.log.files import Unreadable
from threadcite_tools.documents.formats import RawFile
from threadcite_tools.documents.parsing import parse
from threadcite_tools.files.description import describe_tables
from threadcite_tools.files.sql import run_query
from threadcite_tools.files.stored import pack_tables
from threadcite_tools.files.tables.building import build_tables
from threadcite_tools.files.tables.dates import read_date
from threadcite_tools.files.tables.numbers import read_number

PLAIN = "city,sales\nSão Paulo,1234.5\nBesançon,20\nMálaga,-3\n"
EXPECTED = {"city": ["São Paulo", "Besançon", "Málaga"], "sales": [1234.5, 20, -3]}
ROWS = [list(EXPECTED), *map(list, zip(*EXPECTED.values(), strict=True))]
HTML_TABLE = "<table>" + "".join(f"<tr><td>{a}</td><td>{b}</td></tr>" for a, b in ROWS) + "</table>"


def tables(data, name="t.csv"):
    data = data.encode() if isinstance(data, str) else data
    return build_tables(parse(RawFile(data, name=name)), name)


def values(data, name="t.csv"):
    [table] = tables(data, name)
    return {column.name: column.values for column in table.columns}


def notes(data):
    return " ".join(tables(data)[0].notes)


def column(*cells):
    return "key\tx\n" + "".join(f"k{number}\t{cell}\n" for number, cell in enumerate(cells))


SAVED = {
    "bom.csv": PLAIN.encode("utf-8-sig"),
    "windows.csv": PLAIN.replace("\n", "\r\n").encode("cp1252"),
    "unicode.txt": PLAIN.replace(",", "\t").encode("utf-16"),
    "old-mac.csv": PLAIN.replace("\n", "\r"),
    "semicolons.csv": "city;sales\nSão Paulo;1.234,50\nBesançon;20\nMálaga;-3\n",
    "sep.csv": "sep=|\n" + PLAIN.replace(",", "|"),
    "titles.csv": "Sales report\nExported:,2024-01-31\n\n" + PLAIN,
    "padded.csv": "Sales,,\n,,\n" + PLAIN.replace("\n", ",\n,,\n"),
    "total.csv": PLAIN + "Total,1251.5\n\nSource: our shops\n",
    "unlabelled-total.csv": PLAIN + ",1251.5\n",
    "subtotals.csv": PLAIN.replace("Málaga", "Subtotal,1254.5\nMálaga") + "Subtotal,-3\nGrand total,1251.5\n",
    "units.csv": PLAIN.replace("sales\n", "sales\n,$\n"),
    "pasted.csv": "```csv\n" + PLAIN.replace("São Paulo", "Sa\u0303o\xa0Paulo") + "```\n",
    "joined.csv": PLAIN.replace("Málaga", "city,sales\nMálaga"),
    "money.csv": 'city,sales\nSão Paulo,"$1,234.50"\nBesançon, $20.00 \nMálaga,($3.00)\n',
    "total-first.csv": PLAIN.replace("sales\n", "sales\nTotal,1251.5\n"),
    "rounded-total.csv": PLAIN + "Total sales,1252\n",
    "nested-totals.csv": PLAIN.replace("Málaga", "Total A,1254.5\nMálaga") + "Total Málaga,-3\nTotal South,1251.5",
    "unlabelled-subtotal.csv": PLAIN.replace("Málaga", ",1254.5\nMálaga"),
    "pivot.csv": PLAIN + "Gesamtergebnis,1251.5\n",
    "psql.csv": PLAIN + "(3 rows)\n",
    "comments.csv": "# Sales, by city\n# Units: kg, net\n" + PLAIN,
    "invisible.csv": PLAIN.replace("20", "\u202a20\u202c").replace("Málaga", "\ufeffcity,sales\nMálaga") + "\x1a",
    "margins.csv": PLAIN + "All,1251.5\n",
    "console.csv": PLAIN.replace("sales\n", "sales\n----,-----\n") + "\n(3 rows affected)\n",
    "styled.xls": f"<meta charset=utf-8><style>{' ' * 5_000}</style>{HTML_TABLE}",
    "book.xlsx": samples.xlsx({"Empty": [], "Data": [["Sales"], [], *ROWS, ["合計", 1251.5]]}),
    "old.xls": samples.xls({"Data": ROWS}),
    "export.xls": HTML_TABLE,
}


@pytest.mark.parametrize("name", SAVED)
def test_one_table_however_it_was_saved(name):
    assert values(SAVED[name], name) == EXPECTED


def test_big5():
    text = "地區,姓名,分數\n台北,陳小明,85\n高雄,林美華,92\n"
    assert values(text.encode("big5")) == {"地區": ["台北", "高雄"], "姓名": ["陳小明", "林美華"], "分數": [85, 92]}


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1.234", "2.5"], [1.234, 2.5]),
        (["1.234", "2,5"], [1234, 2.5]),
        (["R$ 1.234,50", "-R$ 2,00"], [1234.5, -2]),
        (["1\u202f234,5", "1'000", "−2", "3-"], [1234.5, 1000, -2, -3]),
        (["12,34,567", "1e3", "１２"], [1234567, 1000, 12]),
        (["12.5%", "n/a", "-", "7 %"], [12.5, None, None, 7]),
        (["01310", "25000"], ["01310", "25000"]),
        (["1234567890123456789", "7"], ["1234567890123456789", "7"]),
        (["+5511987654321", "+14155550100"], ["+5511987654321", "+14155550100"]),
        (["NA", "BR"], ["NA", "BR"]),
        ([" $-   ", "$2.50", "$(1.00)"], [0, 2.5, -1]),
        (["#DIV/0!", "2", "#REF!", "#VALUE!"], [None, 2, None, None]),
        (['="00123"', '="00456"'], ["00123", "00456"]),
        (['"Heroes', "Low", '"Fame" live'], ['"Heroes', "Low", '"Fame" live']),
        (["Friday, January 12, 2024", "sexta-feira, 2 de fevereiro de 2024"], ["2024-01-12", "2024-02-02"]),
        (["2024/1/5 下午 3:04:05", "2024-01-06 10:00:00 UTC"], ["2024-01-05 15:04:05", "2024-01-06 10:00:00Z"]),
        (
            ["2024/01/05 3:04:05 PM GMT+1", "2024-01-06 10:00-03"],
            ["2024-01-05 15:04:05+01:00", "2024-01-06 10:00:00-03:00"],
        ),
        (
            ["2024-01-05T10:00+0530", "2024-01-06 10:00 GMT+10"],
            ["2024-01-05 10:00:00+05:30", "2024-01-06 10:00:00+10:00"],
        ),
        (["01.02.2024", "03.04.2024"], ["2024-02-01", "2024-04-03"]),
        (["01/02/2024", "13/02/2024"], ["2024-02-01", "2024-02-13"]),
        (["1/2/2024 1:05 PM", "2/13/2024 12:00 AM"], ["2024-01-02 13:05:00", "2024-02-13 00:00:00"]),
        (["2024年3月5日", "Mar 6, 2024", "7 de março de 2024"], ["2024-03-05", "2024-03-06", "2024-03-07"]),
    ],
)
def test_spellings_that_leave_no_doubt(cells, expected):
    assert values(column(*cells))["x"] == expected
    assert not notes(column(*cells))


@pytest.mark.parametrize(
    ("text", "expected", "note"),
    [
        (column("1.234", "7"), [1.234, 7], '"1.234" (row 2) was taken as 1.234, but may mean 1234'),
        ("k;x\na;1.234\nb;7\n", [1234, 7], "taken as 1234, but may mean 1.234"),
        (column("01/02/2024", "03/04/2024"), ["01/02/2024", "03/04/2024"], "day/month or month/day"),
        (column("1", "2", "absent", "4"), [1, 2, None, 4], '"absent" (row 4) is not a number'),
        ("date,x\n45306,1\n45325,2\n", [1, 2], "Excel day numbers"),
        (column("$5", "€6"), [5, 6], "mixes units"),
        ("k,x\nWorld,20\na,5\nb,6\nc,9\n", [20, 5, 6, 9], 'totals or remarks: row 2 "World 20"'),
        ("k,x\na,5\nb,6\nTotal,11\nCount,2\n", [5, 6, 2], 'totals or remarks: row 5 "Count 2"'),
        ("k,j,x\nN,Total,3\nN,a,3\nS,Total,4\nS,b,4\n", [3, 3, 4, 4], 'row 2 "N Total 3"; row 4 "S Total 4"'),
        ("k,x\na,1\nb,2\n\nitem,units\nc,3\n", [1, 2, None, 3], "the first has only rowid <= 2"),
        ("k,x\nNorth,3\na,1\nb,2\nSouth,4\nc,4\nGrand Total,7\n", [3, 1, 2, 4, 4], "some are subtotals"),
        (column("50%", "0.5"), [50, 0.5], "mixes units"),
    ],
)
def test_a_doubt_is_told_on_arrival_and_with_each_result(text, expected, note):
    assert values(text)["x"] == expected
    assert note in describe_tables(tables(text))
    assert note in run_query({"t.csv": pack_tables(tables(text))}, "SELECT * FROM t", 5_000).text


def test_headings_become_names_that_need_no_quotes():
    text = ",Order,Preço (R$),Name,name,2023\n0,a,1,b,c,2\n1,d,3,e,f,4\n"
    assert list(values(text)) == ["column_1", "order_", "preco_r", "name", "name_2", "_2023"]
    assert "preco_r INTEGER (Preço (R$))" in describe_tables(tables(text))


def test_a_file_without_a_header_keeps_its_first_row():
    assert values("a,1\nb,2\nc,3\n") == {"column_1": ["a", "b", "c"], "column_2": [1, 2, 3]}


def test_one_column_with_decimal_commas():
    assert values("x\n1,5\n2\n3,25\n") == {"x": [1.5, 2, 3.25]}
    assert values("x\n$1,200.50\n$3,400\n") == {"x": [1200.5, 3400]}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("k,2023\na,2001\nb,3\nc,4\n", {"k": ["a", "b", "c"], "_2023": [2001, 3, 4]}),
        (",A,,B,\nk,x,y,x,y\na,1,2,3,4\n", {"k": ["a"], "a_x": [1], "a_y": [2], "b_x": [3], "b_y": [4]}),
        ("Owner,Ann\nk,x,y\na,1,2\nb,3,4\n", {"k": ["a", "b"], "x": [1, 3], "y": [2, 4]}),
        ("a,b,c,d,x\n1,2,3,k,5\n,,,Total:,5\n", {"a": [1], "b": [2], "c": [3], "d": ["k"], "x": [5]}),
    ],
    ids=["year over a like number", "groups over headings", "pair above", "total far to the right"],
)
def test_layouts(text, expected):
    assert values(text) == expected


@pytest.mark.parametrize("use", ["MAX(x) FROM t", "x * 2 FROM t", "key FROM t ORDER BY t.x", '1 FROM t WHERE "x" > 5'])
def test_text_that_is_used_as_a_number_is_pointed_out(use):
    packed = {"t.csv": pack_tables(tables(column("9 months", "12 months")))}
    assert 'x is text, like "9 months"' in run_query(packed, f"SELECT {use}", 5_000).text
    assert "is text" not in run_query(packed, "SELECT x, COUNT(*) FROM t GROUP BY x", 5_000).text


def test_a_merged_amount_counts_once_also_as_text():
    book = samples.xlsx({"S": [["k", "x"], ["a", "$1.50"], ["b", None], ["c", "$2"]]}, merged=["B2:B3"])
    assert values(book, "t.xlsx")["x"] == [1.5, None, 2]


@pytest.mark.parametrize(
    "text",
    [
        "name,x\nShell,5\nTotal,7\nBP,4\n",
        "name,x\nShell,5\nBP,4\nTotal Energies,7\n",
        "name,x\nTotal,5\nPartial,4\nTotal,7\n",
        "name,x\nTotal,5\nShell,4\nBP,7\n",
        "name,x\nNone,5\nSome,4\nAll,7\n",
        "name,n,x\nAnn,1,5\nBo,1,4\nTotal Wine,2,55\n",
        "name,x\nAnn,5\nBo,4\nCy,\n",
        "name,x\nAnn,absent\nBo,4\nCy,5\n",
        ",x\nAnn,2020\nBo,2021\nCy,2022\n",
    ],
)
def test_records_are_not_taken_for_headings_totals_or_footnotes(text):
    assert len(values(text)["x"]) == 3


def test_merged_labels_stacked_headings_and_excel_dates():
    day = datetime.date(2024, 1, 2)
    rows = [["Region", "Day", "Sales", None], [None, None, "Q1", "Q2"], ["North", day, 1, 2], [None, day, 3, 4]]
    assert values(samples.xlsx({"S": rows}, merged=["A1:A2", "B1:B2", "C1:D1", "A3:A4"]), "t.xlsx") == {
        "region": ["North", "North"],
        "day": ["2024-01-02", "2024-01-02"],
        "sales_q1": [1, 3],
        "sales_q2": [2, 4],
    }


def test_spanning_cells_in_an_html_export_shift_nothing_and_count_once():
    rows = [
        "<th>k<th>a<th>b<th>c",
        "<td rowspan=2>North<td>x<br>y<td rowspan=2>5<td>1",
        "<td>z<td>2",
        "<td colspan=3>S<td>3",
    ]
    assert values("<table><tr>" + "<tr>".join(rows), "t.xls") == {
        "k": ["North", "North", "S"],
        "a": ["x y", "z", None],
        "b": [5, None, None],
        "c": [1, 2, 3],
    }


def test_durations_and_formulas_that_were_never_worked_out():
    rows = [["hours", "pay"], [datetime.timedelta(hours=30), "=A2*24"], [datetime.timedelta(hours=-1.5), "=A3*24"]]
    book = samples.xlsx({"S": rows})
    assert values(book, "t.xlsx")["hours"] == ["30:00:00", "-01:30:00"]
    assert "Empty: pay. If there are formulas" in describe_tables(tables(book, "t.xlsx"))


def test_versions_and_addresses_are_not_numbers():
    text = "version,ip\n1.10,192.168.100.200\n1.1,192.168.100.201\n"
    assert values(text) == {"version": ["1.10", "1.1"], "ip": ["192.168.100.200", "192.168.100.201"]}


def test_names_in_hindi_and_thai_stay_whole():
    packed = pack_tables(tables("ชื่อ,कीमत\na,1\nb,2\n", "बिक्री.csv"))
    assert "| b |" in run_query({"t": packed}, "SELECT ชื่อ FROM बिक्री WHERE कीमत = 2", 1_000).text


def test_a_row_with_an_unquoted_comma_is_pointed_out():
    assert 'may be shifted: row 3 "Rome IT 2"' in notes("city,x\nOslo,1\nRome, IT,2\nBern,3\n")


@pytest.mark.parametrize(
    ("text", "detail"),
    [
        ('a,b\n1,2\n3,"four\n5,6\n', 'line 3: add the closing "'),
        ('a,b\n1,"two\n3,4\n5,"six"\n', 'line 2: add the closing "'),
        ('a,b\n1,"two', 'line 2: add the closing "'),
        ("a," * 1_001, "1,000 columns"),
    ],
    ids=["quote", "quote before another", "cut short", "columns"],
)
def test_refusals_name_the_cause(text, detail):
    with pytest.raises(Unreadable) as refusal:
        tables(text)
    assert refusal.value.detail == detail


@given(st.decimals(-(10**12), 10**12, places=2), st.sampled_from([",.", ".,", " ,", "'."]), st.sampled_from("$€ "))
def test_numbers_come_back_from_any_locale(number, marks, unit):
    written = read_number(f"{unit}{number:,.2f}".translate(str.maketrans(",.", marks)).strip())
    assert written.mark == marks[1] and Decimal(str(written.value(written.mark))) == number


@given(st.dates(datetime.date(1000, 1, 1)), st.sampled_from(["%d/%m/%Y", "%d.%m.%Y", "%Y/%m/%d", "%d-%b-%Y"]))
def test_dates_come_back(date, form):
    assert read_date(date.strftime(form)).day_first == date.isoformat()


CELLS = st.text('01,.;"\n -%a$', max_size=6) | st.sampled_from(["", "Total", "2024", "1/2/2024", "order", "x_text"])


@settings(max_examples=150)
@given(st.lists(st.lists(CELLS, max_size=4), max_size=7))
def test_any_grid_can_be_queried(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    found = tables("sep=,\n" + text.getvalue())
    assert bool(found) == any(cell.strip() for row in rows for cell in row)
    for table in found:
        count = len(table.columns[0].values)
        assert f"({count} row" in describe_tables(found)
        names = ", ".join(column.name for column in table.columns)
        assert f"({count} row" in run_query({"t.csv": pack_tables(found)}, f"SELECT {names} FROM t", 9_000).text
