"""Saves an answer's attachments to disk, since a terminal cannot show a picture or a page."""

import tempfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from threadcite.log.result import Result
from threadcite_bots.config.settings import reports_folder


def save(result: Result, database: object) -> list[Path]:
    """Write the attachments, and return their paths.

    A report goes beside a SQLite store, or else in the data folder. Other files go to a temporary folder, and so does a
    report that cannot be written there.
    """
    if not result.attachments:
        return []
    if result.unhurried:
        with suppress(OSError):
            name = f"{datetime.now().astimezone():%Y-%m-%d}-{Path(result.attachments[0].name).stem}"
            return _write(result, _new_folder(reports_folder(database), name))
    return _write(result, Path(tempfile.mkdtemp(prefix="threadcite-")))


def _new_folder(parent: Path, name: str) -> Path:
    """Create a folder of this name, or else `name-2`, `name-3` and so on."""
    parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder, number = parent / name, 1
    while True:
        with suppress(FileExistsError):
            folder.mkdir()
            return folder
        number += 1
        folder = parent / f"{name}-{number}"


def _write(result: Result, folder: Path) -> list[Path]:
    contents = {folder / (Path(file.name).name or "file"): file.data for file in result.attachments}
    for path, data in contents.items():
        path.write_bytes(data)
    return list(contents)
