"""Telegram's queue of updates, and the two ways out of it: long polling and a webhook."""

import asyncio
import itertools
import re
import time

import aiohttp

from .platform import Refusal, demand, is_loopback


class Updates:
    def __init__(self, platform):
        self.pending, self.allowed = [], []
        self.ids = itertools.count(500_000_001)
        self.poller, self.webhook, self.last_error = None, None, {}
        self._platform = platform

    def add(self, update):
        update = {"update_id": next(self.ids)} | update
        if not self.allowed or update.keys() & self.allowed:
            self.pending.append(update)
        self._platform.notify()
        return update

    async def poll(self, offset, limit, timeout, allowed):
        if self.webhook:
            raise Refusal(
                "Conflict: can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )
        if allowed is not None:
            self.allowed = allowed
        if offset < 0:
            del self.pending[:offset]
        # An offset far ahead of the queue is ignored, which is what lets ids restart lower after an idle week.
        elif self.pending and offset <= self.pending[-1]["update_id"] + 10:
            self.pending[:] = [update for update in self.pending if update["update_id"] >= offset]
        me = self.poller = object()
        self._platform.notify()
        try:
            await self._platform.wait(lambda: self.pending or self.poller is not me, timeout)
            if self.poller is not me:
                raise Refusal(
                    "Conflict: terminated by setWebhook request"
                    if self.webhook
                    else "Conflict: terminated by other getUpdates request; "
                    "make sure that only one bot instance is running"
                )
            return self.pending[: min(max(limit, 1), 100)]
        finally:
            if self.poller is me:
                self.poller = None

    def set_webhook(self, url, secret, allowed, drop_pending):
        """A URL that is not on loopback is remembered, and nothing is ever sent to it."""
        secure = not url or url.startswith("https://") or is_loopback(url)
        demand(secure, "bad webhook: An HTTPS URL must be provided for webhook")
        demand(
            secret is None or re.fullmatch(r"[\w-]{1,256}", secret, re.A), "secret token contains unallowed characters"
        )
        if allowed is not None:
            self.allowed = allowed
        if drop_pending:
            self.pending.clear()
        self.webhook = {"url": url, "secret": secret} if url else None
        if url:
            self.poller = None
        if is_loopback(url):
            self._platform.spawn(self._deliver(self.webhook))

    async def _deliver(self, webhook):
        while self.webhook is webhook:
            for update in list(self.pending):
                if self.webhook is webhook and await self._post(update, **webhook) and update in self.pending:
                    self.pending.remove(update)
                    self._platform.notify()
            if self.pending:
                await asyncio.sleep(0.1)
            await self._platform.wait(lambda: self.pending or self.webhook is not webhook)

    async def _post(self, update, url, secret):
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        try:
            async with self._platform.http.post(url, json=update, headers=headers, allow_redirects=False) as response:
                if response.status // 100 == 2:
                    return True
                error = f"Wrong response from the webhook: {response.status} {response.reason}"
        except aiohttp.ClientError:
            error = "Connection refused"
        self.last_error = {"last_error_date": int(time.time()), "last_error_message": error}
        return False
