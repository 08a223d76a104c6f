"""The quotations in a sentence, and whether a text has them."""

import re

from threadcite.evidence.claims import QUOTATION
from threadcite.text.words import UNSPACED_CHAR, unaccented, words

_OMISSION = re.compile(r"\.{3}|…+|\[[^\[\]]*\]")
_SPEECH = re.compile(r"\b(?:said|says|wrote|writes|stated|told|disse|afirmou|escreveu|declarou)\b|[說说]|表示|指出")
_NAMING = re.compile(
    r"(?:\b(?:called|titled|entitled|named|known as|means|meaning|chamad[oa]|intitulad[oa])|[稱称名][為为]) ?$"
)
_FEWEST_WORDS = 4
_FEWEST_SPOKEN_WORDS = 3
_CHARS_A_WORD = 2.5


def is_speech(sentence: str) -> bool:
    return bool(_SPEECH.search(QUOTATION.sub("", sentence)))


def quotations(sentence: str) -> list[str]:
    """What stands in quotation marks, unless it is a title, a name or a term."""
    fewest = _FEWEST_SPOKEN_WORDS if is_speech(sentence) else _FEWEST_WORDS
    quoted = [
        match[0][1:-1]
        for match in QUOTATION.finditer(sentence)
        if not _NAMING.search(sentence, max(match.start() - 15, 0), match.start())
    ]
    return [text.strip() for text in quoted if _length(text) >= fewest and not _is_title(text)]


def letters(text: str) -> str:
    """What is left of a text when case, accents, punctuation and line breaks do not count."""
    return "".join(words(unaccented(re.sub(r"\[\d{1,3}\]", "", text))))


def is_quoted_from(quotation: str, source_letters: str) -> bool:
    """Words may be left out at an ellipsis, and put in within square brackets."""
    position = 0
    for part in map(letters, _OMISSION.split(quotation)):
        if (position := source_letters.find(part, position)) < 0:
            return False
        position += len(part)
    return True


def _length(text: str) -> float:
    spaced, unspaced = UNSPACED_CHAR.subn(" ", text)
    return len(spaced.split()) + unspaced / _CHARS_A_WORD


def _is_title(text: str) -> bool:
    first, *rest = text.split() or [text]
    long_words = [word for word in rest if len(word) > 3 and word[0].isalpha()]
    return not first[0].islower() and sum(word[0].isupper() for word in long_words) > len(long_words) * 2 / 3
