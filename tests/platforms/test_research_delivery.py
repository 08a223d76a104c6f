"""kill -9 while a report is delivered to Telegram, which cannot tell what it has been sent already."""

import json

import pytest

from tests.core.research.team import TOOL_FILE, Script, independent
from tests.harness import BotProcess

SENDS = {
    "summary": ("sendMessage", "101 metres"),
    "page": ("sendDocument", "towers.html"),
    "markdown": ("sendDocument", "towers.md"),
    "the end": ("deleteMessage", ""),
}


def delivered(telegram):
    """How often the chat shows the summary, the page and the Markdown file."""
    files = [message.file for message in telegram.bot_messages() if message.file]
    pages = sum(file.lower().startswith(b"<!doctype") for file in files)
    return [sum("101 metres" in message.text for message in telegram.bot_messages()), pages, len(files) - pages]


@pytest.mark.stores("sqlite", "postgres")
@pytest.mark.timeout(300)
@pytest.mark.parametrize("applied", [False, True], ids=["before it lands", "after it lands"])
async def test_a_kill_in_each_call_repeats_at_most_that_call(env, telegram, model, tmp_path, applied):
    (tmp_path / "towers.py").write_text(TOOL_FILE)
    process = BotProcess(env | {"THREADCITE_TOOL_FILES": str(tmp_path / "towers.py")}, telegram)
    job = Script(independent(2))

    async def script(request):
        await telegram.until(telegram.bot_messages)  # So that there is a plan to take away.
        return await job(request)

    model.script = script
    gates = [
        telegram.hold(method, applied, when=lambda params, mark=mark: mark in str(params))
        for method, mark in SENDS.values()
    ]
    try:
        await process.start()
        await telegram.say("research the Greek towers")
        for sent_before, gate in enumerate(gates):
            await gate.arrived(timeout=60)
            await process.kill()
            ((receipt,),) = process.query("SELECT receipt FROM inbox")
            assert json.loads(receipt)["sent"] == sent_before
            await process.start()
        await process.settled()
    finally:
        await process.kill()
    assert delivered(telegram) == [1 + applied] * 3
    assert len(telegram.bot_messages()) == sum(delivered(telegram))
