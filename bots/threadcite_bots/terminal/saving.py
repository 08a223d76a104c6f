"""Saves an answer's attachments to disk, since a terminal cannot show a picture or a page."""

import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from threadcite.log.files import Attachment, each_once
from threadcite.log.result import Result
from threadcite_bots.config.settings import output_folder


def save(result: Result, database: object) -> list[Path]:
    """Write the attachments, and return their paths.

    They go beside a SQLite store, or else in the data folder, where they can be found even if their paths are never
    printed. If that fails they go to a temporary folder, as a private tool's files always do.
    """
    return [*_keep(result, database), *_write_temporarily(result.private_attachments)]


def _keep(result: Result, database: object) -> list[Path]:
    if files := result.attachments:
        parent = output_folder(database, "reports" if result.unhurried else "files")
        with suppress(OSError):
            name = f"{datetime.now().astimezone():%Y-%m-%d}-{Path(files[0].name).stem}"
            return _write(files, _new_folder(parent, name))
    return _write_temporarily(files)


def _write_temporarily(files: Sequence[Attachment]) -> list[Path]:
    return _write(files, Path(tempfile.mkdtemp(prefix="threadcite-"))) if files else []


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


def _write(files: Sequence[Attachment], folder: Path) -> list[Path]:
    named = (replace(file, name=Path(file.name).name.strip(".") or "file") for file in files)
    contents = {folder / file.name: file.data for file in each_once(named)}
    for path, data in contents.items():
        path.write_bytes(data)
    return list(contents)
