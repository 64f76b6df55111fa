"""Attacks and the manoeuvres of basic combat."""

from typing import Any

from app.commands.creatures import ACTOR, ACTORS, ANY_TARGETS, FOE, FOES, TARGETS
from app.commands.grammar import Option, Slot, Topic, Verb, Word
from app.commands.kinds import ATTRIBUTE, FATHOMS, MODIFIER, ON_OFF, Either, Number, OneOf, Place
from app.commands.rows import Rows
from app.subjects.creatures.verbs import Carried
from app.text.language import N_
from engine.adventuring.checks import Contest
from engine.combat.attacking import MakeAttack
from engine.combat.blow import Manner
from engine.combat.defending import AskToDefend
from engine.combat.fire import CrossFire, Ignite
from engine.combat.flight import Flee
from engine.combat.manoeuvres import Feint, Sneak
from engine.creatures.gear import WEAPONS
from engine.house.arms import PARTS

STEP, WALK, RUN = (
    Word("step", "krok", "krokem"),
    Word("walk", "chůze", "chůzí", "jdi"),
    Word("run", "běh", "během", "běž"),
)
BEHIND = Option("behind", Word("behind", "zezadu"))
TO = Option("to", Word("to", "do"), Place())
PASSIVE = Word("passive", "pasivně", "pasivní")
RANGE = Word("range", "vzdálenost", "dálka", "r")

_COVER = OneOf(
    N_("cover"),
    {
        Word("half", "poloviční", "1/2"): "half",
        Word("three-quarters", "tříčtvrteční", "3/4"): "three-quarters",
        Word("total", "celkový", "úplný"): "total",
    },
)
_STANCES = {
    Word("defend", "obrana", "brání"): "defend",
    PASSIVE: "passive",
    Word("parry", "zbraní", "parírování"): "parry",
    Word("counter", "protiútok"): "counter",
    Word("backstep", "couvá", "couvne"): "backstep",
}
MELEE_OPTIONS = (
    BEHIND,
    Option("ambush", Word("ambush", "záloha", "zálohy", "přepad")),
    Option("guided", Word("guided", "naváděně", "naváděný")),
    Option("part", Word("at", "na"), Rows(N_("body part"), (PARTS,), as_key=True)),
    Option("gait", kind=OneOf(N_("gait"), {STEP: "step", WALK: "walk", RUN: "run"})),
    TO,
    Option("stance", kind=OneOf(N_("defence"), _STANCES)),
    Option("modifier", kind=MODIFIER),
)


def _attack(actors: tuple[int, ...], targets: tuple[int, ...], **manner: Any) -> MakeAttack:
    return MakeAttack(actors, targets, Manner(**manner))


TOPIC = Topic(
    N_("Combat"),
    30,
    (
        Verb(
            Word("attack", "útok", "a", "u", "zaútoč"),
            N_("Attack; “for N” takes the table's word for the damage"),
            _attack,
            (ACTORS, FOES),
            (
                Option("weapon", Word("with", "s", "se"), Carried(N_("weapon"), (WEAPONS,), as_key=True)),
                Option("range", RANGE, FATHOMS),
                Option("throw", Word("throw", "vrhem", "hodem")),
                Option("flat", Word("flat", "naplocho")),
                Option("flat", Word("sharp", "naostro"), value=False),
                Option(
                    "cover",
                    Word("cover", "kryt", "úkryt"),
                    Either(N_("cover"), (_COVER, Number(N_("cover"), 1, 20))),
                ),
                *MELEE_OPTIONS,
                Option("harm", Word("silver", "stříbrem"), value="D"),
                Option("harm", Word("magic", "kouzelně"), value="C"),
                Option("damage", Word("for", "za"), Number(N_("damage"))),
            ),
            "attack Lira Ork 2 range 15 cover half dice 4",
        ),
        Verb(
            Word("feint", "finta", "předstírej"),
            N_("No attack now, two dice next round"),
            Feint,
            (ACTOR, FOE),
            (),
            "feint Vorok Ork",
        ),
        Verb(
            Word("sneak", "obejdi"),
            N_("Take two rounds to get behind a foe"),
            Sneak,
            (ACTOR, FOE),
            example="sneak Bodo Ork",
        ),
        Verb(
            Word("flee", "útěk", "prchej", "uteč"),
            N_("Run away, under a round of free attacks"),
            Flee,
            (ACTORS,),
            (Option("distance", RANGE, FATHOMS),),
            "flee Ork",
        ),
        Verb(
            Word("ignite", "zapal"),
            N_("Light the oil on a creature, or on the floor"),
            Ignite,
            (ANY_TARGETS,),
            example="ignite",
        ),
        Verb(
            Word("cross", "proběhni", "projdi"),
            N_("Go through the oil burning on the floor"),
            CrossFire,
            (TARGETS,),
        ),
        Verb(
            Word("contest", "soupeř", "porovnej", "zápas"),
            N_("Both roll k10 and add a bonus"),
            Contest,
            (ACTOR, FOE, Slot("attribute", ATTRIBUTE)),
            example="contest Vorok Ork str",
        ),
        Verb(
            Word("ask", "ptej"),
            N_("Have the console ask a player whether to defend"),
            lambda targets, asked=True: AskToDefend(targets, asked),
            (TARGETS, Slot("asked", ON_OFF, optional=True)),
            example="ask party",
        ),
    ),
)
