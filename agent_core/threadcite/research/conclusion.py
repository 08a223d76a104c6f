"""Turns what the team has written into the run's answer and its files."""

import asyncio
import time
from dataclasses import replace

from threadcite.evidence.citations import Numbering
from threadcite.log.events import MAIN, Answer, File, Observation
from threadcite.log.files import Attachment
from threadcite.log.outcome import doubted_claims, doubts, footnotes, pages_read
from threadcite.log.result import literal, marked
from threadcite.log.thread import Run, Thread
from threadcite.research.assignments import task_of
from threadcite.research.report.report import Report
from threadcite.research.revision import pictures_of, what_changed
from threadcite.research.status import REVIEWER, WRITER, SubTaskStatus, answer_of, has_failed, statuses
from threadcite.text.cues import cue
from threadcite.text.language import detect
from threadcite.text.links import only_known_links
from threadcite.text.phrases import phrase

DOCX = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"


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


def as_delivered(job: Run) -> Answer:
    """Return the whole report of a job that has ended, with the doubts that it was sent with."""
    whole = full_answer(job)
    return (answer_of(job) or whole).model_copy(update={"text": whole.text, "sources": whole.sources})


def report_of(answer: Answer, job: Run, thread: Thread, day: str) -> Report:
    """Pair the answer with all that was read of each of its sources."""
    readings = (
        tuple(dict.fromkeys(one.text for one in thread.readings(source, job) if one.text and one.access != "unread"))
        for source in answer.sources
    )
    version = job.brief.version if job.brief else 1
    # A revision may be asked for in one language, of a report that is in another.
    language = (version > 1 and detect(answer.text)) or job.language
    return Report(task_of(job), answer.text, answer.sources, tuple(readings), language, day, version=version)


async def conclude(answer: Answer, report: Report, job: Run, thread: Thread) -> tuple[Answer, dict[str, bytes]]:
    """Return the summary that the chat gets, and the bytes of the report's files by id."""
    text, sources = await asyncio.to_thread(report.summary)
    changes = await asyncio.to_thread(what_changed, job, answer, job.language)
    made = await asyncio.to_thread(_page_and_markdown, _with_doubts(report, answer, job))
    made += [await word_file(answer, report, job, thread)] if _is_wanted_as_word(job, thread) else []
    files = {File(name=file.name, media_type=file.media_type): file.data for file in made}
    fields = {"text": f"{text}\n\n{changes}".strip(), "sources": sources, "files": tuple(files), "at": time.time()}
    return answer.model_copy(update=fields), {file.id: data for file, data in files.items()}


async def word_file(answer: Answer, report: Report, job: Run, thread: Thread) -> Attachment:
    """Return the report as Word, with the charts of the specialists whose sources it cites."""
    cited = {source.id for source in answer.sources}
    used = (one.run for one in statuses(job) if one.run and any(source.id in cited for source in one.run.sources))
    charts = [Attachment(one.name, one.media_type, await thread.load(one)) for run in used for one in pictures_of(run)]
    return await asyncio.to_thread(_word, _with_doubts(report, answer, job), list(dict.fromkeys(charts)))


def _with_doubts(report: Report, answer: Answer, job: Run) -> Report:
    notices = (*doubts(answer, report.language), *pages_read(job, answer))
    return replace(report, text=marked(report.text, doubted_claims(answer)), notices=notices, footnotes=footnotes(job))


def _page_and_markdown(report: Report) -> list[Attachment]:
    from threadcite.research.report.page import page  # Its libraries are slow to load, and seldom needed.

    return [
        Attachment(f"{report.file_stem}.html", "text/html", page(report).encode(errors="replace")),
        Attachment(f"{report.file_stem}.md", "text/markdown", report.markdown().encode(errors="replace")),
    ]


def _word(report: Report, charts: list[Attachment]) -> Attachment:
    from threadcite.research.report.word import word

    return Attachment(f"{report.file_stem}.docx", DOCX, word(report, charts))


def _is_wanted_as_word(job: Run, thread: Thread) -> bool:
    """Whether the model or the asker said so, or this is a revision in a thread that has had a report as Word."""
    if not (brief := job.brief):
        return False
    sent = (file for event in thread.events if isinstance(event, Observation | Answer) for file in event.files)
    had_one = bool(brief.changes) and any(file.media_type == DOCX for file in sent)
    words = [brief.changes, *(said.text for said in job.spoken)]
    return brief.as_word or had_one or any(map(cue("as_word").search, words))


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
