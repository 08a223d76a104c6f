"""What Telegram makes of a message's text, entities and keyboard."""

import re

from .platform import demand

FOUND = {
    "url": re.compile(r"\b(?:https?|ftp|tg|ton)://[^\s<>]*[^\s<>.,;:!?)]", re.I),
    "mention": re.compile(r"(?<!\w)@[A-Za-z0-9_]{4,32}(?!\w)"),
    "bot_command": re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@\w+)?(?![\w/<>])"),
}
OPAQUE = {"code", "pre", "text_link", *FOUND}  # nothing more is detected inside these


def units(text):
    return len(text.encode("utf-16-le")) // 2


def covered(text, entity):
    return text.encode("utf-16-le")[2 * entity["offset"] : 2 * _end(entity)].decode("utf-16-le")


def _end(entity):
    return entity["offset"] + entity["length"]


def detect(text, entities=()):
    """Add the entities that Telegram finds by itself."""
    entities = list(entities)
    for kind, pattern in FOUND.items():
        for match in pattern.finditer(text):
            new = {"type": kind, "offset": units(text[: match.start()]), "length": units(match[0])}
            if not any(e["type"] in OPAQUE and e["offset"] < _end(new) and new["offset"] < _end(e) for e in entities):
                entities.append(new)
    return sorted(entities, key=lambda entity: entity["offset"])


def parse(text, entities, too_long):
    """The text and entities as they will be shown: trimmed, and with only the first 100 entities."""
    demand(text.strip(), "message text is empty")
    boundaries, position = {0}, 0
    for character in text:
        boundaries.add(position := position + units(character))
    for entity in entities:
        fits = entity["length"] > 0 and {entity["offset"], _end(entity)} <= boundaries
        demand(fits, "can't parse entities: entity is outside the text or in the middle of a UTF-16 symbol", entity)
        demand(entity["type"] != "text_link" or entity.get("url"), "can't parse entities: can't find field \"url\"")
    lead, text = len(text) - len(text.lstrip(" \n")), text.strip(" \n")
    size = units(text)
    demand(size <= 4096, too_long, f"({size} UTF-16 units)")
    spans = [(e, max(e["offset"] - lead, 0), min(_end(e) - lead, size)) for e in entities[:100]]
    return text, detect(text, [e | {"offset": start, "length": end - start} for e, start, end in spans if start < end])


def links(text, entities):
    return [e.get("url") or covered(text, e) for e in entities if e["type"] in ("url", "text_link")]


def buttons(markup):
    rows = (markup or {}).get("inline_keyboard", [])
    demand(all(len(row) <= 8 for row in rows) and sum(map(len, rows)) <= 100, "reply markup is too long")
    found = [button for row in rows for button in row]
    for button in found:
        demand(button["text"] and len(button) > 1, "text buttons are unallowed in the inline keyboard")
        demand(1 <= len(button.get("callback_data", "-").encode()) <= 64, "BUTTON_DATA_INVALID", button)
    return [(button["text"], button) for button in found]


def hazards(message, previews, own_name):
    """What Telegram would deliver, but our bot must never send."""
    for entity in message.entities:
        if entity["type"] in ("mention", "text_mention") and (name := covered(message.text, entity)) != own_name:
            yield f"live ping {name}"
    for link in message.links + [button["url"] for button in message.offered.values() if "url" in button]:
        if not re.match("https?://", link, re.I):
            yield f"link that is not http(s): {link}"
    if message.links and not (previews or {}).get("is_disabled"):
        yield f"link previews are on for {message.links[0]}"
