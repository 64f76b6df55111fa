"""The fight as one creature sees it when it has to decide, and what it may decide."""

from functools import cached_property
from typing import Literal, NamedTuple, cast, get_args

from engine.board.board import token_of
from engine.board.hexes import Hex
from engine.characters.ranger import Master
from engine.combat.flight import engaged_with
from engine.combat.manoeuvres import melee_foes
from engine.core.sheets import Character, Monster
from engine.core.state import Creature, Does, State
from engine.core.table import Command
from engine.creatures import gear
from engine.tactics.checks import can_pay
from engine.tactics.estimates import Profile, profile_of
from engine.tactics.footwork import Footwork
from engine.tactics.habits import holding, named_by
from engine.tactics.knowledge import apparent_hp
from engine.tactics.orders import Order, Orders
from engine.tactics.styles import style_of
from engine.turns.budget import Act

Reason = Literal[
    "nearest",
    "weakest",
    "same foe",
    "shields",
    "spellcaster",
    "outnumbers",
    "back",
    "best chance",
    "several",
    "ordered",
    "guards",
    "holds",
    "line",
    "lets them come",
    "wounded friend",
    "bleeding",
    "strengthens",
    "prone",
    "pinned",
    "unloaded",
    "better weapon",
    "poison",
    "casting",
    "unopposed",
    "losses",
    "broken",
    "hurt",
    "cornered",
    "at bay",
    "hidden",
    "coming",
    "no foe",
    "cannot hurt",
    "nothing left",
    "habit",
    "losing",
    "escaped",
    "fire",
    "burning",
    "disarmed",
    "distance",
    "cover",
    "aims",
]


class Intent(NamedTuple):
    command: Command
    reason: Reason
    about: int = 0
    """The creature that a move is towards, or that the reason names."""
    cites: str = ""
    """The habit that it obeys."""
    second: Command | None = None
    """The deed that it rated next."""


def stands(creature: Creature) -> bool:
    """It has yet to be beaten. A sleeper has, for it may wake."""
    return (
        creature.status == "up"
        and creature.present
        and not creature.follows
        and not creature.under(Does.BEATEN)
    )


class Situation:
    def __init__(self, view: State, who: int) -> None:
        self.view, self.who, self.me = view, who, view[who]
        self.style = style_of(view, self.me)
        token = token_of(view, who)
        self.feet = Footwork(view, self.me, token) if token else None
        orders = self.me.part(Orders)
        other = view.creatures.get(orders.target)
        self.ordered_about = other if other and other.present and not other.hidden else None
        self.order: Order = "" if orders.target and not self.ordered_about else orders.order
        self.why_ordered: Reason = "ordered"
        self.cites = ""
        self.saves_mana = False
        """Its player is choosing, who thinks of the rest of the day and may use anything up."""
        if not self.order:
            self._take_its_own_orders()
        self._profiles: dict[int, Profile] = {}
        self._hexes: dict[int, Hex | None] = {}
        self._looks: dict[int, int] = {}
        self._paid: dict[Act, bool] = {}

    def _take_its_own_orders(self) -> None:
        """From its habits; and a dog guards its master."""
        for habit in holding(self.me):
            whom = named_by(self.view, habit, self.foes if habit.order == "target" else self.friends)
            if habit.order in get_args(Order) and habit.order and (whom or not habit.whom):
                self.order, self.ordered_about = cast(Order, habit.order), whom
                self.why_ordered, self.cites = "habit", habit.text
                return
        master = self.view.creatures.get(self.me.part(Master).who)
        if master and master.present and not master.hidden and master.side == self.me.side:
            self.order, self.ordered_about = "guard", master

    @cached_property
    def foes(self) -> list[Creature]:
        """The party's allies leave the held and the sleeping to the characters, who may want them alive."""
        every = list(self.view.creatures.values())
        found = [c for c in every if c.opposes(self.me) and stands(c)]
        is_an_ally = self.me.side == "party" and isinstance(self.me.sheet, Monster)
        if is_an_ally and any(
            c.side == "party" and isinstance(c.sheet, Character) and stands(c) for c in every
        ):
            return [c for c in found if not c.under(Does.PINNED, Does.SENSELESS)]
        return found

    @cached_property
    def friends(self) -> list[Creature]:
        """The fallen too, but not the hidden: what it does for them would give them away."""
        side = (c for c in self.view.creatures.values() if c.side == self.me.side and c.id != self.who)
        return [c for c in side if c.present and not c.hidden]

    @cached_property
    def shooters(self) -> list[Creature]:
        """Its friends who fight from afar."""
        able = (friend for friend in self.friends if friend.fighting)
        return [c for c in able if not gear.in_hand(self.view, c).length or c.sheet.spells]

    @cached_property
    def engaged(self) -> list[int]:
        """The foes who are at blows with it."""
        if self.feet:
            return engaged_with(self.view, self.me)
        return [foe.id for foe in self.foes if foe.id in melee_foes(self.me, 1) and foe.fighting]

    @cached_property
    def usual_menace(self) -> float:
        return sum(self.profile(foe).menace for foe in self.foes) / len(self.foes)

    def profile(self, creature: Creature) -> Profile:
        if creature.id not in self._profiles:
            self._profiles[creature.id] = profile_of(self.view, creature, creature.side == self.me.side)
        return self._profiles[creature.id]

    def can_pay(self, act: Act) -> bool:
        if act not in self._paid:
            self._paid[act] = can_pay(self.view, self.me, act)
        return self._paid[act]

    def hex_of(self, creature: Creature) -> Hex | None:
        """None unless both it and the one who decides are on the map."""
        if self.feet and creature.id not in self._hexes:
            token = token_of(self.view, creature.id)
            self._hexes[creature.id] = token.at if token else None
        return self._hexes.get(creature.id)

    def apparent_hp(self, foe: Creature) -> int:
        if foe.id not in self._looks:
            self._looks[foe.id] = apparent_hp(self.view, foe)
        return self._looks[foe.id]

    def distance(self, other: Creature, start: Creature | None = None) -> int | None:
        one, two = self.hex_of(start or self.me), self.hex_of(other)
        return one.distance(two) if one and two else None
