"""A small multilingual embedding model, run in this process on onnxruntime."""

import asyncio
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from threadcite.models.base import ModelError

REPOSITORY = "ibm-granite/granite-embedding-107m-multilingual"
GRAPH, TOKENS, TOKENIZER = "encoder.onnx", "tokens.bin", "sentencepiece.bpe.model"
TOKEN_ROW = np.dtype([("scale", "<f4"), ("values", "i1", 384)])
"""One token's vector in `TOKENS`."""

_MOST_TOKENS = 510
_START, _END, _UNKNOWN = 0, 2, 3


def model_folder() -> Path:
    return user_cache_path("threadcite") / f"{REPOSITORY.replace('/', '--')}.int8"


class LocalEmbedder:
    """Fetches and loads the model when it is first needed."""

    name = f"local:{REPOSITORY}"

    def __init__(self) -> None:
        self._encoder: Encoder | None = None
        self._loading = asyncio.Lock()

    async def embed(self, texts: Sequence[str], as_query: bool = False) -> list[list[float]]:
        async with self._loading:
            encoder = self._encoder = self._encoder or await self._load()
        return await asyncio.to_thread(lambda: [encoder.encode(text) for text in texts])

    async def aclose(self) -> None:
        self._encoder = None

    async def _load(self) -> "Encoder":
        folder = model_folder()
        if not (folder / GRAPH).exists():
            await self._fetch(folder)
        try:
            return await asyncio.to_thread(Encoder, folder)
        except Exception as error:  # onnxruntime's errors have no common class.
            detail = f"Delete {folder} to have it fetched again. It cannot be loaded: {error}"
            raise ModelError("unavailable", self.name, detail) from error

    async def _fetch(self, folder: Path) -> None:
        """Download and convert the model in another process, which takes the memory that this needs with it."""
        command = ("-P", "-m", "threadcite.knowledge.embeddings.convert", str(folder))
        process = await asyncio.create_subprocess_exec(sys.executable, *command, stdout=asyncio.subprocess.PIPE)
        try:
            reason, _ = await process.communicate()
        finally:
            if process.returncode is None:
                process.kill()
        if process.returncode:
            raise ModelError("unavailable", self.name, f"It could not be fetched: {reason.decode(errors='replace')}")


class Encoder:
    """The loaded model. The tokens' vectors are nine tenths of it, so they stay on disk, and are read as needed."""

    def __init__(self, folder: Path) -> None:
        import onnxruntime
        from sentencepiece import SentencePieceProcessor

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Indexing leaves the other cores to the answers.
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(folder / GRAPH, options, ["CPUExecutionProvider"])
        self._tokenizer = SentencePieceProcessor(model_file=str(folder / TOKENIZER))
        self._tokens = folder / TOKENS

    def token_ids(self, text: str) -> list[int]:
        """Return a text's tokens as XLM-RoBERTa numbers them, which is one higher than its tokenizer does."""
        pieces = self._tokenizer.encode(text)[:_MOST_TOKENS]
        return [_START, *(piece + 1 if piece else _UNKNOWN for piece in pieces), _END]

    def encode(self, text: str) -> list[float]:
        """Return one text's vector. Texts go singly: in 8 bits, a batch's texts would change each other's results."""
        stored = bytearray()
        with self._tokens.open("rb", buffering=0) as file:
            for token in self.token_ids(text):
                file.seek(token * TOKEN_ROW.itemsize)
                stored += file.read(TOKEN_ROW.itemsize)
        rows = np.frombuffer(stored, TOKEN_ROW)
        (vector,) = self._session.run(None, {"tokens": rows["values"] * rows["scale"][:, None]})
        return list(vector[0].tolist())
