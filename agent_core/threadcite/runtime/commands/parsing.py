"""Tells a command from a question, in each of the bot's languages."""

import re
from dataclasses import dataclass
from functools import cache, partial

from threadcite.text.everyday import says, stop_language
from threadcite.text.phrases import catalogue

NAMES = (
    "help",
    "research",
    "digests",
    "new",
    "stop",
    "sources",
    "trace",
    "usage",
    "remember",
    "notes",
    "stats",
    "forget",
)

_COMMAND = re.compile(
    r"(?P<slash>/?)(?P<word>\w+)(?:(?P<gap>[\s:：,，]+)(?P<argument>.*)|(?P<end>[.!?。！？]*))", re.DOTALL
)
_SHOWN_AS_CODE = re.compile(r"(?<![\\\w])`([a-z]+)\b")
_ALLOW_A_QUESTION_MARK = ("help", "sources", "trace", "usage", "digests")
_ASKS = re.compile(r"\?(?!\S)|？|[嗎吗]$")  # Not the question mark within an address.


@dataclass(frozen=True)
class Command:
    """A command by its English name, with the text that followed it."""

    name: str
    argument: str
    language: str | None
    """The language of the word that was used, unless it is the English one, which the menu offers to everybody."""


@dataclass(frozen=True)
class ListAction:
    """An action on an entry of a numbered list, such as "delete 2"."""

    action: str
    number: int


@cache
def _words() -> dict[str, tuple[str, str]]:
    """Map each command's word, in every language, to its name and that language."""
    words = {"start": ("help", "en")}  # Telegram sends /start when a chat is first opened.
    for name in NAMES:
        for language, word in catalogue()[f"command.{name}"].items():
            words.setdefault(word, (name, language))
        for language, others in catalogue().get(f"aliases.{name}", {}).items():
            words = dict.fromkeys(others.split(), (name, language)) | words
    return words


def parse(text: str) -> Command | None:
    """Return the command that a message is, if any.

    Without a slash, most words are a command only on their own: "new cars in 2025" is a question.
    """
    match = _COMMAND.fullmatch(text.strip().strip("`"))  # Copied from the help, it comes as code.
    if not match or (word := match["word"].lower()) not in _words():
        return None
    name, language = _words()[word]
    argument = (match["argument"] or "").strip()
    if _ASKS.search(match["end"] or "") and name not in _ALLOW_A_QUESTION_MARK:
        return None
    if match["slash"] or (
        word != "start" and (not argument or _is_argument(name, match["word"], match["gap"], argument, language))
    ):
        return Command(name, argument, None if language == "en" else language)
    return None


def _is_argument(name: str, word: str, gap: str, argument: str, language: str) -> bool:
    """Whether these words, after a command's word with no slash, make it that command."""
    if name == "digests":
        return bool(list_action(argument))
    # In doubt it goes to the agent, which can start research or set a reminder itself.
    has = partial(says, text=argument, language=language)
    has_colon = bool(set(gap) & set(":："))
    if name == "research":
        # Phones add one capital, so only two count.
        is_noun = has("subject") or f"{word} {argument.split()[0]}".istitle()
        return has_colon or not (is_noun or _ASKS.search(argument) or has("asks"))
    if name == "notes":
        return bool(list_action(argument) or text_to_add(argument))
    if name == "stats":
        return argument.isdecimal() and len(argument) < 4  # "stats 2024" is a question.
    if name != "remember" or _ASKS.search(argument):
        return False
    is_reminder = has("task") and has("moment")
    return has_colon or not (is_reminder or has("asks") or has("recalls"))


def parse_stop(text: str, under_way: bool) -> Command | None:
    """Return `stop` if the text says so in everyday words. Some count only while the author has work `under_way`."""
    language = stop_language(text, under_way)
    return Command("stop", "", None if language == "en" else language) if language else None


def with_prefix(markdown: str, prefix: str) -> str:
    """Put the platform's prefix before each command that the text shows as code.

    Only words in Latin letters get it, since Telegram's commands can have no others.
    """
    return _SHOWN_AS_CODE.sub(lambda shown: f"`{prefix}{shown[1]}" if shown[1] in _words() else shown[0], markdown)


def list_action(argument: str) -> ListAction | None:
    for key in ("delete", "cancel", "run"):
        if match := re.fullmatch(rf"(?:{'|'.join(catalogue()[key].values())})\s*#?(\d{{1,9}})\.?", argument, re.I):
            return ListAction(key, int(match[1]))
    return None


def text_to_add(argument: str) -> str:
    """Return the TEXT of an argument that is "add TEXT", in any language; otherwise nothing."""
    match = re.fullmatch(
        rf"(?:{'|'.join(catalogue()['add'].values())})(?![a-z])[\s:：]*(.*)", argument, re.I | re.DOTALL
    )
    return match[1] if match else ""
