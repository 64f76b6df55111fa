"""Creature files and overriding tables, as people write and save them."""

import unicodedata

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from app.text.glossary import MESSAGES, explain
from content.files import load_file, load_text, read_text
from content.keys import spellings
from content.rulebook import RULEBOOK
from content.values import fields_of
from content.writing import write_rows
from engine.core import limits
from engine.core.charts import CHARTS
from engine.core.events import replay
from engine.core.refusal import Refusal
from engine.core.sheets import CHARACTERS, MONSTERS, Attack
from engine.core.state import State
from engine.creatures.gear import WEAPONS
from tests.support import CAST

EMPTY = State(book=RULEBOOK)
GOAT = """[[monster]]
name = "Šedý kozel"
viability = "2"
attacks = [{ name = "růžky", attack = 4, damage = -1 }]
defence = 3
size = "B"
"""
HERO = '[[character]]\nname = "Běta"\nrace = "elf"\nclass = "zloděj"\nhp = 9\n' + "".join(
    f"{key} = 12\n" for key in ("str", "dex", "con", "int", "cha")
)


def book_with(text):
    return replay(EMPTY, load_text(text, EMPTY)).book


@pytest.fixture
def file(tmp_path):
    return tmp_path / "moje.toml"


def complaint(file, text):
    file.write_bytes(text if isinstance(text, bytes) else text.encode())
    with pytest.raises(Refusal) as refused:
        load_file(file, EMPTY)
    return explain(EMPTY, refused.value)


@pytest.mark.parametrize(
    "saved",
    [
        GOAT.encode(),
        GOAT.encode("utf-8-sig"),
        GOAT.replace("\n", "\r\n").encode("cp1250"),
        GOAT.replace("\n", "\r\n").encode("utf-16"),
        b"\xfe\xff" + GOAT.encode("utf-16-be"),
        GOAT.replace("\n", "\r").encode(),
        GOAT.replace(" ", "\xa0").encode(),
        unicodedata.normalize("NFD", GOAT).encode(),
        ("# Moje zvěř\n" + GOAT.replace("\n", "  # pozn.\n")).encode(),
        GOAT.replace("monster", "Monster").replace("defence", "DEFENCE").replace('"B"', '"b"').encode(),
        GOAT.replace("[[monster]]", "[monster]").replace("= 3", '= "3"').replace('"2"', "2").encode(),
        '[["Nestvůra"]]\n"jméno" = "Šedý kozel"\nzivotaschopnost = 2\n"Útoky" = "růžky 4/−1"\n'
        '"OČ" = 3\nvelikost = "B"'.encode(),
    ],
)
def test_a_file_reads_the_same_however_it_is_saved(file, saved):
    file.write_bytes(saved)
    goat = replay(EMPTY, load_file(file, EMPTY)).book[MONSTERS]["Šedý kozel"]
    assert (str(goat.viability), goat.defence, goat.size) == ("2", 3, "B")
    assert goat.attacks == (Attack(name="růžky", attack=4, damage=-1),)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
@pytest.mark.parametrize("text", ["ÚČ 5", "Ďáblík", "Žádné 49 33 25 12\nMírné 44 29 22 11", "„Kůň“ – šíp"])
def test_short_czech_texts_are_decoded_rightly(file, text, encoding):
    file.write_bytes(text.encode(encoding))
    assert read_text(file) == text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            GOAT.replace("defence", "defnce"),
            ["Šedý kozel", "Unknown key “defnce”", "Did you mean “defence”?"],
        ),
        (GOAT.replace("damage", "damge"), ["Šedý kozel", "attacks", "Did you mean “damage”?"]),
        (GOAT.replace("monster", "monstr"), ["Did you mean “monster”?"]),
        (GOAT + "obrna = 2", ["Did you mean “obrana”?"]),
        (GOAT + "obrana = 2", ["“obrana” is given twice"]),
        (GOAT.replace('"B"', '"F"'), ["Šedý kozel: size: Unknown value “F”"]),
        (GOAT.replace("= 3", "= 3.5"), ["Šedý kozel: defence: “3.5” is not a whole number"]),
        (GOAT + "hp = 0", ["hp: 0 is not between 1 and"]),
        (GOAT + 'routine = ["ruzky", "ružk"]', ["routine", "Did you mean “růžky”?"]),
        (GOAT + GOAT, ["Šedý kozel: The file gives this name twice"]),
        (GOAT.replace('"2"', "1/2"), ["Line 3 is not valid TOML"]),
        (GOAT.replace("name =", "cs =", 1), ["monster 1: Missing: name"]),
        (HERO + 'weapons = ["dlouhý mek"]', ["Běta: weapons", "Did you mean “dlouhý meč”?"]),
        (HERO.replace("elf", "elft"), ["Běta: race", "Did you mean “elf”?"]),
        (HERO.replace("hp = 9", ""), ["Běta: Missing: hp"]),
        (HERO.replace("name", '"název"').replace("elf", "x"), ["Běta: race"]),
        ("# nic\n", ["holds no creatures"]),
        ('replace = ["races"]\n' + GOAT, ["“races” cannot be replaced whole"]),
        ("a = " + "[" * 5000, ["not valid TOML"]),
        (b"PK\x03\x04\x81\x83\x88\x90\x98" * 9, ["is not text"]),
        (b" " * (limits.FILE_BYTES + 1), ["larger than 5 MB"]),
    ],
    ids=lambda value: value[-1] if isinstance(value, list) else "",
)
def test_an_error_names_the_file_the_creature_the_key_and_the_nearest_spelling(file, text, words):
    message = complaint(file, text)
    assert [word for word in [str(file), *words] if word not in message] == [], message


def test_a_row_of_a_table_is_overridden_key_by_key():
    sword = book_with('[[weapons]]\nname = "Dlouhý meč"\ndamage = 2')[WEAPONS]["long sword"]
    assert (sword.strength, sword.damage, sword.weight) == (7, 2, 100)


def test_a_sheet_may_use_a_row_that_stands_later_in_the_file():
    book = book_with(
        HERO + 'weapons = "kosa; dýka"\n[[weapons]]\nname = "kosa"\nstrength = 4\nlength = [1, 2]'
    )
    assert book[CHARACTERS]["Běta"].weapons == ("kosa", "dagger")


def test_a_table_of_bands_is_replaced_whole():
    book = book_with('replace = ["bonuses"]\n[[bonuses]]\nname = "any"\nup_to = 99\nbonus = 1')
    assert list(book[CHARTS["bonuses"]]) == ["any"]


@pytest.mark.parametrize("chart", [MONSTERS, CHARACTERS, CHARTS["encounter"]], ids=lambda chart: chart.name)
def test_what_is_written_reads_back_the_same(chart):
    rich = (
        HERO + 'items = { "pochodeň" = 3, "klíč" = 1 }\ncoins = "12 zl 5 st"\nalignment = "zákonné dobro"\n'
    )
    rows = book_with(CAST.read_text(encoding="utf-8") + "\n" + rich)[chart]
    assert book_with(write_rows(chart, list(rows.values())))[chart] == rows


def test_no_two_keys_of_a_row_share_a_spelling():
    for chart in CHARTS.values():
        every = [fold for key in fields_of(chart.row) for fold in set(spellings(key))]
        assert len(every) == len(set(every)), chart.name


WORDS = ["", "B", "1/2", "2k6", "-1", "ano", "dýka", "elf", "goblin x2", "c4-a1", "5x5", "a 1/2", "a: 1", "²"]
VALUES = st.recursive(
    st.sampled_from(WORDS) | st.text(max_size=6) | st.integers() | st.floats() | st.booleans() | st.dates(),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["name", "attack", "ranges", "head", "at", "sheet"]), inner, max_size=3
        )
    ),
    max_leaves=5,
)


@st.composite
def files(draw):
    chart = CHARTS[draw(st.sampled_from(["monster"] * 20 + ["encounter"] * 8 + sorted(CHARTS)))]
    row = draw(st.dictionaries(st.sampled_from(sorted(fields_of(chart.row))), VALUES, max_size=2))
    base = {"name": next(iter(RULEBOOK[chart]), "x")} | (
        {"creatures": "wolf"} if chart.name == "encounter" else {}
    )
    return tomli_w.dumps({chart.name: [base | row]})


@settings(max_examples=400)
@given(
    files() | st.builds(lambda at, text: GOAT[:at] + text + GOAT[at + 1 :], st.integers(0, 130), st.text())
)
def test_any_file_is_loaded_or_refused_in_words(text):
    try:
        events = load_text(text, EMPTY)
    except Refusal as refusal:
        assert refusal.code in MESSAGES
    else:
        assert any(event.rows for event in events)
