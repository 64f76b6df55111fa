"""Czech words agree with a creature's gender and with numbers."""

import re

import pytest

from app.audience.log import tell_step
from app.audience.own_sheet import own_sheet
from app.audience.view import players_view
from app.export.document import gm_document
from app.export.text import as_text
from app.log.entries import tell_entry
from app.review.timeline import Timeline
from app.text import language
from app.text.agreement import Name, Template
from app.text.lines import Span, spans
from app.views.sections import sheet_lines
from content.genders import gender_of, gender_of_name
from content.rulebook import RULEBOOK
from engine.core.effects import CONDITIONS
from engine.core.sheets import MONSTERS
from tests.catalogue import translations
from tests.console.driving import console
from tests.material import HERE, own_game
from tests.support import Game, players_log, table_view
from tests.test_random_evenings import play

SHEET = "{}\n{}\nÚroveň: 1\nSíla 9 Obratnost 9 Odolnost 9 Inteligence 9 Charisma 9\nŽivoty: 7\n"


@pytest.fixture(autouse=True)
def in_czech(isolated):
    language.use("cs")


def sheet_of(game, name):
    return "\n".join(line.text for line in sheet_lines(game.state, game.creature(name)))


@pytest.mark.parametrize(
    ("count", "text"),
    [
        (0, "0 magů"),
        (1, "1 mag"),
        (3, "3 magy"),
        (5, "5 magů"),
        (22, "22 magů"),
        ("4", "4 magy"),
        ("k6", "k6 magů"),
    ],
)
def test_a_word_agrees_with_a_number(count, text):
    assert language._("{n} mana").format(n=count) == text
    assert "".join(span.text for span in spans(language._("{n} mana"), n=Span(str(count)))) == text


def test_a_word_agrees_with_a_name_and_a_value_is_never_a_template():
    template, name = Template("{who} {who:padl|padla|padlo}"), Name.of("{Ylvael}", "female")
    assert template.format(who=name) == "{Ylvael} padla"
    assert "".join(span.text for span in spans(template, who=Span(name, "party"))) == "{Ylvael} padla"
    assert template.format_map({"who": "Strašidlo"}) == "Strašidlo padlo"


def test_no_translation_has_one_form_for_every_count():
    """Limits are left out: each is a constant of five or more."""
    counted = (
        r"\{(?!limit)\w+\} (mag[yů]?|život[yů]?|sáh[yů]?|kol[oa]?|směn[ay]?|šíp[yů]?|bod[yů]?|kus[yů]?)\b"
    )
    plain = (message.string for _text, message in translations() if isinstance(message.string, str))
    assert [text for text in plain if re.search(counted, re.sub(r"\{(who|text)\}", "", text))] == []


def test_a_time_agrees_in_a_line():
    session = Game("basic").session
    shown = [session.read(f"wait {count} shifts").shown for count in (1, 2, 5)]
    assert shown == ["čekej 1 směnu", "čekej 2 směny", "čekej 5 směn"]


@pytest.mark.parametrize(
    ("gender", "names"),
    [
        (
            "male",
            "Bodo, Hejtman Kroupa, Starosta Vojtěch, Strážce 2, Alchymista, Černý rytíř, Honza, Hrabě, 13",
        ),
        ("female", "Anežka, Hostinská Běta, Kostra 3, Čarodějnice, Lesní paní, Myš, Zlá saň, Dagmar, Lucie"),
        ("neuter", "Strašidlo, Dítě, Vlčí mládě, Ohnivé oko, Monstrum"),
    ],
)
def test_a_names_gender(gender, names):
    assert [name for name in names.split(", ") if gender_of_name(name) != gender] == []


def test_the_genders_of_the_built_in_monsters():
    others = {m.cs for m in RULEBOOK[MONSTERS].values() if gender_of_name(m.cs) != "male"}
    assert others == {"černá kočka", "obří krysa", "zmije", "zombie", "harpyje", "mumie", "wyverna"}


def test_every_condition_that_is_an_adjective_has_its_forms():
    rows = RULEBOOK[CONDITIONS].values()
    assert [row.cs for row in rows if re.fullmatch(r"\w+[ýl]", row.cs) and len(row.cs_forms) != 2] == []


@pytest.mark.parametrize(
    ("name", "facts", "gender"),
    [
        ("Ylvael", "Rasa: elfka\nPovolání: kouzelník", "female"),
        ("Ylvael", "Rasa: člověk\nPovolání: hraničářka", "female"),
        ("Ylvael", "Rasa: člověk\nPovolání: čarodějnice", "female"),
        ("Ylvael", "trpaslice, válečník", "female"),
        ("Ylvael", "Rasa: elf\nPovolání: zloděj\nPohlaví: žena", "female"),
        ("Ylvael", "Race: elf\nClass: thief\nSex: F", "female"),
        ("Ylvael", "Rasa: elf\nPovolání: alchymista", "male"),
        ("Běta", "Rasa: elf\nPovolání: zloděj", "female"),
        ("Sláva", "Pohlaví: muž\nRasa: elf\nPovolání: zloděj", "male"),
    ],
)
def test_a_pasted_sheets_gender(tmp_path, name, facts, gender):
    (tmp_path / "sheet.txt").write_text(SHEET.format(name, facts), encoding="utf-8")
    game = Game("basic", f"import {tmp_path / 'sheet.txt'}", f"add {name}", files=())
    assert (gender_of(game.creature(name)), game.sheet(name).notes) == (gender, "")


def test_conditions_agree_wherever_they_are_shown():
    game = own_game("basic", "přidej Anežka neutrální", "přidej Strašidlo životy 5")
    assert game.do("nastav Anežka, Strašidlo, Pipin uprchl").splitlines() == [
        *("Anežka: uprchla", "Strašidlo: uprchlo", "Pipin Šťouravý: uprchl")
    ]
    assert game.do("nastav Ylvael neviditelný") == "Ylvael z Jitřního hvozdu: neviditelná"
    state, ylvael = game.state, game.creature("Ylvael z Jitřního hvozdu")
    shown = [
        sheet_of(game, ylvael.label),
        str(next(row.badges for row in table_view(state).party if row.label == ylvael.label)),
        str(next(each.condition_words for each in players_view(state).party if each.name == ylvael.label)),
        str(own_sheet(state, ylvael.id).conditions),
        str(players_log(game.session.history)[-1]),
        as_text(gm_document("", game.session.history)),
        game.do("zruš Ylvael neviditelná"),
        game.refuses("zruš Ylvael neviditelný"),
    ]
    assert [text for text in shown if "neviditelná" not in text] == []
    assert game["Anežka"]["conditions"] == ["fled"]


def test_a_race_and_a_class_agree_and_are_in_the_readers_language():
    game = own_game("basic")
    assert own_sheet(game.state, 2).calling == "elfka čarodějka 6"
    assert "trpaslík bojovník 7" in sheet_of(game, "Hromdal Železná pěst")
    with language.speaking("en"):
        assert own_sheet(game.state, 2).calling == "elf sorcerer 6"
        assert "dwarf champion 7" in sheet_of(game, "Hromdal Železná pěst")
        assert "champion → swordsman" in game.do("edit Hromdal class swordsman")


def test_a_gender_is_corrected_in_either_language():
    game = Game("basic", "přidej Kroupa životy 9")
    assert game.do("uprav Kroupa pohlaví muž") == "Kroupa: pohlaví – → muž"
    assert game.do("nastav Kroupa zrychlený") == "Kroupa: zrychlený"
    game.do("edit Kroupa gender female")
    assert "zrychlená" in sheet_of(game, "Kroupa")
    assert game.reloaded().state == game.state
    assert "„žena“" in game.refuses("uprav Kroupa pohlaví femal")


def test_a_character_that_is_created_in_the_feminine_is_a_woman():
    game = Game("basic", "vytvoř Ylvael elfka kouzelník", "vytvoř Dorn trpaslík válečník")
    assert [own_sheet(game.state, who).calling for who in (1, 2)] == [
        "elfka kouzelnice 1",
        "trpaslík válečník 1",
    ]


async def test_the_sheets_form_has_the_gender():
    game = Game("basic", "add Vorok")
    async with console(game.session) as screen:
        await screen.enter("uprav Vorok")
        screen.app.screen.fields["gender"].editor.value = "žena"
        await screen.press("ctrl+s")
    assert game.sheet("Vorok").gender == "female"


def test_the_grammar_does_not_betray_what_a_renamed_monster_is():
    told = []
    for kind in ("mumie", "kostlivec"):
        game = Game("basic", f"přidej {kind} skrytě", f"uprav {kind} jméno Poutník", "odhal Poutník")
        game.do("nastav Poutník nehybný")
        told.append(tell_step(game.session.history.steps()[-1]).lines[-1].text)
    assert told == ["Poutník: nehybný"] * 2


def test_a_refusal_agrees():
    game = Game("basic", "add Lira, Vorok")
    assert "Lira není alchymistka" in game.refuses("vyrob Lira lektvar rudého kříže")
    assert "Vorok není alchymista" in game.refuses("vyrob Vorok lektvar rudého kříže")


def test_a_plan_needs_no_case_of_a_spells_name():
    game = Game("basic", "add Vorok", "přidej černokněžník", "fight dice 1 6")
    assert re.search(r"Černokněžník sesílá: \w", game.do("plán"))


def test_a_monsters_attack_and_a_suggestion_are_in_czech():
    game = Game("basic", "add Vorok", "přidej vrrk", "fight dice 1 6")
    assert "tlama má dosah 1" in game.refuses("útok Vrrk Vorok vzdálenost 5")
    assert "Nemá to být „kyj“?" in game.refuses("uprav Vorok zbraně clubb")


def test_played_lines_are_told_in_czech_and_czech_ones_as_they_were_typed():
    game = Game("basic", "add Vorok", "add Ork", "fight dice 6 1", "attack Vorok Ork with dagger dice 1 5")
    assert game.do("undo") == "Vzato zpět: útok Vorok Ork zbraň dýka kostky 1 5"
    game.do("u vor ork kostky 2 5")
    play(game.session, "amend 3 fight dice 5 1")
    history = game.session.history
    assert tell_entry(history, 7)[0].text == "Oprava: oprav 3 boj kostky 5 1"
    lines = [frame.line for frame in Timeline(history).frames[1:]]
    assert lines == ["přidej Vorok", "přidej Ork", "boj kostky 5 1", "u vor ork kostky 2 5"]


async def test_in_a_czech_console_a_built_in_monster_joins_in_czech_and_in_a_script_as_typed():
    game = Game("basic", "add wolf", files=())
    async with console(game.session) as screen:
        await screen.enter("přidej 2 goblin, giant rat", "tajně přidej troll")
    names = [creature.label for creature in game.state.creatures.values()]
    assert names == ["Wolf", "Skřet 1", "Skřet 2", "Obří krysa", "Trol"]


def test_wandering_monsters_that_stay_away_are_no_fatal_failure():
    game = own_game("basic", f"import {HERE / 'barrow.md'}", "vstup")
    assert game.do("čekej 3 směny kostky 60").splitlines()[0].endswith("proti 15 %: nic")


def test_a_treasures_mana_is_an_amount():
    game = Game("basic", "add Vorok", "add Ork", "edit Ork treasure 10/2", "fight", "hurt Ork 99")
    assert "10 zl, 2 magy v kouzelných předmětech" in game.do("konec")
