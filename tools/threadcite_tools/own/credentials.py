"""Picks the secrets out of an MCP server's settings."""

import re

from threadcite import keep_secret

_SECRET_NAME = re.compile(r"key|token|secret|pass|pwd|auth|credential|cookie|session|(\b|_)pat\b", re.IGNORECASE)
_RANDOM_LOOKING = re.compile(r"(?=.*\d)\w[\w+=-]{19,}", re.ASCII)
_WITHIN_A_VALUE = re.compile(
    r"://[^/:@\s]*:([^/@\s]+)@|\b(?:bearer|basic|token) +(\S+)|(?:key|token|secret|password)=([^&;\s]+)", re.IGNORECASE
)


def keep_if_secret(name: str, value: str) -> None:
    """Mark the value as a secret if its name or form suggests one, and so too any password or key within it.

    A secret is struck from every message, so a value such as `production` or a site's address must not become one.
    """
    if _SECRET_NAME.search(name) or (name and _RANDOM_LOOKING.fullmatch(value)):
        keep_secret(value)
    for found in _WITHIN_A_VALUE.finditer(value):
        keep_secret(found[1] or found[2] or found[3])
