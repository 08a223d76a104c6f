import asyncio
import time
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from tests.core.models.prompts import error_of, hang, prompt
from tests.core.models.providers import entry
from tests.standins.gemini import GeminiServer, out_of_quota
from tests.standins.openai import OpenAIServer, failure
from threadcite.log.events import Completion
from threadcite.models import fallback
from threadcite.models.base import Limits, Model, ModelError
from threadcite.models.catalog import ModelOptions, load_fallback
from threadcite.models.fallback import Fallback, for_side_work
from threadcite.models.providers.openai.model import OpenAICompatible


class Notebook(dict):
    """A `Memory` that a test can hand to one `Fallback` after another."""

    async def get(self, key):
        return super().get(key)

    async def set(self, key, value):
        self[key] = value


class Flaky(Model):
    """Fails in the ways given, each a kind or a `(kind, delay)`, and then answers with its name."""

    def __init__(self, name, *faults):
        self.name, self.faults = name, list(faults)
        self.calls = self.preparations = 0

    @property
    def limits(self):
        return Limits(run_seconds=len(self.name))

    async def prepare(self):
        self.preparations += 1

    async def generate(self, prompt, on_draft=None):
        self.calls += 1
        if not self.faults:
            return Completion(text=self.name)
        kind, delay = fault if isinstance(fault := self.faults.pop(0), tuple) else (fault, None)
        raise ModelError(kind, self.name, retry_after=delay)


@pytest.fixture
def sleeps(monkeypatch):
    slept = []

    async def sleep(seconds):
        slept.append(seconds)

    monkeypatch.setattr(asyncio, "sleep", sleep)
    return slept


async def answer(model):
    reply = await model.generate(prompt())
    return reply.text, reply.replaces


async def test_a_passing_fault_is_retried_after_the_servers_delay(sleeps):
    spare = Flaky("spare")
    model = Fallback([Flaky("first", ("quota", 2), ("unavailable", 3)), spare])
    await model.prepare()
    assert await answer(model) == ("first", "")
    assert (sleeps, spare.preparations) == ([2, 3], 0)


async def test_a_minutes_quota_is_sat_out_only_by_the_last_model(sleeps):
    assert await answer(Fallback([Flaky("first", ("quota", 26)), Flaky("spare", ("quota", 34))])) == ("spare", "first")
    assert sleeps == [34]


@pytest.mark.parametrize("faults", [["retired"], ["unavailable"] * 3, ["quota"] * 3, [("quota", 9000)]])
async def test_goes_down_the_list_and_stays_there(sleeps, faults):
    first, spare = Flaky("first", *faults), Flaky("the spare")
    model = Fallback([first, spare])
    assert model.limits == first.limits
    assert [await answer(model), await answer(model)] == [("the spare", "first"), ("the spare", "")]
    assert (first.calls, model.limits) == (len(faults), spare.limits)


@pytest.mark.parametrize("kind", ["too_long", "blocked", "bad_key", "rejected"])
async def test_faults_of_the_request_or_the_settings_are_raised_at_once(kind):
    assert (await error_of(Fallback([Flaky("first", kind), Flaky("spare")]))).kind == kind


async def test_when_all_fail_the_first_cause_is_given_and_all_are_asked_next_time():
    model = Fallback([Flaky("first", ("quota", 9000)), Flaky("spare", "retired")])
    assert (await error_of(model)).kind == "quota"
    assert await answer(model) == ("first", "")


async def test_each_outage_is_announced_once(monkeypatch):
    first = Flaky("first", ("quota", 9000), ("quota", 9000))
    model = Fallback([first, Flaky("spare")], Notebook())
    today, replies = time.time(), []
    for day in range(3):
        monkeypatch.setattr(time, "time", lambda day=day: today + day * 86400)
        replies.append(await answer(model))
    first.faults = ["retired"]
    assert [*replies, await answer(model)] == [("spare", "first"), ("spare", ""), ("first", ""), ("spare", "first")]


async def test_a_model_that_cannot_be_prepared_is_passed_over():
    class Missing(Flaky):
        async def prepare(self):
            raise ModelError("unavailable", self.name)

    model = Fallback([Missing("first"), Flaky("spare")])
    await model.prepare()
    assert await answer(model) == ("spare", "first")
    with pytest.raises(ModelError):
        await Fallback([Missing("only")]).prepare()


async def test_a_spent_day_is_remembered_across_restarts_but_not_across_keys(start):
    server = await start(
        GeminiServer(lambda body: "ok" if body["model"] == "lite" else out_of_quota("PerDay", "7200s"))
    )
    memory, replies = Notebook(), []
    for key in ["first-test-key", "first-test-key", "second-test-key"]:
        options = ModelOptions(gemini_api_key=key, gemini_base_url=server.url)
        replies.append(await answer(await start(load_fallback(["gemini:flash", "gemini:lite"], options, memory))))
    assert replies == [("ok", "gemini:flash"), ("ok", ""), ("ok", "gemini:flash")]
    assert [request["model"] for request in server.requests] == ["flash", "lite", "lite", "flash", "lite"]


async def test_a_hung_model_gives_way_at_once(start):
    server = await start(OpenAIServer(hang))
    hung = await start(OpenAICompatible(entry("openai:hung", server.url, silence_seconds=0.1)))
    hung.generate = AsyncMock(wraps=hung.generate)  # The server may not see a request that is given up so soon.
    assert await answer(Fallback([hung, Flaky("spare")])) == ("spare", "openai:hung")
    assert hung.generate.call_count == 1


@pytest.fixture
def clock(monkeypatch):
    """Sleeping takes no time, and moves the monotonic clock of the fallback on."""
    now = SimpleNamespace(monotonic=lambda: now.seconds, time=time.time, seconds=1000.0)

    async def sleep(seconds):
        now.seconds += seconds

    monkeypatch.setattr(fallback, "time", now)
    monkeypatch.setattr(asyncio, "sleep", sleep)
    return now


class Down(Flaky):
    """Is unavailable until the clock has moved on by `seconds`."""

    def __init__(self, name, clock, seconds):
        super().__init__(name)
        self.clock, self.back = clock, clock.seconds + seconds

    async def generate(self, prompt, on_draft=None):
        self.faults = ["unavailable"] * (self.clock.seconds < self.back)
        return await super().generate(prompt)


@pytest.mark.parametrize("spares", [0, 1])
async def test_an_outage_is_waited_out_within_the_deadline(clock, spares):
    model = Fallback([Down("first", clock, 30), *[Flaky("spent", *[("quota", 9000)] * 99)] * spares])
    assert (await model.generate(prompt(deadline=clock.seconds + 120))).text == "first"
    assert 1030 <= clock.seconds < 1040


@pytest.mark.parametrize(("seconds", "gives_up_by"), [(20, 20), (600, 95)])
async def test_a_longer_outage_is_reported_before_the_deadline(clock, seconds, gives_up_by):
    with pytest.raises(ModelError, match="unavailable"):
        await Fallback([Down("first", clock, 9000)]).generate(prompt(deadline=clock.seconds + seconds))
    assert gives_up_by - 15 < clock.seconds - 1000 < gives_up_by


async def test_a_rate_limit_that_outlasts_the_deadline_is_reported_at_once(clock):
    with pytest.raises(ModelError, match="quota"):
        await Fallback([Flaky("first", ("quota", 40))]).generate(prompt(deadline=clock.seconds + 30))
    assert clock.seconds == 1000


async def test_a_rest_recorded_while_the_clock_was_a_year_ahead_is_over(monkeypatch):
    model, today = Fallback([Flaky("first", "retired"), Flaky("spare")]), time.time()
    monkeypatch.setattr(time, "time", lambda: today + 365 * 86400)
    await answer(model)
    monkeypatch.setattr(time, "time", lambda: today)
    assert await answer(model) == ("first", "")


async def test_geminis_minute_is_waited_out_when_its_error_is_labelled_as_a_stream(start):
    limited = out_of_quota("GenerateRequestsPerMinutePerProjectPerModel-FreeTier", "0.3s")
    assert limited.content_type == "text/event-stream"
    server = await start(GeminiServer([limited, "ok"]))
    model = await start(load_fallback(["gemini:flash"], ModelOptions(gemini_api_key="k", gemini_base_url=server.url)))
    assert await answer(model) == ("ok", "")


@pytest.fixture
async def free_tier(start, monkeypatch):
    """Flash refuses its first call, for a limit of three a day. Gives the models as a new process would, on a day."""
    memory, today = Notebook(), time.time()
    refusals = [out_of_quota("GenerateRequestsPerDayPerProjectPerModel-FreeTier", "30s", limit=3)]
    server = await start(GeminiServer(lambda body: refusals.pop() if refusals else body["model"]))

    async def on_day(day):
        monkeypatch.setattr(time, "time", lambda: today + day * 86400)
        options = ModelOptions(gemini_api_key="k", gemini_base_url=server.url)
        return await start(load_fallback(["gemini:flash", "gemini:middle", "gemini:lite"], options, memory))

    return on_day


async def test_a_daily_limit_is_learnt_counted_against_and_spared(free_tier):
    model = await free_tier(0)
    assert await for_side_work(model) is model
    await answer(model)
    assert (await model.daily_quota()).left == 0
    model = await free_tier(1)
    assert [await answer(model), await answer(await for_side_work(model))] == [("flash", ""), ("lite", "")]
    assert ((quota := await model.daily_quota()).requests, quota.left) == (3, 2)
    assert (await (await free_tier(2)).daily_quota()).left == 3
    assert await (await free_tier(31)).daily_quota() is None


async def test_a_daily_limit_that_is_well_exceeded_has_been_raised(free_tier):
    await answer(await free_tier(0))
    model = await free_tier(1)
    for _ in range(7):
        assert await model.daily_quota()
        await answer(model)
    assert await for_side_work(model) is model


@pytest.mark.parametrize(
    ("words", "requests"),
    [
        ("Rate limit reached for model `m` on requests per day (RPD): Limit 1000, Used 1000, Requested 1.", 1000),
        ("Rate limit reached for model `m` on tokens per day (TPD): Limit 100000, Used 99990, Requested 99.", None),
    ],
)
async def test_other_providers_daily_limits(start, words, requests):
    server = await start(OpenAIServer([failure(429, words, headers={"Retry-After": "900"})]))
    model = await start(load_fallback(["openai:m"], ModelOptions(openai_base_url=server.url)))
    await error_of(model)
    assert ((quota := await model.daily_quota()) and quota.requests) == requests
