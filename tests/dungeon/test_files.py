"""Dungeons in TOML, in Markdown and from One Page Dungeon."""

import json
import re
import tomllib
from pathlib import Path
from unicodedata import normalize

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from app.cli import drd
from app.text.glossary import MESSAGES, explain
from content.dungeons.document import read_adventure
from content.dungeons.writing import write_adventure
from content.files import load_text
from content.rulebook import RULEBOOK
from content.values import fields_of
from engine.core.refusal import Refusal
from engine.core.state import State
from engine.dungeon.key import DoorKey, Dungeon, Room, StairsKey, TrapKey, Wandering
from tests.dungeon.support import TOMB, level, loaded, plan, state
from tests.support import CAST

HERE, EMPTY = Path(__file__).parent, State(book=RULEBOOK)
PAGE = (HERE.parents[1] / "docs/adventures.md").read_text(encoding="utf-8")


def fault(text):
    with pytest.raises(Refusal) as refusal:
        load_text(text, EMPTY)
    return explain(EMPTY, refusal.value)


def call(*arguments):
    return CliRunner().invoke(drd, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (TOMB.replace("###S#", "#####"), "Line 6, column 2: room 3 has no way in"),
        (TOMB + "[[dungeon.room]]\nnumber = 9", "Room 9 has a key"),
        (TOMB.replace('"l2"', '"m2"'), "Line 2, column 13: giant spider of room 2 is at m2"),
        (TOMB.replace("#4..", "#4~."), "Line 6, column 8: “~”"),
        (TOMB.replace("#4..", "#2.."), "Line 6, column 7: the number 2"),
        (TOMB.replace("#4..", "#4@."), "Line 6, column 8: the plan has a second @"),
        (TOMB.replace('"j5"', '"j4"'), "Line 4, column 10: the key has a door at j4"),
        (TOMB.replace('"j3"', '"a1"'), "Line 1, column 1: the trap at a1 is in rock"),
        (TOMB.replace("dex 7 -/k6", "deadly"), "“deadly” is not understood"),
        (TOMB.replace("dex 7", "int+roz 7"), "Roz needs the level"),
        (TOMB.replace('"goblin"', '"gobblin"'), "Did you mean “goblin”"),
        (TOMB + level("####", "#<5#", "####").replace("<", "."), "level 2: plan: Line 2, column 3: room 5"),
        ('[[dungeon]]\nname = "x"', "needs a plan or a room"),
        (plan("." * 301), "300 columns"),
        (plan(*["."] * 301), "300 rows"),
        (plan("." * 151, more="scale = 2"), "300 columns"),
        (plan(*(".".join(str(r * 50 + c) for c in range(1, 51)) for r in range(11))), "500 rooms"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_faulty_file_says_where(text, words):
    assert words in fault(text)


@pytest.mark.parametrize("example", re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL), ids=len)
def test_the_manuals_examples_load(example):
    assert load_text(example, EMPTY)[-1].chart == "dungeon"


@pytest.mark.parametrize("kind", [Dungeon, Room, TrapKey, DoorKey, StairsKey, Wandering])
def test_every_key_is_described(kind):
    of_any_row = ("aliases", "ours", "cs_forms")
    assert [key for key in fields_of(kind) if f"`{key}`" not in PAGE and key not in of_any_row] == []


def imported(path):
    result = call("import", path)
    assert result.exit_code == 0, result.stderr
    return tomllib.loads(result.stdout)["dungeon"][0], result


def test_a_czech_adventure_in_markdown():
    dungeon, result = imported(HERE / "hrobka.md")
    hall, guardroom, closet, crypt = dungeon["room"]
    assert hall["read"] == "Schody končí v síni plné suchého listí.\n\nNa východě jsou dveře."
    assert guardroom == {
        "number": 2,
        "name": "Strážnice",
        "read": "Studený popel a pach mokré srsti.",
        "notes": "Klíč od jižních dveří je v popelu.",
        "creatures": [{"name": "goblin", "count": 3}, {"name": "giant spider", "hidden": True, "at": "l2"}],
        "treasure": "12 zl, dýka",
        "lit": True,
    }
    assert (closet["treasure"], closet["plainness"]) == ("3k6 zl", 10)
    assert (crypt["creatures"][0]["count"], crypt["creatures"][0]["sheet"]["defence"]) == (5, 3)
    assert crypt["notes"] == "Nestvůry: Otův duch" and "Line 47: “Otův duch”" in result.stderr
    assert [(trap.get("at"), trap.get("room")) for trap in dungeon["trap"]] == [("j3", None), (None, 3)]
    assert {door["at"]: door.get("key") for door in dungeon["door"]} == {"j5": "rezavý klíč", "d5": None}
    assert (dungeon["wandering"]["every"], dungeon["wandering"]["chance"]) == (3, 20)
    game = loaded(result.stdout, "add Vorok", "enter", "go 2", "remove enemies")
    assert "against 7" in game.do("go j3")


def test_an_english_adventure_with_levels_and_no_plan():
    village, cellars = imported(HERE / "town.md")[0]["level"]
    assert [(room["number"], room["name"]) for room in (*village["room"], *cellars["room"])] == [
        (1, "The inn"),
        (2, "The smithy"),
        (3, "The well"),
    ]
    assert village["room"][1]["creatures"] == [
        {"name": "wolf", "count": 2, "hidden": True},
        {"name": "goblin"},
    ]
    assert (village["room"][1]["treasure"], cellars["trap"][0]["room"]) == ("5 gp, rope", 3)


def test_a_numbered_bestiary_is_no_adventure(tmp_path):
    (file := tmp_path / "b.md").write_text(
        "## 1. Bahňák\n\nŽivotaschopnost: 2\nÚtočné číslo: 4\nObranné číslo: 3\n"
    )
    assert list(tomllib.loads(call("import", file).stdout)) == ["monster"]


PIECES = (HERE / "hrobka.md").read_text("utf-8").split("\n") + (HERE / "town.md").read_text("utf-8").split(
    "\n"
)


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=8), max_size=25))
def test_any_markdown_is_read_or_refused_in_words(lines):
    try:
        assert load_text(write_adventure(read_adventure("\n".join(lines), RULEBOOK, "x", "attack")[0]), EMPTY)
    except Refusal as refusal:
        assert refusal.code in MESSAGES


def test_a_one_page_dungeon_keeps_its_numbers_and_every_room_is_reached():
    dungeon, result = imported(HERE / "one_page.json")
    assert {room["number"]: room.get("notes") for room in dungeon["room"]} == {
        1: None,
        2: None,
        12: "A well.",
    }
    game = loaded(result.stdout, "add Vorok", "enter")
    assert sorted(state(game)["doors"].values()) == ["secret", "shut"]  # No note speaks of a key.
    game.do(*(f"door {at} shut" for at in state(game)["doors"]), "go 12", "go 2")
    assert state(game)["visited"] == [1, 2, 12]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"rects": [{"x": 0, "y": 0, "w": 10**8, "h": 10**8}]}, "300 columns"),
        ({"rects": [{"x": 0}]}, "“rects” is missing or malformed"),
        ({"doors": "many"}, "“doors” is missing or malformed"),
        ({"doors": [], "rects": [{"x": x, "y": 0, "w": 2, "h": 2} for x in (0, 9)]}, "no way in"),
    ],
)
def test_a_faulty_one_page_dungeon(change, words, tmp_path):
    (file := tmp_path / "x.json").write_text(
        json.dumps(json.loads((HERE / "one_page.json").read_text()) | change)
    )
    result = call("import", file)
    assert (result.exit_code, result.stdout) == (1, "") and words in result.stderr


def test_check_forecasts_each_rooms_fight(tmp_path):
    rooms = (
        '[[dungeon.room]]\nnumber = 3\ncreatures = "giant rat"\n[[dungeon.room]]\n'
        'number = 4\ncreatures = "troll x5"'
    )
    (file := tmp_path / "tomb.toml").write_text(TOMB + rooms)
    (party := tmp_path / "party.toml").write_text(
        "[[character]]" + CAST.read_text("utf-8").split("[[character]]")[1]
    )
    assert "--party" in call("check", file).stdout
    report = call("check", file, "--party", party, "--fights", 10).stdout
    wins = dict(re.findall(r"^(?:Room )?(\d)\D+?(\d+) %", report, re.MULTILINE))
    assert (wins.keys(), wins["3"], wins["4"]) == ({"2", "3", "4"}, "100", "0")
    assert report.splitlines()[1:] == call("check", party, file, "--fights", 10).stdout.splitlines()[2:]


@pytest.mark.parametrize(
    "encode", [lambda t: normalize("NFD", t).encode(), lambda t: t.replace("\n", "\r\n").encode("cp1250")]
)
def test_markdown_as_other_systems_save_it(encode, tmp_path):
    (file := tmp_path / "x.md").write_bytes(encode((HERE / "hrobka.md").read_text("utf-8")))
    assert imported(file)[0] == imported(HERE / "hrobka.md")[0]
