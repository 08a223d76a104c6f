"""Reads a file of settings, whichever editor or shell saved it."""

import json
from pathlib import Path


def read_text(path: Path) -> str:
    """Read UTF-8, or UTF-16 as Windows PowerShell's `>` writes it.

    Raises `ValueError` with a message for the operator.
    """
    try:
        text = path.read_text(encoding=json.detect_encoding(path.read_bytes()))
    except OSError as error:
        raise ValueError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise ValueError(f"{path} is not UTF-8 text; save it again with the encoding UTF-8.") from None
    if "\0" in text:
        raise ValueError(
            f"{path} mixes encodings, as after PowerShell's >>; retype the added lines, and save as UTF-8."
        )
    return text
