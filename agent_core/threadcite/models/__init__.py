"""Language models: the interface, the providers, and retries and fallback between them.

The names exported here are those that a model of your own is written with. `catalog.py` builds the models that
THREADCITE_MODEL names, from the providers that `registry.py` lists.
"""

from threadcite.log.events import Call, Completion
from threadcite.models.base import CallResult, Limits, Prompt, Said, Step, ToolSpec

__all__ = ["Call", "CallResult", "Completion", "Limits", "Prompt", "Said", "Step", "ToolSpec"]
