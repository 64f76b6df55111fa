"""What the players are told, and what they are not."""

import json

import pytest
from click.testing import CliRunner

from app.audience.as_json import players_json
from app.audience.log import tell_step
from app.audience.view import players_view
from app.cli import drd
from app.text import language
from tests.support import CAST, Game, players_log, table_view


def told(game, *lines):
    """What the last line adds to the public log."""
    game.do(*lines)
    history = game.session.history
    latest = [step for step in history.steps() if step.number == len(history)]
    return [str(line).strip() for step in latest for line in tell_step(step).lines]


def seen(game, name):
    return next(c for c in players_json(players_view(game.state))["creatures"] if c["name"] == name)


@pytest.fixture
def game():
    return Game("house", "add Vorok, Lira", "add Ork")


@pytest.mark.parametrize(
    ("lost", "words"),
    [(0, "unhurt"), (5, "lightly wounded"), (6, "wounded"), (10, "wounded"), (11, "badly wounded")],
)
def test_wounds_go_by_thirds_of_sixteen_hp(game, lost, words):
    game.do(f"hurt Ork {lost}")
    assert seen(game, "Ork")["wounds"] == words
    assert not any(type(value) is int for value in seen(game, "Ork").values())


def test_the_gm_can_load_other_words_for_wounds(game, tmp_path):
    (tmp_path / "w.toml").write_text('replace = ["wounds"]\nwounds = [{ name = "scratched", up_to = 100 }]')
    game.do(f"load {tmp_path / 'w.toml'}", "hurt Ork 1")
    assert seen(game, "Ork")["wounds"] == "scratched"


def test_a_blow_at_an_enemy_shows_its_bare_die_and_no_damage(game):
    assert told(game, "attack Vorok Ork dice 3 2") == [
        "Vorok → Ork, long sword: HIT – wounded",
        "attack 13 = k6+ [3] + 7 weapon + 3 STR",
        "defence k6+ [2]",
    ]


def test_an_enemys_die_is_left_out_where_the_damage_would_give_its_number_away(game):
    assert told(game, "attack Ork Vorok dice 1 5")[:2] == ["Ork → Vorok, šavle: miss", "attack k6+ [1]"]
    hit = told(game, "attack Ork Vorok dice 5 1")
    assert "(30 → " in hit[0]
    assert [line.split()[0] for line in hit[1:]] == ["defence"]


def test_opening_shows_numbers_from_then_on_and_closing_hides_them(game):
    assert told(game, "open Ork") == ["Ork has 16/16 hp"]
    assert told(game, "hurt Ork 3") == ["Ork loses 3 hp (16 → 13)"]
    assert (seen(game, "Ork")["hp"], seen(game, "Ork")["attack"]) == (13, 5)
    assert told(game, "close Ork", "hurt Ork 1") == ["Ork is hurt – lightly wounded"]
    assert "hp" not in seen(game, "Ork")
    assert "change nothing" in game.refuses("close Ork")
    assert "party" in game.refuses("close Vorok")


def test_a_rammers_strength_stays_out_of_the_targets_roll(game):
    assert "brace, Vorok: k10 [1]: failure" in told(game, "add Zlobr", "ram Zlobr Vorok brace dice 1")


@pytest.mark.parametrize(
    "line",
    [
        *("note x", "secret roll k6", "secret say x", "secret add Vlk", "hurt Zlobr k6", "remove Zlobr"),
        *("attack Vorok Zlobr", "contest Vorok Zlobr str", "set Ork traitor", "edit Ork attack 9"),
        *("feint Ork Vorok force", "open Zlobr", "rules +arms", "hurt Ork 2; undo"),
    ],
)
def test_these_tell_nothing(game, line):
    game.do("add Zlobr hidden")
    before = players_log(game.session.history)
    assert told(game, *line.split("; ")) == []
    assert players_log(game.reloaded()) == before


def test_a_secret_condition_works_unseen_until_it_is_set_openly(game):
    game.do("secret set Vorok cursed attack -2")
    assert seen(game, "Vorok")["conditions"] == []
    assert "attack 11 " in game.do("attack Vorok Ork dice 3 2")
    assert told(game)[1] == "attack 13 = k6+ [3] + 7 weapon + 3 STR"
    assert told(game, "set Vorok cursed") == ["Vorok: cursed"]
    assert told(game, "secret set Vorok cursed for 3 rounds") == []
    assert seen(game, "Vorok")["conditions"] == ["cursed"]


def test_a_hidden_turn_is_shown_as_the_next_ones():
    game = Game("extended", "add Vorok", "add Zlobr hidden", "add Lira", "fight dice 6 4 2", "next")
    assert game.json["active"] == "Zlobr"
    view = players_json(players_view(game.state))
    assert (view["active"], view["next"], view["order"]) == ("Lira", None, ["Vorok", "Lira"])
    game.do("lurk next")
    assert game.json["active"] is None


def test_a_revealed_creature_arrives_like_a_new_one():
    lurked = Game("house", "add Ork x2 hidden", "add Vlk", "reveal Ork 2")
    came = Game("house", "add Vlk", "add Ork x2", "undo", "add Ork")
    assert told(lurked) == ["Ork 1 appears"]
    assert told(came) == ["Ork appears"]
    assert [figure.name for figure in players_view(lurked.state).others] == ["Ork 1", "Vlk"]


def test_an_invisible_enemy_has_no_token(game):
    game.do("map 8 6", "place Ork c3", "place Lira a1", "set Ork, Lira invisible")
    assert (seen(game, "Ork")["hex"], seen(game, "Lira")["hex"]) == (None, "a1")


def test_the_log_follows_undo_redo_and_amend(game):
    def last():
        return players_log(game.session.history)[-1].text

    game.do("hurt Vorok 3", "undo")
    assert last() == "Ork appears"
    game.do("redo")
    assert last() == "Vorok loses 3 hp (30 → 27)"
    game.session.submit("amend 3 hurt Vorok 4").otherwise.serve(game.session, "amend")
    assert last() == "Vorok loses 4 hp (30 → 26)"


def test_the_gm_sees_at_a_glance_what_is_hidden(game):
    assert Game("house").do("secrets") == "Nothing at the table is hidden from the players."
    game.do("secret add Vlk x2", "secret set Lira cursed", "open Ork")
    assert game.do("secrets").splitlines() == [
        "Hidden: Vlk 1, Vlk 2",
        "Secret conditions: cursed (Lira)",
        "Numbers open: Ork",
    ]
    view = table_view(game.state)
    assert {"hidden: 2", "secret: 1"} <= {note.text for note in view.notes}
    badges = [[badge.text for badge in row.badges] for row in view.others]
    assert badges == [["open"], ["hidden"], ["hidden"]]


def test_secret_takes_only_a_move_and_keeps_its_rules(game):
    assert "not a move" in game.refuses("secret undo")
    assert "off" in Game("basic", "add Vorok", "add Ork").refuses("secret ram Vorok Ork")


def test_in_czech(game):
    language.use("cs")
    assert told(game, "řekni Ticho [b]{x}") == ["» Ticho [b]{x}"]
    assert told(game, "tajně hoď k6") == []
    assert told(game, "hurt Ork 11") == ["Ork utrží zranění – těžká zranění"]


def test_drd_state_for_players(tmp_path):
    save, runner = str(tmp_path / "s.toml"), CliRunner()
    runner.invoke(
        drd, ["run", save, "--load", str(CAST)], "add Vorok\nadd Ork\nadd Zlobr hidden\nhurt Ork 7\n"
    )
    shown = json.loads(runner.invoke(drd, ["state", save, "--players"]).stdout)
    vorok, ork = shown["creatures"]
    assert "entry" not in shown
    assert (vorok["hp"], vorok["attack"], ork["wounds"], "hp" in ork) == (30, 10, "wounded", False)
    earlier = json.loads(runner.invoke(drd, ["state", save, "--players", "--at", "3"]).stdout)
    assert earlier["creatures"][1]["wounds"] == "unhurt"


def test_a_casters_mana_is_what_is_left(game):
    game.do("add Mira", "edit Mira mana 9")
    assert (seen(game, "Mira")["mana"], seen(game, "Vorok")["mana"]) == (9, None)


def test_what_the_hidden_dead_carry_is_loot_for_the_gm_alone():
    game = Game(
        "basic", "add Vorok", "add Ork hidden", "give Ork 7 zl, letter", "fight", "hurt Ork 99", "finish"
    )
    assert (game["Vorok"]["coins"], game["Vorok"]["xp"]) == (0, 0)
    assert game.do("loot") == "Loot that the players have not seen: 7 zl, letter, sabre"
    assert "letter" not in str(players_log(game.session.history))
    game.do("give Vorok letter, 7 zl")
    assert game.do("loot") == "Loot that the players have not seen: sabre"
