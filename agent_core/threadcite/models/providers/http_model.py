"""The base class of the providers' clients."""

from threadcite.models.base import Limits, Model
from threadcite.models.entry import Entry
from threadcite.models.sizing import limits_for

_SILENCE_SECONDS = 90
_SILENCE_SECONDS_WITH_FALLBACK = 30  # Two models can hang and still leave a third model half of the run's time.


class HttpModel(Model):
    """A model that is reached over HTTP. It takes its name, its limits and its time-out from its entry."""

    def __init__(self, entry: Entry) -> None:
        self.name = entry.name
        self._entry = entry
        usual_silence = _SILENCE_SECONDS if entry.last else _SILENCE_SECONDS_WITH_FALLBACK
        self._silence_seconds = entry.options.silence_seconds or usual_silence

    @property
    def limits(self) -> Limits:
        return limits_for(self._entry.options.context_tokens)
