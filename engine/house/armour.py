"""Armour under `arms`: pieces summed for each part of the body, and how much they hinder."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Literal

from attrs import field, frozen

from engine.combat.equipping import after_equipping, character_sheet, ready, take_off
from engine.core.charts import Band, Chart, Rulebook, checks
from engine.core.hooks import stage
from engine.core.refusal import Refusal
from engine.core.ruleset import setting
from engine.core.schema import spec
from engine.core.sheets import BODY_PARTS, BodyPart, Character, Monster
from engine.core.state import Creature, State
from engine.core.table import Command, Table
from engine.core.terms import rounded
from engine.core.things import kit_of
from engine.creatures import gear
from engine.creatures.gear import Gear
from engine.turns.budget import Act, spend

Material = Literal["padded", "leather", "scale", "mail", "plate"]
_LAYERS = ({"leather", "plate"}, {"mail", "plate"}, {"leather", "scale"})


@frozen(kw_only=True)
class Piece(Gear):
    material: Material
    head: int = field(default=0, metadata=spec(low=0))
    torso: int = field(default=0, metadata=spec(low=0))
    arms: int = field(default=0, metadata=spec(low=0))
    legs: int = field(default=0, metadata=spec(low=0))

    def on(self, part: BodyPart) -> int:
        return int(getattr(self, part))


@frozen(kw_only=True)
class Hindrance(Band):
    """By the rounded mean protection."""

    combat: int
    initiative: int


PIECES = Chart("pieces", Piece, replaceable=True, enchant=gear.priceless)
HINDRANCES = Chart("hindrances", Hindrance)


def check_layers(book: Rulebook, names: Iterable[str]) -> None:
    """A part of the body takes one piece, or two of materials that go over each other."""
    pieces = [book[PIECES][name] for name in names]
    for part in BODY_PARTS:
        layers = [piece for piece in pieces if piece.on(part)]
        if len(layers) > 2 or (len(layers) == 2 and {piece.material for piece in layers} not in _LAYERS):
            raise Refusal("arms.layers", item=layers[-1].name, under=layers[-2].name, term=part)


@checks(Character)
def _check_pieces(sheet: Character, book: Rulebook) -> Character:
    check_layers(book, sheet.pieces)
    return sheet


@stage
def quality_of(state: State, creature: Creature, item: str) -> Fraction:
    """How much better than steel a thing is."""
    return Fraction(1)


@stage
def heaviness_of(state: State, creature: Creature, item: str) -> Fraction:
    return Fraction(1)


def _given_protection(creature: Creature) -> Mapping[BodyPart, int]:
    """What the sheet gave directly, for the armour that is on or for the creature itself."""
    armours = kit_of(creature).at("armour")
    return (armours[0].protection if armours else {}) or creature.sheet.protection


def _layers(state: State, creature: Creature, part: BodyPart) -> list[tuple[str, int]]:
    """Each thing that guards the part, with what it would give in steel."""
    sheet = creature.sheet
    if given := _given_protection(creature):
        return [("", given.get(part, 0))]
    if isinstance(sheet, Monster):
        return [("", max(0, sheet.defence - sheet.dex_bonus - setting(state, "monster-protection-less")))]
    if pieces := worn_pieces(state, creature):
        return [(piece.name, piece.on(part)) for piece in pieces]
    worn = gear.armour(state, creature)
    return [(worn.name, max(0, worn.quality - setting(state, "armour-protection-less")))]


def protection(state: State, creature: Creature, part: BodyPart) -> int:
    layers = _layers(state, creature, part)
    return rounded(sum((value * quality_of(state, creature, name) for name, value in layers), Fraction(0)))


def hindrance(state: State, creature: Creature) -> Hindrance:
    """As if it were all steel. Arms and legs count twice; a monster's hide is no burden."""
    if isinstance(creature.sheet, Monster) and not creature.sheet.protection:
        return state.book.band(HINDRANCES, 0)
    parts: tuple[BodyPart, ...] = (*BODY_PARTS, "arms", "legs")
    summed = sum(value for part in parts for _, value in _layers(state, creature, part))
    return state.book.band(HINDRANCES, rounded(Fraction(summed, 6)))


def worn_pieces(state: State, creature: Creature) -> list[Piece]:
    return [state.book[PIECES][kind] for kind in kit_of(creature).kinds.get("piece", ())]


@frozen
class Wear(Command):
    """Pieces take the place of a basic armour and of protection given directly."""

    needs = "arms"
    actor: int
    piece: Piece
    metal: str = ""
    called: str = ""

    def run(self, table: Table) -> None:
        who, kit = self.actor, kit_of(table[self.actor])
        replaces = character_sheet(table[who]).protection or "armour" in kit.kinds
        check_layers(table.book, dict.fromkeys((*kit.kinds.get("piece", ()), self.piece.name)))
        if table.state.fight:
            spend(table, who, Act.LONG)
        ready(table, who, self.piece.name, "piece", self.called, self.metal)
        take_off(table, who, "armour")
        after_equipping(table, who)
        if replaces:
            table.notice("arms.pieces_replace", who=who)
