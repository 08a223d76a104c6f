"""Where threads, the inbox and the bot's small facts are kept."""

from threadcite.store.change import Change
from threadcite.store.database import Fenced, PostgresUrl, StoreError
from threadcite.store.rows import Backlog, InboxRow, Lane, Pending, Scheduled, ThreadInfo
from threadcite.store.store import Store

__all__ = [
    "Backlog",
    "Change",
    "Fenced",
    "InboxRow",
    "Lane",
    "Pending",
    "PostgresUrl",
    "Scheduled",
    "Store",
    "StoreError",
    "ThreadInfo",
]
