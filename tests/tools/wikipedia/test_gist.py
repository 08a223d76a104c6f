"""Cutting a page's opening to the sentences that bear on the question."""

from hypothesis import given
from hypothesis import strategies as st

from threadcite_tools.wikipedia.excerpts import gist

PIECES = st.sampled_from(["Tivoli ", "opened ", "in 1843. ", "It has rides", ".\n", "\n", "台北101。", "x" * 40])
TEXTS = st.lists(PIECES, max_size=30).map("".join)


@given(TEXTS, TEXTS, st.integers(2, 300))
def test_a_gist_fits_its_room_and_leaves_a_short_text_whole(text, question, room):
    assert len(gist(text, question, room)) <= room
    assert gist(text, question, len(text)) == text
