"""Builds pydantic-ai's model for each provider from our keys and addresses. Each function imports its own SDK."""

from functools import partial
from typing import TYPE_CHECKING, Any

from threadcite.models.entry import Entry
from threadcite.models.providers.endpoint import Endpoint
from threadcite.models.providers.library.model import LibraryModel

if TYPE_CHECKING:
    from pydantic_ai.models import Model

_NO_KEY = "none"  # The SDK insists on one, and would otherwise look in the environment.
_NOT_STORED: Any = {"openai_store": False}  # By default the Responses API keeps each conversation.


def _by_key(entry: Entry) -> "Model":
    """Connect to a provider that the library knows by our prefix for it, and that needs only a key and an address."""
    from pydantic_ai.models import infer_model
    from pydantic_ai.providers import infer_provider_class
    from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider

    endpoint = Endpoint(entry.address, entry.key)
    account: dict[str, Any] = {"api_key": endpoint.key, "base_url": endpoint.base}
    if entry.prefix == "xai":  # The library's own client for it needs gRPC, and so an extra.
        return infer_model(f"openai-chat:{entry.model_id}", lambda _: OpenAICompatibleProvider("xai", **account))
    return infer_model(entry.name, lambda name: infer_provider_class(name)(**account))


def _responses(entry: Entry) -> "Model":
    """Connect to OpenAI's Responses API, wherever it is served."""
    from pydantic_ai.models.openai import OpenAIResponsesModel
    from pydantic_ai.providers.openai import OpenAIProvider

    endpoint = Endpoint(entry.address, entry.key)
    if endpoint.api_version:
        return _azure_responses(entry)
    provider = OpenAIProvider(base_url=endpoint.base, api_key=endpoint.key or _NO_KEY)
    return OpenAIResponsesModel(entry.model_id, provider=provider, settings=_NOT_STORED)


def _azure_chat(entry: Entry) -> "Model":
    """Connect to Azure's Chat Completions: on the dated route if a version is given, or else on `/openai/v1`."""
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.azure import AzureProvider

    endpoint = Endpoint(entry.address, entry.key)
    version = None if endpoint.base.endswith("/v1") else endpoint.api_version or entry.options.openai_api_version
    address = endpoint.azure_resource + ("" if version else "/openai/v1")
    provider = AzureProvider(azure_endpoint=address, api_version=version, api_key=endpoint.key)
    return OpenAIChatModel(entry.model_id, provider=provider)


def _azure_responses(entry: Entry) -> "Model":
    """Connect to Azure's Responses API, always on `/openai/v1`, since most dated versions lack it."""
    from pydantic_ai.models.openai import OpenAIResponsesModel
    from pydantic_ai.providers.azure import AzureProvider

    endpoint = Endpoint(entry.address, entry.key)
    provider = AzureProvider(azure_endpoint=f"{endpoint.azure_resource}/openai/v1", api_key=endpoint.key)
    return OpenAIResponsesModel(entry.model_id, provider=provider, settings=_NOT_STORED)


def _bedrock(entry: Entry) -> "Model":
    """Connect to Bedrock. With neither a Bedrock key nor an access key, AWS's default credentials are used."""
    from pydantic_ai.models.bedrock import BedrockConverseModel
    from pydantic_ai.providers.bedrock import BedrockProvider

    options = entry.options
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
    return BedrockConverseModel(entry.model_id, provider=provider)


# Each of these takes an `Entry`, and returns a `LibraryModel` that connects when it is first used.
by_key = partial(LibraryModel, _by_key)
responses = partial(LibraryModel, _responses)
azure_chat = partial(LibraryModel, _azure_chat)
azure_responses = partial(LibraryModel, _azure_responses)
bedrock = partial(LibraryModel, _bedrock)
