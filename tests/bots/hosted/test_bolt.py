"""What a Bolt app keeps, and what the assistant takes."""

import asyncio

import pytest
from slack_bolt import App
from slack_bolt.async_app import AsyncApp
from slack_sdk import WebClient
from slack_sdk.web.async_client import AsyncWebClient

from tests.bots.hosted.hosts import ASK, BoltHost, acknowledged
from tests.harness import after, disk_full, echo, last_question, steps
from threadcite_bots import SetupError
from threadcite_bots.slack import mount


@pytest.fixture
def host(slack):
    return BoltHost(slack)


def not_a_ticket(event):
    return "ticket" not in event["text"]


async def test_the_host_gets_all_that_is_not_said_to_the_assistant(host, slack, assistant):
    async with mount(host.app, assistant), host.connected():
        await slack.say("lunch?", chat="team")
        await slack.open_home()
        question = await slack.say("ping 1", chat="team", mention=True)
        await slack.answer("Answer to ping 1")
        await slack.say("ping 2", reply_to=question)
        follow_up = slack.events.sent[-1]
        await slack.answer("Answer to ping 2")
        await slack.push(follow_up)
        await acknowledged(slack)
    assert sorted(host.got) == [("app_home_opened", None), ("message", "lunch?")]
    assert not slack.prompts
    assert len(slack.bot_messages()) == 2


async def test_the_assistant_takes_the_edit_that_mentions_it_and_reads_its_table(host, slack, assistant, model):
    table = {"type": "table", "rows": [[{"type": "raw_text", "text": "Tea"}, {"type": "raw_number", "value": 7}]]}
    async with mount(host.app, assistant, when=lambda event: event["type"] == "app_mention"), host.connected():
        said = await slack.say("sum", chat="team", attachments=[{"blocks": [table]}])
        await slack.edit(said, "@threadcite sum")
        await slack.answer("Answer to")
        await acknowledged(slack)
    assert host.got == [("message", "sum")]
    assert [last_question(request) for request in model.requests] == ["Alice: sum\n| Tea | 7 |"]


@pytest.mark.parametrize(
    ("when", "ours"),
    [
        (lambda event: event["type"] == "app_mention", "mention"),
        (lambda event: event["type"] == "message", "direct"),
        (lambda event: event["channel_type"] == "im", "direct"),
    ],
)
async def test_both_events_of_a_mention_go_the_same_way(host, slack, assistant, when, ours):
    async with mount(host.app, assistant, when=when), host.connected():
        await slack.say("mention", chat="team", mention=True)
        await slack.say("direct")
        await acknowledged(slack)
        await assistant.runtime.drained()
    assert [message.text for message in slack.bot_messages()] == [f"Answer to {ours}"]
    mention = f"<@{slack.bot_user_id}> mention"
    kept = [("message", "direct")] if ours == "mention" else [("app_mention", mention), ("message", mention)]
    assert sorted(host.got) == kept


async def test_thumbs_on_its_answers_are_the_assistants_and_other_reactions_the_hosts(host, slack, assistant):
    async with mount(host.app, assistant), host.connected():
        question = await slack.say("ping")
        await acknowledged(slack)
        await assistant.runtime.drained()
        answer = await slack.answer("Answer to ping")
        await slack.tap(answer, "👍")
        await slack.react(answer, "👍", "bob")
        await slack.react(answer, "🎉")
        await slack.react(question, "👍")
        await acknowledged(slack)
        assert len(await assistant.runtime.store.feedback.ratings(0)) == 2
    assert host.got == [("reaction_added", None)] * 2


async def test_a_predicate_that_fails_leaves_the_message_to_the_host(host, slack, assistant, caplog):
    async with mount(host.app, assistant, when=lambda event: event["no such field"]), host.connected():
        await slack.say("hello")
        await acknowledged(slack)
    assert host.got == [("message", "hello")]
    assert "no such field" in caplog.text


async def test_each_gets_its_own_buttons(host, slack, assistant, model):
    model.script = steps(ASK, "Done")
    button = {"type": "button", "text": {"type": "plain_text", "text": "Approve"}, "action_id": "approve"}
    async with mount(host.app, assistant, when=lambda event: "Mercury" in event["text"]), host.connected():
        await slack.say("How big is Mercury?")
        await slack.tap(await slack.answer("Which Mercury?"), "planet")
        await slack.answer("Done")
        blocks = [{"type": "actions", "elements": [button]}]
        await host.app.client.chat_postMessage(channel=slack.chat_id("team"), text="Leave", blocks=blocks)
        await slack.tap(slack.bot_messages("team")[0], "Approve")
        await acknowledged(slack)
    assert host.got == [("action", "approve")]


@pytest.mark.stores("sqlite", "postgres")
async def test_the_stop_button_goes_to_whoever_has_the_thread(host, slack, assistant, model):
    model.script = after(asyncio.Event(), echo)
    async with mount(host.app, assistant, when=not_a_ticket), host.connected():
        await slack.press_stop(await slack.say("ticket"))
        question = await slack.say("ping")
        await slack.until(lambda: model.requests)
        await slack.press_stop(question)
        await acknowledged(slack)
        await assistant.runtime.drained()
    assert sorted(host.got) == [("agent_session_stopped", None), ("message", "ticket")]
    assert [(message.thread, message.text) for message in slack.bot_messages()] == [(question.id, "Stopped.")]


@pytest.mark.stores("sqlite", "postgres")
async def test_an_event_that_cannot_be_stored_is_left_for_slack_to_repeat(host, slack, assistant, database, caplog):
    slack.events.patience = (0.2,)
    async with mount(host.app, assistant), host.connected():
        with disk_full(database, "inbox"):
            await slack.say("ping")
            await slack.until(lambda: "disk full" in caplog.text)
            assert slack.unacknowledged
        await slack.answer("Answer to ping")
    assert not host.got


async def test_a_post_whose_connection_drops_is_not_repeated(host, slack, assistant, model):
    model.script = steps(ASK)
    slack.drop("chat.postMessage")
    async with mount(host.app, assistant), host.connected():
        await slack.say("How big is Mercury?")
        await acknowledged(slack)
        await assistant.runtime.drained()
    assert [message.text for message in slack.bot_messages()] == ["Which Mercury?"]


@pytest.mark.parametrize(("catch_up", "asked"), [(True, ["before", "missed", "after"]), (False, ["before", "after"])])
async def test_catching_up_keeps_to_the_hosts_choice(host, slack, assistant, model, catch_up, asked):
    mounted = mount(host.app, assistant, when=not_a_ticket, catch_up=catch_up)
    async with mounted, host.connected():
        await slack.say("before")
        await slack.answer("Answer to before")
    await slack.say("ticket", deliver=False)
    await slack.say("missed", deliver=False)
    async with mounted, host.connected():
        await slack.answer(f"Answer to {asked[-2]}")
        await slack.say("after")
        await slack.answer("Answer to after")
        await assistant.runtime.drained()
    assert [last_question(request).split()[-1] for request in model.requests] == asked


async def test_leaving_waits_for_a_send_and_takes_nothing_new(host, slack, assistant, model):
    slack.events.patience = (0.1,)
    model.script = lambda request: ASK if "Mercury" in last_question(request) else echo(request)
    send = slack.hold("chat.postMessage", applied=True)
    attempts = []

    @host.app.use
    async def count(body, next_):
        attempts.append(body["event"].get("text"))
        await next_()

    mounted = mount(host.app, assistant)
    await mounted.__aenter__()
    async with host.connected():
        await slack.say("How big is Mercury?")
        await send.arrived()
        leaving = asyncio.create_task(mounted.__aexit__())
        await slack.say("ping", user="bob")
        await slack.until(lambda: attempts.count("ping") > 1)
    assert not leaving.done()
    send.release()
    await leaving
    async with mounted, host.connected():
        await slack.answer("Answer to ping")
        await assistant.runtime.drained()
    assert [message.text for message in slack.bot_messages()] == ["Which Mercury?", "Answer to ping"]
    assert not host.got


async def test_once_unmounted_the_host_gets_everything(host, slack, assistant):
    async with host.connected():
        async with mount(host.app, assistant):
            await slack.say("ping")
            await slack.answer("Answer to ping")
        await slack.say("anybody?")
        await acknowledged(slack)
    assert host.got == [("message", "anybody?")]


async def test_an_async_app_can_keep_the_assistant_on_another_thread(host, slack, assistant):
    mounted = mount(host.app, assistant)
    await asyncio.to_thread(mounted.__enter__)  # The stand-in needs this loop meanwhile.
    try:
        async with host.connected():
            await slack.say("ping")
            await slack.answer("Answer to ping")
        with pytest.raises(SetupError, match="another event loop"):
            await assistant.__aenter__()
    finally:
        await asyncio.to_thread(mounted.__exit__)


async def test_mistakes_are_named(host, slack, assistant):
    async def asynchronous(*_): ...

    url = f"{slack.url}/api/"
    with pytest.raises(SetupError, match="one workspace"):
        mount(AsyncApp(client=AsyncWebClient(base_url=url), authorize=asynchronous), assistant)
    with pytest.raises(TypeError, match="plain function"):
        mount(host.app, assistant, when=asynchronous)
    with pytest.raises(TypeError, match="not `async with`"):
        await mount(App(client=WebClient(slack.token, url), token_verification_enabled=False), assistant).__aenter__()
    with pytest.raises(SetupError, match="invalid_auth"):
        await mount(AsyncApp(client=AsyncWebClient("xoxb-wrong", url)), assistant).__aenter__()
    async with mount(host.app, assistant), host.connected():  # The failure left nothing locked.
        await slack.say("ping")
        await slack.answer("Answer to ping")
