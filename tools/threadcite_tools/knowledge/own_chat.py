"""Indexes what a person has said and sent to the bot in their own chat with it, for a search from there."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace

from threadcite.knowledge import Entry, Index
from threadcite.knowledge.index import OWN_MESSAGES
from threadcite.log.events import File, Spoken
from threadcite.log.team_text import GONE
from threadcite_tools.files.stored import unpack_tables, unpack_text
from threadcite_tools.plain_text import table_row

_BATCH = 200


async def index_own_chat(index: Index, chat: str) -> None:
    """Add what the index lacks of a private chat's log. Done at a search, it costs other chats nothing.

    The question being answered is left out, and so is a repeat, such as a digest's question at each run.
    """
    said = await index.store.events.said_in(chat)
    known = await index.store.passages.versions(OWN_MESSAGES, chat)
    entries: dict[str, Entry] = {}
    texts = {GONE, ""}
    for place, message in said:
        entry = _entry(chat, place, message)
        if message.text not in texts:
            texts.add(message.text)
            entries[entry.id] = entry
        for file in (file for file in message.files if file.kind != "media"):
            if (id := f"{entry.id}:{file.id}") not in known and (content := await index.store.events.content(file)):
                text = await asyncio.to_thread(_text_of, file, content)
                await index.apply(OWN_MESSAGES, [replace(entry, id=id, text=text, title=file.name, parent=entry.id)])
    new = [entry for entry in entries.values() if known.get(entry.id, "") < entry.version]
    for start in range(0, len(new), _BATCH):
        await index.apply(OWN_MESSAGES, new[start : start + _BATCH])


def _entry(chat: str, place: str, message: Spoken) -> Entry:
    return Entry(
        message.entry or f"{chat}:{message.run}:{message.at:.6f}",
        message.text,
        url=message.url,
        author=message.author.name if message.author else "",
        author_id=message.author.id if message.author else "",
        at=message.at,
        chat=chat,
        thread=place,
        version=f"{message.at:.6f}",
    )


def _text_of(file: File, content: bytes) -> str:
    if file.kind == "table":
        return "\n".join(_rows(content))
    pages, paged = unpack_text(content)
    return ("\f" if paged else "\n\n").join(pages)


def _rows(content: bytes) -> Iterator[str]:
    for table in unpack_tables(content):
        yield f"\n{table.name}\n"
        yield table_row([column.name for column in table.columns])
        for row in zip(*(column.values for column in table.columns), strict=True):
            yield table_row(["" if value is None else value for value in row])
