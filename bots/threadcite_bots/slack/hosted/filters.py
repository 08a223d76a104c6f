"""Which of a host app's Slack requests are offered to the assistant."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from threadcite_bots.slack.api import Identity, Json
from threadcite_bots.slack.inbound.events import STOP_EVENT, from_message, mentions, unwrap_edit
from threadcite_bots.slack.inbound.ratings import REACTION_EVENTS
from threadcite_bots.slack.outbound.bodies import ACTION_PREFIX

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class RequestFilter:
    """Picks out the requests that may be ours: our buttons, Stop, reactions, and the messages that `when` admits."""

    me: Identity
    when: Callable[[Json], object] | None

    def offers(self, body: Json) -> bool:
        match body:
            case {"type": "block_actions", "actions": [{"action_id": str(action)}, *_]}:
                return action.startswith(ACTION_PREFIX)
            case {"event": {"type": "message" | "app_mention"} as event}:
                return self.offers_message(event)
            case {"event": {"type": kind}}:
                return kind in (STOP_EVENT, *REACTION_EVENTS)
        return False

    def offers_message(self, event: Json) -> bool:
        try:
            event = unwrap_edit(event)
            return bool(from_message(event, self.me) and (not self.when or self.when(self._normalised(event))))
        except Exception:  # The host's listeners must still get it.
            logger.exception("Slack's message %s is left to the app, as choosing failed", event.get("ts"))
            return False

    def _normalised(self, event: Json) -> Json:
        """Give an event the same `type` and `channel_type` however it came, so that `when` treats all copies alike.

        One message can come as a `message`, as an `app_mention` and from the history.
        """
        private = event["channel"].startswith("D")
        mention = event["type"] == "app_mention" or mentions(event, self.me)
        return event | {
            "type": "app_mention" if mention and not private else "message",
            "channel_type": "im" if private else None,  # Only a `message` tells a private channel from a public one.
        }
