"""The step from format 2 to format 3."""

import pytest

from saves import formats

NOBODY = {"is": "stepped", "who": "", "at": [], "facing": ""}
SOMEBODY = {"is": "stepped", "who": "1", "at": ["a1"], "facing": "0"}


@pytest.mark.parametrize("steps", [formats.HEADER_STEPS, formats.ENTRY_STEPS])
def test_every_list_of_events_is_upgraded(steps):
    old = {"events": [NOBODY, SOMEBODY], "revisions": [{"number": 1}, {"events": [SOMEBODY, NOBODY]}]}
    new = {"events": [SOMEBODY], "revisions": [{"number": 1}, {"events": [SOMEBODY]}]}
    assert formats.upgrade(old, 2, steps) == new


@pytest.mark.parametrize("damaged", [{"events": 3}, {"events": [3]}, {"revisions": "x"}, {"revisions": [1]}])
def test_damage_is_left_for_loading_to_report(damaged):
    assert formats.upgrade(damaged, 2, formats.ENTRY_STEPS) == damaged
