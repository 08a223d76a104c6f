"""Scores the judge that THREADCITE_JUDGE names on labelled answers: `python -m benchmarks.judge`."""

import asyncio
import hashlib
import json
import time
from collections.abc import Sequence
from contextlib import aclosing
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from benchmarks.data import DATA, half
from benchmarks.report import print_table, share
from threadcite import Agent, Model, Source, Thread
from threadcite.log.events import Verdict
from threadcite.models import Completion, Limits, Prompt
from threadcite.models.base import OnDraft, ignore_draft
from threadcite.testing import ScriptedModel, call
from threadcite_bots import Settings, SetupError
from threadcite_bots.app import model_for

SETS = ("kinds", "ragtruth", "expertqa", "citecheck-zh", "memerag-es")
_UNCUT = Limits(prompt_chars=10**7, observation_chars=10**6)

app = typer.Typer(add_completion=False)


class KeptReplies(Model):
    """A judge that is asked each prompt once. With a file, a run that is cut short goes on where it stopped."""

    def __init__(self, judge: Model, file: Path | None) -> None:
        self.name = judge.name
        self._judge = judge
        self._file = file
        kept = map(json.loads, file.read_bytes().splitlines()) if file and file.exists() else ()
        self._replies = {line["key"]: line for line in kept}
        self.seconds: dict[str, float] = {}
        """What each reply that was used took, when it was first asked for."""

    @property
    def limits(self) -> Limits:
        return self._judge.limits

    async def prepare(self) -> None:
        await self._judge.prepare()

    async def generate(self, prompt: Prompt, on_draft: OnDraft = ignore_draft) -> Completion:
        key = hashlib.sha256(repr((self.name, prompt.system, prompt.messages)).encode()).hexdigest()
        if key not in self._replies:
            began = time.monotonic()
            reply = await self._judge.generate(prompt, on_draft)
            self._replies[key] = {"key": key, "text": reply.text, "seconds": time.monotonic() - began}
            if self._file:
                with self._file.open("a", encoding="utf-8") as file:
                    print(json.dumps(self._replies[key]), file=file)
        self.seconds[key] = self._replies[key]["seconds"]
        return Completion(text=self._replies[key]["text"])


@dataclass(frozen=True)
class Outcome:
    """Whether the reader would see a doubt, and whether the judge's call came to nothing."""

    flagged: bool
    no_verdict: bool


async def outcome(row: dict[str, Any], judge: Model | None) -> Outcome:
    """Put a labelled answer through the agent, as a model that reads the row's sources and never mends its draft."""

    async def look() -> list[Source]:
        """Look it up."""
        return [Source(**source) for source in row["sources"]]

    writer, thread = ScriptedModel([call("look"), row["answer"], row["answer"]], _UNCUT), Thread()
    result = await Agent(writer, [look], judge=judge, timeout=10**6).ask(row["question"] or "?", thread)
    return Outcome(bool(result.unverified), any(isinstance(one, Verdict) and one.failure for one in thread.events))


async def score(judge: Model, sets: dict[str, Sequence[dict[str, Any]]], file: Path | None) -> None:
    """Print, for each set, the rules alone and then the rules with the judge."""
    table = []
    for name, rows in sets.items():
        kept = KeptReplies(judge, file)
        for label, model in (("Rules", None), ("Rules and judge", kept)):
            results = [(row["faithful"], await outcome(row, model)) for row in rows]
            caught, alarms = ([one.flagged for faithful, one in results if faithful is kind] for kind in (False, True))
            accuracy = (_mean(caught) + 1 - _mean(alarms)) / 2 if caught and alarms else None
            calls = [f"{sum(one.no_verdict for _, one in results)}", f"{_mean([*kept.seconds.values()]):.1f}"]
            row = [name, label, share(caught), share(alarms), "" if accuracy is None else f"{accuracy:.2f}"]
            table.append(row + (calls if model else ["", ""]))
    header = ["Set", "", "Unsupported caught", "Faithful flagged", "Balanced accuracy", "No verdict", "Seconds a call"]
    print_table(header, table)


def _mean(values: Sequence[float]) -> float:
    return sum(values) / max(len(values), 1)


@app.command()
def main(
    sets: Annotated[list[str] | None, typer.Argument(help=f"Of {', '.join(SETS)}, or .jsonl files like them.")] = None,
    lines: Annotated[Literal["odd", "even", "all"], typer.Option(help="Of each set but kinds.")] = "even",
    limit: Annotated[int | None, typer.Option(min=1, help="Only so many lines of each set.")] = None,
    keep: Annotated[Path | None, typer.Option(help="Keeps the judge's replies, to pay for each once.")] = None,
) -> None:
    """Score the judge that THREADCITE_JUDGE names on answers that have been labelled, beside the rules alone."""
    chosen = {name: _rows(name, lines)[:limit] for name in sets or SETS}
    try:
        if not (settings := Settings.from_env()).judge:
            raise SetupError("Set THREADCITE_JUDGE to the model to score.")
        # A fallback's verdicts would pass for those of the first model.
        judge = model_for(settings.model_copy(update={"judge": settings.judge[:1]}), setting="judge")
    except SetupError as error:
        raise typer.BadParameter(str(error)) from None

    async def run() -> None:
        async with aclosing(judge):
            await score(judge, chosen, keep)

    asyncio.run(run())


def _rows(name: str, lines: Literal["odd", "even", "all"]) -> Sequence[dict[str, Any]]:
    path = DATA / f"support/{name}.jsonl" if name in SETS else Path(name)
    try:
        rows = [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]
    except (OSError, ValueError) as error:
        raise typer.BadParameter(f"{path} cannot be read: {error}") from None
    if lacking := {"question", "answer", "sources", "faithful"}.difference(*rows[:1]):
        raise typer.BadParameter(f"The lines of {path} have no {min(lacking)!r}.")
    return rows if lines == "all" or name == "kinds" else half(rows, lines)


if __name__ == "__main__":
    app(prog_name="python -m benchmarks.judge")
