"""The files of a thread: how each is read on arrival, and the tools that consult them afterwards."""

from threadcite_tools.files.ingest import read
from threadcite_tools.files.tools import TOOLS

__all__ = ["TOOLS", "read"]
