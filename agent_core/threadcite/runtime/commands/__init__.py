"""The commands, the same on every platform. Each takes effect in the transaction that accepts its message."""

from collections.abc import Awaitable, Callable

from threadcite.inbox.messages import Request
from threadcite.runtime.commands import conversation, digests, information, notes, stats, team_notes
from threadcite.runtime.commands.invocation import Invocation
from threadcite.runtime.commands.parsing import NAMES, Command, parse, parse_stop

__all__ = ["NAMES", "Command", "Invocation", "parse", "parse_stop", "run_command"]

_HANDLERS: dict[str, Callable[[Invocation], Awaitable[Request]]] = {
    "help": information.help_text,
    "research": information.research_hint,
    "digests": digests.manage,
    "new": conversation.new,
    "stop": conversation.stop,
    "sources": information.sources,
    "trace": information.steps,
    "usage": information.usage,
    "remember": notes.remember,
    "notes": team_notes.manage,
    "stats": stats.show,
    "forget": conversation.forget,
}


async def run_command(call: Invocation) -> Request:
    """Add the command's effects to its change, and return what is left to be done: usually, to send a reply."""
    return await _HANDLERS[call.command.name](call)
