"""Builds the model that THREADCITE_MODEL names."""

import hashlib
from collections.abc import Sequence

from threadcite.common.redaction import keep_secret
from threadcite.models.availability import Memory
from threadcite.models.base import Model
from threadcite.models.entry import Entry
from threadcite.models.fallback import Fallback
from threadcite.models.options import ModelOptions, secrets_in
from threadcite.models.registry import PROVIDERS, build_model, needs_extra, read_entry

_DEFAULT_GEMINI = ("gemini:gemini-3.8-flash", "gemini:gemini-3.5-flash-lite")
_NO_OPTIONS = ModelOptions()


def default_specs(options: ModelOptions) -> list[str]:
    """Return the entries to use when THREADCITE_MODEL is unset, or raise `ValueError` if no model is set up."""
    if options.gemini_api_key:
        return list(_DEFAULT_GEMINI)
    if PROVIDERS["local"].is_installed:
        return ["local"]
    raise ValueError(
        "No model is set up. Run threadcite setup, or set GEMINI_API_KEY or THREADCITE_MODEL.\n"
        f"Or try it with no key. The local model {needs_extra('local')}."
    )


def load_model(specs: str | Sequence[str], options: ModelOptions = _NO_OPTIONS) -> Model:
    """Build the first model named, with the others as its fallbacks. A string is read as THREADCITE_MODEL is."""
    return load_fallback(specs.split(",") if isinstance(specs, str) else specs, options)


def load_fallback(specs: Sequence[str], options: ModelOptions, memory: Memory | None = None) -> Fallback:
    """Build the models as `load_model` does, and keep their outages and quotas in `memory`."""
    names = list(dict.fromkeys(spec.strip() for spec in specs if spec.strip()))
    if not names:
        raise ValueError("THREADCITE_MODEL names no model.")
    for secret in secrets_in(options):
        keep_secret(secret)
    entries = [read_entry(name, options, last=name == names[-1]) for name in names]
    return Fallback([build_model(entry) for entry in entries], memory, account=_account(entries, options))


def _account(entries: Sequence[Entry], options: ModelOptions) -> str:
    """Return a short hash of the keys. Outages and quotas are stored under it, since each key has its own."""
    keys = (options.gemini_api_key, options.vertex_api_key, options.cloud_project, options.openai_api_key)
    others = sorted({entry.key for entry in entries if entry.key and entry.key not in keys})
    return hashlib.sha256(repr((*keys, *others)).encode()).hexdigest()[:8]
