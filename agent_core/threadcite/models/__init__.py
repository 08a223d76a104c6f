"""What a model of your own is written with. Each provider's SDK is imported only when it is used."""

from threadcite.log.events import Call, Completion
from threadcite.models.base import CallResult, Limits, Prompt, Said, Step, ToolSpec

__all__ = ["Call", "CallResult", "Completion", "Limits", "Prompt", "Said", "Step", "ToolSpec"]
