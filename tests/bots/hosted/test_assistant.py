"""One assistant, in any number of apps."""

import sys

import pytest

from tests.bots.hosted.hosts import BoltHost, TelegramHost
from tests.harness import run
from threadcite_bots import Assistant, SetupError
from threadcite_bots.slack import mount as mount_in_bolt
from threadcite_bots.telegram import mount as mount_in_telegram


@pytest.mark.stores("sqlite", "postgres")
async def test_it_serves_two_apps_and_outlives_the_first_to_leave(slack, telegram, assistant):
    bolt, application = BoltHost(slack), TelegramHost(telegram)
    async with application.running(mount_in_telegram(application.app, assistant)):
        async with mount_in_bolt(bolt.app, assistant), bolt.connected():
            await slack.say("ping 1")
            await slack.answer("Answer to ping 1")
        await telegram.say("ping 2")
        assert await telegram.answer("Answer to ping 2")


async def test_two_assistants_cannot_answer_from_one_database(slack, assistant):
    async with mount_in_bolt(BoltHost(slack).app, assistant):
        with pytest.raises(SetupError, match="Another threadcite"):
            await mount_in_bolt(BoltHost(slack).app, Assistant(assistant.settings)).__aenter__()


@pytest.mark.parametrize(
    ("statement", "absent"),
    [
        ("import threadcite_bots.slack, threadcite_bots.telegram", "slack_sdk telegram pydantic"),
        ("from threadcite_bots import *", "slack_sdk telegram google.genai psycopg procrastinate"),
        ("from threadcite_bots.slack import mount", "telegram"),
        ("from threadcite_bots.telegram import mount", "slack_sdk"),
    ],
)
async def test_an_sdk_is_imported_only_when_it_is_used(tmp_path, statement, absent):
    code = f"import sys; {statement}; print(*sys.modules)"
    finished = await run("-c", code, env={}, cwd=tmp_path, command=sys.executable)
    assert finished.code == 0, finished.err
    assert not set(finished.out.split()) & set(absent.split())
