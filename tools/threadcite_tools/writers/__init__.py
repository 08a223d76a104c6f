"""The tools that hand back files: `chart` and `export_table`."""

from threadcite_tools.writers.tools import TOOLS

__all__ = ["TOOLS"]
