"""A seeded workspace of any size, made from the public chat's words, and questions about it."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from benchmarks.data import DATA, records
from benchmarks.knowledge import baseline
from threadcite.knowledge import Chat, Entry, Viewers

CHANNELS = [Chat(f"slack:C{number:04}", f"channel-{number}", public=number % 5 > 0) for number in range(200)]
MEMBER = Viewers(public=True, documents=True, chats=frozenset(chat.key for chat in CHANNELS[:100]))
"""Someone in their DM, who is in half of the private channels."""
GUEST = Viewers(chats=frozenset([CHANNELS[1].key]))

_PEOPLE = 300
_START = 1_700_000_000


@dataclass
class Workspace:
    """Each message is 5 to 30 words in a row from the public chat, so words are as common as they are there."""

    size: int

    @cached_property
    def _said(self) -> list[tuple[str, str]]:
        parts = (text.partition(": ") for _, text in baseline.messages(DATA / "knowledge/chat-export.zip"))
        return [(author, text) for author, _, text in parts]

    def entries(self) -> Iterator[Entry]:
        rng = random.Random(0)
        words = [word for _, text in self._said for word in text.split()]
        people = sorted({author for author, _ in self._said})
        people += [f"Person{number}" for number in range(_PEOPLE - len(people))]
        latest: dict[str, str] = {}
        for number in range(self.size):
            chat, start, at = rng.choice(CHANNELS).key, rng.randrange(len(words)), _START + number * 30
            id, thread = f"{chat}:{at}.000100", latest.get(chat, "") if rng.random() < 0.4 else ""
            latest[chat] = thread or id
            text = " ".join([*words[start : start + rng.randint(5, 30)], f"T{rng.randrange(self.size)}"])
            url = f"https://team.slack.com/archives/{chat[6:]}/p{at}000100"
            yield Entry(id, text, url=url, author=rng.choice(people), at=at, chat=chat, thread=thread)


def questions(count: int) -> list[str]:
    asked = [record["question"] for record in records("knowledge/chat-questions.jsonl", "even")]
    return [re.sub(r"\s+", " ", question) for question in random.Random(0).sample(asked, count)]
