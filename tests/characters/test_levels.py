"""Past level 5. The figures here are invented."""

import re
from importlib.resources import files

import pytest

from engine.characters.thief import SKILLS, skill_chance
from engine.core.terms import total
from engine.magic.spellbook import most_spells
from engine.turns.budget import attack_rate
from tests.console.driving import console
from tests.fights import load, table
from tests.support import Talk

BOOK = """
classes = [
  { name = "bojovník", branch_of = "válečník" },
  { name = "mág", branch_of = "wizard", from_level = 7 },
]

[[levels]]
name = "válečník"
xp = { 6 = 7000, 7 = 14000, 36 = 999000 }
training = { 6 = 20 }
hp = { 7 = 2 }

[[levels]]
name = "bojovník"
attacks = { 7 = "2" }

[[levels]]
name = "wizard"
mana = { 6 = [20, 22, 24, 26, 28, 30, 32] }
spells = { 6 = 13 }
"""


@pytest.fixture
def game():
    lines = (
        "edit party level 5",
        "edit Mira int 17",
        "edit Vorok con 11",
        "xp party 20000",
        "give party 100 zl",
    )
    return table("basic", "Vorok, Mira", *lines)


def test_a_level_12_sheet_plays_with_no_template(game):
    game.do(
        "edit party level 12",
        "add Ork",
        "fight dice 6 1",
        "attack Vorok Ork dice 1 1",
        "cast Mira blue bolts Ork force",
    )
    assert game["Mira"]["max_mana"] == 26


def test_the_gms_tables_take_over(game, tmp_path):
    load(game, tmp_path, BOOK)
    game.do("train Vorok as bojovník dice 5")
    assert (game["Vorok"]["max_hp"], game["Vorok"]["coins"]) == (30 + 5, 8000)
    assert "last price" in game.do("train Vorok")
    assert (game["Vorok"]["max_hp"], attack_rate(game.state, game.creature("Vorok"))) == (30 + 5 + 2, 2)
    game.do("hurt Vorok 20", "mend Vorok")
    assert game["Vorok"]["hp"] == 37 - 20 + 2 * (7 - 1)
    game.do("edit Mira level 8", "edit Mira class mág")
    assert (game["Mira"]["max_mana"], most_spells(game.state, game.creature("Mira"))) == (28, 13)
    assert game.reloaded().state == game.state


def test_a_branch_is_offered_at_its_level(game, tmp_path):
    load(game, tmp_path, BOOK)
    assert "cannot become" in game.refuses("train Mira as mág")
    talk = Talk(game.session, "train Vorok")
    assert talk.prompt == "Vorok: 1 warrior, 2 champion, 3 swordsman"
    talk.answer("2")
    assert game.sheet("Vorok").profession == "bojovník"


def test_figures_given_once_are_kept_for_the_next_character(game):
    assert "train Mira xp N" in game.refuses("train Mira")
    game.do(
        "train Mira xp 9000 costs 21 mana 33 spells 13", "create Zed human wizard int 16 level 5 coins 21"
    )
    game.do("create Yva human wizard int 19 level 6")
    assert "takes 9000" in game.refuses("train Zed")
    game.do("xp Zed 9000", "train Zed")
    assert [game[who]["max_mana"] for who in ("Mira", "Zed", "Yva")] == [33, 33, 28]
    assert (game["Zed"]["coins"], game["Yva"]["xp"]) == (0, 9000)


@pytest.mark.parametrize(("answer", "mana"), [("raise", 25 + 26 - 21), ("", 25)])
def test_mana_from_paper_is_offered_to_be_raised(game, answer, mana):
    game.do("edit Mira level 4", "edit Mira max_mana 25")
    talk = Talk(game.session, "train Mira")
    assert "mana 25. By the tables it would be 30" in talk.outcome.lines[-1].text
    talk.answer(answer)
    assert game["Mira"]["max_mana"] == mana


def test_the_template_loads_blank_and_filled_in(game, tmp_path):
    template = files("content").joinpath("levels.toml").read_text(encoding="utf-8")
    load(game, tmp_path, template)
    body = template[template.index("[[levels]]") :]
    load(game, tmp_path, re.sub(r"(?m)^# (?=\[\[|[\w.\" ]+ = )", "", body).replace("...", "7"))
    game.do("train Mira")
    assert (game["Mira"]["max_mana"], game["Mira"]["coins"]) == (7, 9300)


@pytest.mark.parametrize(
    "row",
    ['levels = [{ name = "warrior", xp = { six = 1 } }]', 'classes = [{ name = "x", branch_of = "warior" }]'],
)
def test_a_mistake_is_named(game, tmp_path, row):
    (tmp_path / "rows.toml").write_text(row)
    assert re.search(
        "xp: six is not between|Did you mean “warrior”", game.refuses(f"load {tmp_path}/rows.toml")
    )


async def test_the_console_asks_for_what_the_tables_lack_and_only_once():
    game = table("basic", "Vorok, Borin", "edit Vorok, Borin level 5", "give Vorok, Borin 900 zl")
    game.do("xp Vorok, Borin 9000")
    async with console(game.session) as gm:
        await gm.enter("train Vorok", "7 000", "100", "", "train Borin", "")
    assert [(game[name]["level"], game[name]["coins"]) for name in ("Vorok", "Borin")] == [(6, 80000)] * 2


def chance_to_climb(game):
    return total(skill_chance(game.state, game.creature("Bodo"), game.state.book[SKILLS]["climb walls"]))


def test_a_thiefs_skills_go_on_by_the_gms_table(tmp_path):
    game = table("basic", "Bodo", "edit Bodo dex 11", "edit Bodo level 7")
    load(game, tmp_path, '[[levels]]\nname = "zloděj"\nskills."Climb Walls" = { 6 = 91, 8 = 95 }')
    assert chance_to_climb(game) == 91
    (tmp_path / "bad.toml").write_text('[[levels]]\nname = "thief"\nskills.climbwall = { 6 = 91 }')
    assert "climb walls" in game.refuses(f"load {tmp_path / 'bad.toml'}")


def test_a_written_skill_is_offered_what_the_table_gains(tmp_path):
    game = table("basic", "Bodo", "edit Bodo level 6", "edit Bodo skills climb walls: 80")
    load(game, tmp_path, '[[levels]]\nname = "thief"\nskills."climb walls" = { 6 = 91, 7 = 94 }')
    talk = Talk(game.session, "train Bodo for 0 force")
    talk.answer("thief")
    talk.answer("raise")
    assert chance_to_climb(game) == 80 + 94 - 91
