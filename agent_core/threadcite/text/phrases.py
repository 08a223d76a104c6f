"""The bot's own words, from the one catalogue in phrases.toml."""

import tomllib
from functools import cache
from importlib.resources import files


@cache
def catalogue() -> dict[str, dict[str, str]]:
    return tomllib.loads(files("threadcite.text").joinpath("phrases.toml").read_text(encoding="utf-8"))


def phrase(key: str, language: str, /, **values: object) -> str:
    """The phrase in that language, or in English where the catalogue lacks it."""
    versions = catalogue()[key]
    return versions.get(language, versions["en"]).format(**values)
