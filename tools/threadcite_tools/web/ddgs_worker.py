"""One ddgs search: a request on standard input, its results and refusals on standard output, both in JSON."""

import faulthandler
import json
import sys
from typing import Any

_GRACE_SECONDS = 30


def search(url: str | None, seconds: int, options: dict[str, Any]) -> dict[str, Any]:
    from ddgs.base import BaseSearchEngine
    from ddgs.ddgs import DDGS
    from ddgs.engines import ENGINES
    from ddgs.engines.duckduckgo import Duckduckgo
    from ddgs.exceptions import DDGSException

    refusals: list[str] = []

    def request(engine: Any, *arguments: Any, **named: Any) -> str | None:
        """As the library's, which takes any status but 200 for an empty page. Raising would cut the others short."""
        response = engine.http_client.request(*arguments, **named)
        if response.status_code == 200:
            return str(response.text)
        refusals.append(f"{engine.name} answered HTTP {response.status_code}")
        return None

    BaseSearchEngine.request = request  # type: ignore[assignment, method-assign]
    if url:
        Duckduckgo.search_url = url
        ENGINES["text"] = {"duckduckgo": Duckduckgo}
    try:
        results = DDGS(timeout=seconds).text(**options)
    except DDGSException as error:
        if str(error) != "No results found.":
            raise
        results = []
    return {"results": results, "refusals": sorted(refusals)}


if __name__ == "__main__":
    request = json.load(sys.stdin)
    # In case the parent has been killed.
    faulthandler.dump_traceback_later(request["seconds"] + _GRACE_SECONDS, exit=True)
    json.dump(search(**request), sys.stdout)
