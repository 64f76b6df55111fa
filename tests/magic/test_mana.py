import pytest

from app.views.sections import sheet_lines
from tests.magic.support import game


def sheet_text(played, name):
    return "\n".join(line.text for line in sheet_lines(played.state, played.creature(name)))


@pytest.mark.parametrize(
    ("name", "changes", "mana"),
    [
        ("Mira", ["level 1", "int 14"], 8),
        ("Mira", ["level 5", "int 21"], 31),
        ("Mira", ["level 4", "int 9"], 14),
        ("Lira", ["level 1"], 0),
        ("Lira", ["level 4", "int 18"], 13),
        ("Alba", ["dex 14"], 40),
        ("Alba", ["dex 15"], 42),
        ("Alba", ["level 5", "dex 20"], 184),
        ("Vorok", [], 0),
    ],
)
def test_mana_follows_the_class_table(name, changes, mana):
    assert game(f"add {name}", *(f"edit {name} {change}" for change in changes))[name]["mana"] == mana


def test_past_level_five_its_figure_stands_in_and_says_so():
    played = game("add Mira", "edit Mira level 8")
    assert "28/28 · as at level 5" in sheet_text(played, "Mira")
    played.do("edit Mira max mana 40")
    assert "40/40 · success 85 %" in sheet_text(played, "Mira")


def test_edit_sets_what_is_left_and_raises_the_most_if_it_must():
    played = game("add Mira", "add Ork", "edit Mira mana 4", "uprav Ork magy 9")
    assert [(played[n]["mana"], played[n]["max_mana"]) for n in ("Mira", "Ork")] == [(4, 18), (9, 9)]


def test_mana_returns_by_three_shifts_of_meditation_once_after_each_sleep():
    played = game("add Mira", "add Lira", "edit Mira mana 1", "edit Lira mana 0")
    assert "after a night's sleep" in played.refuses("meditate Mira")
    assert "meditate" in played.do("sleep")
    assert played["Mira"]["mana"] == 1
    before = played.state.clock
    played.do("meditate")
    assert (played["Mira"]["mana"], played["Lira"]["mana"], played.state.clock - before) == (18, 3, 1800)
    played.do("edit Mira mana 1")
    played.refuses("meditate Mira")


def test_an_hours_rest_is_no_sleep():
    game("add Mira", "edit Mira mana 1", "rest", rules="house").refuses("meditate Mira")


def test_an_alchemists_mana_returns_only_with_a_level():
    played = game("add Alba", "edit Alba mana 5", "sleep")
    assert "next level" in played.refuses("meditate Alba")
    played.do("edit Alba level 4")
    assert played["Alba"]["mana"] == 90
    played.do("make Alba red cross free")
    assert played["Alba"]["mana"] == 85


def test_too_many_spells_warn_and_are_kept():
    played = game("add Mira", "edit Mira level 1")
    assert "allows at this level (3)" in played.do("learn Mira magic shield")
    assert len(played.sheet("Mira").spells) == 4
    assert "already knows" in played.refuses("learn Mira blue bolts")
    played.do("forget Mira blue bolts")
    assert "does not know" in played.refuses("cast Mira blue bolts Mira")


def test_the_sheet_shows_spells_and_abilities():
    played = game("add Drak", "add Vorok", "use Drak fiery Vorok")
    text = sheet_text(played, "Drak")
    assert "blue bolts 3+" in text
    assert "fiery breath dex ~ 8 ~ k6 fire/3k6 fire, 1/2 today" in text
