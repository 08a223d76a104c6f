"""What counts as a change to a watched page, and what does not."""

import random
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.shared import data
from tests.standins.web import article
from threadcite_tools.documents import RawFile
from threadcite_tools.documents.readers.watched_html import read_watched
from threadcite_tools.web.changes import READINGS, READINGS_IF_RESTLESS, PageHistory

THEN = datetime(2031, 1, 6, 10, 3, tzinfo=UTC).timestamp()  # A Monday.
LATER = datetime(2031, 1, 9, 18, 47, tzinfo=UTC).timestamp()
BODY = ["The festival returns this summer, with three stages.", "Children go free."]


def lines(html):
    return read_watched(RawFile(html if isinstance(html, bytes) else html.encode(), "text/html")).pages[0].splitlines()


def told(before, *readings):
    """The first change that these readings bring, with the history stored between them as an alert's is."""
    history = PageHistory.of([before], THEN)
    for reading in readings:
        history = PageHistory.model_validate_json(history.model_dump_json())
        if any(change := history.add(reading, LATER)):
            return change
    return None


def changed(before, after):
    """Whether it fires when one piece of a page changes, and then stays as it is."""
    first, second = (lines(article("Festival", BODY[0], piece, BODY[1])) for piece in (before, after))
    return bool(told(first, *[second] * READINGS))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Monday, 6 January 2031", "Thursday, 9 January 2031"),
        ("Mon, Jan 6, 2031 10:03:12 GMT", "Thu, Jan 9, 2031 18:47:55 GMT"),
        ("2031-01-06T10:03:12.201Z", "2031-01-09T18:47:55.009Z"),
        ("segunda-feira, 6 de janeiro de 2031", "quinta-feira, 9 de janeiro de 2031"),
        ("2031年1月7日 星期二", "2031年1月10日 星期五"),
        ("All systems go. Last updated: 10:03 AM", "All systems go. Last updated: 6:47 PM"),
        ("Last modified on 3 March 2030", "Last modified on 8 January 2031"),
        ("Atualizado em 06/01/2031 às 10h03", "Atualizado em 09/01/2031 às 18h47"),
        ("更新時間：2031-01-06 10:03", "更新時間：2031-01-09 18:47"),
        ("The current time is 10:03", "The current time is 18:47"),
        ("Posted just now by Ana", "Posted 3 days ago by Ana"),
        ("Publicado há 5 minutos", "Publicado há 3 dias"),
        ("5 分鐘前", "3 天前"),
        ("Sale: 9 days, 4 hours left", "Sale: 5 days, 19 hours left"),
        ("980 views", "1.2K views"),
        ("Page generated in 0.031 seconds", "Page generated in 0.27 seconds"),
        ("© 2030 Acme", "© 2031 Acme"),
        ('<div class="top-ad wide">Shoes</div>', '<div class="top-ad wide">Hats</div>'),
        ('<div id="sponsoredLinks"><p>Shoes</p></div>', '<div id="sponsoredLinks"><p>Hats</p></div>'),
        ("<div><small>Advertisement</small><p>Shoes</p></div>", "<div><small>Advertisement</small><p>Hats</p></div>"),
        ("Sponsored: buy shoes", "Sponsored: buy hats"),
        ("廣告：買鞋", "廣告：買帽"),
        ('<a rel="nofollow sponsored" href="/a">Shoes</a>', '<a rel="nofollow sponsored" href="/b">Hats</a>'),
        ("<aside>Most read: A</aside>", "<aside>Most read: B</aside>"),
        ('<script>token = "a"</script>', '<script>token = "b"</script>'),
        ("<ul><li>Ana</li><li>Bo</li></ul>", "<ul><li>Bo</li><li>Ana</li></ul>"),
        ("Deadline: 9 January 2031", "Deadline: 9 January 2031"),  # It has become today.
        ("Deadline: 6 January 2031", "Deadline: 6 January 2031"),  # It has stopped being today.
    ],
)
def test_a_clock_or_an_advertisement_is_no_change(before, after):
    assert not changed(before, after)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Price: $49.00", "Price: $45.00"),
        ("Doors open at 19:00", "Doors open at 20:00"),
        ("<dl><dt>Deadline</dt><dd>5 March 2031</dd></dl>", "<dl><dt>Deadline</dt><dd>12 March 2031</dd></dl>"),
        ("Deadline: 6 January 2031", "Deadline: 20 January 2031"),
        ("Closed on Monday", "Closed on Thursday"),
        ("Ships within 3 days", "Ships within 10 days"),
        ("3 tickets left", "2 tickets left"),
        ("Version 3.1.4", "Version 3.1.5"),
        ("Down, as of 10:03:12", "Up, as of 18:47:55"),
        ("<form><button>Sold out</button></form>", "<form><button>Add to basket</button></form>"),
        ('<div class="download header">v1</div>', '<div class="download header">v2</div>'),
        ('<p class="promo-price popular">$9</p>', '<p class="promo-price popular">$7</p>'),
        ("Add-ons: none", "Add-ons: camping"),
        ("", "The festival is cancelled."),
        ("Camping is allowed.", ""),
    ],
)
def test_what_people_watch_for_is_a_change(before, after):
    assert changed(before, after)


def test_a_wrapper_that_is_named_like_clutter_keeps_the_page():
    assert lines('<body><div class="has-sidebar ad-free"><p>Open today</p><aside>Shoes</aside></div>') == ["Open today"]


def test_a_clock_without_a_label_is_known_by_its_moving():
    clock = [[*BODY, f"{hour}:{minute:02} in Lisbon"] for hour in (10, 11) for minute in range(4, 60)]
    assert told([*BODY, "10:03 in Lisbon"], *(reading for one in clock for reading in (one, one))) is None


def test_a_change_is_found_among_advertisements_that_have_no_label():
    rng = random.Random(1)

    def reading(state):
        return [*BODY, state, f"Buy {rng.choice(['shoes', 'hats', 'tea'])}"]

    history = PageHistory.of([[*BODY, "Sold out", f"Buy {thing}"] for thing in ("shoes", "hats", "tea")], THEN)
    assert not any(any(history.add(reading("Sold out"), LATER)) for _ in range(500))
    assert [history.add(reading("On sale"), LATER) for _ in range(READINGS)][-1] == (["On sale"], ["Sold out"])


def test_a_change_that_a_stale_cache_hides_for_a_moment_is_late_but_not_lost():
    old, new = [*BODY, "Sold out"], [*BODY, "On sale"]
    assert told(old, new, old, *[new] * READINGS) is None
    assert told(old, new, old, *[new] * READINGS_IF_RESTLESS) == (["On sale"], ["Sold out"])


def test_a_figure_that_changes_twice_is_told_once_it_rests():
    assert told(["Price 10"], ["Price 11"], *[["Price 12"]] * READINGS) == (["Price 12"], ["Price 10"])


@given(st.lists(st.text(min_size=1), min_size=1))
def test_a_page_that_stays_as_it_is_never_fires(page):
    assert told(page, *[page] * READINGS) is None


@pytest.mark.parametrize("name", ["app-updates", "blog", "duck"])
def test_an_edit_to_any_line_of_a_real_page_is_seen(name):
    page = lines(data(f"documents/{name}.html").read_bytes())
    for n in random.Random(1).sample(range(len(page)), 3):
        edited = [*page[:n], f"Not {page[n]}", *page[n + 1 :]]
        assert told(page, *[edited] * READINGS)[0] == [edited[n]]
