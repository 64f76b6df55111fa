"""Effects on a mind: charming it, turning its alignment, and breaking spells, or seeing them break."""

from attrs import evolve, field, frozen

from engine.characters.deeds import gift_used
from engine.combat.blow import Blow, after_blow
from engine.core import effects
from engine.core.charts import Band, Chart
from engine.core.dice import K6
from engine.core.outcomes import Outcome
from engine.core.purposes import LUCK_ROLL, Purpose
from engine.core.schema import spec
from engine.core.sheets import Character
from engine.core.state import MINUTE, Creature, Effect, State
from engine.core.table import Table
from engine.core.terms import Term
from engine.creatures.attributes import level, score
from engine.creatures.editing import SheetChanged
from engine.magic import bookkeeping
from engine.magic.bookkeeping import Kept
from engine.magic.outcomes import lay
from engine.magic.powers import SPELLS, Spell
from engine.magic.taking_effect import PowerUse, does
from engine.turns.budget import Act, acted
from engine.turns.tasks import task_done

CHARMING_ROLL = Purpose("charming", "mámení")
BREAKING_ROLL = Purpose("breaking", "lámání kouzla", english="breaking a spell")

PSYCHIC = "M"
_GOOD, _EVIL = "lawful good", "lawful evil"


@frozen(kw_only=True)
class Charm(Band):
    """By the victim's INT."""

    success: int = field(metadata=spec(low=0, high=100))
    minutes: int = field(metadata=spec(low=1))
    """How often the roll is made again."""
    mana: int = field(metadata=spec(low=0))
    """For each level or point of viability."""


CHARMS = Chart("charms", Charm)


def _charm_row(state: State, creature: Creature) -> Charm:
    """A sheet with no INT is taken for an average one."""
    wits = score(state, creature, "int")
    return state.book.band(CHARMS, 10 if wits is None else wits)


def charm_cost(state: State, creature: Creature) -> int:
    return _charm_row(state, creature).mana * level(creature)


@does("charm")
def _charm(table: Table, use: PowerUse, outcome: Outcome, who: int) -> None:
    """A spell must be paid in full, and holds from one check to the next. A potion has its own time."""
    row = _charm_row(table.state, table[who])
    if isinstance(use.power, Spell) and use.mana < charm_cost(table.state, table[who]):
        table.notice("magic.too_strong", target=who, item=use.power.name)
    elif table.chance(CHARMING_ROLL, use.user, [Term("int", row.success)]).success:
        seconds = use.seconds(table, outcome.lasts)
        lay(table, use, outcome, who, seconds or row.minutes * MINUTE)
        if not seconds:
            bookkeeping.put(table, who, bookkeeping.key(Kept.CHARM_CHECKED, outcome.condition))
            for mark in spells_on(table.state, table[who], outcome.condition).values():
                bookkeeping.put(table, who, mark.name, None, 0, **mark.mods)
        return
    else:
        table.notice("magic.resisted", target=who, item=use.power.name)
    use.lucky.add(who)


def spells_on(state: State, creature: Creature, condition: str = "") -> dict[str, Effect]:
    """The marks of the spells that it is under, or of those that gave it this condition."""
    return {
        name: mark
        for name, mark in bookkeeping.of_kind(creature.effects, Kept.SPELL).items()
        if name in state.book[SPELLS]
        and (not condition or condition in _conditions(state.book[SPELLS][name]))
    }


def _conditions(spell: Spell) -> list[str]:
    return [outcome.condition for outcome in spell.effects if outcome.condition]


def _lift(table: Table, who: int, spell: Spell) -> None:
    bookkeeping.drop(table, who, bookkeeping.key(Kept.SPELL, spell.name))
    for name in _conditions(spell):
        bookkeeping.drop(table, who, bookkeeping.key(Kept.SUSPENDED, name))
        effects.end(table, who, name)


@effects.effect_ended.add()
def _check_or_forget(table: Table, who: int, effect: Effect, expired: bool) -> None:
    if who == effects.PLACE or effect.quiet:
        return
    checked = bookkeeping.key(Kept.CHARM_CHECKED, effect.name)
    if expired and table[who].has(checked) and table[who].hp:
        row = _charm_row(table.state, table[who])
        if table.chance(CHARMING_ROLL, who, [Term("int", row.success)]).success:
            effects.begin(table, who, evolve(effect, left=row.minutes * MINUTE))
            return
    bookkeeping.drop(table, who, checked)
    for name in spells_on(table.state, table[who], effect.name):
        if expired:
            bookkeeping.drop(table, who, bookkeeping.key(Kept.SPELL, name))
        else:
            _lift(table, who, table.book[SPELLS][name])


def breakable(state: State, creature: Creature) -> tuple[Spell, Effect] | None:
    """The latest psychic spell that it is under."""
    under = [(state.book[SPELLS][name], mark) for name, mark in spells_on(state, creature).items()]
    return next(((s, mark) for s, mark in reversed(under) if s.harm == PSYCHIC or s.does("charm")), None)


@does("dispel")
def _dispel(table: Table, use: PowerUse, outcome: Outcome, who: int) -> None:
    found = breakable(table.state, table[who])
    lead = max(0, level(table[use.user]) - found[1].mods["level"]) if found else 0
    chance = [Term("base chance", 50), Term("roz", 5 * lead)]
    if table.chance(BREAKING_ROLL, use.user, chance).success and found:
        _lift(table, who, found[0])


@gift_used.add()
def betray(table: Table, who: int) -> None:
    """The creature attacks, casts, speaks or uses an ability, which ends a fragile spell on it."""
    if not table[who].effects:
        return
    for name in spells_on(table.state, table[who]):
        if table.book[SPELLS][name].fragile:
            _lift(table, who, table.book[SPELLS][name])


@acted.add()
def _betrayed_by_attacking(table: Table, who: int, act: Act) -> None:
    if act in (Act.ATTACK, Act.SHOT):
        betray(table, who)


@task_done.add()
def _betrayed_by_speaking(table: Table, who: int, task: str) -> None:
    if task == "talk":
        betray(table, who)


@after_blow.add()
def _betrayed_by_a_free_blow(table: Table, blow: Blow) -> None:
    betray(table, blow.attacker.id)


@does("realign")
def _realign(table: Table, use: PowerUse, outcome: Outcome, who: int) -> None:
    sheet = table[who].sheet
    if not isinstance(sheet, Character) or not sheet.alignment:
        table.notice("magic.realigned", who=who)
        return
    if sheet.alignment == "neutral":
        to_evil = table.roll(LUCK_ROLL, K6, who).natural <= 3
    else:
        to_evil = sheet.alignment.endswith("good")
    table.emit(SheetChanged(who, evolve(sheet, alignment=_EVIL if to_evil else _GOOD)))
