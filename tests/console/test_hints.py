"""Where a new GM would stop and think, the console says what to type."""

import pytest

from app.campaign.recap import behind_the_screen
from app.cli.demo import dungeon_session
from app.console.tips import tip_for
from app.text.language import speaking
from engine.core.state import DAY
from tests.console.driving import console
from tests.dungeon.support import TOMB, delve, state
from tests.support import Game, table_view


def test_a_walk_that_stopped_on_its_way_is_offered_again():
    game = delve(TOMB, "go 4")
    assert tip_for(game.session).line == "go 4"
    game.do("remove Goblin", "disarm j3", "go 4")
    assert tip_for(game.session).line == ""  # The door is locked.
    game.do("door j5 open", "go 4")
    assert (state(game)["room"], tip_for(game.session).line) == (4, "")


def test_a_fight_with_only_hidden_foes_left_offers_both_ways_on():
    game = Game("basic", "add Vorok, Ork", "add Vlk hidden", "fight dice 6 1")
    assert not tip_for(game.session).text
    game.do("hurt Ork 99")
    tip = tip_for(game.session)
    assert "“finish”" in tip.text
    game.do("next", "next")
    assert (game.state.active, tip_for(game.session)) == (0, tip)
    game.do(tip.line)
    assert not game.creature("Vlk").hidden


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("xp Vorok 50 for the dragon", "It takes: xp WHO N [because REASON]"),
        ("riddle Vorok 7 jumping", "riddle WHO N [±N]"),
        ("buy Vorok rope 120%", "[±N%]"),
        ("attack Vorok Ork quickly", "“help attack” shows what it takes."),
        ("check Bodo climb", "“try” rolls"),
        ("juggle", "There is no command “juggle”. “help” lists them all."),
        ("atack Vorok Ork", "Did you mean “attack”?"),
        ("reveal arch", "Did you mean “Goblin archer”?"),
        ("add gobblin", "defence 2. Did you mean “goblin”?"),
        ("light Bodo torch", "Bodo has no torch, but Vorok has."),
    ],
)
def test_a_refusal_says_what_to_type_instead(line, advice):
    game = Game(
        "house", "add Vorok, Bodo, Ork", "add goblin archer", "give Vorok torch", "give Bodo tinderbox"
    )
    assert advice in game.refuses(line)


@pytest.mark.parametrize(("time", "days"), [("týden", 7), ("week", 7), ("2 týdny", 14), ("3 weeks", 21)])
def test_time_is_counted_in_weeks_too(time, days):
    game = Game("basic", "add Vorok", "give Vorok 99 zl")
    before = game.state.clock
    game.do(f"lodge {time}")
    assert game.state.clock - before == days * DAY


def test_a_rooms_treasure_is_listed_in_the_gms_language():
    game = delve(TOMB.replace("12 zl, rusty key", "2k6 st, 3 torches, rope"))
    with speaking("cs"):
        assert "2k6 st, pochodeň ×3, provaz" in game.do("room 2")


@pytest.mark.parametrize("line", ["finish", "go east"])
def test_the_party_gets_up_after_a_fight_unless_it_is_out(line):
    game = delve(TOMB, "set party prone", "edit Bodo hp 1", line, party="Vorok, Bodo")
    assert [bool(game.creature(name).effect("prone")) for name in ("Vorok", "Bodo")] == [False, True]


def test_a_script_may_still_stand_up_after_the_end():
    game = Game("house", "add Vorok, Ork", "fight", "set Vorok prone", "end")
    assert game["Vorok"]["conditions"] == ["prone"]
    game.do("stand Vorok")
    assert game["Vorok"]["conditions"] == []


def test_a_tie_is_told_once_though_somebody_has_fallen():
    game = Game("basic", "add Vorok", "add Ork x2", "hurt Ork 1 99")
    assert game.do("fight dice 3 3").count("A tie") == 1


def test_experience_too_little_to_share_is_not_announced():
    game = Game("basic", "add Vorok, Bodo, Ork", "parley Ork xp 5")
    assert "5 xp to share" in str(table_view(game.state))
    game.do("share")  # 2 each, and 1 is left.
    assert "to share" not in str(table_view(game.state))


def test_only_who_was_never_seen_has_stayed_hidden():
    game = Game("basic", "add Vorok, Ork", "hide Ork", "add Vlk hidden")
    assert [str(line) for line in behind_the_screen(game.session.history)] == ["Stayed hidden: Vlk"]


async def test_an_empty_table_begins_with_the_ways_to_bring_in_a_character():
    async with console(Game("house", files=()).session) as screen:
        assert "Paste a character's sheet" in screen.text
        await screen.press("f2")
        assert "Import sheets" in screen.text and "New character" in screen.text


async def test_all_who_are_met_while_exploring_have_a_row(tmp_path):
    with dungeon_session(tmp_path / "demo.toml", seed=1) as session:
        async with console(session, (160, 45)) as gm:
            await gm.enter("light Jitka", "go 2")
            assert gm.app.main_screen.panes.others.size.height == 3 + 1  # The goblins and their archer.
