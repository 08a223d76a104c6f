"""The installed `threadcite serve` against telegram-test-api, which was written without knowledge of it."""

import asyncio
import time

import pytest

from tests.emulators.running import LONG_ANSWER, emulator, eventually, idle, proxy
from tests.harness import BotProcess, after, echo, observations, steps

TOKEN = "666:emulated-token"
ALICE = {"id": 7, "is_bot": False, "first_name": "Alice"}
CHAT = {"id": 7, "type": "private", "first_name": "Alice"}


class Chat:
    def __init__(self, http):
        self.http = http

    async def forward(self, request):
        """Only replies are mended: the emulator gets each request exactly as the bot sent it."""
        headers = {"Content-Type": request.content_type}
        async with self.http.post(request.path, data=await request.read(), headers=headers) as response:
            reply = await response.json()
        if reply.get("ok"):
            reply["result"] = await self._mended(request.path.rpartition("/")[2], reply["result"])
        return response.status, reply

    async def _mended(self, method, result):
        match method:
            case "getMe":
                return result | {"is_bot": True}
            case "sendMessage":  # It dates in milliseconds, and echoes the request's fields still encoded.
                return {key: result[key] for key in ("message_id", "chat", "text")} | {"date": result["date"] // 1000}
            case "editMessageText" | "deleteMessage" | "answerCallbackQuery":  # It gives null.
                return True
            case "getUpdates":
                await asyncio.sleep(0 if result else 0.05)  # It never holds a poll open.
                for update in result:
                    update.get("callback_query", {}).setdefault("chat_instance", "1")
        return result

    async def _client(self, route, **fields):
        async with self.http.post(route, json={"botToken": TOKEN, "token": TOKEN, "from": ALICE} | fields) as response:
            return (await response.json())["result"]

    async def say(self, text):
        await self._client("/sendMessage", chat=CHAT, date=int(time.time()), text=text)

    async def tap(self, message, button):
        origin = {"message_id": message["id"], "chat": CHAT, "date": int(time.time())}
        await self._client("/sendCallback", message=origin, data=button["callback_data"])

    async def bot_messages(self):
        history = await self._client("/getUpdatesHistory")
        return [e["message"] | {"id": e["messageId"]} for e in history if "chat_id" in e.get("message", {})]

    async def answer(self, containing):
        async def found():
            return next((message for message in await self.bot_messages() if containing in message["text"]), None)

        return await eventually(found)


@pytest.fixture
async def chat(env):
    async with emulator("telegram") as http, proxy((chat := Chat(http)).forward) as url:
        chat.bot = await BotProcess(env).start(TELEGRAM_BOT_TOKEN=TOKEN, TELEGRAM_API_URL=url)
        try:
            yield chat
        finally:
            code = await chat.bot.stop()
        log = chat.bot.log.read_text()
        assert code == 0 and "Traceback" not in log and TOKEN not in log, log


async def test_the_answer_is_edited_into_a_placeholder_and_a_long_one_goes_on_in_parts(chat, model):
    gate = asyncio.Event()
    model.script = after(gate, echo)
    await chat.say("**ping**")
    (placeholder,) = await eventually(chat.bot_messages)
    gate.set()
    answer = await chat.answer("Answer to ping")
    await idle(chat.bot)
    assert answer["id"] == placeholder["id"]
    assert answer["entities"] == [{"type": "bold", "offset": 10, "length": 4}]

    model.script = lambda request: "\n\n".join(LONG_ANSWER)
    await chat.say("and at length?")
    await chat.answer(LONG_ANSWER[-1])
    await idle(chat.bot)
    parts = [message["text"] for message in (await chat.bot_messages())[1:]]
    assert "\n\n".join(parts).split("\n\n") == LONG_ANSWER
    assert max(len(part.encode("utf-16-le")) // 2 for part in parts) <= 4096


async def test_a_question_is_answered_by_a_tap(chat, model):
    ask = [("parameter_query", {"question": "Which Mercury?", "options": ["planet", "element"]})]
    model.script = steps(ask, lambda request: observations(request)[-1])
    await chat.say("How big is Mercury?")
    question = await chat.answer("Which Mercury?")
    await idle(chat.bot)
    assert await chat.bot_messages() == [question]
    planet, element = (button for (button,) in question["reply_markup"]["inline_keyboard"])
    assert (planet["text"], element["text"]) == ("planet", "element")

    await chat.tap(question, element)
    await chat.answer("replied: element")
    assert (await chat.answer("✓ element"))["id"] == question["id"]
