"""Applies THREADCITE_KNOWLEDGE_EXCLUDE to the paths of files and pages."""

import unicodedata
from collections.abc import Iterable
from fnmatch import fnmatchcase


def is_excluded(path: str, patterns: Iterable[str]) -> bool:
    """Whether a pattern matches the path or a folder on it, at any depth. Case and the kind of slash do not count."""
    path = f"/{_plain(path).strip('/')}/"
    trimmed = (_plain(pattern).removeprefix("./").removeprefix("**/").strip("/") for pattern in patterns)
    return any(f"/{one}/" in path or fnmatchcase(path, f"*/{one}/*") for one in trimmed if one)


def _plain(path: str) -> str:
    return unicodedata.normalize("NFC", path).casefold().replace("\\", "/")
