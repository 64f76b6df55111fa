import pytest

from app.commands.verb_table import verb_for
from app.subjects.lookup.finding import search, subjects
from app.subjects.lookup.showing import describe
from app.text import language
from content.rulebook import RULEBOOK
from engine.core.charts import CHARTS
from engine.lookup.guide import GUIDE
from tests.support import Game


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("dlou mec", "strength 7"),
        ("LONG SW", "price 40 zl"),
        ("bastard", "== bastard sword"),
        ("krvac", "(n − 1)k6"),
        ("zastr", "intimidate [WHO]"),
        ("table toughness", "out at 1/8"),
        ("tabulka naložení", "mobility 3/4"),
        ("medium crossbow", "ours, not a rulebook's"),
        ("skřet", "short sword"),
        ("petrifying", "== mirror"),
        ("", "fatal failure"),
    ],
)
def test_a_few_letters_of_either_name_find_it(typed, shown):
    assert shown in Game("basic").do(f"look {typed}")


def test_looking_up_changes_nothing_in_a_fight():
    game = Game("house", "add Vorok", "fight")
    before = game.state
    assert "Several match" in game.do("l s")
    assert game.state is before
    assert "Did you mean “halberd”" in game.refuses("look halbred")


def test_the_gms_own_figures_are_shown():
    assert "value 4" in Game("house", "rules sidesteps=4").do("look sidesteps")


@pytest.mark.parametrize("tongue", language.LANGUAGES)
def test_every_row_and_table_can_be_shown(tongue):
    state = Game("basic").state
    language.use(tongue)
    for subject in subjects(state.book):
        assert subject.shown in describe(state, subject)[0].text


def test_every_rule_is_found_by_both_names_and_points_to_what_exists():
    for row in RULEBOOK[GUIDE].values():
        assert row.text and row.text_cs
        assert all(
            row in [s.row for score, s in search(RULEBOOK, name) if not score] for name in (row.name, row.cs)
        )
        assert all(map(verb_for, row.commands)), row.name
        assert set(row.tables) <= CHARTS.keys(), row.name


def test_spells_and_items_are_shown_in_czech():
    game = Game("basic")
    language.use("cs")
    assert "trvání 1-3 směny" in game.do("najdi hypnóza")
    assert "suroviny 10 zl" in game.do("najdi rudého")


def test_a_race_shows_its_ranges_and_its_alignments_by_k10():
    text = Game("basic").do("rule kroll")
    assert "180–245" in text
    assert "2000–4000" in text
    assert "1–2 chaotic good, 3–5 neutral, 6–8 chaotic evil, 9–10 lawful evil" in text


def test_a_casters_figures_stand_beside_their_scores():
    text = Game("basic").do("rule alchemist")
    assert "mana, level 3 DEX ≤9: 31 · ≤11: 35 · ≤13: 38 · ≤14: 40" in text
    assert "success % DEX ≤9: 32 · ≤12: 47" in text
