"""Prints a thread's events as labelled lines: Thought, Action, Observation and so on."""

import json

from rich.console import Console
from rich.text import Text

from threadcite.log import events
from threadcite.runtime.delivery.progress import mended
from threadcite.text.clipping import clip
from threadcite_bots.terminal.display import print_line, strip_controls

_BRIEF_CHARS = 240
_LABELS_BY_STYLE = {
    "bold": ("Question", "Reply", "Brief", "Assignment"),
    "dim": ("Context", "Summary", "Files"),
    "magenta": ("Thought",),
    "yellow": ("Action", "Mended", "Gap"),
    "cyan": ("Observation", "Reused"),
    "red": ("Error", "Check", "Stopped"),
    "blue": ("Follow-up", "Plan", "Verdict", "Judge"),
    "green": ("Answer",),
}
_STYLES = {label: style for style, labels in _LABELS_BY_STYLE.items() for label in labels}


def show_step(console: Console, event: events.Event) -> None:
    """Print an event of a run in progress, in brief. Research is left out, since `ProgressView` draws that."""
    if event.agent == events.MAIN and isinstance(
        event, events.ModelTurn | events.Observation | events.Verdict | events.Review | events.Plan
    ):
        for label, text in _lines(event):
            if label != "Plan":
                _show(console, label, clip(" ".join(text.split()), _BRIEF_CHARS))


def show_event(console: Console, event: events.Event) -> None:
    """Print any event in full, for `history`."""
    for label, text in _lines(event):
        _show(console, label, text, event.agent)


def _show(console: Console, label: str, text: str, agent: str = events.MAIN) -> None:
    """Print a labelled text. A specialist's lines begin with its name, since specialists' events are interleaved."""
    margin = Text("" if agent == events.MAIN else " ".join(strip_controls(agent).split()) + " | ", "dim")
    for line in Text.assemble((f"{label}: ", _STYLES[label]), strip_controls(text)).split(allow_blank=True):
        print_line(console, Text.assemble(margin, line))


def _lines(event: events.Event) -> list[tuple[str, str]]:
    """Return an event as pairs of a label and a text."""
    match event:
        case events.UserMessage():
            name = f"({event.author.name}) " if event.author and event.author.name else ""
            context = [("Context", f"({remark.speaker}) {remark.text}") for remark in event.background]
            files = "".join(f" [{file.name}]" for file in event.files)
            return [*context, ("Question" if event.agent == events.MAIN else "Assignment", name + event.text + files)]
        case events.ModelTurn():
            lines = [
                ("Thought", event.thought),
                ("Thought", event.text if event.calls else ""),
                ("Error", event.malformed),
            ]
            lines += [("Action", f"{c.name} {json.dumps(c.arguments, ensure_ascii=False)}") for c in event.calls]
            return [(label, text.strip()) for label, text in lines if text.strip()]
        case events.Observation():
            texts = [*(f"{source.title}: {source.text}" for source in event.sources), event.text]
            return [("Error" if event.error else "Observation", "\n".join(filter(None, texts)))]
        case events.Question():
            return [("Follow-up", " ".join([event.text, *(f"[{option}]" for option in event.options)]))]
        case events.Reply():
            return [("Reply", event.text)]
        case events.Answer():
            links = (f"[{n}] {source.title} {source.url}" for n, source in enumerate(event.sources, 1))
            status = "" if event.status == "answered" else f"({event.status}) "
            attached = [("Files", ", ".join(file.name for file in event.files))] if event.files else []
            gaps = [("Gap", gap) for gap in event.gaps]
            return [("Answer", "\n".join([status + event.text, *links])), *gaps, *attached]
        case events.Verdict(failure=""):
            rulings = (f"{one.verdict}: {one.claim} {one.words and '<- '}{one.words}" for one in event.rulings)
            return [("Judge", "\n".join(rulings))]
        case events.Verdict():
            return [("Judge", f"no verdict: {event.failure}")]
        case events.Intent() | events.Draft():
            return []
        case events.Brief():
            return [("Brief", event.changes or event.task)]
        case events.Plan():
            tasks = "".join(f"\n  {_outlined(task)}" for task in event.tasks) or "nothing more to find"
            verdict = [("Verdict", event.verdict)] if event.verdict else []
            return [*verdict, ("Plan", tasks), *(("Mended", mended(mend, "en")) for mend in event.mends)]
        case events.Reuse():
            titles = "; ".join(dict.fromkeys(source.title for source in event.sources))
            return [("Reused", "an earlier specialist's findings" + (f", from {titles}" if titles else ""))]
        case events.Review():
            return [("Check", "\n".join(event.findings))]
        case events.Stop():
            return [("Stopped", "by the asker")]
        case events.Summary():
            return [("Summary", event.text)]


def _outlined(task: events.SubTask) -> str:
    after = f"after {', '.join(task.depends_on)}" if task.depends_on else ""
    details = "; ".join(filter(None, [task.role, after, ", ".join(task.tools), "web search" if task.web else ""]))
    return f"{task.id}. {task.description}" + (f" ({details})" if details else "")
