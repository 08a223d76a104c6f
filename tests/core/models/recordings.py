"""Reads the recorded replies of the real Gemini, to serve them again."""

import json

from aiohttp import web

from tests.standins.gemini import events


def chunks_in(text):
    decoder, position = json.JSONDecoder(), 0
    while (position := text.find("{", position)) >= 0:
        chunk, position = decoder.raw_decode(text, position)
        yield chunk


def response_of(text, error_type="text/event-stream"):
    """A body that was recorded whole is served as a stream of one chunk."""
    if text.startswith("data:"):
        return web.Response(text=text, content_type="text/event-stream")
    first, *rest = chunks_in(text)
    if "error" in first:
        return web.Response(text=text, status=first["error"]["code"], content_type=error_type)
    return events(first, *rest)
