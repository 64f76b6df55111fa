"""The party, the monsters and the order of the round, as the panes show them."""

from fractions import Fraction
from typing import NamedTuple

from app.text.figures import describe_effect, number, rules_name
from app.text.glossary import clock, signed
from app.text.language import _
from app.text.lines import Line, Span
from app.views.key import KeyView, key_view
from app.views.map import MapView, map_view
from app.views.sections import badges, status
from engine.characters.experience import Spoils
from engine.combat.numbers import numbers
from engine.core.state import Creature, Side, State
from engine.creatures.roster import sharers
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
    dead: bool = False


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
    key: KeyView | None = None

    @property
    def exploring(self) -> bool:
        """In a dungeon, between fights."""
        return not self.round and bool(self.key or (self.map and self.map.in_dungeon))

    def row(self, who: int) -> CreatureRow | None:
        return next((row for row in (*self.party, *self.others) if row.id == who), None)


def _batch(creature: Creature) -> tuple[object, ...]:
    return creature.batch, creature.side, creature.hidden


def figures(attack: int, damage: int, defence: int) -> str:
    return f"{number(attack)}/{signed(damage)} " + _("def {n}").format(n=number(defence))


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
        figures(attack, damage, defence),
        tuple(span for words in badges for span in words(state, creature)),
        creature.status == "dead",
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
    assert creature.place
    return TurnRow(
        creature.id,
        creature.label,
        creature.side,
        _batch(creature),
        creature.sheet.name,
        number(creature.place.initiative)
        + ("↓" if creature.place.phase > 0 else "↑" if creature.place.phase < 0 else ""),
        budget_text(turn_system(state).budget(state, creature)),
        not is_ready(state, creature),
        creature.intent,
        creature.group,
    )


def _notes(state: State) -> tuple[Line, ...]:
    notes = [Span(describe_effect(state, effect), "warning") for effect in state.effects if not effect.quiet]
    notes += [span for words in status for span in words(state)]
    if (xp := state.part(Spoils).xp) >= max(1, len(sharers(state))):  # A remainder waits unseen.
        notes.append(Span(_("{xp} xp to share").format(xp=xp), "good"))
    return tuple(Line((note,)) for note in notes)


class TableViews:
    """Makes views of one state after another; works a creature's rows out anew only if they may differ."""

    def __init__(self) -> None:
        self._around: tuple[object, ...] = ()
        self._rows: dict[int, tuple[Creature, CreatureRow, TurnRow | None]] = {}

    def _rows_of(self, state: State, creature: Creature) -> tuple[Creature, CreatureRow, TurnRow | None]:
        known = self._rows.get(creature.id)
        if known and known[0] is creature:
            return known
        acts = creature.place and (creature.fighting or is_ready(state, creature))
        return creature, creature_row(state, creature), turn_row(state, creature) if acts else None

    def __call__(self, state: State) -> TableView:
        fight = state.fight
        around = state.book, state.rules, state.parts, state.effects, state.clock, fight and fight.round
        if around != self._around:
            self._around, self._rows = around, {}
        self._rows = {who: self._rows_of(state, creature) for who, creature in state.creatures.items()}
        rows = [row for _creature, row, _turn in self._rows.values()]
        turns = filter(None, (self._rows[creature.id][2] for creature in in_order(state)))
        return TableView(
            tuple(row for row in rows if row.side == "party"),
            tuple(row for row in rows if row.side != "party"),
            tuple(turn._replace(done=True) if fight and turn.id in fight.done else turn for turn in turns),
            state.round,
            state.active,
            f"{rules_name(state)} · {clock(state.clock)}",
            _notes(state),
            map_view(state),
            None if fight else key_view(state),
        )
