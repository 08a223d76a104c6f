"""One web search, made as the tool makes it."""

from contextlib import aclosing

from threadcite import ToolError
from threadcite_bots.config.diagnosis import Diagnosis, Level, within
from threadcite_bots.config.settings import Settings
from threadcite_bots.toolbox import WEB

_SECONDS = 20
_CLOSING = Diagnosis(
    Level.WARNING,
    "Google Custom Search is closed to new customers, and ends on 1 January 2027.",
    "Set THREADCITE_SEARCH to ddgs, searxng, brave or tavily.",
)


async def check_search(settings: Settings) -> list[Diagnosis]:
    if settings.search == "off" or not settings.offers("web_search"):
        return []
    diagnoses = await within(_SECONDS, _search(settings), "The web search", "THREADCITE_SEARCH")
    return [*diagnoses, _CLOSING] if settings.search == "google" else diagnoses


async def _search(settings: Settings) -> list[Diagnosis]:
    try:
        async with aclosing(WEB.load(settings)) as web:
            await web.check_search()
    except ValueError:
        return []  # A missing key is reported with the tools.
    except ToolError as error:
        return [
            Diagnosis(Level.BROKEN, str(error), "Check the network and the search's key, or change THREADCITE_SEARCH.")
        ]
    return [Diagnosis(Level.OK, f"{settings.search} answers searches.")]
