"""The window answers in its own time, so tests wait for conditions and never for the clock."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

# Only a failing test waits this long, so it is generous enough for sanitizers on a busy machine.
PATIENCE = 30
POLL_INTERVAL = 0.03


def wait_for(probe: Callable[[], T | None], what: str) -> T:
    """The first true value of `probe`."""
    deadline = time.monotonic() + PATIENCE
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what}")
        time.sleep(POLL_INTERVAL)
    return value


def wait_until_equal(probe: Callable[[], T], expected: T) -> None:
    deadline = time.monotonic() + PATIENCE
    while (value := probe()) != expected:
        if time.monotonic() > deadline:
            raise AssertionError(f"expected {expected!r}, but it stayed {value!r}")
        time.sleep(POLL_INTERVAL)
