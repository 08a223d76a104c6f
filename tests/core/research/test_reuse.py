"""What counts as the same sub-task, and the same look-up."""

import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.research.team import Script, agent_for, look_then_tell, markdown_of, others_to_run, plan
from threadcite import Thread
from threadcite.common.single_flight import SingleFlight
from threadcite.research import reuse
from threadcite.text.similarity import says_the_same


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Find Apple's 2024 revenue", "Look up the revenue of Apple in 2024"),
        ("Research the applications of generative AI", "Generative AI applications"),
        ("What is the population of São Paulo?", "São Paulo population"),
        ("Pesquisar a receita da Vale em 2024", "Receita de 2024 da Vale"),
        ("台積電 2024 營收", "台積電 ２０２４ 營收。"),
    ],
)
def test_a_rewording_is_the_same(one, other):
    assert says_the_same(one, other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("2024 revenue", "2025 revenue"),
        ("Apple revenue", "Apple 2024 revenue"),
        ("Q1 revenue", "Q2 revenue"),
        ("revenue in March", "revenue in May"),
        ("revenue last year", "revenue this year"),
        ("Microsoft revenue", "Microstrategy revenue"),
        ("GDP of Niger", "GDP of Nigeria"),
        ("Tesla Model S range", "Tesla Model X range"),
        ("benefits of vitamin A", "benefits of vitamin"),
        ("history of C++", "history of C#"),
        ("price of lithium", "price of cobalt"),
        ("exports from China to Brazil", "exports to China from Brazil"),
        ("effect of wages on inflation", "effect of inflation on wages"),
        ("Google sues Apple", "Apple sues Google"),
        ("revenue before 2020", "revenue after 2020"),
        ("growth of 1.5%", "growth of 15%"),
        ("growth of 5%", "growth of -5%"),
        ("countries in the EU", "countries not in the EU"),
        ("price in $", "price in €"),
        ("台積電營收", "聯發科營收"),
    ],
)
def test_another_entity_figure_or_date_is_not(one, other):
    assert not says_the_same(one, other)
    assert not says_the_same(other, one)


@given(st.integers(0, 3000), st.integers(0, 3000), st.sampled_from(["Acme {} revenue", "{} units", "第{}季營收"]))
def test_texts_that_differ_only_in_a_figure_are_the_same_just_when_it_is(one, other, form):
    assert says_the_same(form.format(one), form.format(other)) == (one == other)


def specialist(asked):
    asked.text = "Height of Alpha"
    return look_then_tell


async def twice(first, second, requests=("Towers", "Towers again"), threads=None):
    """How many calls the second job's specialist made, and its result."""
    plans = iter(plan({"id": "1", **task}) for task in (first, second))
    script = Script(lambda asked: next(plans), specialist=specialist)
    agent, threads = agent_for(script), threads or [Thread()] * 2
    await agent.research(requests[0], threads[0])
    script.asked.clear()
    result = await agent.research(requests[1], threads[1])
    return sum(asked.role == "specialist" for asked in script.asked), result


def described(description, prompt=None):
    return {"taskDescription": description, "agentTaskPrompt": prompt}


async def test_a_reworded_sub_task_is_reused_with_its_sources():
    calls, result = await twice(
        described("Find Alpha's 2024 height", "Look up the official figure for the spire."),
        described("Height of Alpha in 2024", "Please find the spire's official figures."),
    )
    assert (calls, result.notices) == (0, ())
    assert "https://towers.example/Alpha" in markdown_of(result)


@pytest.mark.parametrize(
    ("first", "second", "requests"),
    [
        (described("Alpha's 2024 height"), described("Alpha's 2025 height"), ("Towers", "Towers")),
        (described("Height", "Measure Alpha."), described("Height", "Measure Beta."), ("Towers", "Towers")),
        (described("市場規模", "查詢台灣的市場"), described("市場規模", "查詢日本的市場"), ("台灣", "日本")),
        (described("Trade", "From China to Peru"), described("Trade", "From Peru to China"), ("Trade", "Trade")),
        (described("Preço", "Price the coffee"), described("Preço", "Price the soy"), ("O café", "A soja")),
        (described("Market size"), described("Market size"), ("All on lithium", "All on cobalt")),
        (described("Size", "Size the lithium market"), described("Size", "Size the tin market"), ("lithium", "tin")),
    ],
)
async def test_a_sub_task_on_something_else_is_not(first, second, requests):
    assert (await twice(first, second, requests))[0] == 2


async def test_the_planner_is_shown_what_it_can_reuse_and_a_review_gets_fresh_work():
    same = {"id": "1", **described("Height of Alpha", "Measure the spire.")}
    script, thread = Script(plan(same), reviewer=plan(same, described("Height of Beta"))), Thread()
    agent = agent_for(script)
    await agent.research("Towers", thread)
    assert script.calls["Alpha"] == 4
    assert "Measure the spire." not in script.last("planner").system
    await agent.research("Towers again", thread)
    assert "Measure the spire." in script.last("planner").system


async def test_nothing_is_reused_across_threads_or_after_it_expires(monkeypatch):
    same = described("Height of Alpha")
    assert (await twice(same, same))[0] == 0
    assert (await twice(same, same, threads=[Thread(), Thread()]))[0] == 2
    monkeypatch.setattr(reuse, "FRESH_SECONDS", 0)
    assert (await twice(same, same))[0] == 2


async def test_shared_work_outlives_one_waiter_and_ends_with_the_last():
    once, began, finish = SingleFlight(), [], asyncio.Event()

    async def work():
        began.append(asyncio.current_task())
        await finish.wait()
        return "done"

    leaving, staying, alone = (asyncio.create_task(once.do(key, work)) for key in "aab")
    await others_to_run()
    leaving.cancel()
    alone.cancel()
    await others_to_run()
    finish.set()
    assert await staying == "done"
    assert [task.cancelled() for task in began] == [False, True]
