"""No number of a stat block is taken for something else."""

from fractions import Fraction

import pytest

from content.rulebook import RULEBOOK
from content.values import as_text
from engine.creatures.vulnerability import read_vulnerability
from tests.content.importing import codes, converted, one, only
from tests.support import CAST, Game


@pytest.mark.parametrize(
    ("line", "viability", "hp", "remarks"),
    [
        ("živ. 11", "1", 11, ["only_hp"]),
        ("Živ: 11", "1", 11, ["only_hp"]),
        ("Životy: 1 200", "1", 1200, ["only_hp"]),
        ("Životaschopnost: 3 životy", "1", 3, ["only_hp"]),
        ("Životaschopnost: jeden život", "1", 1, ["only_hp"]),
        ("Životaschopnost: 2 nebo 3 životy", "1", 2, ["part_as_hp", "only_hp"]),
        ("Životaschopnost: 2–3 živ.", "1", 2, ["part_as_hp", "only_hp"]),
        ("Životaschopnost: 1 až 4 životy", "1/2", None, []),
        ("Životaschopnost: 2 nebo 3", "2", None, ["partly"]),
        ("Životaschopnost: 2k8+1", "2+1", None, []),
        ("Žvt: 2, 12 životů", "2", 12, []),
        ("Žvt: 2 = 12 životů", "2", 12, []),
        ("Žvt: 2/12 životů", "2", 12, []),
        ("Žvt: 2 (životy: 12)", "2", 12, []),
        ("Žvt: 2 (12)", "2", None, ["partly"]),
        ("Životy: 12 (žvt 2)", "2", 12, []),
        ("Životy: 3+1", "3+1", None, ["as_viability"]),
        ("Životy: 2k8", "2", None, ["as_viability"]),
        ("Životy: 3k6", "1", None, ["no_viability", "unread"]),
        ("Životy: 9/14", "1", 14, ["only_hp"]),
        ("Životy: 26\tÚroveň: 5", "5", 26, ["as_viability"]),
        ("Žvt: 2\nÚroveň: 5", "2", None, ["no_key"]),
    ],
)
def test_hit_points_against_viability(line, viability, hp, remarks):
    block = only(f"Tvoreček\n{line}\nút.č. 4/+1\nobr.č. 3")
    assert (str(block.row.viability), block.row.hp, sorted(codes(block))) == (viability, hp, sorted(remarks))
    assert (as_text(block.row.attacks), block.row.defence) == ("attack 4/+1/+0", 3)


@pytest.mark.parametrize(
    "written", ["1 250", "1,250", "1.250", "1'250", "1\u202f250", "1\xa0250 zt", "1250,00", "1 250 XP"]
)
def test_thousands(written):
    sheet, remarks = one(f"Zkušenost: {written}")
    assert (sheet.xp, remarks) == (1250, [])
    assert only(f'name,viability,attack,defence,xp\nRak,1,2,3,"{written}"').row.xp == 1250


@pytest.mark.parametrize(
    ("text", "treasure", "remarks"),
    [
        ("3 000/40", "3000/40", []),
        ("3.000 / 40", "3000/40", []),
        ("3,000/1,200", "3000/1200", []),
        ("3 000 zl/40 magů", "3000/40", []),
        ("3 000 zl, 40 magů", "3000 zl, 0/40", []),
        ("40/–", "40/0", []),
        ("1.200 zlatých a 5 st", "1200 zl, 5 st", []),
        ("1500", "1500 zl", ["gold"]),
        ("perly + 40/0", "perly, 40/0", []),
        ("40/0 a 3 perly", "40/0, 3 perly", []),
        ("40/0 (perly)", "40/0", ["treasure"]),
        ("4/0, 1 200/6 sídlo", "4/0", ["hoard"]),
        ("4/0,1200/6 sídlo", "4/0", ["hoard"]),
        ("4/0 (1 200/6 v doupěti)", "4/0", ["hoard"]),
        ("4/0 (1200/6)", "4/0", ["hoard"]),
        ("4/0; v hnízdě 1 200/6, perly", "4/0", ["hoard"]),
        ("4/0 sídlo: 1 200/6", "4/0", ["hoard"]),
        ("sídlo 1 200/6, u sebe 4/0", "4/0", ["hoard"]),
        ("1 200/6 (sídlo), 4/0 (jedinec)", "4/0", ["hoard"]),
        ("4 zl each, lair 1,200 gp", "4 zl", ["hoard"]),
        ("1 200/6 v sídle", "", ["hoard"]),
        ("2k6 zl", "2k6 zl", []),
        ("1k6 × 10 zlatých", "1k6x10 zl", []),
        ("10×1k6 zl", "1k6x10 zl", []),
        ("k6 + k8 st, dýka", "k6+k8 st, dýka", []),
        ("1k6+2 md + perly", "1k6+2 md, perly", []),
        ("2–12 zl", "2-12 zl", []),
        ("2k6/3", "2k6 zl, 0/3", []),
        ("viz text", "", ["treasure"]),
        ("10/0, 50 % prsten", "10/0", ["treasure"]),
        ("5/2/1", "", ["treasure"]),
        ("4/0 (v doupěti 3k6×100 zl)", "4/0", ["hoard"]),
        ("5 zl, meč +1", "5 zl, meč +1", []),
        ("nic", "nic", []),
        ("0", "0", []),
    ],
)
def test_treasure(text, treasure, remarks):
    sheet, said = one(f"Poklady: {text}")
    assert (sheet.treasure, said) == (treasure, remarks)
    assert bool(sheet.notes) == bool(set(remarks) - {"gold"})


@pytest.mark.parametrize(
    ("text", "routine", "rate", "remarks"),
    [
        ("(+2 + 4/+1) = 6/+1 (srpy 2× za kolo)", 2, None, []),
        ("6/+1 (srpy, dvakrát za kolo)", 2, None, []),
        ("6/+1 (2x srpy)", 2, None, []),
        ("6/+1 (srpy 2x)", 2, None, []),
        ("6/+1 (srpy) 2x/kolo", 2, None, []),
        ("6/+1 (srpy) (2 útoky za kolo)", 2, None, []),
        ("6/+1 (srpy), dva útoky v kole", 2, None, []),
        ("6/+1 (srpy); útočí 3 krát za kolo", 3, None, []),
        ("6/+1 (srpy) – 2 útoky", 2, None, []),
        ("6/+1 (srpy, každé kolo dvakrát)", 2, None, []),
        ("6/+1 (srpy 2×/k)", 2, None, []),
        ("6/+1 (srpy 1,5× za kolo)", 0, "3/2", []),
        ("6/+1 (srpy) ×2", 2, None, []),
        ("6/+1 (srpy, 2 za kolo)", 2, None, []),
        ("2× srpy 6/+1", 2, None, []),
        ("dvakrát 6/+1 (srpy)", 2, None, []),
        ("6/+1 (srpy, twice a round)", 2, None, []),
        ("6/+1 (srpy, three times per round)", 3, None, []),
        ("6/+1, 6/+1 (srpy 2× za kolo)", 2, None, []),
        ("6/+1 (srpy 4× za 2 kola)", 2, None, []),
        ("6/+1 (srpy, jednou za kolo)", 0, None, []),
        ("(+2 + 4/+1) = 6/+1 (srpy, třikrát za 2 kola)", 0, "3/2", []),
        ("6/+1 (srpy, 3× za dvě kola)", 0, "3/2", []),
        ("6/+1 (srpy), 3 útoky za 2 kola", 0, "3/2", []),
        ("6/+1 (srpy, 3/2 útoku za kolo)", 0, "3/2", []),
        ("6/+1 (srpy, 3 attacks every two rounds)", 0, "3/2", []),
        ("6/+1 (srpy, 1× za 2 kola)", 0, None, ["partly"]),
        ("6/+1 (srpy)\nPočet útoků: 3/2", 0, "3/2", []),
        ("6/+1 (srpy)\nÚtoky: 2", 0, "2", []),
        ("6/+1 (srpy)\nÚtoků za kolo: dva", 0, "2", []),
        ("6/+1 (srpy)\nÚtočí dvakrát za kolo.", 0, "2", []),
        ("6/+1 (srpy), Vel. B, 2 útoky za kolo", 0, "2", []),
    ],
)
def test_attacks_in_a_round(text, routine, rate, remarks):
    sheet, said = one(f"ÚČ: {text}")
    assert (as_text(sheet.attacks), len(sheet.routine), said) == ("srpy 6/+1/+0", routine, remarks)
    assert sheet.attacks_per_round == (rate and Fraction(rate))


@pytest.mark.parametrize(
    "text", ["6 (dech 2× denně)", "6 (2× denně)", "6 (luk, 2–5× za kolo)", "6 (2x za boj)"]
)
def test_other_counts_are_not_attacks_in_a_round(text):
    sheet, said = one(f"ÚČ: {text}")
    assert (sheet.attacks[0].attack, sheet.routine, sheet.attacks_per_round, said) == (
        6,
        (),
        None,
        ["partly"],
    )


def test_a_count_of_all_the_attacks_does_not_multiply_the_last():
    sheet, _said = one("ÚČ: 4 (drápy) 2× + 6 (zuby), 3 útoky za kolo")
    assert sheet.routine == ("drápy", "drápy", "zuby")


@pytest.mark.parametrize(
    "line",
    [
        "Atributy: SIL 13 (+1), OBR 13 (+1), ODO 16 (+2), INT 2 (-4), CHAR 7 (-2)",
        "Vlastnosti: Sil 13/+1, Obr 13/+1, Odl 16/+2, Int 2/−4, Chr 7/−2",
        "SIL 13 OBR 14 ODL 16 INT 2 CHA 7",
        "Síla: +1\nObratnost: +1\nOdolnost: 16 +2\nIQ: 2\nCharisma: -2 (7)",
        "STR 13 (+1); DEX 13 (+1); CON 16 (+2); INT 2 (−4); CHA 7 (−2)",
        "SIL OBR ODL INT CHAR\n13 (+1) 13 (+1) 16 (+2) 2 (-4) 7 (-2)",
        "| SIL | OBR | ODL | INT | CHAR |\n|--|--|--|--|--|\n| 13 | 13 | 16 | 2 | 7 |",
    ],
)
def test_attributes(line):
    sheet, said = one(line)
    scores = (sheet.str_bonus, sheet.dex_bonus, sheet.constitution, sheet.intelligence, sheet.charisma)
    assert (scores, said) == ((1, 1, 16, 2, 7), [])


@pytest.mark.parametrize(
    ("line", "field", "value", "remarks"),
    [
        ("SIL: +3", "str_bonus", 3, []),
        ("SIL: 3", "str_bonus", -4, ["score_as_bonus"]),
        ("SIL: 13 (+3)", "str_bonus", 3, ["other_bonus"]),
        ("OBR: +1", "dex_bonus", 1, []),
        ("Odolnost: +2", "constitution", 15, ["bonus_as_score"]),
        ("Atributy: 13/13/16/2/7", "constitution", 16, ["in_order"]),
        ("ZT: 50", "xp", 50, []),
        ("ŽT: 9", "hp", 9, []),
        ("IQ: 10", "intelligence", 10, []),
        ("POK: 60/0", "treasure", "60/0", []),
        ("Přesvědčení: zmateně dobré", "alignment", "chaotic good", []),
        ("Přesvědčení: zákonně zlý", "alignment", "lawful evil", []),
        ("Přesv.: zák. dobro", "alignment", "lawful good", []),
        ("Přesvědčení: neutrálně zlé", "alignment", "", ["unread"]),
        ("Váha (kg): 2,5", "weight", 50, []),
        ("Zkušenost: 2 tisíce", "xp", 2000, []),
        ("Zkušenost: 2×50", "xp", 0, ["unread"]),
    ],
)
def test_further_labels(line, field, value, remarks):
    sheet, said = one(line)
    assert (getattr(sheet, field), said) == (value, remarks)


@pytest.mark.parametrize(
    "text",
    [
        "Základní obrana: (1+1) = 2 (kůra) Zvl. schopnost: šplhá Obranné číslo: (1+1+3) = 5",
        "Přirozená obrana: 2, OČ: 5",
        "OČ: 5 Magická obrana: 2",
        "ZÁKLADNÍ OČ: 2\nOČ: 5",
        "Zadní obrana: 2 Obranné číslo: 5",
        "Obrana proti střelám: 2 Obranné číslo: 5",
        "Obrana: 2\nObranné číslo: 5",
        "Natural defence: 2 Defence: 5",
        "Zvláštní útok: 2 Obrana: 5",
        "Bonus na útok: 2 OČ: 5",
        "OČ: 5 Útok zezadu: 2",
        "Základní obrana: 5",
        "obr. 5",
        "OČ: 5\nDech: dosah 20, útok 8",
    ],
)
def test_a_label_inside_another_is_not_that_label(text):
    block = only(f"Tvoreček\nŽvt: 1\nÚČ: 4\n{text}")
    assert (block.row.defence, as_text(block.row.attacks)) == (5, "attack 4/+0/+0")
    assert block.remarks and "partly" not in codes(block)


ANIMAL, USUAL = "B C D G H I J K L", "A B C D G H I J K L M N"


@pytest.mark.parametrize(
    ("text", "hurting", "remarks"),
    [
        ("drak, ale K 1/2", "B C D G1/4 H1/4 I J K1/2", []),
        ("drak, ale ne K", "B C D G1/4 H1/4 I J", []),
        ("neviděný + E", "C E I J N", []),
        ("nevidění a svěcená voda", "C E I J N", []),
        ("lykantrop", "C D F G I J K L", []),
        ("jako lykantropové, stříbro 2×", "C D2 F G I J K L", []),
        ("zvíře, imunní vůči ohni a jedu", "B C D G I J L", []),
        ("zvíře kromě H, K ½", "B C D G I J K1/2 L", []),
        ("zvíře − H + M", "B C D G I J K L M", []),
        ("zvíře, K 50 %", "B C D G H I J K1/2 L", []),
        ("B, C a D", "B C D", []),
        ("a, b, c", "A B C", []),
        ("B–D", "B C D", []),
        ("jen stříbro", "D", []),
        ("vše kromě A", USUAL[2:], []),
        ("zvíře, slizké, K 2", "B C D G H I J K2 L", ["vulnerability"]),
        ("zvíře, odolává ohni", ANIMAL, ["vulnerability"]),
        ("C stínové, D 2", "C D2", ["vulnerability"]),
        ("démon + E", "A B C D E G H I J K L M N", ["vulnerability"]),
        ("oheň", USUAL, ["vulnerability"]),
        ("démon", USUAL, ["vulnerability"]),
    ],
)
def test_vulnerability(text, hurting, remarks):
    sheet, said = one(f"Zranitelnost: {text}")
    factors = sorted(read_vulnerability(RULEBOOK, sheet.vulnerability).factors.items())
    assert " ".join(f"{harm}{'' if by == 1 else by}" for harm, by in factors if by) == hurting
    assert said == remarks


def test_what_was_read_plays(tmp_path):
    path = tmp_path / "saň.txt"
    path.write_text(
        "Saň\nŽivoty: 20\nÚČ: 4\nOČ: 2\nZranitelnost: drak, ale K 1/2\nPoklady: 3 000/40", "utf-8"
    )
    game = Game(
        "basic", "add Vorok", "add Saň", "hurt Saň 8 by fire", files=[CAST, converted(tmp_path, path)]
    )
    assert game["Saň"]["hp"] == 20 - 4
    assert "3000" in game.do("hurt Saň 16", "loot Saň").replace(",", "")


def test_a_short_sum_after_a_label_with_no_colon_keeps_its_bonus():
    sheet = only("Rak\nŽvt 1\nÚČ (+1+3)=4\nOČ (+2+1)=3").row
    assert (sheet.attacks[0].attack, sheet.str_bonus, sheet.defence, sheet.dex_bonus) == (4, 1, 3, 2)


def test_a_dash_below_its_label_is_its_value():
    assert only("Autor\n-\nRak\nŽvt\n1\nÚČ\n4\nOČ\n3").name == "Rak"


def test_a_refusal_does_not_deny_figures_that_are_there():
    assert codes(only("Rak\nŽvt: 2k6\nÚČ: 2k6")) == ["unread", "unread", "no_figures_read"]
