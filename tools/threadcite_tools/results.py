"""What the tools that read things return, and how much of the model's context it takes.

Throughout the tools, `room` is the number of characters that a result may still use.
"""

from threadcite import Source

ROOM_FOR_A_HIT = 400
"""A search shows no more hits than can have this many characters each."""

SourcesAndNotes = list[Source | str]
"""Sources can be cited. The strings among them are notes to the model, such as how to ask for more."""


def shown_chars(*sources: Source, overhead: int) -> int:
    """Return the characters that the sources take in a prompt, with `overhead` for the marks around each."""
    return sum(len(source.title + source.url + source.publisher + source.text) + overhead for source in sources)


def excerpt_of(source: Source, text: str) -> Source:
    """Return the source with only `text` of it, marked as an excerpt unless that is all of it."""
    return source.model_copy(update={"text": text, "excerpt": text != source.text})
