"""Settings that are valid, but probably not what was meant."""

import os
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from threadcite_bots.config.diagnosis import Diagnosis, Level
from threadcite_bots.config.env_file import ENV_FILE, read_dotenv
from threadcite_bots.config.settings import PREFIX, Settings, given


def check_variables() -> list[Diagnosis]:
    """`.env` and the environment, whether or not their values are valid."""
    written = read_dotenv()
    ours = [name for name in os.environ if name.upper().startswith(PREFIX)]
    return [*misspelt({*written, *ours}), *overridden(written), *_file_faults()]


def misspelt(names: Iterable[str]) -> Iterator[Diagnosis]:
    return filter(None, map(_misspelt, sorted({*names} - {*Settings.names()})))


def overridden(written: dict[str, str]) -> Iterator[Diagnosis]:
    winning = given(os.environ)
    for name, value in given(written).items():
        if winning.get(name, value) != value:
            text = f"{name} has another value in the environment, which wins over {ENV_FILE}."
            yield Diagnosis(Level.WARNING, text, "Unset it there to use the file's.")


def _misspelt(name: str) -> Diagnosis | None:
    # Compared without the prefix, which would make any two names look alike.
    known = {each.removeprefix(PREFIX): each for each in Settings.names()}
    ours = name.upper().startswith(PREFIX)
    if close := get_close_matches(name.upper().removeprefix(PREFIX), known, n=1, cutoff=0.6 if ours else 0.87):
        remedy = f"Did you mean {known[close[0]]}?"
    elif close := get_close_matches(name.upper(), Settings.names(), n=1, cutoff=0.93):
        remedy = f"Did you mean {close[0]}?"
    elif ours:
        remedy = "Remove it."
    else:
        return None  # Libraries and other programs have their own.
    return Diagnosis(Level.WARNING, f"{name} is not a setting, and is ignored.", remedy)


def _file_faults() -> Iterator[Diagnosis]:
    if (as_text := ENV_FILE.with_name(f"{ENV_FILE}.txt")).is_file():  # Notepad adds the ending, and Windows hides it.
        yield Diagnosis(Level.WARNING, f"{as_text} is not read.", f"Rename it to {ENV_FILE}")
    if os.name == "posix" and ENV_FILE.is_file() and ENV_FILE.stat().st_mode & 0o044:
        yield Diagnosis(
            Level.WARNING, f"Other users of this machine can read {ENV_FILE}.", f"Run: chmod 600 {ENV_FILE}"
        )
