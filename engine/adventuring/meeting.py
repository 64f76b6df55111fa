"""How monsters react on meeting, and experience for winning them over by talk."""

from fractions import Fraction

from attrs import frozen

from engine.characters.experience import Spoils, XpEarned, offer_shares
from engine.characters.warrior import CLEVER
from engine.core.dice import Dice
from engine.core.events import Event
from engine.core.purposes import Purpose
from engine.core.refusal import Refusal
from engine.core.ruleset import setting
from engine.core.schema import Who
from engine.core.sheets import Monster
from engine.core.state import Creature
from engine.core.table import Command, Table
from engine.core.terms import rounded
from engine.creatures.attributes import score
from engine.creatures.roster import SideChanged

REACTION_ROLL = Purpose("reaction", "reakce")


@frozen
class Reacted(Event):
    tag = "reacted"
    who: tuple[Who, ...]
    morale: int
    attacks: bool


def _monsters(table: Table, named: tuple[int, ...]) -> list[Creature]:
    """Those named, or else every enemy."""
    creatures = [table[who] for who in named] or [
        c for c in table.state.creatures.values() if c.side == "enemy"
    ]
    monsters = [c for c in creatures if isinstance(c.sheet, Monster) and c.present and c.status == "up"]
    if not monsters:
        raise Refusal("meeting.nobody")
    return monsters


@frozen
class Meet(Command):
    """Monsters that were added together share a roll."""

    targets: tuple[int, ...] = ()

    def run(self, table: Table) -> None:
        batches: dict[int, list[Creature]] = {}
        for monster in _monsters(table, self.targets):
            batches.setdefault(monster.batch, []).append(monster)
        for batch in batches.values():
            first = batch[0]
            assert isinstance(first.sheet, Monster)
            if (score(table.state, first, "int") or 0) >= CLEVER:
                table.notice("meeting.clever", who=first.id)
            elif (morale := first.sheet.morale) is None:
                table.notice("meeting.no_morale", who=first.id)
            else:
                rolled = table.roll(REACTION_ROLL, Dice(2, 6), first.id, bands=(morale,)).total
                table.emit(Reacted(tuple(c.id for c in batch), morale, rolled <= morale))


@frozen
class Parley(Command):
    """The monsters stop being enemies, and count as beaten."""

    targets: tuple[int, ...] = ()
    xp: int | None = None

    def run(self, table: Table) -> None:
        met = [c for c in _monsters(table, self.targets) if self.targets or not c.hidden]
        foes = [c for c in met if c.id not in table.state.part(Spoils).counted]
        if not foes:
            raise Refusal("meeting.counted" if met else "meeting.nobody")
        worth = Fraction(sum(foe.sheet.xp for foe in foes) * setting(table.state, "parley-percent"), 100)
        for foe in foes:
            if foe.side == "enemy":
                table.emit(SideChanged(foe.id, "neutral"))
        table.emit(XpEarned(tuple(foe.id for foe in foes), rounded(worth) if self.xp is None else self.xp))
        offer_shares(table)
