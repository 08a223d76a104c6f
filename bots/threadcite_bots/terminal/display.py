"""Results and traces on a screen."""

import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from markdown_it import MarkdownIt
from rich.cells import cell_len
from rich.console import Console
from rich.markdown import Markdown
from rich.panel import Panel
from rich.text import Text

from threadcite.log.events import (
    MAIN,
    Answer,
    Brief,
    Draft,
    Event,
    Intent,
    ModelTurn,
    Observation,
    Plan,
    Question,
    Reply,
    Reuse,
    Review,
    Stop,
    SubTask,
    Summary,
    UserMessage,
    Verdict,
)
from threadcite.log.result import Result, marked, provenance
from threadcite.runtime.delivery.progress import mended
from threadcite.text.clipping import clip
from threadcite_bots.markdown.formulas import formulas_plugin
from threadcite_bots.terminal.tables import WrappingTable

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_BRIEF_CHARS = 240
_COLOURS = {
    "Question": "bold",
    "Context": "dim",
    "Thought": "magenta",
    "Action": "yellow",
    "Observation": "cyan",
    "Error": "red",
    "Check": "red",
    "Follow-up": "blue",
    "Reply": "bold",
    "Answer": "green",
    "Stopped": "red",
    "Summary": "dim",
    "Brief": "bold",
    "Plan": "blue",
    "Mended": "yellow",
    "Verdict": "blue",
    "Judge": "blue",
    "Assignment": "bold",
    "Reused": "cyan",
    "Gap": "yellow",
    "Files": "dim",
}


def strip_controls(text: str) -> str:
    """A page or a model must not be able to send the terminal commands."""
    return _CONTROL.sub("", text)


def print_line(console: Console, line: Text) -> None:
    """Broken between words on a screen, unless that would break a link or a path, which then could not be opened."""
    fits = all(cell_len(word) <= console.width for word in line.plain.split())
    console.print(line, soft_wrap=not (console.is_terminal and fits))


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=sys.stdout.encoding != "utf-8"))


def show_result(console: Console, result: Result, saved: Sequence[Path]) -> None:
    """`saved` is where its attachments are."""
    for private in result.private:
        console.print(Panel(_markdown(strip_controls(private)), title="For you alone", title_align="left"))
    text = strip_controls(result.text)
    if console.is_terminal and result.status != "failed":
        console.print(_markdown(marked(text, result.doubted)))
    else:
        print_line(console, Text(text, "red" if result.status == "failed" else ""))
    choices = [f"{n}. {option}" for n, option in numbered(result.options).items()]
    footer = [
        *(Text(strip_controls(f"  {choice}")) for choice in choices or (f"- {option}" for option in result.options)),
        *([Text(result.confirmed, "green")] if result.confirmed and console.is_terminal else []),
        *(Text(strip_controls(notice), "yellow") for notice in result.notices),
        *(
            Text(
                strip_controls(f"[{n}] {' '.join(s.title.split())} {s.url} {provenance(s, result.language)}".rstrip()),
                "dim",
            )
            for n, s in enumerate(result.sources, 1)
        ),
        *(Text(strip_controls(f"Saved: {path}")) for path in saved),
    ]
    if footer:
        console.print()
    for line in footer:
        print_line(console, line)
    for footnote in result.footnotes:
        console.print(_markdown(strip_controls(footnote)))


def numbered(options: Sequence[str]) -> dict[str, str]:
    """None is numbered among choices such as `5 years` and `1 year`, where a number could mean either."""
    if any(option[:1].isdigit() for option in options):
        return {}
    return {str(number): option for number, option in enumerate(options, 1)}


class _Markdown(Markdown):
    """rich's, with our tables."""

    elements: ClassVar = Markdown.elements | {"table_open": WrappingTable}


def _markdown(text: str) -> Markdown:
    """rich's own reading would drop `List<int>` as HTML, and join the lines of a paragraph."""
    markdown = _Markdown("", hyperlinks=False)
    markdown.parsed = MarkdownIt("js-default").disable("reference").use(formulas_plugin).parse(text)
    for token in (child for block in markdown.parsed for child in block.children or ()):
        if token.type == "softbreak":
            token.type = "hardbreak"
    return markdown


def show_step(console: Console, event: Event) -> None:
    """The live trace: only what happens between question and answer, in brief. A team has its tree instead."""
    if event.agent == MAIN and isinstance(event, ModelTurn | Observation | Verdict | Review | Plan):
        for label, text in _lines(event):
            if label != "Plan":
                _show(console, label, clip(" ".join(text.split()), _BRIEF_CHARS))


def show_event(console: Console, event: Event) -> None:
    for label, text in _lines(event):
        _show(console, label, text, event.agent)


def _show(console: Console, label: str, text: str, agent: str = MAIN) -> None:
    """Specialists' events are interleaved, so each of their lines says whose it is."""
    margin = Text("" if agent == MAIN else " ".join(strip_controls(agent).split()) + " | ", "dim")
    for line in Text.assemble((f"{label}: ", _COLOURS[label]), strip_controls(text)).split(allow_blank=True):
        print_line(console, Text.assemble(margin, line))


def _lines(event: Event) -> list[tuple[str, str]]:
    match event:
        case UserMessage():
            name = f"({event.author.name}) " if event.author and event.author.name else ""
            context = [("Context", f"({remark.speaker}) {remark.text}") for remark in event.background]
            files = "".join(f" [{file.name}]" for file in event.files)
            return [*context, ("Question" if event.agent == MAIN else "Assignment", name + event.text + files)]
        case ModelTurn():
            lines = [
                ("Thought", event.thought),
                ("Thought", event.text if event.calls else ""),
                ("Error", event.malformed),
            ]
            lines += [("Action", f"{c.name} {json.dumps(c.arguments, ensure_ascii=False)}") for c in event.calls]
            return [(label, text.strip()) for label, text in lines if text.strip()]
        case Observation():
            texts = [*(f"{source.title}: {source.text}" for source in event.sources), event.text]
            return [("Error" if event.error else "Observation", "\n".join(filter(None, texts)))]
        case Question():
            return [("Follow-up", " ".join([event.text, *(f"[{option}]" for option in event.options)]))]
        case Reply():
            return [("Reply", event.text)]
        case Answer():
            links = (f"[{n}] {source.title} {source.url}" for n, source in enumerate(event.sources, 1))
            status = "" if event.status == "answered" else f"({event.status}) "
            attached = [("Files", ", ".join(file.name for file in event.files))] if event.files else []
            gaps = [("Gap", gap) for gap in event.gaps]
            return [("Answer", "\n".join([status + event.text, *links])), *gaps, *attached]
        case Verdict(failure=""):
            return [
                (
                    "Judge",
                    "\n".join(f"{one.verdict}: {one.claim} {one.words and '<- '}{one.words}" for one in event.rulings),
                )
            ]
        case Verdict():
            return [("Judge", f"no verdict: {event.failure}")]
        case Intent() | Draft():
            return []
        case Brief():
            return [("Brief", event.task)]
        case Plan():
            tasks = "".join(f"\n  {_outlined(task)}" for task in event.tasks) or "nothing more to find"
            verdict = [("Verdict", event.verdict)] if event.verdict else []
            return [*verdict, ("Plan", tasks), *(("Mended", mended(mend, "en")) for mend in event.mends)]
        case Reuse():
            titles = "; ".join(dict.fromkeys(source.title for source in event.sources))
            return [("Reused", "an earlier specialist's findings" + (f", from {titles}" if titles else ""))]
        case Review():
            return [("Check", "\n".join(event.findings))]
        case Stop():
            return [("Stopped", "by the asker")]
        case Summary():
            return [("Summary", event.text)]


def _outlined(task: SubTask) -> str:
    after = f"after {', '.join(task.depends_on)}" if task.depends_on else ""
    details = "; ".join(filter(None, [task.role, after, ", ".join(task.tools), "web search" if task.web else ""]))
    return f"{task.id}. {task.description}" + (f" ({details})" if details else "")
