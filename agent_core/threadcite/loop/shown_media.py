"""Chooses the photos and recordings that a prompt shows."""

from dataclasses import dataclass, field

from threadcite.log.events import Answer, File
from threadcite.log.files import MOST_MEDIA_BYTES
from threadcite.log.thread import Run, Thread

MOST_IN_VIEW = 20
_RUNS_WITH_MEDIA = 3  # A photo stays in view for a few follow-ups.


@dataclass
class Media:
    """A thread's recent photos and recordings, by whether one prompt has room for them."""

    shown: list[File] = field(default_factory=list)
    crowded_out: list[File] = field(default_factory=list)
    size: int = 0
    """The bytes of those that are shown."""


def media_to_show(thread: Thread, run: Run) -> Media:
    """Choose the latest photos and recordings that fit in one prompt."""
    # Not from runs that failed: a photo that the model refused would fail the next ones too.
    answered = [old for old in thread.finished if isinstance(old.ending, Answer) and old.ending.status != "failed"]
    media = Media()
    for file in reversed([file for one in [*answered, run][-_RUNS_WITH_MEDIA:] for file in thread.media(one)]):
        size = file.size or MOST_MEDIA_BYTES // MOST_IN_VIEW  # A file from an older store has no size.
        if len(media.shown) < MOST_IN_VIEW and media.size + size <= MOST_MEDIA_BYTES:
            media.shown.append(file)
            media.size += size
        else:
            media.crowded_out.append(file)
    return media
