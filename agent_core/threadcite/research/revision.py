"""A new version of a report: what it takes over from the one before, and how the two differ."""

import time
from collections.abc import Iterable, Iterator

from threadcite.evidence.claims import claims
from threadcite.log.events import EARLIER, Answer, Event, File, Mend, Observation, Plan, Reuse, UserMessage
from threadcite.log.result import literal
from threadcite.log.thread import Run, Thread
from threadcite.research import prompts
from threadcite.research.report.outline import headings
from threadcite.research.status import WRITER, answer_of, statuses
from threadcite.text.clipping import clip
from threadcite.text.language import language_of
from threadcite.text.links import only_known_links
from threadcite.text.phrases import phrase

_MOST_LISTED = 5
_NOTICEABLE = 0.05


async def take_over(earlier: Run, report: Answer, job: Run, thread: Thread) -> None:
    """Log the earlier job's plan as this one's, with its findings, its charts and its report.

    They are copied, so that this job can be revised in turn once a summary has taken the earlier one's place.
    """
    over = [one for one in statuses(earlier) if one.is_over]
    ids = {one.task.id for one in over}
    skipped = [one.task.description for one in statuses(earlier) if not one.is_over]
    if not any(plan.tasks for plan in earlier.plans[1:]):
        skipped += [mend.other for mend in earlier.plans[0].mends if mend.kind == "too_many"]
    tasks = (one.task.model_copy(update={"depends_on": tuple(ids.intersection(one.task.depends_on))}) for one in over)
    left_out = tuple(Mend(kind="too_many", other=description) for description in skipped)
    events: list[Event] = [Plan(run=job.id, tasks=tuple(tasks), mends=left_out)]
    contents: dict[str, bytes] = {}

    def copy(agent: str, assignment: str, answer: Answer, *between: Event) -> None:
        start = UserMessage(run=job.id, text=assignment, language=job.language)
        own = {"run": job.id, "agent": agent, "at": time.time(), "elapsed": 0}
        events.extend(event.model_copy(update=own) for event in (start, *between, answer))

    for one in over:
        if one.has_failed_once:
            copy(f"specialist {one.task.id}", one.task.description, revision_failure(job))
        if one.state == "failed":
            copy(one.agent, one.task.description, revision_failure(job))
        elif one.run and (answer := answer_of(one.run)):
            copies = {File(name=file.name, media_type=file.media_type): file for file in pictures_of(one.run)}
            contents |= {new.id: await thread.load(old) for new, old in copies.items()}
            reuse = Reuse(run=job.id, of=earlier.id, sources=tuple(one.run.sources))
            copy(one.agent, one.run.first_message.text, answer.model_copy(update={"files": tuple(copies)}), reuse)
    copy(EARLIER, prompts.EARLIER_REPORT, report.model_copy(update={"files": ()}))
    await thread.append(*events, contents=contents)


def revision_failure(job: Run) -> Answer:
    """Return the ending of a revision that could not be written, with the cause if the writer met one."""
    written = answer_of(job.team.get(WRITER))
    cause = f" {written.text}" if written and written.status == "failed" else ""
    return Answer(run=job.id, status="failed", text=phrase("revision.failed", job.language) + cause)


def pictures_of(specialist: Run) -> list[File]:
    """Return the charts that a specialist's tools drew, or that it took over."""
    made = (file for event in specialist.events if isinstance(event, Observation | Answer) for file in event.files)
    return [file for file in made if file.media_type == "image/png"]


def what_changed(job: Run, new: Answer, language: str) -> str:
    """Say in Markdown how a version differs from the one before. It is worked out, so no model can misreport it."""
    if not (job.brief and (old := answer_of(job.team.get(EARLIER)))):
        return ""
    if language_of(old.text) != language_of(new.text):
        lines = [phrase("revision.language", language)]
    else:
        lines = list(_in_wording(old.text, new.text, language))
    before, after = ({source.id: source.title or source.url for source in one.sources} for one in (old, new))
    lines += _listed("sources_added", (title for id, title in after.items() if id not in before), language)
    lines += _listed("sources_removed", (title for id, title in before.items() if id not in after), language)
    looked_up = (one.task.description for one in statuses(job) if one.state == "done" and one.run and not one.run.reuse)
    lines += _listed("looked_up", looked_up, language) or [phrase("revision.nothing_looked_up", language)]
    heading = phrase("revision.changes", language, version=job.brief.version)
    return "\n".join([f"**{heading}**\n", *(f"- {line}" for line in lines)])


def _in_wording(old: str, new: str, language: str) -> Iterator[str]:
    before, after = ([claim.text for claim in claims(text, ()) if claim.text.strip("|:- ")] for text in (old, new))
    change = sum(map(len, after)) / max(sum(map(len, before)), 1) - 1
    if abs(change) >= _NOTICEABLE:
        yield phrase(
            "revision.longer" if change > 0 else "revision.shorter", language, percent=round(abs(change) * 100)
        )
    kept = sum(map(set(before).__contains__, after))
    yield phrase("revision.sentences", language, kept=kept, new=len(after) - kept)
    had, has = headings(old), headings(new)
    yield from _listed("sections_added", (name for name in has if name not in had), language)
    yield from _listed("sections_removed", (name for name in had if name not in has), language)


def _listed(key: str, items: Iterable[str], language: str) -> list[str]:
    """Return one line that lists the items; none if there are none."""
    names = [literal(clip(only_known_links(item, ()), 80)) for item in items]
    more = f" (+{len(names) - _MOST_LISTED})" if len(names) > _MOST_LISTED else ""
    return [phrase(f"revision.{key}", language, items="; ".join(names[:_MOST_LISTED]) + more)] if names else []
