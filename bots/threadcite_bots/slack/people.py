"""Looks up the people in a workspace: their names, languages and membership."""

import asyncio
from contextlib import suppress
from functools import partial

from cachetools import TTLCache

from threadcite.common.single_flight import SingleFlight
from threadcite.inbox.messages import Incoming
from threadcite.log.events import Remark
from threadcite.runtime.adapter import SendError, Undeliverable
from threadcite_bots.slack.api import Identity, Json, SlackApi
from threadcite_bots.slack.inbound.content import said
from threadcite_bots.slack.inbound.events import MENTION
from threadcite_bots.slack.messages import message_key

_MEMBERSHIP_SECONDS = 2  # Slack waits three for an acknowledgement.


class People:
    """The profiles of Slack's users, each kept for an hour."""

    def __init__(self, api: SlackApi) -> None:
        self._api = api
        self._profiles: TTLCache[str, Json] = TTLCache(10_000, 3_600)
        self._lookups = SingleFlight[Json]()

    async def profile(self, user: str) -> Json:
        """Return a user's profile. It is empty if Slack does not give it, as without the scope `users:read`."""
        if user not in self._profiles:
            with suppress(SendError):
                try:
                    await self._look_up(user)
                except Undeliverable:
                    self._profiles[user] = {}
        return self._profiles.get(user, {})

    async def is_active(self, user: str) -> bool:
        """Ask Slack afresh whether the account is still in use. If Slack cannot say, it is taken to be."""
        with suppress(SendError):
            return not (await self._look_up(user)).get("deleted")
        return True

    async def with_membership(self, message: Incoming, me: Identity) -> Incoming:
        """Return the message with `member` set from its author's profile, if the event left that open.

        A colleague's message may name a sibling workspace of the organisation, or none.
        """
        if message.member or message.audience == "others":
            return message
        with suppress(TimeoutError):
            async with asyncio.timeout(_MEMBERSHIP_SECONDS):
                found = await self.profile(message.address.user)
            homes = {found.get("team_id"), (found.get("enterprise_user") or {}).get("enterprise_id")}
            return message.model_copy(update={"member": bool(homes & ({me.team, me.enterprise} - {""}))})
        return message

    def locale(self, user: str) -> str:
        """Return a user's locale if their profile is cached. It is not worth delaying an acknowledgement for."""
        return str(self._profiles.get(user, {}).get("locale", ""))

    async def name(self, user: str) -> str:
        found = await self.profile(user)
        return str(found.get("profile", {}).get("display_name") or found.get("real_name") or found.get("name") or user)

    async def with_names(self, text: str) -> str:
        """Replace each `<@U…>` with `@name`."""
        names = {user: await self.name(user) for user in set(MENTION.findall(text))}
        return MENTION.sub(lambda mention: f"@{names[mention[1]]}", text)

    async def look_up_authors(self, messages: list[Json]) -> None:
        """Fetch the profiles of these messages' authors side by side, ahead of their use."""
        await asyncio.gather(*map(self.profile, {message["user"] for message in messages if "user" in message}))

    async def remarks(self, channel: str, messages: list[Json]) -> list[Remark]:
        await self.look_up_authors(messages)
        return [
            Remark(
                speaker=await self.speaker(message),
                text=await self.with_names(said(message)),
                entry=message_key(channel, message["ts"]),
            )
            for message in messages
        ]

    async def _look_up(self, user: str) -> Json:
        """Fetch and cache a profile. Callers at the same moment share one call, and so go on in the order they came."""
        ask = partial(self._api.call, "users_info", user=user, include_locale=True)
        found = self._profiles[user] = (await self._lookups.do(user, ask)).get("user") or {}
        return found

    async def speaker(self, message: Json) -> str:
        if "user" in message:
            return await self.name(message["user"])
        return str(message.get("username") or message.get("bot_profile", {}).get("name") or "a bot")
