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
    if value and len(value) >= _SHORTEST_SECRET:
        _known.add(value)


def redact(text: str) -> str:
    for secret in sorted(_known, key=len, reverse=True):
        text = text.replace(secret, "[redacted]")
    return _SHAPES.sub("[redacted]", text)
