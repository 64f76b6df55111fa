"""Checks, reasons, a split party, bystanders and prisoners. Vorok has STR +3."""

import pytest

from tests.fights import rolls, table
from tests.support import players_log

START = 8 * 3600


def heard(game):
    return "\n".join(map(str, players_log(game.session.history)))


@pytest.fixture
def game():
    return table("basic", "Vorok, Lira")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("check Vorok str dice 4", "Vorok, STR: 7"),
        ("check Vorok str 7 dice 4", "Vorok, STR: success"),
        ("ověř Vorok síla 7 -1 kostky 4", "Vorok, STR: failure"),
        ("check Vorok str +2 9 dice 4", "Vorok, STR: success"),
    ],
)
def test_a_check(game, line, said):
    assert said in game.do(line)
    assert game.json["clock"] == START


@pytest.mark.parametrize(
    "line",
    [
        "hurt Vorok k6 because he fell 3 fathoms dice 4",
        "hurt Vorok k6 dice 4 because he fell 3 fathoms",
        'zraň Vorok k6 protože "he fell 3 fathoms" vynuť kostky 4',
    ],
)
def test_a_reason_is_the_gms_and_takes_no_dice(game, line):
    assert "(30 → 26) – he fell 3 fathoms" in game.do(line)
    assert "fathoms" not in heard(game)


@pytest.mark.parametrize("line", ["heal Vorok 1", "xp party 50", "check Lira int 5"])
def test_what_else_takes_a_reason(game, line):
    assert "– a [b]good[/] idea" in game.do(f"{line} because a [b]good[/] idea")
    game.session.amend(3, f"{line} because luck", "amend")
    assert game.reloaded().state == game.state


def test_a_merchant_made_on_the_spot_has_every_score(game):
    game.do("add Kupec hp 5 attack 1 with hůl str 15 dex 8 con 9 int 13 cha 17 morale 3 neutral")
    for attribute, bonus in (("str", 2), ("dex", -1), ("int", 1), ("cha", 3)):
        game.do(f"check Kupec {attribute} dice 5")
        assert rolls(game, "check") == [5 + bonus]
    assert game["Kupec"]["weapon"] == "hůl"


@pytest.mark.parametrize(
    ("lines", "minutes"),
    [
        (["search Vorok area 16", "meanwhile listen Lira"], 40),
        (["listen Lira", "meanwhile search Vorok area 16"], 40),
        (["wait 10 min", "wait 20 min", "meanwhile wait 25 min", "note x", "meanwhile wait 30 min"], 40),
        (["wait 20 min", "secret meanwhile wait 5 min", "meanwhile secret wait 5 min", "wait 5 min"], 25),
    ],
)
def test_meanwhile(game, lines, minutes):
    game.do(*lines)
    assert game.json["clock"] == START + 60 * minutes
    assert game.reloaded().state == game.state


def test_meanwhile_needs_something_before_it(game):
    assert "No command has taken time" in game.refuses("meanwhile listen Lira")
    assert "does not understand" in game.refuses("meanwhile meanwhile listen Lira")


def turns(game):
    taken = []
    while game.json["active"]:
        taken.append(game.json["active"])
        game.do("next")
    return sorted(taken)


@pytest.mark.parametrize("rules", ["basic", "extended", "house"])
def test_bystanders_and_prisoners_have_no_turns_until_the_gm_says(rules):
    game = table(rules, "Vorok, Ork x2", "add Kupec hp 5 neutral", "set o2 surrendered", "fight")
    assert turns(game) == ["Ork 1", "Vorok"]
    game.do("set Kupec involved", "round")
    assert "Kupec" in turns(game)
    game.do("end", "fight", "attack Kupec o1 for 0 force", "round")
    assert "Kupec" in turns(game)
    game.do("end", "rules +neutrals-act", "fight")
    assert "Kupec" in turns(game)


@pytest.mark.parametrize("since", [[], ["end"], ["side Ork neutral", "end"], ["end", "side Ork neutral"]])
def test_a_prisoners_treasure_can_be_got_at(since):
    game = table(
        "basic", "Vorok, Ork", 'edit Ork treasure "12 zl, dýka"', "fight", "set Ork surrendered", *since
    )
    assert "12 zl" in game.do("loot")
    game.do("take Ork 2 zl", "give Vorok 3 zl from Ork force", "loot Vorok")
    assert game["Vorok"]["coins"] == 1000
    assert game.do("loot") == "Arms of the beaten, to be given by name: sabre"


def test_a_prisoner_who_is_led_away_leaves_his_treasure():
    game = table(
        "basic", "Vorok, Ork", "edit Ork treasure 12/0", "set Ork surrendered", "remove Ork", "loot Vorok"
    )
    assert game["Vorok"]["coins"] == 1200
