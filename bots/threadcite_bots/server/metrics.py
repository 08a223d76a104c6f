"""Counts the runtime's work as Prometheus metrics. No label holds anything that a person or a model wrote."""

import math
import time
from functools import partial

import prometheus_client as prometheus

from threadcite.log.events import MAIN, Answer, Event, Observation, Paid
from threadcite.runtime.meter import Meter
from threadcite.store import Backlog

_SECONDS = (0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000)


class Metrics(Meter):
    """The metrics of one process. The runtime reports to it through the methods of `Meter`."""

    content_type = prometheus.CONTENT_TYPE_LATEST

    def __init__(self) -> None:
        self._registry = prometheus.CollectorRegistry()
        prometheus.ProcessCollector(registry=self._registry)
        counter = partial(prometheus.Counter, namespace="threadcite", registry=self._registry)
        gauge = partial(prometheus.Gauge, namespace="threadcite", registry=self._registry)
        histogram = partial(prometheus.Histogram, namespace="threadcite", registry=self._registry)
        self._messages = counter("messages", "Messages accepted.", ["platform"])
        self._replies = counter("replies", "Requests finished.", ["platform", "outcome"])
        self._calls = counter("model_calls", "Model calls that gave a reply.")
        self._tokens = counter("model_tokens", "Model tokens.", ["direction"])
        self._tools = counter("tool_calls", "Tool calls.", ["outcome"])
        self._unverified = counter("unverified", "Figures and claims marked as unconfirmed.")
        self._seconds = histogram("reply_seconds", "From a message to its reply.", ["platform"], buckets=_SECONDS)
        self._inbox = gauge("inbox", "Requests in the store.", ["state"])
        self._oldest = gauge("oldest_waiting_seconds", "The longest wait so far.")
        self._store_up = gauge("store_up", "Whether the store can be read.")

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
        """Return the page for `/metrics`. `backlog` is None if the store could not be read."""
        self._store_up.set(backlog is not None)
        self._inbox.labels("waiting").set(backlog.waiting if backlog else math.nan)
        self._inbox.labels("begun").set(backlog.begun if backlog else math.nan)
        self._oldest.set(max(time.time() - backlog.oldest, 0) if backlog and backlog.waiting else 0)
        return prometheus.generate_latest(self._registry)
