"""Logging for the command line. A host app that mounts the assistant keeps its own."""

import logging

from threadcite.redaction import redact


class RedactingFormatter(logging.Formatter):
    """Redacts the finished line, tracebacks included: HTTP libraries log URLs that hold Telegram's token."""

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record))


def configure(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=max(logging.WARNING, logging.getLevelName(level.upper())), handlers=[handler], force=True)
    for package in ("threadcite", "threadcite_tools", "threadcite_bots"):
        logging.getLogger(package).setLevel(level.upper())
