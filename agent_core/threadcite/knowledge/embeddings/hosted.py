"""Embeddings from Gemini, or from any server with OpenAI's API."""

from collections.abc import Mapping, Sequence
from typing import Any

import httpx

from threadcite.common.http import UnusableProxy, http_client
from threadcite.models.base import ModelError
from threadcite.models.entry import Entry
from threadcite.models.errors import error_for_exception, error_for_response
from threadcite.models.providers.endpoint import Endpoint

_SECONDS = 120
_DIMENSIONS = 768
"""Asked of the models that can shorten their vectors. Their usual 1,536 or 3,072 would take more room for little."""
_GEMINI_URL = "https://generativelanguage.googleapis.com"


class _Hosted:
    """The HTTP call that both providers share."""

    def __init__(self, entry: Entry) -> None:
        self.name = entry.name
        self._entry = entry
        self._client: httpx.AsyncClient | None = None

    async def embed(self, texts: Sequence[str], as_query: bool = False) -> list[list[float]]:
        url, headers, body = self._request(texts, as_query)
        try:
            self._client = self._client or http_client(timeout=_SECONDS)
            response = await self._client.post(url, headers=headers, json=body)
        except (httpx.HTTPError, OSError, UnusableProxy) as error:
            raise error_for_exception(self.name, error) from error
        if not response.is_success:
            raise error_for_response(self.name, response.status_code, response.text, response.headers)
        try:
            vectors = [list(map(float, vector)) for vector in self._vectors(response.json())]
        except (ValueError, KeyError, TypeError):
            vectors = []
        if len(vectors) != len(texts) or len(set(map(len, vectors))) > 1 or not all(vectors):
            raise ModelError("rejected", self.name, "Its reply does not hold one vector for each text.")
        return vectors

    async def aclose(self) -> None:
        if self._client:
            await self._client.aclose()

    def _request(self, texts: Sequence[str], as_query: bool) -> tuple[str, Mapping[str, str], object]:
        """Return the call's address, headers and body."""
        raise NotImplementedError

    def _vectors(self, reply: Any) -> list[Any]:
        raise NotImplementedError


class OpenAIEmbedder(_Hosted):
    """`POST /embeddings`."""

    def _request(self, texts: Sequence[str], as_query: bool) -> tuple[str, Mapping[str, str], object]:
        endpoint, model = Endpoint(self._entry.address, self._entry.key), self._entry.model_id
        shortened = {"dimensions": _DIMENSIONS} if model.startswith("text-embedding-3") else {}
        body = {"model": model, "input": list(texts), "encoding_format": "float", **shortened}
        return endpoint.url("embeddings"), endpoint.headers, body

    def _vectors(self, reply: Any) -> list[Any]:
        return [item["embedding"] for item in sorted(reply["data"], key=lambda item: item.get("index", 0))]


class GeminiEmbedder(_Hosted):
    """`batchEmbedContents`, which takes 100 texts at most. It is called without the SDK, which is slow to import."""

    def _request(self, texts: Sequence[str], as_query: bool) -> tuple[str, Mapping[str, str], object]:
        model = f"models/{self._entry.model_id.removeprefix('models/')}"
        settings: dict[str, object] = {"model": model, "outputDimensionality": _DIMENSIONS}
        prefix = ""
        if "gemini-embedding-2" in model:  # It takes its task in the text.
            prefix = "task: search result | query: " if as_query else "title: none | text: "
        else:
            settings["taskType"] = "RETRIEVAL_QUERY" if as_query else "RETRIEVAL_DOCUMENT"
        requests = [settings | {"content": {"parts": [{"text": prefix + text}]}} for text in texts]
        url = f"{(self._entry.address or _GEMINI_URL).rstrip('/')}/v1beta/{model}:batchEmbedContents"
        return url, {"x-goog-api-key": (self._entry.key or "").strip()}, {"requests": requests}

    def _vectors(self, reply: Any) -> list[Any]:
        return [item["values"] for item in reply["embeddings"]]
