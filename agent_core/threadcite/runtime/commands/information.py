"""The commands that only tell something: `help`, `sources`, `trace` and `usage`."""

from collections.abc import Iterator

from threadcite.evidence.claims import claims
from threadcite.evidence.passages import behind
from threadcite.inbox.messages import Request
from threadcite.log.events import MAIN, Answer
from threadcite.log.result import literal, quotation, reference
from threadcite.log.thread import Thread
from threadcite.runtime.commands.invocation import Invocation
from threadcite.runtime.commands.parsing import NAMES, with_prefix
from threadcite.runtime.delivery.progress import trace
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
    log = await _log(call)
    answer = next((e for e in reversed(log.events) if isinstance(e, Answer) and e.agent == MAIN), None)
    if not answer or not answer.sources:
        return call.say("no_sources")
    return call.reply("\n\n".join(_entries(answer, log, call.language)))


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


async def steps(call: Invocation) -> Request:
    """Show the last run's steps and cost, for the `trace` command."""
    log = await _log(call)
    if not log.events:
        return call.say("no_trace")
    run = log.runs[log.events[-1].run]
    used = run.usage
    tokens = used.input_tokens + used.output_tokens
    total = phrase("trace_total", call.language, calls=used.model_calls, tokens=tokens, seconds=round(run.elapsed))
    return call.reply(f"{trace(run)}\n\n{total}".strip())


async def usage(call: Invocation) -> Request:
    """Show the author's questions and tokens today, with their caps."""
    questions, tokens = await call.store.usage.today(call.message.author.id)
    cap = call.policy.per_person
    return call.say("usage", questions=_out_of(questions, cap.questions), tokens=_out_of(tokens, cap.tokens))


def _out_of(used: int, most: int | None) -> str:
    return str(used) if most is None else f"{used} / {most}"


async def _log(call: Invocation) -> Thread:
    thread = await call.this_or_latest_thread()
    return Thread(await call.store.events.of(thread.id) if thread else ())
