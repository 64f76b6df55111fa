"""Tables of gear, descriptions of spells, and blocks from other games."""

from pathlib import Path

import pytest

from app.subjects.encounters.importing import warnings
from engine.creatures.gear import WEAPONS
from tests.content.importing import EMPTY, codes, converted, only, read, run
from tests.support import Game

SAMPLES = Path(__file__).parent / "samples"
SPELL = (SAMPLES / "kouzlo.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "text",
    [
        "| Název | Síla | Útočnost | Obrana | Váha |\n|--|--|--|--|--|\n| Bojová kosa | 4 | +2 | −1 | 120 |",
        "Zbraň\tSZ\tÚt.\tOZ\tVáha (kg)\nBojová kosa\t4\t2\t-1\t6",
        "Zbraň;ÚČ;Obrana;Hmotnost\nBojová kosa;4/+2;-1;120 mn",
        "Weapon,Strength,Damage,Parry,Weight\nBojová kosa,4,2,-1,120",
        "Jméno síla útočnost obrana váha\nBojová kosa 4 +2 -1 120 mn",
        "Váha;Obrana zbraně;Útočnost;Síla zbraně;Název\n120;-1;2;4;Bojová kosa",
        "Bojová kosa\nSíla: 4\nÚtočnost: +2\nObrana: -1\nVáha: 120 mn",
        "Bojová kosa: síla 4, útočnost +2, obrana -1, váha 120",
    ],
)
def test_a_weapon(text):
    block = only(text)
    row = block.row
    assert (block.chart.name, row.name, codes(block)) == ("weapons", "Bojová kosa", ["no_length"])
    assert (row.strength, row.damage, row.parry, row.weight, row.length) == (4, 2, -1, 120, (1, 1))


def test_a_table_in_the_rulebooks_layout():
    kosa, palice, short, luk = read(
        "Jméno síla útočnost obrana délka váha cena*\nObouruční\n-střední\nkosa 4 +2 -1 1-2 120 1 zl, 5 st\n"
        "-těžké\npalice # 5 +3 -2 1 250 -\nbodec 2 0 4 1 zl\n"
        "Jméno Síla Útočnost Malý Střední Velký Váha Cena\nRohový luk 5 0 12 25 40 35 mn 20 zl"
    ).blocks
    assert (kosa.row.length, kosa.row.price, kosa.row.heft, kosa.row.two_handed) == (
        (1, 2),
        150,
        "medium",
        True,
    )
    assert (palice.row.name, palice.row.heft, codes(palice)) == ("palice", "heavy", ["footnote"])
    assert (short.row, codes(short)) == (None, ["uneven"])
    assert (luk.row.ranges, luk.row.length, luk.row.reload, luk.row.price) == (
        (12, 25, 40),
        None,
        "quick",
        2000,
    )


@pytest.mark.parametrize(
    "text",
    [
        "Název;Kvalita;Váha;Cena\nLamelová zbroj;4;220 mn;90 zl\nPavéza;+2;120 mn;8 zl",
        "| Zbroj | KZ | Váha | Cena (zl) |\n| Lamelová zbroj | 4 | 220 | 90 |\n| Pavéza | 2 | 120 | 8 |",
        "Armour,Defence,Weight,Cost\nLamelová zbroj,4,220,90 gp\nPavéza,+2,120,80 sp",
    ],
)
def test_armour_and_shields(text):
    found = [(b.chart.name, b.row.quality, b.row.weight, b.row.price, codes(b)) for b in read(text).blocks]
    assert found == [("armours", 4, 220, 9000, []), ("shields", 2, 120, 800, [])]


def test_equipment():
    blocks = read("Předmět;Váha;Cena;Poznámka\nKotlík;1,5 kg;2 st 5 md;měděný\nDeka;20;3;").blocks
    found = [(b.chart.name, b.row.weight, b.row.price, b.row.text, codes(b)) for b in blocks]
    assert found == [("equipment", 30, 25, "měděný", []), ("equipment", 20, 300, "", ["gold"])]


def test_a_spell():
    block = only(SPELL)
    row = block.row
    assert (block.chart.name, row.name, codes(block), row.judged, row.effects[0].mods) == (
        "spells",
        "Žabí skok",
        ["effect"],
        True,
        {"attack": -1, "defence": 1},
    )
    assert (row.mana, row.trap, row.danger, row.range, row.targets) == (4, ("con",), 7, 20, 1)
    assert (row.casting, row.lasts, row.text) == ("2 kola", "3 směny", " ".join(SPELL.splitlines()[-2:]))


@pytest.mark.parametrize(
    ("line", "values", "remarks"),
    [
        ("Magenergie: 2 x životaschopnost + 5", {"mana": 5, "per_viability": 2}, []),
        ("Magenergie: 3 magy za kolo", {"mana": 3, "buys": "rounds"}, []),
        ("Magenergie: 1. kolo 3 magy, další 2", {"mana": 3}, ["partly"]),
        ("Magenergie: viz níže", {"mana": 0}, ["no_mana", "unread"]),
        ("Past: int + roz – 6 – 0", {"trap": ("int", "roz"), "danger": 6}, []),
        ("Past: Obr 8, polovina", {"trap": ("dex",), "danger": 8}, []),
        ("Past: –", {"trap": ()}, []),
        ("Dosah: dotyk", {"range": None}, []),
        ("Dosah: 2 míle", {"range": None}, ["unread"]),
        ("Rozsah: až tři postavy", {"targets": 3}, []),
        ("Rozsah: kouzelník", {"targets": 0}, []),
        ("Rozsah: koule o poloměru 5 sáhů", {"radius": 5}, []),
        ("Rozsah: 5 sáhů čtverečních", {"targets": 1}, ["unread"]),
        ("Trvání: ihned", {"lasts": ""}, []),
        ("Trvání: 1k6 kol", {"lasts": "1k6 kol"}, []),
        ("Trvání: stále", {"lasts": ""}, ["unread"]),
    ],
)
def test_the_lines_of_a_spell(line, values, remarks):
    label = line.partition(":")[0]
    block = only("\n".join(line if old.startswith(label) else old for old in SPELL.splitlines()))
    said = [code for code in codes(block) if code != "effect"]
    assert ({key: getattr(block.row, key) for key in values}, said) == (values, remarks)
    assert (line in block.row.text) == bool(remarks)


def test_a_description_keeps_its_words_and_commas():
    prose = "Váha, cena, kvalita ani síla toho, co zrovna drží, nehrají roli.\n"
    prose += "Ztratí útok 1, obrana 2 a 3 životy."
    block = only(f"Žabí skok\nMagenergie: 4\nVyvolání: 1 kolo\nTrvání: ihned\n{prose}")
    assert block.row.text == prose.replace("\n", " ")


@pytest.mark.parametrize("life", ["Žvt", "Životy"])
def test_spells_follow_each_other_and_a_monster(life):
    other = "MLŽNÝ PLÁŠŤ *Nebulo*\nmagenergie: 2\ndosah: dotyk\nvyvolání: 1 kolo\nSkryje ho mlha."
    rows = read(f"Rak\n{life}: 1\nÚČ: 2\nOČ: 3\n{SPELL}\n{other}\nKrab\n{life}: 1\nÚČ: 2\nOČ: 3").rows
    assert [(row.name, row.aliases) for row in rows] == [
        ("Rak", ()),
        ("Žabí skok", ()),
        ("MLŽNÝ PLÁŠŤ", ("Nebulo",)),
        ("Krab", ()),
    ]


def test_rows_play_from_drd_import_and_from_the_command(tmp_path):
    (tmp_path / "mec.csv").write_text("Název;Síla;Útočnost\ndlouhý meč;7;0", encoding="utf-8")
    files = [SAMPLES / "zbrane.csv", SAMPLES / "kouzlo.txt", tmp_path / "mec.csv"]
    weapons = Game("basic", files=[converted(tmp_path, *files)]).state.book[WEAPONS]
    sword = weapons["long sword"]
    assert (weapons["Žezlo"].price, sword.damage, sword.weight) == (120_000, 0, 100)
    wizard = "Zora, elf kouzelník 3\nSíla 6, Obr 12, Odl 8, Int 18, Chr 14\nŽivoty 9\nKouzla: žabí skok"
    (tmp_path / "zora.txt").write_text(wizard, encoding="utf-8")
    imports = [f"import {file}" for file in (*files, tmp_path / "zora.txt")]
    played = run(
        tmp_path, *imports, "add Zora", "add wolf", "give Zora žezlo", "cast Zora žabí skok wolf dice 1 1"
    )
    assert "Žezlo" in played and "jen skoky" in played


@pytest.mark.parametrize(
    ("text", "game"),
    [
        (
            "Bog Lurker\nMedium beast, unaligned\nArmor Class 13\nHit Points 22 (4d8 + 4)\nSpeed 30 ft.\n"
            "STR DEX CON INT WIS CHA\n14 (+2) 12 (+1) 13 (+1) 3 (-4) 12 (+1) 6 (-2)\nChallenge 1 (200 XP)\n"
            "Bite. Melee Weapon Attack: +4 to hit, reach 5 ft.\nClaw. Melee Weapon Attack: +4 to hit",
            "Dungeons",
        ),
        ("3 lurkers (AC 7, HD 2, hp 9, attack 1, THAC0 19)", "Dungeons"),
        ("Lurker (AC 13, hp 9, attack +4)", "Dungeons"),
        ("Name,AC,HP,STR,DEX,WIS\nLurker,13,22,14,12,12", "Dungeons"),
        ("Name | Cost | Damage | Weight\nHook | 5 gp | 1d6 piercing | 2 lb.", "Dungeons"),
        (
            "Lurker CR 1\nXP 400\nDEFENSE\nAC 14, touch 12, flat-footed 12\nhp 13\nFort +4, Ref +5, Will +1",
            "Pathfinder",
        ),
        (
            "Číhavec\nObranné číslo 13\nŽivoty 22 (4k8 + 4)\nRychlost 6 sáhů\n"
            "SIL 14 OBR 12 ODL 13 INT 3 MDR 12 CHA 6",
            "Jeskyně a draci",
        ),
        (
            "Číhavec\nSíla: +3\nObratnost: +1\nZručnost: -2\nVůle: 0\nÚtok: 4\nObrana: 5\nMez zranění: 12",
            "Plus",
        ),
        ("Číhavec\nTělo: 4\nDuše: 2\nVliv: 1", "II"),
        ("Číhavec\nCharakteristiky: lovec (3)\nSudba: 5", "II"),
    ],
)
def test_a_block_from_another_game_is_refused_as_such(text, game):
    harvest = read(text)
    assert harvest.rows == [] and all(codes(block) == ["other_game"] for block in harvest.blocks)
    assert game in warnings(EMPTY, harvest)[-1]


def test_a_stray_word_of_another_game_refuses_nothing():
    assert only("Rak\nŽivoty: 5\nÚČ: 2\nOČ: 3\nJeho tělo je tvrdé a duše moudrost nezná.").row.hp == 5
