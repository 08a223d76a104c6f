"""Figures that were found in sources are checked, cell by cell, before they are drawn or exported."""

import pytest

from tests.tools.writers.making import agent, order, workbook
from threadcite import Source, Thread, ToolError
from threadcite.testing import call
from threadcite_tools.calculate import calculate
from threadcite_tools.writers.rows import fetch

TAIPEI = Source(title="Taipei 101", url="https://a.example/t", text="Taipei 101 is 508 metres tall, with 101 floors.")
BURJ = Source(title="Burj Khalifa", url="https://a.example/b", text="The Burj Khalifa is 828 metres tall.")
CITIES = "Tokyo has 13.96 million residents, while Osaka has 2.75 million residents."
TABLE = "| Country | GDP (billion USD) | Growth |\n| Chile | 335.5 | -0.4% |\n| Peru | 267.6 | 2.7% |"
YEARS = "Revenue was $41 million in 2022. Revenue was $57 million in 2023."
CHINESE = "臺北市的人口約為249萬人，高雄市的人口約為273萬人。"
PORTUGUESE = "O Rio Amazonas tem 6.992 km de extensão, e é o maior rio do mundo em volume de água."


def origins(heading, label, value, language="en"):
    sql = f'SELECT {label!r} AS Name, {value!r} AS "{heading}"'
    sources = TAIPEI, BURJ, CITIES, TABLE, YEARS, CHINESE, PORTUGUESE
    return [source.title for source, _ in fetch(order(sql, *sources, table="", language=language)).origins]


@pytest.mark.parametrize(
    ("heading", "label", "value", "source"),
    [
        ("Height (m)", "Taipei 101", 508, "Taipei 101"),
        ("Height (ft)", "Burj Khalifa", 2717, "Burj Khalifa"),
        ("Height", "Burj Khalifa", "828 m", "Burj Khalifa"),
        ("Residents", "Tokyo", 13_960_000, "Page 3"),
        ("Residents (millions)", "Osaka", 2.75, "Page 3"),
        ("residents_millions", "Tokyo", 14, "Page 3"),
        ("GDP (billion USD)", "Peru", 267.6, "Page 4"),
        ("Growth (%)", "Chile", -0.4, "Page 4"),
        ("Revenue ($ million)", 2023, 57, "Page 5"),
        ("人口（萬）", "高雄市", 273, "Page 6"),
        ("Length (km)", "The Amazon", 6992, "Page 7"),
    ],
)
def test_a_figure_is_traced_to_its_source(heading, label, value, source):
    assert origins(heading, label, value, "zh-Hant" if "萬" in heading else "en") == [source]


@pytest.mark.parametrize(
    ("heading", "label", "value"),
    [
        ("Height (m)", "Taipei 101", 509),
        ("Height", "Taipei 101", "509 m"),
        ("Height (m)", "Taipei 101", 828),
        ("Height (ft)", "Taipei 101", 508),
        ("Height (m)", "Eiffel Tower", 508),
        ("Residents (billions)", "Tokyo", 13.96),
        ("Residents (millions)", "Osaka", 13.96),
        ("GDP (billion USD)", "Chile", 267.6),
        ("Growth (%)", "Chile", 0.4),
        ("Revenue ($ million)", 2022, 57),
        ("人口（萬）", "臺北市", 273),
        ("Length (km)", "The Amazon", 6.992),
    ],
)
def test_a_figure_that_is_changed_or_moved_is_refused(heading, label, value):
    with pytest.raises(ToolError, match=f"(?s)No file was made.*{value}"):
        origins(heading, label, value, "zh-Hant" if "萬" in heading else "en")


def test_rows_whose_names_are_alike_are_not_swapped():
    table = "| Sentence | Cases |\n| 1-12 Months | 148 |\n| 13-24 Months | 126 |"
    assert fetch(order("SELECT '1-12 Months', 148 AS Cases", table, table="")).origins
    with pytest.raises(ToolError, match="126"):
        fetch(order("SELECT '1-12 Months', 126 AS Cases", table, table=""))


async def look() -> list[Source]:
    """Look the towers up."""
    return [TAIPEI, BURJ]


async def test_a_wrong_figure_goes_back_with_the_sources_words_and_the_files_name_each_source():
    values = "('Taipei 101', {}), ('Burj Khalifa', 828), ('Gap', 320)"
    sql = f'WITH t(Tower, "Height (m)") AS (VALUES {values}) SELECT * FROM t'
    replies = [
        [call("look"), call("calculate", expression="828 - 508")],
        "Taipei 101 is 508 metres tall [1].",
        call("chart", sql=sql.format(580)),
        [call("chart", sql=sql.format(508)), call("export_table", sql=sql.format(508))],
        "Here they are.",
    ]
    asking, thread = agent(replies, look, calculate), Thread()
    await asking.ask("How tall are they?", thread)
    result = await asking.ask("Chart that, and send me the table", thread)
    assert "580; a source says: Taipei 101 is 508 metres tall" in asking.model.observations[0]
    files = {file.name: file.data for file in result.attachments}
    assert set(files) == {"height-m-by-tower.png", "tower-height-m.xlsx"}
    data, sources = (list(sheet.values) for sheet in workbook(files["tower-height-m.xlsx"]))
    assert data == [("Tower", "Height (m)"), ("Taipei 101", 508), ("Burj Khalifa", 828), ("Gap", 320)]
    assert sources[1:4] == [
        ("Taipei 101", "Taipei 101", TAIPEI.url),
        ("Burj Khalifa", "Burj Khalifa", BURJ.url),
        ("calculated or returned by a tool", "Gap", None),
    ]
