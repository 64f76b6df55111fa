"""Experience for beaten foes, offered when a fight ends and shared out by the GM."""

from collections.abc import Iterable, Mapping

from attrs import evolve, field, frozen

from engine.core.events import Event
from engine.core.hooks import reaction
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.state import Creature, Does, Part, State
from engine.core.table import Command, Table
from engine.creatures.roster import is_beaten_foe, leaving, sharers, takes_a_share
from engine.turns.rounds import fight_ended, last_blow_struck


@frozen
class Spoils(Part):
    tag = "spoils"
    xp: int = 0
    """Earned and not yet shared."""
    counted: frozenset[int] = frozenset()
    kept_back: Mapping[int, int] = field(factory=dict)
    """What each foe is worth that was beaten while hidden. A share would tell the players of it."""


@frozen
class XpEarned(Event):
    tag = "xp-earned"
    foes: tuple[Who, ...]
    amount: int

    def apply(self, state: State) -> State:
        spoils = state.part(Spoils)
        kept_back = {foe: xp for foe, xp in spoils.kept_back.items() if foe not in self.foes}
        return state.with_part(Spoils(spoils.xp + self.amount, spoils.counted.union(self.foes), kept_back))


@frozen
class XpKeptBack(Event):
    """A hidden foe is beaten. Its experience waits until it is revealed, or the GM shares it."""

    tag = "xp-kept-back"
    who: Who
    amount: int

    def apply(self, state: State) -> State:
        spoils = state.part(Spoils)
        return state.with_part(evolve(spoils, kept_back={**spoils.kept_back, self.who: self.amount}))


@frozen
class XpGained(Event):
    tag = "xp"
    who: Who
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


def _uncounted(state: State, creatures: Iterable[Creature]) -> list[Creature]:
    spoils = state.part(Spoils)
    beaten = (c for c in creatures if is_beaten_foe(c) or c.id in spoils.kept_back)
    return [c for c in beaten if c.id not in spoils.counted]


def _count(table: Table, creatures: Iterable[Creature]) -> None:
    foes = _uncounted(table.state, creatures)
    if seen := [foe for foe in foes if not foe.hidden]:
        table.emit(XpEarned(tuple(foe.id for foe in seen), sum(foe.sheet.xp for foe in seen)))
    for foe in foes:
        if foe.hidden and foe.sheet.xp and foe.id not in table.state.part(Spoils).kept_back:
            table.emit(XpKeptBack(foe.id, foe.sheet.xp))


def xp_to_share(state: State) -> int:
    """What `share` would divide: all that is earned, with the beaten in sight who are not counted yet."""
    fallen = [] if state.fight else _uncounted(state, state.creatures.values())
    return state.part(Spoils).xp + sum(foe.sheet.xp for foe in fallen if not foe.hidden)


@leaving.add()
def _count_the_removed(table: Table, who: int) -> None:
    if table.state.fight or table[who].hidden or who in table.state.part(Spoils).kept_back:
        _count(table, [table[who]])


@last_blow_struck.add()
def _count_those_about_to_wake(table: Table) -> None:
    """A foe knocked out in the first round comes round as the shift ends, and is beaten all the same."""
    _count(table, [c for c in table.state.creatures.values() if c.under(Does.STUNNED)])


def offer_shares(table: Table) -> None:
    xp, heads = table.state.part(Spoils).xp, len(sharers(table.state))
    if heads and xp >= heads:
        table.notice("experience.offer", xp=xp, each=xp // heads)
    if kept_back := sum(table.state.part(Spoils).kept_back.values()):
        table.notice("experience.kept_back", xp=kept_back)


@fight_ended.add()
def _count_the_fallen(table: Table) -> None:
    _count(table, list(table.state.creatures.values()))
    offer_shares(table)


def _hidden_characters(state: State) -> list[int]:
    return [c.id for c in state.creatures.values() if takes_a_share(c) and c.hidden and not c.away]


@frozen
class Share(Command):
    """Divide the experience in equal shares, rounded down; the rest waits for the next sharing.

    A hidden character gets as much as the others on top of that, so their shares tell nothing of it.
    """

    targets: tuple[int, ...] = ()
    secret: bool = False
    """What was kept back for hidden foes is shared too."""

    def run(self, table: Table) -> None:
        if not table.state.fight:
            _count(table, table.state.creatures.values())
        if self.secret and (kept_back := table.state.part(Spoils).kept_back):
            table.emit(XpEarned(tuple(kept_back), sum(kept_back.values())))
        named = [who for who in self.targets if not table[who].away]
        if named:
            among = [who for who in named if not table[who].hidden] or named
            besides = [who for who in named if who not in among]
        else:
            among, besides = [c.id for c in sharers(table.state)], _hidden_characters(table.state)
        each = table.state.part(Spoils).xp // len(among) if among else 0
        if not each:
            raise Refusal("experience.nothing")
        for who in (*among, *besides):
            table.emit(XpGained(who, each, shared=who in among))
            xp_gained(table, who)


@frozen
class Award(Command):
    targets: tuple[int, ...]
    amount: int

    def run(self, table: Table) -> None:
        for who in self.targets:
            table.emit(XpGained(who, self.amount))
            xp_gained(table, who)
