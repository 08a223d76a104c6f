"""Public data, which is kept beside the checkout, and how it is split."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal, TypeVar
from xml.etree import ElementTree

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"

Lines = Literal["odd", "even"]
"""Odd lines are for tuning, even lines for reporting. The first line is odd."""

T = TypeVar("T")


def half(items: Sequence[T], lines: Lines) -> Sequence[T]:
    return items[lines == "even" :: 2]


def records(path: str, lines: Lines) -> list[dict[str, Any]]:
    return [json.loads(line) for line in half((DATA / path).read_bytes().splitlines(), lines)]


@cache
def hotpot_pages() -> dict[str, str]:
    pages = ElementTree.parse(DATA / "wiki/hotpotqa.xml").iterfind("{*}page")
    return {page.findtext("{*}title", ""): page.findtext("{*}revision/{*}text", "") for page in pages}
