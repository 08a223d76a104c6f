"""Worked examples for the text protocol. One is shown only when every tool that it calls is on offer."""

from collections.abc import Collection
from dataclasses import dataclass

from threadcite.events import Call
from threadcite.models.text_parser import Turn


@dataclass(frozen=True)
class Example:
    question: str
    action: Turn
    observation: str
    answer: Turn


EXAMPLES = (
    Example(
        "Who designed the Sydney Opera House?",
        Turn("I should look it up.", (Call(name="wikipedia", arguments={"query": "Sydney Opera House"}),)),
        "[1] Sydney\nSydney is a city in Australia.\n\n"
        "[2] Sydney Opera House\nThe Sydney Opera House is an arts centre designed by Jørn Utzon.",
        Turn("Source 2 says who.", answer="It was designed by Jørn Utzon.", sources=(2,)),
    ),
    Example(
        "How much is forty two plus 19?",
        Turn("I should calculate it.", (Call(name="calculate", arguments={"expression": "42 + 19"}),)),
        "42 + 19 = 61",
        Turn("I have the result.", answer="42 + 19 is 61."),
    ),
    Example(
        "Which country is my town in?",
        Turn("Only the user knows the town.", (Call(name="parameter_query", arguments={"question": "Which town?"}),)),
        "Lyon, the French one",
        Turn("The user told me.", answer="Lyon is in France."),
    ),
)


def examples_for(tool_names: Collection[str]) -> list[Example]:
    return [example for example in EXAMPLES if all(call.name in tool_names for call in example.action.calls)]
