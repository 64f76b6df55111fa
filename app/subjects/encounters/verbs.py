"""Preparing fights: the bestiary, imports, encounters and the GM's data folder."""

from collections.abc import Iterable

from attrs import frozen

from app.commands.creatures import Creatures
from app.commands.grammar import Kind, Match, Offer, Option, Said, Scene, Slot, Topic, Verb, Word, quoted
from app.commands.kinds import OneOf, Text
from app.commands.names import match_name
from app.commands.requests import Show
from app.commands.rows import Rows, row_names, said_row
from app.subjects.encounters.requests import (
    Import,
    KeepCreature,
    KeepEncounter,
    KeepRows,
    ListEncounters,
    LookUp,
)
from app.subjects.places.verbs import ADVENTURE
from app.text.glossary import key_name, row_name
from app.text.language import N_, _, current
from engine.core.charts import CHARTS, Row
from engine.core.refusal import Refusal
from engine.core.sheets import Sheet
from engine.core.spelling import fold, nearest, printable
from engine.encounters.bringing import BringEncounter
from engine.encounters.prepared import ENCOUNTERS

_CHART = OneOf(
    N_("what to make"),
    {
        Word("character", "postava", "postavu"): "character",
        Word("monster", "nestvůra", "nestvůru"): "monster",
        Word("spell", "kouzlo"): "spells",
        Word("item", "předmět"): "alchemy",
        Word("stunt", "kousek"): "stunts",
        Word("condition", "stav"): "conditions",
        ADVENTURE: "adventure",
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


@frozen
class Keepable(Kind):
    """A creature's id, or the key of a row that the GM has made or changed."""

    label: str = N_("creature or own row")

    def _own(self, scene: Scene) -> list[Row]:
        return list(
            {row.name: row for _chart, rows, _whole in scene.state.book.own_rows() for row in rows}.values()
        )

    def read(self, scene: Scene, at: int) -> Match | None:
        names = row_names(self._own(scene))
        row = match_name(scene, at, names, loosest=0)
        if not row or isinstance(row[0].value, Sheet) or self._is_a_label(scene, at, row[1]):
            creature = Creatures(many=False).read(scene, at)
            if creature and scene.word(creature.end) in ("", *scene.keywords):
                return creature
            row = match_name(scene, at, names, of_rows=True)
            if creature and (not row or row[1] <= creature.end):
                return creature
        return Match(row[0].value.name, row[1], said_row(row[0].value)) if row else None

    def _is_a_label(self, scene: Scene, at: int, end: int) -> bool:
        labels = {fold(creature.label) for creature in scene.state.creatures.values()}
        return any(fold(scene.phrase(at, stop)) in labels for stop in range(end, len(scene.tokens) + 1))

    def offers(self, scene: Scene) -> Iterable[Offer]:
        yield from Creatures(many=False).offers(scene)
        for chart, rows, _whole in scene.state.book.own_rows():
            yield from (Offer(quoted(row_name(row)), key_name(chart.name), row.spellings) for row in rows)

    def complain(self, scene: Scene, at: int) -> None:
        text, state = scene.phrase(at, max(at + 1, scene.run_end(at))), scene.state
        for row in filter(None, (state.book.find(chart, text) for chart in CHARTS.values())):
            raise Refusal("folder.built_in", item=row_name(row))
        known = [
            *(c.label for c in state.creatures.values()),
            *(n.spelling for n in row_names(self._own(scene))),
        ]
        raise Refusal("command.unfit", text=text, what=_(self.label), nearest=nearest(text, known))


def _keep(what: int | str, name: str = "", replace: bool = False) -> object:
    return KeepCreature(what, name, replace) if isinstance(what, int) else KeepRows(what, name, replace)


def _new(kind: str, name: str = "") -> Show:
    if kind == "adventure":
        return Show("adventure", {"is_new": True, "name": name})
    return Show("sheet" if kind in ("character", "monster") else "own_row", {"kind": kind, "name": name})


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
            example=N_("bestiary goblin"),
            rolls=False,
        ),
        Verb(
            Word("new", "nová", "nový", "nové"),
            N_("Make a sheet, a spell, an item or the like in a form"),
            _new,
            (Slot("kind", _CHART), Slot("name", NewName(), optional=True)),
            example=N_("new character"),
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
            example=N_("encounter goblin ambush"),
        ),
        Verb(
            Word("keep", "uschovej", "uschovat"),
            N_("Keep a creature, or a spell, item or other row of yours, for every session"),
            _keep,
            (Slot("what", Keepable()),),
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
