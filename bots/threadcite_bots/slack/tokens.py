"""Which of Slack's tokens `serve` cannot start without."""

from threadcite_bots.config.errors import SetupError
from threadcite_bots.config.settings import Settings


def require_tokens(settings: Settings, receiving: bool) -> None:
    if not settings.slack_bot_token:
        raise SetupError("Slack needs SLACK_BOT_TOKEN (xoxb-...) as well as SLACK_APP_TOKEN.")
    if receiving and not (settings.slack_app_token or settings.slack_signing_secret):
        raise SetupError("Slack needs SLACK_APP_TOKEN (xapp-...) for Socket Mode, or SLACK_SIGNING_SECRET for HTTP.")
