"""Photos and recordings in a prompt, and what is said in their place to a model that cannot take them."""

from collections.abc import Callable
from dataclasses import replace

from threadcite.models.base import Prompt, Said

COMMON_IMAGES = frozenset({"image/png", "image/jpeg", "image/webp", "image/gif"})

_LEFT_OUT = (
    "(The attachment {name} was left out, because you cannot take {media_type}. "
    "Tell the user so, and do not guess what it holds.)"
)
_USUAL_NAMES = {
    "image/jpg": "image/jpeg",
    "audio/mpeg": "audio/mp3",
    "audio/mp4": "audio/m4a",
    "audio/x-m4a": "audio/m4a",
    "audio/x-wav": "audio/wav",
    "audio/wave": "audio/wav",
    "audio/vnd.wave": "audio/wav",
    "audio/x-aiff": "audio/aiff",
    "audio/x-flac": "audio/flac",
}


def usual_type(media_type: str) -> str:
    """The name that providers list for a format which goes by several, without parameters such as the codec."""
    bare = media_type.partition(";")[0].strip().lower()
    return _USUAL_NAMES.get(bare, bare)


def with_accepted_media(prompt: Prompt, accepts: Callable[[str], bool]) -> Prompt:
    """Return the prompt with a note in place of each attachment whose type is not accepted."""

    def fitted(said: Said) -> Said:
        kept = [item for item in said.media if accepts(item.media_type)]
        notes = [_LEFT_OUT.format(name=m.name, media_type=m.media_type) for m in said.media if m not in kept]
        return replace(said, text="\n".join([said.text, *notes]), media=kept) if notes else said

    return replace(prompt, messages=[fitted(m) if isinstance(m, Said) else m for m in prompt.messages])
