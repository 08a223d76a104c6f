"""The report as one HTML file, which needs no script and asks for nothing from the network."""

import base64
import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files
from itertools import groupby

from jinja2 import Environment, StrictUndefined
from markdown_it.token import Token

from threadcite.evidence.claims import claims
from threadcite.research.report.markup import WEB_ADDRESS, new_parser, words_of
from threadcite.research.report.report import Report
from threadcite.text.phrases import phrase
from threadcite.text.segments import segments
from threadcite.text.words import terms

_FEWEST_IN_CONTENTS = 4
_PARSER = new_parser()
_CITATIONS = re.compile(r'([\w%]?) ?((?:<button class="cite".*?</a>){1,5}[.,;:)。，、；：）]?)')


@dataclass(frozen=True)
class CitationNote:
    """The note that one citation opens: its source, and the passage that backs the sentence."""

    id: int
    source: int
    passage: tuple[str, str, str]
    """The middle part is the one to highlight."""


def page(report: Report) -> str:
    """Render a report as HTML."""
    folder = files("threadcite.research.report")
    style = folder.joinpath("page.css").read_text(encoding="utf-8")
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.tests["web_address"] = WEB_ADDRESS.match
    template = environment.from_string(folder.joinpath("page.html").read_text(encoding="utf-8"))

    tokens = _PARSER.parse(report.body, {"sources": len(report.sources)})
    notes = []
    for id, (citation, sentence) in enumerate(_citations(tokens), 1):
        number = citation.meta["source"]
        notes.append(CitationNote(id, number, _highlighted(report.passage(number, sentence), sentence)))
        label = phrase("report.source", report.language, number=number)
        # A browser that has no popovers gets the link, and the stylesheet shows its target.
        _make_html(
            citation,
            f'<button class="cite" popovertarget="note-{id}" aria-label="{label}" hidden>{number}</button>'
            f'<a class="cite" id="cite-{id}" href="#note-{id}" aria-label="{label}">{number}</a>',
        )
    contents = _sections(tokens)
    # The summary comes before the table of contents, whether or not it has a heading.
    lead = next((index for index, _ in contents if index), len(tokens))
    return template.render(
        report=report,
        say=lambda key, **values: phrase(key, report.language, **values),
        style=style,
        style_hash=base64.b64encode(hashlib.sha256(style.encode()).digest()).decode(),
        contents=contents if len(contents) >= _FEWEST_IN_CONTENTS else (),
        lead=_html(tokens[:lead]),
        sections=_html(tokens[lead:]),
        footnotes=[_html(_PARSER.parse(footnote)) for footnote in report.footnotes],
        notes=notes,
    )


def _citations(tokens: Sequence[Token]) -> Iterator[tuple[Token, str]]:
    """Yield each citation with its sentence. As for the checks, a table's row is one sentence."""
    inlines = (token for token in tokens if token.type == "inline")
    for _, line in groupby(inlines, lambda inline: inline.map):
        cells = [inline.children or [] for inline in line]
        cited: list[Token] = []
        texts = []
        for cell in cells:
            texts.append("")
            for token in cell:
                if token.type == "citation":
                    cited.append(token)
                # Citations are numbered by position here, which tells two citations of one source apart.
                texts[-1] += f"[{len(cited)}]" if token.type == "citation" else words_of([token]).replace("[", "(")
        text = "| " + " | ".join(texts) if len(cells) > 1 else texts[0]
        found = claims(text, range(1, len(cited) + 1)) if cited else ()
        sentences = {place: claim.text for claim in found for place in claim.cites}
        yield from ((token, sentences.get(place, text)) for place, token in enumerate(cited, 1))


def _highlighted(passage: str, sentence: str) -> tuple[str, str, str]:
    """Split a passage around the part that shares most words with the sentence, if one stands out."""
    wanted = set(terms(sentence))
    shared = {
        (start, end): len(wanted.intersection(terms(passage[start:end])))
        for start, end, *_ in segments(passage, len(passage))
    }
    if len(shared) < 2 or max(shared.values()) < 2:
        return passage, "", ""
    start, end = max(shared, key=shared.__getitem__)
    return passage[:start], passage[start:end], passage[end:]


def _sections(tokens: Sequence[Token]) -> list[tuple[int, str]]:
    """Renumber the headings from h2 down, under the page's title, and return the position and name of each h2."""
    levels = sorted({token.tag for token in tokens if token.type == "heading_open"})
    sections = []
    for index, token in enumerate(tokens):
        if token.type.startswith("heading"):
            token.tag = f"h{min(levels.index(token.tag) + 2, 6)}"
        if token.type == "heading_open" and token.tag == "h2" and not token.level:
            token.attrs["id"] = f"section-{index}"
            name = [child for child in tokens[index + 1].children or () if child.type != "html_inline"]
            sections.append((index, words_of(name).strip()))
    return sections


def _html(tokens: Sequence[Token]) -> str:
    for token in tokens:
        if alignment := token.attrs.pop("style", None):  # The page's policy allows no style but its own sheet.
            token.attrs["class"] = str(alignment).removeprefix("text-align:")
        _drop_images_and_unsafe_links(token.children or [])
    # A line may break on either side of a button, which would strand a citation or its full stop.
    html = _CITATIONS.sub(r'<span class="unbroken">\1\2</span>', _PARSER.renderer.render(tokens, _PARSER.options, {}))
    return html.replace("<table>", '<div class="wide" tabindex="0"><table>').replace("</table>", "</table></div>")


def _drop_images_and_unsafe_links(inline: Sequence[Token]) -> None:
    """Replace each image with its description, and each link that is not to the web with its label."""
    opened = []
    for token in inline:
        if token.type == "image":
            token.type, token.content, token.children = "text", words_of(token.children or ()), None
        elif token.type == "link_open":
            opened.append(token)
            token.attrs["rel"] = "noreferrer"
        elif token.type == "link_close" and not WEB_ADDRESS.match(str((link := opened.pop()).attrs["href"])):
            _make_html(link, "")
            _make_html(token, "")


def _make_html(token: Token, html: str) -> None:
    token.type, token.content = "html_inline", html
