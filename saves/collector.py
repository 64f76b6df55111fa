"""Keeping Python's garbage collector away from objects that are made to stay."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


def pass_over() -> None:
    """Move all that there is to the oldest generation, unvisited."""
    gc.freeze()
    gc.unfreeze()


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
                pass_over()  # or the visit would only be put off
            gc.enable()
