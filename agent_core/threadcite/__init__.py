"""A research agent whose answers cite their sources: `await Agent(model, tools).ask(text)`."""

from threadcite.agent import Agent
from threadcite.events import Person, Source, Usage
from threadcite.models.base import Model, ModelError
from threadcite.result import Result
from threadcite.thread import Thread
from threadcite.tool import AskUser, Caller, ToolError, caller

__all__ = [
    "Agent",
    "AskUser",
    "Caller",
    "Model",
    "ModelError",
    "Person",
    "Result",
    "Source",
    "Thread",
    "ToolError",
    "Usage",
    "caller",
]
