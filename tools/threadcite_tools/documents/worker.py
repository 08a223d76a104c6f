"""A worker process: it runs the calls that arrive on standard input, until that closes."""

import faulthandler
import gc
import os
import pickle
import sys
import time

from threadcite_tools.documents.limits import MOST_WORKER_BYTES

_GRACE_SECONDS = 5


def serve() -> None:
    """Set the process's limits, then answer calls one at a time."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a library prints must not pass for a reply.
    gc.set_threshold(100_000)  # A large table is millions of objects, none of them garbage.
    if sys.platform == "linux":
        import resource

        os.nice(10)  # One chat's long document must not hold up the others' answers.
        if resource.getrlimit(resource.RLIMIT_DATA)[0] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_WORKER_BYTES, MOST_WORKER_BYTES))
    while sys.stdin.buffer.peek():  # type: ignore[union-attr]
        replies.write(_answer())
        replies.flush()


def _answer() -> bytes:
    """Read one call and run it. Return its result, its error and its CPU seconds, pickled."""
    call, seconds = pickle.load(sys.stdin.buffer)
    # Exit if the call overruns and the parent, which should stop it, has been killed. This watchdog needs no GIL.
    faulthandler.dump_traceback_later(seconds + _GRACE_SECONDS, exit=True)
    started = time.process_time()
    try:
        return pickle.dumps((call(), None, time.process_time() - started))
    except Exception as error:
        return pickle.dumps((None, error, time.process_time() - started))
    finally:
        faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    serve()
