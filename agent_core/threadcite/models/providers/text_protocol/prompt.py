"""Writes a prompt in the text protocol, for turns as JSON objects or as labelled lines."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from threadcite.models.base import Prompt, Said, ToolSpec
from threadcite.models.providers.openai.request import Message, alternating
from threadcite.models.providers.text_protocol.examples import examples_for
from threadcite.models.providers.text_protocol.parser import Turn

_LOOP = "You work in a loop of Thought, Action, PAUSE and Observation, and end with an Answer."
_AS_JSON = """Reply with one JSON object. To use a tool, give "thought", "action" and "arguments", then PAUSE until \
its Observation is sent to you. To finish, give "thought", "answer" and the numbers of the "sources" that you used."""
_AS_LINES = """To use a tool, write these lines and stop. Its Observation is sent to you; never write one yourself.
Thought: why
Action: tool_name: {"argument": "value"}
PAUSE
To finish, write:
Thought: why
Answer: your answer"""
_MUST_ANSWER = "Use no more tools. Answer now, and cite only a source that says it.\nQuestion: {question}"
_THOUGHT_CHARS = 300
_QUESTION_CHARS = 300


def messages(prompt: Prompt, as_json: bool) -> list[Message]:
    """Return the chat messages: the protocol, tools and examples in the system prompt, then the conversation."""
    write = _as_json if as_json else _as_lines
    examples = [
        f"Question: {e.question}\n{write(e.action)}\nObservation: {e.observation}\n{write(e.answer)}"
        for e in examples_for({tool.name for tool in prompt.tools})
    ]
    # What varies goes last, so that the server's cache holds the rest.
    system = [
        f"{_LOOP} {_AS_JSON if as_json else _AS_LINES}",
        "Tools:\n" + "\n".join(map(_describe, prompt.tools)),
        *(f"Example:\n{example}" for example in examples),
        prompt.system,
    ]
    conversation = [{"role": role, "content": text} for role, text in _conversation(prompt, write)]
    return alternating([{"role": "system", "content": "\n\n".join(system)}, *conversation])


def _conversation(prompt: Prompt, write: Callable[[Turn], str]) -> Iterator[tuple[str, str]]:
    for message in prompt.messages:
        if isinstance(message, Said):
            yield message.role, message.text if message.role == "user" else write(Turn(answer=message.text))
            continue
        for call, result in zip(message.turn.calls, message.results, strict=True):
            yield "assistant", write(Turn(message.turn.thought[:_THOUGHT_CHARS], (call,)))
            yield "user", f"Observation: {'Error: ' if result.error else ''}{result.text}"
    if prompt.must_answer:
        # Said again, because a small model answers whatever it read last.
        yield "user", _MUST_ANSWER.format(question=_question(prompt)[-_QUESTION_CHARS:])


def _question(prompt: Prompt) -> str:
    """The last thing said before the first step."""
    question = ""
    for message in prompt.messages:
        if not isinstance(message, Said):
            break
        question = message.text
    return question


def _describe(tool: ToolSpec) -> str:
    return f"- {tool.name}({', '.join(tool.parameters['properties'])}): {tool.description}"


def _as_json(turn: Turn) -> str:
    if turn.calls:
        fields: dict[str, Any] = {"action": turn.calls[0].name, "arguments": turn.calls[0].arguments}
    else:
        fields = {"answer": turn.answer, "sources": turn.sources}
    return json.dumps({"thought": turn.thought, **fields}, ensure_ascii=False)


def _as_lines(turn: Turn) -> str:
    lines = [f"Thought: {turn.thought}"] if turn.thought else []
    lines += [f"Action: {call.name}: {json.dumps(call.arguments, ensure_ascii=False)}" for call in turn.calls]
    return "\n".join([*lines, "PAUSE" if turn.calls else f"Answer: {cited(turn.answer, turn.sources)}"])


def cited(answer: str, sources: Iterable[int]) -> str:
    """Return the answer with any of these source numbers that it lacks, put before its last full stop."""
    marks = "".join(f"[{number}]" for number in dict.fromkeys(sources) if f"[{number}]" not in answer)
    if not marks or not answer:
        return answer
    return f"{answer[:-1]} {marks}{answer[-1]}" if answer[-1] in ".。" else f"{answer} {marks}"


def turn_schema(prompt: Prompt) -> dict[str, Any]:
    """Return a JSON schema that allows only a call to a tool on offer, or an answer that cites sources read."""
    thought = {"type": "string", "maxLength": _THOUGHT_CHARS}
    numbers = list(prompt.source_numbers)
    sources = {
        "type": "array",
        "items": {"enum": numbers} if numbers else {"type": "integer"},
        "maxItems": len(numbers),
    }
    answer = _object(thought=thought, answer={"type": "string"}, sources=sources)
    if prompt.must_answer:
        return answer
    # References within a tool's schema point at the root, so its definitions move there.
    definitions = {name: shape for tool in prompt.tools for name, shape in tool.parameters.get("$defs", {}).items()}
    actions = [
        _object(thought=thought, action={"const": t.name}, arguments={"additionalProperties": False} | t.parameters)
        for t in prompt.tools
    ]
    return {"anyOf": [*actions, answer]} | ({"$defs": definitions} if definitions else {})


def _object(**properties: object) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}
