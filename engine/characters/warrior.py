"""A warrior's gifts: intimidation, healing its own wounds, and accuracy."""

from attrs import evolve, field, frozen

from engine.characters.classes import class_traits
from engine.characters.deeds import attempt, finish, use_gift
from engine.combat.blow import Blow, after_blow
from engine.combat.modifiers import attack_terms
from engine.core import effects
from engine.core.charts import Band, Chart, at_level
from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.schema import Who, spec
from engine.core.sheets import Character, Monster
from engine.core.state import DAY, SHIFT, Creature, Does, Part, State
from engine.core.table import Command, Table
from engine.core.terms import Term, share_of, total
from engine.creatures.attributes import level, score
from engine.creatures.gear import ordinary
from engine.creatures.health import heal

CLEVER = 9
"""From this INT a creature is neither intimidated nor led by its morale alone."""


@frozen(kw_only=True)
class Intimidation(Band):
    """By the foe's morale."""

    by_charisma: tuple[int, ...] = field(metadata=spec(low=-999, high=999))


INTIMIDATION = Chart("intimidation", Intimidation)


@frozen
class Intimidate(Command):
    """Foes of one morale share a roll."""

    actor: int
    targets: tuple[int, ...] = ()
    modifier: int = 0

    def run(self, table: Table) -> None:
        state, warrior = table.state, table[self.actor]
        if not class_traits(state, warrior).intimidation:
            table.object("classes.no_gift", who=self.actor, term="intimidation")
        seen = [foe.id for foe in state.foes_of(warrior) if not foe.hidden]
        named = [who for who in self.targets or seen if who != self.actor and table[who].fighting]
        if not named:
            raise Refusal("intimidation.nobody")
        by_morale = self._by_morale(table, named)
        use_gift(table, self.actor)
        for morale, foes in by_morale.items():
            chance = self._chance(table, morale, len({*seen, *named}))
            if attempt(table, self.actor, "intimidation", chance, tuple(foes)):
                for who in foes:
                    effects.begin(
                        table, who, effects.usual(state, Does.RUNS_AWAY if state.fight else Does.GONE)
                    )

    def _by_morale(self, table: Table, named: list[int]) -> dict[int, list[int]]:
        dull = [who for who in named if (score(table.state, table[who], "int") or 0) < CLEVER]
        if not dull:
            table.object("intimidation.too_clever", target=named[0])
        groups: dict[int, list[int]] = {}
        for who in dull or named:
            sheet = table[who].sheet
            if isinstance(sheet, Monster) and sheet.morale is not None:
                groups.setdefault(sheet.morale, []).append(who)
        if not groups:
            raise Refusal("meeting.no_morale", who=(dull or named)[0])
        for who in sorted(set(named).difference(*groups.values())):
            if dull and who not in dull:
                table.notice("intimidation.too_clever", target=who)
            else:
                table.notice("meeting.no_morale", who=who)
        return groups

    def _chance(self, table: Table, morale: int, foes: int) -> list[Term]:
        state, warrior = table.state, table[self.actor]
        figures = state.book.band(INTIMIDATION, morale).by_charisma or (0,)
        charisma = max(1, score(state, warrior, "cha") or 1)
        if charisma > len(figures):
            table.object("intimidation.too_comely", who=self.actor, limit=len(figures))
        terms = [
            Term("table", at_level(figures, charisma)),
            Term("level", class_traits(state, warrior).intimidation * level(warrior)),
        ]
        whole = max(0, total(terms))
        return [*terms, Term("many foes", whole // foes - whole), Term("gm", self.modifier)]


@frozen
class Mended(Part):
    tag = "mended"
    day: int = -1
    hp: int = 0


@frozen
class SelfHealed(Event):
    """Counts the healing that follows against the day's allowance."""

    tag = "self-healed"
    who: Who
    day: int
    hp: int
    """In all, that day."""

    def apply(self, state: State) -> State:
        return state.set_part(self.who, Mended(self.day, self.hp))


def _mended_today(state: State, creature: Creature) -> int:
    mended = creature.part(Mended)
    return mended.hp if mended.day == state.clock // DAY else 0


def self_healing_left(state: State, creature: Creature) -> int:
    return max(
        0, class_traits(state, creature).self_healing * (level(creature) - 1) - _mended_today(state, creature)
    )


@frozen
class HealSelf(Command):
    actor: int
    amount: int | None = None

    def run(self, table: Table) -> None:
        state, warrior = table.state, table[self.actor]
        left = self_healing_left(state, warrior)
        amount = min(self.amount or left, warrior.max_hp - warrior.hp)
        if not class_traits(state, warrior).self_healing:
            table.object("classes.no_gift", who=self.actor, term="self-healing")
        elif not left or amount > left:
            table.object("mending.spent", who=self.actor, hp=left)
        if not amount:
            raise Refusal("roster.no_change", who=self.actor)
        use_gift(table, self.actor, SHIFT)
        table.emit(SelfHealed(self.actor, state.clock // DAY, _mended_today(state, warrior) + amount))
        heal(table, self.actor, amount, "self-healing", self.actor)
        finish(table, SHIFT)


@frozen
class Practised(Event):
    tag = "practised"
    who: Who
    weapon: str
    xp: int

    def apply(self, state: State) -> State:
        sheet = state[self.who].sheet
        assert isinstance(sheet, Character)
        practice = {**sheet.practice, self.weapon: sheet.practice.get(self.weapon, 0) + self.xp}
        return state.change(self.who, sheet=evolve(sheet, practice=practice))


def accuracy(state: State, creature: Creature, weapon: str) -> int:
    sheet = creature.sheet
    xp = sheet.practice.get(ordinary(state.book, weapon), 0) if isinstance(sheet, Character) else 0
    return sum(xp >= step for step in class_traits(state, creature).accuracy) if xp else 0


@attack_terms.add()
def _accuracy(state: State, blow: Blow) -> list[Term]:
    sheet = blow.attacker.sheet
    if not (isinstance(sheet, Character) and sheet.practice):
        return []
    return [Term("accuracy", accuracy(state, blow.attacker, blow.weapon.name))]


@after_blow.add()
def _practise(table: Table, blow: Blow) -> None:
    """A monster's worth goes to those who wound it, hp for hp; the blow that fells it earns the rest."""
    foe, who, weapon = blow.target, blow.attacker.id, ordinary(table.book, blow.weapon.name)
    if not (blow.dealt and foe.sheet.xp and foe.status == "up" and isinstance(foe.sheet, Monster)):
        return
    if not class_traits(table.state, blow.attacker).accuracy:
        return
    left = table[foe.id].hp if table[foe.id].status == "up" else 0
    before, after = (share_of(foe.sheet.xp, hp, foe.max_hp) for hp in (foe.hp, left))
    if before > after:
        had = accuracy(table.state, table[who], weapon)
        table.emit(Practised(who, weapon, before - after))
        if (has := accuracy(table.state, table[who], weapon)) > had:
            table.notice("classes.accurate", who=who, item=weapon, bonus=has)
