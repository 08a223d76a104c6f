"""What the terminal may be shown of the team's knowledge."""

from threadcite.knowledge import Index, Viewers
from threadcite.log.viewers import TERMINAL_VIEWERS
from threadcite_bots.config.settings import Settings


async def terminal_viewers(settings: Settings, index: Index) -> Viewers:
    """Return the documents and the public channels. With a token, Slack is asked which channels those are now."""
    has_channels = any(key.startswith("slack:") for key in await index.store.sources.chats())
    if not (settings.slack_bot_token and has_channels):
        return TERMINAL_VIEWERS
    from threadcite_bots.slack.readers import public_viewers

    return await public_viewers(settings.slack_bot_token, settings.slack_api_url, index)
