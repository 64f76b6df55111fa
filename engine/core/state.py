"""Everything that is true of a session at one moment."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, ClassVar, Literal, Self, TypeVar

from attrs import evolve, field, frozen

from engine.core.charts import Rulebook
from engine.core.dice import Dice
from engine.core.schema import spec
from engine.core.sheets import Sheet

Side = Literal["party", "enemy", "neutral"]
SIDES: tuple[Side, ...] = ("party", "enemy", "neutral")
Status = Literal["up", "out", "dead"]
Tally = Mapping[str, int]

ROUND = 10
MINUTE = 60
SHIFT = 10 * MINUTE
HOUR = 60 * MINUTE
DAY = 24 * HOUR


@frozen(kw_only=True)
class Effect:
    """A condition, spell or anything else that holds for a time."""

    name: str
    left: int | None = None
    """Seconds until it ends; without, it lasts until cleared."""
    mods: Mapping[str, int] = field(factory=dict)
    """Additions to `attack`, `defence`, `initiative` or an attribute."""
    tick: Dice | None = None
    """Damage at the end of every round."""
    harm: str = field(default="", metadata=spec(of="harms"))
    other: int = 0
    """The creature that it comes from or is aimed at."""
    quiet: bool = False
    """Bookkeeping that is not shown as a condition."""


PARTS: dict[str, type["Part"]] = {}


class Part:
    """What a subject keeps for itself on a creature or the state, and sets by its own events.

    A subclass is frozen and has defaults throughout. Its `tag` and field names are part of the save format.
    """

    tag: ClassVar[str]

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        if PARTS.setdefault(cls.tag, cls) is not cls:
            raise TypeError(f"{cls} repeats the tag of {PARTS[cls.tag]}")


P = TypeVar("P", bound=Part)

_blank: Callable[[type], Any] = cache(lambda kind: kind())
"""Parts are frozen, so one blank of each kind serves everybody."""


@frozen(kw_only=True)
class _Extensible:
    parts: Mapping[type[Part], Any] = field(factory=dict)

    def part(self, kind: type[P]) -> P:
        found: P | None = self.parts.get(kind)
        return _blank(kind) if found is None else found

    def with_part(self, part: Part) -> Self:
        return evolve(self, parts={**self.parts, type(part): part})


@frozen(kw_only=True)
class Place:
    """A creature's place in this round's order."""

    initiative: int
    phase: int = 0
    """Overrides the initiative: lower acts sooner."""
    tied: bool = False
    """Acts at the same moment as its foes, with the hp that it began the round with."""
    hp: int = 0


@frozen(kw_only=True)
class Creature(_Extensible):
    id: int
    label: str
    sheet: Sheet
    side: Side
    hp: int
    batch: int
    """Shared by like monsters that were added together."""
    shadow: int = 0
    status: Status = "up"
    hidden: bool = False
    away: bool = False
    effects: tuple[Effect, ...] = ()
    group: int = 0
    """Groups roll initiative apart from each other."""
    intent: str = ""
    place: Place | None = None
    tally: Tally = field(factory=dict)
    """What it has done and suffered this round."""
    past: tuple[Tally, ...] = ()
    """The tallies of the last three rounds, latest first."""

    @property
    def max_hp(self) -> int:
        return self.sheet.hp or 1

    def effect(self, name: str) -> Effect | None:
        for effect in self.effects:
            if effect.name == name:
                return effect
        return None

    def has(self, *names: str) -> bool:
        for effect in self.effects:  # noqa: SIM110 - `any` costs several times as much, in the hottest spot
            if effect.name in names:
                return True
        return False

    @property
    def conditions(self) -> list[Effect]:
        return [effect for effect in self.effects if not effect.quiet]

    @property
    def present(self) -> bool:
        """Alive and on the scene."""
        return self.status != "dead" and not self.away and not self.has("fled")

    @property
    def fighting(self) -> bool:
        return self.status == "up" and not self.away and not self.has("fled", "surrendered", "asleep")

    def opposes(self, other: "Creature") -> bool:
        return self.side != other.side and "neutral" not in (self.side, other.side)


@frozen(kw_only=True)
class Fight:
    began: int
    round: int = 0
    active: int = 0
    """Whose turn it is; 0 when the round is played out."""
    done: frozenset[int] = frozenset()
    played_out: bool = False
    """For those in sight the round is over, whatever turns the hidden still take."""
    flat: bool = False


@frozen(kw_only=True)
class State(_Extensible):
    book: Rulebook
    rules: frozenset[str] = frozenset({"sides"})
    """The turn system and the modules that are on."""
    creatures: Mapping[int, Creature] = field(factory=dict)
    """By id, in order of joining."""
    last_id: int = 0
    fight: Fight | None = None
    clock: int = 8 * HOUR
    """Seconds since the midnight that began day 1."""
    effects: tuple[Effect, ...] = ()
    """Those of the place rather than of a creature."""

    def __getitem__(self, who: int) -> Creature:
        return self.creatures[who]

    @property
    def round(self) -> int:
        """0 outside a fight."""
        return self.fight.round if self.fight else 0

    @property
    def active(self) -> int:
        """Whose turn it is, or 0."""
        return self.fight.active if self.fight else 0

    def put(self, creature: Creature) -> "State":
        return evolve(self, creatures={**self.creatures, creature.id: creature})

    def change(self, who: int, **changes: Any) -> "State":
        return self.put(evolve(self.creatures[who], **changes))

    def set_part(self, who: int, part: Part) -> "State":
        return self.put(self.creatures[who].with_part(part))

    def foes_of(self, creature: Creature) -> list[Creature]:
        return [other for other in self.creatures.values() if other.opposes(creature) and other.fighting]
