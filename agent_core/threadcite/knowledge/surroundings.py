"""Chooses the messages that are shown with a result: enough to understand it, and to see whether it still stands."""

from collections.abc import Sequence

from threadcite.store import Store
from threadcite.store.knowledge.records import Entry, Passage, Scope

_REACH = 2
_LAST_REPLIES = 5


async def surroundings(found: Sequence[Passage], store: Store, scope: Scope) -> dict[int, tuple[Entry | None, ...]]:
    """Return each message's conversation by its passage's id, with None where messages are left out.

    That is the message before it and the two after it; and of its thread, the first message and the last replies,
    where a decision is most often reversed.
    """
    windows = await store.passages.neighbours([one.id for one in found], _REACH)
    near = await store.passages.get({id for window in windows.values() for id in window[1:] if id}, scope)
    threads: dict[str, list[Passage]] = {}
    conversations = {}
    for one in (one for one in found if one.id in windows):
        if (key := one.entry.thread or one.entry.id) not in threads:
            threads[key] = await store.passages.thread(one.entry.chat, key, scope, _LAST_REPLIES + 1)
        beside = [near[id] for id in windows[one.id][1:] if id in near]
        conversations[one.id] = _in_order(one, beside, threads[key], key)
    return conversations


def _in_order(one: Passage, beside: list[Passage], thread: list[Passage], key: str) -> tuple[Entry | None, ...]:
    first = [other for other in thread if other.entry.id == key]
    replies = [other for other in thread if other.entry.id != key]
    shown = {other.entry.id: other for other in [*first, *beside, *replies[-_LAST_REPLIES:], one]}
    ordered = sorted(shown.values(), key=lambda other: (other.entry.at, other.id))
    conversation: list[Entry | None] = [other.entry for other in ordered]
    if len(replies) > _LAST_REPLIES and replies[0].entry.id not in shown:
        conversation.insert(ordered.index(shown[replies[1].entry.id]), None)
    return tuple(conversation)
