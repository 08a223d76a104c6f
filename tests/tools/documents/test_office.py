"""Word's own ways of numbering, Strict files, equations, and RTF as Word and WordPad write it."""

import io
import unicodedata
import zipfile
from contextlib import suppress

import docx
import pytest
from docx.oxml.ns import nsdecls
from docx.oxml.parser import parse_xml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tools import samples
from tests.tools.documents.reading import found_in, kinds_left_out, lines_of
from threadcite.log.files import Unreadable
from threadcite_tools.documents.readers.numerals import numeral


def level(depth, text, kind="decimal", extra=""):
    settings = f'<w:start w:val="1"/><w:numFmt w:val="{kind}"/>{extra}<w:lvlText w:val="{text}"/>'
    return f'<w:lvl w:ilvl="{depth}">{settings}</w:lvl>'


def numbered(levels, items):
    """Each item is a list and a depth. List 91 goes on with list 90, and list 92 starts again at 5."""
    document = docx.Document()
    again = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="5"/></w:lvlOverride>'
    lists = (f'<w:num w:numId="{n}"><w:abstractNumId w:val="90"/>{again * (n == 92)}</w:num>' for n in (90, 91, 92))
    definition = f'<w:abstractNum w:abstractNumId="90">{"".join(levels)}</w:abstractNum>'
    rules = f"<w:x {nsdecls('w')}>{definition}{''.join(lists)}</w:x>"
    document.part.numbering_part.element.extend(parse_xml(rules))
    for number, depth in items:
        place = f'<w:numPr {nsdecls("w")}><w:ilvl w:val="{depth}"/><w:numId w:val="{number}"/></w:numPr>'
        document.add_paragraph("x")._p.get_or_add_pPr().append(parse_xml(place))
    return [line.removesuffix(" x") for line in lines_of(samples.saved(document))]


DECIMAL = [level(0, "%1"), level(1, "%1.%2"), level(2, "%1.%2.%3")]


def test_lists_go_on_or_start_again_as_in_word():
    items = [(90, 0), (90, 1), (91, 0), (92, 0), (92, 1), (92, 0), (0, 0)]
    assert numbered(DECIMAL, items) == ["1", "1.1", "2", "5", "5.1", "6", "x"]


def test_legal_numbering_and_a_level_that_never_starts_again():
    levels = [level(0, "Article %1", "upperRoman"), level(1, "%1.%2", extra='<w:lvlRestart w:val="0"/><w:isLgl/>')]
    assert numbered(levels, [(90, 0), (90, 1), (90, 0), (90, 1)]) == ["Article I", "1.1", "Article II", "2.2"]


@settings(max_examples=15)
@given(st.lists(st.integers(0, 2), max_size=12))
def test_each_clause_follows_the_one_before(depths):
    expected, counts = [], []
    for depth in depths:
        counts = (
            [*counts[:depth], counts[depth] + 1] if depth < len(counts) else counts + [1] * (depth + 1 - len(counts))
        )
        expected.append(".".join(map(str, counts)))
    assert numbered(DECIMAL, [(90, depth) for depth in depths]) == expected


@pytest.mark.parametrize(
    ("number", "first", "written"),
    [
        (1994, "I", "MCMXCIV"),
        (28, "a", "bb"),
        (7, "01", "07"),
        (10, "一", "十"),
        (21, "一", "二十一"),
        (11, "甲", "11"),
    ],
)
def test_numerals(number, first, written):
    assert numeral(number, first) == written


def test_a_strict_file_reads_as_the_usual_kind_does():
    usual = samples.word("# Plan", [["Item", "Cost"], ["Rent", 900]])
    with zipfile.ZipFile(io.BytesIO(usual)) as source, zipfile.ZipFile(out := io.BytesIO(), "w") as strict:
        for name in source.namelist():
            part = source.read(name)
            for family in (b"wordprocessingml", b"officeDocument"):
                part = part.replace(b"schemas.openxmlformats.org/%s/2006" % family, b"purl.oclc.org/ooxml/%s" % family)
            strict.writestr(name, part)
    assert lines_of(out.getvalue()) == lines_of(usual) == ["# Plan", "| Item | Cost |", "| Rent | 900 |"]


def test_an_equation_keeps_its_operators_and_brackets():
    def part(name, text):
        return f"<m:{name}><m:r><m:t>{text}</m:t></m:r></m:{name}>"

    limits = part("sub", "i=1") + part("sup", "n")
    total = f'<m:nary><m:naryPr><m:chr m:val="∑"/></m:naryPr>{limits}{part("e", "i")}</m:nary>'
    size = f'<m:d><m:dPr><m:begChr m:val="|"/><m:endChr m:val="|"/></m:dPr>{part("e", "x")}</m:d>'
    matrix = f"<m:m><m:mr>{part('e', 1)}{part('e', 2)}</m:mr><m:mr>{part('e', 3)}{part('e', 4)}</m:mr></m:m>"
    document = docx.Document()
    for equation in (total, f"<m:nary><m:sub/><m:sup/>{part('e', 'dx')}</m:nary>", size, matrix):
        document.add_paragraph()._p.append(parse_xml(f"<m:oMath {nsdecls('m')}>{equation}</m:oMath>"))
    assert lines_of(samples.saved(document)) == ["∑_(i=1)^(n) i", "∫ dx", "|x|", "[1, 2; 3, 4]"]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (r"{\fonttbl{\f1\fcharset134 SimSun;}{\f2\fcharset204 Arial;}}\f1\'d6\'d0\'ce\'c4 \f2\'e4\'e0", ["中文 да"]),
        (r"\uc2\u20013\'d6\'d0\uc1\u-10179?\u-8704?!", ["中😀!"]),
        (r"Pay {\deleted weekly}{\revised monthly}{\v secret}.", ["Pay monthly."]),
        (r'{\field{\*\fldinst HYPERLINK "x"}{\fldrslt the site}}', ["the site"]),
        (
            r"{\pntext 3.\tab}{\*\pn\pndec{\pntxta.}}Third\par{\header Draft\par}Next",
            ["3. Third", "Next", "Header: Draft"],
        ),
        (r"a{\*\data\bin3 }}}}b", ["ab"]),
    ],
    ids=["code pages", "unicode", "changes", "link", "list and header", "binary"],
)
def test_rtf(body, expected):
    assert lines_of(rf"{{\rtf1\ansi {body}}}") == expected


def test_a_picture_in_rtf_is_counted_once():
    data = r"{\rtf1 See {\*\shppict{\pict\pngblip 8950}}{\nonshppict{\pict\wmetafile8 0100}}}"
    assert lines_of(data) == ["See [picture not read]"] and kinds_left_out(found_in(data)) == {"picture": 1}


def test_rtf_that_is_cut_short_is_refused():
    with pytest.raises(Unreadable, match="cut short"):
        found_in(r"{\rtf1 The total is {\b 12")


@given(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1))
def test_any_text_comes_back_from_rtf(text):
    halves = memoryview(text.encode("utf-16-le")).cast("h")
    written = "".join(
        rf"\u{code}?" if not 32 < code < 127 else "\\" * (chr(code) in "\\{}") + chr(code) for code in halves
    )
    assert found_in(rf"{{\rtf1 {written}}}").pages == [unicodedata.normalize("NFC", text)]


WORDS = r"{ } \cell \row \trowd \cellx9 \clvmrg \intbl \par \pard \footnote \u55357 \bin2 \* \'ff \super \pict \ x"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=30))
def test_any_rtf_is_read_or_refused(words):
    with suppress(Unreadable):
        assert "\\" not in found_in(rf"{{\rtf1 {' '.join(words)}}}").pages[0]
