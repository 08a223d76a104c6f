import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Loopback

TOKEN = "a-line-channel-token"


@pytest.fixture
async def line(example):
    pushed = []

    async def push(request):
        if request.headers.get("Authorization") != f"Bearer {TOKEN}":
            return web.json_response({"message": "Authentication failed."}, status=401)
        pushed.append(await request.json())
        return web.json_response({"sentMessages": [{"id": "1"}]})

    async def connect(token=TOKEN):
        variables = {"LINE_CHANNEL_ACCESS_TOKEN": token, "LINE_TO": "U42", "LINE_API_URL": server.make_url("")}
        return pushed, await example("line_message.py", **variables)

    app = web.Application()
    app.router.add_post("/v2/bot/message/push", push)
    async with Loopback(app) as server:
        yield connect


async def test_a_message_is_pushed_once_it_is_approved(line):
    pushed, chat = await line()
    assert (await chat.request("push_line_message", text="開會了")).status == "asked"
    assert not pushed
    assert "accepted" in await chat.approve()
    assert pushed == [{"to": "U42", "messages": [{"type": "text", "text": "開會了"}]}]


async def test_a_refusal_reaches_the_model(line):
    _, chat = await line("an-expired-line-token")
    await chat.request("push_line_message", text="Hi")
    assert "Authentication failed" in await chat.approve()


async def test_too_long_a_message_is_not_put_up_for_approval(line):
    pushed, chat = await line()
    assert (await chat.request("push_line_message", text="a" * 5001)).status != "asked"
    assert "5000" in chat.model.observations[0]
    assert not pushed
