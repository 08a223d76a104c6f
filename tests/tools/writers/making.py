"""Calls the writers as a model would."""

from io import BytesIO

from openpyxl import load_workbook

from threadcite import Agent, Attachment, Source
from threadcite.evidence.checks.source_text import SourceText
from threadcite.testing import ScriptedModel
from threadcite_tools import files, writers
from threadcite_tools.documents import RawFile
from threadcite_tools.files.ingest import _read
from threadcite_tools.writers.origins import Evidence
from threadcite_tools.writers.rows import Order

SALES = """Region,Day,Amount,Units,Code,Remark
North,2024-01-15,"$1,200.50",3,01310,=1+1
South,2024-02-20,$800.25,5,02000,@SUM(A1)
North,2024-03-01,$99.25,2,01310,
East,2024-03-02,$400.00,100,04000,-ok
"""


def stored(name, data):
    return _read(RawFile(data, "", name)).content


def order(sql, *sources, table=SALES, asked="", language="en"):
    """What a worker is given, in a thread with sales.csv and these sources, each a `Source` or its text."""
    contents = {"sales.csv": stored("sales.csv", table.encode())} if table else {}
    read = [one if isinstance(one, Source) else Source(title=f"Page {n}", text=one) for n, one in enumerate(sources, 1)]
    return Order(sql, contents, Evidence([(one, SourceText.of([one])) for one in read], SourceText(asked)), language)


def file_in(made):
    (file,) = (item for item in made if isinstance(item, Attachment))
    return file


def workbook(data):
    return load_workbook(BytesIO(data))


def agent(replies, *tools):
    return Agent(ScriptedModel(replies), [*files.TOOLS, *writers.TOOLS, *tools], reader=files.read, tool_timeout=100)
