"""Every provider that THREADCITE_MODEL can name: what it needs, and how its models are built."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from typing import Any

from threadcite.models.base import Model
from threadcite.models.options import ModelOptions, variable_of
from threadcite.models.providers.endpoint import Endpoint
from threadcite.models.providers.gemini import Gemini
from threadcite.models.providers.library import clients
from threadcite.models.providers.library.model import Connect, LibraryModel
from threadcite.models.providers.local.model import DEFAULT_MODEL, Local
from threadcite.models.providers.ollama import OLLAMA_URL, Ollama
from threadcite.models.providers.openai.model import OPENAI_URL, OpenAICompatible
from threadcite.models.providers.rerouting import Rerouting
from threadcite.models.providers.text_protocol.model import TextProtocol
from threadcite.models.sizing import limits_for
from threadcite.models.streaming import SILENCE_SECONDS

_SILENCE_SECONDS_WITH_FALLBACK = 30  # Two models can hang and still leave a third half of the run.


@dataclass(frozen=True)
class Provider:
    """One prefix of THREADCITE_MODEL. `key`, `address` and `needs` name fields of `ModelOptions`."""

    build: Callable[["Entry"], Model]
    key: str = ""
    address: str = ""
    usual_address: str = ""
    needs: tuple[str, ...] | None = None
    """Options of which at least one must be set; by default the key."""
    sdk: str = ""
    """The module that its extra installs, if it needs one. The extra is named as the provider is."""

    def key_in(self, options: ModelOptions) -> str | None:
        return getattr(options, self.key, None)

    def address_in(self, options: ModelOptions) -> str:
        return getattr(options, self.address, None) or self.usual_address


@dataclass(frozen=True)
class Entry:
    """One entry of THREADCITE_MODEL, such as `openai:gpt-5`, with the options that its model is built from."""

    spec: str
    options: ModelOptions
    last: bool = True
    """No other model follows it in the list."""

    @property
    def prefix(self) -> str:
        return self.spec.partition(":")[0]

    @property
    def model_id(self) -> str:
        return self.spec.partition(":")[2]

    @property
    def key(self) -> str | None:
        return PROVIDERS[self.prefix].key_in(self.options)

    @property
    def address(self) -> str:
        return PROVIDERS[self.prefix].address_in(self.options)

    @property
    def tuning(self) -> dict[str, Any]:
        """The settings that every hosted model's class takes."""
        usual_silence = SILENCE_SECONDS if self.last else _SILENCE_SECONDS_WITH_FALLBACK
        return {
            "temperature": self.options.temperature,
            "thinking_level": self.options.thinking_level,
            "limits": limits_for(self.options.context_tokens),
            "silence_seconds": self.options.silence_seconds or usual_silence,
        }

    def load(self) -> Model:
        """Raises `ValueError`, saying what to set or install."""
        well_formed = self.model_id.endswith(".gguf") if self.prefix == "local" else bool(self.model_id)
        if self.prefix not in PROVIDERS or not (well_formed or self.spec == "local"):
            forms = ", ".join(f"{prefix}:ID" for prefix in PROVIDERS if prefix != "local")
            raise ValueError(
                f"THREADCITE_MODEL has the entry {self.spec!r}, but each must be {forms}, "
                "local, local:FILE.gguf or local:OWNER/REPO/FILE.gguf."
            )
        if problem := self._problem(PROVIDERS[self.prefix]):
            raise ValueError(f"The model {self.spec} {problem}.")
        return PROVIDERS[self.prefix].build(self)

    def _problem(self, provider: Provider) -> str | None:
        if provider.sdk and not find_spec(provider.sdk):
            extra = self.prefix
            return f"needs the `{extra}` extra: in a clone, uv run --extra {extra} or uv tool install '.[{extra}]'"
        needs = (provider.key,) if provider.needs is None else provider.needs
        if needs and not any(getattr(self.options, option) for option in needs):
            return f"needs {' or '.join(map(variable_of, needs))}"
        if not re.fullmatch(r"[!-~]*", (self.key or "").strip()):
            return f"cannot use {variable_of(provider.key)}: it holds a space or a character that no key has"
        if self.address and self.prefix != "ollama" and not re.match(r"https?://\S+$", self.address):
            return f"cannot use {variable_of(provider.address)}: it must begin with http:// or https://"
        return None


def _gemini(entry: Entry) -> Gemini:
    return Gemini(entry.model_id, entry.key, base_url=entry.address or None, **entry.tuning)


def _vertex(entry: Entry) -> Gemini:
    project = entry.options.cloud_project
    location = project and entry.options.cloud_location
    return Gemini(entry.model_id, entry.key, vertex=True, project=project, location=location, **entry.tuning)


def _openai(entry: Entry, as_text: bool = False) -> Model:
    """The light client, which gives way to the Responses API or to Ollama's own if the server calls for that."""
    chat = OpenAICompatible(entry.model_id, entry.address, entry.key, name=entry.spec, **entry.tuning)
    may_be_ollama = entry.address != OPENAI_URL and Endpoint(entry.address).base.endswith("/v1")
    ollama = _ollama(entry, keep_server_context=True) if may_be_ollama else None
    if as_text:
        return Rerouting(chat, ollama=ollama, wrap=TextProtocol)
    return Rerouting(chat, ollama=ollama, responses=_responses(entry))


def _responses(entry: Entry) -> Model:
    return _library(entry, partial(clients.responses, entry.model_id, Endpoint(entry.address, entry.key)))


def _azure(entry: Entry) -> Model:
    if not entry.address:
        raise ValueError(f"The model {entry.spec} needs AZURE_OPENAI_ENDPOINT.")
    endpoint, version = Endpoint(entry.address, entry.key), entry.options.openai_api_version
    chat = _library(entry, partial(clients.azure, entry.model_id, endpoint, version))
    return Rerouting(chat, responses=_library(entry, partial(clients.azure_responses, entry.model_id, endpoint)))


def _ollama(entry: Entry, keep_server_context: bool = False) -> Ollama:
    options = entry.options
    return Ollama(
        entry.model_id,
        Endpoint(entry.address).base if keep_server_context else entry.address,
        entry.key,
        name=entry.spec,
        temperature=options.temperature,
        thinking_level=options.thinking_level,
        context_tokens=options.context_tokens,
        silence_seconds=options.silence_seconds,
        keep_server_context=keep_server_context,
    )


def _local(entry: Entry) -> Model:
    options = entry.options
    return Local(
        entry.model_id or DEFAULT_MODEL, temperature=options.temperature, context_tokens=options.context_tokens
    )


def _bedrock(entry: Entry) -> Model:
    return _library(entry, partial(clients.bedrock, entry.model_id, entry.options))


def _library(entry: Entry, connect: Connect) -> Model:
    return LibraryModel(entry.spec, connect, **entry.tuning)


def _by_key(name: str, usual_address: str, sdk: str = "") -> Provider:
    """A provider that pydantic-ai reaches with just NAME_API_KEY and NAME_BASE_URL."""

    def build(entry: Entry) -> Model:
        endpoint = Endpoint(entry.address, entry.key)
        return _library(entry, partial(clients.by_key, name, entry.model_id, endpoint))

    return Provider(build, f"{name}_api_key", f"{name}_base_url", usual_address, sdk=sdk)


_OPENAI = ("openai_api_key", "openai_base_url", OPENAI_URL, ("openai_api_key", "openai_base_url"))

PROVIDERS: dict[str, Provider] = {
    "gemini": Provider(_gemini, "gemini_api_key", "gemini_base_url"),
    "vertex": Provider(_vertex, "vertex_api_key", needs=("vertex_api_key", "cloud_project")),
    "openai": Provider(_openai, *_OPENAI),
    "openai-text": Provider(partial(_openai, as_text=True), *_OPENAI),
    "openai-responses": Provider(_responses, *_OPENAI),
    "anthropic": _by_key("anthropic", "https://api.anthropic.com"),
    "ollama": Provider(_ollama, "ollama_api_key", "ollama_host", OLLAMA_URL, needs=()),
    "azure": Provider(_azure, "azure_openai_api_key", "azure_openai_endpoint"),
    "openrouter": _by_key("openrouter", "https://openrouter.ai/api/v1"),
    "bedrock": Provider(
        _bedrock,
        "aws_bearer_token_bedrock",
        "aws_endpoint_url_bedrock_runtime",
        needs=("aws_region", "aws_profile"),
        sdk="boto3",
    ),
    "groq": _by_key("groq", "https://api.groq.com", sdk="groq"),
    "mistral": _by_key("mistral", "https://api.mistral.ai", sdk="mistralai"),
    "deepseek": _by_key("deepseek", "https://api.deepseek.com"),
    "xai": _by_key("xai", "https://api.x.ai/v1"),
    "local": Provider(_local, needs=()),
}
