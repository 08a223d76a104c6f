"""What the handling of every request has at its disposal."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field

from threadcite.agent import Agent
from threadcite.inbox.messages import Request
from threadcite.inbox.reminder import Kind
from threadcite.inbox.watcher import Watcher
from threadcite.knowledge import Index
from threadcite.log.result import Result
from threadcite.runtime.admission import Quotas
from threadcite.runtime.meter import Meter
from threadcite.runtime.policy import Policy
from threadcite.store import Lane, Store

StatsView = Callable[[Request], Awaitable[Result]]
"""Makes the reply to an admin's `stats`."""


@dataclass
class Services:
    """The parts of the runtime that the handler of every request uses."""

    agent: Agent
    store: Store
    policy: Policy
    wake: Callable[[*tuple[Lane, ...]], None]
    """Starts on lanes that have been given work."""
    meter: Meter
    index: Index | None = None
    watchers: Mapping[Kind, Watcher] = field(default_factory=dict)
    """The sources that alerts can watch."""
    quotas: Quotas = field(default_factory=Quotas)
    stats: StatsView | None = None
