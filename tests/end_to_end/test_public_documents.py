"""The public documents through the installed command: what the model is shown must be what people see in them."""

import json
import re

import pytest

from tests.harness import observations, prompt_text, run
from tests.shared import DATA, data
from tests.standins.web import WebServer

LISTED = DATA / "documents" / "expected.jsonl"
EXPECTED = [json.loads(line) for line in LISTED.read_text().splitlines()] if LISTED.exists() else [{"file": "none"}]


def reading_everything(tool, arguments):
    """A model that asks for every table, or for one portion after another until there is no more."""

    def script(request):
        seen = observations(request)
        if tool == "query_table":
            tables = re.findall(
                r"(\w+) \([\d,]+ rows?\)", prompt_text(request).partition("Use query_table")[2].split("]")[0]
            )
            return [(tool, {"sql": f"SELECT * FROM {name}"}) for name in tables[len(seen) :][:4]] or "Done."
        return [(tool, arguments | {"more": len(seen)})] if not seen or f"more={len(seen)}" in seen[-1] else "Done."

    return script


def folded(text):
    return " ".join(text.casefold().split())


def column_sums(results):
    for result in results:
        rows = [line.strip("| ").split(" | ") for line in result.splitlines() if line.startswith("|")][1:]
        for column in zip(*rows, strict=True):
            if all(re.fullmatch(r"-?[\d.]+|NULL", cell) for cell in column):
                yield sum(float(cell) for cell in column if cell != "NULL")


@pytest.mark.parametrize("expected", EXPECTED, ids=lambda expected: expected["file"])
async def test_a_public_file_is_read_faithfully(expected, env, model, tmp_path):
    path = data(f"documents/{expected['file']}")
    async with WebServer() as site:
        if expected["kind"].startswith("web-"):
            url = site.page(f"/{path.name}", path.read_bytes())
            model.script, arguments = reading_everything("read_page", {"url": url}), [f"Read {url}"]
        else:
            tool = "query_table" if expected["kind"].startswith("sheet-") else "read_file"
            model.script = reading_everything(tool, {"question": "summary", "pages": "all"})
            arguments = ["--file", str(path), "Read it"]
        finished = await run("ask", *arguments, env=env | site.env, cwd=tmp_path)
    assert finished.code == 0, finished.err
    shown = "\n".join(map(prompt_text, model.requests))
    lines, text = list(map(folded, shown.splitlines())), folded(shown)
    assert [wanted for wanted in expected["contains"] if folded(wanted) not in text] == []
    for strings in expected["same_line"]:
        in_order = re.compile(".*?".join(re.escape(folded(string)) for string in strings))
        assert any(map(in_order.search, lines)), strings
    for choices in expected.get("any_of", []):
        assert any(folded(choice) in text for choice in choices), choices
    assert set(expected.get("sums", [])) <= set(column_sums(observations(model.requests[-1])))
