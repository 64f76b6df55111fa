"""A dungeon as the GM writes it down."""

from attrs import evolve, field, frozen

from engine.adventuring.traps import Trap
from engine.board.hexes import Hex
from engine.core import limits
from engine.core.charts import Chart, Row
from engine.core.dice import K6, Dice
from engine.core.schema import spec
from engine.encounters.prepared import Group

_PERCENT = spec(low=-100, high=100)
_LINES = spec(as_written=True)
HIGHEST_ROOM = 99_999


@frozen(kw_only=True)
class PaperDoor:
    """A door of a room whose map is on paper."""

    name: str
    locked: bool = False
    secret: bool = False
    plainness: int = field(default=0, metadata=_PERCENT)


@frozen(kw_only=True)
class Room:
    number: int = field(metadata=spec(low=1, high=HIGHEST_ROOM))
    label: str = ""
    """What the map calls it, if that is more than its number: `B3`, `12a`."""
    name: str = ""
    cs: str = ""
    read: str = field(default="", metadata=_LINES)
    read_cs: str = field(default="", metadata=_LINES)
    notes: str = field(default="", metadata=_LINES)
    notes_cs: str = field(default="", metadata=_LINES)
    picture: str = ""
    """Its file, from the folder of the document."""
    sound: str = ""
    sound_cs: str = ""
    """What a listener hears of it."""
    creatures: tuple[Group, ...] = ()
    treasure: str = ""
    plainness: int | None = field(default=None, metadata=_PERCENT)
    """Of its treasure. Without, any search finds it."""
    loudness: int | None = field(default=None, metadata=_PERCENT)
    """The plainness of its sounds."""
    lit: bool = False
    stays: bool = False
    """No noise draws its creatures out."""
    mentions: tuple[Group, ...] = ()
    """The creatures that its prose names. They are offered on entering, and come only with `accept`."""
    mentions_treasure: str = ""
    doors: tuple[PaperDoor, ...] = field(default=(), metadata=spec(key="door"))
    tables: tuple[str, ...] = ()
    """The random tables that its key shows."""


@frozen(kw_only=True)
class TrapKey:
    at: tuple[Hex, ...] = ()
    room: int = field(default=0, metadata=spec(low=0, high=HIGHEST_ROOM))
    """In place of a hex: it guards that room's treasure."""
    written: Trap | None = field(default=None, metadata=spec(key="roll"))
    plainness: int = field(default=0, metadata=_PERCENT)
    disarm: int = field(default=0, metadata=_PERCENT)
    """Added to a thief's chance."""
    name: str = ""
    cs: str = ""

    @property
    def roll(self) -> Trap:
        """The default is ours."""
        return self.written or Trap(("dex",), 6, Dice(), K6)


@frozen(kw_only=True)
class DoorKey:
    at: tuple[Hex, ...]
    strength: int | None = field(default=None, metadata=spec(low=0, high=999))
    """The danger of forcing it."""
    key: str = ""
    lock: int = field(default=0, metadata=_PERCENT)
    """Added to a thief's chance."""
    plainness: int = field(default=0, metadata=_PERCENT)
    locked: bool = False
    """A plain door is, and a secret one once it is found."""
    hurts: Dice | None = None
    """What it costs each who fails to force it."""
    name: str = ""
    cs: str = ""


@frozen(kw_only=True)
class StairsKey:
    at: tuple[Hex, ...]
    to: tuple[Hex, ...] = ()
    """Without, they lead out of the dungeon."""
    level: int = field(default=0, metadata=spec(low=0, high=limits.LEVELS))
    """Counted from 1. Without, the same one."""


@frozen(kw_only=True)
class Wandering:
    """The defaults are ours."""

    creatures: tuple[Group, ...]
    """One of these comes."""
    every: int = field(default=3, metadata=spec(low=1, high=1_000))
    """Shifts."""
    chance: int = field(default=15, metadata=spec(low=1, high=100))


@frozen(kw_only=True)
class Level(Row):
    name: str = ""
    plan: str = field(default="", metadata=_LINES)
    scale: int = field(default=1, metadata=spec(low=1, high=10))
    lit: bool = False
    notes: str = field(default="", metadata=_LINES)
    notes_cs: str = field(default="", metadata=_LINES)
    rooms: tuple[Room, ...] = field(default=(), metadata=spec(key="room"))
    traps: tuple[TrapKey, ...] = field(default=(), metadata=spec(key="trap"))
    doors: tuple[DoorKey, ...] = field(default=(), metadata=spec(key="door"))
    stairs: tuple[StairsKey, ...] = ()
    wandering: Wandering | None = None


@frozen(kw_only=True)
class Dungeon(Level):
    """It is its own first level, unless it has only further ones."""

    below: tuple[Level, ...] = field(default=(), metadata=spec(key="level"))

    @property
    def levels(self) -> tuple[Level, ...]:
        return (self, *self.below) if self.plan or self.rooms or not self.below else self.below

    def with_level(self, index: int, level: Level) -> "Dungeon":
        """With another in place of one of its `levels`."""
        old = self.levels[index]
        if old is self and isinstance(level, Dungeon):
            return level
        return evolve(self, below=tuple(level if each is old else each for each in self.below))


DUNGEONS = Chart("dungeon", Dungeon)
