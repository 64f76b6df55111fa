"""A paper sheet that gives what is left beside the maximum."""

from tests.material import HERE
from tests.support import Game

PARTY = (HERE / "party.txt").read_text(encoding="utf-8")


def test_a_character_joins_with_the_hp_and_mana_that_are_left(tmp_path):
    text = PARTY.replace("Životy: 19", "Životy: 12/19").replace("Magenergie: 31", "Magenergie: 4/31")
    (tmp_path / "party.txt").write_text(text, encoding="utf-8")
    game = Game("house", f"import {tmp_path / 'party.txt'}", "add Ylvael", files=())
    (wizard,) = game.json["creatures"]
    assert (wizard["hp"], wizard["max_hp"], wizard["mana"]) == (12, 19, 4)
    game.do("camp", "meditate", "away Ylvael", "back Ylvael")
    (wizard,) = game.json["creatures"]
    assert (wizard["hp"], wizard["mana"]) == (12 + 2, 31)
