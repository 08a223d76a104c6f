"""Everyday ways of saying yes, no and stop, and sentences that only start like a command."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from threadcite.evidence.factual import states_facts
from threadcite.runtime.commands import parse
from threadcite.text.everyday import meaning, stop_language
from threadcite.text.phrases import catalogue
from threadcite.text.wording import fingerprint


def each(text):
    return [item.strip() for item in text.replace("\n", "|").split("|") if item.strip()]


YES = each("""Yes please | ok | OK! | okay, thanks | Sure, go ahead | yep 👍 | 👍🏽 | ok👍
    :+1::skin-tone-3: | do it | LGTM
    sounds good to me | no problem | y | Yes, send it. | *yes* | of course :) | please do | let's do it | that's fine
    Sim, por favor | pode | pode sim | claro | tá bom | ta bom | beleza, manda ver
    sem problema | Pode enviar, obrigada
    好 | 好的，謝謝 | 可以 | 沒問題 | 没问题！ | 好啊 | 请执行 | 行 | 是的 | 對 | 嗯嗯 | 麻煩你了，送出吧 | ＯＫ""")
NO = each("""no | No thanks | nope | please don't | don't do it | Don’t send it | not now | not ok | absolutely not | 👎
    I'd rather not | não | nao, obrigado | agora não | não pode | claro que não | 不要
    不用了，謝謝 | 不行 | 不好 | 不可以
    先不要 | 别发 | 不对""")
UNSURE = each("""maybe | hmm | ok? | I guess | yes no | not sure | ok wait | no, go ahead
    I don't know | thanks | 🤔 | ok not today
    talvez | acho que sim | não sei | pode? | 也許吧 | 好？ | 不知道 | 等一下 | 好像可以 | 好不好 | 应该可以""")
QUALIFIED = each("""ok, but not today | yes, but to Bob | sure, if it is free | yes tomorrow | OK, only the first one
    go ahead after lunch | yes except the last line | sim, mas amanhã
    pode, só que para a Ana | 好，但是明天再寄 | 可以，不過先改標題
    send it to Bob instead | no, make it ten | What is the weather in Paris today? | 台北今天的天氣怎麼樣""")


@pytest.mark.parametrize(("texts", "means"), [(YES, "yes"), (NO, "no"), (UNSURE, "unsure"), (QUALIFIED, "other")])
def test_what_a_reply_means(texts, means):
    assert {text: meaning(text) for text in texts} == dict.fromkeys(texts, means)


def test_what_may_be_a_yes_in_other_words_is_not_taken_for_one():
    texts = each("yeah right | yes send it to her please | oui | ok 🙄 | ~ok~ | 好嗎 | ok 2 | I'm good | pode deixar")
    assert {text: meaning(text) for text in texts} == dict.fromkeys(texts, "unknown")


@pytest.mark.parametrize(("key", "means"), [("approve", "yes"), ("decline", "no")])
def test_the_buttons_own_words_are_understood(key, means):
    assert {meaning(label) for label in catalogue()[key].values()} == {means}


@given(st.sampled_from(YES), st.sampled_from(NO + UNSURE[:4] + QUALIFIED), st.booleans())
def test_a_yes_beside_anything_but_a_yes_never_approves(yes, other, first):
    assert meaning(f"{yes}, {other}" if first else f"{other}, {yes}") != "yes"


@pytest.mark.parametrize(
    ("texts", "language"),
    [
        ("please stop | Stop it! | stop, please | ok stop | can you stop? | wait, stop searching | STOP NOW", "en"),
        ("pare | pode parar | para, por favor | pare com isso", "pt"),
        ("請停止 | 別查了", "zh-Hant"),
        ("请停一下 | 别查了", "zh-Hans"),
        (
            "don't stop | stop words in Python | stop? | bus stop | Pará | para que serve | 停車場 | 不要停",
            None,
        ),
    ],
)
def test_ways_to_say_stop(texts, language):
    assert {text: stop_language(text, False) for text in each(texts)} == dict.fromkeys(each(texts), language)


@pytest.mark.parametrize("text", each("never mind | cancel that | forget it | deixa pra lá | cancela | 算了 | 取消吧"))
def test_calling_off_is_a_stop_only_while_something_is_under_way(text):
    assert stop_language(text, True) and not stop_language(text, False)


def test_a_sentence_that_only_starts_like_a_command_is_none():
    texts = each("""Remember the Alamo, when was it | remember when it rained | remember what I told you about Acme
        Remember that deal with Acme. How much was it | remember the 1998 final, who won | remember me
        remember to pay the bill tomorrow | remember to call Ana at 3 | remember I have to call Ana on Friday
        lembrar de pagar a conta amanhã | Lembrar de ligar para a Ana às 15h | lembrar amanha de pagar a conta
        lembrar quando foi a reunião | lembrar da Copa de 2002, quem ganhou
        記住 明天要繳電費 | 记住，下午三点提醒我开会
        記住 那場比賽是什麼時候 | research shows that coffee helps | research grants are taxable | investigar é caro
        research methods, what is the best one | 研究 顯示咖啡有益 | stop words in Python | help me plan a trip""")
    assert [text for text in texts if parse(text)] == []


def test_notes_and_research_are_still_commands():
    texts = each("""remember we cover the EU, in euros | remember to answer in Portuguese | remember dinner is on Friday
        remember the launch is tomorrow | remember Ana, who is our CFO, signs these
        remember when I say Q3 I mean fiscal
        remember we are in Lisbon, which is in Portugal | remember: to pay the bill tomorrow | /remember when it rained
        lembrar cobrimos a UE | lembrar de responder em português
        lembrar que a reunião é na sexta | 記住 我們負責歐盟市場
        记住 例会在周五 | research how heat pumps work | research what is new in batteries
        research e-bikes in Europe""")
    assert [text for text in texts if not parse(text)] == []


@pytest.mark.parametrize("asked", ["What time is it?", "que horas são", "現在幾點？", "what's the date?"])
def test_the_time_of_day_needs_no_source(asked):
    assert not states_facts("It is 2:05 PM on Thursday, 31 December, in Taipei.", [asked])
    assert states_facts("The match starts at 2:05 PM in Taipei.", ["What time does the match start?"])


def test_tidying_a_message_changes_no_words():
    same = [
        "whats the height of Taipei 101",
        "What's the *height* of  Taipei 101?",
        "What’s the height\nof `Taipei` 101.",
    ]
    assert len(set(map(fingerprint, same))) == 1
    assert fingerprint("台北101多高") == fingerprint("台北 101，多高？")


def test_figures_and_signs_are_words():
    texts = [
        "2+3*4",
        "(2+3)*4",
        "2*3*4",
        "2 3 4",
        "1.5",
        "15",
        "1,5",
        ".5",
        "5",
        "-5",
        "5!",
        "5%",
        "C",
        "C#",
        "C++",
        "$5",
    ]
    assert len(set(map(fingerprint, texts))) == len(texts)
