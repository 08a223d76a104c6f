"""Turns a model's context, in tokens, into limits in characters."""

from threadcite.models.base import Limits

_RESERVED_TOKENS = 1600  # The system prompt, the tools and the reply.
_CHARS_PER_TOKEN = 2.5  # English has about 4; figures and other scripts have fewer.


def limits_for(context_tokens: int | None) -> Limits:
    """Return the limits that suit a context of this size, or the defaults if the size is unknown."""
    if context_tokens is None:
        return Limits()
    chars = int(max(context_tokens - _RESERVED_TOKENS, context_tokens / 4) * _CHARS_PER_TOKEN)
    return Limits(prompt_chars=chars, observation_chars=min(Limits.observation_chars, chars // 4))
