"""Schedules, as models write them and as the clocks change."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from threadcite import Result, Source, ToolError
from threadcite.runtime.schedules.news import news, statements
from threadcite.runtime.schedules.schedule_parser import read_schedule


def firings(schedule, after, count):
    moment = datetime.fromisoformat(after).replace(tzinfo=UTC).timestamp()
    for _ in range(count):
        moment = schedule.next_after(moment)
        yield f"{datetime.fromtimestamp(moment, UTC):%m-%d %H:%M}"


@pytest.mark.parametrize(
    ("time", "days", "zone", "after", "expected"),
    [
        ("9", "weekdays", "Europe/Lisbon", "2026-03-26T10:00", ["03-27 09:00", "03-30 08:00", "03-31 08:00"]),
        ("02:30", "daily", "America/New_York", "2026-03-07T00:00", ["03-07 07:30", "03-08 07:30", "03-09 06:30"]),
        ("01:30", "daily", "America/New_York", "2026-10-31T00:00", ["10-31 05:30", "11-01 05:30", "11-02 06:30"]),
        ("8am", "31", "UTC", "2026-01-31T09:00", ["02-28 08:00", "03-31 08:00", "04-30 08:00"]),
        ("17:30, 9:00", "fri-mon", "UTC+8", "2026-06-01T02:00", ["06-01 09:30", "06-05 01:00", "06-05 09:30"]),
    ],
)
def test_it_fires_by_the_wall_clock(time, days, zone, after, expected):
    assert list(firings(read_schedule(time, days, zone), after, 3)) == expected


@given(
    st.sampled_from(["America/New_York", "Europe/London", "Australia/Lord_Howe", "America/Santiago", "Asia/Taipei"]),
    st.sampled_from(["00:00", "00:30", "01:30", "02:00", "02:15", "09:00", "23:30"]),
)
def test_a_daily_digest_fires_once_on_every_day_of_a_year(zone, time):
    schedule = read_schedule(time, "daily", zone)
    moment, days = datetime(2026, 1, 1, tzinfo=ZoneInfo(zone)).timestamp() - 1, []
    for _ in range(365):
        moment = schedule.next_after(moment)
        days.append(datetime.fromtimestamp(moment, ZoneInfo(zone)).timetuple().tm_yday)
    assert days == list(range(1, 366))


@pytest.mark.parametrize(
    ("time", "days", "zone", "described"),
    [
        ("9h", "Mon-Fri", "america/são paulo", "Mon, Tue, Wed, Thu, Fri at 09:00 (America/Sao_Paulo)"),
        ("12 AM and 12:15pm", "mon-sun", "utc", "every day at 00:00, 12:15 (UTC)"),
        ("09:00:00", "Tuesdays and thurs", "GMT-3", "Tue, Thu at 09:00 (Etc/GMT+3)"),
        ("7.45", "1, last", "Asia/Taipei", "day 1 of each month, day 31 of each month at 07:45 (Asia/Taipei)"),
    ],
)
def test_ordinary_wordings_are_read(time, days, zone, described):
    assert read_schedule(time, days, zone).described("en") == described


@pytest.mark.parametrize(
    ("time", "days", "zone", "named"),
    [
        ("25:00", "daily", "UTC", "25:00"),
        ("13pm", "daily", "UTC", "13pm"),
        ("", "daily", "UTC", "time must be"),
        ("9", "every other day", "UTC", "every other day"),
        ("9", "32", "UTC", "32"),
        ("9", "1-5", "UTC", "1-5"),
        ("9", "daily", "EST", "EST"),
        ("9", "daily", "../../etc/passwd", "passwd"),
    ],
)
def test_what_cannot_be_read_is_named(time, days, zone, named):
    with pytest.raises(ToolError, match=named):
        read_schedule(time, days, zone)


SOURCES = (Source(title="Old"), Source(title="New"))
TOLD = ["Acme opened a plant in Lyon."]


@pytest.mark.parametrize(
    "text",
    [
        "NOTHING_NEW",
        "**NOTHING\\_NEW**",
        "Nothing new since yesterday.",
        "Nada de novo.",
        "沒有新消息。",
        "- **Acme** has opened the plant in Lyon [1].",
    ],
)
def test_old_news_is_no_news(text):
    assert news(Result(text, sources=SOURCES if "[1]" in text else ()), TOLD) is None


@pytest.mark.parametrize(
    ("before", "now", "posted"),
    [
        (
            "From Acme [1]:\n- A plant opened.",
            "From Acme [1]:\n- A plant opened.\n- The chief left.",
            "From Acme [1]:\n- The chief left.",
        ),
        (
            "| Stock | Price |\n|---|---|\n| A | 2 [1] |",
            "| Stock | Price |\n|---|---|\n| A | 2 [1] |\n| B | 3 [2] |",
            "| Stock | Price |\n|---|---|\n| B | 3 [1] |",
        ),
        ("- A plant opened [1].", "- The chief left.\n- A plant opened [1][2].", "- The chief left. [1][2]"),
        ("## Apple\n- Shares fell 2% [1].", "## Microsoft\n- Shares fell 2% [1].", None),
        ("Exports rose and imports fell [1].", "Exports fell and imports rose [1].", None),
        ("", "A plant opened [1]. NOTHING_NEW", "A plant opened [1]."),
    ],
)
def test_news_is_never_taken_out(before, now, posted):
    assert news(Result(now, sources=SOURCES), statements(Result(before, sources=SOURCES))).text == (posted or now)


def test_a_doubt_goes_with_its_line():
    notices = ("Not confirmed by the sources: 77; 88",)
    answer = Result("- It cost 77 [1].\n- It earned 88 [1].", sources=SOURCES, unverified=("77", "88"), notices=notices)
    assert news(answer, ["It cost 77."]).notices == ("Not confirmed by the sources: 88",)


def test_only_the_new_lines_and_their_sources_stay():
    fresh = news(
        Result("- Acme opened a plant in Lyon [1].\n- Acme opened a plant in Nice [2].", sources=SOURCES), TOLD
    )
    assert (fresh.text, fresh.sources) == ("- Acme opened a plant in Nice [1].", SOURCES[1:])
