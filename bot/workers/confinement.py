"""What the system can do to keep a worker within bounds."""

import ctypes
import mmap
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

MEGABYTE = 1_000_000
PR_SET_PDEATHSIG = 1
DATA_FIELD = 5  # of /proc/self/statm; it is what RLIMIT_DATA limits

if sys.platform == "linux":
    import resource


def end_with_parent() -> None:
    """And not before: a terminal or a supervisor signals all, while the bot has work to finish."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a dump would hold readers' text


def private_megabytes() -> float:
    if sys.platform != "linux":
        return 0
    return int(Path("/proc/self/statm").read_bytes().split()[DATA_FIELD]) * mmap.PAGESIZE / MEGABYTE


@contextmanager
def memory_cap(megabytes: int | None) -> Iterator[None]:
    if sys.platform != "linux" or megabytes is None:
        yield
        return
    before, hard = resource.getrlimit(resource.RLIMIT_DATA)
    cap = int((private_megabytes() + megabytes) * MEGABYTE)
    is_tighter = before == resource.RLIM_INFINITY or cap < before
    resource.setrlimit(resource.RLIMIT_DATA, (cap if is_tighter else before, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, (before, hard))
