"""Other people's apps, with catch-all listeners that note what they get."""

from contextlib import asynccontextmanager
from re import compile as pattern

from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_sdk.web.async_client import AsyncWebClient
from telegram import Update
from telegram.ext import Application, TypeHandler

ASK = [("parameter_query", {"question": "Which Mercury?", "options": ["planet", "element"]})]


class BoltHost:
    def __init__(self, slack):
        self.slack, self.got = slack, []
        slack.events.patience = (60,)  # A host has no guard against an event that is repeated because it was slow.
        self.app = AsyncApp(client=AsyncWebClient(slack.token, f"{slack.url}/api/"), process_before_response=True)

        @self.app.event(pattern(".*"))
        async def on_event(event):
            self.got.append((event["type"], event.get("text")))

        @self.app.action(pattern(".*"))
        async def on_action(ack, action):
            self.got.append(("action", action["action_id"]))
            await ack()

    @asynccontextmanager
    async def connected(self):
        handler = AsyncSocketModeHandler(self.app, self.slack.app_token)
        await handler.connect_async()
        try:
            await self.slack.connected()
            yield
        finally:
            await handler.close_async()
            await self.slack.until(lambda: not self.slack.events.sockets)


class TelegramHost:
    def __init__(self, telegram, configure=lambda builder: builder):
        self.telegram, self.got = telegram, []
        self.app = configure(Application.builder().token(telegram.token).base_url(f"{telegram.url}/bot")).build()

    def noting(self, label):
        async def note(update, context):
            self.got.append((label, update.message.text if update.message else update.callback_query.data))

        return note

    def catch_all(self, group=0):
        self.app.add_handler(TypeHandler(Update, self.noting("any")), group)

    @asynccontextmanager
    async def running(self, mounted):
        async with self.app, mounted:
            await self.app.start()
            await self.app.updater.start_polling()
            try:
                yield
            finally:
                await self.app.updater.stop()
                await self.app.stop()


async def acknowledged(platform):
    await platform.until(lambda: not platform.unacknowledged)
