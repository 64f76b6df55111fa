"""Using, making and examining items."""

from functools import partial
from typing import Any

from attrs import evolve

from app.commands.creatures import ACTOR
from app.commands.grammar import Option, Slot, Topic, Verb, Word
from app.commands.kinds import Number
from app.subjects.alchemy.kinds import PACK, Examined, Unlisted, Usable
from app.subjects.magic.kinds import Required
from app.subjects.magic.verbs import AIMED_AT, AIMING, MANA_GIVEN, aim_of
from app.text.glossary import row_name
from app.text.language import N_
from engine.adventuring.light import Light
from engine.alchemy.making import Make
from engine.alchemy.seeing_mana import SeeMana
from engine.alchemy.using import Throw, UseItem
from engine.core.abilities import Ability
from engine.core.refusal import Refusal
from engine.core.state import State
from engine.core.table import Command, Remarked
from engine.creatures.gear import Weapon
from engine.creatures.supplies import Equipment
from engine.magic.abilities import UseAbility
from engine.magic.powers import ALCHEMY, Item
from engine.turns.budget import Act
from engine.turns.tasks import Task

UNSAID = "effect.unsaid"
"""The notice that a thing has been used of which nobody has said what it does."""


def _use(
    state: State,
    actor: int,
    thing: Ability | Item | Weapon | Equipment | str = "",
    pack: bool = False,
    **said: Any,
) -> Command:
    aim = aim_of(said)
    if isinstance(thing, Item):
        return UseItem(actor, thing, aim, pack, **said)
    if said or aim.ways:
        raise Refusal("alchemy.no_such_way", item=thing if isinstance(thing, str) else thing.name)
    if isinstance(thing, Weapon):
        return Throw(actor, thing, aim)
    if isinstance(thing, Equipment):
        return Light(actor, thing)
    if isinstance(thing, Ability):
        # An ability is in no chart, so it enters the log under the name that the GM reads.
        return UseAbility(actor, evolve(thing, name=row_name(thing), aliases=thing.spellings), aim)
    whom = ", ".join(state[who].label for who in aim.targets)
    task = Task(actor, "item", Act.LONG if pack else Act.SHORT, f"{thing} → {whom}" if whom else str(thing))
    return Remarked(task, UNSAID, {"item": str(thing)}) if isinstance(thing, Unlisted) else task


def _assay(actor: int, what: int | str, mana: int | None = None) -> SeeMana:
    return SeeMana(actor, what, mana=mana) if isinstance(what, int) else SeeMana(actor, thing=what, mana=mana)


_USE = Verb(
    Word("use", "použij", "použít", "drink", "vypij"),
    N_("Use an item or a monster's ability"),
    _use,
    (ACTOR, Slot("thing", Usable()), AIMED_AT),
    (
        Option("pack", PACK),
        Option("off", Word("off", "sundej", "pryč")),
        Option("half", Word("half", "polovinu", "půl")),
        Option("cure", Word("cure", "uzdrav")),
        Option("fuse", Word("fuse", "doutnák"), Number(N_("rounds"), 1, 999)),
        MANA_GIVEN,
        *AIMING,
    ),
    N_("use Vorok rope pack"),
    sees_state=True,
    users="seat",
    seat_options=("pack", "off", "half", "cure", "fuse", "at", "onto"),
)
_ANYTHING = (ACTOR, Slot("thing", Usable(own_only=True), optional=True), AIMED_AT)

TOPIC = Topic(
    N_("Magic and alchemy"),
    55,
    (
        _USE,
        evolve(
            _USE,
            word=Word("item", "předmět"),
            summary=N_("Use something within reach: a short action"),
            slots=_ANYTHING,
            example=N_("item Vorok whistle"),
            under="use",
        ),
        evolve(
            _USE,
            word=Word("unpack", "vybal", "batoh"),
            summary=N_("Use something from the pack: a long action"),
            make=partial(_use, pack=True),
            slots=_ANYTHING,
            example=N_("unpack Vorok rope"),
            under="use",
        ),
        Verb(
            Word("make", "vyrob", "brew", "vyrobit"),
            N_("Have an alchemist make an item; with none named, go on making"),
            Make,
            (ACTOR, Slot("item", Required(N_("item"), (ALCHEMY,)), optional=True)),
            (
                MANA_GIVEN,
                Option("foes", Word("foes", "nepřátel"), Number(N_("foes within 2 fathoms"), 0, 99)),
                Option("free", Word("free", "zdarma")),
            ),
            N_("make Mira red cross free force"),
            users="table",
        ),
        Verb(
            Word("assay", "zkoumej", "zkoumat"),
            N_("Have an alchemist look for mana in a thing or a creature"),
            _assay,
            (ACTOR, Slot("what", Examined())),
            (MANA_GIVEN,),
            users="table",
        ),
    ),
)
