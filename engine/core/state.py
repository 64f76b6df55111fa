"""Everything that is true of a session at one moment."""

from collections.abc import Callable, Mapping
from enum import StrEnum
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


class Does(StrEnum):
    """What a condition can do to its bearer. The rules ask for these, and never for a condition's name."""

    GONE = "gone"
    """Has left the scene."""
    BEATEN = "beaten"
    """Does nothing more, and counts as beaten."""
    SENSELESS = "senseless"
    """Does nothing, does not defend, and takes damage times its level."""
    OUT_COLD = "out cold"
    """Is out of the fight until it is healed."""
    STUNNED = "stunned"
    """Is out of the fight, and on waking loses a quarter of its shadow damage in hp."""
    HELD = "held"
    """Does not defend, and can only cast or wait."""
    BUSY = "busy"
    """Defends, and does nothing else."""
    NO_GESTURES = "no gestures"
    """Casts as one who is bound or gagged."""
    ON_THE_GROUND = "on the ground"
    """Can only crawl until it stands up."""
    UNSEEN = "unseen"
    """Cannot be seen."""
    FINDS_THE_UNSEEN = "finds the unseen"
    """Fights an unseen foe better."""
    ACTS_LAST = "acts last"
    """Loses the initiative, and can be struck from behind. Untimed, it lasts one round of a fight."""
    DOUBLE_SPEED = "double speed"
    """Does twice as much in a round."""
    HALF_SPEED = "half speed"
    """Moves half as far, and attacks every other round."""
    OFF_GUARD = "off guard"
    """Defends with neither weapon nor shield."""
    RUNS_AWAY = "runs away"
    """Only moves, is attacked for free, and is gone when this runs out."""
    FLAMMABLE = "flammable"
    """Catches fire from a torch or a blast."""
    ON_FIRE = "on fire"
    """Is what the flammable become."""
    FIRE_ON_THE_FLOOR = "fire on the floor"
    """On the place, it burns whoever crosses."""
    GOOD_LIGHT = "good light"
    """Lights the way as the day does."""
    NO_LIGHT = "no light"
    """Makes every light useless."""
    SECOND_DIE = "second die"
    """Rolls two dice in its next blow at the creature that this is aimed at."""
    SLIPS_AWAY = "slips away"
    """Does not attack, and circles when this runs out."""
    CIRCLES = "circles"
    """Is out of reach, and at its foe's back when this runs out."""
    AT_THE_BACK = "at the back"
    """Acts first, and may strike from behind once."""
    STEADY_AIM = "steady aim"
    """Has +10 % on its next shot, under `shooting`."""
    NO_SHIELD_ARM = "no shield arm"
    """Cannot move its shield, under `shields`."""
    SHIELD_ASIDE = "shield aside"
    """Blocks at −2, under `shields`."""
    NO_PSYCHIC_POWER = "no psychic power"
    """Cannot use a psychic power."""
    TAKES_PART = "takes part"
    """Has turns though it is neutral, until the fight ends."""
    NO_REST = "no rest"
    """Heals nothing by sleeping."""
    PINNED = "pinned"
    """Can neither walk nor strike, and may try to escape."""
    IN_A_HOLD = "in a hold"
    """Ends when the creature that it comes from lets go."""
    CONCEALED = "concealed"
    """Its foes do not know of it, until it does more than move."""
    ENDS_WHEN_HURT = "ends when hurt"
    """Ends when its bearer is hurt and lives."""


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
    does: tuple[Does, ...] = field(default=(), eq=False, metadata=spec(stored=False))
    """As its row says now, so that an old save gains what a later row can do."""


PARTS: dict[str, type["Part"]] = {}


class Part:
    """What a subject keeps for itself on a creature or the state, and sets by its own events.

    A subclass is frozen and has defaults throughout. Its `tag` and field names are part of the save format.
    """

    tag: ClassVar[str]
    is_carried_over: ClassVar[bool] = True
    """The next evening begins with it as it is."""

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
    follows: bool = False
    """It goes with the party, and keeps out of fights."""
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
        return any(effect.name in names for effect in self.effects)

    def effect_that(self, *deeds: Does) -> Effect | None:
        """The first of its effects that does any of these."""
        for effect in self.effects:
            for deed in effect.does:
                if deed in deeds:
                    return effect
        return None

    def under(self, *deeds: Does) -> bool:
        return bool(self.effects) and self.effect_that(*deeds) is not None

    @property
    def conditions(self) -> list[Effect]:
        return [effect for effect in self.effects if not effect.quiet]

    @property
    def present(self) -> bool:
        """Alive and on the scene."""
        return self.status != "dead" and not self.away and not self.under(Does.GONE)

    @property
    def fighting(self) -> bool:
        return (
            self.status == "up" and not self.away and not self.under(Does.GONE, Does.BEATEN, Does.SENSELESS)
        )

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
        return [
            other
            for other in self.creatures.values()
            if other.opposes(creature) and other.fighting and not other.follows
        ]
