"""What every subcommand starts with: settings, logging and an event loop that ends cleanly."""

import asyncio
import logging
import os
import signal
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar
from urllib.request import getproxies

from threadcite.common.http import UnusableProxy, check_proxies
from threadcite_bots.config import logs
from threadcite_bots.config.env_file import read_dotenv
from threadcite_bots.config.errors import SetupError
from threadcite_bots.config.mistakes import misspelt
from threadcite_bots.config.settings import PREFIX, Settings

logger = logging.getLogger(__name__)

T = TypeVar("T")


def load_settings(service: bool = False) -> Settings:
    # Libraries read their own variables, such as HTTPS_PROXY and GOOGLE_APPLICATION_CREDENTIALS.
    for name, value in read_dotenv().items():
        os.environ.setdefault(name, value)
    check_proxy_variables()
    settings = Settings.from_env()
    if service or "log_level" in settings.model_fields_set:
        logs.configure(settings.log_level, as_json=settings.log_format == "json")
    else:
        logs.configure_interactive()
    return settings


def check_proxy_variables() -> None:
    """Refuse a proxy that cannot be used. Desktops set a SOCKS ALL_PROXY beside HTTPS_PROXY, and then it is dropped."""
    proxies = getproxies()
    if proxies.get("all", "").startswith("socks") and "https" in proxies:
        for name in ("ALL_PROXY", "all_proxy"):
            os.environ.pop(name, None)
    try:
        check_proxies()
    except UnusableProxy as error:
        raise SetupError(str(error)) from None


def run(command: Callable[[Settings], Awaitable[T]], service: bool = False) -> T:
    """A service ends cleanly, and with success, on SIGTERM or Ctrl-C."""
    settings = load_settings(service)
    for diagnosis in misspelt(name for name in read_dotenv() if name.upper().startswith(PREFIX)):
        logger.warning("%s %s", diagnosis.text, diagnosis.remedy)

    async def main() -> T:
        if service and (task := asyncio.current_task()):
            with suppress(NotImplementedError):  # Windows has Ctrl-C alone.
                asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        return await command(settings)

    try:
        return asyncio.run(main())
    except (asyncio.CancelledError, KeyboardInterrupt):
        raise SystemExit(0 if service else 130) from None
