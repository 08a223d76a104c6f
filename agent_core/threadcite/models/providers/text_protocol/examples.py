"""Worked examples for the text protocol. One is shown only when every tool that it calls is on offer."""

from collections.abc import Collection
from dataclasses import dataclass

from threadcite.log.events import Call
from threadcite.models.providers.text_protocol.parser import Turn


@dataclass(frozen=True)
class Example:
    """A question, the call that it leads to, that call's result, and the answer."""

    question: str
    action: Turn
    observation: str
    answer: Turn


EXAMPLES = (
    Example(
        "When was Marie Curie born?",
        Turn("I should search Wikipedia.", (Call(name="wikipedia", arguments={"query": "Marie Curie"}),)),
        "[1] Pierre Curie\nPierre Curie was a physicist.\n\n"
        "[2] Marie Curie\nMarie Curie (7 November 1867 - 4 July 1934) was a chemist.",
        Turn("Source 2 says it.", answer="Marie Curie was born on 7 November 1867.", sources=(2,)),
    ),
    # Without this one, a small model guesses a yes or a no instead of looking it up.
    Example(
        "Is the Eiffel Tower made of steel? Answer in a few words.",
        Turn("I should search Wikipedia.", (Call(name="wikipedia", arguments={"query": "Eiffel Tower"}),)),
        "[1] Eiffel Tower\nThe Eiffel Tower is a wrought-iron tower in Paris.",
        Turn("Source 1 says that it is made of wrought iron.", answer="No", sources=(1,)),
    ),
    Example(
        "Who designed the Sydney Opera House?",
        Turn("I should search Wikipedia.", (Call(name="wikipedia", arguments={"query": "Sydney Opera House"}),)),
        "Error: The wiki did not respond.",
        Turn("The search failed.", answer="I could not reach Wikipedia, so I cannot check that."),
    ),
    Example(
        "How many days of leave do we get?",
        Turn(
            "I should search the team's documents.", (Call(name="team_search", arguments={"query": "days of leave"}),)
        ),
        "[1] handbook.md\nStaff get 25 days of leave a year.",
        Turn("Source 1 says it.", answer="Staff get 25 days of leave a year.", sources=(1,)),
    ),
    Example(
        "How much is forty two plus 19?",
        Turn("I should calculate it.", (Call(name="calculate", arguments={"expression": "42 + 19"}),)),
        "42 + 19 = 61",
        Turn("I have the result.", answer="42 + 19 is 61."),
    ),
    Example(
        "What is the capital city?",
        Turn(
            "The user did not say which country, so I should ask.",
            (Call(name="parameter_query", arguments={"question": "Of which country?"}),),
        ),
        "The user replied: Peru",
        Turn("The user told me.", answer="The capital of Peru is Lima."),
    ),
)


def examples_for(tool_names: Collection[str]) -> list[Example]:
    return [example for example in EXAMPLES if all(call.name in tool_names for call in example.action.calls)]
