"""Stat lines as adventures write them, with a count before or after the name."""

import pytest
from click.testing import CliRunner

from app.cli import drd
from content.importing.reading import read_stat_line
from content.rulebook import RULEBOOK
from content.values import as_text
from engine.core.refusal import Refusal
from tests.content.importing import codes, only, read


def figures(sheet):
    return str(sheet.viability), sheet.attacks[0].attack, sheet.attacks[0].damage, sheet.defence


@pytest.mark.parametrize(
    "line",
    [
        "5 močálníků (Žvt 2, ÚČ 4/+1, OČ 3)",
        "5 močálníků: Žvt 2, ÚČ 4/+1, OČ 3",
        "5 močálníků – Žvt 2; ÚČ 4/+1; OČ 3.",
        "5 močálníků [žvt. 2, út.č. 4/+1, obr.č. 3]",
        "5 močálníků (každý Žvt 2, ÚČ 4/+1, OČ 3).",
        "5 močálníků (Žvt 2, ÚČ 4/+1, OČ 3",
        "5 močálníků (2 Žvt, 4/+1 ÚČ, 3 OČ)",
        "5 močálníků (Žvt/OČ 2/3, ÚČ 4/+1)",
        "5 močálníků (OČ 3, ÚČ 4/+1, Žvt 2)",
        "5 močálníků (Žvt=2 ÚČ=4/+1 OČ=3)",
        "5 močálníků (Žvt2, ÚČ4/+1, OČ3)",
        "5 močálníků (Žvt 2 / ÚČ 4/+1 / OČ 3)",
        "5 močálníků | Žvt 2 | ÚČ 4/+1 | OČ 3",
        "5 močálníků\tŽvt 2\tÚČ 4/+1\tOČ 3",
        "5 močálníků\nŽvt 2, ÚČ 4/+1, OČ 3",
        "5 močálníků\n(Žvt 2, ÚČ 4/+1, OČ 3)",
        "5 močálníků:\nŽivotaschopnost: 2\nÚtočné číslo: 4/+1\nObranné číslo: 3",
        "(5 močálníků: Žvt 2, ÚČ 4/+1, OČ 3)",
        "- **5 močálníků** (Žvt 2, ÚČ (+1+3/+1)=4/+1, OČ (0+3)=3)",
        "3. 5 močálníků (Žvt 2, ÚČ 4/+1, OČ 3)",
        "Pět močálníků (Žvt 2, ÚČ 4/+1 a OČ 3)",
        "pětice močálníků (Žvt 2, ÚČ 4/+1, OČ 3)",
        "5× močálník (Žvt 2, ÚČ 4/+1, OČ 3)",
        "5x Močálník: Žvt 2, ÚČ 4/+1, OČ 3",
        "5 x Močálník: Žvt 2, ÚČ 4/+1, OČ 3",
        "5×Močálník: Žvt 2, ÚČ 4/+1, OČ 3",
        "5 ks močálníků: Žvt 2, ÚČ 4/+1, OČ 3",
        "Močálník x5 (Žvt 2, ÚČ 4/+1, OČ 3)",
        "Močálník ×5: Žvt 2, ÚČ 4/+1, OČ 3",
        "Močálník – 5×\nŽvt 2\nÚČ 4/+1\nOČ 3",
        "Močálník (5×): Žvt 2, ÚČ 4/+1, OČ 3",
        "Močálníci (5) (Žvt 2, ÚČ 4/+1, OČ 3)",
        "Močálníci, 5 kusů: Žvt 2, ÚČ 4/+1, OČ 3",
        "Močálník (5×, Žvt 2, ÚČ 4/+1, OČ 3)",
        "Močálník (Žvt 2, ÚČ 4/+1, OČ 3) 5×",
        "Močálník\nPočet: 5\nŽvt: 2\nÚČ: 4/+1\nOČ: 3",
        "Močálník (počet 5, Žvt 2, ÚČ 4/+1, OČ 3)",
        "Jméno;Počet;Žvt;ÚČ;OČ\nMočálník;5;2;4/+1;3",
        "five močálníků (viability 2, attack 4/+1, defence 3)",
    ],
)
def test_five_come_however_it_is_said(line):
    block = only(line)
    assert (block.name, block.number, figures(block.row)) == ("Močálník", 5, ("2", 4, 1, 3))
    assert (codes(block), block.row.notes) == (["count"], "")


@pytest.mark.parametrize(
    ("heading", "name", "number", "remarks"),
    [
        ("Sklepní hlídač", "Sklepní hlídač", 1, []),
        ("Obr", "Obr", 1, []),
        ("Horský obr", "Horský obr", 1, []),
        ("Horský obr 2", "Horský obr 2", 1, []),
        ("Lesní tvor", "Lesní tvor", 1, []),
        ("Oživlá zbroj", "Oživlá zbroj", 1, []),
        ("Brnění", "Brnění", 1, []),
        ("Mág", "Mág", 1, []),
        ("Ork 2", "Ork 2", 1, []),
        ("Xaver", "Xaver", 1, []),
        ("Skupina lapků", "Skupina lapků", 1, []),
        ("Trpaslík válečník", "Trpaslík válečník", 1, []),
        ("jeden hlídač", "hlídač", 1, []),
        ("2 xorni", "Xorni", 2, ["count"]),
        ("dva orkové", "Ork", 2, ["count"]),
        ("3 obří krysy", "Obří krysa", 3, ["count"]),
        ("tucet kostlivců", "Kostlivec", 12, ["count"]),
        ("dvacet pět hladových vlků", "Hladový vlk", 25, ["count"]),
        ("6 bludiček", "Bludiček", 6, ["count"]),
        ("three goblins", "Goblin", 3, ["count"]),
        ("4 marsh lurkers", "Marsh lurker", 4, ["count"]),
        ("1k6 močálníků", "Močálník", 1, ["count"]),
        ("2–5 močálníků", "Močálník", 1, ["count"]),
        ("2 až 5 močálníků", "Močálník", 1, ["count"]),
        ("několik močálníků", "Močálník", 1, ["vague_count"]),
        ("9000 močálníků", "Močálník", 1, ["bad_count"]),
        ("V rákosí za chatrčí číhají 3 močálníci", "Močálník", 3, ["loose", "count"]),
        ("Sklep: Hlídač", "Hlídač", 1, ["loose"]),
    ],
)
@pytest.mark.parametrize("form", ["{} (Žvt: 3, ÚČ: 6/+1, OČ: 4)", "{}: Žvt 3, ÚČ 6/+1, OČ 4"])
def test_the_name_and_the_count(form, heading, name, number, remarks):
    block = only(form.format(heading))
    assert (block.name, block.number, codes(block)) == (name, number, remarks)
    assert figures(block.row) == ("3", 6, 1, 4)


@pytest.mark.parametrize(
    "line",
    [
        "Mýtný Vojen: 17 životů, ÚČ 7/+1 (palcát), OČ 5",
        "Mýtný Vojen (17 životů, ÚČ 7/+1 (palcát), OČ 5)",
        "Mýtný Vojen, 17 životů (ÚČ 7/+1 palcát, OČ 5)",
        "Mýtný Vojen (17 životů): ÚČ 7/+1 (palcát), OČ 5",
        "Mýtný Vojen 17 živ. ÚČ palcát 7/+1 OČ 5",
        "Mýtný Vojen: ÚČ 7/+1 (palcát), OČ 5, 17 hp",
        "Mýtný Vojen: ÚČ 7/+1 (palcát), 17 žt, OČ 5",
        "Mýtný Vojen – živ. 17, út.č. 7/+1 (palcát), obr.č. 5",
        "Mýtný Vojen: životů 17, útok 7/+1 (palcát), obrana 5",
        "Mýtný Vojen (hp 17, att 7/+1 (palcát), def 5)",
        "Mýtný Vojen\n17 životů\nÚČ 7/+1 (palcát)\nOČ 5",
    ],
)
def test_hit_points_are_not_viability(line):
    block = only(line)
    assert (block.name, block.number, block.row.hp, codes(block)) == ("Mýtný Vojen", 1, 17, ["only_hp"])
    assert (as_text(block.row.attacks), block.row.defence) == ("palcát 7/+1/+0", 5)


@pytest.mark.parametrize(
    "text",
    [
        "3 orkové (Žvt 2, ÚČ 4, OČ 3) a Náčelník (20 životů, ÚČ 6, OČ 5)",
        "3 orkové (Žvt 2, ÚČ 4, OČ 3), Náčelník (20 životů, ÚČ 6, OČ 5).",
        "3 orkové: Žvt 2, ÚČ 4, OČ 3; Náčelník: 20 životů, ÚČ 6, OČ 5",
        "3 orkové: Žvt 2, ÚČ 4, OČ 3\nNáčelník: 20 životů, ÚČ 6, OČ 5",
        "3 orkové: ÚČ 4, OČ 3, Žvt 2\nNáčelník: živ. 20, OČ 5, ÚČ 6",
    ],
)
def test_several_stat_lines(text):
    found = [(b.name, b.number, b.row.hp, b.row.attacks[0].attack, b.row.defence) for b in read(text).blocks]
    assert found == [("Ork", 3, None, 4, 3), ("Náčelník", 1, 20, 6, 5)]


@pytest.mark.parametrize("name", ["Obr", "Zlý mág", "Temná síla"])
@pytest.mark.parametrize("mark", [":", ",", ""])
def test_a_name_may_end_in_a_label(name, mark):
    block = only(f"{name}{mark} 30 životů, ÚČ 9, OČ 3")
    assert (block.name, block.row.hp, codes(block)) == (name, 30, ["only_hp"])


def test_a_sentence_is_no_stat_line():
    block = only("Rak (Žvt 2, ÚČ 4, OČ 3)\nKyselina ubere 5 životů, útok 7, obrana 2.")
    assert (figures(block.row), block.row.hp, codes(block)) == (("2", 4, 0, 3), None, ["loose"])


def test_one_line_gives_a_sheet_and_a_count_or_a_refusal():
    found = read_stat_line("5 močálníků (Žvt 2, ÚČ 4/+1, OČ 3)", RULEBOOK, "Nestvůra", "útok")
    assert (found.number, figures(found.row)) == (5, ("2", 4, 1, 3))
    for text, code in (
        ("prázdná místnost", "import.no_numbers"),
        ("Ork (Žvt 2, ÚČ 4, OČ 3) a Vlk (Žvt 2, ÚČ 4, OČ 3)", "import.not_one_monster"),
    ):
        with pytest.raises(Refusal) as refused:
            read_stat_line(text, RULEBOOK, "Nestvůra", "útok")
        assert refused.value.code == code


def test_drd_import_reports_the_count(tmp_path):
    (tmp_path / "a.txt").write_text("Kudůk – 2×\nŽvt: 1\nÚČ: 3\nOČ: 2", encoding="utf-8")
    result = CliRunner().invoke(drd, ["import", str(tmp_path / "a.txt")])
    assert result.stdout.startswith('# 2× Kudůk\n[[monster]]\nname = "Kudůk"')
    assert "There are 2 of them" in result.stderr and result.exit_code == 0
