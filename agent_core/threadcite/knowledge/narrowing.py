"""Reads the people and channels that a search is narrowed to, as someone would name them."""

from collections.abc import Iterable

from threadcite.store.knowledge.records import Chat
from threadcite.text.words import UNSPACED_CHAR, unaccented, words


def authors_called(name: str, authors: Iterable[tuple[str, str]]) -> frozenset[str]:
    """Return the names of the authors that a name or an id can mean. "ana" means "Ana Lúcia" and not "Diana"."""
    given, id = words(unaccented(name)), name.strip("<@> ")

    def is_meant(author: str, author_id: str) -> bool:
        own = words(unaccented(author))
        named = all(word in own or (UNSPACED_CHAR.match(word) and word in author) for word in given)
        return id in (author_id, author_id.partition(":")[2]) or (bool(given) and named)

    return frozenset(author for author, author_id in authors if is_meant(author, author_id))


def is_called(chat: Chat, name: str) -> bool:
    """Whether this is a chat's name, with or without its #, or its id, or its key."""
    name = name.strip("<#> ").partition("|")[0].casefold()
    return bool(name) and name in (chat.name.casefold(), chat.key.casefold(), chat.key.partition(":")[2].casefold())
