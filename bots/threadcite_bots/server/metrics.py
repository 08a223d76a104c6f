"""The runtime's doings as Prometheus metrics. No label holds anything that a person or a model wrote."""

import math
import time

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from threadcite.log.events import MAIN, Answer, Event, Observation, Paid
from threadcite.runtime.meter import Meter
from threadcite.store import Backlog

_SECONDS = (0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000)


class Metrics(Meter):
    content_type = CONTENT_TYPE_LATEST

    def __init__(self) -> None:
        registry = self._registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def counter(name: str, about: str, *labels: str) -> Counter:
            return Counter(f"threadcite_{name}", about, labels, registry=registry)

        self._messages = counter("messages", "Messages accepted.", "platform")
        self._replies = counter("replies", "Requests finished.", "platform", "outcome")
        self._calls = counter("model_calls", "Model calls that gave a reply.")
        self._tokens = counter("model_tokens", "Model tokens.", "direction")
        self._tools = counter("tool_calls", "Tool calls.", "outcome")
        self._unverified = counter("unverified", "Figures and claims marked as unconfirmed.")
        self._seconds = Histogram(
            "threadcite_reply_seconds",
            "From a message to its reply.",
            ["platform"],
            buckets=_SECONDS,
            registry=registry,
        )
        self._inbox = Gauge("threadcite_inbox", "Requests in the store.", ["state"], registry=registry)
        self._oldest = Gauge("threadcite_oldest_waiting_seconds", "The longest wait so far.", registry=registry)
        self._store_up = Gauge("threadcite_store_up", "Whether the store can be read.", registry=registry)

    def accepted(self, platform: str) -> None:
        self._messages.labels(platform).inc()

    def stored(self, event: Event) -> None:
        if isinstance(event, Paid):
            self._calls.inc(event.usage.model_calls)
            self._tokens.labels("input").inc(event.usage.input_tokens)
            self._tokens.labels("output").inc(event.usage.output_tokens)
        if isinstance(event, Observation):
            self._tools.labels("error" if event.error else "ok").inc()
        if isinstance(event, Answer) and event.agent == MAIN:
            self._unverified.inc(len(event.unverified))

    def replied(self, platform: str, outcome: str, seconds: float) -> None:
        self._replies.labels(platform, outcome).inc()
        self._seconds.labels(platform).observe(seconds)

    def text(self, backlog: Backlog | None) -> bytes:
        self._store_up.set(backlog is not None)
        self._inbox.labels("waiting").set(backlog.waiting if backlog else math.nan)
        self._inbox.labels("begun").set(backlog.begun if backlog else math.nan)
        self._oldest.set(max(time.time() - backlog.oldest, 0) if backlog and backlog.waiting else 0)
        return generate_latest(self._registry)
