"""Searches with ddgs, which needs no key.

It runs in a process of its own, because its threads can be neither cancelled nor left behind at exit.
"""

import asyncio
import json
import sys
from asyncio.subprocess import DEVNULL, PIPE
from pathlib import Path

from threadcite_tools.web.hits import HITS_ASKED, EnginesRefused, Hit, Query, SearchUnavailable

ENGINE_SECONDS = 4
_WORKER = Path(__file__).with_name("ddgs_worker.py")
# Left to itself, ddgs starts with two encyclopedias, which know neither dates nor sites.
_ENGINES_WITH_DATES = "duckduckgo,brave,startpage,yahoo"


async def search_ddgs(url: str | None, query: Query) -> list[Hit]:
    """Search the engines that ddgs scrapes. With a `url`, only DuckDuckGo is asked, and at that address."""
    options = {
        "query": query.with_site,
        "timelimit": query.recent and query.recent[0],
        "max_results": HITS_ASKED,
        "backend": _ENGINES_WITH_DATES if query.recent else f"{_ENGINES_WITH_DATES},mojeek",
    }
    # Run by its path, it starts without importing this package. -P keeps its neighbours off sys.path.
    command = sys.executable, "-P", _WORKER
    worker = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
    request = {"url": url, "seconds": ENGINE_SECONDS, "options": options}
    try:
        output, _ = await worker.communicate(json.dumps(request).encode())
    finally:
        if worker.returncode is None:
            worker.kill()
            await worker.wait()
    if worker.returncode:
        raise SearchUnavailable("is out of reach: no engine that ddgs asked gave an answer")
    reply = json.loads(output)
    if reply["refusals"] and not reply["results"]:
        raise EnginesRefused(reply["refusals"])
    return [Hit(each["title"], each["href"], each["body"]) for each in reply["results"]]
