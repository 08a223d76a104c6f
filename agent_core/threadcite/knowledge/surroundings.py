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
    keys = {one.id: (one.entry.chat, one.entry.thread or one.entry.id) for one in found if one.id in windows}
    threads = await store.passages.threads(set(keys.values()), _LAST_REPLIES + 1)
    beside = {id: [other for other in window[1:] if other] for id, window in windows.items()}
    read = await store.passages.get({id for ids in (*beside.values(), *threads.values()) for id in ids}, scope)

    def conversation(one: Passage, key: str) -> tuple[Entry | None, ...]:
        near, thread = ([read[id] for id in ids if id in read] for ids in (beside[one.id], threads[key]))
        return _in_order(one, near, sorted(thread, key=_moment), key)

    return {one.id: conversation(one, keys[one.id][1]) for one in found if one.id in keys}


def _moment(passage: Passage) -> tuple[float, int]:
    return passage.entry.at, passage.id


def _in_order(one: Passage, beside: list[Passage], thread: list[Passage], key: str) -> tuple[Entry | None, ...]:
    first = [other for other in thread if other.entry.id == key]
    replies = [other for other in thread if other.entry.id != key]
    shown = {other.entry.id: other for other in [*first, *beside, *replies[-_LAST_REPLIES:], one]}
    ordered = sorted(shown.values(), key=_moment)
    conversation: list[Entry | None] = [other.entry for other in ordered]
    if len(replies) > _LAST_REPLIES and replies[0].entry.id not in shown:
        conversation.insert(ordered.index(shown[replies[1].entry.id]), None)
    return tuple(conversation)
