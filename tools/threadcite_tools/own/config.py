"""Reads the `mcpServers` file, in the dialects that other MCP clients save."""

import logging
import os
import re
from pathlib import Path
from typing import Any, Literal, Self

import json5
from pydantic import AliasChoices, BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator
from pydantic.alias_generators import to_camel

from threadcite.redaction import whole_characters
from threadcite_tools.own.credentials import keep_if_secret

log = logging.getLogger(__name__)

_VARIABLE = re.compile(r"\$\{(?:env:)?([^}]+?)(?::-([^}]*))?\}")
_SYNTAX_ERROR = re.compile(r"<string>:(\d+) .* at column (\d+)", re.DOTALL)
_HARMLESS_KEYS = {"disabled", "enabled", "name", "description", "autoApprove", "alwaysAllow"}
_TYPES = {"local": "stdio", "streamablehttp": "http"}


class ServerConfig(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, coerce_numbers_to_str=True, extra="allow", frozen=True)

    type: Literal["stdio", "http", "sse"] | None = Field(None, validation_alias=AliasChoices("type", "transport"))
    command: str = ""
    args: list[str] = Field([], repr=False)
    env: dict[str, str] = Field({}, repr=False)
    cwd: str = ""
    url: str = Field("", validation_alias=AliasChoices("url", "serverUrl", "httpUrl"), repr=False)
    headers: dict[str, str] = Field({}, repr=False)
    tools: list[str] = ["*"]
    disabled_tools: list[str] = []
    read_only: bool | list[str] = []
    """All tools, none whatever the server says, or these besides those that it annotates."""
    private: bool | list[str] = False
    timeout_seconds: float = Field(25, gt=0)
    """Not `timeout`, which is in seconds for some clients and in milliseconds for others."""

    @field_validator("type", mode="before")
    @classmethod
    def _usual_type(cls, written: object) -> str:
        plain = re.sub(r"[\W_]", "", str(written)).lower()
        return _TYPES.get(plain, plain)

    @field_validator("env", "headers", mode="before")
    @classmethod
    def _flags_as_text(cls, written: object) -> object:
        if not isinstance(written, dict):
            return written
        return {name: str(value).lower() if isinstance(value, bool) else value for name, value in written.items()}

    @field_validator("headers")
    @classmethod
    def _sendable(cls, headers: dict[str, str]) -> dict[str, str]:
        """The HTTP library would refuse these too, but with an error that quotes the secret."""
        trimmed = {name: value.strip() for name, value in headers.items()}
        for name, value in trimmed.items():
            if not (value.isascii() and value.isprintable()):
                raise ValueError(f"the value of {name} must be one line of ASCII, with ordinary spaces")
        return trimmed

    @model_validator(mode="after")
    def _reachable(self) -> Self:
        if self.transport == "stdio" and not self.command:
            raise ValueError("it needs a command, or a url")
        if self.transport != "stdio" and not self.url.lower().startswith(("http://", "https://")):
            raise ValueError("it needs a url that begins with http:// or https://")
        return self

    @property
    def transport(self) -> str:
        if self.type or not self.url:
            return self.type or "stdio"
        return "sse" if re.search(r"/sse/?(\?|$)", self.url) else "http"


def read_config(path: Path) -> dict[str, ServerConfig]:
    """The servers that are not disabled, by name."""
    document = _document(path)
    servers = document.get("mcpServers", document.get("servers")) if isinstance(document, dict) else None
    if not isinstance(servers, dict):
        raise ValueError(f'{path} must hold {{"mcpServers": {{"NAME": {{...}}}}}}.')
    configs = {}
    for name, entry in servers.items():
        try:
            if config := _server(entry):
                configs[name] = config
                for key in sorted(set(config.model_extra or ()) - _HARMLESS_KEYS):
                    log.warning("%s, server %s: %s is not a known key, and is ignored.", path, name, key)
        except ValueError as error:
            raise ValueError(f"{path}, server {name}: {_cause(error)}.") from None
    return configs


def _document(path: Path) -> object:
    try:
        return json5.loads(path.expanduser().read_text(encoding="utf-8-sig") or "{}", allow_duplicate_keys=False)
    except OSError as error:
        raise ValueError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise ValueError(f"{path} must be saved as UTF-8.") from None
    except ValueError as error:
        if place := _SYNTAX_ERROR.match(str(error)):
            hint = "look for a missing comma, quote or bracket, or a backslash that is not doubled"
            raise ValueError(f"{path}, line {place[1]}, column {place[2]}: this is not JSON; {hint}.") from None
        raise ValueError(f"{path}: {error}.") from None


class _Switch(BaseModel):
    disabled: bool = False
    enabled: bool = True


def _server(entry: object) -> ServerConfig | None:
    if not isinstance(entry, dict):
        raise ValueError("it must be an object with a command or a url")
    given = {key: value for key, value in entry.items() if value is not None}
    switch = _Switch.model_validate(given)
    if switch.disabled or not switch.enabled:  # Its variables need not be set.
        return None
    config = ServerConfig.model_validate(_expanded(given))
    for name, value in (*config.env.items(), *config.headers.items(), *(("", arg) for arg in config.args)):
        keep_if_secret(name, value)
    keep_if_secret("", config.url)
    return config


def _expanded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _expanded(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_expanded(item) for item in value]
    # json5 reads an escaped emoji as two halves.
    return _VARIABLE.sub(_variable, whole_characters(value)) if isinstance(value, str) else value


def _variable(reference: re.Match[str]) -> str:
    name, default = reference.groups()
    if name not in os.environ and default is None:
        raise ValueError(f"the environment variable {name} is not set")
    value: str = os.environ.get(name) or default or ""
    keep_if_secret(name, value)
    return value


def _cause(error: ValueError) -> str:
    """Pydantic's own message quotes the value, which may be a secret."""
    if not isinstance(error, ValidationError):
        return str(error)
    location = error.errors()[0]["loc"][:1]
    problems = dict.fromkeys(e["msg"].removeprefix("Value error, ") for e in error.errors() if e["loc"][:1] == location)
    return ": ".join([*map(str, location), ", or ".join(problem[0].lower() + problem[1:] for problem in problems)])
