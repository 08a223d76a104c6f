"""Turns providers' failures into `ModelError`s, whose kind decides what happens next."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from typing import Any

from threadcite.common.http import UnusableProxy, retry_after
from threadcite.log.events import Completion
from threadcite.models.base import ErrorKind, ModelError

_TOO_LONG = re.compile(
    r"context[ _](length|size|window)|maximum (number of tokens|(model|prompt) length)|(prompt|input) is too long"
    r"|input token count.*exceeds|payload size exceeds|exceeded model token limit",
    re.IGNORECASE,
)
_BAD_KEY = re.compile(r"api[ _]key[ _](invalid|not valid|expired)|(invalid|incorrect)[ _]api[ _]key", re.IGNORECASE)
_BLOCKED = re.compile(r"content[ _](filter|policy|management policy)|moderation|flagged", re.IGNORECASE)
_RETIRED = re.compile(
    r"model_not_found|invalid_model|decommissioned|not a valid model|no longer available|model not (exist|found)",
    re.IGNORECASE,
)
_UNPAID = re.compile(r"insufficient_quota|credit balance is too low")
_BAD_CALL = re.compile(r"tool_use_failed|error parsing tool call|failed to parse (tool call|input at)", re.IGNORECASE)
_NO_ALLOWANCE = re.compile(r"limit: 0\b|'quota_limit_value': '0'")
_DAILY_REQUESTS = re.compile(r"requests per day \(RPD\): Limit (\d+)")  # Groq and OpenAI.

_UNPAID_SECONDS = 3600.0  # Credit comes back when someone pays, so look again now and then.
_MINUTE_QUOTA_SECONDS = 120
PACIFIC = timezone(timedelta(hours=-8))
"""Where Google's day ends. It is an hour late in summer, but needs no time zone database."""


class BadCall(ModelError):
    """The server could not read the model's own tool call. The model can correct that, so it is no outage."""

    def as_turn(self) -> Completion:
        """Return the error as a malformed reply, which the agent asks the model to write again."""
        return Completion(model=self.model, malformed=self.detail)


class DailyQuota(ModelError):
    """The day's requests are spent, and the server has said how many a day allows."""

    def __init__(self, model: str, detail: str, retry_after: float | None, requests: int) -> None:
        super().__init__("quota", model, detail, retry_after=retry_after)
        self.requests = requests


def error_for_response(
    model: str, status: int | None, body: object, headers: Mapping[str, str] | None = None
) -> ModelError:
    """The error for a response's body. An error inside a stream has no HTTP status, but may state one."""
    error = _error_in(body)
    details = str(error)
    if status is None:
        code = str(error.get("status_code") or error.get("code"))
        status = int(code) if code.isdecimal() else 429 if "rate_limit" in code else 500
    message = _message_of(error)
    if not message or message.lstrip().startswith("<"):  # A proxy's page of HTML says no more than its status.
        message = f"HTTP {status}"
    if _BAD_CALL.search(details):
        return BadCall("rejected", model, message)
    delay = _google_delay(details) or retry_after(headers or {})
    if delay is None and (status == 402 or _UNPAID.search(details)):
        delay = _UNPAID_SECONDS
    if status == 429 and (requests := _daily_limit(error)):
        return DailyQuota(model, message, delay, requests)
    return ModelError(_kind(status, details), model, message, retry_after=delay)


def error_for_exception(model: str, error: BaseException) -> ModelError:
    """The error for a connection that failed, or a reply that could not be read."""
    if isinstance(error, UnusableProxy):
        return ModelError("rejected", model, str(error))
    return ModelError("unavailable", model, f"{type(error).__name__}: {error}")


def raise_if_aborted(model: str, finish_reason: str | None, explanation: str | None = None) -> None:
    """Raise `ModelError` if a reply's finish reason says that the provider blocked it or failed."""
    if finish_reason == "content_filter":
        raise ModelError("blocked", model, explanation or "The provider's content filter stopped the reply.")
    if finish_reason in ("error", "insufficient_system_resource"):
        raise ModelError("unavailable", model, "The provider failed in the middle of the reply.")


def _kind(status: int, details: str) -> ErrorKind:
    """Classify an error by its HTTP status and by the words in it, since providers use statuses differently."""
    if status in (402, 429) or _UNPAID.search(details):
        return "quota"
    if status == 413 or _TOO_LONG.search(details):
        return "too_long"
    if status in (400, 403) and _BLOCKED.search(details):
        return "blocked"
    if status == 401 or _BAD_KEY.search(details):
        return "bad_key"
    if status in (404, 410) or _RETIRED.search(details):
        return "retired"
    if status == 403:
        return "bad_key"
    return "unavailable" if status in (408, 409, 499) or status >= 500 else "rejected"


def _error_in(body: object) -> dict[str, Any]:
    """The innermost error. Servers, gateways and SDKs wrap it in lists, in other errors and in JSON strings."""
    match body:
        case str():
            with suppress(ValueError):
                if isinstance(parsed := json.loads(body), dict | list | str):
                    return _error_in(parsed)
        case [first, *_]:
            return _error_in(first)
        case dict():
            keys = ("error", "Error", "message", "Message", "detail")
            inner = next(filter(None, map(body.get, keys)), None)
            return body | _error_in(inner) if inner else body
    return {"message": str(body or "")}


def _message_of(error: Mapping[str, Any]) -> str:
    """What an error says, as a sentence rather than JSON."""
    match error:
        case {"msg": reason, "loc": list(place)}:  # A validation error of Mistral's or vLLM's.
            return f"{reason}: {'.'.join(map(str, place))}"
        case {"metadata": {"raw": upstream}}:  # OpenRouter's own message is only "Provider returned error".
            return _message_of(_error_in(upstream))
        case {"message": str(message)}:
            return message
    return ""


def _google_delay(details: str) -> float | None:
    """Return the seconds to wait after an error of Google's, or None if it implies no wait."""
    stated = re.search(r"'retryDelay': '(\d+(?:\.\d+)?)s'", details)
    delay = float(stated[1]) if stated else None
    # A spent day is often reported with the minute's delay. Daily quotas return at midnight, Pacific time.
    if ("PerDay" in details or _NO_ALLOWANCE.search(details)) and (delay or 0) < _MINUTE_QUOTA_SECONDS:
        now = datetime.now(PACIFIC)
        return (now.replace(hour=0, minute=0, second=0) + timedelta(days=1) - now).total_seconds()
    return delay


def _daily_limit(error: Mapping[str, Any]) -> int:
    """The day's limit on requests, if that is what was reached and the error states it."""
    listed = error["details"] if isinstance(error.get("details"), list) else ()
    for violation in (one for detail in listed if isinstance(detail, dict) for one in detail.get("violations", ())):
        match violation:
            case {"quotaId": str(name), "quotaValue": str(most)} if "RequestsPerDay" in name and most.isdecimal():
                return int(most)
    stated = _DAILY_REQUESTS.search(_message_of(error))
    return int(stated[1]) if stated else 0
