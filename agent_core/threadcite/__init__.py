"""A research agent whose answers cite their sources: `await Agent(model, tools).ask(text)`."""

from threadcite.agent import Agent
from threadcite.common.redaction import keep_secret
from threadcite.log.events import Person, Source, Usage
from threadcite.log.files import Attachment
from threadcite.log.result import Result
from threadcite.log.thread import Thread
from threadcite.models.base import Model, ModelError
from threadcite.models.catalog import load_model
from threadcite.models.options import ModelOptions
from threadcite.research.job_budget import ResearchLimits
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
