import pytest
from hypothesis import given
from hypothesis import strategies as st

from threadcite.text.corrections import is_correction, is_request, without_objections


@pytest.mark.parametrize(
    "text",
    [
        "no, the limit is 40 since May",
        "No, that's wrong. Ana left in March.",
        "That’s outdated: we moved to Porto",
        "Actually the launch is on Friday",
        "nope - it's 40 MB now",
        "Correction: the office closes at 6",
        "Não, o limite é 40 desde maio",
        "Na verdade a Ana saiu em 2024",
        "不對，五月起上限是 40",
        "其实发布会改到周五了",
    ],
)
def test_a_correction(text):
    assert is_correction(text) and not is_request(text)


@pytest.mark.parametrize(
    "text",
    [
        "no",
        "No, that's wrong",
        "no, Quanta",
        "No, I meant the one in Porto since 2020",
        "no, is it really 40?",
        "No, thanks, that is all",
        "no, that's too long",
        "Actually, make it 3 paragraphs",
        "No one is in the office on Friday",
        "the limit is 40",
        "Não, eu quis dizer a de 2020",
        "Não sei se o limite é 40",
        "不是，我是說廣達的營收",
        "不是所有人都有權限",
    ],
)
def test_no_correction(text):
    assert not is_correction(text)


@pytest.mark.parametrize(
    "text",
    ["and in 2020?", "Tell me about Lisbon", "ok, how tall is it", "me diga a hora", "台北101有多少層", "請翻譯這段"],
)
def test_a_request(text):
    assert is_request(text)


@given(
    st.lists(st.sampled_from(["no", "No,", " ", "that's wrong", "不對", "，", "40", "is", "-", "?", "x"])).map("".join)
)
def test_only_the_opening_is_ever_dropped(text):
    rest = without_objections(text)
    assert rest in text and without_objections(rest) == rest
