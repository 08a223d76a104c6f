"""Reads rendered parts as the platforms would, without the renderers' own code, and checks that they are legal."""

import html
import re
from itertools import combinations, groupby

from markdown_it import MarkdownIt

from threadcite_bots.slack.outbound import render as slack
from threadcite_bots.telegram.outbound import render as telegram

JOINER = "\N{WORD JOINER}"
STANDARD = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"])
STANDARD.validateLink = lambda url: True
WEB_URL = re.compile(r"https?://[\w.-]+\.\w+(:\d+)?([/?#][!-~]*)?", re.IGNORECASE)
TELEGRAM_LIVE = re.compile(r"(?<!\w)@[A-Za-z0-9_]{2}|(?<![\w/<>])/[A-Za-z0-9_]|(?i:tg|ton|ftp)://\w")
SLACK_LIVE = re.compile(
    r"<[@#]\w|<!(channel|here|everyone)\b|<!subteam\^|@(channel|here|everyone)\b|<[a-z]+:(//|[^<>|\n]*\|)",
    re.IGNORECASE,
)


def units(text):
    return len(text.encode("utf-16-le")) // 2


def seen(text):
    return text.replace(JOINER, "")


def covered(part, entity):
    return part.text.encode("utf-16-le")[2 * entity.offset : 2 * (entity.offset + entity.length)].decode("utf-16-le")


def entities(part):
    return [(entity.type, seen(covered(part, entity))) for entity in part.entities]


def telegram_parts(markdown):
    parts = telegram.render(markdown)
    for part in parts:
        check_telegram(part)
        for plain in part.plain():
            assert not plain.entities
            check_telegram(plain)
    return parts


def check_telegram(part):
    assert seen(part.text).strip()
    assert part.text == part.text.strip()
    assert units(part.text) <= 4096
    assert len(part.entities) <= 100
    for entity in part.entities:
        assert entity.offset >= 0
        assert units(covered(part, entity)) == entity.length > 0
        assert WEB_URL.fullmatch(entity.url) if entity.type == "text_link" else entity.url is None
    for outer, inner in combinations(part.entities, 2):
        if inner.offset < outer.offset + outer.length:
            assert outer.offset <= inner.offset <= outer.offset + outer.length - inner.length
            assert outer.type != inner.type
            assert outer.type == "blockquote" or not {outer.type, inner.type} & {"code", "pre"}
    code = [range(e.offset, e.offset + e.length) for e in part.entities if e.type in ("code", "pre")]
    urls = [range(*match.span()) for match in WEB_URL.finditer(part.text)]
    for match in TELEGRAM_LIVE.finditer(part.text):
        in_url = match[0][0] != "@" and any(match.start() in url for url in urls)
        assert in_url or any(units(part.text[: match.start()]) in extent for extent in code), match


def slack_parts(markdown):
    parts = slack.render(markdown)
    for part in parts:
        check_slack(part)
    return parts


def check_slack(part):
    assert part.markdown.strip()
    assert units(part.markdown) < 12_000
    references = {}
    tokens = STANDARD.parse(part.markdown, references)
    assert not references
    assert not SLACK_LIVE.search(part.markdown)
    assert not SLACK_LIVE.search(slack_text(part))
    kinds = [token.type for token in tokens if token.level == 0 and token.nesting >= 0]
    runs = groupby(kinds, key=lambda kind: kind in ("heading_open", "hr", "table_open"))
    assert sum(len(list(run)) if separate else 1 for separate, run in runs) <= 45
    types = [token.type for token in tokens]
    assert types.count("table_open") <= 1
    assert types.count("tr_open") <= 100
    assert types.count("th_open") <= 20
    assert not {"html_block", "code_block"} & set(types)
    for child in (child for token in tokens for child in token.children or []):
        assert child.type not in ("html_inline", "image", "softbreak")
        assert child.type != "link_open" or WEB_URL.fullmatch(child.attrs["href"])
    assert 0 < len(part.text) <= 300
    for text in (part.text, *part.plain()):
        assert text.strip()
        assert units(text) <= 4000
        assert not re.search(r"[<>]|&(?!amp;|lt;|gt;)", text)
        assert not SLACK_LIVE.search(text)


def slack_characters(part):
    """Each character that a standard parser shows, with the tags around it."""
    for token in STANDARD.parse(part.markdown):
        if token.type == "fence":
            yield from ((character, {"code"}) for character in token.content)
        tags = set()
        for child in token.children or []:
            tags = tags ^ {child.tag} if child.nesting else tags
            text = "\n" if child.type == "hardbreak" else child.content
            yield from ((character, tags | {"code"} if child.type == "code_inline" else tags) for character in text)
        if token.type == "inline":
            yield "\n", set()


def slack_text(part):
    return "".join(character for character, _ in slack_characters(part)).rstrip("\n")


def slack_html(markdown):
    return seen("".join(STANDARD.render(part.markdown) for part in slack_parts(markdown))).replace("\n", "")


# What the reader sees in each message, for each way of sending.
VIEWS = {
    "telegram": lambda markdown: [seen(part.text) for part in telegram_parts(markdown)],
    "telegram plain": lambda markdown: [seen(p.text) for part in telegram_parts(markdown) for p in part.plain()],
    "slack": lambda markdown: [seen(slack_text(part)) for part in slack_parts(markdown)],
    "slack plain": lambda markdown: [seen(html.unescape(t)) for part in slack_parts(markdown) for t in part.plain()],
}
