"""The operator's view as data, as Markdown and as a chart."""

import asyncio
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import partial

from threadcite.charts import Chart, Series, draw
from threadcite.inbox.messages import Request
from threadcite.log.files import Attachment
from threadcite.log.result import Result, literal
from threadcite.store import Store
from threadcite.text.clipping import clip
from threadcite.text.links import only_known_links
from threadcite.text.phrases import catalogue, phrase
from threadcite_bots.config.settings import Settings
from threadcite_bots.stats import quotes
from threadcite_bots.stats.figures import Json, Period, figures, read_period
from threadcite_bots.stats.prices import Prices

_MOST_QUOTED = 10
_QUOTED_CHARS = 200
_MOST_ROWS = 6
_CHARTED = ("questions", "doubted", "up", "failed", "down")  # In this order, the helpful are green and the wrong red.


async def gather(period: Period, store: Store, settings: Settings, public: set[str]) -> Json:
    """Return what `threadcite stats --json` prints. It quotes only what was said in the `public` chats."""
    counted = await asyncio.to_thread(figures, period, Prices(settings.prices))
    return counted | {
        "questions_without_source": await quotes.without_source(period, store, public),
        "marked_wrong": await quotes.marked_wrong(period, store, public),
    }


async def for_chat(request: Request, store: Store, settings: Settings) -> Result:
    """Return the reply to an admin's `stats`, with its chart. Outside Slack it quotes nothing."""
    period, address, language = await read_period(store, request.stats_days), request.message.address, request.language
    public = await quotes.public_chats(period, store, settings, address.user) if address.platform == "slack" else set()
    view = await gather(period, store, settings, public)
    picture = Attachment("stats.png", "image/png", await asyncio.to_thread(chart, view, language))
    return Result(as_markdown(view, language), attachments=(picture,), language=language)


def chart(view: Json, language: str) -> bytes:
    """Draw each day's questions, answers in doubt, failures and feedback as a PNG."""
    say, days = partial(_say, language), view["days"]
    series = [Series(say(name), [_row(day)[name] for day in days]) for name in _CHARTED]
    dates = [date.fromisoformat(day["day"]) for day in days]
    return draw(Chart("line" if len(days) > 1 else "bar", say("chart"), dates, series, language=language))


def as_markdown(view: Json, language: str) -> str:
    return "\n\n".join(_sections(view, language))


def _sections(view: Json, language: str) -> Iterator[str]:
    say = partial(_say, language)
    yield f"**{say('heading', first=view['from'], last=view['to'])}**"
    totals = [
        say("use", questions=view["questions"], people=view["people"], scheduled=view["scheduled_runs"]),
        *([say("delay", **view["delay"])] if view["delay"]["median"] is not None else []),
        say("doubts", answers=view["doubts"]["answers"], no_source=view["no_source"]),
        say("feedback", **view["feedback"], notes=view["team_notes"]),
    ]
    yield _list(totals)
    if view["models"]:
        yield f"**{say('by_model')}**\n" + _list(_model_line(model, language) for model in view["models"])
    if view["failures"]:
        causes = (f"{_cause(cause, language)}: {count}" for cause, count in view["failures"].items())
        yield f"**{say('by_cause')}**\n{_list(causes)}"
    if view["questions"]:
        yield _table(view["days"], language)
    if unsourced := view["questions_without_source"][:_MOST_QUOTED]:
        lines = (_quoted(one["question"]) + (f" (×{one['times']})" if one["times"] > 1 else "") for one in unsourced)
        yield f"**{say('without_source')}**\n{_list(lines)}"
    if wrong := view["marked_wrong"][-_MOST_QUOTED:]:
        lines = (" → ".join(map(_quoted, [one["question"], *one["expected_answer"][:1]])) for one in wrong)
        yield f"**{say('marked_wrong')}**\n{_list(lines)}"


def _row(day: Json) -> dict[str, int]:
    """Return the figures of a day that are shown over time, by the keys of their names."""
    counts = {"questions": day["questions"], "doubted": day["doubts"]["answers"]}
    return counts | {"failed": sum(day["failures"].values()), **day["feedback"]}


def _table(days: Sequence[Json], language: str) -> str:
    """Return the period in a few equal stretches, each named by its first day. The oldest may be shorter."""
    step = -(-len(days) // _MOST_ROWS)
    stretches = [days[max(end - step, 0) : end] for end in range(len(days), 0, -step)]
    names = list(_row(days[0]))
    rows = [[_say(language, name) for name in ("from", *names)], ["---", *["--:"] * len(names)]]
    for stretch in reversed(stretches):
        rows.append([stretch[0]["day"], *(str(sum(_row(day)[name] for day in stretch)) for name in names)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _model_line(model: Mapping[str, object], language: str) -> str:
    cost = model["cost"]
    price = f"${cost:,.{2 if cost >= 0.1 or not cost else 4}f}" if isinstance(cost, int | float) else ""
    words = {"model": literal(str(model["model"])), "cost": price or _say(language, "no_price")}
    return _say(language, "model", **{**model, **words})


def _cause(cause: str, language: str) -> str:
    """Name a cause. Those of one family, such as the files that cannot be read, share a phrase."""
    family = cause.partition("_")[0]
    if f"stats.cause.{cause}" in catalogue():
        return _say(language, f"cause.{cause}")
    named = family if f"stats.cause.{family}" in catalogue() else "other"
    return _say(language, f"cause.{named}") + ("" if cause == named else f" (`{cause}`)")


def _quoted(text: str) -> str:
    return literal(clip(only_known_links(text, ()), _QUOTED_CHARS))


def _list(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def _say(language: str, key: str, /, **values: object) -> str:
    return phrase(f"stats.{key}", language, **values)
