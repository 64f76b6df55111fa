"""Moving things while a command is decided: making, shifting, changing and using them up."""

from typing import Any

from attrs import evolve

from engine.core import limits
from engine.core.charts import CHARTS, Rulebook
from engine.core.hooks import reaction
from engine.core.refusal import Refusal
from engine.core.table import Table
from engine.core.things import GROUND, NOBODY, PURSE, Reason, Spot, Thing, ThingMoved, held_by, moving
from engine.creatures.gear import Gear
from engine.creatures.supplies import EQUIPMENT

_IN_THE_OPEN: dict[str, Any] = {"laid_aside_from": None, "dropped_by": 0, "unlisted": False, "veiled": False}


@reaction
def changed_hands(table: Table, move: ThingMoved) -> None:
    """A thing has left its holder, for another or for nobody."""


def is_stacked(book: Rulebook, kind: str) -> bool:
    """Supplies and odds and ends are counted together. Arms and magic things are told apart."""
    charts = (chart for chart in CHARTS.values() if issubclass(chart.row, Gear))
    return kind in book[EQUIPMENT] or not any(kind in book[chart] for chart in charts)


def _joining_a_stack(table: Table, move: ThingMoved) -> ThingMoved:
    """A single piece keeps its id wherever it goes, and so joins none."""
    thing = move.thing
    is_single = move.by and not move.out_of and thing.count == 1
    if is_single or thing.spot not in ("pack", "quiver") or not is_stacked(table.book, thing.kind):
        return move
    stack = next((held for held in held_by(table.state, move.who) if held.is_like(thing)), None)
    if stack is None:
        return move
    return evolve(move, thing=evolve(thing, id=stack.id), out_of=move.by and (move.out_of or thing.id))


def _refuse_too_many(table: Table, who: int, thing: Thing) -> None:
    if (who > 0 or who == PURSE) and held_by(table.state, who).count(
        thing.kind
    ) + thing.count > limits.PIECES:
        raise Refusal("belongings.too_many", item=thing.kind, limit=limits.PIECES)


def move(
    table: Table, thing: Thing, by: int, who: int, spot: Spot = "pack", reason: Reason = "", **changes: Any
) -> Thing:
    """Move a thing from one holder to a spot of another or the same, and return it as it arrives.

    A new thing comes from `NOBODY`. `changes` are to its fields; a lower `count` takes part of a stack.
    """
    changes = _IN_THE_OPEN | {"spot": spot} | changes
    event = moving(table.state, thing, by, who, reason, **changes)
    if who not in (by, NOBODY):
        _refuse_too_many(table, who, event.thing)
        event = _joining_a_stack(table, event)
    table.emit(event)
    if by not in (who, NOBODY):
        changed_hands(table, event)
    return event.thing


def use_up(table: Table, holder: int, thing: Thing, count: int = 1, reason: Reason = "") -> None:
    move(table, thing, holder, NOBODY, thing.spot, reason, count=count)


def let_fall(table: Table, who: int, thing: Thing, count: int, reason: Reason = "dropped") -> Thing:
    """It lies on the ground. What falls in a fight is still its owner's when the loot is shared."""
    creature = table[who]
    is_a_foes_weapon = creature.side != "party" and thing.spot != "pack"
    spot: Spot = "unseen" if creature.hidden else "arms" if is_a_foes_weapon else "pack"
    owner = who if table.state.fight or reason == "shot" else NOBODY
    return move(table, thing, who, GROUND, spot, reason, count=count, dropped_by=owner)


def alter(table: Table, holder: int, thing: Thing, /, **changes: Any) -> Thing:
    """Change one piece where it is, and return it. It is split off its stack first."""
    event = moving(table.state, thing, holder, holder, "altered", **({"count": 1} | changes))
    table.emit(event)
    return event.thing
