"""Who is at the table."""

from collections.abc import Iterator

from attrs import evolve, field, frozen

from engine.core import limits
from engine.core.dice import Dice
from engine.core.events import Event
from engine.core.hooks import gather, reaction
from engine.core.purposes import AMOUNT_ROLL, HP_ROLL
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.sheets import Character, Monster, Sheet
from engine.core.spelling import fold
from engine.core.state import Creature, Does, Part, Side, State
from engine.core.table import Command, Table
from engine.creatures import labels
from engine.creatures.outfit import put_outfitted


def _not_blank(_event: object, _field: object, label: str) -> None:
    if not label.strip():
        raise ValueError("label is empty")


@frozen
class Joined(Event):
    tag = "joined"
    who: Who
    label: str = field(validator=_not_blank)
    side: Side
    batch: Who
    sheet: Sheet
    hidden: bool = False

    def apply(self, state: State) -> State:
        creature = Creature(
            id=self.who,
            label=self.label,
            sheet=self.sheet,
            side=self.side,
            hp=self.sheet.hp or 1,
            batch=self.batch,
            hidden=self.hidden,
        )
        return labels.taking(evolve(put_outfitted(state, creature), last_id=self.who), self.who)


@frozen
class Removed(Event):
    tag = "removed"
    who: Who

    def apply(self, state: State) -> State:
        return evolve(state, creatures={who: c for who, c in state.creatures.items() if who != self.who})


@frozen
class Relabelled(Event):
    tag = "relabelled"
    who: Who
    label: str = field(validator=_not_blank)

    def apply(self, state: State) -> State:
        return labels.taking(state.change(self.who, label=self.label), self.who)


@frozen
class Hidden(Event):
    tag = "hidden"
    who: Who

    def apply(self, state: State) -> State:
        return state.change(self.who, hidden=True)


@frozen
class Revealed(Event):
    tag = "revealed"
    who: Who
    label: str = field(validator=_not_blank)

    def apply(self, state: State) -> State:
        return labels.taking(state.change(self.who, hidden=False, label=self.label), self.who)


@frozen
class SideChanged(Event):
    tag = "side"
    who: Who
    side: Side
    follows: bool = False

    def apply(self, state: State) -> State:
        return state.change(self.who, side=self.side, follows=self.follows)


@frozen
class AwayChanged(Event):
    tag = "away"
    who: Who
    away: bool

    def apply(self, state: State) -> State:
        return state.change(self.who, away=self.away)


@frozen
class Remembered(Part):
    """Whether the GM wants a creature kept in mind when it leaves the table. Unsaid, the named are."""

    tag = "remembered"
    wanted: bool | None = None
    first_id: int = 0
    """Format 2 gave one who came back a new id. This is its first, by which notes know it."""


@reaction
def arrived(table: Table, who: list[int]) -> None:
    """Creatures have joined or come back."""


@reaction
def leaving(table: Table, who: int) -> None:
    """A creature is about to be removed."""


def _claim_public_label(table: Table, name: str, alone: bool, who: int, vacated: str = "") -> str:
    """The next label that players would expect. A hidden holder gets the `vacated` one, or else a new one."""
    label = labels.public_label(table.state, name, alone)
    for other in table.state.creatures.values():
        if other.id != who and fold(other.label) == fold(label):
            table.emit(Relabelled(other.id, vacated or labels.secret_label(table.state, name, alone=False)))
    return label


def label_on_return(table: Table, creature: Creature, hidden: bool) -> str:
    """The label of one who comes back to the table. It is its own, unless another has a claim to that."""
    if not labels.is_anothers_by_now(table.state, creature):
        return creature.label
    if hidden:
        return labels.secret_label(table.state, creature.sheet.name, alone=False)
    return _claim_public_label(table, creature.sheet.name, False, creature.id)


def reveal(table: Table, who: int) -> None:
    creature = table[who]
    if not creature.hidden:
        return
    label, name = creature.label, creature.sheet.name
    if isinstance(creature.sheet, Monster) and not labels.is_public(table.state, label):
        label = _claim_public_label(table, name, label == name, who, "" if label == name else label)
    table.emit(Revealed(who, label))


def refuse_taken_name(state: State, name: str, but: int = 0) -> None:
    for creature in state.creatures.values():
        if creature.id != but and fold(creature.label) == fold(name):
            raise Refusal("roster.present", who=creature.id)


@frozen
class Add(Command):
    sheet: Sheet
    count: int = 1
    hidden: bool = False
    side: Side | None = None
    follows: bool = False

    def run(self, table: Table) -> None:
        if len(table.state.creatures) + self.count > limits.CREATURES:
            raise Refusal("roster.full", limit=limits.CREATURES)
        first = table.state.last_id + 1
        joining = list(range(first, first + self.count))
        for who in joining:
            if isinstance(self.sheet, Monster):
                self._add_monster(table, who, first, self.sheet)
            else:
                refuse_taken_name(table.state, self.sheet.name)
                table.emit(Joined(who, self.sheet.name, self.side or "party", who, self.sheet, self.hidden))
        if self.follows:
            ChangeSide(tuple(joining), "party", follows=True).run(table)
        arrived(table, joining)

    def _add_monster(self, table: Table, who: int, batch: int, sheet: Monster) -> None:
        hp = sheet.hp or max(1, table.amount(HP_ROLL, sheet.viability.hp))
        alone = self.count == 1 and not any(
            isinstance(c.sheet, Character) and fold(c.label) == fold(sheet.name)
            for c in table.state.creatures.values()
        )
        if self.hidden:
            label = labels.secret_label(table.state, sheet.name, alone)
        else:
            label = _claim_public_label(table, sheet.name, alone, who)
        side = self.side or ("neutral" if sheet.neutral else "enemy")
        table.emit(Joined(who, label, side, batch, evolve(sheet, hp=hp), self.hidden))


@frozen
class AddSome(Command):
    """As many monsters as the dice say, and at least one."""

    sheet: Monster
    count: Dice
    hidden: bool = False

    def run(self, table: Table) -> None:
        Add(self.sheet, max(1, table.amount(AMOUNT_ROLL, self.count)), self.hidden).run(table)


@frozen
class Remove(Command):
    targets: tuple[int, ...]

    def run(self, table: Table) -> None:
        for who in self.targets:
            leaving(table, who)
            table.emit(Removed(who))


@frozen
class Hide(Command):
    targets: tuple[int, ...]

    def run(self, table: Table) -> None:
        for who in _those_changing(self.targets, [w for w in self.targets if not table[w].hidden]):
            table.emit(Hidden(who))


@gather
def has_more_to_reveal(state: State, who: int) -> Iterator[bool]:
    """Whether there is anything for `reveal` to do."""
    yield state[who].hidden


@reaction
def revealing(table: Table, who: int) -> None:
    """The GM reveals a creature that the players can already see."""


@frozen
class Reveal(Command):
    targets: tuple[int, ...]

    def run(self, table: Table) -> None:
        secretive = [who for who in self.targets if any(has_more_to_reveal(table.state, who))]
        for who in _those_changing(self.targets, secretive):
            if table[who].hidden:
                reveal(table, who)
            else:
                revealing(table, who)


@frozen
class ChangeSide(Command):
    targets: tuple[int, ...]
    side: Side
    follows: bool = False

    def run(self, table: Table) -> None:
        for who in self.targets:
            table.emit(SideChanged(who, self.side, self.follows))


@reaction
def going_away(table: Table, who: int, away: bool) -> None:
    """A creature has gone away, or has come back."""


@frozen
class SetAway(Command):
    targets: tuple[int, ...]
    away: bool

    def run(self, table: Table) -> None:
        changing = _those_changing(self.targets, [w for w in self.targets if table[w].away != self.away])
        for who in changing:
            table.emit(AwayChanged(who, self.away))
        for who in changing:
            going_away(table, who, self.away)
        if not self.away:
            arrived(table, changing)


def _those_changing(named: tuple[int, ...], changing: list[int]) -> list[int]:
    if not changing:
        raise Refusal("roster.no_change", who=named[0])
    return changing


def is_beaten_foe(creature: Creature) -> bool:
    down = creature.status != "up" or creature.under(Does.BEATEN)
    return down and creature.side == "enemy" and isinstance(creature.sheet, Monster)


def takes_a_share(creature: Creature) -> bool:
    """Whether it is a living character of the party, and no follower."""
    is_a_member = creature.side == "party" and isinstance(creature.sheet, Character)
    return is_a_member and creature.status != "dead" and not creature.follows


def sharers(state: State) -> list[Creature]:
    """The characters among whom gains are divided. The hidden are not, or the shares would tell of them."""
    return [c for c in state.creatures.values() if takes_a_share(c) and not (c.away or c.hidden)]
