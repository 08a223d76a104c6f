"""The HTTP client that models and tools share."""

import math
from collections.abc import Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any

import httpx


def http_client(**options: Any) -> httpx.AsyncClient:
    """Takes httpx's options. It runs on aiohttp, as httpx's own pool slows with each connection that it holds."""
    from httpx_aiohttp import HttpxAiohttpClient  # aiohttp is slow to import

    options.setdefault("limits", httpx.Limits(max_connections=None))
    return HttpxAiohttpClient(**options)


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The seconds that a response asks us to wait, whether it gives a number or a date."""
    value = httpx.Headers(headers).get("retry-after", "")
    try:
        seconds = float(value)
    except ValueError:
        try:
            moment = parsedate_to_datetime(value)
        except (ValueError, OverflowError):
            return None
        seconds = (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds()
    return max(seconds, 0) if math.isfinite(seconds) else None
