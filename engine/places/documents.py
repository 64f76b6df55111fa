"""The files that the adventure came from, and the picture that the players are shown."""

from collections.abc import Mapping

from attrs import field, frozen

from engine.core.events import Event
from engine.core.state import Part, State
from engine.core.table import Command, Table
from engine.dungeon.narrating import ReadOut, room_meant
from engine.places.visiting import ReadOutPlace, place_name, place_of
from engine.turns.rounds import before_initiative


@frozen
class Documents(Part):
    tag = "documents"
    paths: Mapping[str, str] = field(factory=dict)
    """By the name of each place and dungeon, the latest last."""
    checksums: Mapping[str, int] = field(factory=dict)
    """By path, of the file as it was read."""
    rows: Mapping[str, Mapping[str, tuple[str, ...]]] = field(factory=dict)
    """By path and then by chart, the names of the rows that it gave."""


@frozen
class DocumentRead(Event):
    tag = "document-read"
    path: str
    names: tuple[str, ...] = ()
    checksum: int = 0
    rows: Mapping[str, tuple[str, ...]] = field(factory=dict)

    def apply(self, state: State) -> State:
        old = state.part(Documents)
        others = {name: path for name, path in old.paths.items() if name not in self.names}
        checksums, rows = {**old.checksums, self.path: self.checksum}, {**old.rows, self.path: self.rows}
        return state.with_part(Documents(others | dict.fromkeys(self.names, self.path), checksums, rows))


def document_of(state: State) -> str:
    """That of where the party is, or else the latest. Empty if there is none."""
    paths = state.part(Documents).paths
    return paths.get(place_name(state)) or next(reversed(list(paths.values())), "")


@frozen
class Picture(Part):
    tag = "picture"
    is_carried_over = False
    beside: str = ""
    name: str = ""
    """Its path from the folder of the file `beside`, which it may not leave."""


@frozen
class PictureShown(Event):
    """With no name, the last one is taken down."""

    tag = "picture-shown"
    beside: str = ""
    name: str = ""

    def apply(self, state: State) -> State:
        return state.with_part(Picture(self.beside, self.name))


@frozen
class ShowPicture(Command):
    beside: str = ""
    name: str = ""

    def run(self, table: Table) -> None:
        table.emit(PictureShown(self.beside, self.name))


@frozen
class ReadWithPicture(Command):
    """A room's or a place's text. Its picture takes the place of the last."""

    room: int = 0

    def run(self, table: Table) -> None:
        state, place = table.state, None if self.room else place_of(table.state)
        picture = place.picture if place else room_meant(state, self.room)[1].picture
        document = state.part(Documents).paths.get(place_name(state), "")
        (ReadOutPlace() if place else ReadOut(self.room)).run(table)
        if (picture and document) or state.part(Picture).name:
            table.emit(PictureShown(document, picture) if picture and document else PictureShown())


@before_initiative.add()
def _a_fight_takes_the_screen(table: Table) -> None:
    if table.state.round <= 1 and table.state.part(Picture).name:
        table.emit(PictureShown())
