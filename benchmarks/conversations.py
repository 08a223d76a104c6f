"""A real model with native tool calls, asked through Slack and Telegram, with a real wiki to look things up in."""

import json
import os
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from benchmarks.data import DATA
from benchmarks.report import print_table, share
from benchmarks.speed.environments import CACHE
from tests.harness import BotProcess, run
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram
from tests.standins.web import WebServer
from tests.wiki import mediawiki
from threadcite_bots.config.settings import given

_PATIENCE_SECONDS = 3600


@dataclass(frozen=True)
class Case:
    """One conversation. A right last answer holds `right`, and links to `page` if one is named."""

    kind: str
    text: str
    right: str
    page: str = ""
    reply: str = ""
    """What the user says next: to the bot's question, or else to put its guess right."""


CASES = (
    Case("look-up", "When did Tivoli Gardens open?", "1843", "Tivoli_Gardens"),
    Case("look-up", "In which year did Otterington railway station close?", "1958", "Otterington_railway_station"),
    Case("look-up", "Who designed Ruloe House?", "Douglas", "Ruloe_House"),
    Case("look-up", "What was Spartan Municipal Stadium called before?", "Universal", "Spartan_Municipal_Stadium"),
    Case("look-up", "Which city is the band Inkwell from?", "Winter Park", "Inkwell_(band)"),
    Case("look-up", "Who directed the film Moondance Alexander?", "Michael Damian", "Moondance_Alexander"),
    Case("look-up", "Em que ano nasceu o nadador Darren Lange?", "1971", "Darren_Lange"),
    Case("look-up", "For how many years did Disneyland's Rocket Jets run?", "30", "Rocket_Jets"),
    Case("arithmetic", "What is 1234 * 5678?", "652"),
    Case("arithmetic", "What is 26.2 miles in kilometres?", "42.1"),
    Case("vague", "When did the station open?", "1841", "Otterington_railway_station", "Otterington railway station"),
    Case("vague", "When did the park open?", "1843", "Tivoli_Gardens", "Tivoli Gardens"),
    Case("vague", "Who directed that film?", "Michael Damian", "Moondance_Alexander", "Moondance Alexander"),
    Case("vague", "Where is my favourite band from?", "Winter Park", "Inkwell_(band)", "Inkwell"),
    Case("vague", "Who designed it?", "Douglas", "Ruloe_House", "Ruloe House"),
    Case("vague", "In which year was he born?", "1971", "Darren_Lange", "Darren Lange"),
    Case(
        "vague",
        "When did my old school's stadium open?",
        "1930",
        "Spartan_Municipal_Stadium",
        "Spartan Municipal Stadium",
    ),
    Case("vague", "When did that ride close?", "1997", "Rocket_Jets", "Rocket Jets"),
    Case("research", "/research when Tivoli Gardens and Mystic Point opened", "1843", "Tivoli_Gardens"),
)


@dataclass(frozen=True)
class Outcome:
    """What the user saw, and what the log shows of the model's calls."""

    asked: bool
    right: bool
    cited: bool
    tools: Sequence[str]
    seconds: float


async def run_all(kinds: Sequence[str]) -> None:
    """The model is the one that the environment names. Transcripts go to standard error."""
    cache = CACHE / "wikis"
    cache.mkdir(parents=True, exist_ok=True)
    wiki = mediawiki.build(cache, "hotpot", (DATA / "wiki/hotpotqa.xml").read_bytes(), link_tables=False)
    cases = [case for case in CASES if not kinds or case.kind in kinds]
    with mediawiki.serve({"hotpot": wiki}) as address:
        outcomes = [
            await _converse(case, (Slack, Telegram)[number % 2], f"{address}/hotpot/api.php")
            for number, case in enumerate(cases)
        ]
    rows = []
    for kind in dict.fromkeys(case.kind for case in cases):
        some = [outcome for case, outcome in zip(cases, outcomes, strict=True) if case.kind == kind]
        rates = (share([bool(getattr(one, name)) for one in some]) for name in ("asked", "tools", "right", "cited"))
        rows.append([kind, *rates, f"{sum(one.seconds for one in some) / len(some):.0f}"])
    print_table(["Kind", "Asked back", "Called a tool", "Right", "Cited the page", "Seconds"], rows)


async def _converse(case: Case, platform_class: Any, wiki_url: str) -> Outcome:
    with tempfile.TemporaryDirectory() as folder:
        async with platform_class() as platform, WebServer() as web:
            env = given(os.environ) | _settings(Path(folder), wiki_url, web.url)
            bot, began = await BotProcess(env, platform).start(), time.monotonic()
            try:
                first = await platform.say(case.text.removeprefix("/") if platform.name == "slack" else case.text)
                await bot.settled(_PATIENCE_SECONDS)
                asked = bool(bot.query("SELECT 1 FROM questions"))
                if case.reply:
                    await platform.say(case.reply, reply_to=first if platform.name == "slack" else None)
                    await bot.settled(_PATIENCE_SECONDS)
            finally:
                await bot.stop()
            turns = [json.loads(body) for (body,) in bot.query("SELECT body FROM events WHERE type = 'turn'")]
            last = [message for message in platform.bot_messages() if not message.file][-1]
            ((place,),) = bot.query("SELECT place FROM threads LIMIT 1")
            transcript = await run("history", place, env=env, cwd=folder)
            print(f"=== {platform.name}: {case.text}\n{transcript.out}--- Seen: {last.text}\n", file=sys.stderr)
    return Outcome(
        asked=asked,
        right=case.right in last.text,
        cited=bool(case.page) and any(unquote(page).endswith(case.page) for page in last.pages),
        tools=[call["name"] for turn in turns for call in turn["calls"]],
        seconds=time.monotonic() - began,
    )


def _settings(folder: Path, wiki_url: str, stand_in: str) -> dict[str, str]:
    """The defaults, but with no web search: the wiki is all that there is."""
    return {
        "THREADCITE_DATABASE": str(folder / "store.db"),
        "THREADCITE_WIKIPEDIA_URL": wiki_url,
        "THREADCITE_YAHOO_URL": stand_in,
        "THREADCITE_SEARCH": "off",
        "THREADCITE_ALLOW": "*",
        "THREADCITE_METRICS_PORT": "off",
    }
