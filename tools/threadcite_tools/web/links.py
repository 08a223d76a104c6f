"""Decides which addresses may be opened: those that the user or a tool gave, however the model respells them."""

from collections.abc import Iterable

from yarl import URL

from threadcite import ToolError
from threadcite.common.addresses import address_in, identity, web_address
from threadcite.verify.link_limit import MOST_FROM_A_PAGE, MOST_IN_A_RUN, MOST_WITH_TEAM_TEXT


def known_link(asked: str, links: Iterable[str]) -> URL:
    """Return the one of `links` that the model asked for.

    Its own spelling is never sent, so it can hide nothing there.
    """
    wanted = address_in(asked)
    if wanted is None:
        raise ToolError("That is not an http or https address.")
    given = (web_address(link, wanted.scheme) for link in sorted(links))
    matches = [url for url in given if url and identity(url) == identity(wanted)]
    if not matches:
        raise ToolError(
            "Only an address that the user gave or a tool returned can be opened, unchanged; and of those within "
            f"a text, only {MOST_FROM_A_PAGE} from one page and {MOST_IN_A_RUN} in all. "
            f"Once the team's text has been read, only {MOST_WITH_TEAM_TEXT} addresses for a question. "
            "Search for the page, or ask the user for its link."
        )
    return next((url for url in matches if url == wanted), matches[0])
