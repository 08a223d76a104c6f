"""The worker processes that parse files: their limits, their reuse, and what they keep out of the main process."""

import asyncio
import os
import re
import subprocess
import sys
import time
from functools import partial

import pytest

from threadcite.log.files import Unreadable
from threadcite_tools.documents import RawFile, extract, parsing
from threadcite_tools.documents.pool import Pool, WorkerDied

HOLD_THE_GIL = partial(re.fullmatch, "(a+)+b", "a" * 80)


@pytest.fixture
def pool():
    pool = Pool(1)
    yield pool
    pool.close()


async def gone(pid):
    while True:
        try:
            os.kill(pid, 0)
        except ProcessLookupError:
            return
        await asyncio.sleep(0.01)


async def test_a_worker_is_reused_killed_at_its_limit_and_replaced_after_a_crash(pool):
    [pid] = set(await asyncio.gather(*(pool.run(os.getpid, 60) for _ in range(3))))
    with pytest.raises(TimeoutError):
        await pool.run(HOLD_THE_GIL, 0.1)
    await gone(pid)
    with pytest.raises(WorkerDied):
        await pool.run(partial(os._exit, 1), 60)
    assert await pool.run(partial(os.write, 1, b"noise"), 60) == 5


@pytest.mark.skipif(sys.platform != "linux", reason="Memory is limited on Linux only.")
async def test_memory_is_limited(pool):
    with pytest.raises(WorkerDied):
        await pool.run(partial(bytes, 3 * 10**9), 60)


async def test_a_page_is_read_while_every_worker_for_books_is_busy():
    books = [asyncio.create_task(parsing._HEAVY.run(partial(time.sleep, 600), 600)) for _ in range(3)]
    found = await extract(RawFile(b"Hello", "text/plain"))
    assert found.pages == ["Hello"] and not any(book.done() for book in books)
    for book in books:
        book.cancel()
    await asyncio.wait(books)


async def test_a_slow_parse_is_refused_with_its_limit(monkeypatch):
    monkeypatch.setattr(parsing, "HEAVY_SECONDS", 0)
    with pytest.raises(Unreadable) as refusal:
        await extract(RawFile(b"%PDF-1.4"))
    assert (refusal.value.reason, refusal.value.detail) == ("too_slow", "0 s")


def test_a_script_without_a_main_guard_runs_once_and_loads_no_parser(tmp_path):
    script = tmp_path / "host.py"
    script.write_text(
        "import asyncio, sys\n"
        "import threadcite_tools.files\n"
        "from threadcite_tools.documents import RawFile, extract, parsing\n"
        "parsing.LIGHT_SECONDS = 100\n"
        "open('runs', 'a').write('x')\n"
        "print(asyncio.run(extract(RawFile(b'Hello'))).pages, asyncio.run(extract(RawFile(b'Again'))).pages)\n"
        "print({'trafilatura', 'pypdfium2', 'docx', 'python_calamine', 'w3lib'} & set(sys.modules))\n"
        "assert 'threadcite_tools.documents.readers' not in sys.modules\n"
    )
    done = subprocess.run([sys.executable, "-Wdefault", script], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == "['Hello'] ['Again']\nset()\n" and "subprocess" not in done.stderr
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "runs").read_text() == "x"
