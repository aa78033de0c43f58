"""A worker: it takes orders on standard input until that closes, and answers on standard output."""

import faulthandler
import gc
import os
import pickle
import sys
import traceback
from pathlib import Path

from bot.workers.confinement import end_with_parent, memory_cap, private_megabytes
from bot.workers.protocol import STARTING, JobError, Order, Result
from summarizer.errors import RefusedError, SetupError

GRACE_SECONDS = 2  # the bot keeps the deadline, but may itself have been killed
MOST_GROWTH_MEGABYTES = 90  # since it loaded what all jobs need
GROWTH_WITH_OCR_MEGABYTES = 220  # its libraries take 125, and would be loaded for every page


def main() -> None:
    end_with_parent()
    orders, results = (
        os.fdopen(sys.stdin.fileno(), "rb"),
        os.fdopen(os.dup(sys.stdout.fileno()), "wb"),
    )
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a library may print
    at_first, most_growth = 0.0, MOST_GROWTH_MEGABYTES
    while orders.peek():
        order = pickle.load(orders)  # noqa: S301
        result, is_starting = _carry_out(order), order.budget == STARTING
        if order.budget.is_for_long_work:
            most_growth = GROWTH_WITH_OCR_MEGABYTES
        del order
        if is_starting:
            at_first = private_megabytes()
            gc.freeze()
        if private_megabytes() > at_first + most_growth - MOST_GROWTH_MEGABYTES / 2:
            gc.collect()
        if private_megabytes() > at_first + most_growth:
            result = result._replace(is_spent=True)
        pickle.dump(result, results)
        results.flush()
        del result


def _carry_out(order: Order) -> Result:
    # This timer needs no interpreter lock, so it also ends a job that is stuck in C.
    faulthandler.dump_traceback_later(order.budget.seconds + GRACE_SECONDS, exit=True)
    try:
        with memory_cap(order.budget.megabytes):
            return Result(order.job())
    except (RefusedError, SetupError) as error:
        # Without the frames, which hold the input.
        return Result(error=pickle.loads(pickle.dumps(error)))  # noqa: S301
    except MemoryError:
        return Result(error=MemoryError(), is_spent=True)
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        fault = f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}"
        return Result(error=JobError(fault))
    finally:
        faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    main()
