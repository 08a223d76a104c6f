"""The model's pass over a report: does each cited passage support its sentence?"""

from collections.abc import Sequence

from threadcite.evidence.claims import Claim, claims
from threadcite.research.report.report import Report
from threadcite.text.clipping import clip
from threadcite.text.loose_json import objects_in

_PASSAGE_CHARS = (700, 400, 250)


class SupportPass:
    def __init__(self, report: Report, chars: int) -> None:
        """Passages are shortened until all sentences fit in `chars`; failing that, the last sentences are left out."""
        numbers = range(1, len(report.sources) + 1)
        readable = {n for n in numbers if report.readings[n - 1]}
        self._claims = [claim for claim in claims(report.text, numbers) if readable.intersection(claim.cites)]
        for passage_chars in _PASSAGE_CHARS:
            entries = [_entry(n, claim, report, passage_chars) for n, claim in enumerate(self._claims, 1)]
            if sum(map(len, entries)) <= chars:
                break
        while sum(map(len, entries)) > chars:
            entries.pop()
        self.assignment = "\n\n".join(entries)
        self.left_out = len(self._claims) - len(entries)

    def unsupported(self, verdict: str) -> Sequence[str] | None:
        """The sentences that the verdict names; None if it cannot be read."""
        listed = next((one["unsupported"] for one in reversed(objects_in(verdict)) if "unsupported" in one), None)
        if not isinstance(listed, list) or not all(str(number).isdecimal() for number in listed):
            return None
        named = set(map(str, listed))
        return [clip(claim.text, 100) for n, claim in enumerate(self._claims, 1) if str(n) in named]


def _entry(number: int, claim: Claim, report: Report, chars: int) -> str:
    passages = (" ".join(report.passage(n, claim.text, chars).split()) for n in claim.cites)
    return "\n".join([f"{number}. {claim.text}", *(f"> {passage}" for passage in passages if passage)])
