"""Chooses the language edition of Wikipedia, such as pt.wikipedia.org, for a language tag."""

import re
from dataclasses import dataclass

from threadcite import ToolError

# The code goes into a host name, so nothing but a tag may pass.
_TAG = re.compile(r"simple|[a-z]{2,3}(-[a-z0-9]{2,9}){0,3}")
_HYPHENATED = {
    *("bat-smg", "be-tarask", "cbk-zam", "fiu-vro", "map-bms", "nds-nl", "roa-rup", "roa-tara"),
    *("zh-classical", "zh-min-nan", "zh-yue"),
}
_RENAMED = {"fil": "tl", "gsw": "als", "lzh": "zh-classical", "nan": "zh-min-nan", "nb": "no", "yue": "zh-yue"}
_TRADITIONAL = ("tw", "hk", "mo")
_SIMPLIFIED = ("cn", "sg", "my")


@dataclass(frozen=True)
class LanguageEdition:
    """One of Wikipedia's languages. `code` is the start of its host name."""

    code: str
    variant: str = ""
    """The form of Chinese that the wiki converts its text to."""


ENGLISH = LanguageEdition("en")


def choose_edition(lang: str, asker_language: str) -> LanguageEdition:
    """Return the edition for `lang`, or else for the asker's language, whose script also settles a plain `zh`."""
    asker = _normalise(asker_language)
    tag = _normalise(lang) or (asker if _TAG.fullmatch(asker) else "en")
    if not _TAG.fullmatch(tag):
        raise ToolError(f"lang must be a language code such as en, pt or zh-TW, not {lang[:40]!r}.")
    if tag in _HYPHENATED:
        return LanguageEdition(tag)
    language = tag.partition("-")[0]
    if language == "zh":
        return LanguageEdition("zh", _chinese_variant(tag) or _chinese_variant(asker))
    return LanguageEdition(_RENAMED.get(language, language))


def _normalise(tag: str) -> str:
    return tag.strip().lower().replace("_", "-")


def _chinese_variant(tag: str) -> str:
    """Return the wiki's name for the tag's form of Chinese, such as `zh-tw`, or nothing if it names none."""
    language, *subtags = tag.split("-")
    if language != "zh":
        return ""
    regions = _TRADITIONAL if "hant" in subtags else _SIMPLIFIED if "hans" in subtags else ()
    named = [region for region in regions or _TRADITIONAL + _SIMPLIFIED if region in subtags]
    return next((f"zh-{region}" for region in (*named, *regions)), "")
