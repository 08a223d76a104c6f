"""The tool `research`, with which the model hands a big request to a research team."""

from threadcite.toolkit import StartResearch, ToolError, tool

__all__ = ["research"]


@tool(when=lambda caller: caller.attended)
async def research(task: str) -> StartResearch:
    """Have a team write a long report. Slow and costly: only for broad requests."""
    if not task.strip():
        raise ToolError("task must say what to research.")
    return StartResearch(task)
