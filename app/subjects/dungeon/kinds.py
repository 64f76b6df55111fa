"""Naming a place in a dungeon: a room by its number or name, a hex, or a direction."""

from collections.abc import Iterable

from attrs import frozen

from app.commands.grammar import Kind, Match, Offer, Said, Scene, Word
from app.commands.kinds import Either, HexName, Number, OneOf
from app.commands.names import Named, match_name, match_words, refuse_several
from app.commands.rows import Rows, row_names, said_row
from app.subjects.board.verbs import DIRECTION
from app.text.language import N_, _
from app.views.key import in_language
from engine.board.board import Board
from engine.board.hexes import DIRECTIONS
from engine.core.refusal import Refusal
from engine.dungeon.key import DUNGEONS, HIGHEST_ROOM
from engine.dungeon.memory import layout_if_any, layouts
from engine.dungeon.surroundings import surroundings
from engine.places.rows import PLACES

ROOM_NUMBER = Number(N_("room"), 1, HIGHEST_ROOM)
WAYS = OneOf(
    N_("direction"),
    {
        Word("down", "dolů"): "down",
        Word("up", "nahoru"): "up",
        Word("north", "sever"): "north",
        Word("south", "jih"): "south",
        **{word: DIRECTIONS[direction] for word, direction in DIRECTION.words.items()},
    },
)


@frozen
class RoomOfTheKey(Kind):
    """The value is its number."""

    label: str = N_("room")

    def by_label(self, scene: Scene, at: int) -> Match | None:
        rooms = (room for layout in layouts(scene.state) for room in layout.rooms.values())
        room = next((room for room in rooms if room.label and room.label.lower() == scene.word(at)), None)
        return Match(room.number, at + 1, Said(room.label)) if room else None

    def read(self, scene: Scene, at: int) -> Match | None:
        if number := self.by_label(scene, at) or ROOM_NUMBER.read(scene, at):
            return number
        rooms = (room for layout in layouts(scene.state) for room in layout.rooms.values())
        names = [Named(name, room.number, name) for room in rooms for name in (room.name, room.cs) if name]
        match = match_name(scene, at, names) or match_words(scene, at, names)
        return Match(match[0].value, match[1], Said(str(match[0].value))) if match else None

    def offers(self, scene: Scene) -> Iterable[Offer]:
        layout = layout_if_any(scene.state)
        return [
            Offer(
                room.label or str(room.number),
                in_language(room.name, room.cs),
                tuple(filter(None, (room.name, room.cs))),
            )
            for room in (layout.rooms.values() if layout else ())
        ]


@frozen(eq=False)
class SecretDoor(OneOf):
    """The one secret door of the room where the party is. The value is its hex."""

    def read(self, scene: Scene, at: int) -> Match | None:
        if not (match := super().read(scene, at)):
            return None
        doors = scene.state.part(Board).doors
        here = surroundings(scene.state).reach & doors.secret if layout_if_any(scene.state) else ()
        hexes = sorted({min(doors.whole(each)) for each in here})
        if not hexes:
            raise Refusal("dungeon.nothing_to_find")
        refuse_several(scene.phrase(at, match.end), [Named(str(each), each, str(each)) for each in hexes])
        return Match(hexes[0], match.end, Said(str(hexes[0])))


SECRET_DOOR = SecretDoor(
    N_("what is sought"), {Word("door", "dveře", "secret door", "tajné dveře", "tajný vchod"): True}
)


@frozen(eq=False)
class Places(Rows):
    """A place or a dungeon, also by words of its name in any case."""

    def read(self, scene: Scene, at: int) -> Match | None:
        if match := super().read(scene, at):
            return match
        found = match_words(scene, at, row_names(self.rows(scene)))
        return Match(found[0].value, found[1], said_row(found[0].value)) if found else None


_PLACE = Places(N_("place"), (PLACES, DUNGEONS))


@frozen
class Goal(Either):
    label: str = N_("room or hex")
    kinds: tuple[Kind, ...] = (RoomOfTheKey(), HexName(), WAYS, _PLACE)

    def read(self, scene: Scene, at: int) -> Match | None:
        """A room's name comes last, since it may be shortened to anything."""
        layout = layout_if_any(scene.state)
        if not layout:
            return (
                _PLACE.read(scene, at)
                or RoomOfTheKey().read(scene, at)
                or WAYS.read(scene, at)
                or HexName().read(scene, at)
            )
        on_paper = None if layout.plan else RoomOfTheKey().by_label(scene, at)
        found = (
            on_paper or WAYS.read(scene, at) or HexName().read(scene, at) or RoomOfTheKey().read(scene, at)
        )
        return found or _PLACE.read(scene, at)

    @property
    def usage(self) -> str:
        return "|".join(_(kind.label).upper() for kind in self.kinds)
