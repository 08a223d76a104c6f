"""The bot's Home tab: a person's notes, reminders, digests and usage."""

from collections.abc import Iterator, Sequence
from functools import partial

from threadcite.inbox.messages import Address, Incoming
from threadcite.log.events import Person
from threadcite.runtime.commands.information import usage_today
from threadcite.runtime.commands.notes import notes_owner
from threadcite.runtime.engine import Runtime
from threadcite.runtime.schedules import listing
from threadcite.store.usage import day_of
from threadcite.text.clipping import clip
from threadcite.text.language import from_locale
from threadcite.text.phrases import phrase
from threadcite_bots.slack.api import Identity, Json, SlackApi
from threadcite_bots.slack.people import People

_MOST_LINES = 20  # Four lists of these stay within a view's 100 blocks.
_LINE_CHARS = 500


async def publish(user: str, channel: str, runtime: Runtime, api: SlackApi, me: Identity, people: People) -> None:
    """Bring up to date the Home tab of someone who has opened it. `channel` is their DM with the bot."""
    address = Address(platform="slack", chat=channel, private=True, user=user)
    language = from_locale((await people.profile(user)).get("locale", ""))
    visit = Incoming(keys=(), address=address, author=Person(id=f"slack:{user}"), place="")
    if await runtime.policy.admits(await people.with_membership(visit, me), runtime.store):
        blocks = await _blocks(visit, runtime, language)
    else:
        blocks = [{"type": "section", "text": _own(phrase("stranger", language, id=visit.author.id))}]
    await api.call("views_publish", user_id=user, view={"type": "home", "blocks": blocks})


async def _blocks(visit: Incoming, runtime: Runtime, language: str) -> list[Json]:
    store, person, section = runtime.store, visit.author.id, partial(_section, language=language)
    notes = enumerate((await store.notes.of(notes_owner(visit))).values(), 1)
    team_notes = await store.team_notes.by_author(person)
    timed = await listing.of_person(store, person)
    lines = [(one.kind, _in_chat(one.described(language), one.address.chat)) for one in timed]
    return [
        _header(phrase("home.usage", language)),
        {"type": "section", "text": _own(await usage_today(person, store, runtime.policy, language))},
        *section("notes", [_line(f"{number}. {text}") for number, text in notes]),
        *section(
            "team_notes",
            [
                _in_chat(f"{note.id} · {day_of(note.at)}: {note.text}", note.chat.removeprefix("slack:"))
                for note in reversed(team_notes)
            ],
        ),
        *section("reminders", [line for kind, line in lines if kind != "digest"]),
        *section("digests", [line for kind, line in lines if kind == "digest"]),
    ]


def _section(name: str, lines: Sequence[Json], language: str) -> Iterator[Json]:
    """Yield a heading, the first lines under it, and how to add or remove one."""
    yield _header(phrase(f"home.{name}", language))
    yield from lines[:_MOST_LINES]
    more = f"(+{len(lines) - _MOST_LINES}) " if len(lines) > _MOST_LINES else ""
    hint = phrase(f"home.{name}.{'remove' if lines else 'add'}", language)
    yield {"type": "context", "elements": [_own(more + hint)]}


def _header(text: str) -> Json:
    return {"type": "header", "text": {"type": "plain_text", "text": text}}


def _line(text: str) -> Json:
    """Return a block that shows a person's words as they are."""
    return {"type": "section", "text": {"type": "plain_text", "text": clip(text, _LINE_CHARS), "emoji": False}}


def _in_chat(text: str, chat: str) -> Json:
    return _line(text) | ({} if chat.startswith("D") else {"fields": [_own(f"<#{chat}>")]})


def _own(text: str) -> Json:
    """Return the bot's own words as a text object, in which commands show as code."""
    return {"type": "mrkdwn", "text": text}
