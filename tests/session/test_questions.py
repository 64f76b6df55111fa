import pytest

from app.commands.requests import Answered, Asking, Done
from app.session.scheduler import Source, Ticket
from app.text import language
from engine.campaign.notes import WriteNote
from engine.core.answers import Told
from engine.core.events import Rolled
from engine.core.refusal import Refusal
from tests.support import Game, Talk


def send(session, line, then):
    session.scheduler.send(Ticket(Source.SCRIPT, line, lambda: then(session.submit(line))))


def rolled(dice, *answers):
    game = Game("basic", "dice real")
    conversation = Talk(game.session, f"roll {dice}")
    for answer in answers:
        assert isinstance(conversation.outcome, Asking)
        conversation.answer(answer)
    assert isinstance(conversation.outcome, Done)
    return next(e for e in game.session.history.entries[-1].events if isinstance(e, Rolled)).total


@pytest.mark.parametrize(
    ("dice", "answers", "total"),
    [
        ("k6+", ["6", "6", "2"], 14),
        ("k6+", ["6 3"], 9),
        ("k6+", ["12", "1"], 13),
        ("k6++2", ["=11"], 11),
        ("2k6+1", ["3 4"], 8),
        ("2k6+1", ["7"], 8),
        ("2k10", ["0 0"], 20),
        ("k10", ["0"], 10),
        ("k%", ["00"], 100),
        ("k20", ["+ř"], 15),
    ],
)
def test_faces_sums_and_totals(dice, answers, total):
    assert rolled(dice, *answers) == total


@pytest.mark.parametrize(
    ("dice", "answer"),
    [("k6", "7"), ("2k6", "7 1"), ("2k6", "1 1 1"), ("k6+", "2 3"), ("k6+2", "=2"), ("k6", "x")],
)
def test_what_the_dice_cannot_show_is_refused(dice, answer):
    with pytest.raises(Refusal):
        rolled(dice, answer)


def test_only_those_set_to_real_dice_are_asked():
    game = Game("basic", "add Vorok, Lira", "add Ork", "dice party real", "dice Lira console")
    assert isinstance(Talk(game.session, "attack Ork Lira").outcome, Done)
    conversation = Talk(game.session, "attack Ork Vorok")
    assert conversation.prompt.startswith("Vorok, defence: k6+ + 5 armour")
    shown = str(conversation.outcome.lines[1])
    assert shown in map(str, conversation.answer("3").lines)  # the console's own roll stands


def test_a_write_waits_for_the_command_that_is_asking_and_leaves_its_dice_alone():
    game, outcomes = Game("basic", "add Vorok, Ork", "dice party real"), []
    talk = Talk(game.session, "attack Ork Vorok")
    attack = talk.outcome.lines[1]
    assert game.session.submit("note a draught").code == "command.waiting"
    send(game.session, "note a draught", outcomes.append)
    assert isinstance(game.session.submit("inventory"), Answered)
    assert attack in talk.answer("3").lines
    assert [entry.line for entry in game.session.history.entries[2:]] == [
        "attack Ork Vorok",
        "note a draught",
    ]
    assert [outcome.number for outcome in outcomes] == [4]


def test_cancelling_saves_nothing_and_lets_the_queue_go_on():
    game = Game("basic", "dice real")
    Talk(game.session, "roll k6")
    send(game.session, "note a draught", print)
    with pytest.raises(Refusal, match=r"command\.waiting"):
        game.session.perform(WriteNote("from a form"), "form")
    game.session.cancel()
    assert [entry.line for entry in game.session.history.entries] == ["dice real", "note a draught"]


def test_of_two_who_are_asked_at_once_the_first_counts():
    game = Game("basic", "add Vorok, Ork", "dice real")
    asked = game.session.submit("attack Ork Vorok", asks=True)
    assert game.session.pending.asking == asked
    game.session.answer(asked, "2")
    with pytest.raises(Refusal, match=r"command\.answered"):
        game.session.answer(asked, "5")
    assert game.session.pending.rolls == (Told(2),)


def test_one_refusal_is_read_in_each_viewers_language():
    refused = Game("basic").session.submit("next")
    with language.speaking("cs"):
        czech = refused.message
    assert (refused.code, refused.message[:14]) == ("turns.no_fight", "No fight is on")
    assert "boj" in czech.lower()


def test_a_plan_is_told_while_a_question_is_open():
    session = Game("basic", "add Vorok, Ork", "fight dice 6 1", "dice real").session
    asking = session.submit("attack Vorok Ork", asks=True)
    assert isinstance(session.submit("plan Ork"), Answered)
    assert session.pending.asking is asking
