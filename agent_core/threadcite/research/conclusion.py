"""Turns what the team has written into the run's answer and its files."""

import time
from dataclasses import replace

from threadcite.evidence.citations import Numbering
from threadcite.log.events import MAIN, Answer, File
from threadcite.log.outcome import doubted_claims, doubts, footnotes, pages_read
from threadcite.log.result import literal, marked
from threadcite.log.thread import Run, Thread
from threadcite.research.assignments import task_of
from threadcite.research.report.report import Report
from threadcite.research.status import REVIEWER, WRITER, SubTaskStatus, answer_of, has_failed, statuses
from threadcite.text.links import only_known_links
from threadcite.text.phrases import phrase


def full_answer(job: Run) -> Answer:
    """Return the whole report, with what it lacks. If the writer failed, the specialists' findings are the report."""
    language = job.language
    gaps = [phrase(key, language, task=_task_title(one)) for one in statuses(job) if (key := _gap(one))]
    if not any(plan.tasks for plan in job.plans[1:]):  # Otherwise the review has seen them, and chosen.
        left_out = (mend.other for mend in job.plans[0].mends if mend.kind == "too_many")
        gaps += [phrase("gap.skipped", language, task=only_known_links(task, ())) for task in left_out]
    writer = job.team.get(WRITER)
    if not (answer := answer_of(writer)) or has_failed(writer):
        answer = _findings(job)
        gaps.append(phrase("gap.writer", language))
    status = "partial" if gaps or answer.limit else "answered"
    if has_failed(job.team.get(REVIEWER)):
        gaps.append(phrase("gap.review", language))
    return answer.model_copy(update={"agent": MAIN, "status": status, "gaps": tuple(gaps)})


def report_of(answer: Answer, job: Run, thread: Thread, day: str) -> Report:
    """Pair the answer with all that was read of each of its sources."""
    readings = (
        tuple(dict.fromkeys(one.text for one in thread.readings(source, job) if one.text and one.access != "unread"))
        for source in answer.sources
    )
    return Report(task_of(job), answer.text, answer.sources, tuple(readings), job.language, day)


def conclude(answer: Answer, report: Report, job: Run) -> tuple[Answer, dict[str, bytes]]:
    """Return the summary that the chat gets, and the bytes of the report's files by id."""
    from threadcite.research.report.page import page  # Its libraries are slow to load, and seldom needed.

    notices = (*doubts(answer, report.language), *pages_read(job, answer))
    text, sources = report.summary()
    report = replace(
        report, text=marked(report.text, doubted_claims(answer)), notices=notices, footnotes=footnotes(job)
    )
    files = {
        File(name=f"{report.file_stem}.html", media_type="text/html"): page(report),
        File(name=f"{report.file_stem}.md", media_type="text/markdown"): report.markdown(),
    }
    summary = answer.model_copy(update={"text": text, "sources": sources, "files": tuple(files), "at": time.time()})
    return summary, {file.id: content.encode(errors="replace") for file, content in files.items()}


def _task_title(status: SubTaskStatus) -> str:
    """Return a sub-task's description without its links, since a model wrote it and nothing has checked it."""
    return only_known_links(status.task.description, ())


def _gap(status: SubTaskStatus) -> str:
    """Return the key of the phrase that says why a sub-task is incomplete; empty if it is complete."""
    if status.state != "done":
        return "gap.failed" if status.has_failed_once else "gap.skipped"
    answer = answer_of(status.run)
    return "gap.cut_short" if answer and answer.limit else ""


def _findings(job: Run) -> Answer:
    """Join the specialists' answers into one, with a section for each."""
    numbering = Numbering()
    done = (one for one in statuses(job) if one.state == "done")
    found = [(_task_title(one), answer) for one in done if (answer := answer_of(one.run))]
    sections = [
        f"## {literal(title)}\n\n{numbering.translate(answer.text, dict(enumerate(answer.sources, 1)))}"
        for title, answer in found
    ]
    return Answer(
        run=job.id,
        text="\n\n".join(sections),
        sources=tuple(numbering.sources.values()),
        unverified=tuple(dict.fromkeys(doubt for _, answer in found for doubt in answer.unverified)),
        from_memory=all(answer.from_memory for _, answer in found),
    )
