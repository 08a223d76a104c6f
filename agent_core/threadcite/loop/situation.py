"""What the model is told of where and when it is asked. None of it is stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from threadcite.log.events import Remark, Reply
from threadcite.log.thread import Run
from threadcite.loop import prompts
from threadcite.loop.context import history_chars
from threadcite.models.base import Limits
from threadcite.text.clipping import share_out

_MOST_OVERHEARD_CHARS = 4_000


@dataclass(frozen=True)
class Situation:
    """The surroundings of a question in a chat."""

    place: str
    """Such as "a Slack channel"."""
    local: bool = False
    """The asker is at this machine, whose time zone is then theirs."""
    overheard: Sequence[Remark] = ()
    """What was said just before, where that may be kept in memory only."""

    def preface(self, run: Run, zone: str, limits: Limits) -> str:
        """Return what stands before the question: the time at which it was asked, and what was overheard.

        It follows the system prompt and the history, and changes only with a reply, so a provider's cache holds.
        """
        at = max(said.at for said in run.spoken if said is run.first_message or isinstance(said, Reply))
        moment = datetime.fromtimestamp(at, UTC).astimezone(ZoneInfo(zone) if zone else None)
        named = zone or (moment.tzname() if self.local else prompts.UNKNOWN_ZONE)
        text = prompts.TIME.format(time=f"{moment:%a} {moment.isoformat(' ', 'minutes')}", zone=named)
        if not self.overheard:
            return text
        room = min(_MOST_OVERHEARD_CHARS, history_chars(limits))
        remarks = share_out([f"{remark.speaker}: {remark.text}" for remark in self.overheard], room)
        return text + prompts.BACKGROUND.format(remarks="\n".join(remarks))
