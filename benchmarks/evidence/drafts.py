"""First drafts by the real local model, with what it had read when it wrote them."""

import re
import tomllib
from datetime import datetime
from pathlib import Path

from pydantic import BaseModel

from benchmarks.report import print_table, share
from threadcite import Agent, Source, Thread
from threadcite.evidence.checks.checker import Checker
from threadcite.evidence.citations import Numbering
from threadcite.log.events import Observation
from threadcite.models.catalog import load_model
from threadcite_tools.wikipedia import Wikipedia


class Draft(BaseModel):
    """A model's first answer, with what it had read and whether it holds the expected words."""

    question: str
    text: str
    right: bool
    sources: dict[int, list[Source]]
    given: list[str]


async def write_drafts(wiki_url: str, file: Path) -> None:
    questions = tomllib.loads(Path(__file__).with_name("questions.toml").read_text("utf-8"))
    model, wikipedia = load_model(["local"]), Wikipedia(wiki_url)
    try:
        for question, expected in questions.items():
            thread = Thread()
            await Agent(model, wikipedia.tools, max_steps=4).ask(question, thread)
            with file.open("a", encoding="utf-8") as lines:
                print(_first_draft(thread, expected).model_dump_json(), file=lines)
    finally:
        await wikipedia.aclose()
        await model.aclose()


def judge_drafts(file: Path) -> None:
    flagged: dict[bool, list[bool]] = {True: [], False: []}
    for draft in map(Draft.model_validate_json, file.read_bytes().splitlines()):
        findings = Checker(draft.sources, draft.given).check(draft.text)
        flagged[draft.right].append(bool(findings))
        print(f"{draft.question}\n  {'right' if draft.right else 'wrong'}: {draft.text!r}")
        for finding in findings:
            print(f"  {finding.kind}: {finding.text}: {finding.reason}")
    print_table(["First drafts", "Flagged"], [["Right", share(flagged[True])], ["Wrong", share(flagged[False])]])


def _first_draft(thread: Thread, expected: str) -> Draft:
    [run] = thread.runs.values()
    numbering, text = Numbering(), ""
    sources: dict[int, list[Source]] = {}
    given = [run.first_message.text, f"{datetime.now().astimezone():%Y-%m-%d}"]
    for turn in run.turns:
        if turn.said.usable and not turn.said.calls:
            text = turn.said.text
            break
        for _, result in sorted(turn.results.items()):
            for source in result.sources if isinstance(result, Observation) else ():
                sources.setdefault(numbering.number(source), []).append(source)
    right = bool(re.search(expected, text))
    return Draft(question=run.first_message.text, text=text, right=right, sources=sources, given=given)
