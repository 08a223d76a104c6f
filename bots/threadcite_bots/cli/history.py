"""`history`."""

from datetime import UTC, datetime

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from threadcite.log.events import UserMessage
from threadcite.store import Store, ThreadInfo
from threadcite.text.clipping import clip
from threadcite_bots.config.errors import SetupError
from threadcite_bots.config.settings import Settings
from threadcite_bots.terminal.display import print_json, print_line, show_event, strip_controls


async def show_history(settings: Settings, thread: str | None, as_json: bool) -> None:
    async with Store(settings.database) as store:
        await (_show_thread(store, thread, as_json) if thread else _list_threads(store, as_json))


async def _list_threads(store: Store, as_json: bool) -> None:
    rows = []
    for thread in await store.threads.all():
        if isinstance(opening := await store.events.first(thread.id), UserMessage):
            updated = datetime.fromtimestamp(thread.updated, UTC).isoformat(timespec="seconds")
            rows.append({"thread": await _name(store, thread), "updated": updated, "question": opening.text})
    if as_json:
        print_json(rows)
    elif not rows:
        print("There are no threads yet.")
    else:
        # Not a table, which on a narrow screen would cut short the names that are needed to go on.
        console, width = Console(), max(cell_len(row["thread"]) for row in rows)
        print_line(console, Text(f"{'Thread':<{width}}  Updated (UTC)     First question", "bold"))
        for row in rows:
            when, question = row["updated"][:16].replace("T", " "), clip(" ".join(row["question"].split()), 80)
            print_line(console, Text(strip_controls(f"{set_cell_size(row['thread'], width)}  {when}  {question}")))


async def _show_thread(store: Store, name: str, as_json: bool) -> None:
    thread = await store.threads.at(name) or await store.threads.at(f"terminal:{name}") or await store.threads.get(name)
    if not thread:
        raise SetupError(f"There is no thread {name!r}; `threadcite history` lists them.")
    events = await store.events.of(thread.id, summarised_too=True)
    if as_json:
        print_json({"thread": await _name(store, thread), "events": [each.model_dump(mode="json") for each in events]})
        return
    console = Console()
    for event in events:
        if isinstance(event, UserMessage) and event is not events[0]:
            console.print()
        show_event(console, event)


async def _name(store: Store, thread: ThreadInfo) -> str:
    """After `new`, the place names the newer thread, and the older one goes by its id."""
    current = await store.threads.at(thread.place)
    return thread.place if current and current.id == thread.id else thread.id
