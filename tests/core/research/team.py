"""A scripted research team, in process or behind the OpenAI-compatible stand-in."""

import asyncio
import inspect
import json
import re
from collections import Counter
from dataclasses import dataclass

from tests.judges import agreeing
from threadcite import Agent, Source
from threadcite.log.events import Call, Completion, Usage
from threadcite.models.base import Model, Said, Step, ignore_draft
from threadcite_tools.parameter_query import parameter_query
from threadcite_tools.research import research

HEIGHTS = {"Alpha": 101, "Beta": 202, "Gamma": 303, "Delta": 404, "Epsilon": 505, "Zeta": 606}
ROLES = {
    "You plan research": "planner",
    "You review": "reviewer",
    "You write the report": "writer",
    "You check claims": "checker",
    "You are one specialist": "specialist",
}
TOOL_FILE = f'''
from threadcite import Source

async def look(name: str) -> Source:
    """Look a tower up."""
    height = {HEIGHTS}[name]
    text = f"The {{name}} tower is {{height}} metres tall."
    return Source(title=name, url=f"https://towers.example/{{name}}", text=text)
'''


def task(id, name, *depends_on, **more):
    return {"id": id, "taskDescription": f"Height of {name}", "dependsOn": list(depends_on), **more}


def plan(*tasks):
    return json.dumps({"subTasks": tasks})


def independent(count):
    return plan(*(task(str(n), name) for n, name in enumerate(list(HEIGHTS)[:count], 1)))


@dataclass
class Asked:
    role: str
    text: str
    results: list
    tools: list
    system: str

    @property
    def who(self):
        """The tower, for a specialist."""
        names = re.findall(r"^Height of (\w+)", self.text, re.MULTILINE)
        return names[-1] if self.role == "specialist" and names else self.role


def look_then_tell(asked):
    found = re.search(rf"(\[\d+\]) {asked.who}\n(.*)\.", "\n".join(asked.results))
    return f"{found[2]} {found[1]}." if found else [("look", {"name": asked.who})]


def write_up(asked):
    facts = re.findall(r"^The \w+ tower is .*", asked.text, re.MULTILINE)
    return f"# Towers\n\n{facts[0]}\n\n## Heights\n\n" + "\n".join(f"- {fact}" for fact in facts)


def checking(**verdicts):
    """A checker that confirms every sentence, but those named by a word that they hold."""
    return lambda asked: agreeing(asked.text, **verdicts)


class Script:
    """Each role, or each specialist by its tower, has a reply or a function that gives one."""

    def __init__(self, planner, **parts):
        self.parts = {"reviewer": plan(), "writer": write_up, "checker": checking(), "planner": planner}
        self.parts |= parts
        self.asked = []
        self.at_once = self.most_at_once = 0

    @property
    def calls(self):
        return Counter(asked.who for asked in self.asked)

    def last(self, who):
        return next(asked for asked in reversed(self.asked) if asked.who == who)

    async def reply(self, system, text, results, tools):
        role = next((role for start, role in ROLES.items() if start in system), "main")
        self.asked.append(asked := Asked(role, text, results, tools, system))
        self.at_once += 1
        self.most_at_once = max(self.most_at_once, self.at_once)
        try:
            await asyncio.sleep(0.01)
            reply = self.parts.get(asked.who, self.parts.get(role, look_then_tell))
            while callable(reply):
                reply = reply(asked)
                reply = await reply if inspect.isawaitable(reply) else reply
            return reply
        finally:
            self.at_once -= 1

    async def __call__(self, request):
        system, *messages = request["messages"]
        text = "\n".join(m["content"] for m in messages if m["role"] != "tool" and m.get("content"))
        results = [m["content"] for m in messages if m["role"] == "tool"]
        tools = [tool["function"]["name"] for tool in request.get("tools", ())]
        return await self.reply(system["content"], text, results, tools)


def once(gate, reply=look_then_tell):
    async def wait(asked):
        await gate.wait()
        return reply

    return wait


async def others_to_run():
    """Lets tasks that need no timer and no I/O go as far as they can. Unlike a sleep, no stall cuts it short."""
    for _ in range(50):
        await asyncio.sleep(0)


class TeamModel(Model):
    name = "team"

    def __init__(self, script):
        self.script = script

    async def generate(self, prompt, on_draft=ignore_draft):
        text = "\n".join(message.text for message in prompt.messages if isinstance(message, Said))
        results = [result.text for step in prompt.messages if isinstance(step, Step) for result in step.results]
        reply = await self.script.reply(prompt.system, text, results, [tool.name for tool in prompt.tools])
        usage = Usage(model_calls=1, input_tokens=90, output_tokens=10)
        if isinstance(reply, Exception):
            raise reply
        if isinstance(reply, str):
            return Completion(text=reply, usage=usage)
        return Completion(calls=tuple(Call(name=name, arguments=arguments) for name, arguments in reply), usage=usage)


async def look(name: str) -> Source:
    """Look a tower up."""
    text = f"The {name} tower is {HEIGHTS[name]} metres tall."
    return Source(title=name, url=f"https://towers.example/{name}", text=text)


def agent_for(script, tools=(look,), **options):
    return Agent(TeamModel(script), [*tools, parameter_query, research], **options)


def markdown_of(result):
    return next(file.data.decode() for file in result.attachments if file.name.endswith(".md"))
