"""What an embedding model is, and which one THREADCITE_EMBEDDINGS names."""

from collections.abc import Sequence
from importlib.util import find_spec
from typing import Protocol

from threadcite.models.options import ModelOptions
from threadcite.models.registry import needs_extra, read_entry

_LOCAL_NEEDS = ("huggingface_hub", "onnx", "onnxruntime", "sentencepiece")


class Embedder(Protocol):
    """Turns texts into vectors. It raises `ModelError` if it cannot."""

    name: str
    """Stored with each vector, since two models' vectors cannot be compared."""

    async def embed(self, texts: Sequence[str], as_query: bool = False) -> Sequence[Sequence[float]]: ...

    async def aclose(self) -> None: ...


def local_is_installed() -> bool:
    return all(map(find_spec, _LOCAL_NEEDS))


def load_embedder(spec: str, options: ModelOptions) -> Embedder:
    """Build `local`, `gemini:ID` or `openai:ID`. Raise `ValueError`, saying what to set or install, if it cannot be."""
    if spec == "local":
        if not local_is_installed():
            raise ValueError(f"THREADCITE_EMBEDDINGS=local {needs_extra('embeddings')}.")
        from threadcite.knowledge.embeddings.local import LocalEmbedder

        return LocalEmbedder()
    from threadcite.knowledge.embeddings.hosted import GeminiEmbedder, OpenAIEmbedder

    entry = read_entry(spec, options)
    return GeminiEmbedder(entry) if entry.prefix == "gemini" else OpenAIEmbedder(entry)
