"""The general ideas behind the rules, each with a case that must be caught and one that must pass."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from threadcite import Source
from threadcite.evidence.checks import checker
from threadcite.evidence.checks.checker import Checker

FERRY = (
    "The Solway Star is a ferry that sails from Port Elin. It is 96 metres long and carries 310 cars. The cafe on the"
    " upper deck seats 75 diners. It was designed by Imre Valk and built by Corran Marine."
)
ROOMS = """| Room | Desks | Monthly rent | Area |
|---|---|---|---|
| Loft | 8 | $640 | 35 m² |
| Studio | 14 | $1,150 | 62 m² |
| Hall | 44 | $2,930 | 180 m² |"""
CHAT = """2026-05-04 09:47 Ines: The offsite is confirmed, with a budget of 7,500 euros. See ticket #5120.
2026-05-04 10:26 Paul: I will order lunch for 30 people by Thursday.
2026-05-05 16:05 Ines: We are not renewing the courier contract."""
QUOTE = "Price: 41.60 USD\nChange: -1.8%\nGross margin: 38.5%\nNet margin: 11.2%\nDividend yield: 2.5%"
SURVEY = (
    "The pilot did not shorten waiting times at the clinic. Delays were reported by 21% of the urban patients and 16%"
    " of the rural patients. Moreau ran the survey, and Tanaka checked the results. Staff turnover increased during"
    " the winter months. Norland acquired Vestby last spring."
)
ORDERS = "The shop took 250 orders in June and 320 orders in July. A third of the July orders were gifts."
quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)


def findings(answer, source, asked="", title="Page"):
    return Checker({1: [Source(title=title, text=source)]}, ["2026-05-06"], [asked]).check(answer)


def flagged(answer, source, asked=""):
    return [(finding.kind, finding.text) for finding in findings(answer, source, asked)]


@pytest.mark.parametrize(
    ("source", "frame", "right", "wrong"),
    [
        pytest.param(FERRY, "There is room for {} cars", "310", "75", id="another figure of the source"),
        pytest.param(ROOMS, "The Studio costs ${} a month", "1,150", "2,930", id="another row"),
        pytest.param(ROOMS, "| Studio | ${} |", "1,150", "640", id="another row, in a table"),
        pytest.param(ROOMS, "O Studio custa ${}", "1,150", "640", id="another row, in another language"),
        pytest.param(ROOMS, "The Loft has {} desks", "8", "35", id="another column"),
        pytest.param("city | staff\nlyon | 48\nturin | 73", "Turin has {} staff", "73", "48", id="two columns"),
        pytest.param("month | sales\n2026-06 | 480\n2026-07 | 730", "June had {} sales", "480", "730", id="a month"),
        pytest.param("門市 | 營收\n台北店 | 480\n高雄店 | 730", "高雄店的營收是 {}", "730", "480", id="in Chinese"),
        pytest.param(QUOTE, "Its net margin is {}", "11.2%", "38.5%", id="a neighbouring ratio"),
        pytest.param(ORDERS, "It took {} orders in June", "250", "320", id="another period"),
        pytest.param(CHAT, "Paul is feeding {} guests", "30", "26", id="a clock time"),
        pytest.param(CHAT, "Lunch is for {}", "30", "47", id="a clock time's minutes"),
        pytest.param(CHAT, "The offsite may cost {} euros", "7,500", "5120", id="an id"),
        pytest.param(QUOTE, "It yields {}", "2.5%", "41.6%", id="an amount of another kind"),
    ],
)
def test_a_figure_belongs_to_something(source, frame, right, wrong):
    assert flagged(f"{frame.format(right)} [1].", source) == []
    assert flagged(f"{frame.format(wrong)} [1].", source) == [("figure", wrong)]


@pytest.mark.parametrize(
    ("source", "right", "wrong"),
    [
        (QUOTE, "The stock is down 1.8%", "The stock is up 1.8%"),
        (QUOTE, "股價下跌 1.8%", "股價上漲 1.8%"),
        ("Exports fell by 7% last year.", "There was a 7% drop in exports", "There was a 7% rise in exports"),
        (ROOMS, "The Loft is $640 a month", "The Loft is $640 a week"),
        ("The fee is $90 per year.", "You pay $90 a year", "You pay $90/month"),
        (
            SURVEY,
            "Of rural patients 16% saw delays, against 21% in urban areas",
            "Of rural patients 21% saw delays, against 16% in urban areas",
        ),
    ],
)
def test_a_figure_keeps_its_sign_period_and_group(source, right, wrong):
    assert flagged(f"{right} [1].", source) == []
    assert {kind for kind, _ in flagged(f"{wrong} [1].", source)} == {"figure"}


@pytest.mark.parametrize(
    ("source", "answer"),
    [
        (ROOMS, "The Loft and the Studio cost $640 and $1,150 respectively"),
        (ROOMS, "The Hall is larger than the Studio, at $2,930"),
        (CHAT, "Paul wrote at 10:26, about ticket 5120"),
        (CHAT, "Ines confirmed it on May 4, and lunch will be ordered by May 7"),
        (CHAT, "O encontro foi confirmado em 04/05"),
        ("2026-03-09 11:00 Ines: The budget is approved.", "Ines said on Mar. 9 that the budget is approved"),
        ("Doors open from 09:00 to 17:00.", "The doors open at 9 and close at 5 pm"),
        ("route | delay_ms\nnorth | 3,000\nsouth | 450", "North takes 3 seconds"),
        (ORDERS, "Gifts made up 33% of the July orders"),
        (FERRY, "It measures 96 m and takes 310 cars"),
    ],
)
def test_a_figure_in_its_right_place_passes(source, answer):
    assert flagged(f"{answer} [1].", source) == []


@pytest.mark.parametrize(
    ("asked", "answer", "doubts"),
    [
        ("Is the ferry 140 metres long?", "Yes, it measures 140 metres [1].", ["140"]),
        ("Was it launched in 1998?", "Yes, the ferry was launched in 1998 [1].", ["1998"]),
        ("I heard it has 12 lifeboats.", "The ferry has 12 lifeboats [1].", ["12"]),
        ("Who built the 140 metres long ferry?", "The ferry is 140 metres long [1].", ["140"]),
        ("Is the ferry 140 metres long?", "It is not 140 metres long but 96 [1].", []),
        ("Is the ferry 140 metres long?", "It is 96 metres long, well short of 140 metres [1].", []),
        ("We are 60 people. Where do we eat?", "All 60 people fit in the cafe on the upper deck [1].", []),
        ("Is the cafe enough for 60 people?", "The cafe on the upper deck is enough for 60 people [1].", []),
    ],
)
def test_the_askers_claim_confirms_no_cited_figure(asked, answer, doubts):
    assert flagged(answer, FERRY, asked) == [("figure", text) for text in doubts]


@pytest.mark.parametrize(
    ("source", "frame", "right", "wrong"),
    [
        pytest.param(ORDERS, "Orders rose by {}, from 250 to 320 [1].", "70", "80", id="a difference"),
        pytest.param(ORDERS, "Orders grew {}, from 250 to 320 [1].", "28%", "31%", id="a percentage change"),
        pytest.param(ORDERS, "It took {} orders in total: 250, then 320 [1].", "570", "580", id="a sum"),
        pytest.param(ROOMS, "The Loft is $640 a month [1], or ${} a year.", "7,680", "7,860", id="a year's worth"),
        pytest.param(ROOMS, "The Studio costs ${} more than the Loft [1].", "510", "530", id="named rows"),
        pytest.param(ROOMS, "There are {} desks in all [1].", "66", "68", id="a column's total"),
        pytest.param(
            ROOMS, "It is ${} more.\n\n- Loft: $640 [1]\n- Hall: $2,930 [1]", "2,290", "2,390", id="result first"
        ),
        pytest.param(CHAT, "Paul replied {} minutes later, at 10:26 against 09:47 [1].", "39", "37", id="elapsed time"),
        pytest.param(
            "site | booked | missed\nAlder | 1240 | 93\nBrook | 860 | 112\nCove | 430 | 22",
            "Brook is at 13% [1]. The others are well below that, with Alder at {} [1].",
            "7.5%",
            "7.9%",
            id="the same calculation on another row",
        ),
        pytest.param(
            "Alba: +18.6%\nBora: -5.4%",
            "Alba rose 18.6% and Bora fell 5.4%, a gap of {} points [1].",
            "24",
            "26",
            id="signs",
        ),
        pytest.param("The pump ran for 195 minutes.", "It ran for 3 hours {} minutes [1].", "15", "45", id="hours"),
        pytest.param(
            "It fell in 1871 and was rebuilt the following year.", "Rebuilt in {} [1].", "1872", "1873", id="a year"
        ),
        pytest.param(QUOTE, "The yield is 2.5%, or ${} per $1,000 [1].", "25", "27", id="a round premise"),
    ],
)
def test_simple_arithmetic_needs_no_tool(source, frame, right, wrong):
    assert flagged(frame.format(right), source) == []
    assert ("figure", wrong) in flagged(frame.format(wrong), source)


@pytest.mark.parametrize(
    ("source", "answer"),
    [
        ("The club takes members aged 10-24 from the town.", "It works with 10-240 year old locals [1]."),
        ("Of 200 homes, 174 have gardens. In all, 61% of owners are content.", "A share of 87% feel happy [1]."),
        (
            "The mill had 40 looms and 25 spindles at its height.",
            "The mill had 40 looms and 1,000 spindles at its height [1].",
        ),
    ],
)
def test_a_slip_is_not_taken_for_a_calculation(source, answer):
    assert [kind for kind, _ in flagged(answer, source)] == ["figure"]


def test_arithmetic_on_a_wrong_figure_confirms_nothing():
    assert flagged("Orders rose by 95, from 250 to 345 [1].", ORDERS) == [("figure", "95"), ("figure", "345")]


@pytest.mark.parametrize(
    ("source", "answer"),
    [
        (ROOMS, "The Studio has 14 desks [1]. I would sign, and review it after 18 months."),
        (ROOMS, "O Studio tem 14 mesas [1]. Sugiro reavaliar em 18 meses."),
        (QUOTE, "The yield is 2.5% [1]. For example, $3,000 of stock would pay about $75 a year."),
        (FERRY, "I recommend booking early and bringing warm clothes for the crossing [1]."),
        (FERRY, "I hope this helps with the planning of your summer holiday trip [1]."),
        (CHAT, "The firm plans to drop its delivery partner altogether [1]."),
    ],
)
def test_advice_examples_courtesies_and_a_retold_chat_pass(source, answer):
    assert flagged(answer, source) == []


def test_advice_may_not_misquote_a_source():
    assert flagged("The Loft has 8 desks [1]. I would take the Studio at $1,105.", ROOMS) == [("figure", "1,105")]


@pytest.mark.parametrize(
    ("source", "right", "wrong"),
    [
        (SURVEY, "The pilot failed to shorten waiting times", "The pilot shortened waiting times"),
        (SURVEY, "Moreau ran the survey", "Tanaka ran the survey"),
        (SURVEY, "Staff turnover rose during the winter months", "Staff turnover fell during the winter months"),
        (SURVEY, "Staff turnover did not fall during the winter months", "Staff turnover did not increase in winter"),
        (SURVEY, "Vestby was acquired by Norland", "Vestby acquired Norland last spring"),
        (FERRY, "The ferry was built by Corran Marine", "It was built by Imre Valk"),
        (CHAT, "They won't renew the courier contract", "They are renewing the courier contract"),
        ("Oslo is larger than Bergen today.", "Today Bergen is smaller than Oslo", "Oslo is smaller than Bergen today"),
        ("O plano não cobre exames de imagem.", "O plano exclui exames de imagem", "O plano cobre exames de imagem"),
        ("這項保固不包含電池損壞。", "這項保固不包含電池損壞", "這項保固包含電池損壞"),
    ],
)
def test_a_plain_reversal_is_caught(source, right, wrong):
    assert flagged(f"{right} [1].", source) == []
    [finding] = findings(f"{wrong} [1].", source)
    assert finding.kind == "reversal"
    assert finding.reason.partition("[1] says: ")[2] in source


def test_a_source_that_says_both_things_reverses_nothing():
    source = "The museum is not open on public holidays. From June the museum is open on public holidays."
    assert flagged("The museum is open on public holidays [1].", source) == []


@pytest.mark.parametrize(
    ("source", "right", "wrong"),
    [
        (
            "El faro de la isla se construyó con granito y guía a los barcos que entran en el puerto.",
            "El faro, construido con granito, guía a los barcos del puerto",
            "El museo ofrece talleres de cerámica para los niños durante el verano",
        ),
        (
            "O farol da ilha foi construído em granito e orienta os navios que entram no porto.",
            "O farol de granito orienta os navios no porto",
            "O museu oferece oficinas de cerâmica para as crianças durante o verão",
        ),
        (
            "Маяк на острове построен из гранита и указывает путь кораблям в гавань.",
            "Маяк из гранита указывает путь кораблям",
            "Музей проводит летние занятия керамикой для детей",
        ),
    ],
)
def test_wording_is_judged_in_other_languages(source, right, wrong):
    assert flagged(f"{right} [1].", source) == []
    assert flagged(f"{wrong} [1].", source) == [("support", f"{wrong}.")]


def test_the_hint_quotes_the_nearest_sentence_or_nothing():
    [finding] = findings("The cafe seats 90 diners [1].", FERRY)
    assert finding.reason.endswith("[1] says: The cafe on the upper deck seats 75 diners.")
    [finding] = findings("There are 90 lifejackets [1].", FERRY)
    assert not any(map(str.isdigit, finding.reason))


def test_each_claim_is_judged_a_bounded_number_of_times_as_a_draft_grows(monkeypatch):
    cases = []
    monkeypatch.setattr(checker, "RULES", [*checker.RULES, lambda case: cases.append(case) or ()])
    checking, answer = Checker({1: [Source(title="Page", text=ROOMS)]}, []), ""
    for n in range(40):
        answer += f"The Loft has 8 desks [1]. It has {7001 + n} lamps [1].\n\n"
        assert len(checking.check(answer)) == n + 1
    assert len(cases) <= 40 * (2 + checker._NEARBY_FIGURES)


NAMES = ["Aster", "Birch", "Cedar", "Dahlia"]
amounts = st.lists(st.integers(2_200, 9_999), min_size=4, max_size=4, unique=True)


@quick
@given(amounts, st.sampled_from(range(4)), st.sampled_from(range(4)))
def test_a_cell_passes_in_its_own_row_alone(rents, row, taken):
    table = "\n".join(["room | rent", *(f"{name} | ${rent:,}" for name, rent in zip(NAMES, rents, strict=True))])
    assert bool(flagged(f"{NAMES[row]} is ${rents[taken]:,} [1].", table)) == (row != taken)


@quick
@given(st.integers(2_200, 9_999), st.integers(101, 999))
def test_a_difference_passes_only_when_it_is_right(first, rise):
    source = f"It took {first:,} orders in June and {first + rise:,} orders in July."
    frame = f"Orders rose by {{}}, from {first:,} to {first + rise:,} [1]."
    assert flagged(frame.format(rise), source) == []
    assert flagged(frame.format(rise + 1), source) == [("figure", str(rise + 1))]


PIECES = [
    *"0159.,-+/%$:|#()\n",
    *[" ", " | ", "[1]", "**", "`", "000", "2026-02-30 ", "2026-05-04 10:26 ", "9999", "0001", " not ", " rose by "],
    *[" half ", " days ", " °C", " GB", " a month", "Loft ", "by ", "Friday", "May ", "不", "三", "點", "月", "İ", "ſ"],
]
texts = st.lists(st.sampled_from(PIECES), max_size=20).map("".join)


@settings(quick, max_examples=400)
@given(texts, texts, texts)
def test_any_text_can_be_checked_and_findings_point_into_it(answer, source, asked):
    answer = f"{answer} [1]"
    for finding in findings(answer, source, asked):
        assert 0 <= finding.span[0] < finding.span[1] <= len(answer)
