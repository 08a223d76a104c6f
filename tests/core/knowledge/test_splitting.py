"""How an entry is cut into passages."""

from hypothesis import given
from hypothesis import strategies as st

from tests.core.knowledge.samples import document
from threadcite.knowledge.splitting import PASSAGE_CHARS, passages_of
from threadcite.knowledge.terms import index_terms

PARTS = ["One sentence. ", "\n\n", "\n# A heading\n", "word " * 150, "字" * 700, "\f", "x" * 1200, "\n| a | b | c |\n"]


@given(st.lists(st.sampled_from(PARTS), max_size=30).map("".join))
def test_passages_are_short_and_lose_nothing(text):
    passages = passages_of(document("a.md", text))
    kept = iter("".join(passage.entry.text for passage in passages))
    assert all(character in kept for character in "".join(text.split()))
    assert all(0 < len(passage.entry.text) <= PASSAGE_CHARS * 1.5 + 1 for passage in passages)
    assert [passage.position for passage in passages] == list(range(len(passages)))


@given(st.text())
def test_a_term_is_never_query_syntax(text):
    assert all(term.isalnum() for term in index_terms(text))


def test_a_later_passage_keeps_its_heading_and_its_tables_header():
    rows = "".join(f"| Town {number} | {number} | euros |\n" for number in range(100))
    *_, last = passages_of(document("rates.md", f"# Hotels\n\n| Place | Limit | Unit |\n{rows}"))
    assert last.entry.text.startswith("| Place | Limit | Unit |\n| Town ")
    assert "hotel" in last.labels.split()


def test_a_token_that_was_pasted_is_not_indexed():
    (passage,) = passages_of(document("a.md", "Use xoxb-1234567890-abcdefghij here"))
    assert "1234567890" not in f"{passage.entry.text} {passage.terms}"


def test_the_stored_terms_are_those_that_a_query_gives():
    """Stores hold these terms. If they change, a migration must make the stored ones again."""
    text = "The Launches were postponed; reuniões às 10h, ENG-4512, 發布日"
    assert " ".join(index_terms(text)) == "launch postpo reunia as 10h eng 4512 發布 布日 發 布 日"
