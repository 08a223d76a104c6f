"""A digest's schedule: times of day, on certain days, in one time zone."""

from calendar import monthrange
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from threadcite.log.events import Record
from threadcite.text.phrases import phrase


class Schedule(Record):
    """Times of day on some weekdays or days of the month; on every day if none is named."""

    times: tuple[str, ...]
    """Each written like `09:00`, in order."""
    weekdays: tuple[int, ...] = ()
    """Monday is 0."""
    month_days: tuple[int, ...] = ()
    """A day that a month lacks stands for its last."""
    zone: str

    def next_after(self, moment: float) -> float:
        """Return the first scheduled time after a moment.

        A time that daylight saving skips comes that much later. One that it repeats comes the first time only.
        """
        zone = ZoneInfo(self.zone)
        day = datetime.fromtimestamp(moment, zone).date() - timedelta(days=1)
        while True:
            moments = (datetime.combine(day, time.fromisoformat(at), zone).timestamp() for at in self.times)
            if self._falls_on(day) and (later := [one for one in moments if one > moment]):
                return min(later)
            day += timedelta(days=1)

    def described(self, language: str) -> str:
        """Return the schedule in words."""
        names = phrase("weekdays", language).split()
        days = [names[day] for day in self.weekdays]
        days += [phrase("digest.month_day", language, day=day) for day in self.month_days]
        when = ", ".join(days) or phrase("digest.daily", language)
        return phrase("digest.when", language, days=when, times=", ".join(self.times), zone=self.zone)

    def shown(self, moment: float) -> str:
        """Write a moment as a date and time in the schedule's zone."""
        return f"{datetime.fromtimestamp(moment, ZoneInfo(self.zone)):%Y-%m-%d %H:%M}"

    def _falls_on(self, day: date) -> bool:
        last = monthrange(day.year, day.month)[1]
        named = day.weekday() in self.weekdays or day.day in (min(one, last) for one in self.month_days)
        return named or not (self.weekdays or self.month_days)
