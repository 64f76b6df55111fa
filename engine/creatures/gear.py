"""Weapons, armour and shields, and which of them a creature has at hand."""

from collections import Counter
from functools import lru_cache
from typing import Literal, TypeVar

from attrs import evolve, field, frozen

from engine.core.charts import CHARTS, Chart, Magic, Row, Rulebook, check_rising, checks, split_magic
from engine.core.dice import Dice
from engine.core.refusal import Refusal
from engine.core.ruleset import setting
from engine.core.schema import spec
from engine.core.sheets import Attack, Character, Monster, Sheet
from engine.core.spelling import fold
from engine.core.state import Creature, State
from engine.core.things import ARMOUR_SPOTS, WEAPON_SPOTS, Thing, kit_of

UNARMED = "unarmed"
NO_ARMOUR = "no armour"
MAGIC_WEAPON = "C"
"""The letter of its harm."""
G = TypeVar("G", bound="Gear")


@frozen(kw_only=True, slots=False)  # A magic item is both this and a power.
class Gear(Row):
    weight: int = field(default=0, metadata=spec(low=0))
    price: int = field(default=0, metadata=spec(low=0))
    """In copper coins."""


@frozen(kw_only=True)
class Weapon(Gear):
    strength: int = 0
    damage: int = 0
    parry: int = -2
    length: tuple[int, int] | None = None
    """The least and greatest reach in fathoms. A weapon without is of no use in melee."""
    ranges: tuple[int, int, int] | None = None
    reload: Literal["quick", "short", "long"] | None = None
    """Set for bows, slings and crossbows; any other weapon with ranges is thrown."""
    two_handed: bool = False
    paired: bool = False
    """Two weapons that the table lists as one."""
    heft: Literal["light", "medium", "heavy"] = "light"
    slow: bool = False
    needs_size_b: bool = False
    initiative: int = 0
    """Its own modifier in extended combat."""
    harm: str = field(default="B", metadata=spec(of="harms"))
    splash: str = field(default="", metadata=spec(of="harms"))
    """The harm done by what it holds, against which armour is no help."""
    splash_damage: Dice | None = None
    splash_effect: str = field(default="", metadata=spec(of="conditions"))
    harmless: bool = False
    """It can do nothing but splash."""
    ignites: bool = False


@frozen(kw_only=True)
class PrintedAttack(Weapon):
    """A monster's attack, whose `strength` is the whole attack number."""


@frozen(kw_only=True)
class Armour(Gear):
    quality: int
    plate: bool = False


@frozen(kw_only=True)
class Shield(Gear):
    quality: int = 1
    large: bool = False
    block: int = 6
    covers: tuple[int, ...] = field(default=(), metadata=spec(low=1, high=20))
    absorbs: int = 6
    min_str: int = 0
    penalty: int = 0
    bash: int = 1


def priceless(piece: G) -> G:
    """No table says what a magic piece costs."""
    return evolve(piece, price=0)


WEAPONS = Chart("weapons", Weapon, enchant=lambda weapon: evolve(priceless(weapon), harm=MAGIC_WEAPON))
ARMOURS = Chart("armours", Armour, enchant=priceless)
SHIELDS = Chart("shields", Shield, enchant=priceless)


def magic_of(book: Rulebook, name: str) -> Magic:
    """With no bonus for an ordinary piece, and for a row of the GM's whose own name ends in one."""
    magic = split_magic(name)
    if magic and not any(fold(name) in book.spelled(chart) for chart in CHARTS.values() if chart.enchant):
        return magic
    return Magic(name, 0, None)


def ordinary(book: Rulebook, name: str) -> str:
    """The name under which other tables know the piece."""
    return magic_of(book, name).ordinary


def magic_attack(state: State, weapon: Weapon) -> int:
    return 0 if isinstance(weapon, PrintedAttack) else magic_of(state.book, weapon.name).bonus


def magic_damage(state: State, weapon: Weapon) -> int:
    if isinstance(weapon, PrintedAttack):
        return 0
    _name, bonus, damage = magic_of(state.book, weapon.name)
    return damage if damage is not None else bonus and bonus * setting(state, "magic-adds-damage")


def magic_defence(state: State, creature: Creature) -> int:
    """A monster's printed defence allows for its armour."""
    kinds = kit_of(creature).kinds
    spots = ARMOUR_SPOTS if isinstance(creature.sheet, Character) else ("shield",)
    return sum(magic_of(state.book, kind).bonus for spot in spots for kind in kinds.get(spot, ()))


@checks(Weapon)
def _check_weapon(row: Weapon, book: Rulebook) -> Weapon:
    check_rising(row.ranges, 3, "ranges")
    check_rising(row.length, 2, "length")
    if not row.ranges and (row.reload or not row.length):
        raise Refusal("content.missing_key", text="ranges" if row.reload else "length")
    return row


@checks(Sheet)
def _count_ammo_by_the_ordinary_bow(sheet: Sheet, book: Rulebook) -> Sheet:
    ammo = Counter[str]()
    for name, count in sheet.ammo.items():
        weapon = book[WEAPONS].get(name)
        ammo[ordinary(book, name) if weapon and weapon.reload else name] += count
    return evolve(sheet, ammo=dict(ammo))


@lru_cache(maxsize=512)
def _as_weapon(book: Rulebook, attack: Attack) -> Weapon:
    """An attack named after a bow or a thrown weapon has its ranges, and one after a slow weapon is slow."""
    model = book.find(WEAPONS, attack.name)
    missile = model if model and not model.length else None
    ranges = (attack.ranges[0], attack.ranges[1], attack.ranges[2]) if attack.ranges else None
    weapon = PrintedAttack(
        name=attack.name,
        cs=attack.cs,
        strength=attack.attack,
        damage=attack.damage,
        parry=attack.parry,
        harm=attack.harm,
        ranges=ranges or (missile.ranges if missile else None),
        length=None if ranges or missile else (1, model.length[1] if model and model.length else 1),
        reload=missile.reload if missile else None,
    )
    return evolve(weapon, slow=model.slow, initiative=model.initiative) if model else weapon


def weapons(state: State, creature: Creature) -> list[Weapon]:
    """What it carries, or a monster's attacks; the first is in hand."""
    sheet = creature.sheet
    if isinstance(sheet, Monster):
        return [_as_weapon(state.book, attack) for attack in sheet.attacks]
    kit = kit_of(creature)
    ready = [thing.kind for thing in kit.at(*WEAPON_SPOTS)]
    return [
        state.book[WEAPONS][kind]
        for kind in (ready if kit.kind_at("hand") or not ready else [UNARMED, *ready])
    ]


def in_hand(state: State, creature: Creature) -> Weapon:
    sheet = creature.sheet
    if isinstance(sheet, Monster):
        return _as_weapon(state.book, sheet.attacks[0]) if sheet.attacks else _NO_ATTACK
    return state.book[WEAPONS][kit_of(creature).kind_at("hand") or UNARMED]


def held(state: State, creature: Creature) -> list[Weapon]:
    """The weapon in hand, and any in the off hand."""
    first, second = in_hand(state, creature), kit_of(creature).kind_at("off hand")
    return [first, state.book[WEAPONS][second]] if second else [first]


def wielded(creature: Creature, kind: str, called: str = "") -> Thing | None:
    """The piece that a blow with this kind of weapon is made with: the one so called, or the readiest."""
    pieces = kit_of(creature).of_kind(kind)
    named = [thing for thing in pieces if thing.answers_to(called)]
    ready = [thing for spot in WEAPON_SPOTS for thing in pieces if thing.spot == spot]
    return next(iter(named or ready or pieces), None)


def parrying_weapon(state: State, creature: Creature) -> Weapon:
    """Of two, the better for it."""
    return max(held(state, creature), key=lambda weapon: weapon.parry)


def own_weapon(state: State, creature: Creature, name: str) -> Weapon | None:
    return next((w for w in weapons(state, creature) if fold(name) in map(fold, w.spellings)), None)


def armour(state: State, creature: Creature) -> Armour:
    """A monster's does not count, since its printed defence allows for it."""
    worn = kit_of(creature).kind_at("armour") if isinstance(creature.sheet, Character) else ""
    return state.book[ARMOURS][worn or NO_ARMOUR]


def shield(state: State, creature: Creature) -> Shield | None:
    kind = kit_of(creature).kind_at("shield")
    return state.book[SHIELDS][kind] if kind else None


def has_shield(creature: Creature) -> bool:
    return "shield" in kit_of(creature).kinds


_NO_ATTACK = PrintedAttack(name=UNARMED, parry=0, length=(1, 1))
