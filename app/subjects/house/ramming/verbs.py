"""The house rules' own commands."""

from typing import Any

from app.commands.creatures import ACTOR, FOE, Creatures
from app.commands.grammar import Option, Scene, Slot, Topic, Verb, Word
from app.commands.kinds import Number, OneOf
from app.subjects.combat.verbs import BEHIND, MELEE_OPTIONS, PASSIVE, RUN, TO, WALK
from app.subjects.turns.move_verbs import SPRINT
from app.text.language import N_
from engine.combat.blow import Manner
from engine.combat.missiles import Reload
from engine.core.state import Creature
from engine.house.bleeding import Bleeding, FirstAid
from engine.house.lunge import Declare
from engine.house.ramming import Ram
from engine.house.shields import Bash
from engine.house.shooting import Aim

_POINTS = Slot("points", Number(N_("points"), 0, 99))
_RESPONSES = {
    Word("dodge", "úhyb", "uhni"): "dodge",
    Word("brace", "zapření", "čelit"): "brace",
    PASSIVE: "passive",
}


def _bleeds(scene: Scene, creature: Creature) -> bool:
    return bool(creature.part(Bleeding))


def _bash(actor: int, target: int, **manner: Any) -> Bash:
    return Bash(actor, target, Manner(**manner))


TOPIC = Topic(
    N_("House rules"),
    50,
    (
        Verb(
            Word("aid", "ošetři", "ošetřit"),
            N_("First aid, to stop bleeding"),
            FirstAid,
            (ACTOR, Slot("target", Creatures(N_("target"), many=False, prefer=_bleeds))),
            example="aid Lira Vorok",
        ),
        Verb(
            Word("ram", "sraz", "srážení", "srazit"),
            N_("Run a foe down"),
            Ram,
            (ACTOR, FOE),
            (
                Option("gait", kind=OneOf(N_("gait"), {WALK: "walk", RUN: "run", SPRINT: "sprint"})),
                Option("response", kind=OneOf(N_("defence"), _RESPONSES)),
                BEHIND,
                TO,
            ),
            "ram Vorok Ork run brace",
            needs="ramming",
        ),
        Verb(
            Word("lunge", "výpad"),
            N_("Move points from defence to attack for the coming round"),
            Declare,
            (ACTOR, _POINTS),
            example="lunge Vorok 2",
            needs="lunge",
        ),
        Verb(
            Word("guard", "kryt"),
            N_("Move points from attack to defence for the coming round"),
            lambda actor, points: Declare(actor, -points),
            (ACTOR, _POINTS),
            example="guard Vorok 1",
            needs="lunge",
        ),
        Verb(
            Word("reload", "nabij", "nabít"), N_("Load the weapon in hand"), Reload, (ACTOR,), needs="actions"
        ),
        Verb(
            Word("aim", "miř", "zamiř"),
            N_("Take an action for +10 % on the next shot"),
            Aim,
            (ACTOR,),
            needs="shooting",
        ),
        Verb(
            Word("bash", "udeř", "úder"),
            N_("Strike with the shield"),
            _bash,
            (ACTOR, FOE),
            MELEE_OPTIONS,
            "bash Borin Ork",
            needs="shields",
        ),
    ),
)
