"""What Slack makes of a message's text, blocks and stream chunks."""

import html
import re
from dataclasses import dataclass, field

from markdown_it import MarkdownIt

from .platform import demand

MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
MARKDOWN.validateLink = lambda _: True  # The links that it would drop are the ones to catch.
MARKDOWN.normalizeLink = lambda url: url

PING = re.compile(r"<(?:!(?:channel|here|everyone|group|subteam\^\w+)|@[UW]\w+)(?:\|[^>]*)?>")
BARE_PING = re.compile(r"(?<![\w/])@(?:channel|here|everyone)\b")
ANGLE_LINK = re.compile(r"<([a-z][a-z0-9+.-]+:[^\s<>|]+)(?:\|[^<>]*)?>", re.I)
BARE_LINK = re.compile(r"\bhttps?://[^\s<>|]*[^\s<>|.,;:!?)]")
CODE = re.compile(r"```.*?```|`[^`\n]+`", re.S)


def escape(text):
    return html.escape(text, quote=False)


def unescape(text):
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


@dataclass
class View:
    """Blocks as a reader gets them. Reading blocks that break a limit raises Slack's error."""

    texts: list = field(default_factory=list)
    links: list = field(default_factory=list)
    pings: list = field(default_factory=list)
    buttons: list = field(default_factory=list)
    thumbs: dict = field(default_factory=dict)  # the action that each feedback button sends, by "👍" and "👎"
    tasks: list = field(default_factory=list)
    size: int = 0  # in blocks, once Markdown is expanded

    @property
    def text(self):
        return "\n\n".join(self.texts)

    @classmethod
    def of(cls, blocks, text="", too_many="invalid_blocks", most=50):
        demand(isinstance(blocks, list) and all(isinstance(b, dict) for b in blocks), "invalid_blocks_format")
        view = cls()
        for block in blocks:
            read = getattr(view, f"_read_{block.get('type')}", None)
            demand(read, "invalid_blocks", f"(block type {block.get('type')} is unknown or not modelled)")
            view.size += 1
            read(block)
        _check_ids(blocks, "block_id")
        markdown = sum(len(block["text"]) for block in blocks if block["type"] == "markdown")
        demand(markdown <= 12_000 and len(view.text) <= 13_000, "msg_blocks_too_long", f"({len(view.text)} characters)")
        demand(view.size <= most, too_many, f"({view.size} blocks)")
        view.pings += PING.findall(text)  # Beside blocks, `text` is the notification, which pings too.
        if not blocks:
            view._mrkdwn(text)
        return view

    def hazards(self, previews, own_mention):
        """What Slack would deliver, but our bot must never send."""
        yield from (f"live ping {ping}" for ping in self.pings if ping != own_mention)
        others = [button["url"] for _, button in self.buttons if "url" in button]
        others += [source["url"] for task in self.tasks for source in task.get("sources", [])]
        for link in self.links + others:
            if not re.match("https?://", link, re.I):
                yield f"link that is not http(s): {link}"
        if self.links and previews:
            yield f"link previews are on for {self.links[0]}"

    def _read_markdown(self, block):
        text = _sized(block.get("text"), float("inf"), "markdown")
        self.texts.append(text)
        self.pings += PING.findall(text)  # even in code, as nothing says that it is safe there
        tokens = MARKDOWN.parse(text)
        # A heading, rule or table becomes a block of its own, and so does each stretch between them.
        tops = [token.type for token in tokens if token.level == 0 and token.nesting >= 0]
        shape = "".join("B" if kind in ("heading_open", "hr", "table_open") else "t" for kind in tops)
        self.size += len(re.findall("B|t+", shape)) - 1
        for table in " ".join(token.type for token in tokens).split("table_open")[1:]:
            fits = table.count("tr_open") <= 100 and table.count("th_open") <= 20
            demand(fits, "invalid_blocks", "(a table over 100 rows or 20 columns)")
        in_link = False
        for span in (child for token in tokens for child in token.children or []):
            if span.type in ("link_open", "image"):
                url = span.attrs.get("href", span.attrs.get("src"))
                self.links.append(url.partition("|")[0] if span.markup == "autolink" else url)
            elif span.type == "text" and not in_link:
                self._prose(span.content)
            in_link = span.type == "link_open" or (in_link and span.type != "link_close")

    def _read_section(self, block):
        fields = block.get("fields", [])
        demand(("text" in block or fields) and len(fields) <= 10, "invalid_blocks", "(a section's text or fields)")
        if "text" in block:
            self._text(block["text"], 3000, "section")
        for item in fields:
            self._text(item, 2000, "field")
        if "accessory" in block:
            self._button(block["accessory"], block)

    def _read_header(self, block):
        demand(block["text"]["type"] == "plain_text", "invalid_blocks", "(a header takes plain text)")
        self._text(block["text"], 150, "header")

    def _read_context(self, block):
        for element in _sized(block.get("elements"), 10, "context"):
            self._text(element, 3000, "context text")

    def _read_actions(self, block):
        for element in _sized(block.get("elements"), 25, "actions"):
            self._button(element, block)
        _check_ids(block["elements"], "action_id")

    def _read_context_actions(self, block):
        for element in _sized(block.get("elements"), 5, "context_actions"):
            demand(element.get("type") == "feedback_buttons", "invalid_blocks", "(only feedback buttons are modelled)")
            where = {"type": "feedback_buttons", "action_id": element["action_id"], "block_id": "auto"}
            for thumb, button in (("👍", element["positive_button"]), ("👎", element["negative_button"])):
                demand(button["text"]["type"] == "plain_text", "invalid_blocks", "(a feedback button takes plain text)")
                _sized(button["text"]["text"], 75, "feedback label"), _sized(button["value"], 2000, "feedback value")
                self.thumbs[thumb] = where | button

    def _read_plan(self, block):
        self.texts.append(_sized(block.get("title"), 256, "plan title"))
        for card in _sized(block.get("tasks"), 50, "plan"):
            known = card.get("status") in ("pending", "in_progress", "complete", "error")
            demand(known and card.get("task_id"), "invalid_blocks", "(a task's id or status)")
            details = card.get("details", {"type": "rich_text", "elements": []})
            demand(isinstance(details, dict) and details["type"] == "rich_text", "invalid_blocks", "(a task's details)")
            text = "".join(span["text"] for section in details["elements"] for span in section["elements"])
            title = _sized(card.get("title"), 256, "task title")
            self.tasks.append({"id": card["task_id"], "title": title, "status": card["status"], "details": text})
        _check_ids(block["tasks"], "task_id")
        self.pings += task_pings(self.tasks)
        # Unpublished: the least at which others have seen task cards refused.
        size = sum(len((task["title"] + task["details"] * 2).encode()) for task in self.tasks)
        demand(size <= 10_600, "msg_too_long", f"(task cards of {size} bytes)")

    def _read_divider(self, _):
        pass

    def _text(self, item, limit, what):
        demand(item.get("type") in ("mrkdwn", "plain_text"), "invalid_blocks", f"({what} is not a text object)")
        text = _sized(item.get("text"), limit, what)
        if item["type"] == "mrkdwn":
            self._mrkdwn(text)
        else:
            self.texts.append(text)

    def _mrkdwn(self, text):
        self.texts.append(unescape(text))
        self.pings += PING.findall(text)
        self._prose(CODE.sub(" ", text), unescape)

    def _prose(self, text, decode=str):
        self.links += map(decode, ANGLE_LINK.findall(text) + BARE_LINK.findall(ANGLE_LINK.sub(" ", text)))
        self.pings += BARE_PING.findall(text)

    def _button(self, element, block):
        plain = element.get("type") == "button" and element["text"]["type"] == "plain_text"
        demand(plain, "invalid_blocks", "(not a button with a plain-text label)")
        _sized(element.get("value", "-"), 2000, "button value")
        action = {"action_id": "auto", "block_id": block.get("block_id", "auto")} | element
        self.buttons.append((_sized(element["text"]["text"], 75, "button label"), action))


def _sized(value, limit, what):
    demand(value and len(value) <= limit, "invalid_blocks", f"({what} has length {len(value or '')}, limit {limit})")
    return value


def _check_ids(items, key):
    ids = [_sized(item[key], 255, key) for item in items if key in item]
    demand(len(ids) == len(set(ids)), "invalid_blocks", f"({key} is repeated)")


def markdown_blocks(text):
    demand(len(text) <= 12_000, "msg_too_long", f"(markdown_text of {len(text)} characters)")
    return [{"type": "markdown", "text": text}]


def extend(blocks, tasks, markdown_text, chunks):
    """A stream's blocks and task cards after some more chunks."""
    demand(not (markdown_text and chunks), "cannot_provide_both_markdown_text_and_chunks")
    blocks, tasks = list(blocks), {task["id"]: task for task in tasks}
    for chunk in [{"type": "markdown_text", "text": markdown_text}] if markdown_text else chunks or []:
        match chunk:
            case {"type": "markdown_text", "text": str(text)}:
                before = blocks.pop()["text"] if blocks and blocks[-1]["type"] == "markdown" else ""
                blocks += markdown_blocks(before + text) if before + text else []
            case {"type": "blocks", "blocks": list(more)}:
                blocks += more
            case {
                "type": "task_update",
                "id": str(id),
                "title": str(),
                "status": "pending" | "in_progress" | "complete" | "error",
            }:
                sources = chunk.get("sources", [])
                demand(
                    all(s.get("type") == "url" and s.get("url") and s.get("text") for s in sources), "invalid_chunks"
                )
                tasks[id] = tasks.get(id, {}) | chunk
            case _:
                demand(chunk.get("type") == "plan_update" and chunk.get("title"), "invalid_chunks", chunk)
        longest = max(len(chunk.get(key) or "") for key in ("title", "details", "output"))
        demand(longest <= 256, "invalid_chunks", f"(a task or plan text of {longest} characters)")
    return blocks, list(tasks.values())


def task_pings(tasks):
    return [ping for task in tasks for ping in PING.findall(str(task))]
