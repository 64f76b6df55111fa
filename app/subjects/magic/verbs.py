"""Spells, alchemy and abilities."""

from typing import Any, get_args

from attrs import evolve

from app.commands.creatures import ACTOR, ANY_TARGETS, FOES
from app.commands.grammar import Option, Slot, Topic, Verb, Word
from app.commands.kinds import FATHOMS, Number, Place
from app.commands.rows import Rows
from app.subjects.combat.verbs import BEHIND, RANGE
from app.subjects.magic.kinds import MANA, ON, PACK, Examined, Mana, Onto, Required, SpellName, Thing
from app.text.glossary import row_name
from app.text.language import N_, current
from engine.adventuring.light import Light
from engine.alchemy.making import Make
from engine.alchemy.seeing_mana import SeeMana
from engine.alchemy.using import Throw, UseItem
from engine.belongings.equipment import Equipment
from engine.board.hexes import Hex
from engine.core.abilities import Ability
from engine.core.refusal import Refusal
from engine.core.state import State
from engine.core.table import Command
from engine.creatures.gear import Weapon
from engine.magic.abilities import UseAbility
from engine.magic.aiming import Aim
from engine.magic.casting import Cast
from engine.magic.familiars import FAMILIARS, Summon
from engine.magic.mana import Meditate
from engine.magic.powers import ALCHEMY, Item, Way
from engine.magic.spellbook import Forget, Learn
from engine.magic.turning import HORRORS, TurnUnseen
from engine.turns.budget import Act
from engine.turns.tasks import Task

_TARGETS = evolve(FOES, optional=True)
_MANA = Option("mana", Word(*MANA.said, *MANA.others, "for", "za"), Mana())
_AIMING = (
    Option("distance", RANGE, FATHOMS),
    Option("at", Word("to", "do"), Place()),
    Option("onto", ON, Onto()),
    BEHIND,
)


def _aim(said: dict[str, Any]) -> Aim:
    """Take the words about aiming out of those that were said."""
    if onto := said.pop("onto", None):
        key = "at" if isinstance(onto, Hex) else "targets"
        if key in said:
            raise Refusal("command.twice", text=ON.said.shown)
        said[key] = onto
    ways = tuple(way for way in get_args(Way) if said.pop(way, False))
    return Aim(
        ways=ways, **{key: said.pop(key) for key in ("targets", "distance", "at", "behind") if key in said}
    )


def _cast(**said: Any) -> Cast:
    aim = _aim(said)
    return Cast(aim=aim, **said)


def _use(
    state: State,
    actor: int,
    thing: Ability | Item | Weapon | Equipment | str,
    pack: bool = False,
    **said: Any,
) -> Command:
    aim = _aim(said)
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
    return Task(actor, "item", Act.LONG if pack else Act.SHORT, f"{thing} → {whom}" if whom else thing)


def _assay(actor: int, what: int | str, mana: int | None = None) -> SeeMana:
    return SeeMana(actor, what, mana=mana) if isinstance(what, int) else SeeMana(actor, thing=what, mana=mana)


TOPIC = Topic(
    N_("Magic and alchemy"),
    55,
    (
        Verb(
            Word("cast", "sešli", "c", "kouzli", "seslat", "kouzlo"),
            N_("Cast a spell; with none named, go on casting"),
            _cast,
            (ACTOR, Slot("spell", SpellName(), optional=True), _TARGETS),
            (
                _MANA,
                *_AIMING,
                Option("source", Word("with", "s", "se", "from"), Rows(N_("item"), (ALCHEMY,))),
                Option("bound", Word("bound", "spoutaně", "gagged")),
                Option("blocked", Word("blocked", "obsazeno")),
                Option("ordinary", Word("ordinary", "obyčejný")),
            ),
            "cast Mira blue bolts Ork mana 5",
        ),
        Verb(
            Word("use", "použij", "použít", "drink", "vypij"),
            N_("Use an item or a monster's ability"),
            _use,
            (ACTOR, Slot("thing", Thing()), _TARGETS),
            (
                Option("pack", PACK),
                Option("off", Word("off", "sundej", "pryč")),
                Option("half", Word("half", "polovinu", "půl")),
                Option("cure", Word("cure", "uzdrav")),
                Option("fuse", Word("fuse", "doutnák"), Number(N_("rounds"), 1, 999)),
                _MANA,
                *_AIMING,
            ),
            "use Vorok rope pack",
            sees_state=True,
        ),
        Verb(
            Word("make", "vyrob", "brew", "vyrobit"),
            N_("Have an alchemist make an item; with none named, go on making"),
            Make,
            (ACTOR, Slot("item", Required(N_("item"), (ALCHEMY,)), optional=True)),
            (
                _MANA,
                Option("foes", Word("foes", "nepřátel"), Number(N_("foes within 2 fathoms"), 0, 99)),
                Option("free", Word("free", "zdarma")),
            ),
            "make Mira red cross free force",
        ),
        Verb(
            Word("meditate", "medituj", "meditace"),
            N_("Regain mana after sleep, in three shifts"),
            Meditate,
            (ANY_TARGETS,),
            example="meditate Mira",
        ),
        Verb(
            Word("learn", "nauč", "naučit"),
            N_("Add a spell to a sheet"),
            Learn,
            (ACTOR, Slot("spell", SpellName(own_first=False))),
            example="learn Mira magic shield",
        ),
        Verb(
            Word("forget", "zapomeň", "zapomenout"),
            N_("Take a spell off a sheet"),
            Forget,
            (ACTOR, Slot("spell", SpellName())),
            example="forget Mira haste",
        ),
        Verb(
            Word("summon", "vyvolej", "vyvolat"),
            N_("Summon a wizard's familiar"),
            lambda actor, familiar: Summon(actor, familiar, current() == "cs"),
            (ACTOR, Slot("familiar", Rows(N_("familiar"), (FAMILIARS,)))),
            example="summon Mira raven",
        ),
        Verb(
            Word("repel", "odvrať", "odvrátit", "banish"),
            N_("Have a wizard turn the unseen away"),
            TurnUnseen,
            (ACTOR, Slot("horror", Rows(N_("kind of horror"), (HORRORS,))), _TARGETS),
            example="repel Mira creeping horror",
        ),
        Verb(
            Word("assay", "zkoumej", "zkoumat"),
            N_("Have an alchemist look for mana in a thing or a creature"),
            _assay,
            (ACTOR, Slot("what", Examined())),
            (_MANA,),
        ),
    ),
)
