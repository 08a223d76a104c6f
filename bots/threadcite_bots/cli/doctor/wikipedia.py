"""One search of the wiki, made as the tool makes it."""

from contextlib import aclosing

from threadcite_bots.config.diagnosis import Diagnosis, Level, within
from threadcite_bots.config.settings import Settings
from threadcite_tools.wikipedia.api import Wiki
from threadcite_tools.wikipedia.editions import ENGLISH
from threadcite_tools.wikipedia.transport import Transport, WikiUnavailable

_SECONDS = 20


async def check_wikipedia(settings: Settings) -> list[Diagnosis]:
    if settings.tools is not None and not any(tool.startswith("wikipedia") for tool in settings.tools):
        return []
    diagnoses = await within(_SECONDS, _search(settings), "The wiki", "THREADCITE_WIKIPEDIA_URL")
    if not settings.contact:
        text = "THREADCITE_CONTACT is not set, and Wikipedia allows unidentified programs far fewer requests."
        diagnoses.append(Diagnosis(Level.WARNING, text, "Set it to your e-mail address or site."))
    return diagnoses


async def _search(settings: Settings) -> list[Diagnosis]:
    async with aclosing(Transport(settings.contact, _SECONDS)) as transport:
        try:
            await Wiki(transport, settings.wikipedia_url.replace("{lang}", ENGLISH.code), ENGLISH).search("Earth")
        except WikiUnavailable as error:
            text = str(error).rpartition(" Use another tool")[0] or str(error)  # The rest is advice for a model.
            return [Diagnosis(Level.BROKEN, text, "Check the network and THREADCITE_WIKIPEDIA_URL.")]
    return [Diagnosis(Level.OK, "The wiki answers searches.")]
