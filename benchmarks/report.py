"""Results as Markdown, ready for the docs."""

from collections.abc import Iterable, Sequence


def share(outcomes: Sequence[bool]) -> str:
    return f"{sum(outcomes) / len(outcomes):.1%} ({sum(outcomes)}/{len(outcomes)})" if outcomes else "no cases"


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    for row in [header, ["---"] * len(header), *rows]:
        print(f"| {' | '.join(row)} |")
    print()
