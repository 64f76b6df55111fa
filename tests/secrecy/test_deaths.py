"""A spared death, and one that is held back. Vorok has 30 hp."""

import pytest

from app.audience.as_json import players_json
from app.audience.log import PublicLog
from app.audience.view import players_view
from app.export.for_players import players_document
from app.export.text import as_text
from tests.fights import table


def seen(game, log=None):
    log = log or PublicLog()
    log.follow(game.session.history)
    told = [line.text for block in log.blocks for line in block.lines]
    return told, players_json(players_view(game.state)), as_text(players_document("x", game.session.history))


def fight(*lines):
    return table("basic", "Vorok, Ork", "fight dice 1 6", *lines)


@pytest.mark.parametrize("setting", ["+hold-deaths", "-hold-deaths"])
def test_a_spared_death_reads_as_a_blow_that_left_one_hp(setting):
    game, log = fight(*[f"rules {setting}"] * ("+" in setting), "hurt Vorok 50"), PublicLog()
    seen(game, log)
    game.do("spare")
    assert (game["Vorok"]["hp"], game["Vorok"]["status"]) == (1, "out")
    assert seen(game, log) == seen(fight("hurt Vorok 29"))


def test_a_held_death_is_told_at_the_gms_word():
    game = fight("rules +hold-deaths", "hurt Vorok 50")
    assert game["Vorok"]["status"] == "dead"
    assert seen(game) == seen(fight("hurt Vorok 29"))
    game.do("death")
    told, state, _export = seen(game)
    assert (told[-1], state["creatures"][0]["status"]) == ("Vorok DIES", "dead")


def test_a_played_blow_is_recalled_so_too():
    game = fight("edit Vorok hp 8", "edit Ork attack 40", "auto", "spare")
    told = " ".join(seen(game)[0])
    assert ("(8 → 1)" in told, "DIES" in told) == (True, False)


def test_undoing_the_escape_tells_the_death_again():
    game, log = fight("hurt Vorok 50", "spare"), PublicLog()
    seen(game, log)
    game.do("undo")
    assert seen(game, log) == seen(fight("hurt Vorok 50"))
