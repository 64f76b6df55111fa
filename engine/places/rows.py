"""Places, shops and random tables, as an adventure has them."""

from attrs import field, frozen

from engine.core import limits
from engine.core.charts import Chart, Row, Rulebook, checks
from engine.core.dice import K6, Dice
from engine.core.refusal import Refusal
from engine.core.schema import spec
from engine.core.spelling import fold
from engine.encounters.prepared import Group


@frozen(kw_only=True)
class Place(Row):
    """A village, an inn or a road. Its `text` is for the players."""

    notes: tuple[str, ...] = ()
    notes_cs: tuple[str, ...] = ()
    """A paragraph each."""
    people: tuple[str, ...] = field(default=(), metadata=spec(of="monster"))
    days: int = field(default=0, metadata=spec(low=0, high=365))
    """How long it takes to travel."""
    picture: str = ""
    terrain: str = field(default="", metadata=spec(of="terrains"))


@frozen(kw_only=True)
class Ware:
    name: str
    """It need not be in any table."""
    price: int = field(default=0, metadata=spec(low=0))
    """In copper coins."""


@frozen(kw_only=True)
class Shop(Row):
    place: str = ""
    """Its prices hold while the party is in this place or dungeon."""
    wares: tuple[Ware, ...] = ()


@frozen(kw_only=True)
class TableRow:
    """One row of a random table."""

    faces: tuple[int, ...]
    text: str = ""
    """Dice in it are rolled. With no text, nothing comes."""
    text_cs: str = ""
    creatures: tuple[Group, ...] = ()
    counts: tuple[int, ...] = ()
    """For each of those groups, which of the text's dice is its count, from 1; or 0."""
    things: bool = False
    """The text is a list of things or money."""
    table: str = ""
    """Another table, which is rolled next."""


@frozen(kw_only=True)
class RandomTable(Row):
    die: Dice = K6
    """`k66` is two k6 as digits."""
    rows: tuple[TableRow, ...] = ()
    place: str = ""
    by_day: int = field(default=0, metadata=spec(low=0, high=24))
    by_night: int = field(default=0, metadata=spec(low=0, high=24))
    """How many times `travel` and `camp` roll it there."""


PLACES = Chart("place", Place)
SHOPS = Chart("shop", Shop)
TABLES = Chart("table", RandomTable)


@checks(RandomTable)
def _check_rows(table: RandomTable, book: Rulebook) -> RandomTable:
    faces = [face for row in table.rows for face in row.faces]
    if not faces or len(faces) > limits.TABLE_FACES:
        raise Refusal("places.no_rows", key="rows", limit=limits.TABLE_FACES)
    if len(set(faces)) < len(faces):
        twice = next(face for face in sorted(faces) if faces.count(face) > 1)
        raise Refusal("places.face_twice", key="rows", number=twice)
    if any(bool(group.name) == bool(group.sheet) for row in table.rows for group in row.creatures):
        raise Refusal("dungeon.nameless", key="rows")
    if all(fold(row.table) == fold(table.name) for row in table.rows):
        raise Refusal("places.names_itself", item=table.name)
    return table
