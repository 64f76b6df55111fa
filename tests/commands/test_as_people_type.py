"""Lines as GMs really type them: nothing is guessed silently."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.core.dice import Dice
from engine.core.refusal import Refusal
from tests.fights import load, rolls, table
from tests.support import owned


@pytest.fixture
def game():
    return table("basic", "Vorok, Ork")


def has(game, name):
    return owned(game.state, game.creature(name))


@pytest.mark.parametrize(
    ("typed", "faces", "total"),
    [
        ("1k6 +2", "4", 4 + 2),
        ("1k6 -2", "4", 4 - 2),
        ("1k6 − 2", "4", 4 - 2),
        ("k6+k8", "3 7", 3 + 7),
        ("2d6 + 1d4 + 1", "9 2", 9 + 2 + 1),
        ("k6 -k4", "5 2", 5 - 2),
        ("k6++k8", "8 7", 8 + 7),
        ("1k6x10", "4", 4 * 10),
        ("1k10 × 300", "7", 7 * 300),
        ("1k6 x10", "4", 4 * 10),
        ("10*k6", "4", 10 * 4),
        ("k6x10+5", "=45", 45),
        ("(k6 + 2) x 10", "4", (4 + 2) * 10),
        ("2-12x100", "7", 7 * 100),
    ],
)
def test_dice(game, typed, faces, total):
    game.do(f"roll {typed} dice {faces}")
    assert rolls(game, "roll")[-1] == total
    assert game.reloaded().entries == game.session.history.entries


@pytest.mark.parametrize(
    "typed", ["k6+2x10", "1k6 2", "k6x0", "k6x", "600k6+600k4", "k6x9999999", "k6x10 dice =44"]
)
def test_dice_that_are_unclear_or_too_many(game, typed):
    assert game.refuses(f"roll {typed}")


def test_a_modifier_is_no_part_of_the_dice_before_it(game):
    assert game.session.read("door Vorok 9 hurts k6 +2").values["modifier"] == 2


@given(st.text("0123456789kd%+-x×() ", max_size=14) | st.text(max_size=8))
def test_any_text_is_refused_or_is_dice_that_read_back(text):
    try:
        dice = Dice.parse(text)
    except Refusal as refusal:
        assert refusal.code.startswith("dice.")
    else:
        assert Dice.parse(str(dice)) == dice


@given(st.lists(st.sampled_from("k6 2k4+ k8x3 7 k%".split()), min_size=1, max_size=4), st.data())
def test_any_sum_reads_back(parts, data):
    dice = Dice.parse("k4" + "".join(data.draw(st.sampled_from(["+", "+-"])) + part for part in parts))
    assert Dice.parse(str(dice)) == dice


def test_dice_stand_for_any_amount(game):
    game.do("give Ork 2k6 zl dice 7", "give Ork 1k6 x 10 st, k4 torches dice 3 2", "xp Vorok k6x100 dice 2")
    assert (game["Ork"]["coins"], game["Ork"]["items"], game["Vorok"]["xp"]) == (700 + 300, {"torch": 2}, 200)
    game.do("wait k6 shifts dice 4", "add Pest xk4 hp 2k6 dice 3 9", "split 1k6 zl dice 5")
    assert (game.json["clock"], game["Pest 3"]["hp"], game["Vorok"]["coins"]) == (8 * 3600 + 4 * 600, 9, 500)


@pytest.mark.parametrize(
    "line", ["give Ork 2k6 zl, torch xk4, k6 rats", "add Pest xk4 hp 2k6", "wait k6 kol"]
)
def test_rolled_amounts_are_spelled_out_for_amend(game, line):
    reading = game.session.read(line)
    assert game.session.read(reading.english).english == reading.english
    assert "k" in reading.english


@pytest.mark.parametrize(
    ("treasure", "faces", "gold"),
    [
        ("1k6x10 zl", "4", 40),
        ("k6 + k8 zl", "2 5", 7),
        ("3 000/0", "", 3000),
        ("2-12 zl", "7", 7),
        ("(1k6+2)x10 zl", "3", 50),
    ],
)
def test_treasure(game, treasure, faces, gold):
    game.do(f'edit Ork treasure "{treasure}"', "hurt Ork 99", f"loot Vorok dice {faces}")
    assert game["Vorok"]["coins"] == gold * 100


@pytest.mark.parametrize(
    ("typed", "name", "count"),
    [
        ("2 daggers", "dagger", 2),
        ("2 short swords", "short sword", 2),
        ("3 lanterns", "lantern", 3),
        ("2 tinderboxes", "tinderbox", 2),
        ("2 dýky", "dagger", 2),
        ("5 dýk", "dagger", 5),
        ("2 krátké meče", "short sword", 2),
        ("5 krátkých mečů", "short sword", 5),
        ("5 zrcátek", "mirror", 5),
        ("2 dřevěné hole", "pole", 2),
        ("5 dní jídla", "ration", 5),
        ("3 days of food", "ration", 3),
    ],
)
def test_a_known_thing_in_the_plural(game, typed, name, count):
    before = has(game, "Vorok").get(name, 0)
    game.do("give Vorok 99 zl", f"buy Vorok {typed}")
    assert has(game, "Vorok")[name] == before + count


def test_the_gms_own_thing_in_the_plural(game):
    game.do("give Vorok idol x3", "take Vorok 2 idols")
    assert game["Vorok"]["items"]["idol"] == 1


@pytest.mark.parametrize(
    "line",
    ["give Vorok wand of force", "set Vorok under force", "set Ork loaded dice", "task Vorok uses force"],
)
def test_a_last_word_taken_as_a_keyword_is_named(game, line):
    assert f"“{line.split()[-1]}” at the end was taken as the keyword" in game.do(line)


def test_a_known_name_keeps_its_last_word_and_a_plain_force_is_not_remarked_on(game, tmp_path):
    load(game, tmp_path, 'equipment = [{ name = "wand of force" }]')
    said = (
        game.do("give Vorok wand of force") + game.do("give Vorok rope force") + game.do('set Ork "x" force')
    )
    assert ("wand of force" in game["Vorok"]["items"], "keyword" in said) == (True, False)


def test_the_shortest_of_the_names_that_begin_alike(game):
    game.do("add gob")
    assert game["Goblin"]
    assert "could be" in game.refuses("add g")


@pytest.mark.parametrize("line", ["add all hp 9", "edit Ork name Dead", "create Party dwarf warrior"])
def test_a_groups_word_as_a_name_is_warned_of(game, line):
    assert "also the word for a group" in game.do(line)


def test_nobody_left_in_a_fight(game):
    game.do("fight", "remove all")
    assert game.json["active"] is None
    assert all("Nobody is left" in game.refuses(line) for line in ("next", "round"))
