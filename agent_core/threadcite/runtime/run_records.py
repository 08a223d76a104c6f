"""Reads off a run the figures that the operator's view counts."""

import re
from collections import defaultdict
from functools import cache

from threadcite.log.events import Answer, ModelTurn, Observation, Paid, Stop, Usage
from threadcite.log.thread import Run
from threadcite.store import InboxRow, RunRecord
from threadcite.text.cues import cue
from threadcite.text.phrases import catalogue

UNDELIVERED = "undelivered"

_FAILURES = ("error.", "cap.", "file.", "too_long", "research.no_budget")
"""How the keys of the phrases that report a failure begin."""


def record_of_request(row: InboxRow, run: Run | None, refusal: str, outcome: str, seconds: float) -> RunRecord | None:
    """Return the record of a finished request; None if it neither ran nor was refused."""
    message, known = row.request.message, {"scheduled": not row.request.is_awaited, "seconds": seconds}
    if run:
        record = record_of(run, row.thread, message.address.chat_key)
    elif refusal:
        record = RunRecord(
            run=row.request.id,
            thread=row.thread,
            chat=message.address.chat_key,
            person=message.author.id,
            at=row.received,
            outcome="failed",
            cause=cause_of(refusal),
            spent={},
        )
    else:
        return None
    return record.model_copy(update=known | ({"outcome": outcome, "cause": outcome} if outcome == UNDELIVERED else {}))


def record_of(run: Run, thread: str, chat: str) -> RunRecord:
    """Return what the log alone tells of a run."""
    record = RunRecord(
        run=run.id,
        thread=thread,
        chat=chat,
        person=run.asker.id if run.asker else "",
        at=run.first_message.at,
        outcome="stopped" if isinstance(run.ending, Stop) else "asked" if run.question else "unfinished",
        spent=_spent(run),
    )
    if not isinstance(answer := run.ending, Answer):
        return record
    failed = answer.status == "failed"
    return record.model_copy(
        update={
            "outcome": answer.status,
            "cause": cause_of(answer.text) if failed else f"limit_{answer.limit}" if answer.limit else "",
            "seconds": run.elapsed,
            "doubts": len(answer.unverified),
            "unsourced": not failed and _found_no_source(run, answer),
        }
    )


def _found_no_source(run: Run, answer: Answer) -> bool:
    """Whether an answer cites nothing although the question wanted a source. A greeting or a sum wants none."""
    looked = bool(run.sources) or any(isinstance(event, Observation) and event.empty for event in run.every_event)
    return not answer.sources and (looked or answer.from_memory or bool(cue("absence").search(answer.text)))


def _spent(run: Run) -> dict[str, Usage]:
    """Add up a run's model calls by model. Those that a tool made with a model of its own go under the tool's name."""
    spent: defaultdict[str, Usage] = defaultdict(Usage)
    for member in run.with_team:
        usual = next((turn.said.model for turn in member.turns if turn.said.model), "unknown")
        calls: tuple[str, ...] = ()
        for event in member.events:
            if isinstance(event, ModelTurn):
                calls = tuple(call.name for call in event.calls)
            if not (isinstance(event, Paid) and event.usage.model_calls):
                continue
            if isinstance(event, Observation):
                spent[usual if event.gists else f"tool:{calls[event.call]}"] += event.usage
            else:
                spent[getattr(event, "model", "") or usual] += event.usage
    return dict(spent)


def cause_of(text: str) -> str:
    """Name a failure by the phrase that reported it, such as `quota` or `cap_person`. The log keeps only the text."""
    key = next((key for key, pattern in _failure_patterns() if pattern.search(text)), "other")
    return key.removeprefix("error.").replace(".", "_")


@cache
def _failure_patterns() -> list[tuple[str, re.Pattern[str]]]:
    return [
        (key, re.compile(".*".join(map(re.escape, filter(None, re.split(r"\{[^}]*\}", wording))))))
        for key, versions in catalogue().items()
        if key.startswith(_FAILURES)
        for wording in versions.values()
    ]
