"""Where threads, the inbox and the bot's small facts are kept."""

from threadcite.store.database import Fenced, PostgresUrl, StoreError
from threadcite.store.digests import Scheduled
from threadcite.store.feedback import Correction, SentAnswer
from threadcite.store.inbox import Backlog, InboxRow
from threadcite.store.lane import Lane
from threadcite.store.questions import PendingQuestion
from threadcite.store.reminders import Pending
from threadcite.store.statistics import RunRecord
from threadcite.store.store import Change, Store
from threadcite.store.team_notes import TeamNote
from threadcite.store.threads import ThreadInfo

__all__ = [
    "Backlog",
    "Change",
    "Correction",
    "Fenced",
    "InboxRow",
    "Lane",
    "Pending",
    "PendingQuestion",
    "PostgresUrl",
    "RunRecord",
    "Scheduled",
    "SentAnswer",
    "Store",
    "StoreError",
    "TeamNote",
    "ThreadInfo",
]
