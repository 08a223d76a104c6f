"""The commands that only tell something: `help`, `sources`, `trace` and `usage`."""

from collections.abc import Iterator
from typing import Literal

from threadcite.evidence.claims import claims
from threadcite.evidence.passages import behind
from threadcite.inbox.messages import Recall, Request
from threadcite.log.events import MAIN, Answer
from threadcite.log.result import literal, quotation, reference
from threadcite.log.team_text import unreadable_runs, withheld
from threadcite.log.thread import Thread
from threadcite.runtime.commands.invocation import Invocation
from threadcite.runtime.commands.parsing import NAMES, with_prefix
from threadcite.runtime.delivery.progress import trace
from threadcite.runtime.policy import Policy
from threadcite.runtime.viewers import Readership
from threadcite.store import Store
from threadcite.text.clipping import clip
from threadcite.text.links import only_known_links
from threadcite.text.phrases import phrase

_CLAIM_CHARS = 150


async def help_text(call: Invocation) -> Request:
    def say(key: str) -> str:
        return phrase(key, call.language)

    lines = [f"- `{say(f'command.{name}')}`: {say(f'about.{name}')}" for name in NAMES]
    if call.prefix and not call.message.address.private:
        lines.insert(0, f"- `{call.prefix}ask`: {say('about.ask')}")
        lines.append(f"- `{call.prefix}context`: {say('about.context')}")
    return call.reply(with_prefix("\n".join([say("help"), "", *lines]), call.prefix))


async def research_hint(call: Invocation) -> Request:
    """Ask what to research. With a task, `research` is an ordinary request and does not come here."""
    return call.say("research.what")


async def sources(call: Invocation) -> Request:
    """Show the passage behind each citation of the last answer."""
    return await _from_the_log(call, "sources")


async def steps(call: Invocation) -> Request:
    """Show the last run's steps and cost, for the `trace` command."""
    return await _from_the_log(call, "trace")


async def _from_the_log(call: Invocation, command: Literal["sources", "trace"]) -> Request:
    """Reply from the log. If it holds the team's text that is left to the handler, which can ask who is reading."""
    thread = await call.this_or_latest_thread()
    log = Thread(await call.store.events.of(thread.id) if thread else ())
    if thread and log.scopes:
        return call.say("withheld").model_copy(update={"recall": Recall(command=command, thread=thread.id)})
    return call.reply(_SHOWN_BY[command](log, set(), call.language))


async def recalled(recall: Recall, store: Store, readership: Readership, language: str) -> str:
    """Return the reply to `sources` or `trace`, as its readers may have it."""
    if await store.quoted.is_marked(recall.thread):
        await store.quoted.strike(recall.thread)
    events = await store.events.of(recall.thread)
    readable = await readership.readable_in(events)
    return _SHOWN_BY[recall.command](Thread(withheld(events, readable)), unreadable_runs(events, readable), language)


def _sources(log: Thread, unreadable: set[str], language: str) -> str:
    answer = next((e for e in reversed(log.events) if isinstance(e, Answer) and e.agent == MAIN), None)
    if not answer or not answer.sources:
        return phrase("withheld" if answer and answer.run in unreadable else "no_sources", language)
    return "\n\n".join(_entries(answer, log, language))


def _entries(answer: Answer, log: Thread, language: str) -> Iterator[str]:
    """Each source, then each claim that rests on it above the source's words. Failing those, its closest passage."""
    for number, source in enumerate(answer.sources, 1):
        support = [one for one in answer.support if one.source == number and one.claim in answer.text]
        if source.computed or not support:
            texts = [one.text for one in log.readings(source, log.runs[answer.run]) if one.access != "unread"]
            yield quotation(number, source, behind(answer.text, number, texts) if texts else "", language)
            continue
        yield reference(number, source, language, support[0].words)
        for one in support:
            claim = " ".join(claim.text for claim in claims(one.claim, ()))
            yield f"{literal(clip(claim, _CLAIM_CHARS))}\n> {literal(only_known_links(one.words, ()))}"


def _steps(log: Thread, unreadable: set[str], language: str) -> str:
    if not log.events:
        return phrase("no_trace", language)
    if (run := log.runs[log.events[-1].run]).id in unreadable:
        return phrase("withheld", language)
    used = run.usage
    tokens = used.input_tokens + used.output_tokens
    total = phrase("trace_total", language, calls=used.model_calls, tokens=tokens, seconds=round(run.elapsed))
    return f"{trace(run)}\n\n{total}".strip()


_SHOWN_BY = {"sources": _sources, "trace": _steps}


async def usage(call: Invocation) -> Request:
    """Show the author's questions and tokens today, with their caps."""
    return call.reply(await usage_today(call.message.author.id, call.store, call.policy, call.language))


async def usage_today(person: str, store: Store, policy: Policy, language: str) -> str:
    questions, tokens = await store.usage.today(person)
    cap = policy.per_person
    return phrase("usage", language, questions=_out_of(questions, cap.questions), tokens=_out_of(tokens, cap.tokens))


def _out_of(used: int, most: int | None) -> str:
    return str(used) if most is None else f"{used} / {most}"
