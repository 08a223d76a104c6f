"""A report and its sources."""

from dataclasses import replace

from threadcite import Source
from threadcite.research.report.report import Report

FILLER = "\n\n".join(f"Visitors like gallery number {n}, which shows old photographs of the city." for n in range(30))
HEIGHT, LIFTS = "The tower is 508 metres tall.", "Its lifts climb at 60 kilometres an hour."
TOWER = Source(title="Tower", url="https://towers.example/a", publisher="Atlas", published="2024-05-01")
SOURCES = (TOWER, Source(title="Glimpsed", access="snippet"), Source(title="Vouched for", access="unread"))
READINGS = ((f"{FILLER}\n\n{HEIGHT}\n\n{FILLER}", LIFTS), ("It opened in 2004.",), ())


def report(text, **changes):
    return replace(Report("Tell me of towers", text, SOURCES, READINGS, "en", "2026-01-02"), **changes)
