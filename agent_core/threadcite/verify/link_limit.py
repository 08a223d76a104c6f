"""Bounds the links that a run follows. With a link for each letter, a page could have the thread spelt out to it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from threadcite.common.addresses import address_in, identity, web_address
from threadcite.log.events import Call

MOST_FROM_A_PAGE = 5
MOST_IN_A_RUN = 10


def past_the_limit(
    calls: Iterable[Call], given: Iterable[str], read: Sequence[tuple[str, Call]], within: Mapping[str, str]
) -> set[str]:
    """The links that a run's calls name and may not open.

    Args:
        calls: In the order in which the model made them. One that failed counts, since its request was seen.
        given: People's links, which are not counted.
        read: Each source's address, with the call that returned it.
        within: Each link within what tools returned, with the page that held it first.
    """
    identities = {link: _identity(link) for link in (*within, *(link for link, _ in read))}
    pages = {identities[link]: page for link, page in reversed(list(within.items()))}
    free = set(map(_identity, given))
    for link, cause in read:
        # A search result is free. The page that a link led to is not, or following it would wipe the count.
        if followed := [named for named in _named(cause) if named in pages and named not in free]:
            pages.setdefault(identities[link], pages[followed[0]])
        else:
            free.add(identities[link])
    counts: Counter[str] = Counter()
    barred = set()
    for named in dict.fromkeys(named for call in calls for named in _named(call)):
        if named in pages and named not in free:
            if counts[pages[named]] < MOST_FROM_A_PAGE and counts.total() < MOST_IN_A_RUN:
                counts[pages[named]] += 1
            else:
                barred.add(named)
    return {link for link, its in identities.items() if its in barred}


def _identity(link: str) -> object:
    return (url := web_address(link)) and identity(url)


def _named(call: Call) -> list[object]:
    urls = (address_in(value) for value in call.arguments.values() if isinstance(value, str))
    return [identity(url) for url in urls if url]
