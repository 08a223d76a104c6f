"""Works out what a reply may use of the team's knowledge."""

from collections.abc import Awaitable, Callable

from threadcite.inbox.messages import Incoming
from threadcite.log.viewers import TERMINAL_VIEWERS, Viewers
from threadcite.runtime.services import Services
from threadcite.store.inbox import TERMINAL


async def viewers_for(services: Services, message: Incoming) -> Callable[[], Awaitable[Viewers]] | None:
    """Return what works out the viewers of the reply to a message, or None if there is nothing to search."""

    async def viewers() -> Viewers:
        return TERMINAL_VIEWERS

    in_use = services.index and await services.index.is_in_use()
    return viewers if in_use and message.address.platform == TERMINAL else None
