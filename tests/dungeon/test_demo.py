"""The demo's adventure, played to its end in both languages."""

from importlib.resources import files

import pytest

from app.cli.demo import dungeon_session
from app.text import language
from content import dungeons
from content.dungeons.document import read_adventure, rooms_of
from content.rulebook import RULEBOOK
from engine.board.board import token_of
from tests.dungeon.support import state
from tests.support import Game


class Evening(Game):
    def __init__(self, session):
        self.session = session

    def foes(self):
        return [c for c in self.state.creatures.values() if c.side == "enemy" and c.fighting]

    def fight(self):
        """Hrubec is put beside each foe in turn, and the dice are kind to him."""
        self.do("fight ambush" if any(foe.hidden for foe in self.foes()) else "fight")
        while foes := [foe for foe in self.foes() if not foe.hidden]:
            at = token_of(self.state, foes[0].id).at
            for beside in at.neighbours():
                if hasattr(self.session.submit(f"place Hrubec {beside}"), "number"):
                    break
            self.do(f'attack Hrubec "{foes[0].label}" force dice 23 1', "round")
        self.do("end")

    def go(self, room):
        for _attempt in range(12):
            if not self["Jitka"]["conditions"] and self["Jitka"]["items"].get("torch"):
                self.do("light Jitka")
            if any(not foe.hidden for foe in self.foes()):  # Wanderers may bar the way.
                self.fight()
            self.do("heal party 30", f"go {room} force")
            if any(not foe.hidden for foe in self.foes()) or (self.foes() and state(self)["room"] == room):
                self.fight()
            if state(self)["room"] == room:
                return
        raise AssertionError(f"room {room} is not reached")

    def take_all(self):
        self.do("search force dice 1 1 1 1")
        self.session.submit("loot Hrubec")


@pytest.mark.parametrize("lang", ["en", "cs"])
def test_it_is_played_to_the_end(lang, tmp_path):
    language.use(lang)
    with dungeon_session(tmp_path / "demo.toml", seed=3) as session:
        game = Evening(session)
        assert len(session.history) == 5 and game["Radana"]["items"]
        assert ("Flour" if lang == "en" else "mouka") in game.do("read")
        for room in (1, 4, 2, 3, 5, 7):
            game.go(room)
            game.take_all()
        game.do("try Šimek disarm dice 1", "loot Šimek")
        for room in (6, 8, 9, 10, 11):
            game.go(room)
            game.take_all()
        game.go(10)
        game.do("try Šimek disarm dice 1")
        for room in (12, 13):
            game.go(room)
            game.take_all()
        game.go(1)
        assert state(game)["visited"] == list(range(1, 14))
        game.do("leave", "share")
        clapper, pearl = {
            "en": ("silver clapper", "river pearl"),
            "cs": ("stříbrné srdce zvonu", "říční perla"),
        }[lang]
        assert game["Hrubec"]["items"][clapper] == 1 and game["Hrubec"]["items"][pearl] == 6
        # The goblins of rooms 2 and 3 and the water man alone are worth 30 + 70 + 260.
        assert sum(creature["xp"] for creature in game.json["creatures"] if creature["side"] == "party") > 360
        assert all(game[name]["status"] == "up" for name in ("Hrubec", "Jitka", "Šimek", "Radana"))


def test_its_two_documents_agree_and_nothing_in_them_is_unread():
    def outline(name):
        rows, remarks = read_adventure((files(dungeons) / name).read_text("utf-8"), RULEBOOK, "x", "attack")
        (dungeon,) = rows["dungeon"]
        rooms = [(room["number"], sorted(room), len(room.get("creatures", ()))) for room in rooms_of(dungeon)]
        return (
            remarks,
            {chart: len(each) for chart, each in rows.items()},
            [level["plan"] for level in dungeon["level"]],
            rooms,
        )

    assert outline("silent_mill.md") == outline("silent_mill.cs.md")
    assert not outline("silent_mill.md")[0]
