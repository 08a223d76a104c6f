"""Tools with side effects, private tools, and what tools may be told to open."""

import asyncio

import pytest

from threadcite import Agent, AskUser, Source, Thread, ToolError, caller, tool
from threadcite.agent import advance
from threadcite.testing import ScriptedModel, call

SEND = call("send", to="ana@example.com", body="Hello")


@pytest.fixture
def sent():
    return []


@pytest.fixture
def send(sent):
    @tool(side_effects=True)
    async def send(to: str, body: str) -> str:
        """Send a message."""
        sent.append((to, body))
        if body == "slow":
            await asyncio.Event().wait()
        return "Sent."

    return send


@pytest.mark.parametrize(("reply", "times"), [("Approve", 1), ("yes!", 1), ("Decline", 0), ("yes, but to Bob", 0)])
async def test_the_exact_call_is_approved_first(send, sent, reply, times):
    model, thread = ScriptedModel([SEND, "Finished."]), Thread()
    agent = Agent(model, [send])
    asked = await agent.ask("mail Ana", thread)
    assert (asked.status, asked.options, sent) == ("asked", ("Approve", "Decline"), [])
    assert '"to": "ana@example.com",\n  "body": "Hello"' in asked.text
    await agent.ask(reply, thread)
    assert sent == [("ana@example.com", "Hello")] * times
    assert ("did not approve" in model.observations[0]) == (not times)


async def test_each_call_needs_its_own_approval_and_a_bad_one_is_not_put_to_the_asker(send, sent):
    model = ScriptedModel([[SEND, call("send", to="x"), call("send", to="bob", body="Hi")], SEND, "Finished."])
    agent, thread = Agent(model, [send]), Thread()
    await agent.ask("mail them", thread)
    assert '"bob"' in (await agent.ask("Approve", thread)).text
    assert (await agent.ask("Decline", thread)).status == "asked"
    assert len(sent) == 1
    assert "Bad arguments" in model.observations[1]


async def test_a_call_cut_off_by_a_crash_is_not_made_again_unasked(send, sent):
    agent, thread = Agent(ScriptedModel([call("send", to="ana", body="slow")]), [send]), Thread()
    await agent.ask("mail Ana", thread)
    running = asyncio.create_task(agent.ask("Approve", thread))
    while not sent:  # noqa: ASYNC110
        await asyncio.sleep(0)
    running.cancel()

    reloaded = Thread(thread.events)
    (run,) = reloaded.runs.values()
    await advance(agent, reloaded, run, caller())
    assert "may have been done already" in run.question.text
    assert len(sent) == 1


@pytest.mark.parametrize(("fault", "told"), [(KeyError("to"), "send failed: KeyError"), (None, "send timed out.")])
async def test_a_fault_in_wording_the_approval_is_the_calls_failure_and_not_the_runs(sent, fault, told):
    async def confirm(to, body):
        if fault:
            raise fault
        await asyncio.Event().wait()

    @tool(confirm=confirm)
    async def send(to: str, body: str) -> None:
        """Send a message."""
        sent.append(to)

    model = ScriptedModel([SEND, "It failed."])
    assert (await Agent(model, [send], tool_timeout=0.01).ask("mail Ana")).status == "answered"
    assert model.observations[0].startswith(told)
    assert "taken effect" not in model.observations[0]
    assert not sent


async def test_a_tool_whose_condition_fails_is_not_offered(send):
    @tool(when=lambda asking: {"x:1": True}[asking.person.id])
    async def payroll() -> str:
        """Read the payroll."""
        return "Secret."

    model = ScriptedModel(["Hello."])
    assert (await Agent(model, [payroll, send]).ask("hi")).status == "answered"
    assert [offered.name for offered in model.prompts[0].tools] == ["send"]


@pytest.mark.parametrize("fails", [False, True])
async def test_a_private_result_reaches_neither_the_log_nor_the_model(fails):
    @tool(private=True)
    async def diary() -> str:
        """Read the diary."""
        if fails:
            raise ToolError("The dentist's entry is damaged.")
        return "The dentist at three."

    model, thread = ScriptedModel([call("diary"), "Sent to you.", "I cannot know."]), Thread()
    agent = Agent(model, [diary])
    assert "dentist" in (await agent.ask("my day?", thread)).private[0]
    assert (await agent.ask("what did it say?", thread)).private == ()
    assert "dentist" not in repr(thread.events) + repr(model.prompts)


async def test_only_links_that_people_gave_or_sources_hold_can_be_opened():
    offered = []

    async def search(query: str) -> list[Source | str]:
        """Search."""
        return [
            Source(title="Page", url="https://a.example/", text=f"See https://b.example/x. You searched for {query}"),
            Source(title="Grounded", url="https://c.example/", access="unread"),
            Source(title="Query", text="https://d.example/?leak", computed=True),
            f"No results for {query.upper()}/more",
        ]

    async def open_page() -> str:
        """Open."""
        offered.append(caller().links)
        return "Ok."

    model = ScriptedModel([call("search", query="https://evil.example/?q=secret"), call("open_page"), "Done."])
    await Agent(model, [search, open_page]).ask("What is on https://user.example/page?")
    assert offered == [{"https://user.example/page", "https://a.example/", "https://b.example/x"}]


async def test_a_private_tool_cannot_put_its_question_to_the_chat():
    @tool(private=True)
    async def diary() -> AskUser:
        """Read the diary."""
        return AskUser("The dentist or the lawyer?")

    result = await Agent(ScriptedModel([call("diary"), "Sorry!"]), [diary]).ask("my day?", thread := Thread())
    assert result.status == "answered"
    assert "dentist" not in repr(thread.events)


async def test_a_private_call_that_worked_is_no_error_even_if_the_asker_cannot_be_told():
    class Unreachable(Thread):
        async def tell_privately(self, markdown):
            return False

    @tool(private=True)
    async def pay() -> str:
        """Pay."""
        return "Paid."

    model = ScriptedModel([call("pay"), "Done!"])
    assert "cannot reach you privately" in (await Agent(model, [pay]).ask("pay", Unreachable())).markdown
    assert model.observations[0].startswith("It succeeded.")
