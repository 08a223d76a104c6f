"""`threadcite copy-store`: copies a SQLite store into PostgreSQL."""

from pathlib import Path

from filelock import Timeout

from threadcite.store import Store
from threadcite.store.sqlite import duty_lock
from threadcite_bots.config.errors import SetupError
from threadcite_bots.config.settings import Settings, default_database


async def copy_into_postgres(settings: Settings, file: Path | None) -> None:
    file = file or default_database()
    if isinstance(settings.database, Path):
        raise SetupError("Set THREADCITE_DATABASE to the postgresql:// URL of the database to copy into.")
    if not file.is_file():
        raise SetupError("There is no such file; name the SQLite store to copy.")  # It may be a URL, password and all.
    target = Store(settings.database)
    from threadcite.store.copying import copy

    try:
        with duty_lock(file):
            async with target:
                rows = await copy(file, target)
    except Timeout:
        raise SetupError(f"A threadcite is answering from {file}; stop it first.") from None
    print(
        f"Copied {file} into {settings.database}. Threads: {rows['threads']}, files: {rows['files']}, "
        f"waiting questions: {rows['questions']}, unfinished requests: {rows['inbox']}, digests: {rows['digests']}."
    )
