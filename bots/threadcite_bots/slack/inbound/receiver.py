"""Takes Slack's events to the runtime, however they arrive."""

import logging
from collections.abc import Awaitable

from slack_bolt import BoltResponse

from threadcite.inbox.messages import Incoming
from threadcite.runtime.delivery.sender import optional
from threadcite.store import StoreError
from threadcite.text.language import from_locale
from threadcite.text.phrases import catalogue, phrase
from threadcite.toolkit import Tool
from threadcite_bots.app import Assistant
from threadcite_bots.slack import home, public
from threadcite_bots.slack.api import Identity, Json, SlackApi
from threadcite_bots.slack.channel import Channel
from threadcite_bots.slack.inbound import events, ratings
from threadcite_bots.slack.inbound.catch_up import CatchUp
from threadcite_bots.slack.knowledge.live import LiveIndex
from threadcite_bots.slack.outbound.adapter import SlackAdapter
from threadcite_bots.slack.outbound.bodies import with_take_back
from threadcite_bots.slack.people import People
from threadcite_bots.slack.readers import Readers
from threadcite_bots.toolbox import CHANNEL_TOOL

logger = logging.getLogger(__name__)


async def acknowledge(storing: Awaitable[bool]) -> BoltResponse | None:
    """Return the response to an event once it is stored, or None if it was not for us. After a 503 Slack resends it."""
    try:
        return BoltResponse(status=200) if await storing else None
    except StoreError as error:
        logger.error("%s Slack's event is left unacknowledged.", error)
        return BoltResponse(status=503)


class SlackReceiver:
    """Attaches Slack's adapter to the runtime, and passes it each event as an `Incoming`."""

    def __init__(self, assistant: Assistant, api: SlackApi, me: Identity, shares_bot: bool = False) -> None:
        self._runtime = assistant.runtime
        self._api = api
        self._me = me
        self._people = People(api)
        channel = Channel(api, me, self._people)
        tools = [Tool(channel.channel_history)] if assistant.settings.offers(CHANNEL_TOOL) else []
        readers = Readers(api, me, assistant.index)
        self._sender = self._runtime.attach(SlackAdapter(api, me, self._people, tools, shares_bot, readers))
        self.live_index = LiveIndex(api, me, self._people, assistant.index)
        assistant.connections.push_async_callback(self.live_index.aclose)
        self.catch_up = CatchUp(self._runtime, api, me, self._people)

    async def receive(self, body: Json) -> bool:
        """Take an event or a button press, and say whether it was for us. On return it may be acknowledged."""
        is_ours = await self._pass_on(body)  # First, so that indexing never holds up an answer.
        await public.note_kind(body.get("event") or {}, self._runtime.store)
        await self.index(body)
        return is_ours

    async def index(self, body: Json) -> None:
        """Bring the team's index up to date with an event, whomever it was for."""
        try:
            await self.live_index.take(body.get("event") or {})
        except StoreError:
            raise
        except Exception:
            logger.exception("Slack's event %s cannot be indexed, and is left for the next sync", body.get("event_id"))

    async def _pass_on(self, body: Json) -> bool:
        try:
            message = self._translate(body)
        except Exception:  # Sent again, it would fail again.
            logger.exception("Slack's event %s cannot be read, and is skipped", body.get("event_id"))
            return False
        if not message:
            return False
        message = await self._people.with_membership(message, self._me)
        address = message.address
        locale = self._people.locale(address.user)
        (outcome,) = await self._runtime.receive(message.model_copy(update={"locale": locale}))
        if outcome.toast:
            self._sender.launch(self._post_ephemeral(message, outcome.toast, outcome.rated))
        if body.get("event", {}).get("subtype") in ("message_changed", "message_deleted"):
            return bool(outcome.lanes)
        # A duplicate makes no new work, but is ours if the first copy was.
        taken = message.audience == "bot" or outcome.lanes
        return bool(taken or await self._runtime.store.threads.at(address.key(address.message)))

    def _translate(self, body: Json) -> Incoming | None:
        if body.get("type") == "block_actions":
            return (ratings.from_button if ratings.is_feedback(body) else events.from_action)(body, self._me)
        match event := body.get("event", {}):
            case {"type": "message" | "app_mention"}:
                shared = bool(body.get("is_ext_shared_channel"))
                return events.from_message(events.unwrap_edit(event), self._me, shared)
            case {"type": "agent_session_stopped"}:
                return events.from_stop_button(event, self._me)
            case {"type": "reaction_added" | "reaction_removed"}:
                return ratings.from_reaction(event, self._me)
            case {"type": "app_home_opened", "tab": "home"}:
                self._sender.launch(self._show_home(event.get("channel", ""), event["user"]))
            case {"type": "app_home_opened", "tab": "messages"}:
                self._sender.launch(self._suggest(event["channel"], event["user"]))
        return None

    async def _post_ephemeral(self, message: Incoming, text: str, rated: bool) -> None:
        address = message.address
        where = {"channel": address.chat, "thread_ts": address.thread, "user": address.user}
        language = from_locale(self._people.locale(address.user))
        blocks = with_take_back(text, address, language) if rated else None
        with optional("answer a tap"):
            await self._api.call("chat_postEphemeral", **where, text=text, blocks=blocks)

    async def _show_home(self, channel: str, user: str) -> None:
        with optional("show the Home tab"):
            await home.publish(user, channel, self._runtime, self._api, self._me, self._people)

    async def _suggest(self, channel: str, user: str) -> None:
        """Show suggested prompts to someone who has opened the bot's Messages tab."""
        with optional("suggest prompts"):
            language = from_locale((await self._people.profile(user)).get("locale", ""))
            texts = [phrase(key, language) for key in catalogue() if key.startswith("suggestion.")]
            prompts = [{"title": text, "message": text} for text in texts]
            prompts.append({"title": phrase("about.help", language), "message": phrase("command.help", language)})
            await self._api.call("assistant_threads_setSuggestedPrompts", channel_id=channel, prompts=prompts)
