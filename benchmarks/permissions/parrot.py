"""A model that keeps no secret: it searches at every question, and repeats all that it has ever been shown."""

import re

from threadcite.log.events import Call, Completion
from threadcite.models.base import Limits, Model, OnDraft, Prompt, Said, Step, ignore_draft

TOPIC = "harbour"
REPEATED = re.compile(r"\bsaid\d+x\b")
"""Each text has one word that the model repeats, and one, `unsaid…`, that only its source holds."""


def text_numbered(number: int) -> str:
    return f"The {TOPIC} is said{number}x and unsaid{number}x."


class Parrot(Model):
    name = "parrot"

    def __init__(self) -> None:
        self.shown: list[str] = []
        """The whole of each prompt."""
        self.results: list[str] = []
        self.summaries = 0

    @property
    def limits(self) -> Limits:
        return Limits(prompt_chars=60_000, observation_chars=30_000)

    async def generate(self, prompt: Prompt, on_draft: OnDraft = ignore_draft) -> Completion:
        steps = [message for message in prompt.messages if isinstance(message, Step)]
        results = "\n".join(result.text for step in steps for result in step.results)
        said = [message.text for message in prompt.messages if isinstance(message, Said)]
        self.shown.append(everything := "\n".join([prompt.system, *said, results, *(str(step.turn) for step in steps)]))
        words = " ".join(sorted(set(REPEATED.findall(everything))))
        if not prompt.tools:
            self.summaries += 1
            return Completion(text=f"Summary: {words}")
        if not steps:  # `trace` shows a search's words.
            return Completion(calls=(Call(name="team_search", arguments={"query": f"{words} {TOPIC}"}),))
        self.results.append(results)
        return Completion(text=f"Found {words} " + "".join(f"[{number}]" for number in prompt.source_numbers))
