"""Where the checkout is, and the public test data that is kept beside it."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
DATA = ROOT.parent / "shared" / "data"


def require(available, reason):
    """Skip where something optional is absent. CI has everything, so there its absence is a failure."""
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def data(path):
    require((DATA / path).exists(), f"needs the public test data in ../shared/data/{path}")
    return DATA / path
