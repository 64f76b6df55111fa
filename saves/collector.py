"""Keeping Python's garbage collector out of a save's opening."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def paused() -> Iterator[None]:
    """For making many objects with no circles among them. The more there are, the oftener each is visited."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            if gc.get_count()[0] > gc.get_threshold()[0]:
                # The pair moves them to the oldest generation unvisited, or the visit would only be put off.
                gc.freeze()
                gc.unfreeze()
            gc.enable()
