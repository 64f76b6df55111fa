import gc

import pytest

from saves import collector


def test_what_is_made_in_a_pause_is_not_visited_then_or_after():
    visits = []
    gc.collect()
    gc.callbacks.append(lambda *_: visits.append(1))
    try:
        with collector.paused():
            made = [[] for _ in range(3 * gc.get_threshold()[0])]
        made += [[] for _ in range(100)]
    finally:
        gc.callbacks.pop()
    assert (visits, gc.isenabled(), gc.get_freeze_count()) == ([], True, 0)


def test_a_short_pause_does_not_put_the_next_collection_off():
    gc.collect()
    made = [[] for _ in range(500)]
    with pytest.raises(KeyError), collector.paused():
        raise KeyError
    assert gc.isenabled()
    assert gc.get_count()[0] > len(made) / 2
