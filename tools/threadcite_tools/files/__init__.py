"""The files of a thread: `read` stores each when it arrives, and `TOOLS` consult it afterwards."""

from threadcite_tools.files.ingest import read
from threadcite_tools.files.tools import TOOLS

__all__ = ["TOOLS", "read"]
