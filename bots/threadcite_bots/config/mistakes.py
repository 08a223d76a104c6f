"""Finds likely mistakes in the variables that are set: misspelt names, overridden values, and an unsafe `.env`."""

import os
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from threadcite_bots.config.diagnosis import Diagnosis, warning
from threadcite_bots.config.env_file import ENV_FILE, read_dotenv
from threadcite_bots.config.settings import PREFIX, Settings, given


def check_variables() -> list[Diagnosis]:
    """Return warnings about `.env` and the environment, whether or not their values are valid."""
    written = read_dotenv()
    ours = [name for name in os.environ if name.upper().startswith(PREFIX)]
    return [*misspelt({*written, *ours}), *overridden(written), *_file_faults()]


def misspelt(names: Iterable[str]) -> Iterator[Diagnosis]:
    """Warn of each variable that looks like a setting, or has our prefix, and is none. Others are left alone."""
    known = {each.removeprefix(PREFIX): each for each in Settings.names()}  # The prefix makes any two look alike.
    for name in sorted({*names} - {*Settings.names()}):
        ours = name.upper().startswith(PREFIX)
        short = get_close_matches(name.upper().removeprefix(PREFIX), known, n=1, cutoff=0.6 if ours else 0.87)
        close = [known[each] for each in short] or get_close_matches(name.upper(), Settings.names(), n=1, cutoff=0.93)
        if close or ours:
            remedy = f"Did you mean {close[0]}?" if close else "Remove it."
            yield warning(f"{name} is not a setting, and is ignored.", remedy)


def overridden(written: dict[str, str]) -> Iterator[Diagnosis]:
    """Warn of each setting written in `.env` that has another value in the environment."""
    winning = given(os.environ)
    for name, value in given(written).items():
        if winning.get(name, value) != value:
            text = f"{name} has another value in the environment, which wins over {ENV_FILE}."
            yield warning(text, "Unset it there to use the file's.")


def _file_faults() -> Iterator[Diagnosis]:
    if (as_text := ENV_FILE.with_name(f"{ENV_FILE}.txt")).is_file():  # Notepad adds the ending, and Windows hides it.
        yield warning(f"{as_text} is not read.", f"Rename it to {ENV_FILE}")
    if os.name == "posix" and ENV_FILE.is_file() and ENV_FILE.stat().st_mode & 0o044:
        yield warning(f"Other users of this machine can read {ENV_FILE}.", f"Run: chmod 600 {ENV_FILE}")
