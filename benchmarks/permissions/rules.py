"""Who may see what, written from docs/permissions.md with sets of names. It imports nothing of the product."""

from dataclasses import dataclass, field
from typing import Literal

DOCUMENTS = "the folder"


@dataclass
class Room:
    kind: Literal["public", "private", "group DM"]
    members: set[str]
    shared: bool = False
    has_bot: bool = True


@dataclass(frozen=True)
class Place:
    """Where a question is asked: a room's name, or `@` and a person's for their own chat with the bot."""

    platform: Literal["slack", "telegram", "terminal"]
    chat: str = ""

    def __str__(self) -> str:
        return f"{self.platform} {self.chat}"


@dataclass
class World:
    people: dict[str, Literal["member", "guest", "outsider"]]
    rooms: dict[str, Room] = field(default_factory=dict)
    named_on_telegram: set[str] = field(default_factory=set)
    document_readers: set[str] = field(default_factory=set)
    """People in Slack whom the operator has listed."""

    def may_use(self, place: Place) -> set[str]:
        """The rooms, and `DOCUMENTS`, that a reply there may draw on. A person's own chat goes by its place."""
        rooms = {name: room for name, room in self.rooms.items() if room.has_bot}
        public = {name for name, room in rooms.items() if room.kind == "public"}
        person = place.chat.removeprefix("@")
        if place.platform == "terminal":
            return public | {DOCUMENTS}
        if place.platform == "telegram":
            is_named = place.chat.startswith("@") and person in self.named_on_telegram
            return {str(place), DOCUMENTS} if is_named else {str(place)}
        if place.chat.startswith("@"):
            theirs = {name for name, room in rooms.items() if person in room.members}
            usable = {"member": public | theirs | {DOCUMENTS}, "guest": theirs, "outsider": set()}[self.people[person]]
            return usable | {str(place)} | ({DOCUMENTS} if person in self.document_readers else set())
        room = rooms[place.chat]
        others = {name for name in room.members if self.people[name] != "member"}
        if room.shared or any(self.people[name] == "outsider" for name in others):
            return {place.chat}
        if others:
            return {place.chat, DOCUMENTS} if others <= self.document_readers else {place.chat}
        return public | {place.chat, DOCUMENTS}
