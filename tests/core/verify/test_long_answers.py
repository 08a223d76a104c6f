"""A long streamed answer is checked in proportion to its length, away from the event loop, and before it is shown."""

import asyncio
import threading

import pytest

from benchmarks.load.samples import long_answer, survey
from threadcite import Agent, Thread
from threadcite.evidence.checks.checker import Checker
from threadcite.testing import ScriptedModel, call
from threadcite.verify.verifier import QUICK_TO_CHECK_CHARS

pytestmark = pytest.mark.slow

FORGED = "The depth is 98,765 metres [1]."


class Watched(Thread):
    def __init__(self):
        super().__init__()
        self.drafts = []

    def draft(self, text):
        self.drafts.append(text)


class Streaming(ScriptedModel):
    """It lets each check finish, so that no draft is skipped. `first` is a try that breaks off."""

    first = ""

    async def generate(self, prompt, on_draft):
        completion = await super().generate(prompt)
        for text in (self.first, completion.text) if completion.text else ():
            for end in range(0, len(text), 16):
                on_draft(text[: end + 16])
                await asyncio.gather(*(t for t in asyncio.all_tasks() if "_check_aside" in t.get_coro().__qualname__))
        return completion


async def ask(*answers, first=""):
    model = Streaming([call("survey"), *answers])
    model.first = first
    return await Agent(model, [survey]).ask("How deep?", thread := Watched()), thread.drafts


@pytest.fixture
def checked(monkeypatch):
    """The length of each text, and whether the event loop checked it."""
    texts, check = [], Checker.check

    def noted(self, text):
        texts.append((len(text), threading.current_thread() is threading.main_thread()))
        return check(self, text)

    monkeypatch.setattr(Checker, "check", noted)
    return texts


@pytest.mark.parametrize("chars", [5_000, 20_000, 50_000])
async def test_all_the_drafts_together_are_a_few_times_the_answer(checked, chars):
    result, drafts = await ask(answer := long_answer(chars))
    assert (result.text, result.notices) == (answer, ())
    assert len(drafts[-1]) > 3_000
    assert all(answer.startswith(f"{draft}\n\n") for draft in drafts)
    assert sum(length for length, _ in checked) < 6 * chars
    assert max(length for length, on_the_loop in checked if on_the_loop) <= QUICK_TO_CHECK_CHARS


@pytest.mark.parametrize("at", [1_000, 6_000, 30_000])
async def test_no_draft_holds_a_false_figure_or_a_foreign_link(at):
    answer = f"{long_answer(at)}\n\nSee https://made.up/page\n\n{FORGED}\n\n{long_answer(8_000)}"
    result, drafts = await ask(answer, answer)
    assert result.unverified == ("98,765",)
    assert drafts
    assert [draft for draft in drafts if "98,765" in draft or "made.up" in draft] == []


async def test_drafts_start_again_when_the_model_does():
    _, drafts = await ask("It is 101 metres deep [1].\n\nThat is all that the survey says.", first=long_answer(6_000))
    assert drafts[-1] == "It is 101 metres deep [1]."
