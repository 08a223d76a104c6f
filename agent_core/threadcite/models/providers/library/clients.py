"""Builds pydantic-ai's model for each provider from our keys and addresses. Each function imports its own SDK."""

from typing import TYPE_CHECKING, Any

from threadcite.models.options import ModelOptions
from threadcite.models.providers.endpoint import Endpoint

if TYPE_CHECKING:
    from pydantic_ai.models import Model

_NO_KEY = "none"  # The SDK insists on one, and would otherwise look in the environment.
_NOT_STORED: Any = {"openai_store": False}  # By default the Responses API keeps each conversation.


def by_key(provider: str, model_id: str, endpoint: Endpoint) -> "Model":
    from pydantic_ai.models import infer_model
    from pydantic_ai.providers import infer_provider_class
    from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider

    account: dict[str, Any] = {"api_key": endpoint.key, "base_url": endpoint.base}
    if provider == "xai":  # The library's own client for it needs gRPC, and so an extra.
        return infer_model(f"openai-chat:{model_id}", lambda _: OpenAICompatibleProvider(provider, **account))
    return infer_model(f"{provider}:{model_id}", lambda name: infer_provider_class(name)(**account))


def responses(model_id: str, endpoint: Endpoint) -> "Model":
    """OpenAI's Responses API, wherever it is served."""
    from pydantic_ai.models.openai import OpenAIResponsesModel
    from pydantic_ai.providers.openai import OpenAIProvider

    if endpoint.api_version:
        return azure_responses(model_id, endpoint)
    provider = OpenAIProvider(base_url=endpoint.base, api_key=endpoint.key or _NO_KEY)
    return OpenAIResponsesModel(model_id, provider=provider, settings=_NOT_STORED)


def azure(deployment: str, endpoint: Endpoint, version: str | None) -> "Model":
    """Chat Completions: on the dated route if a version is given, and otherwise on `/openai/v1`."""
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.azure import AzureProvider

    version = None if endpoint.base.endswith("/v1") else endpoint.api_version or version
    address = endpoint.azure_resource + ("" if version else "/openai/v1")
    provider = AzureProvider(azure_endpoint=address, api_version=version, api_key=endpoint.key)
    return OpenAIChatModel(deployment, provider=provider)


def azure_responses(deployment: str, endpoint: Endpoint) -> "Model":
    """The Responses API, always on `/openai/v1`, since most dated versions lack it."""
    from pydantic_ai.models.openai import OpenAIResponsesModel
    from pydantic_ai.providers.azure import AzureProvider

    provider = AzureProvider(azure_endpoint=f"{endpoint.azure_resource}/openai/v1", api_key=endpoint.key)
    return OpenAIResponsesModel(deployment, provider=provider, settings=_NOT_STORED)


def bedrock(model_id: str, options: ModelOptions) -> "Model":
    """With no key of either kind, it signs in by AWS's default credentials."""
    from pydantic_ai.models.bedrock import BedrockConverseModel
    from pydantic_ai.providers.bedrock import BedrockProvider

    account: dict[str, Any] = {
        "api_key": options.aws_bearer_token_bedrock,
        "aws_access_key_id": options.aws_access_key_id,
        "aws_secret_access_key": options.aws_secret_access_key,
        "aws_session_token": options.aws_session_token,
        "profile_name": options.aws_profile,
        "region_name": options.aws_region,
        "base_url": options.aws_endpoint_url_bedrock_runtime,
    }
    provider = BedrockProvider(**account)
    provider.client.meta.events.register_first("needs-retry.bedrock-runtime", lambda **_: False)  # We retry.
    return BedrockConverseModel(model_id, provider=provider)
