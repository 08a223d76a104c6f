"""Each provider's entry, with the stand-in for its service."""

from dataclasses import dataclass

from tests.standins.anthropic import AnthropicServer
from tests.standins.bedrock import BedrockServer
from tests.standins.gemini import GeminiServer
from tests.standins.ollama import OllamaServer
from tests.standins.openai import OpenAIServer
from threadcite.models.entry import Entry
from threadcite.models.options import ModelOptions

KEY = "a-provider-test-key"


def entry(name, address="", key=None, **options):
    """What a client's class is built from, for a test that uses the class with nothing round it."""
    return Entry(name, name.partition(":")[2], ModelOptions(**options), key, address)


@dataclass(frozen=True)
class Service:
    """A provider's stand-in, the options that hold its key and address, and the module that it needs."""

    server: type
    key: str
    address: str
    path: str = ""
    sdk: str = "openai"

    def options(self, server, key=KEY):
        """The fields of `ModelOptions` that lead to the stand-in."""
        return {self.key: key, self.address: server.origin + self.path, "aws_region": "eu-west-1"}


def _usual(name, path="", **more):
    return Service(OpenAIServer, f"{name}_api_key", f"{name}_base_url", path, **more)


SERVICES = {
    "gemini": Service(GeminiServer, "gemini_api_key", "gemini_base_url"),
    "openai": _usual("openai", "/v1"),
    "openai-responses": _usual("openai", "/v1"),
    "anthropic": Service(AnthropicServer, "anthropic_api_key", "anthropic_base_url"),
    "ollama": Service(OllamaServer, "ollama_api_key", "ollama_host"),
    "azure": Service(OpenAIServer, "azure_openai_api_key", "azure_openai_endpoint"),
    "openrouter": _usual("openrouter", "/v1"),
    "bedrock": Service(BedrockServer, "aws_bearer_token_bedrock", "aws_endpoint_url_bedrock_runtime", sdk="boto3"),
    "groq": _usual("groq", sdk="groq"),
    "mistral": _usual("mistral", sdk="mistralai"),
    "deepseek": _usual("deepseek", "/v1"),
    "xai": _usual("xai", "/v1"),
}

THROUGH_THE_LIBRARY = [
    "anthropic:claude-sonnet-4-6",
    "openai-responses:gpt-5.6",
    "azure:gpt-4.1",
    "openrouter:anthropic/claude-sonnet-4.6",
    "bedrock:us.anthropic.claude-sonnet-4-6",
    "groq:llama-3.3-70b-versatile",
    "mistral:mistral-large-latest",
    "deepseek:deepseek-v4-flash",
    "xai:grok-4",
]
EVERY_DIALECT = [
    *THROUGH_THE_LIBRARY,
    "gemini:flash",
    "ollama:small",
    "azure:gpt-6-astra",
    *(f"openai:{name}" for name in ("gpt-4.1", "gpt-6-astra", "o1-mini", "deepseek-v4", "kimi-k3", "gemini-4")),
    "openai:mistral-large",
    "openai:llama-versatile",
]
