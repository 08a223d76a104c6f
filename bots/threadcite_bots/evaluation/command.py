"""Runs an evaluation: asks the questions that the results file lacks, and prints the figures."""

import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from threadcite.loop import prompts
from threadcite.models.base import ModelError
from threadcite_bots.app import Assistant, model_for
from threadcite_bots.config.errors import SetupError
from threadcite_bots.config.settings import Settings
from threadcite_bots.evaluation.attempts import FROM_MEMORY, SHORT_ANSWER, SIDES, OutageRecorder, QuestionRunner
from threadcite_bots.evaluation.questions import EvalQuestion, read_questions
from threadcite_bots.evaluation.results import Conditions, ResultsFile, open_results
from threadcite_bots.evaluation.summary import summarise, table

_LINES = {"all": slice(None), "odd": slice(0, None, 2), "even": slice(1, None, 2)}
_MOST_OUTAGES_IN_A_ROW = 3
_SETTINGS_THAT_AFFECT_ANSWERS = (
    *("openai_base_url", "temperature", "thinking_level", "context_tokens"),
    *("max_steps", "timeout", "instructions", "checks", "condense"),
    *("tools", "tool_files", "mcp_config", "search", "grounding", "wikipedia_url"),
)


async def measure(settings: Settings, file: Path, lines: str, limit: int | None, path: Path, as_json: bool) -> int:
    """Evaluate on the questions in `file`, keep the answers in `path`, and return the exit code."""
    every = read_questions(file)
    questions = every[_LINES[lines]][:limit]
    if not questions:
        raise SetupError(f"{file} has no {lines} lines.")
    # A fallback's answers would pass for those of the first model.
    settings = settings.model_copy(update={"model": (model_for(settings).name,), "planner_model": ()})
    model = OutageRecorder(model_for(settings))
    inputs: dict[str, object] = {"the questions": every, "the prompts": (prompts.SYSTEM, SHORT_ANSWER, FROM_MEMORY)}
    inputs |= {"judge": settings.judge} if settings.judge else {}
    conditions = Conditions.of(
        model.name, inputs | {name: getattr(settings, name) for name in _SETTINGS_THAT_AFFECT_ANSWERS}
    )
    stderr = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)

    with open_results(path, conditions) as results, TemporaryDirectory() as scratch:
        if results.was_cut_short:
            stderr.print(f"The last line of {path} was cut short, and has been dropped.")
        if done := len(_scored(questions, results)):
            stderr.print(f"{done} of {len(questions)} questions are already answered in {path}.")
        async with Assistant(settings.model_copy(update={"database": Path(scratch, "store.db")}), model=model) as app:
            await _ask(QuestionRunner(app.runtime.agent, model), questions, results, stderr)

    scored = _scored(questions, results)
    outages = [a for q in questions for s in SIDES if (a := results.latest.get((q.number, s))) and a.status == "outage"]
    summary = summarise(*([results.latest[question.number, side] for question in scored] for side in SIDES))
    if as_json:
        about = {"model": model.name, "results": str(path), "questions": len(questions), "scored": len(scored)}
        failures = [attempt.model_dump(include={"number", "side", "reason"}) for attempt in outages]
        print(json.dumps({**about, "outages": failures, **summary}))
    else:
        print(f"{model.name} on {file.name}: {len(scored)} of {len(questions)} questions scored, in {path}.")
        if scored:
            Console().print(table(summary))
    if len(scored) < len(questions):
        numbers = ", ".join(dict.fromkeys(str(attempt.number) for attempt in outages))
        stderr.print(f"The model failed on question {numbers}: {outages[-1].reason}")
        stderr.print(f"Not scored: {len(questions) - len(scored)} of {len(questions)}. Run this again to ask them.")
    return int(len(scored) < len(questions))


async def _ask(
    runner: QuestionRunner, questions: Sequence[EvalQuestion], results: ResultsFile, stderr: Console
) -> None:
    """Make the attempts that are missing, and stop early after several outages in a row."""
    waiting = [(question, side) for question in questions for side in SIDES if not results.has(question.number, side)]
    if not waiting:
        return
    try:
        await runner.model.prepare()  # So that loading it is not timed as part of the first question.
    except ModelError as error:
        raise SetupError(str(error)) from None
    # Those that failed before go last, so that a few which always fail cannot hold up the rest.
    waiting.sort(key=lambda pair: (pair[0].number, pair[1]) in results.latest)
    outages = 0
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=stderr, refresh_per_second=1, speed_estimate_period=3600) as progress:
        total = len(questions) * len(SIDES)
        bar = progress.add_task("Answers", total=total, completed=total - len(waiting))
        for question, side in waiting:
            results.add(attempt := await runner.attempt(question, side))
            progress.advance(bar)
            outages = outages + 1 if attempt.status == "outage" else 0
            if outages == _MOST_OUTAGES_IN_A_ROW:
                return


def _scored(questions: Sequence[EvalQuestion], results: ResultsFile) -> list[EvalQuestion]:
    """Return the questions that both sides have answered."""
    return [question for question in questions if all(results.has(question.number, side) for side in SIDES)]
