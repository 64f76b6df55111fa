"""Two evenings that the release of format 2 wrote. The second was begun in mid-camp, and is all but empty.

In the first, Vorok used three charges of a wand and gave it to Lira. Alba wrote scrolls of 9 and 14 mana
and gave the second to Borin, cast for 7 mana from her ring, poisoned her dagger, and made fire clay that
keeps for 7 days.
"""

import zipfile
from pathlib import Path

import pytest

from app.session.session import Session
from engine.core.things import kit_of
from tests.campaign.evenings import creatures, play


@pytest.fixture(params=["first", "second", "third"])
def save(request, tmp_path):
    with zipfile.ZipFile(Path(__file__).with_name("things_2.zip")) as saves:
        saves.extractall(tmp_path)
    if request.param == "third":
        play(tmp_path / "third.toml", "note third", after=tmp_path / "second.toml")
    return tmp_path / f"{request.param}.toml"


def pieces(save):
    with Session.open(save) as session:
        return {(c.label, thing.kind): thing for c in session.state.creatures.values() for thing in kit_of(c)}


def test_charges_mana_and_poison_are_on_their_own_pieces(save):
    has = pieces(save)
    assert [has[who, "detecting wand"].used for who in ("Lira", "Alba")] == [3, 0]
    assert [has[who, "protection from spells"].mana for who in ("Alba", "Borin")] == [9, 14]
    ring = has["Alba", "ring of bewitching"]
    assert (ring.spot, ring.drained, has["Alba", "dagger"].poison) == ("worn", 7, "curare")


def test_it_is_played_on(save):
    reply = play(save, "rearm party", "sell purse 2 rubies", "loot Vorok", "use Lira detecting wand")
    party = creatures(reply)
    assert reply["state"]["purse"]["coins"] == 8000 and party["Vorok"]["items"]["letter"] == 1
    assert {(t["name"], t["place"]) for t in party["Borin"]["things"]} >= {
        ("shield", "hand"),
        ("broadsword", "hand"),
    }
    assert [t["charges"] for t in party["Lira"]["things"] if t["name"] == "detecting wand"] == [8]


def test_a_timer_runs_on(save):
    play(save, "wait 6 days")
    assert ("Alba", "fire clay") in pieces(save)
    play(save, "wait 1 day")
    assert ("Alba", "fire clay") not in pieces(save)
