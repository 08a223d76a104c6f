"""The soak's tool file."""

import os


async def crash() -> str:
    """End the process at once."""
    os._exit(1)
