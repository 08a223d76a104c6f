import asyncio

import pytest

EXPORTED = """\ufeffBEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Another program//EN
BEGIN:VEVENT
UID:weekly
DTSTART;TZID=Europe/Lisbon:20270104T090000
DURATION:PT30M
RRULE:FREQ=WEEKLY;BYDAY=MO,WE
EXDATE;TZID=Europe/Lisbon:20270303T090000
SUMMARY:Reunião
LOCATION:Room 1\\, upstairs
END:VEVENT
BEGIN:VEVENT
UID:trip
DTSTART;VALUE=DATE:20270304
DTEND;VALUE=DATE:20270306
SUMMARY:Dentist in Tainan
END:VEVENT
BEGIN:VEVENT
UID:off
DTSTART:20270302T010000Z
STATUS:CANCELLED
SUMMARY:Called off
END:VEVENT
END:VCALENDAR
"""
WEEK = [
    "- Mon 2027-03-01 17:00 to 17:30: Reunião, at Room 1, upstairs",
    "- Thu 2027-03-04 to Fri 2027-03-05: Dentist in Tainan",
]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "calendar.ics"


@pytest.fixture
async def chat(example, path):
    return await example("ics_calendar.py", CALENDAR_FILE=path, CALENDAR_TIMEZONE="Asia/Taipei")


async def week(chat):
    return (await chat.tools["calendar_events"]({"first_day": "2027-03-01"})).splitlines()


async def test_events_reach_the_asker_and_not_the_model(chat, path):
    path.write_text(EXPORTED, encoding="utf-8", newline="\r\n")
    assert await week(chat) == WEEK
    result = await chat.request("calendar_events", first_day="2027-03-01")
    assert "Dentist" in str(result.private)
    assert "Dentist" not in str([prompt.messages for prompt in chat.model.prompts])


async def test_an_event_is_added_once_it_is_approved_and_the_others_stay(chat, path):
    path.write_text(EXPORTED, encoding="utf-8", newline="\r\n")
    assert (await chat.request("add_calendar_event", title="午餐; 1,2", start="2027-03-02T23:30")).status == "asked"
    assert await week(chat) == WEEK
    await chat.approve()
    assert await week(chat) == [WEEK[0], "- Tue 2027-03-02 23:30 to Wed 2027-03-03 00:30: 午餐; 1,2", WEEK[1]]
    assert "DTSTART:20270302T153000Z" in path.read_text(encoding="utf-8")


async def test_events_added_at_once_to_a_new_file_are_all_kept(chat):
    assert await week(chat) == ["No events from 2027-03-01 to 2027-03-07."]
    add = chat.tools["add_calendar_event"]
    await asyncio.gather(*(add({"title": f"Day {day}", "start": f"2027-03-0{day}T10:00"}) for day in range(1, 6)))
    assert [line.rpartition(": ")[2] for line in await week(chat)] == [f"Day {day}" for day in range(1, 6)]


async def test_a_file_that_is_no_calendar_is_not_overwritten(chat, path):
    path.write_text("Shopping list")
    await chat.request("add_calendar_event", title="Lunch", start="2027-03-02T12:00")
    assert "failed" in await chat.approve()
    assert path.read_text() == "Shopping list"
