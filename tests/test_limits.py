"""The limits that the manual states, and dice however they are written."""

import re
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from app.cli import drd
from app.commands.requests import Done, Refused
from engine.core.dice import Dice
from engine.core.refusal import Refusal
from tests.support import Game

PAGE = (Path(__file__).parent.parent / "docs" / "compatibility.md").read_text(encoding="utf-8")
LIMITS = {what: int(n.replace(",", "")) for what, n in re.findall(r"^\| (.+) \| ([\d,]+) \|$", PAGE, re.M)}

LINES = {
    "Dice in one roll": "roll {}k6".format,
    "Sides of a die": "roll k{}".format,
    "A number, or a sum of money in coppers": "xp Vorok {}".format,
    "The GM's modifier, either way": "attack Vorok Ork -{}".format,
    "A distance, in fathoms": "flee Ork range {} force".format,
    "Pieces of one thing": "give Vorok {} torches".format,
    "Creatures at the table, or in an encounter": lambda n: f"add Rat x{n - 2} hp 1",
    "Characters in a name": lambda n: f"add {'q' * n} hp 1",
    "Characters in a command": lambda n: "note ".ljust(n, "q"),
    "Columns of the map": "map {} 5".format,
    "Rows of the map": "map 5 {}".format,
    "Days of one wait or timer": "wait {} days".format,
    "Days of one journey": "travel road {} days".format,
}
FILES = {
    "Megabytes of a content file or an import": lambda n: "#" * (n - 1) * 1_000_000 + "\n",
    "Lines of an import": lambda n: "q\n" * n,
    "Creatures in an import": lambda n: "name;viability;defence\n" + "Rat;1;2\n" * n,
    "Lines of one stat block": lambda n: "Rat\nviability: 1\n" + "q: 1\n" * n,
    "Stat blocks side by side": lambda n: "viability:" + "\t1" * n + "\ndefence:" + "\t2" * n,
    "Columns of an imported table": lambda n: "name" + ";viability;defence" * n + "\nRat" + ";1;2" * n,
}


def names(limit, message):
    return re.search(rf"(?<!\d){limit}(?!\d)", re.sub(r"(?<=\d)[,\s](?=\d{3})", "", message))


def call(*arguments):
    return CliRunner().invoke(drd, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.parametrize("what", LINES)
def test_a_line_is_accepted_at_the_limit_and_refused_past_it(what):
    game, limit = Game("house", "add Vorok", "add Ork"), LIMITS[what]
    assert names(limit, game.refuses(LINES[what](limit + 1)))
    game.do(LINES[what](limit))


@pytest.mark.parametrize("what", FILES)
def test_a_file_past_the_limit_is_refused(what, tmp_path):
    (file := tmp_path / "foes.txt").write_text(FILES[what](LIMITS[what] + 1))
    result = call("import", file)
    assert (result.exit_code, result.stdout) == (1, "")
    assert names(LIMITS[what], result.stderr.replace(str(file), ""))


def test_a_long_wait_is_refused_while_something_bleeds():
    game = Game("house", "add Giant hp 100000", "set Giant bleeding")
    limit = LIMITS["Rounds of one wait while something bleeds or burns"]
    assert names(limit, game.refuses(f"wait {limit + 1} rounds"))


def test_a_save_and_a_forecast_past_the_limit_are_refused(tmp_path):
    megabytes, fights = LIMITS["Megabytes of a save"], LIMITS["Fights in a forecast"]
    with (save := tmp_path / "huge.toml").open("wb") as file:
        file.truncate((megabytes + 1) * 2**20)
    assert f"{megabytes} MB" in call("state", save).stderr
    assert names(fights, call("forecast", save, "--fights", fights + 1).stderr)


DICE_LIKE = st.lists(st.sampled_from([*"0126kdK%+-− ě²٣", "10", "1000", "999999999"]), max_size=8).map(
    "".join
)


@given(DICE_LIKE | st.text(max_size=12))
def test_any_text_is_refused_or_is_dice_that_roll_and_read_back(text):
    try:
        dice = Dice.parse(text)
    except Refusal as refusal:
        assert refusal.code.startswith("dice.")
        return
    assert Dice.parse(str(dice)) == dice
    assert dice.can_show(sum(dice.throw(Random(1))))


@given(st.integers(1, 1_000), st.integers(2, 1_000), st.integers(-99, 99), st.sampled_from("kdKD"))
def test_dice_are_read_as_written(count, sides, bonus, letter):
    assert Dice.parse(f"{count}{letter}{sides}{bonus:+}") == Dice(count, sides, bonus)


@given(st.integers(0, 500), st.integers(0, 500))
def test_a_range_is_dice_with_those_ends(low, span):
    dice = Dice.parse(f"{low}-{low + span}")
    assert (dice.count + dice.bonus, dice.count * dice.sides + dice.bonus) == (low, low + span)


@given(DICE_LIKE.filter(str.strip), DICE_LIKE)
def test_any_roll_and_any_real_dice_get_an_answer_in_words(dice, told):
    outcome = Game("basic", files=()).session.submit(f"roll {dice} dice {told}")
    assert isinstance(outcome, Done) or (
        isinstance(outcome, Refused) and outcome.message.endswith((".", "?"))
    )
