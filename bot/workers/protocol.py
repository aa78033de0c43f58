"""What passes between the bot and a worker, as pickles."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Budget(NamedTuple):
    seconds: float
    megabytes: int | None  # beyond what the worker holds already; only Linux enforces it
    is_for_long_work: bool = False  # one of many slow jobs, so another worker is got ready


STARTING = Budget(seconds=600, megabytes=None)  # another back end may download its model


class Order(NamedTuple):
    job: Callable[[], Any]  # a module's function, or a `partial` of one
    budget: Budget


class Result(NamedTuple):
    value: Any = None
    error: Exception | None = None
    is_spent: bool = False  # the worker should be replaced, since it could not free its memory


class JobError(Exception):
    """A job's own fault. The message gives its type and place, and quotes no input."""
