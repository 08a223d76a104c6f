"""Reads all that a person sees in a Slack message: its text, blocks, attachments and files.

Mentions of people stay as `<@U…>`, since their names take a call to find.
"""

import re
from datetime import UTC, datetime
from typing import Any

from threadcite_bots.markdown.incoming import DEEPEST, fenced, item, labelled, lines, link, quoted, table
from threadcite_bots.slack.api import Json

WORDLESS = ("divider", "icon", "file_input", "datetimepicker")
"""Any other type that has nothing to read is missed, such as a call, of which there is only an id."""

# Where blocks, elements and attachments keep what they show, in the order in which they show it.
_FIELDS = """
    pretext author_name author_subname provider_name hero_image title rich_text_title subtitle name label caption text
    body description value fields elements child_blocks blocks block rows items tasks details output sources element
    accessory placeholder initial_value initial_date initial_time initial_option initial_options selected_options
    options option_groups hint chart axis_config x_label y_label series segments data connected_identity
    connected_context subtext actions positive_button negative_button footer
""".split()  # noqa: SIM905
_TARGETS = ("title_link", "title_url", "url", "video_url", "image_url")
_TABLES = ("table", "data_table")
_MARKS = {"code": "`", "strike": "~", "italic": "_", "bold": "*"}
_REFERENCE = re.compile(r"<([^@<>|][^<>|]*)(?:\|([^<>]*))?>")
_MENTIONS = r"<[@#!][^<>]*>|[@#](?:[A-Z][A-Z0-9]+|here|channel|everyone)"
_NOT_WORDS = re.compile(rf"{_MENTIONS}|^(?:[ >]|&gt;)*\w{{1,4}}\. |&(?:amp|lt|gt);", re.MULTILINE)
_WORD = re.compile(r"[^\W_]+")


def said(message: Json) -> str:
    """The whole of a message, with what it forwards or previews and the names of its files."""
    reader = Reader()
    embeds = (quoted(reader.attachment(each)) for each in embeds_of(message))
    return lines([reader.own_words(message), *embeds, *_file_names(message)])


def embeds_of(message: Json) -> list[Json]:
    """The attachments that are not its author's words: forwarded messages, and the previews of links."""
    return [each for each in _attachments(message) if _is_embed(each)]


def is_page_preview(attachment: Json) -> bool:
    """Of a public page, rather than of a message or of something that only an app can open."""
    return not any(attachment.get(flag) for flag in ("is_share", "is_msg_unfurl", "is_app_unfurl", "blocks"))


class Reader:
    """Walks over Slack's content types. One that it does not know is read by the fields that the others use."""

    def __init__(self) -> None:
        self.missed = False
        """Whether it has met something that it cannot read."""
        self._depth = 0

    def own_words(self, message: Json) -> str:
        attached = (self.attachment(each) for each in _attachments(message) if not _is_embed(each))
        body = self._body(message.get("text") or "", _list(message.get("blocks")), by_app="bot_id" in message)
        return lines([body, *attached, *map(_transcript, _list(message.get("files")))])

    def attachment(self, attachment: Json) -> str:
        """A forwarded message has its text twice, as a message has. The fallback is for where nothing else shows."""
        originals = (each.get("message", {}).get("blocks") for each in _list(attachment.get("message_blocks")))
        blocks = [block for each in (*originals, attachment.get("blocks")) for block in _list(each)]
        body = {"type": "plain_text", "text": self._body(attachment.get("text") or "", blocks, by_app=False)}
        shown = self.read(attachment | {"text": body, "blocks": None, "fallback": None})
        return lines([shown or self.read(attachment.get("fallback")), *_file_names(attachment)])

    def read(self, node: object) -> str:
        if self._depth >= DEEPEST:
            self.missed = True
            return ""
        self._depth += 1
        try:
            if isinstance(node, dict):
                return self._element(node)
            if isinstance(node, list):
                return lines(map(self.read, node))
            return "" if node is None else _decoded(str(node))
        finally:
            self._depth -= 1

    def _body(self, text: str, blocks: list[Any], by_app: bool) -> str:
        """Text and blocks mostly say the same, and then only one of them is taken. A table is never in the text."""
        shown = [(self.read(block), isinstance(block, dict) and block.get("type") in _TABLES) for block in blocks]
        typed, drawn = _decoded(text), lines(part for part, _ in shown)
        if by_app and drawn and not self.missed:  # Its text is only for notifications.
            return drawn
        in_text, in_blocks = _words(text), _words(lines(part for part, is_table in shown if not is_table))
        if typed and in_blocks <= in_text:
            return "\n".join([typed, *(part for part, is_table in shown if is_table)])
        return drawn if in_blocks and in_text <= in_blocks else lines([typed, drawn])

    def _element(self, node: Json) -> str:
        kind = node.get("type")
        match kind:
            case "text" | "plain_text" | "raw_text" | "markdown" | "tag":
                return _styled(_string(node, "text"), node.get("style"))
            case "raw_number":
                return _string(node, "text", "value")
            case "link" | "url" | "citation" | "date":
                label = _string(node, "text", "fallback") or _moment(node.get("timestamp"))
                return link(label, _string(node, "url"))
            case "user" | "canvas_user_mention":
                return f"<@{_string(node, 'user_id')}>"
            case "channel":
                return f"#{_string(node, 'channel_id')}"
            case "usergroup" | "team" | "broadcast":
                return f"@{_string(node, 'usergroup_id', 'team_id', 'range')}"
            case "emoji":
                return f":{_string(node, 'name')}:"
            case "rich_text_section":
                return self._inline_text(node)
            case "rich_text_quote":
                return quoted(self._inline_text(node))
            case "rich_text_preformatted":
                return fenced(self._inline_text(node), _string(node, "language"))
            case "rich_text_list":
                return self._list(node)
            case "table" | "data_table":
                rows = (map(self.read, _list(row)) for row in _list(node.get("rows")))
                return lines([self.read(node.get("caption")), table(rows)])
            case "image":
                return labelled("image", self.read(node.get("title")), link(_string(node, "alt_text"), _target(node)))
            case "button" | "workflow_button" | "icon_button":
                return labelled("button", link(self.read(node.get("text")), _target(node)))
        shown = self._fields(node)
        self.missed |= not (shown or kind is None or kind in WORDLESS or node.keys() & _FIELDS)
        return shown

    def _fields(self, node: Json) -> str:
        shown = {name: self.read(node[name]) for name in _FIELDS if node.get(name) is not None}
        if node.get("type") == "auth_provider" or (node.get("type") is None and "text" in node):
            shown.pop("value", None)  # An option's is its id. A field's and a chart's are seen.
        if name := next((name for name in ("title", "label", "text") if shown.get(name)), None):
            shown[name] = link(shown[name], _target(node))
            if value := shown.pop("value", "") or _string(node, "status"):
                shown[name] += f": {value}"
            return lines(shown.values())
        return lines([*shown.values(), _target(node)]) or self.read(node.get("fallback") or node.get("alt_text"))

    def _inline_text(self, node: Json) -> str:
        return "".join(map(self.read, _list(node.get("elements"))))

    def _list(self, node: Json) -> str:
        indent, offset = (node[name] if isinstance(node.get(name), int) else 0 for name in ("indent", "offset"))
        return lines(
            "  " * min(indent, 8) + item(f"{n}." if node.get("style") == "ordered" else "•", self.read(entry))
            for n, entry in enumerate(_list(node.get("elements")), offset + 1)
        )


def _decoded(text: str) -> str:
    """Slack's markup as it was typed."""

    def readable(match: re.Match[str]) -> str:
        target, label = match[1], match[2] or ""
        if target[0] == "#":
            return f"#{label or target[1:]}"
        if target[0] == "!":
            return label or f"@{target[1:]}"
        return label if label and target.endswith(f"//{label}") else link(label, target)

    return _REFERENCE.sub(readable, text).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def _words(text: str) -> set[str]:
    """Without mentions and the numbers of lists, which text and blocks write differently."""
    return set(_WORD.findall(_NOT_WORDS.sub(" ", text)))


def _styled(text: str, style: object) -> str:
    marks = "".join(mark for name, mark in _MARKS.items() if isinstance(style, dict) and style.get(name))
    core = text.strip()
    return text.replace(core, marks[::-1] + core + marks, 1) if core else text


def _transcript(file: Json) -> str:
    """Slack shows the beginning of one under a clip."""
    preview = (file.get("transcription") or {}).get("preview") or {}
    words = preview.get("content")
    return labelled("transcript", words + "…" * bool(preview.get("has_more"))) if words else ""


def _file_names(carrier: Json) -> list[str]:
    return [labelled("file", _string(file, "name", "title")) for file in _list(carrier.get("files"))]


def _moment(seconds: object) -> str:
    if isinstance(seconds, int) and 0 < seconds < 2**35:
        return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M} UTC"
    return ""


def _attachments(message: Json) -> list[Json]:
    return [each for each in _list(message.get("attachments")) if isinstance(each, dict)]


def _is_embed(attachment: Json) -> bool:
    return any(attachment.get(flag) for flag in ("from_url", "is_share", "is_msg_unfurl", "is_app_unfurl"))


def _target(node: Json) -> str:
    return _string(node, *_TARGETS)


def _string(node: Json, *names: str) -> str:
    """The first of these fields that holds text or a number."""
    values = (str(node[name]) for name in names if isinstance(node.get(name), str | int | float))
    return next(filter(None, values), "")


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
