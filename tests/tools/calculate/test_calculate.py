"""What `calculate` works out, and what it refuses."""

import operator
import subprocess
import sys
from datetime import timedelta
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tools.results import asked
from threadcite.toolkit import ToolError
from threadcite_tools.calculate import calculate


@pytest.mark.parametrize(
    "line",
    [
        "828 - 508 = 320",
        "0.1 + 0.2 = 0.3",
        "1,234.5 * 2 = 2469",
        "2^3^2 = 512",
        "-2**2 = -4",
        "2^-2 = 0.25",
        "2^100 = 1267650600228229401496703205376",
        "10^300 = 1e+300",
        "1/3 ≈ 0.333333333333",
        "10^15 / 3 ≈ 333333333333333.33",
        "2(3 + 4) = 14",
        "7 // 2 + 10 % 3 = 4",
        "5! = 120",
        "11 x 25 = 275",
        "eleven * twenty five = 275",
        "two thousand three hundred and forty-five plus one = 2346",
        "1.5 million / 3 = 500000",
        "3億 / 2萬 = 15000",
        "$5 + $3.50 = 8.5",
        "15% of 80 = 12",
        "10% + 5% = 15%",
        "1000 * (1 + 5%)^2 = 1102.5",
        "1/8 as percent = 12.5%",
        "sqrt(2.25) = 1.5",
        "(-8)^(1/3) = -2",
        "math.sqrt(2) ≈ 1.41421356237",
        "(1 + 0.05/365)^(365*30) ≈ 4.48122868852",
        "log(8, 2) + ln(e) ≈ 4",
        "sin(30°) + sin(pi) ≈ 0.5",
        "round(2.5) + round(1,234.565, 2) = 1237.57",
        "mean(1,000, 2,000) = 1500",
        "max(1 km, 900 m) = 1 km",
        "828 m - 508 m = 320 m",
        "828公尺 - 508公尺 = 320 m",
        "26.2 miles in km = 42.1648128 km",
        "5 ft 10 in to cm = 177.8 cm",
        "12 in in cm = 30.48 cm",
        "60 km/h * 30 min = 30 km",
        "10 km / 2 h = 5 km/h",
        "10^3 km2 to ha = 100000 ha",
        "1 square mile to acres = 640 acres",
        "1 mb to kb = 1000 kB",
        "(1/2) km to m = 500 m",
        "1 gallon to L = 3.785411784 L",
        "-40 degrees Celsius to °F = -40 °F",
        "30 °C - 20 °C = 10 Δ°C",
        "2024-03-01 - 15 August 1843 = 65943 days (180 years, 6 months, 15 days)",
        "(Mar 15, 2024 - 2024年3月1日) to weeks = 2 weeks",
        "2024-01-31 + 1 month = 2024-02-29 (Thursday)",
        "2024-02-29 - 1 year = 2023-02-28 (Tuesday)",
        "(2024-05-01 + 3 weeks) - 2024-05-01 = 21 days",
        "2010-1843 = 167",
        "(120 - 100) / 100 * 100% = 20%",
        "100% of 80 = 80",
        "median(9, 1, 2) + median(1, 2, 4, 9) = 5",
        "1000/50 km2 = 20 /km^2",
        "90 kmph into m/s = 25 m/s",
        "500 Cal to kJ = 2092 kJ",
        "212 F to C = 100 °C",
        "8 fl oz to cups = 1 cp",
        "2 nautical miles to km = 3.704 km",
        "1 metric ton to kg = 1000 kg",
        "30 mpg * 2 gallons = 60 mi",
        "100 km / 50 km/h = 2 h",
        "60 mph * 30 min = 30 mi",
        "1 GB / 100 mbps = 80 s",
        "100 MB/s to Mbps = 800 Mbps",
        "5 NM to km = 9.26 km",
        "1 barrel to gallons = 42 US gal",
    ],
)
async def test_results(line):
    assert await calculate(line.replace("≈", "=").partition(" = ")[0]) == line


@pytest.mark.parametrize(
    ("written", "result"),
    [
        ("6 × 7 ÷ 2 − 1 = ?", "20"),
        ("（１２＋３）＊２＝", "30"),
        ("3.3×10⁵ m³", "330000 m^3"),
        ("1½ * 2", "3"),
        ("1/2 million", "500000"),
        ("Convert 1 3/4 km to m", "1750 m"),
        ("$2bn / $500m", "4"),
        ("£1.2B / £3k", "400000"),
        ("mean([85,90,110])", "95"),
        ("sum([1,000, 2,500]).", "3500"),
        (r"\frac{1}{2} \times 10\% \cdot \sqrt{400}", "1"),
        ("What is sum([1, 2, 3])?", "6"),
        ("'2024-03-03' - '2024-03-01'", "2 days"),
    ],
)
async def test_other_spellings_are_read_and_echoed_as_they_were_written(written, result):
    assert await calculate(written) == f"{written} = {result}"


@pytest.mark.parametrize(
    ("expression", "reason"),
    [
        *((huge, "too large") for huge in ("9**9**9", "0.5^(9^9)", "9^(9^9 + 0.5)", "99999999!", "(99!)!")),
        *((huge, "too large") for huge in ("1e999999999", "1e-999999999", "exp(1e9)", "1e3999 * 1e3999")),
        *((huge, "too large") for huge in ("1 km^999999999 to m", "(1 m)^9^9", "1 m to m^9^9^9", "(1 m^12)^12")),
        ("round(1, 999999999)", "at most 100"),
        ("(" * 200 + "1" + ")" * 200, "nested"),
        ("-" * 400 + "1", "nested"),
        ("1^" * 200 + "1", "nested"),
        ("1+" * 300 + "1", "longer than 500"),
        ("today + 1e30 days", "years 1 to 9999"),
        ("__import__('os')", "Did not expect"),
        ("open(1)", "Unknown function"),
        ("", "incomplete"),
        ("(1 + 2", "incomplete"),
        ("2 + 2 = 4", "Equations"),
        ("1/0", "Division by zero"),
        ("0^-0.5", "Division by zero"),
        ("sqrt(-1)", "not a real number"),
        ("sqrt(1, 2)", "cannot take 2"),
        ("tan(90°)", "undefined"),
        ("1,5 + 2", "comma is ambiguous"),
        ("0,123", "comma is ambiguous"),
        ("1.234,56", "comma is ambiguous"),
        ("1.234.567", "unclear"),
        ("1 234", "sign is missing"),
        ("max(100,200)", "one number or several"),
        ("6/2(1+2)", "ambiguous"),
        ("80 + 15%", "ambiguous"),
        ("log(100)", "ambiguous"),
        ("5k * 2", "ambiguous"),
        *((vague, "ambiguous") for vague in ("3 tons to kg", "3 mil * 2", "25 bps * 1000", "500 calories to kJ")),
        *((vague, "ambiguous") for vague in ("15%(80)", "€1.500 * 2", "500 ML to L", "30 fps * 2 s")),
        ("3 pins", "Unknown word"),
        ("5'10\" to cm", "Cannot read"),
        ("pow(2,100)", "one number or several"),
        ("03/04/2024 + 1 day", "YYYY-MM-DD"),
        ("2023-02-29", "no date"),
        ("2024-01-01 + 30", "30 days"),
        ("2024-01-01 * 2", "A date can only"),
        ("$5 + €3", "exchange rates"),
        ("5 kg to m", "Cannot convert kg to m"),
        ("1 Hz to rpm", "Cannot convert"),
        ("(30 °C - 20 °C) to °F", "Cannot convert"),
        ("5 m + 3", "Only one side"),
        ("20 °C * 2", "Temperatures"),
        ("3 apples", "Unknown word 'apples'"),
        ("3 neper to octave", "Unknown word"),
    ],
)
async def test_refusals_give_their_reason(expression, reason):
    with pytest.raises(ToolError, match=reason):
        await calculate(expression)


async def test_today_is_the_askers():
    """These zones are 25 hours apart, so they never share a date."""
    with asked(time_zone="Pacific/Pago_Pago"):
        behind = await calculate("today")
    with asked(time_zone="Pacific/Kiritimati"):
        assert await calculate("today") > behind


def test_plain_sums_do_not_load_pint():
    script = (
        "import asyncio, sys; from threadcite_tools.calculate import calculate;"
        "asyncio.run(calculate('15% of 80 * 2 + sqrt(4)')); print('pint' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


OPERATIONS = {"+": (1, operator.add), "-": (1, operator.sub), "*": (2, operator.mul), "/": (2, operator.truediv)}


def combine(left, sign, right):
    """Terms are (text, value, precedence). Only the brackets that are needed are written."""
    sign = "*" if sign == "/" and not right[1] else sign
    precedence, operation = OPERATIONS[sign]
    first = left[0] if left[2] >= precedence else f"({left[0]})"
    second = right[0] if right[2] > precedence else f"({right[0]})"
    return f"{first} {sign} {second}", operation(left[1], right[1]), precedence


TERMS = st.recursive(
    st.decimals(-(10**7), 10**7, places=3).map(lambda number: (f"{number:,f}", Fraction(number), 3)),
    lambda terms: st.builds(combine, terms, st.sampled_from(list(OPERATIONS)), terms),
    max_leaves=10,
)


@given(TERMS)
async def test_arithmetic_agrees_with_fractions(term):
    text, expected, _ = term
    sign, digits = (await calculate(text)).split()[-2:]
    error = abs(Fraction(digits) - expected)
    assert error == 0 if sign == "=" else 0 < error < abs(expected) / 10**11


@given(st.dates(), st.dates())
async def test_dates_agree_with_the_standard_library(start, end):
    days = (end - start) // timedelta(days=1)
    assert f"= {days} days" in await calculate(f"{end} - {start}")
    assert f"= {end} (" in await calculate(f"{start} + {days} days")


VOCABULARY = """
    0 1 9 2.5 1e3999 1e-3999 + - * / // ^ % ! ( ) ( ) , . √ ° ² ½ ٣ İ ſix $ to in of mod e pi x million five
    km m h °C K year day deg statC dBm square squared today 2024-02-29 sqrt( round( max( sum( ln( sin( exp(
"""


@settings(max_examples=500)
@given(st.lists(st.sampled_from(VOCABULARY.split()), max_size=7), st.sampled_from(["", " "]))
async def test_anything_gets_a_result_or_a_reason(pieces, gap):
    try:
        outcome = await calculate(gap.join(pieces))
    except ToolError as error:
        assert str(error).endswith(".")
    else:
        assert " = " in outcome or " ≈ " in outcome
