"""The party, the monsters and the order of the round, as the panes show them."""

from fractions import Fraction
from typing import NamedTuple

from app.language import _
from app.log.lines import Line, Span
from app.log.of_creatures import describe_effect
from app.log.of_turns import rules_name
from app.views.board import MapView, map_view
from app.views.sections import BADGES, STATUS
from app.words.glossary import clock, signed
from engine.combat.numbers import numbers
from engine.creatures.experience import Spoils
from engine.state import Creature, Side, State
from engine.turns.budget import Budget, turn_system
from engine.turns.order import in_order, is_ready


class CreatureRow(NamedTuple):
    id: int
    label: str
    side: Side
    batch: tuple[object, ...]
    """Rows that share it may fold into one."""
    kind: str
    health: str
    share: float | None
    """Of its hp, for the bar."""
    down: bool = False
    numbers: str = ""
    badges: tuple[Span, ...] = ()


class TurnRow(NamedTuple):
    id: int
    label: str
    side: Side
    batch: tuple[object, ...]
    kind: str
    initiative: str
    left: str = ""
    done: bool = False
    note: str = ""
    group: int = 0


class TableView(NamedTuple):
    party: tuple[CreatureRow, ...]
    others: tuple[CreatureRow, ...]
    order: tuple[TurnRow, ...]
    round: int
    active: int
    status: str
    """The rules and the clock."""
    notes: tuple[Line, ...] = ()
    """What holds for the place as a whole."""
    map: MapView | None = None

    def row(self, who: int) -> CreatureRow | None:
        return next((row for row in (*self.party, *self.others) if row.id == who), None)


def _batch(creature: Creature) -> tuple[object, ...]:
    return creature.batch, creature.side, creature.hidden


def creature_row(state: State, creature: Creature) -> CreatureRow:
    attack, damage, defence, _parry = numbers(state, creature)
    return CreatureRow(
        creature.id,
        creature.label,
        creature.side,
        _batch(creature),
        creature.sheet.name,
        f"{creature.hp}/{creature.max_hp}",
        creature.hp / creature.max_hp,
        creature.status != "up" or not creature.present,
        f"{attack}/{signed(damage)} ◇{defence}",
        tuple(span for badges in BADGES for span in badges(state, creature)),
    )


def budget_text(budget: Budget) -> str:
    """A dot for each action, a count of several attacks, and a diamond for each free defence."""
    whole = int(budget.left)
    if budget.whole > 4 or budget.left != whole:
        dots = f"{_mixed(budget.left)}/{budget.whole}"
    else:
        dots = "●" * whole + "○" * (budget.whole - whole)
    attacks = f"×{budget.attacks}" if budget.attacks > 1 else ""
    defences = budget.defences or 0
    return dots + attacks + ("◇" * defences if defences <= 2 else f"◇{defences}")


def _mixed(value: Fraction) -> str:
    return str(value) if value.denominator == 1 else f"{float(value):.1f}"


def turn_row(state: State, creature: Creature) -> TurnRow:
    assert creature.place and state.fight
    return TurnRow(
        creature.id,
        creature.label,
        creature.side,
        _batch(creature),
        creature.sheet.name,
        str(creature.place.initiative),
        budget_text(turn_system(state).budget(state, creature)),
        creature.id in state.fight.done or not is_ready(state, creature),
        creature.intent,
        creature.group,
    )


def _notes(state: State) -> tuple[Line, ...]:
    notes = [Span(describe_effect(state, effect), "warning") for effect in state.effects if not effect.quiet]
    notes += [span for status in STATUS for span in status(state)]
    if xp := state.part(Spoils).xp:
        notes.append(Span(_("{xp} xp to share").format(xp=xp), "good"))
    return tuple(Line((note,)) for note in notes)


def table_view(state: State) -> TableView:
    rows = [creature_row(state, creature) for creature in state.creatures.values()]
    acting = [c for c in in_order(state) if c.fighting or is_ready(state, c)] if state.fight else []
    return TableView(
        tuple(row for row in rows if row.side == "party"),
        tuple(row for row in rows if row.side != "party"),
        tuple(turn_row(state, creature) for creature in acting),
        state.fight.round if state.fight else 0,
        state.fight.active if state.fight else 0,
        f"{rules_name(state)} · {clock(state.clock)}",
        _notes(state),
        map_view(state),
    )
