"""The fake that plugin authors test with."""

import asyncio

import pytest

from threadcite import Agent, Attachment, caller, tool
from threadcite.testing import FakeChat, ScriptedModel, call
from threadcite_tools import files
from threadcite_tools.parameter_query import parameter_query


@tool(private=True)
async def salary() -> str:
    """The asker's pay."""
    return f"{caller().person.id} earns 900, and asks in {'private' if caller().private else 'a group'}"


@pytest.mark.parametrize(("private", "where"), [(False, "a group"), (True, "private")])
async def test_a_private_result_comes_apart_from_the_answer(private, where):
    model = ScriptedModel([call("salary"), "Sent."])
    async with FakeChat(Agent(model, [salary]), private=private) as chat:
        result = await chat.say("My pay?", by="Ana")
    assert (result.text, result.private) == ("Sent.", (f"fake:Ana earns 900, and asks in {where}",))
    assert "900" not in model.observations[0]


async def test_only_the_asker_answers_a_question():
    model = ScriptedModel([call("parameter_query", question="Which city?"), "Hello, Bo.", "Take the train."])
    async with FakeChat(Agent(model, [parameter_query])) as chat:
        assert (await chat.say("Train or plane?", by="Ana")).status == "asked"
        assert (await chat.say("Lisbon", by="Bo")).text == "Hello, Bo."
        assert (await chat.say("Porto", by="Ana")).text == "Take the train."
    assert model.observations[0].startswith("The user replied: Porto")


async def test_files_commands_and_messages_sent_together():
    model = ScriptedModel([call("query_table", sql="SELECT sum(n) AS total FROM sales"), "It is 7 [1].", "Bye."])
    sales = Attachment("sales.csv", "text/csv", b"shop,n\nA,3\nB,4\n")
    async with FakeChat(Agent(model, files.TOOLS, reader=files.read)) as chat:
        said = await asyncio.gather(chat.say("Total?", files=[sales]), chat.say("sources"), chat.say("Thanks"))
    assert (said[0].text, said[0].unverified, said[2].text) == ("It is 7 [1].", (), "Bye.")
    assert "sales.csv" in said[1].text


async def test_a_chat_that_was_not_entered_says_so():
    with pytest.raises(RuntimeError, match="async with"):
        await FakeChat(Agent(ScriptedModel([]))).say("Hi")
