"""Times on somebody's wall clock."""

from calendar import monthrange
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from threadcite.log.events import Record
from threadcite.text.phrases import phrase


class Schedule(Record):
    """With no days named, every day."""

    times: tuple[str, ...]
    """As `09:00`, in order."""
    weekdays: tuple[int, ...] = ()
    """Monday is 0."""
    month_days: tuple[int, ...] = ()
    """A day that a month lacks stands for its last."""
    zone: str

    def next_after(self, moment: float) -> float:
        """A time that daylight saving skips comes that much later, and one that it repeats comes the first time."""
        zone = ZoneInfo(self.zone)
        day = datetime.fromtimestamp(moment, zone).date() - timedelta(days=1)
        while True:
            moments = (datetime.combine(day, time.fromisoformat(at), zone).timestamp() for at in self.times)
            if self._falls_on(day) and (later := [one for one in moments if one > moment]):
                return min(later)
            day += timedelta(days=1)

    def described(self, language: str) -> str:
        names = phrase("weekdays", language).split()
        days = [names[day] for day in self.weekdays]
        days += [phrase("digest.month_day", language, day=day) for day in self.month_days]
        when = ", ".join(days) or phrase("digest.daily", language)
        return phrase("digest.when", language, days=when, times=", ".join(self.times), zone=self.zone)

    def shown(self, moment: float) -> str:
        return f"{datetime.fromtimestamp(moment, ZoneInfo(self.zone)):%Y-%m-%d %H:%M}"

    def _falls_on(self, day: date) -> bool:
        last = monthrange(day.year, day.month)[1]
        named = day.weekday() in self.weekdays or day.day in (min(one, last) for one in self.month_days)
        return named or not (self.weekdays or self.month_days)
