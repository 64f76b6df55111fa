"""A player's paper sheet, typed in the layouts that people use."""

from pathlib import Path

import pytest

from app.subjects.encounters.importing import warnings
from engine.core.sheets import Character, Monster
from tests.content.importing import EMPTY, codes, converted, only, read, run
from tests.support import Game

SAMPLE = Path(__file__).parent / "samples" / "beta.txt"
SHEET = SAMPLE.read_text(encoding="utf-8")
SCORES = "Síla 16, Obr 10, Odl 17, Int 9, Char 8"
BARE = f"Běta, trpaslík válečník, 2. úroveň\n{SCORES}\nŽivoty 21\n"


def outline(sheet):
    scores = (sheet.strength, sheet.dexterity, sheet.constitution, sheet.intelligence, sheet.charisma)
    return sheet.name, sheet.race, sheet.profession, sheet.level, scores, sheet.hp


BETA = ("Běta", "dwarf", "warrior", 2, (16, 10, 17, 9, 8), 21)


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text,
        lambda text: text.replace(": ", "\t"),
        lambda text: text.replace(": ", " "),
        lambda text: text.replace(": ", " – "),
        lambda text: text.replace(": ", ";"),
        lambda text: text.replace(": ", ":\n"),
        lambda text: text.replace(": ", " ........ "),
        lambda text: text.replace(" (", "\t").replace(")", "").replace(": ", "\t"),
        lambda text: text.partition("\n\n")[2].replace("\n", " "),
        lambda text: text.replace("\nRasa", "\tRasa").replace("\nÚroveň", "    Úroveň"),
        lambda text: (
            text.replace("Zbraně: ", "Zbraně:\n- ")
            .replace("Výstroj: ", "## Výstroj\n- ")
            .replace(", ", "\n- ")
        ),
        lambda text: "\n".join(f"| {line.replace(': ', ' | ')} |" for line in text.splitlines() if line),
    ],
)
def test_a_sheet_is_understood_whole_in_any_layout(change):
    block = only(change(SHEET))
    sheet = block.row
    assert (codes(block), outline(sheet), sheet.xp, sheet.alignment) == ([], BETA, 1050, "lawful good")
    assert (sheet.weapons, sheet.armour, sheet.shield) == (("battle axe", "dagger"), "leather", "shield")
    assert (sheet.items, sheet.coins) == ({"backpack": 1, "torch": 3, "ration": 5}, 1250)


@pytest.mark.parametrize(
    "text",
    [
        BARE,
        f"Běta\nTrpaslice, válečnice 2. úrovně\n{SCORES}\n21 životů",
        f"Běta (trpaslík, válečník, úroveň 2)\n{SCORES}, životy 21",
        f"# Běta – trpasličí válečnice 2\nŽivoty: 21/21\n{SCORES}",
        f"Běta, trpaslice, válečnice, 2. úroveň, {SCORES}, 21 životů",
        f"Běta: trpaslice válečnice 2, {SCORES}, životy 21",
        f"Jméno: Běta\nRasa a povolání: trpaslík válečník\nÚroveň: 2.\nVlastnosti: {SCORES}\nMax. životy: 21",
        "Běta, level 2 dwarf fighter\nSTR 16 DEX 10 CON 17 INT 9 CHA 8\nHP 21",
        "Name: Běta\nRace: Dwarf\nClass: Warrior 2\nStrength: 16\nDexterity: 10\nConstitution: 17\n"
        "Intelligence: 9\nCharisma: 8\nHit points: 21",
        "Běta\ntrpaslík válečník 2\nSIL OBR ODL INT CHAR\n16 10 17 9 8\nŽivoty 21",
        "Jméno;Rasa;Povolání;Úroveň;Síla;Obr;Odl;Int;Chr;Životy\nBěta;trpaslík;válečník;2;16;10;17;9;8;21",
        f"Jméno\tRasa\tPovolání\tÚroveň\nBěta\ttrpaslík\tválečník\t2\n{SCORES}\nŽivoty: 21",
    ],
)
def test_who_it_is(text):
    block = only(text)
    assert (codes(block), outline(block.row)) == ([], BETA)


@pytest.mark.parametrize(
    ("lines", "held", "items", "remarks"),
    [
        ("Výbava: šavle, kožená zbroj, štít, lano", ("sabre", "leather", "shield"), {"rope": 1}, []),
        ("Zbraně: šavle a štít", ("sabre", "shield"), {}, []),
        ("Zbraň: lehká kuše + 20 šipek", ("light crossbow",), {"light crossbow": 20}, []),
        ("Weapons: long bow with 20 arrows\nArmour: none", ("long bow",), {"long bow": 20}, []),
        ("Zbraně: šavle\nVěci: dýka, dvě pochodně", ("sabre",), {"dagger": 1, "torch": 2}, []),
        ("šavle, kožená zbroj\nŠípy: 12", ("sabre", "leather"), {"arrow": 12}, []),
        ("Zbraně: šavle (ÚČ 6/+2, OČ 4)", ("sabre",), {}, ["partly"]),
        ("Zbraně: šavle 4/+2/+1\nZbroj: kroužková (KZ 5)", ("sabre", "chain mail"), {}, ["partly"] * 2),
        ("Zbraně:\nšavle: ÚČ 6/+2, OČ 4\ndýka: ÚČ 4, OČ 1", ("sabre", "dagger"), {}, ["worked_out"] * 4),
        ("Zbraň | Síla | Útočnost\nšavle | 4 | +2\nVěci: lano", ("sabre",), {"rope": 1}, ["partly"]),
        ("Zbraně: Hromobij +1, dýka", ("dagger",), {"Hromobij +1": 1}, ["unknown_thing"]),
        (
            "Věci: klíč od sklepa (rezavý, velký)",
            (),
            {"klíč od sklepa (rezavý, velký)": 1},
            ["unknown_thing"],
        ),
        ("ÚČ: 6/+2\nOČ: 4", (), {}, ["worked_out"] * 2),
    ],
)
def test_gear(lines, held, items, remarks):
    block = only(BARE + lines)
    sheet = block.row
    gear = tuple(filter(None, (*sheet.weapons, sheet.armour, sheet.shield)))
    assert (gear, {**sheet.items, **sheet.ammo}) == (held, items)
    assert codes(block) == remarks


def test_a_magic_bonus_stays_with_its_name():
    sheet = only(BARE + "Zbraně: válečná sekera +1, dýka (+2)").row
    assert [name[-2:] for name in (*sheet.weapons, *sheet.items)] == ["+1", "+2"]


@pytest.mark.parametrize(
    ("lines", "field", "value", "remarks"),
    [
        ("Zlaťáky: 1 200\nStříbrňáky: 5", "coins", 120_050, []),
        ("Peníze: 12", "coins", 1200, ["gold"]),
        ("Věci: lano, 3 zl", "coins", 300, []),
        ("12 zl, 5 st", "coins", 1250, []),
        ("Magy: 4/9", "mana", 9, []),
        ("Magy: 4/9", "mana_left", 4, []),
        ("Magenergie: 9 magů", "mana", 9, []),
        ("Zkušenosti: 1 050/1 825", "xp", 1050, ["partly"]),
        ("Výška: 130 coulů", "height", 130, []),
        (
            "Kouzla: hypnóza, levitace, žabí skok",
            "spells",
            ("hypnóza", "levitace", "žabí skok"),
            ["unknown_spell"],
        ),
        ("Šplhání po zdech: 72 %", "skills", {"climb walls": 72}, []),
        ("Hráč: Jana", "notes", "Hráč: Jana", ["no_key"]),
    ],
)
def test_the_rest_of_a_sheet(lines, field, value, remarks):
    block = only(BARE + lines)
    assert (getattr(block.row, field), codes(block)) == (value, remarks)


def test_an_advanced_class_is_kept():
    block = only(BARE.replace("válečník, 2", "šermíř, 7"))
    assert (block.row.profession, block.row.level, codes(block)) == ("šermíř", 7, [])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (SHEET.replace("Životy: 21", ""), "also needs hp / životy"),
        (SHEET.replace("Rasa: trpaslice", ""), "also needs race / rasa"),
        (SHEET.replace("trpaslice", "gnóm"), "race / rasa is not understood"),
    ],
)
def test_an_incomplete_sheet_is_refused_as_a_character(text, words):
    harvest = read(text)
    assert not harvest.rows and words in warnings(EMPTY, harvest)[-1]


@pytest.mark.parametrize("first", [SHEET, BARE + "Věci:\nlano\nTorna"])
def test_a_party_and_a_foe_in_one_text(first):
    bodo = "Bodo\nHobit zloděj 1\nSíla 6, Obr 17, Odl 10, Int 12, Char 14\nŽivoty 6"
    foe = "Lapka\nRasa: člověk\nPovolání: zloděj\nŽivoty: 9\nÚČ: 4\nOČ: 3"
    rows = read("\n\n".join([first, bodo, foe, "Vlk (Žvt 2, ÚČ 4, OČ 3)"])).rows
    kinds = [("Běta", Character), ("Bodo", Character), ("Lapka", Monster), ("Vlk", Monster)]
    assert [(row.name, type(row)) for row in rows] == kinds


def test_the_character_plays_from_drd_import_and_from_the_command(tmp_path):
    beta = Game("basic", "add Běta", files=[converted(tmp_path, SAMPLE)])["Běta"]
    # The axe's 4, STR +2, and +1 for a dwarf's own weapon.
    assert (beta["hp"], beta["attack"], beta["side"]) == (21, 7, "party")
    assert "Běta joins" in run(tmp_path, f"import {SAMPLE}", "add Běta")


@pytest.mark.parametrize(
    "written", ["17 (max. 21)", "17, max 21", "17 z max. 21", "21 (maximum 21)", "max. 21"]
)
def test_hit_points_are_the_maximum_where_a_sheet_names_one(written):
    assert outline(only(BARE.replace("Životy 21", f"Životy: {written}")).row) == BETA


def test_throwing_daggers_are_daggers():
    assert "dagger" in only(f"{BARE}Zbraně: krátký meč, 3 vrhací dýky").row.weapons
