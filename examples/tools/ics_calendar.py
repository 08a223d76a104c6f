"""Read a calendar privately, and add to it with approval. It needs `pip install icalendar recurring-ical-events`.

CALENDAR_FILE      An ICS file, which the first event creates. All who may use the bot share it.
CALENDAR_TIMEZONE  Such as Asia/Taipei; by default UTC. Times without an offset are in this zone.
"""

import asyncio
import os
import shutil
import uuid
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path
from typing import Annotated
from zoneinfo import ZoneInfo

import recurring_ical_events
from filelock import FileLock
from icalendar import Calendar, Event
from pydantic import Field

from threadcite import tool

FILE = Path(os.environ["CALENDAR_FILE"]).expanduser().resolve()
ZONE = ZoneInfo(os.environ.get("CALENDAR_TIMEZONE") or "UTC")


@tool(private=True)
async def calendar_events(first_day: date | None = None, days: Annotated[int, Field(ge=1, le=366)] = 7) -> str:
    """Show the user their calendar's events, from today unless a day is given."""
    start = _local(first_day or datetime.now(ZONE).date())
    events = await asyncio.to_thread(_between, start, start + timedelta(days=days))
    return (
        "\n".join(map(_describe, events)) or f"No events from {start.date()} to {start.date() + timedelta(days - 1)}."
    )


@tool(side_effects=True)
async def add_calendar_event(
    title: Annotated[str, Field(min_length=1)],
    start: datetime,
    minutes: Annotated[int, Field(ge=1, le=44_640)] = 60,
    location: str = "",
) -> str:
    """Add an event to the calendar.

    Args:
        start: Local time, such as 2027-03-01T14:30.
    """
    begins = _local(start).astimezone(UTC)  # In UTC it needs no time zone definition in the file.
    event = Event()
    event.add("uid", str(uuid.uuid4()))
    event.add("dtstamp", datetime.now(UTC))
    event.add("dtstart", begins)
    event.add("dtend", begins + timedelta(minutes=minutes))
    event.add("summary", title)
    if location:
        event.add("location", location)
    await asyncio.to_thread(_add, event)
    return f"Added {_describe(event).removeprefix('- ')} ({ZONE.key})."


def _read() -> Calendar:
    if FILE.exists():
        return Calendar.from_ical(FILE.read_text(encoding="utf-8-sig"))
    return Calendar(version="2.0", prodid="-//threadcite//calendar example//EN")


def _between(start: datetime, end: datetime) -> list[Event]:
    events = recurring_ical_events.of(_read()).between(start, end)
    return sorted((e for e in events if e.get("status") != "CANCELLED"), key=lambda e: _local(e.start))


def _add(event: Event) -> None:
    with FileLock(f"{FILE}.lock", timeout=10):
        calendar = _read()
        calendar.add_component(event)
        draft = Path(f"{FILE}.new")  # A crash must not leave half a calendar.
        draft.touch(mode=0o600)
        draft.write_bytes(calendar.to_ical())
        if FILE.exists():
            shutil.copymode(FILE, draft)
        draft.replace(FILE)


def _local(moment: date) -> datetime:
    if not isinstance(moment, datetime):
        return datetime.combine(moment, time.min, ZONE)
    return moment.astimezone(ZONE) if moment.tzinfo else moment.replace(tzinfo=ZONE)


def _describe(event: Event) -> str:
    start, end = _local(event.start), _local(event.end)
    if isinstance(event.start, datetime):
        when = f"{start:%a %Y-%m-%d %H:%M} to {end:{'%H:%M' if end.date() == start.date() else '%a %Y-%m-%d %H:%M'}}"
    else:
        last = end - timedelta(days=1)  # An all-day event's end is the day after it.
        when = f"{start:%a %Y-%m-%d}" + (f" to {last:%a %Y-%m-%d}" if last > start else "")
    place = f", at {event['location']}" if event.get("location") else ""
    return f"- {when}: {event.get('summary', 'Untitled')}{place}"
