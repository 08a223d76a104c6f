import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from threadcite import Source
from threadcite.evidence.checks.checker import Checker
from threadcite.evidence.claims import claims

TOWER = (
    "The Meridian Tower is a skyscraper in Lisbon that was designed by Ana Ferreira. It is 508 m tall and opened on"
    ' 31 December 2004. Its architect said: "We wanted a building that bends with the wind, like bamboo."'
)
quick = settings(max_examples=100, derandomize=True, deadline=None, database=None)


def check(answer, sources, given):
    return Checker(sources, given).check(answer)


def findings(answer, *texts, told=()):
    return check(answer, {n: [Source(title="Page", text=text)] for n, text in enumerate(texts, 1)}, told)


def flagged(answer, *texts, told=()):
    return [(finding.kind, finding.text) for finding in findings(answer, *texts, told=told)]


@pytest.mark.parametrize(
    ("source", "answer"),
    [
        ("1,234.5", "1.234,5"),
        ("1,234.5", "1\u202f234.5"),
        ("3,214,000", "3.2 million"),
        ("3,214,000", "3,2 milhões"),
        ("3,214,000", "3,200,000"),
        ("120 million", "1.2億"),
        ("120 million", "一億二千萬"),
        ("1億2000萬", "120,000,000"),
        ("15,000", "一萬五"),
        ("2,500 million", "2,5 mil milhões"),
        ("1.5e9", "$1.5B"),
        ("585.00", "585"),
        ("583", "about 580"),
        ("1,482", "more than 1,400"),
        ("0.6299", "63%"),
        ("29%", "百分之二十九"),
        ("two hundred and five", "205"),
        ("vinte e cinco mil", "25,000"),
        ("Sales (in millions): 47.9", "47.9 million"),
        ("2 to 3 million", "2 million"),
        ("1961–74", "1974"),
        ("1994", "the 1990s"),
        ("1994", "década de 1990"),
        ("1851", "the 19th century"),
        ("9 March 1851", "1851年3月9日"),
        ("March 9, 1851", "9 de março de 1851"),
        ("1851-03-09T10:00", "09/03/1851"),
        ("9 марта 1851", "March 9, 1851"),
        ("In 1851 it grew. On 9 March it was named.", "9 March 1851"),
        ("14:00", "2 pm"),
        ("2004", "民國93年"),
        ("north,120,340", "340"),
        ("828 m", "828 metres"),
        ("828 m", "828"),
        ("Height: 828", "828 ft"),
        ("828 m", "2,717 ft"),
        ("828m", "about 2,700 feet"),
        ("2,500 metres", "2,5 quilômetros"),
        ("17.2公里", "10.7 miles"),
        ("100.05 km2", "39 sq mi"),
        ("10 m/s", "36 km/h"),
        ("45 °C", "113°F"),
        ("5m users", "5 million users"),
        ("5m dollars", "$5 million"),
        ("185.42 USD", "US$185.42"),
        ("From 2021-12-24 to 2026-12-23: +80%", "5-year"),
        ("From 2025-12-24 to 2026-12-24: +8%", "12 months"),
    ],
)
def test_a_figure_may_be_written_another_way(source, answer):
    assert flagged(f"Answer: {answer} [1]", source) == []


@pytest.mark.parametrize(
    ("source", "answer"),
    [
        ("585.00", "580"),
        ("583", "580"),
        ("3.2 billion", "3.2 million"),
        ("3,214 people", "3"),
        ("1.2億", "1.2 billion"),
        ("508", "五百八十"),
        ("fourteen", "sixteen"),
        ("1994", "1990"),
        ("1.74%", "17.4%"),
        ("6.726%", "67.26%"),
        ("828 m", "828 ft"),
        ("828 m", "828英尺"),
        ("17.2 km (10.7 mi)", "17.2 miles"),
        ("100 km²", "100 square miles"),
        ("45 °C", "45°F"),
        ("$1.5 billion", "€1.5 billion"),
        ("five years", "5 months"),
        ("16 GB", "16 TB"),
        ("0.4", "0"),
        ("9 March 1851", "9 May 1851"),
        ("9 March 1851", "1851年3月19日"),
    ],
)
def test_a_different_figure_is_caught(source, answer):
    assert flagged(f"Answer: {answer} [1]", source) == [("figure", answer)]


def test_the_reason_says_what_the_source_has():
    [finding] = findings("It trades at 580 [1].", "Price: 585.00")
    assert "[1] says: Price: 585.00" in finding.reason


def test_the_reason_names_the_uncited_source():
    [finding] = findings("It has 163 floors [1].", TOWER, "Floors: 163")
    assert "[2]" in finding.reason


def test_a_figure_about_something_else_is_caught():
    source = f"{TOWER} The owner bought the harbour land from a shipping firm in 1997."
    [finding] = findings("In 2004 its owner bought the harbour land from a shipping firm [1].", source)
    assert finding.text == "2004"
    assert "1997" in finding.reason


@pytest.mark.parametrize(
    "answer",
    [
        "7. The tower [1]\n8) Lisbon [1]\n\n## 9. Design",
        "| # | Name |\n|---|---|\n| 1 | Meridian [1] |\n| 2 | Lisbon |",
        "Run `sleep 99` [1]\n```\nx = 77\n```",
        "See https://a.example/2031/77 and [this](https://a.example/99) [1].",
        "Step 3: the tower [1].",
        "Here are 3 more things, and the top 5 facts. Lisbon [1].",
        "Option 2: (3) the tower, and 4) Lisbon (source 7). Lisbon [1].",
        "Its 1-year record, the S&P 500 and 24/7 opening. Lisbon [1].",
        "Aqui estão 3 pontos principais [1].",
        "以下是3個重點[1]。",
        "~~~py\nx = 77\n~~~",
        "The A380 and two towers [1].",
        "這十分重要，千萬不要忘記[1]。",
    ],
)
def test_what_is_not_a_figure(answer):
    assert flagged(answer, TOWER) == []


@pytest.mark.parametrize("answer", ["It has 3 more floors", "They won by 3 points", "A 3-year lease", "The top 3%"])
def test_a_small_count_of_something_else_is_a_figure(answer):
    assert flagged(f"{answer} [1].", TOWER)[0][0] == "figure"


def test_a_wrong_conversion_or_period_is_caught():
    assert flagged("It is 508 m (1,767 ft) tall [1].", TOWER) == [("figure", "1,767")]
    assert flagged("The 5-year return is 8% [1].", "From 2025-12-24 to 2026-12-24: +8%") == [("figure", "5")]


def test_the_reason_names_the_sources_unit():
    [finding] = findings("It is 508 ft tall [1].", TOWER)
    assert "[1] says: It is 508 m tall" in finding.reason


def test_a_sentence_copied_with_one_figure_changed_is_caught():
    frame = "The army camped near the river in {} and moved north in {}"
    source = f"{frame.format(1776, 1777)}. {frame.format(1780, 1781)}. It did both again in 1790."
    assert flagged(f"{frame.format(1777, 1777)} [1].", source) == [("figure", "1777")]
    for years in [(1776, 1777), (1780, 1781), (1790, 1790)]:
        assert flagged(f"{frame.format(*years)} [1].", source) == []


def test_calculations_and_the_users_words_need_no_source():
    answer = "The difference from your 828 works out at exactly 320 metres altogether [1]."
    assert flagged(answer, TOWER, told=["Mine is 828 m", "828 - 508 = 320"]) == []
    assert flagged(answer.replace("320", "330"), TOWER, told=["Mine is 828 m"]) == [("figure", "330")]


def test_todays_date_does_not_vouch_for_its_parts():
    assert flagged("On 25 December 2026 it has 25 lifts [1].", TOWER, told=["2026-12-25"]) == [("figure", "25")]


def test_titles_dates_and_every_version_of_a_source_count():
    versions = [
        Source(title="Route 66", text="A road.", published="2021-05-04"),
        Source(title="Route 66", text="3,940 km"),
    ]
    assert check("As of May 2021, Route 66 is 3,940 km [1].", {1: versions}, []) == []


def test_what_rests_on_an_unread_source_is_unchecked():
    sources = {1: [Source(title="Search", access="unread")], 2: [Source(title="Page", text=TOWER)]}
    found = check("It has a pool [1]. It is 508 m tall, with 77 lifts [1][2].", sources, [])
    assert [(f.kind, f.text) for f in found] == [("unchecked", "It has a pool."), ("unchecked", "77")]


@pytest.mark.parametrize(
    "answer",
    [
        "She said “we wanted a building that bends with the wind” [1].",
        'She said "We wanted a building … like bamboo." [1]',
        'She said "[they] wanted a building that bends" [1].',
        'The tower in Lisbon is a "Jewel of the Western Coast" and a "green" skyscraper [1].',
        'Ela disse que "queríamos um prédio que se dobra com o vento" [1].',
        "她說：「我們想要一座像竹子一樣隨風彎曲的建築」[1]。",
    ],
)
def test_quotations_that_pass(answer):
    assert flagged(answer, TOWER) == []


def test_an_invented_quotation_is_caught():
    words = "We wanted a building that defies the wind. It does"
    assert flagged(f'The architect said "{words}" [1].', TOWER) == [("quote", words)]


def test_an_unsupported_sentence_is_caught():
    sentence = "The rooftop restaurant serves famous seafood."
    assert flagged(f"{sentence} [1]", TOWER) == [("support", sentence)]
    assert flagged("這家餐廳的海鮮料理非常有名[1]。", "這座大樓位於臺北市信義區，是當地的地標。")[0][0] == "support"


def test_an_invented_name_is_caught():
    assert flagged("The tower was designed by Norman Foster [1].", TOWER) == [("support", "Norman Foster")]


@pytest.mark.parametrize(
    ("answer", "source"),
    [
        ("O arranha-céu foi projetado por uma arquiteta portuguesa [1].", TOWER),
        ("De wolkenkrabber is in opdracht van een bank gebouwd [1].", TOWER),
        ("這座摩天大樓由一位女建築師設計[1]。", TOWER),
        ("这栋楼为该区标志[1]。", "這棟樓為該區標誌，樓頂設觀景臺。"),
        ("The page does not mention ticket prices or visiting hours [1].", TOWER),
        ("The shares are trading slightly higher today [1].", "Price: 585.00\nChange: +1.7%"),
    ],
)
def test_other_words_alone_are_not_a_fault(answer, source):
    assert flagged(answer, source) == []


def test_a_later_citation_does_not_excuse_a_cited_paragraph():
    first = "It has 163 floors [1]."
    texts = (TOWER, "Floors: 163")
    assert flagged(f"{first}\n\nFloors: 163 [2].", *texts) == flagged(first, *texts) == [("figure", "163")]


def test_an_uncited_opening_rests_on_what_the_answer_cites():
    assert flagged("508 m.\n\nThe tower is in Lisbon [1].", TOWER) == []


@quick
@given(st.integers(2200, 10**12), st.integers(0, 99))
def test_separators_never_matter_and_digits_always_do(whole, cents):
    point = f"{whole:,}.{cents:02}"
    comma = point.translate(str.maketrans(",.", ".,"))
    assert flagged(f"{comma} [1]", point) == flagged(f"{point} [1]", comma) == []
    assert flagged(f"{whole + 1:,}.{cents:02} [1]", comma)


@quick
@given(st.dates(datetime.date(1000, 1, 1), datetime.date(2999, 1, 1)))
def test_a_date_matches_only_itself(day):
    answer = f"{day.year}年{day.month}月{day.day}日[1]"
    assert flagged(answer, f"{day:%B} {day.day}, {day.year}") == []
    assert flagged(answer, f"{day + datetime.timedelta(1):%d %b %Y}")


PIECES = [
    *"0159.,-–/%$ '\"“”一十萬點年月日٣２ſİ",
    "000",
    "1999",
    " million",
    " May ",
    "two ",
    "e",
    "th",
    "k",
    "XI",
    "about ",
]


@settings(quick, max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_a_text_confirms_itself(text):
    assert flagged(f"So: {text} [1]", f"So: {text}") == []


def test_a_claim_knows_its_place_in_the_answer():
    answer = "## Size\n\n- It is **tall** [1]. See `x. Y` on [the page](https://a.example/b)\n\n| a | 7 [2] |"
    assert [answer[slice(*claim.span)] for claim in claims(answer, [1, 2])] == [
        "Size",
        "It is **tall** [1].",
        "See `x. Y` on [the page](https://a.example/b)",
        "| a | 7 [2] |",
    ]


def test_a_finding_has_its_claims_place_and_citations_however_the_draft_grew():
    checker = Checker({1: [Source(title="Page", text=TOWER)]}, [])
    wrong = "It has 163 floors [1]."
    for answer in [wrong, f"It is 508 m tall [1].\n\n{wrong}"]:
        [finding] = checker.check(answer)
        assert (answer[slice(*finding.span)], finding.cites) == (wrong, (1,))
