"""Entries that are whole, but make no sense."""

import pytest

from engine.core.refusal import Refusal
from tests.support import Game


@pytest.mark.parametrize("label", ["", " "])
@pytest.mark.parametrize("tag", ["joined", "revealed"])
def test_a_save_with_an_empty_label_is_damaged(tag, label):
    game = Game("basic", "add Ork hidden", "reveal Ork")
    events = [event for entry in game.session.journal.entries for event in entry["events"]]
    next(event for event in events if event["is"] == tag)["label"] = label
    with pytest.raises(Refusal) as refused:
        game.reloaded()
    assert refused.value.code == "save.senseless"
