"""Lets a package export names without importing them, since the SDKs are slow to import."""

from collections.abc import Callable
from importlib import import_module


def exports(package: str, **homes: str) -> Callable[[str], object]:
    """Return a module `__getattr__` for `package`, given the module that holds each name."""

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(import_module(homes[name], package), name)

    return find
