"""A character's numbered choices, the ways out of a refusal, and dice on one key."""

import asyncio

import pytest

from app.console import single_keys
from app.console.choice_list import ChoiceList
from app.console.gm_mode import GmMode
from engine.core.events import Rolled
from tests.console.driving import console
from tests.material import fights, own_game
from tests.support import Game

MAP = "map 16 8", "place Vorok c4 east", "place Ork 1 d4 west", "place Ork 2 o4 west"


def orks(rules="basic", *lines):
    return Game(
        rules, "add Vorok", "add Ork x2", "edit Ork max hp 99", "heal Ork 99", *lines, "fight dice 6 1"
    )


def rows(game, who=0):
    choices = ChoiceList(game.session.history, who or game.state.active)
    return [choices.words(course).text for course in choices.courses]


def typed_rolls(game):
    return [e.natural for e in game.session.history.entries[-1].events if isinstance(e, Rolled) and e.typed]


def test_a_wizard_is_offered_spells_first_and_no_area_catches_a_friend(tmp_path):
    game = fights.boss(tmp_path)
    assert rows(game)[0].startswith("Ohnivá koule (10 mana)")  # A third of her 31 mana, at 5 a die.
    game.do("place Hromdal h3", "place Pipin j5", "place Radovan m4")
    assert not any("⚠" in row for row in rows(game))
    assert len(rows(game)) == 9


def test_a_wounded_character_is_offered_its_potion():
    game = own_game("basic", "add Vlk", "hurt Hromdal 40", "fight dice 6 1")
    assert any(row.startswith("potion of the red cross") for row in rows(game, who=1)[:3])


@pytest.mark.parametrize("keys", [["2"], ["ě"], ["down", "enter"], ["tab", "enter"]])
async def test_another_foe_is_a_key_or_two_away(keys):
    async with console(orks().session, (120, 35)) as screen:
        await screen.press(*keys)
        assert screen.lines[-1] == 'attack Vorok "Ork 2"'


async def test_a_letter_of_the_czech_number_row_waits_for_the_rest_of_a_word(monkeypatch):
    game = orks()
    async with console(game.session, (120, 35)) as screen:
        await screen.press("š", "p")
        assert screen.line == "šp"
        monkeypatch.setattr(single_keys, "PAUSE", 0.01)
        entries = len(screen.lines)
        await screen.press("escape", "š")
        while len(screen.lines) == entries:
            await asyncio.sleep(0.01)
        assert not screen.line


async def test_the_arrows_change_the_weapon_and_the_mana(tmp_path):
    async with console(orks("basic", "give Vorok dagger").session, (120, 35)) as screen:
        await screen.press("right", "enter")
        assert " with " in screen.lines[-1]
    async with console(fights.boss(tmp_path).session, (120, 35)) as screen:
        await screen.press("right", "space")
        assert screen.line.endswith("mana 15")


async def test_f5_lists_the_choices_before_the_verbs():
    async with console(orks().session, (120, 35)) as screen:
        await screen.press("f5", "enter")
        assert screen.lines[-1] == 'attack Vorok "Ork 1"'


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("atack Ork 1", "attack Ork 1"),
        ("attack Ork 1 with dagger", "equip Vorok dagger"),
        ("step Vorok to h4", "step Vorok to "),
        ("attack Ork 2", "Vorok to "),
    ],
)
def test_a_refusal_offers_its_way_out(line, offered):
    game = orks("house", "give Vorok dagger", *MAP)
    mode = GmMode(game.session)
    first = mode.ways_out(line, mode.submit(line))[0]
    assert offered in first[0]
    game.do(*first)


async def test_a_digit_takes_the_way_out():
    async with console(orks().session) as screen:
        await screen.enter("Vorok útočí na orka")
        await screen.press("2")
        assert (screen.lines[-1], screen.line) == ('attack Vorok "Ork 2"', "")


async def test_rolls_that_are_due_together_are_asked_together_and_each_takes_one_key():
    game = orks("basic", "dice all real")
    async with console(game.session) as screen:
        await screen.press("1")
        assert "Vorok, attack: k6+" in screen.text
        assert "Ork 1, defence: k6+" in screen.text
        await screen.press("6", "2", "3")
        assert typed_rolls(game) == [8, 3]
        await screen.enter("attack Vorok Ork 1 force", "6 1 4")
        assert typed_rolls(game) == [7, 4]


async def test_a_sum_that_begins_with_one_and_an_enter_out_of_habit_do_no_harm(monkeypatch):
    monkeypatch.setattr(single_keys, "PAUSE", 60)
    monkeypatch.setattr(single_keys, "HABIT", 60)
    game = orks("basic", "dice all real")
    async with console(game.session) as screen:
        await screen.press("1", "1", "3", "enter", "4", "enter")
        assert (typed_rolls(game), screen.lines[-1]) == ([13, 4], 'attack Vorok "Ork 1"')


async def test_a_one_and_a_quick_next_digit_with_no_enter_are_no_sum(monkeypatch):
    monkeypatch.setattr(single_keys, "PAUSE", 60)
    game = orks("basic", "dice all real")
    async with console(game.session) as screen:
        await screen.enter("attack Vorok Ork 1")
        await screen.press("2", "1", "3")
        screen.app.main_screen._single_keys._commit()
        await screen.press()
        assert typed_rolls(game) == [2, 1]


async def test_on_a_small_screen_the_fallen_say_why_they_are_down():
    game = Game("house", "add party", "add Ork x2", "map", "hurt Vorok 99 shadow", "away Lira", "fight")
    async with console(game.session, (80, 24)) as screen:
        rows = screen.text.splitlines()[:9]
        assert any("Vorok" in row[:29] and "OUT" in row[:29] for row in rows)
        assert any("Lira" in row[:29] and "away" in row[:29] for row in rows)


def attacked_wizard():
    return Game("house", "add Mira", "add Ork", "fight dice 1 6")


def test_in_a_script_a_caster_keeps_its_spell_unless_the_line_says_defend():
    attacked_wizard().do("attack Ork Mira for 1", "next", "cast Mira blue bolts Ork")
    game = attacked_wizard()
    game.do("attack Ork Mira dice 1 5", "next", "cast Mira blue bolts Ork")
    game = attacked_wizard()
    game.do("attack Ork Mira defend dice 1 5")
    assert "only a short action" in game.refuses("cast Mira blue bolts Ork")
    assert "has defended" in ChoiceList(game.session.history, 1).title


async def test_a_caster_is_asked_once_if_its_player_says_always():
    game = attacked_wizard()
    async with console(game.session) as screen:
        await screen.enter("attack Ork Mira dice 1 5")
        assert "would cost a spell" in screen.text
        await screen.press("3")
        await screen.enter("round force dice 1 6", "attack Ork Mira dice 1 5")
        assert not game.session.pending
        assert game.state[1].tally["defence"] == 1


def test_an_area_names_whom_it_catches_before_enter(tmp_path):
    game = fights.boss(tmp_path)
    hint = GmMode(game.session).read("Ylvael sešle ohnivou kouli na f4")
    assert (
        hint.warning == "It catches FRIENDS: Ylvael z Jitřního hvozdu."
    )  # Two fathoms from d4, and from h4.
    assert {game.state[who].label for who in hint.aimed.creatures} == {"Ylvael z Jitřního hvozdu", "Zlobr"}
    assert len(hint.aimed.area) == 1 + 6 + 12


def test_a_second_potion_within_its_pause_is_warned_of():
    game = own_game("basic", "hurt Hromdal 40")
    mode, line = GmMode(game.session), "Hromdal vypije lektvar"
    assert not mode.read(line).warning
    game.do(line)
    assert "TOO RECENTLY" in mode.read(line).warning
