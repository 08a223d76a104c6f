"""Cuts texts to a length, and shows where they were cut."""

from collections.abc import Sequence


def clip(text: str, chars: int) -> str:
    """The text in at most `chars`, ending in … if it was cut."""
    return text if len(text) <= chars else text[: max(chars - 1, 0)] + "…"


def share_out(texts: Sequence[str], chars: int) -> list[str]:
    """The texts in at most `chars` together. The longest are cut, to one length."""
    for done, length in enumerate(sorted(map(len, texts))):
        share = chars // (len(texts) - done)
        if length > share:
            return [clip(text, share) for text in texts]
        chars -= length
    return list(texts)
