"""The only words that the operator's view shows or exports: those said in Slack's public channels."""

from collections.abc import Iterable
from pkgutil import resolve_name

from threadcite.log.events import Answer
from threadcite.log.thread import Run, Thread
from threadcite.store import Store
from threadcite.text.corrections import without_objections
from threadcite.text.words import letters
from threadcite_bots.config.settings import Settings
from threadcite_bots.stats.figures import Json, Period, day_of

_MOST_READ = 500


async def public_chats(period: Period, store: Store, settings: Settings, reader: str = "") -> set[str]:
    """Return the public Slack channels with something to quote. `reader` is the Slack user who is to see it, if any."""
    chats = {record.chat for record in period.runs if record.unsourced}
    chats |= {rating.chat for rating in period.ratings if rating.value < 0} | {note.chat for note in period.notes}
    if not (channels := {chat for chat in chats if chat.startswith("slack:") and not chat.startswith("slack:D")}):
        return set()
    public_among = resolve_name("threadcite_bots.slack.public:public_among")  # Slack's SDK is loaded only now.
    return set(await public_among(channels, store, settings, reader))


async def without_source(period: Period, store: Store, public: set[str]) -> list[Json]:
    """Return the questions that found no source: the most often asked first, then the latest."""
    found: dict[str, Json] = {}
    records = [one for one in period.runs if one.unsourced and not one.scheduled and one.chat in public]
    for record in reversed(records[-_MOST_READ:]):
        if (run := await _run(record.run, store)) and (text := " ".join(run.first_message.text.split())):
            entry = {"question": text, "times": 0, "day": day_of(record.at).isoformat()}
            found.setdefault(letters(text), entry)["times"] += 1
    return sorted(found.values(), key=lambda entry: -entry["times"])


async def marked_wrong(period: Period, store: Store, public: set[str]) -> list[Json]:
    """Return the answers with a thumbs down or a kept correction, as the entries of a question set for `eval`."""
    critics: dict[str, list[str]] = {}
    downs = ((one.run, one.chat, one.person) for one in period.ratings if one.value < 0)
    for run_id, chat, person in [*downs, *((note.run, note.chat, note.author) for note in period.notes)]:
        if chat in public:
            critics.setdefault(run_id, []).append(person)
    entries = []
    for run_id, people in critics.items():
        if (run := await _run(run_id, store)) and isinstance(run.ending, Answer) and run.first_message.text:
            entries.append(
                {
                    "question": run.first_message.text,
                    "expected_answer": await _corrections(run_id, people, store),
                    "wrong_answer": run.ending.text,
                    "day": day_of(run.first_message.at).isoformat(),
                }
            )
    return entries


async def _corrections(run: str, people: Iterable[str], store: Store) -> list[str]:
    found = [await store.feedback.correction(run, person) for person in people]
    return list(dict.fromkeys(without_objections(one.text) for one in found if one and without_objections(one.text)))


async def _run(run: str, store: Store) -> Run | None:
    return Thread(await store.events.of_run(run)).runs.get(run)
