"""Every mistake of a file is found and placed, and names are read as people inflect them."""

import pytest
from click.testing import CliRunner

from app.cli import drd
from content.writing import write_rows
from engine.core.charts import CHARTS
from engine.core.sheets import CHARACTERS
from engine.creatures.gear import WEAPONS
from tests.content.importing import EMPTY, only
from tests.content.test_files import HERO, book_with
from tests.support import Game

FAULTY = """
[[spells]]
name = "ice ball"
lasts = "2 ronds"
trap = "dex"
effects = [
  { do = "damage" },
  { do = "condition", condition = "cold", traits = { atack = 1, harms = { frie = 0 } } },
  { do = "hael", amount = 3 },
]

[[weapons]]
name = "kosa"
length = "x, 2"

[[monster]]
name = "Kozel"
attacks = ["rohy 4", "plivanec 2 9-5-1"]
routine = "plivanec"
coins = "moc"

[[character]]
name = "Běta"
rase = "elf"
class = "zlodej"
weapons = "kosa, dýlka, prka"

[[monstr]]
name = "x"
"""


def test_check_lists_each_mistake_once_and_none_that_only_follows_from_another(tmp_path):
    file = tmp_path / "moje.toml"
    file.write_text(FAULTY, encoding="utf-8")
    result = CliRunner().invoke(drd, ["check", str(file)])
    expected = [
        ("Unknown key “monstr”", "“monster”"),
        ("ice ball: lasts: ", "2 ronds"),
        ("ice ball: effects 1: ", "Missing: amount"),
        ("ice ball: effects 2: traits: Unknown key “atack”", "“attack”"),
        ("ice ball: effects 2: traits: harms: Unknown value “frie”", "“fire”"),
        ("ice ball: effects 3: do: ", "“heal”"),
        ("ice ball: ", "Missing: danger"),
        ("kosa: length: ", "“x”"),
        ("Kozel: attacks 2: ranges: ", "smallest up"),
        ("Kozel: coins: ", "moc"),
        ("Běta: Unknown key “rase”", "Did you mean"),
        ("Běta: weapons: Unknown value “dýlka”", "“dýka”"),
        ("Běta: weapons: Unknown value “prka”", "“prak”"),
        ("Běta: Missing: ", "hp"),
    ]
    lines = [line.removeprefix(f"{file}: ") for line in result.stderr.splitlines()]
    assert [e for e in expected if not any(x.startswith(e[0]) and e[1] in x for x in lines)] == [], lines
    assert (result.exit_code, len(lines)) == (1, len(expected)), lines


def test_load_gives_the_path_of_a_nested_key(tmp_path):
    file = tmp_path / "kouzla.toml"
    file.write_text(
        '[[kouzla]]\nname = "x"\nucinky = [{ co = "smrt" }, { co = "dar", predmt = "y" }]', "utf-8"
    )
    assert f"{file}: x: ucinky 2: Unknown key “predmt”. Did you mean “předmět”?" in Game("basic").refuses(
        f"load {file}"
    )


@pytest.mark.parametrize(
    ("lines", "ammo", "items"),
    [
        ('ammo = "20 šipek"', {"light crossbow": 20}, {}),
        ('ammo = { "šipky" = 20, "šípy" = 3 }', {"light crossbow": 20}, {"arrow": 3}),
        ('ammo = "lehkou kuši +1: 7, 2 dýky"', {"light crossbow": 7, "dagger": 2}, {}),
        ('items = "20 šipek"', {}, {"bolt": 20}),  # As files have always had it.
    ],
)
def test_a_file_takes_inflected_names(lines, ammo, items):
    gear = 'weapons = "válečnou sekeru +1/+2, 2 dýky, lehkou kuši +1"\narmour = "kožená +1"\n'
    sheet = book_with(HERO + gear + lines)[CHARACTERS]["Běta"]
    assert sheet.weapons == ("battle axe +1/+2", "dagger", "dagger", "light crossbow +1")
    assert (sheet.armour, sheet.ammo, sheet.items) == ("leather +1", ammo, items)


def test_a_pasted_sheet_takes_them_too():
    block = only(
        "Běta, trpaslice, válečnice 4. úrovně\nSíla 16, Obr 10, Odl 17, Int 9, Char 8\nŽivoty: 31\n"
        "Zbraně: válečnou sekeru +1/+2, 2 dýky, lehká kuše+1\n"
        "Zbroj: kožená +1, štít +2\nVěci: 20 šipek, 5 dní jídla"
    )
    sheet = block.row
    assert sheet.weapons == ("battle axe +1/+2", "dagger", "dagger", "light crossbow +1")
    assert (sheet.armour, sheet.shield) == ("leather +1", "shield +2")
    assert (sheet.ammo, sheet.items, block.remarks) == ({"light crossbow": 20}, {"ration": 5}, [])


def test_a_row_whose_own_name_ends_in_a_bonus_owes_nothing_to_the_ordinary_one():
    sabre = book_with('[[weapons]]\nname = "šavle +1"\nstrength = 5\nlength = [1, 1]')[WEAPONS]["šavle +1"]
    assert (sabre.name, sabre.strength, sabre.damage, sabre.harm) == ("šavle +1", 5, 0, "B")


@pytest.mark.parametrize("chart", [c for c in CHARTS.values() if EMPTY.book[c]], ids=lambda chart: chart.name)
def test_any_table_that_is_written_reads_back_the_same(chart):
    rows = EMPTY.book[chart]
    assert book_with(write_rows(chart, list(rows.values())))[chart] == rows
