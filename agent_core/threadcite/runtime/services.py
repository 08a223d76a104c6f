"""What the handling of every request has at its disposal."""

from collections.abc import Callable
from dataclasses import dataclass, field

from threadcite.agent import Agent
from threadcite.runtime.admission import Quotas
from threadcite.runtime.meter import Meter
from threadcite.runtime.policy import Policy
from threadcite.store import Lane, Store


@dataclass
class Services:
    agent: Agent
    store: Store
    policy: Policy
    wake: Callable[[*tuple[Lane, ...]], None]
    meter: Meter
    quotas: Quotas = field(default_factory=Quotas)
