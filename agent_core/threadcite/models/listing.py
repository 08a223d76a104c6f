"""Asks a provider which models a key can use."""

import re
from typing import Any

from threadcite.common.http import http_client
from threadcite.models.base import ModelError
from threadcite.models.errors import error_for_exception, error_for_response
from threadcite.models.options import ModelOptions
from threadcite.models.providers.endpoint import Endpoint
from threadcite.models.providers.ollama import ollama_url
from threadcite.models.registry import PROVIDERS

_GEMINI_URL = "https://generativelanguage.googleapis.com"
_SECONDS = 15
_NOT_FOR_CHAT = re.compile(r"embed|tts|whisper|transcribe|dall-e|image|moderation|realtime|audio|ocr|sora|rerank")


async def list_models(prefix: str, options: ModelOptions) -> list[str]:
    """The ids of the chat models, or none if the provider does not list them. Raises `ModelError`."""
    provider = PROVIDERS[prefix]
    if not provider.listing:  # Vertex AI, Azure and Bedrock list models only through their management APIs.
        return []
    address = provider.address_in(options) or _GEMINI_URL
    endpoint = Endpoint(ollama_url(address) if prefix == "ollama" else address, provider.key_in(options))
    headers = {
        "gemini": {"x-goog-api-key": endpoint.key or ""},
        "anthropic": {"x-api-key": endpoint.key or "", "anthropic-version": "2023-06-01"},
    }.get(prefix, endpoint.headers)
    try:
        async with http_client(timeout=_SECONDS) as client:
            response = await client.get(endpoint.url(provider.listing), headers=headers)
        if not response.is_success:
            raise error_for_response(prefix, response.status_code, response.text)
        return sorted({name for name in _ids(response.json()) if not _NOT_FOR_CHAT.search(name)})
    except ModelError:
        raise
    except Exception as error:  # A wrong address can answer with anything.
        raise error_for_exception(prefix, error) from error


def _ids(listing: Any) -> list[str]:
    """Return the ids in a list of models, which has either OpenAI's shape or Gemini's."""
    if "data" in listing:
        return [model["id"] for model in listing["data"] or ()]
    chat = (model for model in listing["models"] if "generateContent" in model.get("supportedGenerationMethods", ()))
    return [model["name"].removeprefix("models/") for model in chat]
