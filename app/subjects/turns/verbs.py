"""Fights, turns and time."""

from functools import partial

from app.commands.creatures import ACTOR, TARGETS
from app.commands.grammar import Option, Slot, Topic, Verb, Word
from app.commands.kinds import Number, Text
from app.commands.times import Duration
from app.text.language import N_
from engine.core.state import State
from engine.core.table import Command
from engine.places.disturbances import WaitInDungeon, may_be_disturbed
from engine.turns.budget import Act
from engine.turns.initiative import Group
from engine.turns.rounds import BeginFight, EndFight, NextRound, NextTurn, Wait
from engine.turns.tasks import Intend, Task

_WHAT = Slot("text", Text(), optional=True)


def _wait(state: State, seconds: int) -> Command:
    return WaitInDungeon(seconds) if may_be_disturbed(state) else Wait(seconds)


TOPIC = Topic(
    N_("Turns and time"),
    20,
    (
        Verb(
            Word("fight", "boj", "f", "souboj"),
            N_("Start a fight and roll initiative"),
            BeginFight,
            options=(
                Option("ambush", Word("ambush", "přepad", "záloha")),
                Option("flat", Word("flat", "naplocho")),
            ),
            example=N_("fight ambush"),
            users="table",
        ),
        Verb(
            Word("next", "další", "n", "dál"),
            N_("Pass the turn; after the last, start the next round"),
            NextTurn,
            users="seat",
        ),
        Verb(
            Word("round", "kolo"),
            N_("Start the next round now"),
            NextRound,
            example=N_("round dice 4 2"),
            users="table",
            under="next",
        ),
        Verb(Word("end", "konec"), N_("End the fight"), EndFight, users="table"),
        Verb(
            Word("intend", "úmysl", "záměr"),
            N_("Note what somebody means to do"),
            partial(Intend, text=""),
            (TARGETS, _WHAT),
            example=N_("intend Lira shoots the shaman"),
            rolls=False,
        ),
        Verb(
            Word("group", "skupina"),
            N_("Roll initiative apart from the rest; 0 rejoins them"),
            Group,
            (TARGETS, Slot("group", Number(N_("group"), 0, 99))),
            example=N_("group Ork 2, Vorok 1"),
            users="table",
        ),
        Verb(
            Word("hold", "vyčkej", "vyčkávej"),
            N_("Spend an action on waiting"),
            partial(Task, task="hold", act=Act.HOLD),
            (ACTOR,),
            users="seat",
            under="task",
        ),
        Verb(
            Word("talk", "mluv"),
            N_("Say a few words: an immediate action"),
            partial(Task, task="talk", act=None),
            (ACTOR, _WHAT),
            example=N_("talk Vorok Yield!"),
            users="table",
            under="task",
        ),
        Verb(
            Word("task", "činnost"),
            N_("Do anything else that takes a long action"),
            partial(Task, task="task", act=Act.LONG),
            (ACTOR, _WHAT),
            example=N_("task Borin bars the door"),
            users="table",
        ),
        Verb(
            Word("wait", "čekej", "w", "čekat"),
            N_("Let time pass"),
            _wait,
            (Slot("seconds", Duration()),),
            (),
            N_("wait 2 shifts"),
            sees_state=True,
            users="table",
        ),
    ),
)
