"""`auto` in a session: how far it goes, what it asks, and what its entry keeps."""

import json

import pytest
from click.testing import CliRunner

from app.cli import drd
from app.commands.requests import Answered, Asking, Done
from app.log.entries import tell_step
from app.session import playing
from app.text import language
from engine.core.refusal import Refusal
from tests.support import CAST, Game, Talk, players_log
from tests.tactics.tables import bare, fight, played

TWO_ORCS = ("add Vorok, Ork x2", "edit Vorok max hp 90", "heal Vorok 90")
BOTH_ATTACK = ['attack "Ork 1" Vorok', 'attack "Ork 2" Vorok']


def amend(game, number, line):
    return game.session.amend(number, line, f"amend {number} {line}")


def active(game):
    return game.state[game.state.active].label if game.state.active else ""


def test_it_says_plainly_when_there_is_nothing_to_play():
    assert "No fight is on" in Game("house").refuses("auto")
    assert "No fight is on" in Game("house", "add Ork").refuses("plan Ork")
    game = fight("basic", *TWO_ORCS)
    assert "belongs to Ork 1" in game.refuses("auto Vorok")
    game.do("auto party, enemies")
    assert "Nobody is left to act" in game.refuses("auto")
    game.do("hurt Ork 99")
    assert "nobody in sight who fights" in game.refuses("auto all")


def test_one_turn_a_side_or_the_whole_fight():
    game = fight("basic", *TWO_ORCS)
    game.do("auto")
    assert (bare(game), active(game)) == (BOTH_ATTACK[:1], "Ork 2")
    game.do("undo")
    assert len(game.do("auto enemies").splitlines()) == 2
    assert (bare(game), active(game)) == (BOTH_ATTACK, "Vorok")
    before = game.state
    game.do("auto all")
    assert not game.state.foes_of(game.creature("Vorok"))
    game.do("undo")
    assert game.state == before


def test_a_fight_that_nobody_can_win_stops_after_sixty_rounds():
    game = fight("basic", "add Zeď hp 9 attack 0 defence 900 ally", "add Skála hp 9 attack 0 defence 900")
    game.do("auto all")
    assert (game.state.round, game.state.active) == (60, 0)


def test_those_who_play_by_themselves_do_so_within_the_command_that_passes_the_turn():
    game, copy = (fight("basic", *TWO_ORCS, "auto enemies on", first="party") for _ in range(2))
    game.do("attack Vorok Ork 1 dice 1 11")
    assert bare(game)[1:-1] == ['attack Vorok "Ork 1"', *BOTH_ATTACK]
    copy.do(*played(game))
    assert copy.state.creatures == game.state.creatures
    game.do("auto Ork 2 off", "next dice 1 6")
    assert active(game) == "Ork 2"


def test_a_secret_command_does_not_hide_the_turns_that_follow_it():
    game = fight("basic", *TWO_ORCS, "auto enemies on", first="party")
    game.do("secret task Vorok hides the key")
    told = "\n".join(line.text for line in players_log(game.session.history))
    assert ("Ork 2 → Vorok" in told, "key" in told) == (True, False)


def test_the_players_are_told_the_moves_and_nothing_of_orders_or_morale():
    setup = (*TWO_ORCS, "map 12 6", "place Vorok a3", "place enemies d3")
    game, typed = fight("basic", *setup), fight("basic", *setup)
    game.do("order Ork 1 target Vorok", "auto Ork 2 on", "morale Ork dice 2", "auto")
    typed.do(*played(game)[1:-1])

    def told(each):
        return [line.text for line in players_log(each.session.history)]

    assert told(game) == told(typed)
    assert "Ork 1: move → b3" in told(game)


def test_it_stops_for_the_players_defence_and_goes_on():
    game = fight("house,-ramming", *TWO_ORCS, "dice party real", "ask party")
    talk, prompts = Talk(game.session, "auto enemies"), []
    for answer in ("defend", "5", "passive", "4"):
        prompts.append(talk.prompt.partition(":")[0])
        talk.answer(answer)
    assert prompts == ["Ork 1 → Vorok", "Vorok, defence", "Ork 2 → Vorok", "Vorok, defence"]
    assert isinstance(talk.outcome, Done)
    assert [line.split()[-1] for line in played(game)] == ["5", "4"]


def test_escape_keeps_the_whole_turns_before_the_question():
    game = fight("basic", *TWO_ORCS, "dice party real")
    before = game.state
    Talk(game.session, "auto enemies")
    assert (game.session.cancel(), game.state) == (None, before)
    assert isinstance(Talk(game.session, "auto enemies").answer("3"), Asking)
    assert isinstance(game.session.cancel(), Done)
    assert (bare(game), active(game), game.session.pending) == (BOTH_ATTACK[:1], "Ork 2", None)


@pytest.mark.parametrize(("answer", "outcome", "status"), [("", Done, "dead"), ("stop", Answered, "up")])
def test_it_pauses_before_it_kills_a_character(answer, outcome, status):
    game = fight("basic", "add Bodo", "add Kat hp 9 attack 900 defence 0")
    talk = Talk(game.session, "auto")
    assert talk.prompt == "Kat is about to KILL Bodo: 1 let it fall, 2 stop before it"
    assert isinstance(talk.answer(answer), outcome)
    assert game["Bodo"]["status"] == status


def test_amend_decides_the_played_lines_again_and_never_asks_the_tactician(monkeypatch):
    game = fight("basic", *TWO_ORCS, "add Mira", "hide Mira", "note a")
    game.do("auto enemies")
    lines = played(game)
    monkeypatch.delattr(playing, "act")
    amend(game, 7, "reveal Mira")
    assert played(game) == lines
    amend(game, 7, "hurt Ork 1 99")
    assert played(game) == [BOTH_ATTACK[0], lines[1]]
    assert "left out" in "".join(line.text for line in tell_step(game.session.history.steps()[-1]))
    assert game.reloaded().state == game.state


def test_one_played_line_can_be_amended():
    """An orc has 5/+1. Vorok has 5, parries at 0 once, and is then at −3."""
    game = fight("basic", *TWO_ORCS)
    game.do("auto enemies")
    amend(game, 6, "attack Ork 1 Vorok dice 5 1")
    amend(game, 6, "attack Ork 2 Vorok dice 2 1")
    assert played(game) == [f"{BOTH_ATTACK[0]} dice 5 1", f"{BOTH_ATTACK[1]} dice 2 1"]
    assert game["Vorok"]["hp"] == 90 - (10 - 6 + 1) - (7 - 3 + 1)
    with pytest.raises(Refusal, match="not_a_move"):
        amend(game, 6, "auto")


def test_the_working_is_there_on_request():
    game = fight("basic", *TWO_ORCS)
    assert "no turn yet" in game.refuses("working")
    assert "k6+" not in game.do("auto enemies")
    assert game.do("working").count("k6+") == 4
    assert game.do("working") == game.do("working 6")


def test_run_gives_the_played_lines_in_english(tmp_path):
    call = [
        "run",
        str(tmp_path / "s.toml"),
        "--json",
        "--lang",
        "cs",
        "--rules",
        "basic",
        "--load",
        str(CAST),
    ]
    script = "add Vorok, Ork\nfight dice 1 6\nhraj\nzpět\n"
    replies = list(map(json.loads, CliRunner().invoke(drd, call, input=script).stdout.splitlines()))
    assert ["played" in reply for reply in replies] == [False, False, True, False]
    assert replies[2]["played"][0].startswith("attack Ork Vorok dice ")


def test_a_plan_changes_nothing_and_is_told_in_czech():
    game = fight("basic", *TWO_ORCS)
    before = game.state
    language.use("cs")
    assert game.do("plán") == "Ork 1 útočí → Vorok: nejbližší"
    assert game.state is before


def test_again_repeats_the_target_the_weapon_and_the_mana():
    game = Game("basic", "add Vorok, Mira, Zlobr")
    assert "no attack" in game.refuses("again Vorok")
    game.do("attack Vorok Zlobr with dagger behind +1 dice 1 5", "cast Mira blue bolts Zlobr mana 5")
    game.do("again Vorok dice 2 5", "edit Mira mana 9", "again Mira")
    assert [step.command for step in game.session.history.steps()[-3::2]] == [
        "attack Vorok Zlobr with dagger",
        'cast Mira "blue bolts" Zlobr mana 5',
    ]
    game.do("remove Zlobr")
    assert "no longer at the table" in game.refuses("again Vorok")


def test_finish_ends_loots_shares_and_clears_in_one_step():
    """Each orc is worth 30 xp."""
    game = fight("basic", "add Vorok, Lira, Ork x2, Vlk", "give Ork 1 4 zl", "give Ork 2 rope")
    game.do("hurt Ork 99", "set Vlk fled")
    before = game.state
    game.do("finish Vorok")
    assert bare(game) == ["end", "loot Vorok", "share", 'remove "Ork 1", "Ork 2", Vlk']
    assert [(c.sheet.xp, c.sheet.coins) for c in game.state.creatures.values()] == [(30, 200)] * 2
    assert "no fight to end" in game.refuses("finish")
    game.do("undo")
    assert game.state == before


def test_names_that_are_keywords_are_quoted():
    game = fight("basic", 'add "with" hp 50 attack 1 defence 0 ally', 'add "force" hp 9 attack 1 defence 0')
    game.do("auto")
    assert bare(game) == ['attack "force" "with"']
