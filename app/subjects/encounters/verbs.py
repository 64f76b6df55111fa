"""Preparing fights: the bestiary, imports, encounters and the GM's data folder."""

from attrs import frozen

from app.commands.creatures import Creatures
from app.commands.grammar import Kind, Match, Option, Said, Scene, Slot, Topic, Verb, Word, quoted
from app.commands.kinds import OneOf, Text
from app.commands.requests import Show
from app.commands.rows import Rows
from app.subjects.encounters.requests import Import, KeepCreature, KeepEncounter, ListEncounters, LookUp
from app.text.language import N_, current
from engine.core.spelling import printable
from engine.encounters.bringing import BringEncounter
from engine.encounters.prepared import ENCOUNTERS

_SHEET_KIND = OneOf(
    N_("character or monster"),
    {
        Word("character", "postava", "postavu"): "character",
        Word("monster", "nestvůra", "nestvůru"): "monster",
    },
)


ENCOUNTER = Rows(N_("encounter"), (ENCOUNTERS,), as_key=True)


@frozen
class NewName(Kind):
    """Any words, up to a keyword."""

    label: str = N_("name")

    def read(self, scene: Scene, at: int) -> Match | None:
        end = scene.run_end(at, most=12)
        name = printable(scene.phrase(at, end))
        return Match(name, end, Said(quoted(name))) if name else None


def _encounter(name: str = "") -> object:
    if name:
        return BringEncounter(name, current() == "cs")
    return Show("bestiary", {"only_encounters": True}, ListEncounters())


_REPLACE = Option("replace", Word("replace", "přepiš", "přepsat"))

TOPIC = Topic(
    N_("Preparing fights"),
    15,
    (
        Verb(
            Word("bestiary", "bestiář"),
            N_("Search the monsters and see their stat blocks"),
            lambda search="": Show("bestiary", {"search": search}, LookUp(search)),
            (Slot("search", Text(N_("name")), optional=True),),
            example="bestiary goblin",
            rolls=False,
        ),
        Verb(
            Word("new", "nová", "nový"),
            N_("Fill in a new sheet in a form"),
            lambda kind: Show("sheet", {"kind": kind}),
            (Slot("kind", _SHEET_KIND),),
            example="new character",
            rolls=False,
        ),
        Verb(
            Word("import", "importuj"),
            N_("Read a pasted stat block, or a file of them"),
            lambda path="": Show("paste", {"path": path}, Import(path) if path else None),
            (Slot("path", Text(N_("file")), optional=True),),
            rolls=False,
        ),
        Verb(
            Word("encounter", "setkání", "střetnutí"),
            N_("Bring in a prepared encounter, with its map and hidden creatures"),
            _encounter,
            (Slot("name", ENCOUNTER, optional=True),),
            example="encounter goblin ambush",
        ),
        Verb(
            Word("keep", "uschovej", "uschovat"),
            N_("Keep a creature in your data folder, for every session"),
            KeepCreature,
            (Slot("who", Creatures(many=False)),),
            (Option("name", Word("as", "jako"), NewName()), _REPLACE),
            rolls=False,
        ),
        Verb(
            Word("prepare", "nachystej", "nachystat"),
            N_("Keep the present enemies and map as an encounter, for every session"),
            KeepEncounter,
            (Slot("name", NewName()),),
            (_REPLACE,),
            rolls=False,
        ),
    ),
)
