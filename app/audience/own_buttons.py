"""The buttons of a player's page, as plain values."""

from typing import NamedTuple

from attrs import define, field

from app.audience.own_costs import Cost
from engine.board.hexes import Hex


class Choice(NamedTuple):
    text: str
    line: str
    hint: str = ""
    cost: Cost = Cost()


class Barred(NamedTuple):
    """A choice that is not possible now."""

    text: str
    reason: str


@define
class Group:
    """One weapon, spell, thing or manoeuvre: the first tap opens it, and the second takes a choice."""

    kind: str
    title: str
    hint: str = ""
    text: str = ""
    choices: list[Choice] = field(factory=list)
    barred: list[Barred] = field(factory=list)
    own: Choice | None = None
    """The choice of the character itself, which always has the same place."""
    line: str = ""
    """For a move on a map: what the hex is added to."""
    hexes: list[Hex] = field(factory=list)
    start: Hex | None = None
    """Set in a dungeon, where hexes are told by their way from here and not by their names."""
    cost: Cost = field(factory=Cost)
    """Of the move, or else of the first choice."""
    with_attack: list[Choice] = field(factory=list)
    """For a move that forfeits the attack: the moves that are made together with one."""
    takes_mana: bool = False

    @property
    def possible(self) -> list[Choice]:
        return [*filter(None, [self.own]), *self.choices]


class Gifts(NamedTuple):
    """A gift is the line `give TAKER COUNT THING from GIVER`."""

    giver: str
    takers: list[Choice]
    things: list[Choice]
    cost: Cost


class Offers(NamedTuple):
    groups: list[Group]
    gifts: Gifts | None
    ends_turn: bool
    has_attack: bool = False
    """The character could still pay for an attack in this turn."""
