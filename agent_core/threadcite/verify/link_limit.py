"""Bounds the links that a run follows. With a link for each letter, a page could have the thread spelt out to it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from threadcite.common.addresses import address_in, identity, web_address
from threadcite.log.events import Call, ModelTurn

MOST_FROM_A_PAGE = 5
MOST_IN_A_RUN = 10
MOST_WITH_TEAM_TEXT = 3
"""The addresses that a run may open once its thread holds the team's text, whoever gave them."""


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


def within_team_limit(turns: Sequence[ModelTurn], links: Iterable[str], opened: Iterable[Call]) -> frozenset[str]:
    """The links that the latest of a run's turns may open, once the model has seen the team's text.

    Every choice among addresses tells their site something, so people's links and search results count too. So does
    each further try at an address that failed, since only a page that was `opened` is kept, and not fetched again.
    """
    identities = {link: _identity(link) for link in links}
    known, free = set(identities.values()), {named for call in opened for named in _named(call)}
    chosen: list[object] = []
    for turn in (turn for turn in turns if turn.scopes):
        names = dict.fromkeys(named for call in turn.calls for named in _named(call) if named in known)
        chosen += [named for named in names if not (named in chosen and named in free)]
    allowed = set(chosen[:MOST_WITH_TEAM_TEXT]) - (set(chosen[MOST_WITH_TEAM_TEXT:]) - free)
    return frozenset(link for link, its in identities.items() if its in allowed)


def _identity(link: str) -> object:
    return (url := web_address(link)) and identity(url)


def _named(call: Call) -> list[object]:
    urls = (address_in(value) for value in call.arguments.values() if isinstance(value, str))
    return [identity(url) for url in urls if url]
