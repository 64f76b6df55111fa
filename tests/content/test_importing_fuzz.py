"""Whatever the text, the importer gives valid rows or a refusal in words."""

import random
from pathlib import Path

import pytest

from app.subjects.encounters.importing import warnings
from app.text.glossary import MESSAGES
from content.files import load_text
from content.importing.words import data
from content.writing import write_rows
from engine.core.refusal import Refusal
from tests.content.importing import EMPTY, read

TEXTS = [
    *(path.read_text(encoding="utf-8") for path in sorted((Path(__file__).parent / "samples").iterdir())),
    "5 močálníků (Žvt 2, ÚČ 4/+1 (srpy 2× za kolo), OČ 3, POK 4/0, 1 200/6 sídlo) a Vojen: 17 životů, ÚČ 7",
    "A B\nŽvt 1 2\nÚČ 3 4\nOČ 5 6\nZranitelnost drak zvíře, ale K 1/2\nPoklady 2k6 zl",
    "Jméno síla útočnost obrana délka váha cena\n-těžké\nkosa 4 +2 -1 1-2 120 1 zl",
    "",
]
LABELS = [label for labels in data("labels")["keys"].values() for label in labels[:3]]
LABELS += "Žvt ÚČ OČ Jméno Síla Rasa Povolání Zbraně Zbroj Štít Past Dosah Cena Počet routine".split()
PIECES = [
    *"0 1 12 999 1/2 1/0 ½ +3 -1 (+1+2)=3 (zuby) 2x 0x × 2k6 0k0 k%".split(),
    *"1,250 99999999999 ² ٣ \u0301 ß ﬁ İ".split(),
    *"nebo luk pět dvakrát za kolo životů zl magů sídlo elf zloděj úroveň dýka drak ale a Rak".split(),
    *':;,|\t\n\n\n    ()[]+-/="#.*\0',
]


def damaged(chance):
    text = chance.choice(TEXTS)
    for _edit in range(chance.randint(1, 4)):
        pieces = [chance.choice(PIECES) + chance.choice(("", " ")) for _piece in range(chance.randint(0, 6))]
        label = chance.choice(("", "", f"\n{chance.choice(LABELS)}: ", f" {chance.choice(LABELS)} "))
        at = chance.randint(0, len(text))
        text = text[:at] + label + "".join(pieces) + text[at + chance.choice((0, 0, 3, 30)) :]
    return text


@pytest.mark.parametrize("seed", range(4))
def test_any_text_is_imported_as_valid_rows_or_refused_in_words(seed):
    chance = random.Random(seed)
    for text in (damaged(chance) for _text in range(150)):
        try:
            harvest = read(text)
        except Refusal as refusal:
            assert refusal.code.startswith("import.") and refusal.code in MESSAGES, text
            continue
        assert all(remark.code in MESSAGES for block in harvest.blocks for remark in block.remarks), text
        assert all(warnings(EMPTY, harvest)), text
        for chart, rows in harvest.by_chart.items():
            (loaded,) = load_text(write_rows(chart, rows), EMPTY)
            assert len(loaded.rows) == len(rows), text
