"""Offers one of an MCP server's tools to the model."""

import base64
import hashlib
import json
import mimetypes
import re
from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator, ValidationError
from jsonschema.validators import validator_for
from mcp import types
from referencing import Registry
from referencing.exceptions import Unresolvable

from threadcite import Attachment, Source, ToolError
from threadcite.common.redaction import redact
from threadcite.toolkit import Tool, Traits
from threadcite_tools.own.mcp_server import McpServer

_NAME_CHARS = 64
_TITLE_CHARS = 120
_PLAIN_SERVER = re.compile(r"[A-Za-z](?:_?[A-Za-z0-9-])*")  # No `__` and no last `_`, so a name splits one way only.
_ILLEGAL = re.compile(r"[^\w-]", re.ASCII)


class McpTool(Tool):
    """A tool that an MCP server runs.

    Making one raises `jsonschema.SchemaError` for a schema that would make a provider refuse the whole prompt.
    """

    def __init__(self, server: McpServer, listed: types.Tool) -> None:
        self._server = server
        self._listed_name = listed.name
        self.name = _legal_name(server.name, listed.name)
        self.description = " ".join((listed.description or listed.title or listed.name).split())
        self.parameters = {"type": "object", "properties": {}} | listed.input_schema
        dialect: Any = validator_for(self.parameters, default=Draft202012Validator)
        self.parameters.pop("$schema", None)
        dialect.check_schema(self.parameters, format_checker=None)  # Else patterns must be in Python's syntax.
        self._validator = dialect(self.parameters, registry=Registry())  # The default one fetches remote references.

        config = server.config
        annotated = config.read_only is not False and listed.annotations and listed.annotations.read_only_hint
        self.traits = Traits(
            side_effects=not (annotated or _covers(config.read_only, listed.name)),
            private=_covers(config.private, listed.name),
            remote=config.transport != "stdio",
        )

    async def __call__(self, arguments: dict[str, Any]) -> object:
        arguments = self.validated(arguments)
        result = await self._server.call(self._listed_name, arguments, repeatable=not self.traits.side_effects)
        text = "\n".join(block.text for block in result.content if isinstance(block, types.TextContent)).strip()
        if result.is_error:
            raise ToolError(redact(text) or f"{self.name} failed, and gave no reason.")
        if not text and result.structured_content is not None:
            text = json.dumps(result.structured_content, ensure_ascii=False)
        said = [Source(title=self._title(arguments), text=text)] if text else []
        return [*said, *self._resources(result)] or "It succeeded, and returned nothing."

    def validated(self, arguments: dict[str, Any]) -> dict[str, Any]:
        # Models write null for an argument that they mean to leave out. Where the schema allows null, it is meant.
        omitted = {e.path[0] for e in self._errors(arguments) if len(e.path) == 1 and e.instance is None}
        given = {name: value for name, value in arguments.items() if name not in omitted}
        if errors := self._errors(given):
            problems = "; ".join(": ".join([*map(str, error.path), error.message]) for error in errors)
            usage = f"{self.name}({', '.join(self.parameters['properties'])})"
            raise ToolError(f"Bad arguments ({problems}). Call {usage}.")
        return given

    def _errors(self, arguments: dict[str, Any]) -> list[ValidationError]:
        try:
            return list(self._validator.iter_errors(arguments))
        except (Unresolvable, re.error):  # A remote reference, or a pattern in JavaScript's syntax: the server checks.
            return []

    def _title(self, arguments: dict[str, Any]) -> str:
        """Return a title that spells out the call. A source with no link is known by its title, so each must differ."""
        given = ", ".join(f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in arguments.items())
        title = redact(f"{self._server.name}: {self._listed_name}({given})")
        return title if len(title) <= _TITLE_CHARS else f"{title[:_TITLE_CHARS]}… {_digest(title)}"

    def _resources(self, result: types.CallToolResult) -> Iterator[Source | Attachment]:
        """Yield the result's pictures, recordings, files and links."""
        for number, block in enumerate(result.content, 1):
            match block:
                case types.ImageContent() | types.AudioContent():
                    yield self._attachment(number, block.mime_type, block.data)
                case types.EmbeddedResource(resource=types.BlobResourceContents() as file):
                    yield self._attachment(number, file.mime_type or "application/octet-stream", file.blob)
                case types.EmbeddedResource(resource=types.TextResourceContents() as page):
                    yield Source(title=page.uri, url=_web_address(page.uri), text=page.text)
                case types.ResourceLink():
                    title, text = block.title or block.name, block.description or block.uri
                    yield Source(title=title, url=_web_address(block.uri), text=text, access="snippet")

    def _attachment(self, number: int, media_type: str, encoded: str) -> Attachment:
        name = f"{self.name}-{number}{mimetypes.guess_extension(media_type) or ''}"
        return Attachment(name, media_type, base64.b64decode(encoded))


def _legal_name(server: str, tool: str) -> str:
    """Return `SERVER__TOOL`, changed where needed into a name that every provider takes.

    It depends on no other tool, so a call that awaits approval still names the same one after a restart.
    """
    name = f"{server}__{tool}"
    if _PLAIN_SERVER.fullmatch(server) and not _ILLEGAL.search(tool) and len(name) <= _NAME_CHARS:
        return name
    suffix = f"_{_digest(repr((server, tool)))}"
    return re.sub(r"^(?=[\d-])", "_", _ILLEGAL.sub("_", name))[: _NAME_CHARS - len(suffix)] + suffix


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def _covers(setting: bool | list[str], tool: str) -> bool:
    """Return whether a setting, which is a flag or a list of names, applies to the tool."""
    return setting if isinstance(setting, bool) else tool in setting


def _web_address(uri: str) -> str:
    return uri if uri.startswith(("http://", "https://")) else ""
