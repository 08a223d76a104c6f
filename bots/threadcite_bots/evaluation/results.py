"""The results file: a line that says what is being measured, then a line for each attempt as it ends."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout
from pydantic import ValidationError

from threadcite.log.events import Record
from threadcite_bots.config.errors import SetupError
from threadcite_bots.evaluation.attempts import Attempt, Side

_START_AFRESH = "Name another file with --results, or delete this one to start again."


class Conditions(Record):
    model: str
    fingerprints: dict[str, str]
    """Of all else that shapes the answers. Not the values themselves, since an address can hold a password."""

    @classmethod
    def of(cls, model: str, inputs: Mapping[str, object]) -> "Conditions":
        digests = {name: hashlib.sha256(ascii(value).encode()).hexdigest()[:12] for name, value in inputs.items()}
        return cls(model=model, fingerprints=digests)


class ResultsFile:
    def __init__(self, file: BinaryIO, conditions: Conditions) -> None:
        self._file = file
        self.latest: dict[tuple[int, Side], Attempt] = {}
        file.seek(0)
        data = file.read()
        *lines, cut_short = data.split(b"\n")
        if lines or not _line(conditions).startswith(cut_short):
            self._load(lines or [cut_short], conditions)
        self.was_cut_short = bool(cut_short)
        file.truncate(len(data) - len(cut_short))
        if not lines:
            self._write(conditions)

    def has(self, number: int, side: Side) -> bool:
        attempt = self.latest.get((number, side))
        return attempt is not None and attempt.status != "outage"

    def add(self, attempt: Attempt) -> None:
        self._write(attempt)
        self.latest[attempt.number, attempt.side] = attempt

    def _write(self, record: Record) -> None:
        try:
            self._file.write(_line(record))
            self._file.flush()
        except OSError as error:
            raise SetupError(f"{self._file.name} cannot be written: {error.strerror}.") from None

    def _load(self, lines: list[bytes], conditions: Conditions) -> None:
        path = self._file.name
        try:
            earlier = Conditions.model_validate_json(lines[0].decode("utf-8-sig"))
        except ValueError:
            raise SetupError(f"{path} is not a results file. Name another with --results.") from None
        if earlier.model != conditions.model:
            raise SetupError(f"{path} holds the answers of {earlier.model}, not of {conditions.model}. {_START_AFRESH}")
        if changed := [
            name for name, digest in conditions.fingerprints.items() if earlier.fingerprints.get(name) != digest
        ]:
            raise SetupError(f"These have changed since {path} was begun: {', '.join(changed)}. {_START_AFRESH}")
        for number, line in enumerate(lines[1:], 2):
            if line.strip():
                try:
                    attempt = Attempt.model_validate_json(line)
                except ValidationError:
                    raise SetupError(f"{path}, line {number}: it is damaged. Delete it to ask that again.") from None
                self.latest[attempt.number, attempt.side] = attempt


@contextmanager
def open_results(path: Path, conditions: Conditions) -> Iterator[ResultsFile]:
    with ExitStack() as stack:
        try:
            file = stack.enter_context(path.open("a+b"))
            stack.enter_context(FileLock(f"{path}.lock", blocking=False))
        except Timeout:
            raise SetupError(f"Another evaluation is writing to {path}.") from None
        except OSError as error:
            raise SetupError(f"{path} cannot be written: {error.strerror}. Name another with --results.") from None
        yield ResultsFile(file, conditions)


def _line(record: Record) -> bytes:
    return record.model_dump_json().encode() + b"\n"
