"""Where threads, the inbox and the bot's small facts are kept."""

from threadcite.store.database import Fenced, PostgresUrl, StoreError
from threadcite.store.digests import Scheduled
from threadcite.store.inbox import Backlog, InboxRow
from threadcite.store.lane import Lane
from threadcite.store.questions import PendingQuestion
from threadcite.store.reminders import Pending
from threadcite.store.store import Change, Store
from threadcite.store.threads import ThreadInfo

__all__ = [
    "Backlog",
    "Change",
    "Fenced",
    "InboxRow",
    "Lane",
    "Pending",
    "PendingQuestion",
    "PostgresUrl",
    "Scheduled",
    "Store",
    "StoreError",
    "ThreadInfo",
]
