from string import Formatter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.commands.completion import complete
from app.commands.requests import Refused
from app.commands.verb_table import VERBS
from app.text import language
from app.text.glossary import MESSAGES
from tests.support import Game


@pytest.fixture
def game():
    return Game("house", "add Vorok, Rytíř, Lira", "add Ork x4", 'add "Velký Pavouk" x2 hp 9', "add Zlobr")


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("a vor o2", 'attack Vorok "Ork 2"'),
        ("ÚTOK rytir ork 2 naplocho", 'attack Rytíř "Ork 2" flat'),
        ("attack Vorok → vp2", 'attack Vorok "Velký Pavouk 2"'),
        ("attack Vorok velky pavouk 1 -1", 'attack Vorok "Velký Pavouk 1" -1'),
        ("attack „Ork 1“ Vorok", 'attack "Ork 1" Vorok'),
        ("u lira zlo s kr m", 'attack Lira Zlobr with "short sword"'),
        ("a o1-3 vor,lira", 'attack "Ork 1", "Ork 2", "Ork 3" Vorok, Lira'),
        ("zraň družina 1k6 + 2", "hurt party k6+2"),
        ("hurt Ork 3-8", None),
        ("set Vorok blessed +1", None),
        ("útok Lira Zlobra s krátkým mečem", 'attack Lira Zlobr with "short sword"'),
        ("ošetři Vorok Liru", "aid Vorok Lira"),
        ("hurt Vorok 3+1", None),
        ("add Obr viability 3+1", "add Obr viability 3+1"),
        ("hurt oě ěč", 'hurt "Ork 2" 24'),
        ("nastav vor leží na 3 kola", "set Vorok prone for 3 rounds"),
        ("wait 10min", "wait 10 min"),
        ("pravidla domácí, +výzbroj", "rules house,+arms"),
    ],
)
def test_a_line_is_spelled_out(game, line, meaning):
    reading = game.session.read(line)
    assert (None if reading.refusal else reading.english) == meaning


def test_a_spelled_out_line_reads_the_same_in_either_language(game):
    for line in ("a vor o2 s dy +2 zezadu", "set o1-2 požehnaný attack +1 for 2 kola", "equip lira sav drop"):
        reading = game.session.read(line)
        assert game.session.read(reading.english).order == reading.order
        language.use("cs")
        assert game.session.read(reading.shown).order == reading.order


def test_an_ambiguous_name_lists_its_matches(game):
    assert "Ork 1, Ork 2, Ork 3, Ork 4" in game.refuses("attack Vorok or")


def test_an_unknown_name_is_called_so_wherever_it_stands(game):
    game.do("fight dice 6 1")
    for line in ("attack Lira Drak", "attack Drak", "sleep Drak"):
        assert "Nobody called “Drak”" in game.refuses(line)


def test_zt_is_experience(game):
    game.do("uprav Vorok zt 20")
    assert (game["Vorok"]["xp"], game["Vorok"]["hp"]) == (20, 30)


def test_a_label_wins_over_a_kind(game):
    assert "amount" in game.refuses("hurt Ork 1")
    game.do("hurt Ork 5")
    assert [game[f"Ork {n}"]["hp"] for n in (1, 4)] == [11, 11]


def test_the_active_creature_may_be_left_out(game):
    game.do("fight dice 6 1")
    assert game.session.read("a o1").english == 'attack Vorok "Ork 1"'
    assert game.session.read("a lira o1").english == 'attack Lira "Ork 1"'
    assert game.session.read("a vor").missing
    assert game.session.read("a lira →").missing


@pytest.mark.parametrize(
    ("line", "first"),
    [
        ("att", "attack "),
        ("útok vo", "útok Vorok "),
        ("attack Vorok ", 'attack Vorok "Ork 1" '),
        ("attack Vorok velky p", 'attack Vorok "Velký Pavouk 1" '),
        ("attack Vorok Zlobr with dý", "attack Vorok Zlobr with dagger "),
        ("hurt Vorok, li", "hurt Vorok, Lira "),
        ("set Lira pr", "set Lira prone "),
    ],
)
def test_completion(game, line, first):
    assert complete(line, game.state)[0].line == first


WORDS = sorted(
    {spelling for verb in VERBS for option in verb.options if option.word for spelling in option.word.said}
    | set(
        'Vorok Lira Ork o1 o1-4 party enemies , " → 0 1 3 -1 +2 x2 99999999999 k6 1k0 c4 z99 = =14 -'.split()
    )
    | set("force dice prone rounds min dagger half str ² ٣ \0 [/] {who} 1/2 1-6/2-12".split())
)


@settings(max_examples=300)
@given(
    st.sampled_from([verb.name for verb in VERBS]),
    st.lists(st.sampled_from(WORDS) | st.text(max_size=5), max_size=5),
)
def test_any_line_gets_an_answer_in_words(verb, words):
    game = Game("house", "add Vorok, Lira", "add Ork x2", "fight dice 6 1")
    line = " ".join([verb, *words])
    complete(line, game.state)
    if verb not in ("saveas", "load", "forecast"):
        outcome = game.session.submit(line)
        if isinstance(outcome, Refused):
            assert outcome.code in MESSAGES.keys() - {"command.crashed", "save.bad_value"}
            assert len(game.session.history) == 3
            asked_for = {name for _, name, _, _ in Formatter().parse(MESSAGES[outcome.code]) if name}
            assert asked_for <= outcome.refusal.details.keys()
        assert game.reloaded().state == game.state


def test_a_line_past_the_limit_is_refused_at_once(game):
    assert "2000" in game.refuses("note " + "x" * 3000)


def test_a_label_that_is_nearly_a_condition_is_set_and_the_condition_is_suggested():
    game = Game("basic", "add Ork")
    assert "Did you mean “prone”?" in game.do("set Ork prnoe")
    assert "Did you mean" not in game.do("set Ork blessed")
    assert "Did you mean" not in game.do("set Ork prone")
    assert sorted(game["Ork"]["conditions"]) == ["blessed", "prnoe", "prone"]
