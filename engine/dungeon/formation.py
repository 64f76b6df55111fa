"""The marching order."""

from collections.abc import Iterable

from attrs import frozen

from engine.board.board import token_of
from engine.board.hexes import Hex
from engine.characters.classes import CLASS_TRAITS, class_traits
from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.state import Creature, Part, State
from engine.core.table import Command, Table
from engine.dungeon.memory import Delving


@frozen
class Formation(Part):
    tag = "formation"
    order: tuple[int, ...] = ()


@frozen
class Formed(Event):
    tag = "formed"
    who: tuple[Who, ...] = ()

    def apply(self, state: State) -> State:
        return state.with_part(Formation(self.who))


def party_of(state: State) -> list[Creature]:
    return [c for c in state.creatures.values() if c.side == "party" and c.present]


def _usual_order(state: State, members: list[Creature]) -> list[Creature]:
    """The toughest class leads, the least armoured is in the middle, and the next toughest is last."""
    classes = state.book[CLASS_TRAITS].values()
    toughest, barest = max(c.hp for c in classes), min(c.best_armour for c in classes)
    front = [c for c in members if class_traits(state, c).hp == toughest]
    middle = [c for c in members if class_traits(state, c).best_armour == barest and c not in front]
    rest = sorted((c for c in members if c not in front + middle), key=lambda c: class_traits(state, c).hp)
    front = front or [rest.pop() for _ in rest[:1]]
    before = len(rest) // 2
    return [*front, *rest[:before], *middle, *rest[before:]]


def in_marching_order(state: State, whos: Iterable[int]) -> list[int]:
    """Those whom the formation leaves out follow it, and whoever cannot walk is carried at the rear."""
    named, members = state.part(Formation).order, {who: state[who] for who in whos}
    others = _usual_order(state, [c for who, c in members.items() if who not in named])
    order = [*(who for who in named if who in members), *(c.id for c in others)]
    return sorted(order, key=lambda who: not state[who].fighting)


def front_hex(state: State) -> Hex | None:
    """Where the party is: with the first of those who walked last."""
    party = [c.id for c in party_of(state) if token_of(state, c.id)]
    order = in_marching_order(state, [who for who in party if who in state.part(Delving).scouts] or party)
    return token.at if order and (token := token_of(state, order[0])) else None


@frozen
class Form(Command):
    """With nobody named, the usual order."""

    targets: tuple[int, ...] = ()

    def run(self, table: Table) -> None:
        for who in self.targets:
            if table[who].side != "party":
                raise Refusal("dungeon.not_of_the_party", who=who)
        table.emit(Formed(self.targets))
