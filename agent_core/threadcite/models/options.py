"""The keys, addresses and settings that models are built from."""

from dataclasses import dataclass, field, fields
from typing import Any

_OTHER_VARIABLES = {"gemini_base_url": "GOOGLE_GEMINI_BASE_URL", "cloud_project": "GOOGLE_CLOUD_PROJECT"}


def _secret() -> Any:
    """Declare an option that holds a secret: `repr` leaves it out, and `secrets_in` finds it."""
    return field(default=None, repr=False)


@dataclass(frozen=True, kw_only=True)
class ModelOptions:
    """Keys and settings for `load_model`, which does not look for them in the environment."""

    gemini_api_key: str | None = _secret()
    gemini_base_url: str | None = None
    vertex_api_key: str | None = _secret()
    cloud_project: str | None = None
    cloud_location: str | None = None
    openai_api_key: str | None = _secret()
    openai_base_url: str | None = None
    anthropic_api_key: str | None = _secret()
    anthropic_base_url: str | None = None
    ollama_host: str | None = None
    ollama_api_key: str | None = _secret()
    azure_openai_endpoint: str | None = None
    azure_openai_api_key: str | None = _secret()
    openai_api_version: str | None = None
    openrouter_api_key: str | None = _secret()
    openrouter_base_url: str | None = None
    groq_api_key: str | None = _secret()
    groq_base_url: str | None = None
    mistral_api_key: str | None = _secret()
    mistral_base_url: str | None = None
    deepseek_api_key: str | None = _secret()
    deepseek_base_url: str | None = None
    xai_api_key: str | None = _secret()
    xai_base_url: str | None = None
    aws_region: str | None = None
    aws_bearer_token_bedrock: str | None = _secret()
    aws_access_key_id: str | None = _secret()
    aws_secret_access_key: str | None = _secret()
    aws_session_token: str | None = _secret()
    aws_profile: str | None = None
    aws_endpoint_url_bedrock_runtime: str | None = None
    temperature: float | None = None
    thinking_level: str | None = None
    context_tokens: int | None = None
    silence_seconds: float | None = None
    """How long a hosted model may send nothing before it counts as down."""


def variable_of(option: str) -> str:
    """The environment variable that sets a provider's option."""
    return _OTHER_VARIABLES.get(option, option.upper())


def secrets_in(options: ModelOptions) -> list[str]:
    return [value for each in fields(options) if not each.repr and (value := getattr(options, each.name))]
