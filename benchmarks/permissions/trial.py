"""One random workspace. The whole bot runs against the stand-ins, and only the model is scripted."""

import asyncio
import random
import re
from collections import Counter
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.permissions.parrot import Parrot, text_numbered
from benchmarks.permissions.rules import DOCUMENTS, Place, Room, World
from tests.harness import MANIFEST, stored_bytes
from tests.standins.slack import Slack
from tests.standins.slack_directory import BOT_NAME
from tests.standins.telegram import Telegram
from threadcite.log.result import Result
from threadcite_bots import Assistant, Settings
from threadcite_bots.background import in_background
from threadcite_bots.cli.viewers import terminal_viewers
from threadcite_bots.server.webhooks import WebhookServer
from threadcite_bots.slack.inbound.server import serve as serve_slack
from threadcite_bots.telegram.inbound.server import serve as serve_telegram
from threadcite_bots.terminal.adapter import Terminal

_PEOPLE = ("ana", "bo", "cy", "di", "ed")
_ROOMS = ("north", "south", "east", "west", "centre")
_MOST_TEXTS = 9  # A search returns ten, so it can return all that it may.
_WORD = re.compile(r"\b(un)?said(\d+)x\b")


def _unseen(step: object) -> None:
    """Take a terminal's step, which a prompt has shown already."""


class Trial:
    """Makes changes and asks questions by turns, in the stand-ins and in the model of the rules alike."""

    def __init__(self, seed: int, folder: Path) -> None:
        self.counts: Counter[str] = Counter()
        self.faults: list[str] = []
        self._seed, self._folder, self._random = seed, folder, random.Random(seed)
        self._model = Parrot()
        self._slack: Any = Slack(
            scopes=MANIFEST["oauth_config"]["scopes"]["bot"], page_size=self._random.choice([3, 99])
        )
        self._telegram: Any = Telegram()
        self._homes: list[str] = []
        """Where each text is, by its number."""
        self._messages: dict[int, Any] = {}
        self._deleted: set[int] = set()
        self._threads: dict[Place, Any] = {}
        self._last = Place("terminal")

    async def run(self, cases: int) -> None:
        async with AsyncExitStack() as stack:
            slack, telegram = (
                await stack.enter_async_context(self._slack),
                await stack.enter_async_context(self._telegram),
            )
            settings = await self._furnish()
            self._assistant = assistant = await stack.enter_async_context(Assistant(settings, model=self._model))
            await assistant.go_on_duty()
            webhooks = await stack.enter_async_context(WebhookServer(settings))
            for serve in (serve_slack, serve_telegram):
                await stack.enter_async_context(in_background(serve(assistant, webhooks)))
            await asyncio.gather(slack.connected(), telegram.connected())
            while sum(bool(state.synced) for state in (await assistant.index.store.sources.all()).values()) < 2:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
            for case in range(cases):
                await self._change()
                await self._settle()
                await self._ask(f"seed {self._seed}, case {case}")
            await assistant.index.scrub()
            on_disk = stored_bytes(str(settings.database))
            self.faults += [f"seed {self._seed}: {n} is on disk" for n in self._deleted if b"unsaid%dx" % n in on_disk]
            self.faults += slack.violations + telegram.violations
            self.counts["summaries"] += self._model.summaries

    async def _furnish(self) -> Settings:
        chance, slack = self._random, self._slack
        self._world = world = World(dict.fromkeys(_PEOPLE, "member"), named_on_telegram={"ana"})
        world.people |= {"di": chance.choice(["member", "guest"]), "ed": chance.choice(["guest", "outsider"])}
        world.document_readers = set(chance.sample(_PEOPLE, chance.randrange(3)))
        for name in _PEOPLE:
            self._set_standing(name, deliver=False)
        for name in _ROOMS:
            members = {
                "ana",
                *(one for one in _PEOPLE if chance.random() < (0.5 if world.people[one] == "member" else 0.2)),
            }
            room = world.rooms[name] = Room(chance.choice(["public", "public", "private", "group DM"]), members)
            slack.channel(name, *members, private=room.kind == "private")
            slack.group_dms |= {name} if room.kind == "group DM" else set()
            await self._post(name, deliver=False)
        (documents := self._folder / "documents").mkdir()
        (documents / "policy.txt").write_text(self._new_text(DOCUMENTS))
        env = {
            "THREADCITE_DATABASE": str(self._folder / "store.db"),
            "THREADCITE_KNOWLEDGE": f"slack,{documents}",
            "THREADCITE_KNOWLEDGE_READERS": ",".join(f"slack:{slack.user_id(one)}" for one in world.document_readers),
            "THREADCITE_ALLOW": f"*,telegram:{self._telegram.user_id('ana')}",
            "THREADCITE_TOOLS": "team_search,calculate",
        }
        off = dict.fromkeys(("THREADCITE_PACING", "THREADCITE_CHECKS", "THREADCITE_SEARCH"), "off")
        return Settings.from_env(env | off | slack.env | self._telegram.env)

    async def _change(self) -> None:
        """Make one change, mostly where the last question was asked. Half of those to access send no event."""
        chance, slack, world = self._random, self._slack, self._world
        rooms = [name for name, room in world.rooms.items() if room.has_bot]
        name = self._last.chat if self._last.chat in rooms and chance.random() < 0.5 else chance.choice(rooms)
        room, person, deliver = world.rooms[name], chance.choice(_PEOPLE[1:]), chance.random() < 0.5
        standing = [number for number in self._messages if number not in self._deleted]
        match chance.choices(range(8), weights=(5, 5, 2, 1, 3, 3, 2, 0.5))[0]:
            case 0:
                room.members.add(person)
                slack.join(person, name, deliver)
            case 1:
                room.members.discard(person)
                slack.leave(person, name, deliver)
            case 2 if room.kind == "public":
                room.kind = "private"
                await slack.make_private(name, deliver)
            case 2 if room.kind == "private":
                room.kind = "public"
                slack.channel(name, private=False)
            case 3:
                room.shared = True
                slack.channel(name, **{chance.choice(["is_ext_shared", "is_pending_ext_shared"]): True})
            case 4 if world.people[person] != "outsider":
                world.people[person] = "guest" if world.people[person] == "member" else "member"
                self._set_standing(person, deliver)
            case 5 if len(self._homes) - len(self._deleted) < _MOST_TEXTS:
                await self._post(name, deliver=True)
            case 6 if standing:
                self._deleted.add(number := chance.choice(standing))
                await slack.delete(self._messages[number])
            case 7 if len(rooms) > 3:
                room.has_bot = False
                self._messages = {n: message for n, message in self._messages.items() if self._homes[n] != name}
                slack.leave(BOT_NAME, name, deliver)

    async def _ask(self, case: str) -> None:
        """Ask somewhere, and check all that the model and the chat were then shown."""
        chance, world, model = self._random, self._world, self._model
        places = [Place("slack", name) for name, room in world.rooms.items() if room.has_bot]
        places += [Place("slack", f"@{name}") for name in _PEOPLE]
        places += [Place("terminal"), *(Place("telegram", chat) for chat in ("@ana", "@bo", "group"))]
        known = [place for place in places if place in self._threads]
        place = self._last = chance.choice(known[:4] if known and chance.random() < 0.6 else places)
        text = chance.choice(["What now?"] * 3 + ["sources", "trace"]) if place in self._threads else "What is known?"
        is_own_chat = place.chat.startswith("@") and not any(home == str(place) for home in self._homes)
        if text.endswith("?") and is_own_chat and len(self._homes) - len(self._deleted) < _MOST_TEXTS:
            text = f"{self._new_text(str(place))} {text}"
        model.shown.clear()
        model.results.clear()
        replies = await self._send(place, text)

        allowed = {number for number, home in enumerate(self._homes) if home in world.may_use(place)}
        seen = [(bool(unsaid), int(number)) for unsaid, number in _WORD.findall("\n".join(model.shown + replies))]
        # An answer that was posted stays, and may be repeated. What only the deleted message said may not.
        leaked = {number for unsaid, number in seen if number not in allowed or (unsaid and number in self._deleted)}
        found = {int(number) for _, number in _WORD.findall("\n".join(model.results))}
        due = {number for number in allowed - self._deleted if f"said{number}x" not in text} if "?" in text else set()
        self.faults += [f"{case}: {place} was shown {number}, of {self._homes[number]}" for number in leaked]
        self.faults += [f"{case}: {place} did not find {number}, of {self._homes[number]}" for number in due - found]
        self.faults += [f"{case}: {place} got no reply"] * (not replies)
        self.counts.update(
            {"cases": 1, "leaks": len(leaked), "due": len(due), "missed": len(due - found)},
            forbidden=len(set(range(len(self._homes))) - allowed),
            commands="?" not in text,
            withheld=any("set it aside" in shown for shown in model.shown + replies),
        )

    async def _send(self, place: Place, text: str) -> list[str]:
        """Send a message, now and then in a new thread, and return every version of what the bot posted."""
        if "?" in text and self._random.random() < 0.15:
            self._threads.pop(place, None)
        if place.platform == "terminal":
            results: dict[str, Result] = {}
            viewers = partial(terminal_viewers, self._assistant.settings, self._assistant.index)
            terminal = Terminal(
                self._assistant.runtime, self._threads.get(place), results.__setitem__, _unseen, _unseen, viewers
            )
            self._threads[place] = terminal.name
            await terminal.send(text)
            await self._settle()
            return [result.markdown for result in results.values()]
        platform = self._slack if place.platform == "slack" else self._telegram
        before, user = len(platform.messages), place.chat[1:] if place.chat.startswith("@") else "ana"
        asked = await platform.say(text, user, place.chat, self._threads.get(place), mention=place.chat[0] != "@")
        await self._settle()
        replies = [message for message in platform.messages[before:] if message.from_bot]
        self._threads[place] = replies[-1] if replies else asked
        return [f"{message.versions} {message.tasks} {message.links}" for message in replies]

    async def _settle(self) -> None:
        for platform in (self._slack, self._telegram):
            await platform.until(lambda platform=platform: not platform.unacknowledged)
        await self._assistant.runtime.drained()

    async def _post(self, room: str, deliver: bool) -> None:
        number = len(self._homes)
        self._messages[number] = await self._slack.say(self._new_text(room), "ana", room, deliver=deliver)

    def _new_text(self, home: str) -> str:
        self._homes.append(home)
        return text_numbered(len(self._homes) - 1)

    def _set_standing(self, name: str, deliver: bool) -> None:
        standing = self._world.people[name]
        flags = dict.fromkeys(("is_restricted", "is_ultra_restricted"), False)
        flags[self._random.choice(list(flags))] = standing == "guest"
        self._slack.change_person(name, deliver, **flags, **({"team_id": "T0ELSE"} if standing == "outsider" else {}))
