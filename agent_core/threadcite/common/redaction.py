"""Keeps tokens and keys out of logs, errors and stored events."""

import re

_SHORTEST_SECRET = 8  # Local servers take keys such as "none", which are ordinary words.
_known: set[str] = set()
_SHAPES = re.compile(
    r"\bx(?:ox[a-z]|app)-[\w-]{10,}"  # Slack
    r"|(?<!\d)\d{6,12}(?::|%3A)[\w-]{35}(?![\w-])"  # Telegram
    r"|\bAIza[\w-]{35}",  # Google
    re.ASCII,
)


def keep_secret(value: str | None) -> None:
    """From now on, strike this from logs, errors and stored events, if it has at least 8 characters."""
    if value and len(value) >= _SHORTEST_SECRET:
        _known.add(value)


def whole_characters(text: str) -> str:
    """Replace each lone half of a surrogate pair. JSON and command lines can carry one, but it cannot be stored."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def redact(text: str) -> str:
    """Return the text with its secrets struck out, so that it may be stored, logged or shown."""
    text = whole_characters(text)
    for secret in sorted(_known, key=len, reverse=True):
        text = text.replace(secret, "[redacted]")
    return _SHAPES.sub("[redacted]", text)
