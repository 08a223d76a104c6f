"""Charts as pictures: what is drawn, that all of it fits, and that no character is missing."""

from contextlib import contextmanager
from datetime import date, timedelta
from io import BytesIO
from itertools import combinations
from unittest.mock import patch

import matplotlib
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from PIL import Image

from threadcite.charts import Chart, Series, Undrawable, draw

# matplotlib warns of each missing glyph.
pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("error::UserWarning")]

BLUE = (0x00, 0x72, 0xB2)


def bars(labels, values, **more):
    return Chart("bar", more.pop("title", "Sales"), labels, [Series("Sales", values)], **more)


def picture(chart):
    return Image.open(BytesIO(draw(chart))).convert("RGB")


def bar_lengths(image):
    """The width in pixels of each blue bar, from the top down."""
    lengths, before = [], 0
    for y in range(image.height):
        row = image.crop((0, y, image.width, y + 1))
        width = sum(count for count, colour in row.getcolors() if colour == BLUE)
        lengths += [width] if width and not before else []
        before = width
    return lengths


@contextmanager
def written():
    """Collect each text that is drawn in the block: its words, size and box, with the picture's frame."""
    texts, save = [], Figure.savefig

    def look(figure, *arguments, **options):
        (axes,) = figure.axes
        every = [*figure.texts, *axes.texts, axes.xaxis.label, *(t for one in figure.legends for t in one.texts)]
        figure.draw_without_rendering()
        for axis, (low, high) in ((axes.xaxis, axes.get_xlim()), (axes.yaxis, sorted(axes.get_ylim()))):
            every += [tick.label1 for tick in axis.get_major_ticks() if low <= tick.get_loc() <= high]
        frame = options["bbox_inches"].transformed(figure.dpi_scale_trans)
        texts.extend((t.get_text(), t.get_size(), t.get_window_extent(), frame) for t in every if t.get_text())
        return save(figure, *arguments, **options)

    with patch.object(Figure, "savefig", look):
        yield texts


def words(chart):
    with written() as texts:
        draw(chart)
    return [text for text, *_ in texts]


@pytest.fixture
def no_system_fonts(monkeypatch):
    draw(bars(["中"], [1]))
    monkeypatch.setattr(fontManager, "ttflist", [font for font in fontManager.ttflist if "site-packages" in font.fname])


def test_bars_are_as_long_as_their_values():
    first, second, third = bar_lengths(picture(bars(["a", "b", "c"], [400, 100, 200])))
    assert (first / second, third / second) == pytest.approx((4, 2), rel=0.03)


def test_the_title_unit_source_and_values_are_on_it_in_the_readers_language():
    chart = bars(["Sul", "Norte"], [1234.5, None], subtitle="Vendas (R$)", source="vendas.csv", language="pt")
    assert set(words(chart)) == {"Sales", "Vendas (R$)", "Fonte: vendas.csv", "Sul", "Norte", "1.234,5", "–"}


@pytest.mark.parametrize("language", ["zh-Hant", "zh-Hans", "en"])
def test_chinese_needs_no_font_from_the_system(language, no_system_fonts):
    one, other = (
        bars([city, "广州", "서울"], [1, 2, 3], title="銷售額", language=language) for city in ("臺北", "高雄")
    )
    assert picture(one).tobytes() != picture(other).tobytes()  # Two empty boxes would look alike.


def test_a_script_that_no_font_has_is_refused_and_an_unknown_symbol_is_left_out(no_system_fonts):
    with pytest.raises(Undrawable, match="No installed font has Thai letters"):
        draw(bars(["ยอดขาย"], [1]))
    assert "Birds" in words(bars(["Birds 🦩"], [1]))


def test_dollar_signs_and_a_hosts_own_settings_change_nothing():
    chart = bars([r"$5 to $\frac"], [1])
    plain = draw(chart)
    with matplotlib.rc_context({"text.usetex": True, "figure.facecolor": "red"}):
        assert draw(chart) == plain
    assert r"$5 to $\frac" in words(chart)


@pytest.mark.parametrize(
    ("x", "ticks"),
    [
        ([2019, 2020, 2021], {"2019", "2020", "2021"}),
        ([date(2024, 3, 1), date(2024, 3, 5)], {"2024-03-01", "2024-03-05"}),
        ([date(2024, month, 1) for month in range(1, 5)], {"2024-01", "2024-04"}),
    ],
)
def test_times_are_written_as_times(x, ticks):
    assert ticks <= set(words(Chart("line", "T", x, [Series("a", [5] * len(x))])))


@pytest.mark.parametrize(
    ("kind", "rows", "series", "reason"),
    [
        ("bar", 49, 1, "49 bars"),
        ("line", 2, 9, "9 series"),
        ("scatter", 50_001, 1, "50,000 rows"),
        ("bar", 0, 1, "no n"),
    ],
)
def test_more_than_can_be_read_is_refused(kind, rows, series, reason):
    with pytest.raises(Undrawable, match=reason):
        Chart(kind, "T", range(rows), [Series("a", [1] * rows)] * series)


TEXT = st.lists(st.sampled_from(["North", "Łódź", "臺北市", "W" * 30, "$5", "a", "São Paulo"]), min_size=1).map(
    " ".join
)
NUMBER = st.one_of(st.integers(-(10**10), 10**10), st.integers(-5_000, 5_000).map(lambda n: n / 1_000))


@st.composite
def charts(draw):
    rows = draw(st.integers(1, 9))
    days = st.integers(0, 40 * draw(st.sampled_from([1, 10, 400]))).map(lambda n: date(1990, 1, 1) + timedelta(n))
    x = draw(st.lists(draw(st.sampled_from([TEXT, NUMBER, days])), min_size=rows, max_size=rows))
    one = st.builds(Series, TEXT, st.lists(NUMBER, min_size=rows, max_size=rows))
    kind, series = draw(st.sampled_from(["bar", "line", "scatter"])), draw(st.lists(one, min_size=1, max_size=3))
    return Chart(kind, draw(TEXT), x, series, subtitle=draw(TEXT), x_label=draw(TEXT), source=draw(TEXT))


@settings(max_examples=20, phases=[Phase.generate])  # Shrinking would draw for minutes.
@given(charts())
def test_every_text_is_large_enough_for_a_phone_inside_the_picture_and_clear_of_the_others(chart):
    with written() as texts:
        draw(chart)
    for text, size, box, frame in texts:
        assert size * 390 / frame.width >= 10, text
        assert frame.contains(box.x0, box.y0) and frame.contains(box.x1, box.y1), text
    assert [(a[0], b[0]) for a, b in combinations(texts, 2) if a[2].padded(-4).overlaps(b[2].padded(-4))] == []
