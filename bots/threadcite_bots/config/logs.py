"""Logging for the command line. A host app that mounts the assistant keeps its own."""

import json
import logging
from datetime import UTC, datetime

from threadcite.common.redaction import redact
from threadcite.runtime.meter import current_run, current_thread

OWN_TOOLS = "threadcite_tools.own"


class RedactingFormatter(logging.Formatter):
    """Redacts the finished line, tracebacks included: HTTP libraries log URLs that hold Telegram's token."""

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record))


class _TextFormatter(RedactingFormatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        ids = "".join(f" {name}={value}" for name, value in _ids().items())
        return f"{self.formatTime(record)} {record.levelname} {record.name}: {record.message}{ids}"


class _JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": redact(record.getMessage()),
            **_ids(),
        }
        if record.exc_info:
            line["exception"] = redact(self.formatException(record.exc_info))
        return json.dumps(line)


def _ids() -> dict[str, str]:
    return {variable.name: value for variable in (current_thread, current_run) if (value := variable.get())}


def configure_interactive() -> None:
    """A reply itself says what went wrong in a run. Only faults in the settings would go unseen."""
    configure("critical")
    logging.getLogger().handlers[0].setFormatter(RedactingFormatter())
    for name in (OWN_TOOLS, "threadcite_bots.cli"):
        logging.getLogger(name).setLevel(logging.WARNING)


def configure(level: str, as_json: bool = False) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonFormatter() if as_json else _TextFormatter())
    logging.basicConfig(level=max(logging.WARNING, logging.getLevelName(level.upper())), handlers=[handler], force=True)
    for package in ("threadcite", "threadcite_tools", "threadcite_bots"):
        logging.getLogger(package).setLevel(level.upper())
