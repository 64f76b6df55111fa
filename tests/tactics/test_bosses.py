"""Casters, flight on the map, common sense, followers and habits, mostly with the GM's own material."""

import pytest

from app.summaries.in_characters import summary_lines
from app.summaries.summary import latest_summaries
from app.text.language import speaking
from engine.core.habits import read_habits
from engine.core.refusal import Refusal
from engine.dungeon.memory import memory_of
from engine.odds.fights import Matchup
from tests.material import HERE, fights, own_game
from tests.support import Game

MORVEN = """Morven
Životaschopnost: 7 (34 životů)
Útočné číslo: 4/0 (hůl)
Obranné číslo: 4
Inteligence: 18
Bojovnost: 9
Magenergie: 36
Kouzla: modré blesky, neviditelnost, hyperprostor, magický štít, ohnivá koule
"""


def plan(game, who):
    return game.session.submit(f"plan {who}").data["plan"].popitem()[1]


def creature(game, name):
    return next(c for c in game.state.creatures.values() if c.label.startswith(name))


def until_it_is_gone(game):
    """The party only looks on, since a spell may fail."""
    for _ in range(60):
        if creature(game, "Morven").present:
            game.do("auto" if game.state.active == creature(game, "Morven").id else "next")


@pytest.fixture
def necromancer(tmp_path):
    def make(rules, *lines, habits=""):
        (tmp_path / "morven.txt").write_text(MORVEN + (habits and f"Zvyky: {habits}\n"), encoding="utf-8")
        return own_game(rules, f"import {tmp_path / 'morven.txt'}", *lines, "fight dice 1 6")

    return make


OPEN_MAP = "add Morven", "map 16 9", "place party c5 east", "place Morven k5 west"


@pytest.mark.parametrize("rules", ["basic", "extended", "house", "tactical"])
@pytest.mark.parametrize("table", [OPEN_MAP, ("add Morven",)], ids=["map", "no map"])
def test_a_losing_caster_escapes_by_magic(necromancer, rules, table):
    game = necromancer(rules, *table, "hurt Morven 25")
    assert plan(game, "Morven")[0].startswith('cast Morven "hyperspace"')
    until_it_is_gone(game)
    assert game["Morven"]["conditions"] == ["fled"]


def test_an_attack_does_not_cost_a_monster_its_spell(necromancer):
    game = necromancer("house", "add Morven")
    game.do("attack Brok Morven force dice 1 5")
    assert plan(game, "Morven")[0].startswith("cast")


def test_a_fireball_gets_its_share_of_the_mana_and_a_way_out_is_kept_back(necromancer):
    (*_moves, line) = plan(necromancer("basic", *OPEN_MAP), "Morven")
    assert "Ohnivá koule" in line
    assert 10 <= int(line.rpartition(" ")[2]) <= 36 - 4
    assert not any(
        "cast" in line for line in plan(necromancer("basic", *OPEN_MAP, "edit Morven mana 5"), "Morven")
    )


def test_a_caster_steps_back_and_never_rams(necromancer):
    game = necromancer("house", *OPEN_MAP, "place Morven g5 west")
    first, second = plan(game, "Morven")[:2]
    assert (first.split()[0], second.split()[0]) == ("sidestep", "cast")


def test_a_dog_bites_and_keeps_by_its_master():
    game = own_game("house", "add Ork x2", "map 20 9", "place party c5 east", "place Ork 1 s5 west")
    game.do("place Radovan c8", "place Brok c9", "place Ork 2 f8 west", "fight dice 6 1")
    assert plan(game, "Brok")[-1].startswith('attack Brok "Ork 2"')
    game.do("hurt Ork 2 99")
    assert plan(game, "Brok") == ["next"]


def test_an_ally_spares_one_who_is_held_or_asleep():
    game = own_game("basic", "add Vlk", "set Vlk asleep", "fight dice 6 1")
    assert plan(game, "Brok") == ["next"]


ROOM = (
    "add Vorok",
    "add Zlobr",
    "map 12 9",
    "wall c2-i2",
    "wall c8-i8",
    "wall c3-c7",
    "wall i3-i4",
    "wall i6-i7",
)


def test_one_whose_only_door_is_held_does_not_flee():
    game = Game(
        "basic", *ROOM, "place Vorok i5 west", "place Zlobr e5 east", "order Zlobr flee", "fight dice 1 6"
    )
    assert not any(line.startswith("flee") for line in plan(game, "Zlobr"))
    game.do("order Zlobr none", "edit Zlobr morale 7", "morale Zlobr dice 12")
    assert plan(game, "Zlobr") == ["set Zlobr surrendered"]


def test_a_runaway_takes_its_parting_blows_and_runs_to_the_edge_before_it_is_gone():
    places = "map 20 19", "place Vorok i10 east", "place Vlk j10 west"
    game = Game(
        "basic", "add Vorok", "add Vlk", "edit Vlk max hp 99", "heal Vlk 99", *places, "order Vlk flee"
    )
    game.do("fight dice 1 6")
    assert "Vorok → Vlk" in game.do("auto")
    assert (game["Vlk"]["hex"] != "j10", game["Vlk"]["conditions"]) == (True, [])
    game.do("order Vorok hold", "auto all")
    assert game["Vlk"]["conditions"] == ["fled"]


def test_in_a_dungeon_a_runaway_is_found_with_its_friends():
    game = own_game(
        "basic", f"import {HERE / 'barrow.md'}", "enter", "add Ork", "place Ork f3", "fight dice 1 6"
    )
    ork = creature(game, "Ork").id
    game.do("set Ork fled")
    assert "Ork has fled to 2. Strážnice" in game.do("end")
    assert memory_of(game.state).residents[ork].room == 2
    assert "fled" not in game.do("go 2")


def test_the_burning_put_it_out_and_leave_burning_ground_but_the_mindless_do_not():
    game = Game("basic", "add Vorok", "add Ork", "add Zombie", "set enemies burning", "fight dice 1 6")
    assert (plan(game, "Ork")[0], plan(game, "Zombie")[0]) == ("smother Ork", "attack Zombie Vorok")
    game.do("auto Ork")
    assert game["Ork"]["conditions"] == []
    game = Game(
        "basic", "add Vorok", "add Ork", "map 9 9", "place Vorok c3", "place Ork d3", "fight dice 1 6"
    )
    game.do("edit Ork max hp 99", "heal Ork 99", "ignite d3 force", "auto")
    assert game["Ork"]["hex"] != "d3"


def test_a_dropped_weapon_is_picked_up_and_a_shield_keeps_a_crossbow_slung():
    game = own_game("basic", "add Ork", "map 20 9", "place party c5 east", "place Ork p5", "fight dice 6 1")
    assert not any("crossbow" in line for line in plan(game, "Hromdal"))
    game.do("place Pipin o5", "wrest Ork Pipin force dice 10 1")
    assert plan(game, "Pipin")[0].startswith("equip")


def test_an_archer_with_time_to_spare_aims():
    places = "map 20 9", "place Vorok c5 east", "place enemies p5 west"
    game = Game(
        "tactical",
        "add Vorok",
        "add orc archer",
        *places,
        "set enemies guided initiative 6",
        "fight dice 1 6",
    )
    assert plan(game, "enemies")[0].startswith("aim")


def test_a_follower_keeps_out_of_fights_and_shares():
    game = own_game("basic", "add Anežka follower", "add Ork", "fight dice 1 6")
    girl = creature(game, "Anežka")
    assert (game["Anežka"]["side"], girl.id in Matchup(game.state, 1).party) == ("party", False)
    assert "Anežka" not in game.do("auto all")
    game = Game("basic", "add Vorok, Lira", "strana Lira doprovod", "split 10 zl")
    before = Game("basic", "add Vorok, Lira")
    assert [game[name]["coins"] - before[name]["coins"] for name in ("Vorok", "Lira")] == [1_000, 0]
    game.do("side Lira party")
    assert not creature(game, "Lira").follows


def test_habits_are_obeyed_and_cited(necromancer):
    game = necromancer(
        "basic", *OPEN_MAP, habits="nejdřív magický štít; cíl Pipin; pod polovinou životů se vzdá"
    )
    assert "its habit: “nejdřív magický štít”" in game.do("plan Morven")
    game.do("auto", "edit Morven mana 8", "round force dice 1 6")
    assert "Pipin" in game.do("plan Morven")
    game.do("hurt Morven 18")
    assert plan(game, "Morven") == ["set Morven surrendered"]


def test_a_boss_leaps_to_the_room_of_its_habit_and_is_found_there(necromancer):
    here = f"import {HERE / 'barrow.md'}", "enter", "add Morven", "place Morven g2", "hurt Morven 24"
    game = necromancer("basic", *here, habits="below a third, hyperspace to room 7")
    morven = creature(game, "Morven").id
    until_it_is_gone(game)
    game.do("end")
    assert memory_of(game.state).residents[morven].room == 7


@pytest.mark.parametrize("line", ["is sly", "below much, flee", "first"])
def test_a_habit_that_cannot_be_read_is_refused(line):
    with pytest.raises(Refusal):
        read_habits(line)


def test_the_working_says_why_and_what_came_second_in_the_readers_language(tmp_path):
    game = fights.guardroom()
    game.do("auto all")
    assert " · next best: " in game.do("working")
    with speaking("cs"):
        assert "› útok " in game.do("working")


def test_a_summary_opens_with_a_verdict_and_counts_damage_to_friends_apart():
    game = Game("basic", "add Vorok, Lira", "add Ork", "edit Ork max hp 10", "heal Ork 10", "fight dice 6 1")
    game.do(
        "attack Vorok Ork for 2",
        "attack Lira Vorok for 1 force",
        "round force dice 6 1",
        "attack Lira Ork for 8 force",
    )
    text = "\n".join(map(str, summary_lines(latest_summaries(game.session.history)[0])))
    assert "Lira did the most: 8 of the side's 10 damage. Foes felled: 1." in text
    assert "It turned in round 2" in text
    assert "Lira → Ork, 80 % of their strength" in text
    assert "It was never close." in text
    assert "To friends" in text
