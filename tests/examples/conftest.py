from pathlib import Path

import pytest

from threadcite import Agent, Thread
from threadcite.testing import ScriptedModel, call
from threadcite_tools.own import load_tools

EXAMPLES = Path(__file__).parents[2] / "examples" / "tools"


class Conversation:
    """An agent with an example's tools, whose model makes one call and then answers."""

    def __init__(self, tools):
        self.tools = {tool.name: tool for tool in tools}

    async def request(self, tool, /, **arguments):
        self.model, self.thread = ScriptedModel([call(tool, **arguments), "Done."]), Thread()
        self._agent = Agent(self.model, self.tools.values())
        self._result = await self._agent.ask("Please do it.", self.thread)
        return self._result

    async def approve(self):
        """Returns what the model was told of the call."""
        await self._agent.ask(self._result.options[0], self.thread)
        return self.model.observations[-1]


@pytest.fixture
def example(monkeypatch):
    async def loaded(name, **variables):
        for variable, value in variables.items():
            monkeypatch.setenv(variable, str(value))
        async with load_tools([EXAMPLES / name], None) as tools:
            return Conversation(tools)

    return loaded
