"""Experience for beaten foes, offered when a fight ends and shared out by the GM."""

from attrs import evolve, frozen

from engine.core.events import Event
from engine.core.hooks import reaction
from engine.core.refusal import Refusal
from engine.core.state import Creature, Does, Part, State
from engine.core.table import Command, Table
from engine.creatures.roster import is_beaten_foe, leaving, sharers
from engine.turns.rounds import fight_ended, last_blow_struck


@frozen
class Spoils(Part):
    tag = "spoils"
    xp: int = 0
    """Earned and not yet shared."""
    counted: frozenset[int] = frozenset()


@frozen
class XpEarned(Event):
    tag = "xp-earned"
    foes: tuple[int, ...]
    amount: int

    def apply(self, state: State) -> State:
        spoils = state.part(Spoils)
        return state.with_part(Spoils(spoils.xp + self.amount, spoils.counted.union(self.foes)))


@frozen
class XpGained(Event):
    tag = "xp"
    who: int
    amount: int
    shared: bool = False
    """It comes out of what was earned."""

    def apply(self, state: State) -> State:
        sheet, spoils = state[self.who].sheet, state.part(Spoils)
        if self.shared:
            state = state.with_part(evolve(spoils, xp=spoils.xp - self.amount))
        return state.change(self.who, sheet=evolve(sheet, xp=max(0, sheet.xp + self.amount)))


@reaction
def xp_gained(table: Table, who: int) -> None: ...


def _count(table: Table, creatures: list[Creature]) -> None:
    counted = table.state.part(Spoils).counted
    if foes := [c for c in creatures if is_beaten_foe(c) and c.id not in counted]:
        table.emit(XpEarned(tuple(foe.id for foe in foes), sum(foe.sheet.xp for foe in foes)))


@leaving.add()
def _count_the_removed(table: Table, who: int) -> None:
    if table.state.fight:
        _count(table, [table[who]])


@last_blow_struck.add()
def _count_those_about_to_wake(table: Table) -> None:
    """A foe knocked out in the first round comes round as the shift ends, and is beaten all the same."""
    _count(table, [c for c in table.state.creatures.values() if c.under(Does.STUNNED)])


def offer_shares(table: Table) -> None:
    xp, heads = table.state.part(Spoils).xp, len(sharers(table.state))
    if heads and xp >= heads:
        table.notice("experience.offer", xp=xp, each=xp // heads)


@fight_ended.add()
def _count_the_fallen(table: Table) -> None:
    _count(table, list(table.state.creatures.values()))
    offer_shares(table)


@frozen
class Share(Command):
    """Equal shares, rounded down; the rest waits for the next sharing."""

    targets: tuple[int, ...] = ()

    def run(self, table: Table) -> None:
        among = [who for who in self.targets if not table[who].away] or [c.id for c in sharers(table.state)]
        each = table.state.part(Spoils).xp // len(among) if among else 0
        if not each:
            raise Refusal("experience.nothing")
        for who in among:
            table.emit(XpGained(who, each, shared=True))
            xp_gained(table, who)


@frozen
class Award(Command):
    targets: tuple[int, ...]
    amount: int

    def run(self, table: Table) -> None:
        for who in self.targets:
            table.emit(XpGained(who, self.amount))
            xp_gained(table, who)
