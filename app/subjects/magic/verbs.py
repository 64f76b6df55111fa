"""Spells."""

from typing import Any, get_args

from attrs import evolve

from app.commands.creatures import ACTOR, ANY_TARGETS, FOES
from app.commands.grammar import Option, Slot, Topic, Verb, Word
from app.commands.kinds import FATHOMS, HexName
from app.commands.rows import Rows
from app.subjects.combat.verbs import BEHIND, RANGE
from app.subjects.magic.kinds import MANA, ON, Mana, Onto, SpellName
from app.text.language import N_, current
from engine.board.hexes import Hex
from engine.core.outcomes import Way
from engine.core.refusal import Refusal
from engine.magic.aiming import Aim
from engine.magic.casting import Cast
from engine.magic.familiars import FAMILIARS, Summon
from engine.magic.mana import Meditate
from engine.magic.powers import ALCHEMY
from engine.magic.spellbook import Forget, Learn
from engine.magic.turning import HORRORS, TurnUnseen

AIMED_AT = evolve(FOES, optional=True)
MANA_GIVEN = Option("mana", Word(*MANA.said, *MANA.others, "for", "za"), Mana())
AIMING = (
    Option("distance", RANGE, FATHOMS),
    Option("at", Word("to", "do"), HexName()),
    Option("onto", ON, Onto()),
    BEHIND,
)


def aim_of(said: dict[str, Any]) -> Aim:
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
    aim = aim_of(said)
    return Cast(aim=aim, **said)


TOPIC = Topic(
    N_("Magic and alchemy"),
    55,
    (
        Verb(
            Word("cast", "sešli", "c", "kouzli", "seslat", "kouzlo"),
            N_("Cast a spell; with none named, go on casting"),
            _cast,
            (ACTOR, Slot("spell", SpellName(), optional=True), AIMED_AT),
            (
                MANA_GIVEN,
                *AIMING,
                Option("source", Word("with", "zdroj", "s", "se", "from"), Rows(N_("item"), (ALCHEMY,))),
                Option("bound", Word("bound", "spoutaně", "gagged")),
                Option("blocked", Word("blocked", "obsazeno")),
                Option("ordinary", Word("ordinary", "obyčejný")),
            ),
            N_("cast Mira blue bolts Ork mana 5"),
            users="seat",
            seat_options=("mana", "at", "onto", "source"),
        ),
        Verb(
            Word("meditate", "medituj", "meditace"),
            N_("Regain mana after sleep, in three shifts"),
            Meditate,
            (ANY_TARGETS,),
            example=N_("meditate Mira"),
            users="table",
        ),
        Verb(
            Word("learn", "nauč", "naučit"),
            N_("Add a spell to a sheet"),
            Learn,
            (ACTOR, Slot("spell", SpellName(own_first=False), listed=True)),
            example=N_("learn Mira magic shield"),
            users="table",
        ),
        Verb(
            Word("forget", "zapomeň", "zapomenout"),
            N_("Take a spell off a sheet"),
            Forget,
            (ACTOR, Slot("spell", SpellName(), listed=True)),
            example=N_("forget Mira haste"),
            users="table",
            under="learn",
        ),
        Verb(
            Word("summon", "vyvolej", "vyvolat"),
            N_("Summon a wizard's familiar"),
            lambda actor, familiar: Summon(actor, familiar, current() == "cs"),
            (ACTOR, Slot("familiar", Rows(N_("familiar"), (FAMILIARS,)))),
            example=N_("summon Mira raven"),
            users="table",
        ),
        Verb(
            Word("repel", "odvrať", "odvrátit", "banish"),
            N_("Have a wizard turn the unseen away"),
            TurnUnseen,
            (ACTOR, Slot("horror", Rows(N_("kind of horror"), (HORRORS,))), AIMED_AT),
            example=N_("repel Mira creeping horror"),
            users="table",
        ),
    ),
)
