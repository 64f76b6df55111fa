"""Opening, shutting, unlocking and forcing the doors of the map."""

from collections.abc import Iterator, Sequence
from typing import Literal

from attrs import frozen

from engine.belongings.lots import find_gear
from engine.board.areas import NOWHERE, Area
from engine.board.board import Board, board_of, set_door, token_of
from engine.board.hexes import Hex
from engine.characters.senses import INCHES_A_FATHOM
from engine.characters.thief import Skill, Task, tasks_at_hand
from engine.core.dice import Dice
from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.ruleset import setting
from engine.core.spelling import fold
from engine.core.state import Creature, State
from engine.core.table import Command, Table
from engine.core.terms import Term
from engine.core.things import kit_of
from engine.creatures.attributes import bonus, score
from engine.creatures.vulnerability import nature
from engine.dungeon.forcing import INCHES_EACH, ForceDoor
from engine.dungeon.formation import party_of
from engine.dungeon.key import DoorKey
from engine.dungeon.memory import is_mapped, layout_if_any
from engine.dungeon.surroundings import doors_at_hand
from engine.dungeon.traps import handle
from engine.turns.budget import Act, spend, those_able

_PLAIN_DOOR = DoorKey(at=())


@frozen
class Battered(Event):
    """A door was run at, which makes a noise whether it holds or not."""

    tag = "battered"
    at: Hex


def door_key(state: State, at: Hex) -> DoorKey:
    layout = layout_if_any(state) if is_mapped(state) else None
    return layout.doors.get(at, _PLAIN_DOOR) if layout else _PLAIN_DOOR


def door_strength(state: State, at: Hex) -> int:
    written = door_key(state, at).strength
    return setting(state, "door-strength") if written is None else written


def has_hands(state: State, creature: Creature) -> bool:
    """Ours: humanoids and the undead have, animals have not, and the rest if they have the wits."""
    if (kind := nature(state, creature)) in ("humanoid", "undead", "animal"):
        return kind != "animal"
    return (score(state, creature, "int") or 0) >= setting(state, "wits-for-doors")


def key_to(state: State, at: Hex, bearers: Sequence[Creature]) -> str:
    """The key to this door, as one of them carries it."""
    written = door_key(state, at).key
    row = find_gear(state.book, written)
    names = {fold(row.name if row else written)} - {""}
    return next(
        (t.kind for c in bearers if names for t in kit_of(c) if names & {fold(t.kind), fold(t.name)}), ""
    )


def doors_it_can_open(state: State, who: int) -> Area:
    """The shut doors of the map, and the locked ones to which it has the key. `WorkDoor` opens one."""
    creature, doors = state[who], state.part(Board).doors
    if not doors.closed or not has_hands(state, creature):
        return NOWHERE
    keyed = doors.locked if "pack" in kit_of(creature).kinds else NOWHERE
    return doors.shut | Area.of(at for at in keyed if key_to(state, at, [creature]))


def _door_for(table: Table, who: int, at: Hex | None, *states: Literal["open", "shut", "locked"]) -> Hex:
    """The one named, or else the nearest in the first of these states that is at hand."""
    state = table.state
    doors = board_of(state, *filter(None, [at])).doors
    if at is None:
        near = doors_at_hand(state, who, *states)
        if not near:
            raise Refusal("doors.none_near", who=who)
        return near[0]
    if doors.state(at) in (None, "secret"):
        raise Refusal("doors.none_at", text=str(at))
    if doors.state(at) not in states:
        raise Refusal("doors.already", text=str(at))
    if token_of(state, who) and set(doors.whole(at)).isdisjoint(doors_at_hand(state, who, *states)):
        table.object("doors.too_far", who=who, text=str(at))
    return at


@frozen
class WorkDoor(Command):
    """A short action. Outside a fight, the party lends each other keys."""

    actor: int
    state: Literal["open", "shut", "locked"] = "open"
    at: Hex | None = None

    def run(self, table: Table) -> None:
        who, creature = self.actor, table[self.actor]
        if self.state == "shut":
            at = _door_for(table, who, self.at, "open")
        else:
            at = _door_for(table, who, self.at, "shut", "locked" if self.state == "open" else "open")
        if not has_hands(table.state, creature):
            table.object("doors.no_hands", who=who)
        doors, key = table.state.part(Board).doors, ""
        if "locked" in (self.state, doors.state(at)):
            together = creature.side == "party" and not table.state.fight
            key = key_to(table.state, at, party_of(table.state) if together else [creature])
            if not key:
                table.object("doors.no_key", who=who, text=str(at))
        spend(table, who, Act.SHORT)
        handle(table, who, doors.whole(at))
        set_door(table, at, self.state, who, key)


@frozen
class BreakDoor(Command):
    """With the door's own numbers. Of more than fit, the strongest try."""

    actors: tuple[int, ...]
    at: Hex | None = None
    danger: int | None = None
    width: int | None = None
    damage: Dice | None = None
    modifier: int = 0

    def run(self, table: Table) -> None:
        state, able = table.state, those_able(table, self.actors)
        locked = [] if self.at else doors_at_hand(state, able[0], "locked")
        at = _door_for(table, able[0], self.at or next(iter(locked), None), "locked", "shut")
        hexes = state.part(Board).doors.whole(at)
        across = max(len({h.column for h in hexes}), len({h.row for h in hexes}))
        fit = max(1, (self.width or across * INCHES_A_FATHOM) // INCHES_EACH)
        pushers = sorted(able, key=lambda who: -bonus(state, state[who], "str"))[:fit]
        danger = door_strength(state, at) if self.danger is None else self.danger
        damage = self.damage or door_key(state, at).hurts
        if ForceDoor(tuple(pushers), danger, None, damage, self.modifier).succeeds(table):
            handle(table, pushers[0], hexes)
            set_door(table, at, "open", pushers[0])
        table.emit(Battered(at))


@tasks_at_hand.add()
def _pick_the_lock(table: Table, who: int, skill: Skill) -> Iterator[Task]:
    for at in doors_at_hand(table.state, who, "locked")[:1] if skill.use == "unlocks" else ():

        def done(margin: int, fatal: bool, at: Hex = at) -> None:
            handle(table, who, table.state.part(Board).doors.whole(at))
            if margin >= 0:
                set_door(table, at, "open", who)

        yield Task([Term("the lock", door_key(table.state, at).lock)], done)
