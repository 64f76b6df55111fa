"""The plan under the prompt, the keys that play it, and what the console adds to a line."""

import pytest

from app.commands.requests import Done
from app.console.gm_mode import GmMode
from app.console.player_mode import PlayerMode
from tests.console.driving import console
from tests.support import Game
from tests.tactics.tables import bare, fight

CAST = ("add Vorok, Ork x2", "edit all max hp 90", "heal all 90")
MAP = ("map 12 8", "place Vorok c5 east", "place Ork 1 j5 west", "place Ork 2 f5 west")


async def test_one_key_plays_the_plan_one_changes_it_and_one_plays_them_all():
    game = fight("basic", *CAST)
    async with console(game.session) as screen:
        assert "Ork 1 attacks Vorok: nearest" in screen.text
        await screen.press("right")
        assert screen.line == 'attack "Ork 1" Vorok'
        await screen.press("escape", "enter")
        assert bare(game) == ['attack "Ork 1" Vorok']
        assert "Ork 2 attacks Vorok" in screen.text
        await screen.press("ctrl+z", "ctrl+g")
        assert len(bare(game)) == 2


async def test_enter_repeats_a_characters_last_blow_and_at_last_closes_the_fight():
    game = fight("basic", *CAST, "attack Vorok Ork 2 with dagger for 1", first="party")
    async with console(game.session) as screen:
        assert "1 dagger → Ork 2" in screen.text
        await screen.press("enter")
        assert screen.lines[-1] == 'attack Vorok "Ork 2" with dagger'
        await screen.enter("hurt Ork 99")
        assert "60 xp each · 2 foes cleared away" in screen.text
        await screen.press("enter")
        assert (game.state.fight, len(game.state.creatures), game.state[1].sheet.xp) == (None, 1, 60)


async def test_escape_at_a_players_defence_shows_the_turns_that_stand():
    game = fight("basic", *CAST, "dice party real")
    async with console(game.session) as screen:
        await screen.press("ctrl+g")
        await screen.enter("41")
        await screen.press("escape")
        assert "Ork 1 → Vorok, šavle: miss" in screen.text
        assert "The turns before this one stand" in screen.text


async def test_the_players_see_no_plan_and_no_sign_of_a_hidden_turn():
    game = fight("basic", "add Vlk hidden", *CAST)
    async with console(game.session) as screen:
        await screen.press("f9")
        assert "hidden" not in screen.text
        assert "nearest" not in screen.text
        await screen.press("enter", "ctrl+g")
        assert bare(game) == ["next", 'attack "Ork 1" Vorok', 'attack "Ork 2" Vorok']
    assert not any(
        isinstance(PlayerMode(game.session).submit(line), Done) for line in ("plan", "order o1 flee")
    )


@pytest.mark.parametrize(
    ("rules", "shown"),
    [
        ("basic", 'move Vorok to d5; attack Vorok "Ork 2"'),
        ("extended", 'attack Vorok "Ork 2" step to d5'),
        ("house", 'attack Vorok "Ork 2" step to d5'),
    ],
)
def test_an_attack_out_of_reach_is_completed_in_the_console_and_refused_in_a_script(rules, shown):
    game = fight(rules, *CAST, *MAP, first="party")
    mode = GmMode(game.session)
    assert "Too far" in game.refuses("a o2")
    assert mode.read("a o2").text == shown
    assert "Too far" in mode.objection(mode.read("a o1"))
    assert isinstance(mode.submit("a o2 dice 5 1"), Done)
    assert game["Ork 2"]["hp"] == 90 - (5 + 10 - (1 + 3 - 1) - 1)
    game.do("undo")
    assert game["Ork 2"]["hp"] == 90


def test_a_spell_needs_only_its_first_letters():
    game = fight(
        "basic", "add Mira, Zlobr", "edit Mira mana 30", "cast Mira blue bolts Zlobr mana 5", first="party"
    )
    assert GmMode(game.session).read("c bl").text == 'cast Mira "blue bolts" Zlobr mana 5'
    assert GmMode(game.session).read("c pro").text == "cast Mira protoplasm Zlobr"
    assert game.refuses("c bl")


def test_a_blow_at_ones_own_side_and_gear_that_is_not_carried_are_warned_of():
    mode = GmMode(fight("basic", "add Lira, bandit x2").session)
    assert mode.read("a b2 with prak").warning == (
        "Bandit 1 strikes ITS OWN SIDE: Bandit 2. Bandit 1 does NOT CARRY this: sling."
    )
    assert mode.read("a lira").warning == ""


def test_a_word_means_the_attackers_only_such_weapon():
    game = Game("basic", "add Lira, Ork")
    assert game.session.read("a Lira Ork with luk").english == 'attack Lira Ork with "long bow"'
    assert GmMode(game.session).read("a Lira Ork with meč").text == 'attack Lira Ork with "short sword"'
    assert GmMode(game.session).read("a Lira Ork with meč bastard").warning


def test_a_targets_completions_put_foes_first_and_the_nearest_first():
    mode = GmMode(fight("basic", "add Lira", *CAST, *MAP, "place Lira c4", first="party").session)
    assert [each.text for each in mode.complete("a ")][:2] == ['"Ork 2"', '"Ork 1"']
