"""Translates a thumb on one of the bot's messages: a reaction, or a press of its feedback buttons."""

from typing import Literal

from threadcite.inbox.messages import Address, Incoming, Rating
from threadcite.log.events import Person
from threadcite_bots.slack.api import Identity, Json
from threadcite_bots.slack.outbound.bodies import FEEDBACK_ACTION

REACTION_EVENTS = ("reaction_added", "reaction_removed")

_THUMBS: dict[str, Literal[1, 0, -1]] = {"+1": 1, "thumbsup": 1, "thumbsup_all": 1, "-1": -1, "thumbsdown": -1}
_BUTTONS: dict[str, Literal[1, 0, -1]] = {"up": 1, "down": -1}


def from_reaction(event: Json, me: Identity) -> Incoming | None:
    """Translate a reaction that is added or removed. Return None unless it is a thumb on a message of the bot's."""
    name, item = event["reaction"], event["item"]
    value = _THUMBS.get(name.partition("::")[0])  # A skin tone follows the two colons.
    if not value or item.get("type") != "message" or event.get("item_user", me.user) != me.user:
        return None
    rating = Rating(value=value if event["type"] == "reaction_added" else 0, means=name)
    # The event names no team, so membership is left to be looked up.
    return _incoming(rating, item["channel"], item["ts"], item["ts"], event["user"], event["event_ts"], me.team, False)


def is_feedback(body: Json) -> bool:
    return bool(body["actions"][0].get("action_id") == FEEDBACK_ACTION)


def from_button(body: Json, me: Identity) -> Incoming:
    """Translate a press of a thumb under an answer, or of "Take it back", whose value names the answer."""
    action, user = body["actions"][0], body["user"]
    if value := _BUTTONS.get(action["value"], 0):
        message, root = body["message"]["ts"], body["message"].get("thread_ts") or body["message"]["ts"]
    else:
        message, root = action["value"].split()
    team = user.get("team_id") or me.team
    member = team in (me.team, me.enterprise)
    return _incoming(
        Rating(value=value), body["channel"]["id"], root, message, user["id"], action["action_ts"], team, member
    )


def _incoming(
    rating: Rating, chat: str, root: str, message: str, user: str, at: str, team: str, member: bool
) -> Incoming:
    private = chat.startswith("D")
    address = Address(platform="slack", chat=chat, private=private, thread=root, message=message, user=user, team=team)
    return Incoming(
        keys=(),  # A second copy sets the same mark.
        address=address,
        author=Person(id=f"slack:{user}"),
        place=address.key(root),
        sent=float(at),
        audience="bot" if rating.is_button else "anyone",
        rating=rating,
        member=member,
    )
