"""threadcite on Slack, on Telegram and in the terminal, or mounted in an app of your own."""

from typing import TYPE_CHECKING

from threadcite_bots.lazy import exports

__all__ = ["Assistant", "RedactingFormatter", "Settings", "SetupError", "StoreError"]

if TYPE_CHECKING:
    from threadcite.store import StoreError
    from threadcite_bots.app import Assistant
    from threadcite_bots.config.errors import SetupError
    from threadcite_bots.config.logs import RedactingFormatter
    from threadcite_bots.config.settings import Settings
else:
    __getattr__ = exports(
        __name__,
        Assistant=".app",
        RedactingFormatter=".config.logs",
        Settings=".config.settings",
        SetupError=".config.errors",
        StoreError="threadcite.store",
    )
