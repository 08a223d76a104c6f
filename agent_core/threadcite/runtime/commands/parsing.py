"""Tells a command from a question, in each of the bot's languages."""

import re
from dataclasses import dataclass
from functools import cache

from threadcite.text.phrases import catalogue

NAMES = ("help", "research", "digests", "new", "stop", "sources", "trace", "usage", "remember", "forget")

_COMMAND = re.compile(
    r"(?P<slash>/?)(?P<word>\w+)(?:(?P<gap>[\s:：,，]+)(?P<argument>.*)|(?P<end>[.!?。！？]*))", re.DOTALL
)
_SHOWN_AS_CODE = re.compile(r"(?<![\\\w])`([a-z]+)\b")
_GOES_ON_AS_A_NOUN = re.compile(r"(?:shows?|says?|suggests?|indicates?|finds|found|has|have|is|was|by|from|in)\b")
_ALLOW_A_QUESTION_MARK = ("help", "sources", "trace", "usage", "digests")
_ASKS = re.compile(r"\?(?!\S)|？|[嗎吗]$")  # Not the question mark within an address.


@dataclass(frozen=True)
class Command:
    name: str
    argument: str
    language: str | None
    """The language of the word that was used, unless it is the English one, which the menu offers to everybody."""


@dataclass(frozen=True)
class ListAction:
    """As in "delete 2"."""

    action: str
    number: int


@cache
def _words() -> dict[str, tuple[str, str]]:
    words = {"start": ("help", "en")}  # Telegram sends /start when a chat is first opened.
    for name in NAMES:
        for language, word in catalogue()[f"command.{name}"].items():
            words.setdefault(word, (name, language))
    return words


def parse(text: str) -> Command | None:
    """Without a slash, only the word alone is a command: "new cars in 2025" is a question."""
    match = _COMMAND.fullmatch(text.strip().strip("`"))  # Copied from the help, it comes as code.
    if not match or (word := match["word"].lower()) not in _words():
        return None
    name, language = _words()[word]
    argument = (match["argument"] or "").strip()
    if _ASKS.search(match["end"] or "") and name not in _ALLOW_A_QUESTION_MARK:
        return None
    if match["slash"] or (
        word != "start" and (not argument or _is_argument(name, match["word"], match["gap"], argument))
    ):
        return Command(name, argument, None if language == "en" else language)
    return None


def _is_argument(name: str, word: str, gap: str, argument: str) -> bool:
    """Whether these words, after a command's word with no slash, make it that command."""
    if name == "research":
        # In doubt it goes to the agent, which can start research itself. One capital is no doubt: phones add it.
        is_noun = _GOES_ON_AS_A_NOUN.match(argument) or f"{word} {argument.split()[0]}".istitle()
        return bool(set(gap) & set(":：")) or not (is_noun or _ASKS.search(argument))
    return (name == "remember" and not _ASKS.search(argument)) or (name == "digests" and bool(list_action(argument)))


def with_prefix(markdown: str, prefix: str) -> str:
    """Each command that the text shows as code, as it must be typed. Telegram's are Latin letters only."""
    return _SHOWN_AS_CODE.sub(lambda shown: f"`{prefix}{shown[1]}" if shown[1] in _words() else shown[0], markdown)


def list_action(argument: str) -> ListAction | None:
    for key in ("delete", "cancel", "run"):
        if match := re.fullmatch(rf"(?:{'|'.join(catalogue()[key].values())})\s*#?(\d{{1,9}})\.?", argument, re.I):
            return ListAction(key, int(match[1]))
    return None
