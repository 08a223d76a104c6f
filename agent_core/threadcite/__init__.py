"""A research agent whose answers cite their sources: `await Agent(model, tools).ask(text)`."""

from threadcite.agent import Agent
from threadcite.events import Person, Source, Usage
from threadcite.files import Attachment
from threadcite.models.base import Model, ModelError
from threadcite.models.catalog import load_model
from threadcite.models.options import ModelOptions
from threadcite.redaction import keep_secret
from threadcite.research.allowance import ResearchLimits
from threadcite.result import Result
from threadcite.thread import Thread
from threadcite.toolkit import AskUser, Caller, ForReader, ToolError, caller, tool

__all__ = [
    "Agent",
    "AskUser",
    "Attachment",
    "Caller",
    "ForReader",
    "Model",
    "ModelError",
    "ModelOptions",
    "Person",
    "ResearchLimits",
    "Result",
    "Source",
    "Thread",
    "ToolError",
    "Usage",
    "caller",
    "keep_secret",
    "load_model",
    "tool",
]
