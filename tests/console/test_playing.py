"""A fight through the keys."""

from app import crashes
from app.cli.demo import demo_session
from app.console.gm_mode import GmMode
from app.session import session as sessions
from app.session.session import Session
from app.session.setup import Setup
from app.subjects.core.crib import CRIB
from app.text import language
from tests.console.driving import console
from tests.support import CAST, Game


async def test_a_whole_fight_by_keys_is_saved_and_resumed(tmp_path):
    path = tmp_path / "evening.toml"
    with Session.open(path, Setup("basic", files=[CAST])) as session:
        async with console(session) as gm:
            await gm.enter("add Vorok", "add Ork", "dice real")
            await gm.press("f4", "5", "enter", "2", "enter")
            assert "Round 1" in gm.text
            await gm.press("a", "space", "o", "enter", "3", "enter", "2", "enter")
            assert "HIT for 8 hp" in gm.text  # 3+10 against 2+3−1; 9−1
            assert "[3]✎ + 7 weapon + 3 STR" in gm.text
            await gm.press("f3", "enter", "4", "enter", "1", "enter")
            assert gm["Vorok"]["hp"] == 26  # 4+5 against 1+5; 3+1
    with Session.open(path) as session:
        async with console(session) as gm:
            assert "26/30" in gm.text
            await gm.press("f4", "6", "enter", "1", "enter", "f3", "enter", "5", "enter", "1", "enter")
            assert gm["Ork"]["status"] == "dead"  # 15 against 3
            await gm.press("right", "enter")
            assert gm.lines[-1] == "finish"
            assert gm["Vorok"]["xp"] == 30
            await gm.press("ctrl+z", "ctrl+z")
            assert gm["Ork"]["hp"] == 8
            await gm.press("ctrl+y")
            assert gm["Ork"]["hp"] == 0


async def test_an_attack_by_the_active_creature_takes_five_keys_or_two():
    game = Game("basic", "add Vorok, Borin", "add Ork x2", "fight dice 6 1")
    async with console(game.session) as gm:
        await gm.press("a", "space", "o", "2", "enter")
        assert "Vorok → Ork 2" in gm.text
        await gm.press("f3", "enter")
        assert "Borin → Ork" in gm.text


async def test_real_dice_at_a_prompt():
    game = Game("basic", "add Vorok", "add Zlobr", "dice party real")
    async with console(game.session) as gm:
        await gm.enter("attack Vorok Zlobr", "0")
        assert "k6+ cannot show 0" in gm.text
        await gm.enter("6")
        assert "roll again" in gm.text
        await gm.press("escape")
        assert gm.lines[-1] == "dice party real"
        await gm.enter("attack Vorok Zlobr", "=12")
        assert "[3]✎" in gm.text  # 12 − 10 + 1 for size
        await gm.enter("attack Zlobr Vorok", "")
        assert gm.lines[-1] == "attack Zlobr Vorok"
        assert not any(getattr(e, "typed", False) for e in game.session.history.entries[-1].events)


async def test_a_player_is_asked_whether_to_defend():
    game = Game("house", "add Vorok", "add Ork", "ask party", "fight dice 1 6")
    async with console(game.session) as gm:
        await gm.enter("attack Vorok dice 3 3")
        assert "Ork → Vorok: 1 defend, 2 stay passive" in gm.text
        await gm.enter("2")
        assert gm["Vorok"]["hp"] == 26  # 8 against 3+5−3; 3+1


async def test_a_refusal_names_its_rule_and_can_be_forced():
    game = Game("basic", "add Lira", "add Ork")
    async with console(game.session) as gm:
        await gm.enter("attack Lira Ork range 51 dice 2 3")
        assert "(rule: reach" in gm.text
        await gm.press("ctrl+f")
        assert gm["Ork"]["hp"] == 12  # 2+8−1 against 6; 3+1


async def test_the_line_is_read_as_it_is_typed_and_completed():
    game = Game("basic", "add Vorok", "add Ork x2")
    async with console(game.session) as gm:
        await gm.type("a vor o2")
        assert 'attack Vorok "Ork 2"' in gm.text
        await gm.press("escape", "h", "e", "a", "tab", "v", "tab")
        assert gm.line == "heal Vorok "
        await gm.press("escape", "up")
        assert gm.line == "add Ork x2"


async def test_the_odds_come_while_an_attack_is_typed():
    game = Game("basic", "add Vorok", "add Ork")
    async with console(game.session) as gm:
        await gm.type("a ork vor")
        await gm.app.workers.wait_for_complete()
        await gm.pilot.pause()
        assert "hit 43 %" in gm.text  # 5 against 5: half of the 6/7 that are not ties


async def test_a_rule_objects_before_enter():
    async with console(Game("basic", "add Lira", "add Ork").session) as gm:
        await gm.type("a lira ork range 51")
        assert "Too far" in gm.text


async def test_a_misread_line_stays_to_be_mended_and_an_unfinished_one_asks():
    game = Game("basic", "add Vorok")
    async with console(game.session) as gm:
        await gm.enter("hurt Vorko 3")
        assert gm.line == "hurt Vorko 3"
        assert "Did you mean “Vorok”?" in gm.text
        await gm.press(*"h", "space", "v", "enter")
        await gm.enter("3")
        assert gm["Vorok"]["hp"] == 27


async def test_the_palette_and_the_mouse_need_no_command():
    game = Game("basic", "add Vorok", "add Ork")
    async with console(game.session) as gm:
        await gm.press("ctrl+p")
        await gm.enter("condition", "ork", "pro", "")
        assert gm["Ork"]["conditions"] == ["prone"]
        await gm.click("F4 fight")
        assert "Round 1" in gm.text
        await gm.click("16/16", button=3)
        await gm.click("heal")
        await gm.enter("2")
        assert gm.lines[-1] == "heal Ork 2"


async def test_nine_goblins_fold_into_a_row_and_the_odd_one_stays_in_sight():
    game = Game("house", "add Vorok", "add Goblin x9 hp 6", "edit Goblin 7 bleeding 1")
    async with console(game.session) as gm:
        pane = "\n".join(row.text.plain for row in gm.app.main_screen.panes.others.rows)
        assert "Goblin ×9" in pane
        assert "Goblin 7" in pane
        assert "BLEEDS k6" in pane
        assert "Goblin 3" not in pane
        await gm.press("tab", "ctrl+o")
        assert len(gm.app.main_screen.panes.others.rows) > 9


async def test_a_refresh_keeps_the_selection():
    game = Game("basic", "add Vorok", "add Ork x3")
    async with console(game.session) as gm:
        await gm.press("tab", "tab")
        await gm.enter("remove Ork 1")
        assert "╭─ Ork 2" in gm.text


async def test_names_and_notes_are_never_markup():
    game = Game("basic", "add Vorok", 'add "[b]Boss [/]" hp 9', "set Vorok [red]", "note [/] [boss]")
    async with console(game.session, (120, 40)) as gm:
        await gm.press("tab")
        assert "╭─ [b]Boss [/]" in gm.text
        assert "Note: [/] [boss]" in gm.text
        await gm.press("f5")
        assert "╭─ [b]Boss [/]" in gm.text
        await gm.press("escape", "f3")
        assert "[b]Boss [/]" in gm.text


async def test_the_log_rewraps_and_the_panes_survive_any_size():
    game = Game("house", "add party", "add Ork", "map", "note " + "word " * 20 + "end")
    async with console(game.session, (200, 50)) as gm:
        assert "word " * 10 in gm.text
        for size in ((20, 6), (1, 1), (80, 24)):
            await gm.pilot.resize_terminal(*size)
            await gm.pilot.pause()
        assert "word " * 10 not in gm.text
        assert "end" in gm.text


async def test_escape_and_a_letter_at_once_cancel_and_type():
    game = Game("basic", "add Vorok", "dice real")
    async with console(game.session) as gm:
        await gm.enter("roll k6")
        await gm.press("alt+h")
        assert gm.line == "h"
        assert gm.app.session.pending is None


async def test_a_fault_in_a_pane_leaves_the_console_running(monkeypatch):
    monkeypatch.setattr(sessions, "report_crash", crashes.report_crash)
    async with console(Game("basic", "add Vorok").session) as gm:
        with monkeypatch.context() as broken:
            broken.setattr(GmMode, "sheet", lambda *_: 1 / 0)
            await gm.enter("hurt Vorok 1")
            assert "unexpected error" in gm.text
        await gm.enter("hurt Vorok 2")
        assert "27/30" in gm.text


async def test_help_lists_keys_and_explains_a_command():
    async with console(Game("basic").session) as gm:
        await gm.press("f1", "f1")
        assert all(line.english in gm.text for line, _summary in CRIB)
        await gm.press("pagedown")
        assert "F9   players" in gm.text
        await gm.type("útok")
        assert "[with WEAPON]" in gm.text


async def test_the_demo_shows_a_ram_a_critical_and_a_run_in_its_first_hints(tmp_path):
    for lang, critical in (("en", "CRITICAL"), ("cs", "KRITICK")):
        language.use(lang)
        with demo_session(tmp_path / f"{lang}.toml", seed=1) as session:
            async with console(session) as gm:
                await gm.press(*["right", "enter"] * 3)
                assert critical in gm.text
                await gm.press(*["right", "enter"] * 9)
                verbs = [session.read(line).verb.name for line in gm.lines[4:]]
                assert verbs[:7] == ["fight", "ram", "attack", "walk", "run", "cast", "attack"]
                assert session.state.fight.round == 2
