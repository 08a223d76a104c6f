"""The public documents through the installed command: what the model is shown must be what people see in them."""

import itertools
import json
import re

import pytest

from tests.harness import observations, prompt_text, run
from tests.shared import data
from tests.standins.web import WebServer

GROUPS = {"pdf": 6, "word": 4, "sheet": 5, "web": 4, "other": 4}


def group_of(expected):
    return group if (group := expected["kind"].partition("-")[0]) in GROUPS else "other"


def reading(request, names, site, shown):
    """Yield the calls that read all of each file. It is sent each result, and keeps it in `shown`."""
    for name in names:
        described = prompt_text(request).partition(f"[Attached: {name}.")[2].split("\n[")[0]
        shown[name] = [described]
        tables = dict.fromkeys(re.findall(r"(\w+) \([\d,]+ rows?\)", described))
        for table in tables:
            shown[name].append((yield "query_table", {"sql": f"SELECT * FROM {table}"}))
        for more in () if tables else itertools.count():
            of_a_file = "read_file", {"question": "summary", "pages": "all", "name": name, "more": more}
            shown[name].append(
                (yield of_a_file if described else ("read_page", {"url": f"{site}/{name}", "more": more}))
            )
            if f"more={more + 1}" not in shown[name][-1]:
                break


def folded(text):
    return " ".join(text.casefold().split())


def column_sums(results):
    for result in results:
        rows = [line.strip("| ").split(" | ") for line in result.splitlines() if line.startswith("|")][1:]
        for column in zip(*rows, strict=False):
            if all(re.fullmatch(r"-?[\d.]+|NULL", cell) for cell in column):
                yield sum(float(cell) for cell in column if cell != "NULL")


def misses(expected, shown):
    lines, text = [folded(line) for part in shown for line in part.splitlines()], folded(" ".join(shown))
    yield from (wanted for wanted in expected["contains"] if folded(wanted) not in text)
    for strings in expected["same_line"]:
        if not any(map(re.compile(".*?".join(re.escape(folded(string)) for string in strings)).search, lines)):
            yield strings
    yield from (choices for choices in expected.get("any_of", []) if not any(folded(one) in text for one in choices))
    yield from (total for total in expected.get("sums", []) if total not in column_sums(shown))


@pytest.mark.parametrize("group", GROUPS)
async def test_public_files_are_read_faithfully(group, env, model, tmp_path):
    listed = map(json.loads, data("documents/expected.jsonl").read_text(encoding="utf-8").splitlines())
    files = {expected["file"]: expected for expected in listed if group_of(expected) == group}
    shown, calls = {}, []

    def script(request):
        calls[:] = calls or [reading(request, files, site.url, shown)]
        try:
            return [calls[0].send((observations(request) or [None])[-1])]
        except StopIteration:
            return "Done."

    model.script = script
    async with WebServer() as site:
        paths = [data(f"documents/{name}") for name in files]
        pages = [site.page(f"/{path.name}", path.read_bytes()) for path in paths if group == "web"]
        attached = [f"--file={path}" for path in paths if group != "web"]
        settings = env | site.env | {"THREADCITE_MAX_STEPS": "60"}
        finished = await run("ask", *attached, " ".join(["Read these:", *pages]), env=settings, cwd=tmp_path)
    assert finished.code == 0 and len(files) == GROUPS[group], finished.err
    assert {name: list(misses(expected, shown[name])) for name, expected in files.items()} == {
        name: [] for name in files
    }
