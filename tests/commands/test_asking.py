import pytest

from app.commands.requests import Asking, Done
from app.session.questions import Conversation
from engine.core.events import Rolled
from engine.core.refusal import Refusal
from tests.support import Game


def rolled(dice, *answers):
    game = Game("basic", "dice real")
    conversation = Conversation(game.session, f"roll {dice}")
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
    assert isinstance(Conversation(game.session, "attack Ork Lira").outcome, Done)
    conversation = Conversation(game.session, "attack Ork Vorok")
    assert conversation.prompt.startswith("Vorok, defence: k6+ + 5 armour")
    shown = str(conversation.outcome.lines[1])
    assert shown in map(str, conversation.answer("3").lines)  # the console's own roll stands
