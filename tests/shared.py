"""Public test data, which is kept beside the checkout."""

import os
from pathlib import Path

import pytest

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


def require(available, reason):
    """Skip where something optional is absent. CI has everything, so there its absence is a failure."""
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def data(path):
    require((DATA / path).exists(), f"needs the public test data in ../shared/data/{path}")
    return DATA / path
