"""`read_file` and `query_table` on a thread's files."""

import gzip
import re
from collections import defaultdict
from contextlib import contextmanager
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tools import samples
from tests.tools.results import asked, notes, shown, sources
from threadcite.log.events import File
from threadcite.log.files import Attachment
from threadcite.toolkit import Caller, Tool, ToolError
from threadcite_tools.files import TOOLS, read, sql
from threadcite_tools.files.ingest import PART_CHARS, split_into_parts
from threadcite_tools.files.lookup import look_up, page_numbers
from threadcite_tools.files.stored import pack_text
from threadcite_tools.files.tools import query_table, read_file

FILLER = "The committee met again and reviewed the usual matters of the quarter.\n"
BOOK = {"book.pdf": pack_text([f"Chapter {n}.\n{FILLER * 30}".strip() for n in range(1, 61)], paged=True)}
# As the first release stored them.
STORED_TEXT = gzip.compress(b'{"version":1,"pages":["Hello"],"paged":true}')
STORED_TABLE = gzip.compress(
    b'{"version":1,"tables":[{"name":"t","notes":["A doubt."],"columns":['
    b'{"name":"city","type":"TEXT","values":["Oslo","Rome","O\'Fallon"],"label":""},'
    b'{"name":"price","type":"REAL","values":[0.1,0.2,null],"label":"$"}]}]}'
)


async def thread(*sent):
    documents = [(name, await read(Attachment(name, "application/octet-stream", data))) for name, data in sent]
    return {File(name=name, media_type="", kind=d.kind, description=d.description): d.content for name, d in documents}


@contextmanager
def holding(files, **who):
    async def load(file):
        return files[file]

    with asked(files=tuple(files), load=load, **who):
        yield


def query(text, chars=12_000):
    return sql.run_query({"t.csv": STORED_TABLE}, text, chars)


@pytest.mark.parametrize(("kind", "offered"), [("text", ["read_file"]), ("table", ["query_table"]), ("media", [])])
def test_a_tool_is_offered_only_with_a_file_of_its_kind(kind, offered):
    asking = Caller(files=(File(name="f", media_type="", kind=kind),))
    assert [tool.name for tool in map(Tool, TOOLS) if tool.traits.when(asking)] == offered


async def test_a_fact_is_found_on_its_page_of_300():
    pages = [FILLER * 5] * 300
    pages[216] += "The lighthouse budget is 4,750 euros."
    files = await thread(("report.pdf", samples.pdf(pages, title="Annual report")))
    assert next(iter(files)).description.startswith('300 pages, titled "Annual report"')
    with holding(files, max_chars=3_000):
        result = await read_file("What is the lighthouse budget?")
    [found] = [source for source in sources(result) if "4,750" in source.text]
    assert (found.title, found.document, found.page, found.pages) == ("report.pdf, p. 217", "report.pdf", 217, 300)
    assert len(shown(result)) <= 3_000


async def test_the_latest_file_of_a_name_wins_and_a_question_goes_to_every_document():
    files = await thread(("a.txt", b"Old."), ("Re\u0301sume\u0301.txt", b"Other."), ("a.txt", b"New."))
    with holding(files):
        assert [(s.title, s.text) for s in sources(await read_file("what?", name="A.TXT"))] == [("a.txt", "New.")]
        assert [source.text for source in sources(await read_file("what?"))] == ["New.", "Other."]
        assert [source.text for source in sources(await read_file("summary", name="résumé"))] == ["Other."]
        assert "Not read" in notes(await read_file("summary"))
        with pytest.raises(ToolError, match=r"reads: a\.txt"):
            await read_file("what?", name="b.txt")


@pytest.mark.parametrize("chars", [2_000, 12_000])
def test_an_overview_spans_the_document_and_says_that_it_is_excerpts(chars):
    result = look_up(BOOK, "Summarise the document", "", 0, chars)
    assert (sources(result)[0].page, sources(result)[-1].page) == (1, 60)
    assert "excerpts" in notes(result) and len(shown(result)) <= chars


@pytest.mark.parametrize("chars", [1_500, 6_000])
def test_named_pages_are_read_in_full_portion_by_portion(chars):
    read_so_far = defaultdict(str)
    for more in range(10):
        result = look_up(BOOK, "summary", "3-5,9", more, chars)
        assert len(shown(result)) <= chars
        for source in sources(result):
            read_so_far[source.page] += source.text
    assert read_so_far == {n: f"Chapter {n}.\n{FILLER * 30}".strip() for n in (3, 4, 5, 9)}


@pytest.mark.parametrize("chars", [1_500, 12_000])
def test_short_passages_from_many_pages_still_fit(chars):
    slides = {"a long name for a slide deck.pdf": pack_text([f"Sales rose {n}%." for n in range(900)], True)}
    first, second = (look_up(slides, "sales", "", more, chars) for more in (0, 1))
    assert len(shown(first)) <= chars
    assert sources(second) and not {s.page for s in sources(first)} & {s.page for s in sources(second)}


def test_page_numbers():
    assert page_numbers("p. 2, 4–5, 9-", 10) == [2, 4, 5, 9, 10]
    with pytest.raises(ToolError, match="1 to 10"):
        page_numbers("11", 10)
    with pytest.raises(ToolError, match="like 3-5"):
        page_numbers("the end", 10)


@settings(max_examples=30)
@given(st.text("ab \n。", min_size=1), st.integers(1, 4_000))
def test_parts_lose_nothing(text, copies):
    parts = list(split_into_parts(text * copies))
    assert "".join(parts) == text * copies and max(map(len, parts)) <= PART_CHARS


async def test_the_average_by_region_over_8000_rows_is_exact():
    rows = [(("North", "South", "East")[n % 3], n * 7919 % 10_000) for n in range(8_000)]
    lines = [f"{region};{score // 100},{score % 100:02}" for region, score in rows]
    files = await thread(("Scores 2024.csv", "\n".join(["Region;Score", *lines]).encode()))
    assert "scores_2024 (8,000 rows): region TEXT {North; South; East}, score REAL" in next(iter(files)).description
    with holding(files):
        source = await query_table("SELECT region, AVG(score) FROM scores_2024 GROUP BY region;")
    for region in ("North", "South", "East"):
        scores = [Fraction(score, 100) for name, score in rows if name == region]
        assert f"| {region} | {float(sum(scores) / len(scores)):.15g} |" in source.text


async def test_a_join_across_sheets_and_files():
    book = samples.xlsx({"Orders": [["item", "n"], ["a", 2], ["b", 3]], "Prices": [["item", "each"], ["a", 1.5]]})
    files = await thread(("shop.xlsx", book), ("names.csv", b"item,name\na,Apple\n"))
    with holding(files):
        source = await query_table(
            "SELECT name, n * each FROM shop_orders JOIN shop_prices USING (item) JOIN names USING (item)"
        )
    assert "| Apple | 3 |" in source.text and source.title.startswith("names.csv, shop.xlsx, query ")


async def test_name_chooses_between_tables_of_one_name():
    files = await thread(("t.csv", b"n\n1\n"), ("t.tsv", b"n\n2\n"))
    with holding(files):
        assert "| 2 |" in (await query_table("SELECT n FROM t")).text
        assert "| 1 |" in (await query_table("SELECT n FROM t", name="t.csv")).text


def test_the_first_stored_format_still_opens():
    assert look_up({"a.pdf": STORED_TEXT}, "x", "", 0, 1_000)[0].text == "Hello"
    source = query("SELECT SUM(price) AS s, MEDIAN(price) AS m FROM t")
    assert source.text.splitlines()[1:] == ["| s | m |", "| 0.3 | 0.15 |", "(1 row)", "Note on t: A doubt."]
    assert source.computed and source.title != query("SELECT COUNT(*) FROM t").title


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("SELECT SUM(price), AVG(price) FROM t WHERE 0", "| NULL | NULL |"),
        ("SELECT SUM(price) OVER (ORDER BY rowid) FROM t", "| 0.1 |\n| 0.3 |\n| 0.3 |"),
        ("SELECT AVG(price) OVER (ROWS BETWEEN 2 PRECEDING AND 1 PRECEDING) FROM t", "| NULL |\n| 0.1 |\n| 0.15 |"),
        ("""SELECT "city", 'a "b"' FROM t WHERE city = 'O''Fallon'""", '| O\'Fallon | a "b" |'),
        ("SELECT COUNT(price) / COUNT(*) FROM t", "multiply by 1.0"),
    ],
)
def test_queries(statement, expected):
    assert expected in query(statement).text


@pytest.mark.parametrize(
    ("statement", "advice"),
    [
        ("DELETE FROM t", "Only one SELECT"),
        ("SELECT 1; DROP TABLE t", "Only one SELECT"),
        ("ATTACH ':memory:' AS t2", "Only one SELECT"),
        ("PRAGMA table_info(t)", "Only one SELECT"),
        ("", "Only one SELECT"),
        ('SELECT "town" FROM t', "no such column: town.*city TEXT, price REAL"),
        ("SELECT * FROM other", "no such table.*Table t "),
        ("SELECT 42", "no such table"),
        ("SELECT AVG(city) FROM t", "holds text"),
        ("SELECT zeroblob(1e9) FROM t", "too big"),
    ],
)
def test_errors_say_what_to_do(statement, advice):
    with pytest.raises(ToolError, match=re.compile(advice, re.S)):
        query(statement)


def test_an_endless_query_is_stopped(monkeypatch):
    monkeypatch.setattr(sql, "QUERY_SECONDS", 0)
    with pytest.raises(ToolError, match="ran past"):
        query("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT MAX(i) FROM n, t")


def test_a_long_result_is_cut_and_says_so():
    source = query("SELECT a.city FROM t a, t b, t c, t d, t e, t f", chars=1_000)
    assert re.search(r"Only the first \d+ of 729 rows", source.text) and len(source.text) <= 1_000
