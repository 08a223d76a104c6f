"""The Slack stand-in, driven by slack-sdk and Bolt."""

import asyncio
import json
import time
from contextlib import asynccontextmanager

import pytest
from aiohttp.test_utils import TestServer
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError
from slack_sdk.socket_mode import SocketModeClient
from slack_sdk.web.async_client import AsyncWebClient

from tests.shared import data

from .slack import SCOPES

QUIET = {"unfurl_links": False, "unfurl_media": False}
KEY = {"event_type": "answer", "event_payload": {"key": "1"}}


@pytest.fixture
def slack(slack):
    """Here rules are broken on purpose, and methods are called that the bot has no scope for."""
    slack.scopes = list(SCOPES)
    yield slack
    slack.violations.clear()


@pytest.fixture
def client(slack):
    return AsyncWebClient(slack.token, base_url=slack.env["SLACK_API_URL"], retry_handlers=[])


@pytest.fixture
def heard():
    return []


@pytest.fixture
def app(slack, client, heard):
    app = AsyncApp(client=client, signing_secret=slack.signing_secret, process_before_response=True)

    async def listen(ack, payload, request):
        heard.append((payload, request.headers.get("x-slack-retry-num", ["0"])[0]))
        await ack()

    for kind in ("message", "app_mention", "agent_session_stopped"):
        app.event(kind)(listen)
    app.action("pick")(listen)
    return app


@asynccontextmanager
async def socket_mode(slack, app):
    handler = AsyncSocketModeHandler(app, slack.app_token)
    await handler.connect_async()
    try:
        await slack.connected()
        yield
    finally:
        await handler.close_async()


async def refusal(call):
    with pytest.raises(SlackApiError) as caught:
        await call
    return caught.value.response["error"]


def markdown(text):
    return {"type": "markdown", "text": text}


def actions(label="Planet"):
    button = {"type": "button", "action_id": "pick", "value": "1", "text": {"type": "plain_text", "text": label}}
    return {"type": "actions", "elements": [button]}


async def test_socket_mode_redelivers_and_refreshes(slack, client, app, heard):
    question = await slack.say("is 3 < 5?", chat="team", mention=True)
    async with socket_mode(slack, app):
        await slack.until(lambda: not slack.unacknowledged)
        assert sorted((event["type"], event["text"], retry) for event, retry in heard) == [
            (kind, f"<@{slack.bot_user_id}> is 3 &lt; 5?", "1") for kind in ("app_mention", "message")
        ]
        await slack.disconnect()
        await slack.connected()
        blocks = [markdown("[Which?](https://example.org/a_(b))"), actions()]
        await client.chat_postMessage(channel=question.chat_id, thread_ts=question.id, text="?", blocks=blocks, **QUIET)
        reply = await slack.answer("Which?", "team")
        await client.chat_update(channel=reply.chat_id, ts=reply.id, text="Chosen", blocks=blocks[:1])
        await slack.tap(reply, "Planet")
        await slack.until(lambda: any(payload.get("value") == "1" for payload, _ in heard))
    assert (reply.thread, reply.links, reply.buttons) == (question.id, ["https://example.org/a_(b)"], [])
    assert not slack.violations


async def test_the_sync_sdk_connects_and_an_unacked_event_comes_again(slack):
    slack.redeliver = False
    await slack.say("missed")
    slack.redeliver, slack.events.patience = True, (0.01, 60)
    requests = []
    socket = SocketModeClient(slack.app_token, web_client=WebClient(base_url=slack.env["SLACK_API_URL"]))
    socket.socket_mode_request_listeners.append(lambda _, request: requests.append(request))
    await asyncio.to_thread(socket.connect)
    await slack.connected()
    await slack.say("hi")
    await slack.until(lambda: len(requests) == 2)
    await asyncio.to_thread(socket.close)
    assert sorted((r.payload["event"]["text"], r.retry_attempt) for r in requests) == [("hi", 0), ("hi", 1)]
    assert (len(slack.unacknowledged), len(slack.events.lost)) == (1, 1)


async def test_http_delivery_is_signed(slack, client, app, heard):
    async with TestServer(app.web_app()) as server:
        url = str(server.make_url("/slack/events"))
        await slack.use_http(url)
        question = await slack.say("hi")
        await client.chat_postMessage(channel=question.chat_id, text="?", blocks=[actions()])
        await slack.tap(slack.bot_messages()[0], "Planet")
        await slack.until(lambda: not slack.unacknowledged)
        for forged in ({"secret": "wrong"}, {"at": time.time() - 600}):
            assert (await slack.events.post(url, slack.events.sent[0], **forged))[0] == 401
    assert sorted(payload["type"] for payload, _ in heard) == ["button", "message"]


async def test_streams(slack, client):
    question = await slack.say("hi", chat="team")
    start = {"channel": question.chat_id, "thread_ts": question.id, "recipient_team_id": slack.team_id}
    assert await refusal(client.chat_startStream(**start)) == "missing_recipient_user_id"
    task = {"type": "task_update", "id": "1", "title": "Searching", "status": "in_progress"}

    def words(text):
        return [{"type": "markdown_text", "text": text}]

    async def stream(chunks=(task,)):
        started = await client.chat_startStream(**start, recipient_user_id=slack.user_id("alice"), chunks=chunks)
        return {"channel": question.chat_id, "ts": started["ts"]}

    at = await stream()
    assert await refusal(client.chat_appendStream(**at, markdown_text="a")) == "streaming_mode_mismatch"
    await client.chat_appendStream(**at, chunks=words("Hello <!chan"))
    assert await refusal(client.chat_update(**at, text="a")) == "streaming_state_conflict"
    assert await refusal(client.chat_appendStream(**at, chunks=[task | {"title": "a" * 257}])) == "invalid_chunks"
    assert await refusal(client.chat_appendStream(**at, chunks=words("a" * 11_999))) == "msg_too_long"
    await client.chat_stopStream(**at, chunks=words("nel>"), metadata=KEY, session_status="active")
    reply = await slack.answer("Hello <!channel>")
    assert (reply.metadata, reply.tasks[0]["status"], slack.status(reply)) == (KEY, "error", "active")
    assert "live ping" in slack.violations[-1]

    at = await stream(chunks=None)
    assert await refusal(client.chat_stopStream(**at, chunks=[task])) == "streaming_mode_mismatch"
    slack.expire_streams()
    assert await refusal(client.chat_appendStream(**at, markdown_text="a")) == "message_not_in_streaming_state"
    at = await stream()
    await slack.press_stop(question)
    assert await refusal(client.chat_appendStream(**at, markdown_text="a")) == "stopped_by_user"
    assert slack.events.sent[-1]["event"]["streaming_message_ts"] == [at["ts"]]


@pytest.mark.parametrize(
    ("message", "error"),
    [
        ({"blocks": [markdown("a" * 7000)] * 2}, "msg_blocks_too_long"),
        ({"blocks": [markdown("# Title\n\ntext\n\n" * 26)]}, "invalid_blocks"),
        ({"blocks": [{"type": "section", "text": {"type": "mrkdwn", "text": "a" * 3001}}]}, "invalid_blocks"),
        ({"blocks": [actions("a" * 76)]}, "invalid_blocks"),
        ({"markdown_text": "a"}, "markdown_text_conflict"),
        ({"text": "a" * 4001}, "msg_too_long"),
    ],
)
async def test_limits_refuse(slack, client, message, error):
    posted = await client.chat_postMessage(channel=slack.chat_id("team"), text="a", blocks=[markdown("a" * 12_000)])
    assert (
        await refusal(client.chat_update(channel=posted["channel"], ts=posted["ts"], **{"text": "b"} | message))
        == error
    )
    assert len(slack.violations) == len(slack.bot_messages()[0].versions) == 1


@pytest.mark.parametrize(
    ("message", "problem"),
    [
        ({"text": "<@U123>"}, "live ping"),
        ({"markdown_text": "hi @here"}, "live ping"),
        ({"markdown_text": "[a](javascript:alert(1))"}, "not http"),
        ({"text": "<slack://open|a>"}, "not http"),
        ({"text": "https://example.org", "unfurl_media": True}, "previews"),
        ({"text": "a", "metadata": KEY | {"event_type": "a.b"}}, "period"),
    ],
)
async def test_hazards_are_delivered_and_noted(slack, client, message, problem):
    await client.chat_postMessage(channel=slack.chat_id("team"), markdown_text="`@here` &lt;!here&gt;")
    await client.chat_postMessage(channel=slack.chat_id("team"), **QUIET | message)
    [violation] = slack.violations
    assert problem in violation


async def test_history(slack, client):
    old = [await slack.say(str(n), chat="team", at=1_700_000_000) for n in range(3)]
    root, channel = old[0], old[0].chat_id
    await slack.say("reply", "bob", reply_to=root)
    posted = await client.chat_postMessage(channel=channel, thread_ts=root.id, text="answer", metadata=KEY)

    async def texts(call):
        return [[message["text"] for message in page["messages"]] async for page in await call]

    assert await texts(client.conversations_history(channel=channel, limit=2)) == [["2", "1"], ["0"]]
    assert await texts(client.conversations_history(channel=channel, oldest=old[1].id)) == [["2"]]
    assert await texts(client.conversations_history(channel=channel, latest=root.id, inclusive=True)) == [["0"]]
    thread = {"channel": channel, "ts": root.id}
    assert await texts(client.conversations_replies(**thread, limit=1)) == [["0", "reply"], ["0", "answer"]]
    for wanted in (True, False):
        parent, _, answer = (await client.conversations_replies(**thread, include_all_metadata=wanted))["messages"]
        assert (parent["reply_count"], parent["latest_reply"], "metadata" in answer) == (2, posted["ts"], wanted)
    assert (await client.chat_getPermalink(channel=channel, message_ts=root.id))["permalink"] == slack.permalink(root)
    assert not slack.violations


async def test_people_and_the_agent_view(slack, client):
    alice, question = slack.person("alice", locale="pt-BR")["id"], await slack.say("hi")
    dm = question.chat_id
    assert (await client.users_info(user=alice, include_locale=True))["user"]["locale"] == "pt-BR"
    assert (await client.conversations_info(channel=dm))["channel"]["user"] == alice
    await client.agents_sessions_setStatus(channel_id=dm, thread_ts=question.id, status="processing")
    await client.assistant_threads_setSuggestedPrompts(channel_id=dm, prompts=[{"title": "a", "message": "b"}])
    await client.chat_postEphemeral(channel=dm, user=alice, text="psst")
    assert (slack.status(question), list(slack.prompts), slack.toasts) == (
        "processing",
        ["@alice"],
        [("alice", "psst")],
    )
    assert not slack.violations


async def test_tokens_scopes_and_rate_limits(slack, client):
    slack.scopes, slack.rate_limits = ["chat:write"], True
    assert (await client.auth_test()).headers["x-oauth-scopes"] == "chat:write"
    assert await refusal(client.auth_test(token="xoxb-wrong")) == "invalid_auth"
    assert await refusal(client.conversations_history(channel=slack.chat_id("team"))) == "missing_scope"
    question = await slack.say("hi")
    for _ in range(20):
        await client.chat_startStream(channel=question.chat_id, thread_ts=question.id)
    assert await refusal(client.chat_startStream(channel=question.chat_id, thread_ts=question.id)) == "ratelimited"


async def test_requests_and_events_are_held_to_the_specs(slack, client):
    samples = [json.loads(path.read_bytes()) for path in data("slack-events").glob("*Payload.json")]
    question = await slack.say("https://example.org", chat="team", mention=True, user_team="T0OTHER")
    await slack.say("file", reply_to=question, files=[{"id": "F1"}], bot=True)
    await client.chat_postMessage(channel=question.chat_id, text="a", blocks=[actions()], colour="red")
    await slack.open_home()
    await slack.tap(slack.bot_messages()[0], "Planet")
    await slack.edit(question, "@threadcite edited")
    await slack.delete(question)

    def fields(value, path=""):
        if isinstance(value, list):
            return {field for item in value for field in fields(item, path)}
        if not isinstance(value, dict):
            return {(path, type(value))}
        # A message has the same fields wherever it is nested.
        paths = {key: "" if key in ("event", "message", "previous_message") else f"{path}.{key}" for key in value}
        return {field for key, item in value.items() for field in fields(item, paths[key])}

    assert fields(slack.events.sent) - fields(samples) == set()
    assert slack.violations == ["chat.postMessage.colour is unknown"]
