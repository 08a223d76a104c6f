"""Applies a judge's rulings to an answer that the rules have checked."""

from collections.abc import Sequence

from threadcite.evidence.checks.finding import excerpt
from threadcite.evidence.claims import claims
from threadcite.log.events import Answer, Doubt, Ruling, Support, Tally

_OF_WORDING = ("support", "reversal")
"""The doubts that a judge may clear. It is not trusted with a figure, a quotation or a source that nobody read."""


def with_rulings(answer: Answer, rulings: Sequence[Ruling], has_media: bool = False) -> Answer:
    """The answer with the judge's doubts added, the doubts that it cleared removed, and its quotations as support.

    With `has_media`, a claim may rest on a photo, which the judge has not seen. It then counts as not checked.
    """
    supported = {ruling.claim: ruling for ruling in rulings if ruling.verdict == "supported"}
    failing = ("contradicted",) if has_media else ("contradicted", "unsupported")
    failed = {ruling.claim: ruling for ruling in rulings if ruling.verdict in failing}
    cleared = [one for one in answer.doubts if one.kind in _OF_WORDING and one.claim in supported | failed]
    doubts = (*(one for one in answer.doubts if one not in cleared), *map(_doubt, failed.values()))
    doubted = {doubt.claim for doubt in doubts}
    confirmed = [
        Support(claim=claim, words=ruling.words, source=ruling.source if ruling.source <= len(answer.sources) else 0)
        for claim, ruling in supported.items()
        if claim not in doubted
    ]
    made = {ruling.claim for ruling in rulings if ruling.verdict != "skip"} | doubted
    in_doubt = {doubt.claim for doubt in doubts if doubt.kind != "unchecked"}
    # A report that is made of its specialists' findings has their words in `unverified`, and no `doubts` for them.
    dropped = {doubt.text for doubt in cleared}
    unverified = [*(text for text in answer.unverified if text not in dropped), *(doubt.text for doubt in doubts)]
    unchecked = len(made - in_doubt) - len(confirmed)
    changes = {
        "doubts": doubts,
        "unverified": tuple(dict.fromkeys(unverified)),
        "support": (*confirmed, *(one for one in answer.support if one.claim not in doubted | supported.keys())),
        "tally": Tally(confirmed=len(confirmed), doubted=len(in_doubt), unchecked=unchecked),
    }
    return answer.model_copy(update=changes)


def _doubt(ruling: Ruling) -> Doubt:
    text = excerpt(" ".join(claim.text for claim in claims(ruling.claim, ())))
    if ruling.verdict == "contradicted":
        reason = f"the source says otherwise: {ruling.words}"
        return Doubt(kind="contradicted", text=text, reason=reason, claim=ruling.claim, instead=ruling.words)
    reason = "the sources do not say this" + (f"; their nearest words are: {ruling.words}" if ruling.words else "")
    return Doubt(kind="unsupported", text=text, reason=reason, claim=ruling.claim)
