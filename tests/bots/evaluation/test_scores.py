import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from threadcite.log.events import Source
from threadcite.log.result import Result
from threadcite_bots.evaluation.intervals import difference, proportion
from threadcite_bots.evaluation.scores import confirmed, contains, exact_match, f1

SOURCES = (
    Source(title="Tivoli Gardens", text="The park was founded by Georg Carstensen, and opened on 15 August 1843."),
    Source(title="Copenhagen", text="It is the capital of Denmark."),
)


@pytest.mark.parametrize(
    ("answer", "accepted", "scores"),
    [
        ("**The Beatles** [1][2].", "beatles", (1, 1, 1)),
        ("1,200 [3]", "1200", (1, 1, 1)),
        ("It was John Ford [1].", "John Ford", (0, 2 / 3, 1)),
        ("Ford", "John Ford", (0, 2 / 3, 0)),
        ("New New York", "New York", (0, 0.8, 1)),
        ("1843", "18", (0, 0, 0)),
        ("Yes, both are.", "yes", (0, 0, 1)),
        ("Yes, no doubt.", "no", (0, 0, 0)),
        ("No", "No Doubt", (0, 0, 0)),
        ("", "The The", (0, 0, 0)),
    ],
)
def test_scores(answer, accepted, scores):
    assert [score(answer, accepted) for score in (exact_match, f1, contains)] == pytest.approx(scores)


@given(st.text("ab the.,[1]yesno", min_size=1), st.text("ab the.,[1]yesno", min_size=1))
def test_an_exact_match_is_the_strictest_score(answer, accepted):
    assert exact_match(answer, accepted) <= min(f1(answer, accepted), contains(answer, accepted))
    assert f1(answer, accepted) == f1(accepted, answer) <= f1(answer, answer) == 1


@pytest.mark.parametrize(
    ("text", "unverified", "citations", "figures"),
    [
        ("Georg Carstensen [1][2]", (), [True, False], []),
        ("Georg Jensen [1]", (), [False], []),
        ("Yes [1].", (), [], []),
        ("1843 [1]", (), [True], [True]),
        ("It opened in 1843 with 184 rides [1]. Denmark [2].", ("184",), [False, True], [True, False]),
        ("Tivoli opened in 1843 [1].", ("Tivoli opened…",), [False], [False]),
        ("1901", ("1901",), [], [False]),
    ],
)
def test_what_counts_as_confirmed(text, unverified, citations, figures):
    assert confirmed(Result(text, sources=SOURCES, unverified=unverified)) == (citations, figures)


def test_intervals():
    assert proportion([]) is difference([], []) is None
    assert proportion([1] * 10 + [0] * 40) == {"value": 0.2, "low": 0.1124, "high": 0.3304, "cases": 50}
    assert proportion([0] * 10)["high"] == 0.2775
    assert difference([1, 0] * 5, [1, 0] * 5) == {"value": 0, "low": -0.231, "high": 0.231, "cases": 10}


def test_the_paired_interval_holds_the_true_gain_about_19_times_in_20():
    draw = random.Random(0)
    trials = (draw.choices([(1, 1), (1, 0), (0, 1), (0, 0)], [10, 20, 5, 65], k=50) for _ in range(1000))
    estimates = [difference(*zip(*pairs, strict=True)) for pairs in trials]
    assert 930 <= sum(estimate["low"] <= 0.15 <= estimate["high"] for estimate in estimates) <= 975


def test_an_accent_matches_however_it_is_encoded():
    assert exact_match("São Paulo", "Sa\u0303o Paulo") == 1
