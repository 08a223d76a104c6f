"""Makes up for what the built-in model is too small to do within the text protocol."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from threadcite.evidence.checks.support import support
from threadcite.evidence.citations import for_reader
from threadcite.models.base import Prompt, Said, Step
from threadcite.models.providers.text_protocol.prompt import cited
from threadcite.text.segments import sentences
from threadcite.text.words import terms

_HEADING = re.compile(r"^\[(\d+)\] ", re.MULTILINE)
_CLOCK = re.compile(r"^\[Now: .*\]\n", re.MULTILINE)
_LEAST_SUPPORT = 0.5


class _PlainToolSpec(NamedTuple):
    """A `ToolSpec` with no function behind it."""

    name: str
    description: str
    parameters: dict[str, Any]


def with_required_arguments(prompt: Prompt) -> Prompt:
    """Return the prompt with only the tools' required arguments, since the model fills optional ones with guesses.

    Once there is a source to cite, the model must answer.
    """
    tools = []
    for tool in prompt.tools:
        required = {name: tool.parameters["properties"].get(name, {}) for name in tool.parameters.get("required", ())}
        tools.append(_PlainToolSpec(tool.name, tool.description, tool.parameters | {"properties": required}))
    return replace(prompt, tools=tools, must_answer=prompt.must_answer or bool(prompt.source_numbers))


def without_the_clock(prompt: Prompt) -> Prompt:
    """Return the prompt without the time of day, which changes how the model answers from one minute to the next."""
    messages = [
        replace(one, text=_CLOCK.sub("", one.text)) if isinstance(one, Said) else one for one in prompt.messages
    ]
    return replace(prompt, messages=messages)


def with_history_as_notes(prompt: Prompt) -> Prompt:
    """Move earlier questions and answers into the system prompt.

    Shown earlier answers as turns of its own, the model copies them: it uses no tool, and cites their sources.
    """
    answers = [n for n, said in enumerate(prompt.messages) if isinstance(said, Said) and said.role == "assistant"]
    if not answers:
        return prompt
    earlier, current = prompt.messages[: answers[-1] + 1], prompt.messages[answers[-1] + 1 :]
    notes = "\n".join(f"- {for_reader(said.text, {})[0]}" for said in earlier if isinstance(said, Said))
    return replace(prompt, system=f"{prompt.system}\n\nSaid earlier in this conversation:\n{notes}", messages=current)


def as_plain_chat(prompt: Prompt) -> Prompt:
    """Rewrite the prompt as one message with the sources and the question, and no tools.

    Within the protocol the model copies its own thoughts and citations. The question comes last, because the model
    answers whatever it read last.
    """
    first_step = next(n for n, message in enumerate(prompt.messages) if isinstance(message, Step))
    question = "\n".join(said.text for said in prompt.messages[:first_step] if isinstance(said, Said))
    later = [said.text for said in prompt.messages[first_step:] if isinstance(said, Said)]
    text = "\n\n".join([f"Sources:\n{_observations(prompt)}", *later, f"Question: {question}"])
    return Prompt(prompt.system, [Said("user", text)])


def with_citations(answer: str, prompt: Prompt) -> str:
    """Return the answer with each sentence citing the source that has most of its words, if one has half."""
    _, *parts = _HEADING.split(_observations(prompt))
    sources = [(int(n), set(terms(text))) for n, text in zip(parts[::2], parts[1::2], strict=True)]

    def with_source(sentence: str) -> str:
        scores = [(support(sentence, known), n) for n, known in sources if n in prompt.source_numbers]
        score, best = max(scores, key=lambda scored: scored[0], default=(0, 0))
        return cited(sentence, [best]) if terms(sentence) and score >= _LEAST_SUPPORT else sentence

    lines = for_reader(answer, {})[0].splitlines()
    return "\n".join(" ".join(with_source(line[a:b]) for a, b in sentences(line, 0, len(line))) for line in lines)


def _observations(prompt: Prompt) -> str:
    steps = (message for message in prompt.messages if isinstance(message, Step))
    return "\n\n".join(result.text for step in steps for result in step.results if not result.error)
