"""Stat blocks and CSV in the forms that authors and spreadsheets give them."""

import tomllib
import unicodedata
from pathlib import Path

import pytest
from click.testing import CliRunner

from app.cli import drd
from app.subjects.encounters.importing import import_file, warnings
from content.values import as_text
from engine.core.refusal import Refusal
from tests.content.importing import EMPTY, one, read
from tests.support import Game

SAMPLES = Path(__file__).parent / "samples"
BLOCK = (SAMPLES / "bahnak.txt").read_text(encoding="utf-8")
TABLE = (SAMPLES / "stado.csv").read_text(encoding="utf-8")


def outline(text):
    return [(s.name, str(s.viability), s.attacks[0].attack, s.defence) for s in read(text).rows]


def test_a_plain_block_is_understood_whole():
    ((name, sheet, remarks, *_),) = read(BLOCK).blocks
    assert (name, str(sheet.viability), as_text(sheet.attacks)) == (
        "Bažinný bahňák",
        "3+1",
        "čelisti 6/-1/+0",
    )
    assert (sheet.defence, sheet.str_bonus, sheet.dex_bonus, sheet.constitution) == (3, 2, -1, 15)
    assert (sheet.size, sheet.morale, sheet.mobility, sheet.intelligence, sheet.xp) == ("B", 8, 7, 2, 1200)
    assert (sheet.vulnerability, sheet.treasure, sheet.notes, remarks) == ("zvíře", "žádné", "", [])


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace(": ", ":\t"),
        lambda text: text.replace(": ", "\t"),
        lambda text: text.replace(": ", " "),
        lambda text: text.replace(": ", " - "),
        lambda text: text.replace(": ", ":     "),
        lambda text: text.replace(": ", ";"),
        lambda text: text.replace(": ", "\n"),
        lambda text: text.replace("\n", " "),
        lambda text: text.replace("\n", "\r\r"),
        lambda text: text.replace(" ", "\xa0").replace("−", "–"),
        lambda text: "\n".join(f"| {line.replace(': ', ': | ')} | |" for line in text.splitlines()),
        lambda text: "## " + "\n- **".join(filter(None, text.replace(":", ":**").splitlines())),
        lambda text: text.replace("Životaschopnost", "životaschop.").replace("Útočné číslo", "UC"),
        lambda text: text.replace("Odolnost", "\x1b[32mOdolnost\x1b[0m"),
        lambda text: unicodedata.normalize("NFD", text),
    ],
)
def test_a_block_reads_the_same_in_any_layout(change):
    ((name, sheet, remarks, *_),) = read(change(BLOCK)).blocks
    assert (name, sheet, remarks) == read(BLOCK).blocks[0][:3]


@pytest.mark.parametrize(
    ("text", "attacks", "routine", "bonus", "remarks"),
    [
        ("7,00", "attack 7/+0/+0", 0, 0, []),
        ("7", "attack 7/+0/+0", 0, 0, []),
        ("šavle 5/+1/-1, dýka 3", "šavle 5/+1/-1, dýka 3/+0/+0", 0, 0, []),
        ("(-2)+3=1", "attack 1/+0/+0", 0, -2, []),
        ("(+2 + 3/+1) (zobák)", "zobák 5/+1/+0", 0, 2, []),
        ("(+2+3)=5 (rohy) NEBO (+2+1)=3 (kopyta)", "rohy 5/+0/+0, kopyta 3/+0/+0", 0, 2, []),
        ("(+2+3)=5 (rohy)\n(+2+1)=3 (kopyta)", "rohy 5/+0/+0, kopyta 3/+0/+0", 0, 2, []),
        ("(+1 + 4, 4, 4) = 5, 5, 5 (hlavy)", "hlavy 5/+0/+0", 3, 1, []),
        ("2× 3/-1 (drápy) a 4 (zuby)", "drápy 3/-1/+0, zuby 4/+0/+0", 3, 0, []),
        ("(+6+2/+1, 2/+1) = 8/+1 (spár) + (+6+4/+3) = 10/+3 (ocas)", "spár 8/+1/+0, ocas 10/+3/+0", 3, 6, []),
        ("(+6+2/+1.2/+1)=8/+1,8/+1( spár), 9(ocas)", "spár 8/+1/+0, ocas 9/+0/+0", 3, 6, ["routine"]),
        ("(+2+3)=6 (rohy)", "rohy 6/+0/+0", 0, 2, ["sum"]),
        ("(+1+3)=4 + jed (zuby)", "zuby 4/+0/+0", 0, 1, ["partly"]),
        ("+4 + síla zbraně; (+4+1)=5 (pěst)", "pěst 5/+0/+0", 0, 4, ["partly"]),
        ("+2 + krátký luk", "krátký luk 6/+0/+0 10-20-30", 0, 0, ["weapon", "ranges"]),
        ("+2 + kyj", "kyj 5/+2/-1", 0, 2, ["weapon"]),
        ("+4 + síla zbraně", "", 0, 4, ["no_attack", "unread"]),
        ("pouze zvl.", "", 0, 0, ["no_attack", "unread"]),
        ("viz text", "", 0, 0, ["no_attack", "unread"]),
        ("viz str. 12", "", 0, 0, ["no_attack", "unread"]),
        ("2k6", "", 0, 0, ["no_attack", "unread"]),
    ],
)
def test_attacks(text, attacks, routine, bonus, remarks):
    sheet, codes = one(f"ÚČ: {text}")
    assert (as_text(sheet.attacks), len(sheet.routine), sheet.str_bonus, codes) == (
        attacks,
        routine,
        bonus,
        remarks,
    )


@pytest.mark.parametrize(
    ("line", "field", "value", "remarks"),
    [
        ("OČ: (+2 + 3 + štít) = 6", "defence", "6", ["partly"]),
        ("OČ: (+1+1)=2 (břicho)\n(0+9)=9 (krunýř)", "defence", "2", ["partly"]),
        ("OČ: (+1+1)=3", "defence", "3", ["sum"]),
        ("Žvt: ¼ (1–2 životy)", "viability", "1/4", []),
        ("Žvt: 0,5", "viability", "1/2", []),
        ("Žvt: 1 − 1", "viability", "1-1", []),
        ("Žvt: 3-5", "viability", "3", ["partly"]),
        ("Žvt: 2 (12 životů)", "hp", "12", []),
        ("Žvt: 4 + 2 za každé chapadlo", "viability", "4+2", ["partly"]),
        ("Žvt: 01.II", "viability", "1", ["no_viability", "date"]),
        ("Žvt: 1.2.2024", "viability", "1", ["no_viability", "date"]),
        ("Inteligence: 9 (dělnice); 14 (matka)", "intelligence", "9", ["partly"]),
        ("Inteligense: 9", "intelligence", "9", ["misspelt"]),
        ("Inteligence: —", "intelligence", "", []),
        ("Odolnost: 5000", "constitution", "", ["unread"]),
        ("Váha: 30 kg", "weight", "600", []),
        ("Váha: 20–41 mn", "weight", "31", ["partly"]),
        ("Velikost: obří", "size", "", ["unread"]),
        ("Zranitelnost: B, H ½, H+, K ¼", "vulnerability", "B, H 1/2, K 1/4", ["letters"]),
        ("Zranitelnost: démon", "vulnerability", "démon", ["vulnerability"]),
        ("Přesvědčení: zákonné zlo", "alignment", "lawful evil", []),
        ("Vytrvalost: 9/hmyz", "notes", "Vytrvalost: 9/hmyz", ["no_key"]),
        ("Zvláštní útok: 9", "notes", "Zvláštní útok: 9", ["loose"]),
        ("Velikost tlupy bývá 5 kusů.", "notes", "Velikost tlupy bývá 5 kusů.", ["loose"]),
    ],
)
def test_a_line_is_understood_or_kept_with_a_warning(line, field, value, remarks):
    sheet, codes = one(line)
    assert (as_text(getattr(sheet, field)), codes) == (value, remarks)
    assert bool(sheet.notes) == bool(set(remarks) - {"misspelt"})


PAIR = [("Malý rak", "1+2", 4, 3), ("Velký rak", "3", 6, 5)]


@pytest.mark.parametrize(
    "text",
    [
        "Malý rak\nŽvt: 1+2\nÚČ: 4\nOČ: 3\nŽije v potoce.\n\nVelký rak\nSkupina: raci\nŽvt: 3\nÚČ: 6\nOČ: 5",
        "1. Malý rak\nŽvt: 1+2\nÚČ: 4\nOČ: 3\n2. Velký rak\nŽvt: 3\nÚČ: 6\nOČ: 5",
        "Malý rak: Žvt 1+2, ÚČ 4, OČ 3\nVelký rak: Žvt 3, ÚČ 6, OČ 5",
        "Malý rak Žvt: 1+2 ÚČ: 4 OČ: 3 Velký rak Žvt: 3 ÚČ: 6 OČ: 5",
        "Název: Malý rak\nŽvt: 1+2\nÚČ: 4\nOČ: 3\nNázev: Velký rak\nŽvt: 3\nÚČ: 6\nOČ: 5",
        "Raci\nMalý rak\nVelký rak\nžvt: 1 + 2 3 ÚČ: (+1)+3=4 (+3)+3=6\nOČ: 3 5\nvelikost: A B",
        "Tabulka raků\nMalý rak Velký rak\nŽvt 1+2 3\nÚČ (+1+3)=4 (klepeta) (+3+3)=6 (klepeta)\nOČ 3 5",
        "      Malý rak   Velký rak\nŽvt   1+2        3\nÚČ    4          6\nOČ    3          5",
        "| | Malý rak | Velký rak |\n|---|---|---|\n| Žvt | 1+2 | 3 |\n| ÚČ | 4 | 6 |\n| OČ | 3 | 5 |",
        "| Tvor | Žvt | ÚČ | OČ |\n|:--|--|--|--|\n| Malý rak | 1+2 | 4 | 3 |\n| Velký rak | 3 | 6 | 5 |",
        ";Malý rak;Velký rak\nŽvt;1+2;3\nÚČ;4;6\nOČ;3;5",
        'name,viability,attack,defence\n"Malý rak",1+2,4,3\nVelký rak,3,6,5',
    ],
)
def test_several_monsters_in_a_row_or_in_columns(text):
    assert outline(text) == PAIR


def test_a_line_that_does_not_fit_the_columns_is_nobodys():
    harvest = read("Rak Krab Humr\nŽvt 1 2 3\nÚČ 4 5 6\nOČ 1 2 3\nOdolnost 9 10")
    assert [(sheet.constitution, sheet.notes) for sheet in harvest.rows] == [(None, "Odolnost: 9 10")] * 3


@pytest.mark.parametrize(
    "saved",
    [
        TABLE.replace("\n", "\r\n").encode("cp1250"),
        TABLE.encode("utf-8-sig"),
        TABLE.replace(";", "\t").encode("utf-16"),
        TABLE.replace(";", ",").encode(),
        TABLE.replace(";", " ; ").encode(),
        ("sep=;\nMoje stádo;;;\n;;;\n# pozn.\n" + TABLE + ";;;\nCelkem;;10;;15\n").encode(),
        "".join('"' + line.replace(";", '";"') + '"\n' for line in TABLE.splitlines()).encode(),
        TABLE.replace("Jméno;Životaschopnost", "JMENO;zivotaschopnost").replace("1/2", "0,5").encode(),
    ],
)
def test_csv_as_spreadsheets_save_it(tmp_path, saved):
    (tmp_path / "stado.csv").write_bytes(saved)
    sheets = import_file(EMPTY, tmp_path / "stado.csv").rows
    assert [(s.name, str(s.viability), as_text(s.attacks), s.defence, s.size, s.xp) for s in sheets] == [
        ("Šedý kozel", "2", "rohy 4/+1/+0", 3, "B", 20),
        ("Žravá můra", "1/2", "sosák 1/-1/+0", 5, "A0", 3),
        ("Říční rak", "3+2", "klepeta 5/+0/+0", 7, "A", 45),
    ]


def test_a_row_whose_cells_are_shifted_is_refused():
    harvest = read("name,viability,attack,defence\nMůra,0,5,1,5\nRak,3,6,5")
    assert [sheet.name for sheet in harvest.rows] == ["Rak"]
    assert "more cells" in warnings(EMPTY, harvest)[0]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (" \n", "import.empty"),
        ('Jméno;Žvt;ÚČ\n"Rak;1;2\nKrab;1;2', "import.not_csv"),
        ("Žvt: 1\n" + "ÚČ: 1\n" * 1_000, "import.long_block"),
        ("Žvt" + "\t1" * 101, "import.too_wide"),
        ("x\n" * 20_001, "import.too_long"),
        ("Jméno;Žvt;ÚČ\n" + "Rak;1;2\n" * 2_001, "import.too_many"),
    ],
    ids=range(6),
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, code):
    with pytest.raises(Refusal) as refused:
        read(text)
    assert refused.value.code == code


def test_drd_import_gives_a_file_that_plays_and_warns_on_standard_error(tmp_path):
    (tmp_path / "lesni_duch.md").write_text("Žvt: 2\nÚČ: 5/+1\nOČ: 4\nDech: ledový", encoding="utf-8")
    (tmp_path / "nic.txt").write_text("Nikdo\nŽivotaschopnost: -\nÚtočné číslo: -", encoding="utf-8")
    files = [SAMPLES / "bahnak.txt", tmp_path / "lesni_duch.md", tmp_path / "nic.txt", SAMPLES / "bahnak.txt"]
    result = CliRunner().invoke(drd, ["import", *map(str, files)])
    names = [monster["name"] for monster in tomllib.loads(result.stdout)["monster"]]
    assert (result.exit_code, names) == (1, ["Bažinný bahňák", "Lesni duch", "Bažinný bahňák (2)"])
    assert "lesni_duch.md: Lesni duch: Line 4: “Dech: ledový”" in result.stderr
    assert "nic.txt: Nikdo: Line 1: Refused: the block has no number" in result.stderr
    (tmp_path / "all.toml").write_text(result.stdout, encoding="utf-8")
    ghost = Game("basic", "add lesni", files=[tmp_path / "all.toml"])["Lesni duch"]
    assert (ghost["attack"], ghost["damage"], ghost["defence"]) == (5, 1, 4)


def test_the_import_command_reads_a_file_where_there_is_no_console(tmp_path):
    script = f"import {SAMPLES / 'stado.csv'}\nadd říční x2"
    result = CliRunner().invoke(drd, ["run", str(tmp_path / "save.toml")], input=script)
    assert "Říční rak 2 joins" in result.stdout
