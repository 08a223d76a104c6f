"""Reads tool calls as models really write them, and prepares earlier calls to be sent again.

A leaked call is one that arrives as plain text, because the server has no parser for its model's way of writing calls.
"""

import itertools
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from threadcite.log.events import Call, Completion
from threadcite.models.base import OnDraft, Prompt, Step
from threadcite.models.streaming import filtered_drafts

UNREADABLE_CALL = "A tool call needs a name, and arguments that are one JSON object."

_CALL_MARKERS = ("<tool_call>", "[TOOL_CALLS]", "<|python_tag|>")
_OPENINGS = (*_CALL_MARKERS, "<tools>", "```json", '{"name"')
_UNFINISHED_OPENINGS = tuple(opening[:n] for opening in _OPENINGS for n in range(len(opening), 0, -1))
_BARE_JSON = re.compile(r"(?:```(?:json)?\s*)?(?:\[\s*)?(?=\{|\Z)")
_LEAKED_CALL = re.compile(
    "|".join([*map(re.escape, _CALL_MARKERS), rf"\A{_BARE_JSON.pattern}", r'(?:<tools>\s*)?(?=\{\s*"name"\s*:)'])
)


def arguments_of(given: object) -> dict[str, Any] | None:
    """A call's arguments, or None if unreadable. They come as an object, as JSON (even twice encoded) or not at all."""
    while isinstance(given, str):
        try:
            given = json.loads(given.strip() or "{}", strict=False)
        except ValueError:
            return None
    return {} if given is None else given if isinstance(given, dict) else None


def spare_ids(prompt: Prompt) -> Iterator[str]:
    """Yield ids that no call in the prompt has. They are nine letters and digits, as Mistral takes no other kind."""
    taken = {call.id for step in prompt.messages if isinstance(step, Step) for call in step.turn.calls}
    return (spare for number in itertools.count() if (spare := f"call{number:05}") not in taken)


def without_opaque(prompt: Prompt) -> Prompt:
    """Return the prompt without the signatures and reasoning that providers attached to its steps."""
    messages = [
        replace(m, turn=m.turn.model_copy(update={"opaque": {}})) if isinstance(m, Step) else m for m in prompt.messages
    ]
    return replace(prompt, messages=messages)


def _leaked_call(text: str) -> re.Match[str] | None:
    """Find where a leaked call may begin. JSON within code is an example, unless the code is the whole reply."""
    if not any(marker in text for marker in (*_CALL_MARKERS, '"name"')):  # Far quicker than a search.
        return _BARE_JSON.match(text)
    leak = _LEAKED_CALL.search(text)
    return None if leak and leak[0] not in _CALL_MARKERS and text.count("`", 0, leak.start()) % 2 else leak


def hiding_leaked_calls(on_draft: OnDraft, prompt: Prompt) -> OnDraft:
    """Wrap `on_draft`, if the prompt offers tools, so that it is never shown a call written as text."""
    return filtered_drafts(on_draft, _before_leaked_call) if prompt.tools else on_draft


def _before_leaked_call(draft: str) -> str:
    """The part of a draft that cannot turn out to be a call written as text."""
    if leak := _leaked_call(draft):
        return draft[: leak.start()].strip()
    if draft.endswith(_UNFINISHED_OPENINGS):
        draft = draft.removesuffix(next(filter(draft.endswith, _UNFINISHED_OPENINGS)))
    return draft.strip()


def recover_leaked_calls(reply: Completion, prompt: Prompt) -> Completion:
    """Return the reply with any calls that it holds as text made into real ones, so they are not the answer."""
    if not prompt.tools:
        return reply
    leak = _leaked_call(reply.text)
    if reply.calls or not leak:
        return reply.model_copy(update={"text": reply.text.removesuffix("</tool_call>").rstrip()})
    calls = []
    position = leak.end()
    while (position := reply.text.find("{", position)) >= 0:
        try:
            written, position = json.JSONDecoder(strict=False).raw_decode(reply.text, position)
        except ValueError:
            break
        arguments = arguments_of(written.get("arguments", written.get("parameters")))
        if any(tool.name == written.get("name") for tool in prompt.tools) and arguments is not None:
            calls.append(Call(name=written["name"], arguments=arguments))
    if calls:
        return reply.model_copy(update={"text": reply.text[: leak.start()].strip(), "calls": tuple(calls)})
    if leak[0] in _CALL_MARKERS:
        return reply.model_copy(update={"malformed": "The tool call could not be read. Call one of the tools given."})
    return reply
