"""Reading a reminder's time."""

from datetime import UTC, datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from threadcite import ToolError
from threadcite.runtime.schedules.moments import ZoneNeeded, is_time, read_moment, shown

NOW = datetime(2031, 1, 6, 12, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("written", "zone", "meant"),
    [
        ("2031-01-10T15:00", "Asia/Taipei", "Fri 2031-01-10 15:00 (Asia/Taipei)"),
        ("2031-01-10 9:30", "Asia/Taipei", "Fri 2031-01-10 09:30 (Asia/Taipei)"),
        ("2031-01-10T15:00:00.000Z", "Asia/Taipei", "Fri 2031-01-10 23:00 (Asia/Taipei)"),
        ("2031-01-10t15:00z", "", "Fri 2031-01-10 15:00 (UTC)"),
        ("2031-01-10T15:00-03:00", "", "Fri 2031-01-10 15:00 (UTC-03:00)"),
        ("20310110T150000+0530", "", "Fri 2031-01-10 15:00 (UTC+05:30)"),
        ("2031-W02-5T15", "UTC", "Fri 2031-01-10 15:00 (UTC)"),
        ("2031-010T15:00", "UTC", "Fri 2031-01-10 15:00 (UTC)"),
        ("2031-01-10T24:00", "UTC", "Sat 2031-01-11 00:00 (UTC)"),
        ("2031-01-10", "Europe/Lisbon", "Fri 2031-01-10 09:00 (Europe/Lisbon)"),
        ("2031-01-10T15:00 America/New_York", "Asia/Taipei", "Fri 2031-01-10 15:00 (America/New_York)"),
        ("2031-01-10T15:00+08:00[Asia/Taipei]", "", "Fri 2031-01-10 15:00 (Asia/Taipei)"),
        ("2031-01-10T15:00 (São Paulo)", "", "Fri 2031-01-10 15:00 (America/Sao_Paulo)"),
        ("2031-01-10T15:00 UTC", "Asia/Taipei", "Fri 2031-01-10 15:00 (UTC)"),
        ("2031-03-30T01:30", "Europe/Lisbon", "Sun 2031-03-30 02:30 (Europe/Lisbon)"),  # The clocks skip it.
        ("2999-12-31T23:59", "UTC", "Tue 2999-12-31 23:59 (UTC)"),
        ("PT10M", "", "Mon 2031-01-06 12:10 (UTC)"),
        ("P1DT1.5H", "Asia/Taipei", "Tue 2031-01-07 21:30 (Asia/Taipei)"),
        ("p2w", "UTC", "Mon 2031-01-20 12:00 (UTC)"),
    ],
)
def test_a_time_is_read_as_it_was_meant(written, zone, meant):
    assert is_time(written)
    assert shown(*read_moment(written, NOW, zone), "en") == meant


def test_summer_time_is_that_of_the_day_named():
    assert read_moment("2031-07-01T15:00", NOW, "Europe/Lisbon")[0] == datetime(2031, 7, 1, 14, tzinfo=UTC).timestamp()


def test_a_local_time_needs_a_zone():
    with pytest.raises(ZoneNeeded):
        read_moment("2031-01-10T15:00", NOW, "")


@pytest.mark.parametrize(
    ("written", "why"),
    [
        ("2031-01-06T19:59", r"has passed; it is Mon 2031-01-06 20:00 \(Asia/Taipei\) now"),
        ("PT0S", "has passed"),
        ("2031-02-30T10:00", "no ISO 8601 time"),
        ("2031-366", "no ISO 8601 time"),
        ("2031-01-10T25:00", "no ISO 8601 time"),
        ("9999-12-31T23:59-12:00", "no ISO 8601 time"),
        ("P99999999999Y", "no ISO 8601 time"),
        ("2031-01-10T3:00 PM", "no IANA time zone"),
        ("2031-01-10T15:00 EST", "no IANA time zone"),
    ],
)
def test_what_cannot_be_meant_is_refused_with_its_cause(written, why):
    with pytest.raises(ToolError, match=why):
        read_moment(written, NOW, "Asia/Taipei")


@pytest.mark.parametrize("written", ["2330 < 900", "P/E > 8", "https://a.example/2031-01-10", "PYPL > 80", "tomorrow"])
def test_a_condition_is_no_time(written):
    assert not is_time(written)


@given(st.floats(1, 1e11), st.integers(-48, 56), st.sampled_from(["", "Asia/Kathmandu"]))
def test_any_future_time_with_an_offset_is_kept_to_the_millisecond(ahead, quarters, zone):
    written = datetime.fromtimestamp(NOW + ahead, timezone(timedelta(minutes=15 * quarters))).isoformat()
    assert read_moment(written, NOW, zone)[0] == pytest.approx(NOW + ahead, abs=1e-3)


@given(st.text("0123456789-:T.+ZPWDM []/", max_size=24))
def test_any_text_is_a_time_or_a_clear_error(tail):
    for written in (tail, f"2031-01-10{tail}"):
        try:
            assert read_moment(written, NOW, "UTC")[0] > NOW
        except ToolError as error:
            assert str(error).endswith(".")
