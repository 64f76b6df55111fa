"""Morale in a fight. The rulebook rolls on it only at a meeting, so all of this is ours."""

from attrs import frozen

from engine.characters.experience import Spoils
from engine.core.dice import Dice
from engine.core.events import Event
from engine.core.purposes import Purpose
from engine.core.refusal import Refusal
from engine.core.ruleset import setting
from engine.core.schema import Who
from engine.core.sheets import Monster
from engine.core.state import Creature, Does, Part, State
from engine.core.table import Command, Table
from engine.tactics.orders import Orders
from engine.tactics.styles import style_of
from engine.turns.order import fight_of

MORALE_ROLL = Purpose("morale", "bojovnost")

_DICE = Dice(2, 6)
_FEARLESS = 12


@frozen
class Nerve(Part):
    tag = "nerve"
    fight: int = -1
    """When the fight began in which it last rolled."""
    losses: int = 0
    """Its side's at that roll, in percent."""
    broken: bool = False


@frozen
class MoraleRolled(Event):
    """The roll just before was against the morale of these."""

    tag = "morale"
    who: tuple[Who, ...]
    morale: int
    losses: int
    broken: bool

    def apply(self, state: State) -> State:
        for who in self.who:
            state = state.set_part(who, Nerve(fight_of(state).began, self.losses, self.broken))
        return state


def morale_of(creature: Creature) -> int | None:
    return creature.sheet.morale if isinstance(creature.sheet, Monster) else None


def _nerve(state: State, creature: Creature) -> Nerve | None:
    """None unless it has rolled in this fight."""
    nerve = creature.part(Nerve)
    return nerve if state.fight and nerve.fight == state.fight.began else None


def is_broken(state: State, creature: Creature) -> bool:
    nerve = _nerve(state, creature)
    return nerve is not None and nerve.broken


def losses(state: State, side: str) -> int:
    """The percentage of its hp that a side has lost, those who no longer fight counting in full.

    The hidden are left out, or the players could tell of them by how long the others stand.
    """
    earlier, whole, left = state.part(Spoils).counted, 0, 0
    for c in state.creatures.values():
        if c.side != side or c.hidden or c.away or (c.id in earlier and not c.fighting):
            continue
        if not c.under(Does.GONE) or _nerve(state, c):
            whole += c.max_hp
            left += c.hp if c.status == "up" and not c.under(Does.GONE, Does.BEATEN, Does.RUNS_AWAY) else 0
    return 100 - 100 * left // whole if whole else 0


def _can_break(state: State, creature: Creature) -> bool:
    morale = morale_of(creature)
    steady = creature.part(Orders).order in ("fight", "flee") or (morale or 0) >= _FEARLESS
    return not steady and style_of(state, creature) != "mindless"


def thinks_of_itself(state: State, creature: Creature) -> bool:
    """Whether it would leave a fight that is going badly. Characters are their players' to take out."""
    is_a_monster = isinstance(creature.sheet, Monster) and creature.side != "party"
    return is_a_monster and bool(setting(state, "morale-losses")) and _can_break(state, creature)


def is_hurt_beast(state: State, creature: Creature) -> bool:
    hurt = 100 * creature.hp < setting(state, "beast-flight") * creature.max_hp
    return hurt and style_of(state, creature) == "beast" and _can_break(state, creature)


def due_to_roll(state: State, creature: Creature) -> tuple[int, ...]:
    """If it is time for this one to roll, all of its side for whom it is.

    That is at the losses that the setting names, and again when half of what was left has gone.
    """
    first = setting(state, "morale-losses")
    if not first or morale_of(creature) is None or (lost := losses(state, creature.side)) < first:
        return ()

    def is_due(other: Creature) -> bool:
        nerve = _nerve(state, other)
        again = not nerve or (not nerve.broken and nerve.losses < (100 + first) // 2 <= lost)
        return again and morale_of(other) is not None and _can_break(state, other)

    if not is_due(creature):
        return ()
    side = (c for c in state.creatures.values() if c.side == creature.side and c.fighting and not c.hidden)
    return tuple(c.id for c in side if is_due(c) and not c.under(Does.RUNS_AWAY))


@frozen
class RollMorale(Command):
    """Each holds on 2k6 up to its morale. Monsters that were added together share a roll."""

    targets: tuple[int, ...]

    def run(self, table: Table) -> None:
        fight_of(table.state)
        batches: dict[tuple[int, int, str], list[int]] = {}
        for creature in (table[who] for who in self.targets):
            if creature.fighting and (morale := morale_of(creature)) is not None:
                batches.setdefault((creature.batch, morale, creature.side), []).append(creature.id)
        if not batches:
            raise Refusal("tactics.no_morale", who=self.targets[0])
        for (_batch, morale, side), batch in batches.items():
            rolled = table.roll(MORALE_ROLL, _DICE, batch[0], bands=(morale,)).total
            table.emit(MoraleRolled(tuple(batch), morale, losses(table.state, side), rolled > morale))
