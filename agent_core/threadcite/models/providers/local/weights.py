"""Finds a local model's GGUF file, downloading and converting it the first time. Everything here blocks."""

import os
import sys
from pathlib import Path

from filelock import FileLock
from huggingface_hub import hf_hub_download
from platformdirs import user_cache_path

_SOURCE_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")


def gguf_file(source: str) -> Path:
    """Return the path of the model's GGUF file, fetching it if need be.

    `source` is a GGUF file, `OWNER/REPO/FILE.gguf` on the hub, or the `OWNER/REPO` of a SmolLM2 model.
    """
    if not source.endswith(".gguf"):
        return _converted(source)
    path = Path(source).expanduser()
    if path.is_file():
        return path
    parts = source.split("/", 2)
    if len(parts) < 3 or path.is_absolute() or source.startswith("."):
        raise FileNotFoundError(f"There is no file {path}.")
    return Path(hf_hub_download("/".join(parts[:2]), parts[2]))


def _converted(repository: str) -> Path:
    """Return the cached GGUF file of a SmolLM2 repository, downloading and converting it the first time."""
    target = user_cache_path("threadcite", ensure_exists=True) / f"{repository.replace('/', '--')}.q8_0.gguf"
    with FileLock(target.with_suffix(".lock")):
        if not target.exists():
            from threadcite.models.providers.local.convert import convert

            print(f"Fetching {repository} and converting it. This happens once.", file=sys.stderr)
            # One by one, as the hub's parallel download holds the process open after Ctrl-C.
            files = [Path(hf_hub_download(repository, name)) for name in _SOURCE_FILES]
            partial = target.with_suffix(".partial")
            convert(files[0].parent, partial)
            with partial.open("r+b") as written:
                os.fsync(written.fileno())
            partial.replace(target)
    return target
