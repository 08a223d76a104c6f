"""What model calls cost in US dollars: at the operator's own prices, or else at the provider's list prices."""

from collections.abc import Iterable
from datetime import UTC, date, datetime

import genai_prices

from threadcite.log.events import Usage
from threadcite_bots.config.setting_types import PRICE

_FREE = ("local", "ollama")
_LISTED_AS = {
    "gemini": "google",
    "vertex": "google",
    "openai-text": "openai",
    "openai-responses": "openai",
    "bedrock": "aws",
    "xai": "x-ai",
}


class Prices:
    """Prices calls. The list prices are those that the package genai-prices was installed with; nothing is fetched."""

    def __init__(self, own: Iterable[str]) -> None:
        """`own` are the entries of THREADCITE_PRICES."""
        self._own = {match[1]: (float(match[2]), float(match[3])) for match in map(PRICE.fullmatch, own) if match}

    def cost(self, model: str, usage: Usage, day: date) -> float | None:
        """Return what a day's calls to a model cost; None if its price is unknown."""
        if price := self._own.get(model):
            return (usage.input_tokens * price[0] + usage.output_tokens * price[1]) / 1e6
        provider, _, model_id = model.partition(":")
        if provider in _FREE:
            return 0
        # Some prices rise with the length of a prompt, so it is the average call that is priced.
        tokens = usage.input_tokens + usage.output_tokens
        average = [round(count / usage.model_calls) for count in (usage.input_tokens, usage.output_tokens)]
        try:
            priced = genai_prices.calc_price(
                genai_prices.Usage(input_tokens=average[0], output_tokens=average[1]),
                model_id,
                provider_id=_LISTED_AS.get(provider, provider),
                genai_request_timestamp=datetime(day.year, day.month, day.day, 12, tzinfo=UTC),
            )
        except LookupError:
            return None
        return float(priced.total_price) * tokens / max(sum(average), 1)
