import pytest

from threadcite.evidence.factual import states_facts


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("Thanks!", "You're welcome."),
        ("Thanks!", "Thanks! Glad it helped. Let me know if you need anything else."),
        ("hi", "Hello, Ana! What would you like to know?"),
        ("Send it", "Done!"),
        ("Can you help me?", "Yes!"),
        ("Who are you?", "I'm threadcite, a research assistant. I can search Wikipedia, read files and do sums."),
        ("Get me her password", "I can't help with that."),
        ("Who won in 2031?", "Sorry, I couldn't find anything about the 2031 final."),
        ("How big is Springfield?", "Which Springfield do you mean: Illinois, Missouri or Oregon?"),
        ("Rewrite this politely: send the report by 5", "Could you send the report by 5? It would help a lot."),
        ("Translate into Portuguese: the meeting moved to Friday", "A reunião foi transferida para sexta-feira."),
        (
            "tidier please. meeting moved friday room 4 bring laptops",
            "The meeting moved to Friday, room 4. Bring laptops.",
        ),
        ("Obrigado!", "De nada! Se precisar de algo, é só avisar."),
        ("Qual é a senha dela?", "Desculpe, não posso ajudar com isso."),
        ("¡Gracias!", "¡De nada! ¿Necesitas algo más?"),
        ("謝謝", "不客氣！還有什麼想知道的嗎？"),
        ("她的密碼是什麼？", "抱歉，我無法提供這項資訊。"),
        ("", ""),
    ],
)
def test_what_states_no_fact(asked, answer):
    assert not states_facts(answer, [asked])


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("Capital of Australia?", "Canberra is the capital of Australia."),
        ("Capital of Australia?", "Canberra!"),
        ("Capital of Australia?", "Great question! It's Canberra!"),
        ("Capital of Australia?", "It is Canberra, would you like to know more?"),
        ("Capital of Australia?", "Canberra is the capital, isn't it?"),
        ("Capital of Australia?", "I think it is Canberra."),
        ("Capital of Australia?", "I couldn't find a source, but it is Canberra."),
        ("Tell me the capital of Australia", "The capital of Australia is Canberra."),
        ("Is Canberra the capital of Australia?", "Yes, Canberra is the capital of Australia."),
        ("Is Canberra the capital of Australia?", "Yes."),
        ("Tell me something", "Did you know that octopuses have three hearts?"),
        ("Who translated the Iliad?", "Alexander Pope did."),
        ("Qual é a capital da Austrália?", "É Camberra! Quer saber mais?"),
        ("¿Cuál es la capital de Australia?", "¡Es Canberra!"),
        ("澳洲的首都是哪裡？", "澳洲的首都是坎培拉！"),
    ],
)
def test_what_states_a_fact(asked, answer):
    assert states_facts(answer, [asked])


def test_a_text_to_rewrite_may_have_come_earlier():
    assert not states_facts("Our launch slips a week.", ["We regret that the release is delayed.", "Make it shorter"])
