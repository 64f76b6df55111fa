"""One attack as it is being worked out, and the moments at which rules have their say."""

from typing import Literal

from attrs import define, frozen

from engine.board.hexes import Arc, Hex
from engine.board.routes import Route
from engine.core.events import Event, Rolled
from engine.core.hooks import reaction
from engine.core.schema import Who
from engine.core.sheets import BodyPart
from engine.core.state import Creature, Does
from engine.core.table import Table
from engine.core.terms import Factors, Terms
from engine.core.things import Thing
from engine.creatures.gear import Weapon

Cover = Literal["half", "three-quarters", "total"]
Stance = Literal["defend", "passive", "parry", "counter", "backstep"]


@frozen(kw_only=True)
class Manner:
    """What the GM says about an attack."""

    weapon: str = ""
    """A kind of weapon, a piece's own name, or the ammunition to shoot."""
    ammunition: str = ""
    """What is shot, where the weapon is named too."""
    range: int | None = None
    throw: bool = False
    flat: bool | None = None
    behind: bool = False
    ambush: bool = False
    guided: bool = False
    cover: int | Cover | None = None
    part: BodyPart | None = None
    gait: str = ""
    to: Hex | None = None
    stance: Stance | None = None
    modifier: int = 0
    harm: str = ""
    """Silver or magic, for a weapon that the sheet lists as ordinary."""
    damage: int | None = None
    """The table has worked the attack out itself."""


@define(kw_only=True)
class Blow:
    """Filled in stage by stage. It lives for one attack and is never part of the state."""

    attacker: Creature
    target: Creature
    weapon: Weapon
    manner: Manner
    distance: int | None = None
    arc: Arc = "front"
    """Where the attacker stands, as the target sees it."""
    missile: bool = False
    flat: bool = False
    gait: str = ""
    harm: str = ""
    """That of special ammunition."""
    shot: Thing | None = None
    """The counted piece that was shot or thrown."""
    guard: Literal["", "parry", "shield"] = ""
    """How the target actively defends, if it does."""
    retreat: Route | None = None
    """Where the target will stand, if it gives a step of ground on a map."""
    attack_rolls: tuple[Rolled, ...] = ()
    defence_roll: Rolled | None = None
    margin: int = 0
    hit: bool = False
    dealt: int = 0
    """Real hp lost."""

    @property
    def behind(self) -> bool:
        return self.arc == "behind"

    @property
    def helpless(self) -> bool:
        return self.senseless or self.target.under(Does.HELD)

    @property
    def senseless(self) -> bool:
        target = self.target
        return target.under(Does.SENSELESS) or (
            target.status != "up" and not (target.place and target.place.tied)
        )


@define(kw_only=True)
class Damage:
    terms: Terms
    factors: Factors = ()
    least: int = 1
    shadow: bool = False
    part: str = ""
    note: str = ""
    """The rule that stopped the blow short of a wound."""


@frozen
class Attacked(Event):
    """Opens an attack; its rolls and its outcome follow."""

    tag = "attacked"
    who: Who
    target: Who
    weapon: str
    missile: bool = False
    distance: int | None = None
    flat: bool = False
    free: bool = False
    name: str = ""
    """The weapon's own."""
    guise: str = ""


@frozen
class Missed(Event):
    tag = "missed"
    who: Who
    target: Who


@frozen
class Struck(Event):
    """The damage's sum; a `Hurt` follows."""

    tag = "struck"
    who: Who
    target: Who
    terms: Terms = ()
    factors: Factors = ()
    part: str = ""
    note: str = ""


@reaction
def approach(table: Table, blow: Blow) -> None:
    """The attacker gets into position; distance, arc and gait are settled."""


@reaction
def check_blow(table: Table, blow: Blow) -> None:
    """Rules object to the attack, and take what it costs besides the action."""


@reaction
def after_blow(table: Table, blow: Blow) -> None: ...
