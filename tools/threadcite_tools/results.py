"""What the tools that read things return, and how much of the model's context it takes.

Throughout the tools, `room` is the number of characters that a result may still use.
"""

from threadcite import Source

SourcesAndNotes = list[Source | str]
"""Sources can be cited. The strings among them are notes to the model, such as how to ask for more."""


def shown_chars(*sources: Source, overhead: int) -> int:
    """Return the characters that the sources take in a prompt, with `overhead` for the marks around each."""
    return sum(len(source.title + source.url + source.publisher + source.text) + overhead for source in sources)
