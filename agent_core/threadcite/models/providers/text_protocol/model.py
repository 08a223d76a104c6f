"""Tool use for chat models that have no native calls: Thought, Action, PAUSE, Observation, Answer."""

import re
from typing import Any

from threadcite.log.events import Completion
from threadcite.models.base import Limits, Model, ModelError, OnDraft, Prompt, ignore_draft
from threadcite.models.media import with_accepted_media
from threadcite.models.providers.openai.model import OpenAICompatible
from threadcite.models.providers.text_protocol.parser import answer_so_far, parse_turn
from threadcite.models.providers.text_protocol.prompt import cited, messages, turn_schema
from threadcite.models.streaming import filtered_drafts

_ABOUT_SCHEMA = re.compile(r"response_format|schema|grammar", re.IGNORECASE)


class TextProtocol(Model):
    """Gives a chat model tool calls by describing the tools in its prompt and parsing its replies.

    Turns are JSON held to a schema or, if the server refuses the schema, labelled lines.
    """

    def __init__(self, chat: OpenAICompatible) -> None:
        self.name = chat.name
        self._chat = chat
        self._takes_schema = True

    @property
    def limits(self) -> Limits:
        return self._chat.limits

    async def prepare(self) -> None:
        await self._chat.prepare()

    async def generate(self, prompt: Prompt, on_draft: OnDraft = ignore_draft) -> Completion:
        prompt = with_accepted_media(prompt, self.accepts)
        if not prompt.tools:
            return await self._chat.generate(prompt, on_draft)
        if self._takes_schema:
            try:
                return await self._turn(prompt, on_draft, as_json=True)
            except ModelError as error:
                about_schema = error.kind == "unavailable" and _ABOUT_SCHEMA.search(error.detail)
                if error.kind != "rejected" and not about_schema:
                    raise
        reply = await self._turn(prompt, on_draft, as_json=False)
        self._takes_schema = False  # Only a success without the schema shows that it was the cause.
        return reply

    async def aclose(self) -> None:
        await self._chat.aclose()

    async def _turn(self, prompt: Prompt, on_draft: OnDraft, as_json: bool) -> Completion:
        request: dict[str, Any] = {"messages": messages(prompt, as_json)}
        if as_json:
            schema = {"name": "turn", "schema": turn_schema(prompt)}
            request["response_format"] = {"type": "json_schema", "json_schema": schema}
        else:
            request["stop"] = ["\nPAUSE", "\nObservation:"]
        reply = await self._chat.complete(request, filtered_drafts(on_draft, answer_so_far))
        if reply.calls or reply.malformed:  # The server recognised a call itself.
            return reply.model_copy(update={"text": ""})

        turn = parse_turn(reply.text, prompt.tools, prompt.system)
        cut_off = reply.truncated and bool(turn.calls)
        return reply.model_copy(
            update={
                "text": cited(turn.answer, (number for number in turn.sources if number in prompt.source_numbers)),
                "thought": turn.thought or reply.thought,
                "calls": () if cut_off else turn.calls,
                "malformed": "The Action was cut off. Write a shorter one." if cut_off else turn.malformed,
            }
        )
