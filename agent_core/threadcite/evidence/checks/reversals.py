"""The rule for reversals: a sentence that keeps its source's words may not negate it, invert it or swap its names."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from threadcite.evidence.checks.case import Case
from threadcite.evidence.checks.finding import Finding, excerpt, quoting
from threadcite.text.cues import cue, listed
from threadcite.text.months import FULL_MONTHS
from threadcite.text.words import UNSPACED_CHAR, terms, words

_CLAUSE_END = re.compile(r"[,;:](?!\d)|[，；：—]| (?:but|while|whereas|although|because|mas|pero|porque) ")
_FEWEST_TERMS = 3
_FEWEST_CHARACTER_PAIRS = 5
_CLOSE = 0.75
_AGENT = {"by", "por"}


def reversals(case: Case) -> Iterator[Finding]:
    claim = case.claim
    if not claim.paragraph_cites or not case.reports_a_source or cue("supposition").search(claim.text):
        return
    for clause in _CLAUSE_END.split(claim.text):
        said = set(terms(_neutral(clause)))
        fewest = _FEWEST_CHARACTER_PAIRS if UNSPACED_CHAR.search(clause) else _FEWEST_TERMS
        if len(set(terms(clause))) < fewest or len(said) < fewest - 1:
            continue
        closest = [
            (n, sentence)
            for n in claim.cites or claim.paragraph_cites
            for sentence, found in case.sources[n].sentences.items()
            if len(said & found) >= _CLOSE * len(said) and "|" not in sentence
        ]
        # Every one must be reversed, since a source may say both things, of different times or places.
        if closest and all(_reversal(clause, claim.text, sentence) for _, sentence in closest):
            n, sentence = closest[0]
            yield Finding(
                "reversal", excerpt(claim.text), f"{_reversal(clause, claim.text, sentence)}; {quoting(n, sentence)}"
            )
            return


def _reversal(clause: str, claim: str, sentence: str) -> str:
    """How the claim's clause reverses the source's sentence, or "" if it plainly does not."""
    if _denies(sentence, clause, claim) or _denies(clause, sentence, sentence):
        return "one of the two is negated"
    if _is_opposite(clause, sentence) and not cue("negation").search(f"{claim} {sentence}"):
        return "it says the opposite"
    ours, theirs = words(clause), words(sentence)
    return "the names are swapped" if _swaps_names(ours, theirs) or _swaps_agents(ours, theirs) else ""


def _denies(negative: str, positive: str, around: str) -> bool:
    """Whether `negative` denies words that `positive` has, in a sentence (`around`) with no negation of any kind."""
    negations = list(cue("negation").finditer(negative))
    if not negations or cue("negation").search(around) or cue("weak_negation").search(f"{around} {negative}"):
        return False
    stated, all_terms = terms(positive), terms(negative)
    for negation in negations:
        denied = terms(_CLAUSE_END.split(negative[negation.end() :])[0])[:2]
        if denied and set(denied) <= set(stated) and all_terms.count(denied[0]) == 1:
            return not _is_opposite(negative, positive)  # "Did not rise" may be "fell".
    return False


def _is_opposite(one: str, other: str) -> bool:
    """Whether just one word is turned into its opposite. "A is above B" is "B is below A", so order must be kept."""
    ours, theirs = _sides(one), _sides(other)
    turned = [(pair, side) for pair, side in ours - theirs if (pair, not side) in theirs - ours]
    if len(turned) != 1:
        return False
    kept = set(terms(_neutral(one))) & set(terms(_neutral(other)))
    orders = [list(dict.fromkeys(term for term in terms(text) if term in kept)) for text in (one, other)]
    return orders[0] == orders[1]


def _swaps_names(ours: Sequence[str], theirs: Sequence[str]) -> bool:
    """Whether the claim gives one name the deed of another, where the source gives the first a deed of its own."""
    for at, name in _names(ours):
        verb, rest = ours[at + 1 : at + 2], terms(" ".join(ours[at + 1 :]))
        places = [place for place, word in enumerate(theirs) if word == name]
        if len(rest) < 2 or not verb[0].islower() or len(places) != 1 or theirs[places[0] + 1 :][:1] == verb:
            continue
        for there, other in _names(theirs):
            if theirs[there + 1 : there + 2] != verb or other in ours[:at]:
                continue
            link = theirs[there + 1 : places[0]]
            if link and list(ours[at : at + len(link) + 2]) == [name, *link, other]:
                return bool(terms(" ".join(link))) and not cue("symmetric").search(" ".join(link))
            acts = any(word.islower() and terms(word) for word in theirs[places[0] + 1 : places[0] + 2])
            if acts and other not in ours and terms(" ".join(theirs[there + 1 :]))[: len(rest)] == rest:
                return abs(there - places[0]) > len(rest)
    return False


def _swaps_agents(ours: Sequence[str], theirs: Sequence[str]) -> bool:
    """Whether the claim has "built by" the name that the source has for "designed by", and the source another."""

    def agents(text: Sequence[str]) -> set[tuple[str, str]]:
        return {(text[at - 2], name) for at, name in _names(text) if at > 1 and text[at - 1] in _AGENT}

    known = agents(theirs)
    return any(verb in dict(known) and name in dict(known).values() for verb, name in agents(ours) - known)


def _names(text: Sequence[str]) -> list[tuple[int, str]]:
    return [
        (at, word)
        for at, word in enumerate(text)
        if word[0].isupper() and terms(word) and word.lower() not in FULL_MONTHS
    ]


def _neutral(text: str) -> str:
    """The text without its negations and its words that have an opposite."""
    return _opposites()[0].sub(" ", cue("negation").sub(" ", text))


def _sides(text: str) -> set[tuple[int, bool]]:
    pattern, sides = _opposites()
    return {sides[word] for match in pattern.finditer(text) if (word := (match[1] or match[2]).lower()) in sides}


@cache
def _opposites() -> tuple[re.Pattern[str], dict[str, tuple[int, bool]]]:
    """A pattern for the words that have an opposite, and each one's pair and side."""
    sides = {
        word: (pair, bool(side))
        for pair, entry in enumerate(listed("opposites"))
        for side, listing in enumerate(entry.split("/"))
        for word in listing.split("|")
    }
    spaced = "|".join(word for word in sides if not UNSPACED_CHAR.match(word))
    unspaced = "|".join(word for word in sides if UNSPACED_CHAR.match(word))
    return re.compile(rf"\b({spaced})(?:e?[sd]|ing)?\b|({unspaced})", re.IGNORECASE), sides
