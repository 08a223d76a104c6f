"""The two tools against real MediaWikis."""

import re

import httpx
import pytest

from tests.tools.results import asked, notes, shown, sources
from threadcite.toolkit import Tool, ToolError
from threadcite_tools.wikipedia.page_names import parse_page_name
from threadcite_tools.wikipedia.tools import DEFAULT_URL


@pytest.fixture
def wiki(open_wiki, wikipedia_url):
    return open_wiki(wikipedia_url)


async def test_search_gives_openings_and_ids_that_open_the_page(wiki):
    result = await wiki.wikipedia("Burj Khalifa")
    best = sources(result)[0]
    assert best.title == "Burj Khalifa"
    assert best.text.endswith("tallest building from Taipei 101.")
    page_id = re.search(r"Burj Khalifa (#\d+)", notes(result))[1]
    for page in (page_id, page_id[1:]):
        assert sources(await wiki.wikipedia_page(page))[0].url == best.url


async def test_search_keeps_powers_and_does_not_offer_a_disambiguation_page_as_a_source(wiki):
    result = await wiki.wikipedia("Mercury")
    found = {source.title: source.text for source in sources(result)}
    assert set(found) == {"Mercury (planet)", "Mercury (element)"}
    assert "3.3×10²³ kg" in found["Mercury (planet)"]
    assert re.search(r"Mercury #\d+ \(disambiguation\)", notes(result))


async def test_a_page_is_its_opening_its_infobox_and_the_names_of_its_sections(wiki):
    result = await wiki.wikipedia_page("Burj Khalifa")
    assert sources(result)[0].text == (
        "The Burj Khalifa is a skyscraper in Dubai. It took the title of the world's tallest building from Taipei 101."
        "\n\nBurj Khalifa\nHeight: 828 m\nFloors: 163\nOpened: 4 January 2010"
    )
    assert notes(result) == "Sections: Construction; Timeline; Uses & tenants"


async def test_a_section_has_its_subsections_and_no_footnote_marks(wiki):
    [source] = await wiki.wikipedia_page("Burj Khalifa", "construction")
    assert source.text == (
        "Digging began in 2004. The tower took 3.3×10⁵ m³ of concrete.\n"
        "### Timeline\n- 2004\n  - January: digging starts\n- 2009\n  - October: the outside is finished"
    )


@pytest.mark.parametrize(
    ("page", "section", "lang"),
    [("Burj Khalifa", "tenants", "en"), ("Joinville", "Historia", "pt"), ("東方明珠", "歷史", "zh-TW")],
)
async def test_links_open_the_page_at_the_section(wiki, page, section, lang):
    [source] = await wiki.wikipedia_page(page, section, lang)
    async with httpx.AsyncClient() as browser:
        response = await browser.get(source.url)
    assert response.status_code == 200
    assert f'id="{httpx.URL(source.url).fragment.replace("&", "&amp;")}"' in response.text


@pytest.mark.parametrize(
    ("page", "title"),
    [
        ("Burj Dubai", "Burj Khalifa"),
        ("burj_Khalifa", "Burj Khalifa"),
        ("burj khalifa", "Burj Khalifa"),
        ("Building of the Burj", "Burj Khalifa § Construction"),
        ("Burj Khalifa#Timeline", "Burj Khalifa § Timeline"),
        ("Burj Khalifa § Timeline", "Burj Khalifa § Timeline"),
        ("Burj Khalifa #6", "Burj Khalifa"),
        ("1984", "1984"),
    ],
)
async def test_ways_to_name_a_page(wiki, page, title):
    assert sources(await wiki.wikipedia_page(page))[0].title == title


async def test_a_link_names_the_page_its_section_and_its_edition(wiki):
    [source] = await wiki.wikipedia_page("Joinville", "Historia", "pt")
    assert await wiki.wikipedia_page(source.url) == [source]
    with pytest.raises(ToolError, match="no page"):
        await wiki.wikipedia_page("https://another.test/en/wiki/Burj_Khalifa")


def test_a_link_to_wikipedia_on_a_phone():
    link = "https://pt.m.wikipedia.org/wiki/S%C3%A3o_Paulo?wprov=1#Clima"
    assert parse_page_name(link, DEFAULT_URL) == ("São_Paulo", "Clima", "pt")


async def test_a_number_that_is_both_a_title_and_an_id(wiki):
    result = await wiki.wikipedia_page("2")
    [other] = sources(await wiki.wikipedia_page("#2"))
    assert sources(result)[0].title == "2" != other.title
    assert f'{other.title}, pass "#2"' in notes(result)


async def test_a_disambiguation_page_gives_the_titles_to_choose_from(wiki):
    [note] = await wiki.wikipedia_page("Mercury")
    assert note.splitlines()[1:] == [
        "- Mercury (planet), the planet nearest the Sun",
        "- Mercury (element): Quicksilver, a liquid metal",
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"page": "Khalifa skyscraper"}, "no page .* Similar: Burj Khalifa"),
        ({"page": "Zzyzx"}, "no page .* Search with wikipedia"),
        ({"page": "1984|Taipei 101"}, "no page"),
        ({"page": "1984\x1fTaipei 101"}, "no page"),
        ({"page": "Special:Random"}, "no page"),
        ({"page": "#"}, "no page"),
        ({"page": 99999}, "no page 99999"),
        ({"page": " "}, "page is empty"),
        ({"page": "x" * 301}, "longer than 300"),
        ({"page": "Burj Khalifa", "section": "Constructoin"}, "Closest: Construction. Sections: "),
        ({"page": "Burj Khalifa", "section": "Timeline@9999"}, "nothing after it"),
        ({"page": "1984", "section": "Events"}, "has no sections"),
    ],
)
async def test_what_cannot_be_read_is_explained(wiki, arguments, message):
    with pytest.raises(ToolError, match=message):
        await Tool(wiki.wikipedia_page)(arguments)


async def test_the_askers_language_picks_the_edition(wiki):
    with asked(language="pt"):
        assert "Santa Catarina" in sources(await wiki.wikipedia("bairros de Joinville"))[0].text
        assert "Fundação: 9 de março de 1851" in shown(await wiki.wikipedia_page("Joinville"))
        [source] = await wiki.wikipedia_page("Joinville", "Bairros")
    assert source.url.endswith("/pt/wiki/Joinville#Bairros")
    assert "Table: | Zona | Bairro |\n| Central | Centro |\n| Central | América |" in source.text


async def test_the_heights_of_two_towers_in_chinese(wiki):
    with asked(language="zh-Hant"):
        tallest = sources(await wiki.wikipedia("世界最高的大樓"))[0]
        assert (tallest.title, "828" in tallest.text) == ("哈里發塔", True)
        assert sources(await wiki.wikipedia("台北101"))[0].title == "台北101"
        assert "高度: 508公尺" in shown(await wiki.wikipedia_page("台北101"))


@pytest.mark.parametrize(
    ("language", "lang", "title", "words"),
    [
        ("zh-Hant", "zh", "東方明珠", "廣播電視塔"),
        ("zh-Hans", "", "东方明珠", "广播电视塔"),
        ("zh-Hans", "zh-TW", "東方明珠", "廣播電視塔"),
    ],
)
async def test_chinese_comes_in_the_askers_script(wiki, language, lang, title, words):
    with asked(language=language):
        for result in (await wiki.wikipedia("東方明珠", lang), await wiki.wikipedia_page("東方明珠", lang=lang)):
            assert sources(result)[0].title == title
            assert words in sources(result)[0].text


@pytest.mark.parametrize(("lang", "reason"), [("pt-BR", "in the pt edition"), ("de", "de edition is unavailable")])
async def test_english_stands_in_and_says_so(wiki, lang, reason):
    for result in (
        await wiki.wikipedia("Tivoli Gardens", lang),
        await wiki.wikipedia_page("Tivoli Gardens", lang=lang),
    ):
        assert "/en/wiki/Tivoli_Gardens" in sources(result)[0].url
        assert reason in notes(result)
        assert "English" in notes(result)


async def test_an_id_is_never_looked_up_in_another_edition(wiki):
    with pytest.raises(ToolError, match="Ids differ by lang"):
        await wiki.wikipedia_page("#8", lang="pt")


@pytest.mark.parametrize("query", ["zzyzx", "zzyzx&action=parse#", '"', "zzyzx \ud800"])
async def test_no_hits_is_a_note_with_nothing_to_cite(wiki, query):
    [note] = await wiki.wikipedia(query, "pt")
    assert note.startswith("No hits in the pt edition. No hits in English.")


@pytest.mark.parametrize(
    "query", ["Burj Khalifa skyscrapper", "How tall exactly is the Burj Khalifa in furlongs?", "skyscraper dubai zzyzx"]
)
async def test_a_slip_or_a_word_too_many_still_finds_the_page(wiki, query):
    result = await wiki.wikipedia(query)
    assert sources(result)[0].title == "Burj Khalifa"
    assert notes(result).startswith("No page has every word.")


@pytest.mark.parametrize("query", ["zzyzx Dubai", "Zzyzx Road in Dubai"])
async def test_one_word_in_common_is_no_near_miss(wiki, query):
    assert notes(await wiki.wikipedia(query)).startswith("No hits.")


async def test_near_misses_come_from_english_when_the_edition_is_down(wiki):
    result = await wiki.wikipedia("Burj Khalifa skyscrapper", "de")
    assert "/en/wiki/Burj_Khalifa" in sources(result)[0].url
    assert 'lang="en"' in notes(result)


async def test_a_single_wiki_without_text_extracts(open_wiki, wikipedia_url):
    wiki = open_wiki(wikipedia_url.format(lang="bare"))
    with asked(language="pt"):
        assert sources(await wiki.wikipedia("Tivoli"))[0].text.endswith("It opened on 15 August 1843.")
        assert notes(await wiki.wikipedia("zzyzx")).startswith("No hits. ")


@pytest.mark.timeout(600)  # The first run imports some 3,000 pages.
async def test_the_best_hit_gets_most_of_a_small_room(open_wiki, hotpot_wiki_url):
    wiki = open_wiki(hotpot_wiki_url)
    with asked(max_chars=1200):
        assert "15 August 1843" in sources(await wiki.wikipedia("Tivoli Gardens"))[0].text
        result = await wiki.wikipedia("World War II")
    assert len(sources(result)) == 3
    assert len(shown(result)) <= 1200
    assert len(sources(result)[0].text) > 2 * len(sources(result)[1].text)
    assert sources(result)[-1].text.endswith("…")
    assert not notes(result)


@pytest.mark.timeout(600)
async def test_a_hit_that_is_cut_keeps_its_first_sentence_and_what_the_question_is_after(open_wiki, hotpot_wiki_url):
    wiki = open_wiki(hotpot_wiki_url)
    with asked(max_chars=500):
        assert "Civilians" not in shown(await wiki.wikipedia("World War II casualties"))
    with asked(max_chars=500, question="How many civilians were killed in World War II?"):
        result = await wiki.wikipedia("World War II casualties")
    assert sources(result)[0].text.startswith("World War II was the deadliest")
    assert "Civilians killed totalled 50 to 55 million" in shown(result)
    assert len(shown(result)) <= 500
