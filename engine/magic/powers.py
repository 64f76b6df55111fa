"""Spells and alchemical items, which are built from the same few effects."""

from typing import Literal

from attrs import evolve, field, frozen

from engine.core.charts import Chart, Row, Rulebook, checks
from engine.core.dice import Dice
from engine.core.effects import CONDITIONS
from engine.core.outcomes import Do, Outcome, Save, Traits, count_field
from engine.core.refusal import Refusal
from engine.core.schema import spec
from engine.core.sheets import Size
from engine.creatures.gear import Gear
from engine.magic.durations import read_duration
from engine.turns.budget import Act

Buys = Literal["bolts", "rounds", "shifts", "radius", "range", "pieces", "wall", "command", "speed", "dice"]


@frozen(kw_only=True)
class Power(Row):
    mana: int = count_field()
    range: int | None = field(default=None, metadata=spec(low=0))
    """In fathoms. Without, it works by touch, and on its user unless another is named."""
    least_range: int = count_field()
    targets: int = count_field(1)
    """The most that can be named. With 0 it works on its user."""
    unaimed: bool = False
    """It makes sense with no target too."""
    radius: int = count_field()
    """On a map it catches everybody this near to where it is aimed."""
    only: tuple[str, ...] = field(default=(), metadata=spec(of="natures"))
    largest: Size = "E"
    least_int: int = count_field()
    most_load: int = count_field()
    viability: Dice | None = None
    """The total viability that it can hold."""
    hit: int = count_field(100, 100)
    trap: tuple[Save, ...] = ()
    danger: int = count_field(high=999)
    rebounds: bool = False
    harm: str = field(default="", metadata=spec(of="harms"))
    lasts: str = ""
    effects: tuple[Outcome, ...] = ()
    obvious: bool = False
    """Players are told that it is what has hurt or healed."""
    judged: bool = False
    """Some of it is left to the GM, so the log shows its text."""
    cone: bool = False
    """On a map it catches everybody in a wedge of 60°, as long as its `range`."""
    one_roll: bool = False
    """Its area's damage is rolled once for all. The key `effect` sets this."""
    no_effect: bool = False
    """The GM has said that there is nothing to apply, so the console does not ask what it does."""

    @property
    def has_area(self) -> bool:
        return bool(self.radius or self.cone)

    def does(self, what: Do) -> bool:
        return any(outcome.do == what for outcome in self.effects)

    @property
    def harms(self) -> bool:
        return bool(self.harm or self.does("damage"))


@frozen(kw_only=True)
class Spell(Power):
    school: str = field(default="wizard", metadata=spec(key="class", of="classes"))
    per_viability: int = count_field()
    """Mana for each point of the targets' viability."""
    buys: Buys | None = None
    more: int = count_field()
    """The mana for each further one of what it buys, where that differs from the first."""
    casting: str = "1 round"
    short: bool = False
    sure_range: int = count_field()
    fades: int = count_field(high=100)
    """The percent lost for each further stretch as long as `sure_range`."""
    fragile: bool = False
    """It ends when its bearer attacks, casts, speaks or uses an ability."""
    range_step: int = count_field(1)
    """Where it buys `range`, how many fathoms each further unit buys."""
    free_range: int = count_field()
    """Where it buys `range`, how many fathoms the first unit buys, if not one step."""
    actions: int = count_field(high=9)
    """Its casting time, where a book gives it in actions. One is a short action, and two fill a round."""
    cost_unknown: bool = False
    """Each casting has to name its mana."""

    @property
    def act(self) -> Act:
        """What it costs if it takes one round."""
        return Act.SHORT_CAST if self.short or self.actions == 1 else Act.CAST


@frozen(kw_only=True)
class Item(Gear, Power):
    """Its `price` is that of the ingredients."""

    kind: Literal["potion", "scroll", "tool", "ring", "worn", "gear", "poison", "explosive"] = "tool"
    making: str = ""
    """Without a time, no alchemist makes it."""
    home: bool = False
    base: str = field(default="", metadata=spec(of="weapons armours shields"))
    sphere: int = count_field()
    any_mana: bool = False
    """Its maker decides how much mana goes into it."""
    charges: int = count_field(1)
    """0 is without limit."""
    halves: bool = False
    pause: str = ""
    """Another dose within this time works the way `again`."""
    coats: bool = False
    delay: str = ""
    warning: str = ""
    """The condition of those whom it will catch once its delay is over."""
    keeps: str = ""
    unstable: bool = False
    """At the end of its time it goes off rather than spoils."""
    spells: tuple[str, ...] = field(default=(), metadata=spec(of="spells"))
    daily_mana: int = count_field()
    holds_mana: bool = False
    """An alchemist keeps mana and ingredients in it."""
    traits: Traits | None = None


SPELLS = Chart("spells", Spell)
ALCHEMY = Chart("alchemy", Item)

_NEEDS = {
    "damage": "amount",
    "heal": "amount",
    "antidote": "amount",
    "push": "amount",
    "cure": "conditions",
    "give": "item",
}
_NEEDS |= dict.fromkeys(("condition", "morph", "shrink", "charm"), "condition")
_ON_A_PLACE = ("condition", "cure")


def condition_key(book: Rulebook, written: str) -> str:
    """A condition that the book lacks is a plain label."""
    row = book.find(CONDITIONS, written)
    return row.name if row else written


def checked_outcome(outcome: Outcome, book: Rulebook) -> Outcome:
    if outcome.do in _NEEDS and not getattr(outcome, _NEEDS[outcome.do]):
        raise Refusal("content.missing_key", key="effects", text=_NEEDS[outcome.do])
    if outcome.on == "place" and (outcome.do not in _ON_A_PLACE or outcome.sets or outcome.figure):
        raise Refusal("magic.not_on_a_place", key="effects", text=outcome.do)
    for text in filter(None, (outcome.lasts, outcome.lucky_lasts)):
        read_duration(text)
    cured = tuple(condition_key(book, name) for name in outcome.conditions)
    return evolve(outcome, condition=condition_key(book, outcome.condition), conditions=cured)


@checks(Power)
def _check_power(row: Power, book: Rulebook) -> Power:
    if bool(row.trap) != bool(row.danger):
        raise Refusal("content.missing_key", text="danger" if row.trap else "trap")
    if row.cone and not row.range:
        raise Refusal("content.missing_key", text="range")
    for key in ("lasts", "casting", "making", "pause", "delay", "keeps"):
        if (text := getattr(row, key, "")) or (key == "casting" and isinstance(row, Spell)):
            read_duration(text)
    if isinstance(row, Spell) and row.buys and not (row.mana or row.more or row.per_viability):
        raise Refusal("content.missing_key", text="mana")
    return evolve(row, effects=tuple(checked_outcome(outcome, book) for outcome in row.effects))
