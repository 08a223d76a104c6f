"""Exact arithmetic with percentages, units and dates. The text is parsed here; Python never evaluates it."""

import asyncio

from threadcite_tools.calculate.display import describe
from threadcite_tools.calculate.parser import evaluate
from threadcite_tools.calculate.tokens import tidy, tokenize

__all__ = ["calculate"]


async def calculate(expression: str) -> str:
    """Do arithmetic, percentages, units or dates.

    Args:
        expression: Like 15% of 80, 5 mi to km, or today - 1990-05-17.
    """
    expression = tidy(expression)
    # In a thread, because the first unit loads pint.
    return await asyncio.to_thread(lambda: f"{expression} {describe(evaluate(tokenize(expression)))}")
