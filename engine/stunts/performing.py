"""Performing a stunt: paying for it, its roll, and its effect or its failure."""

from math import floor

from attrs import evolve, field, frozen

from engine.adventuring.checks import CheckAttribute, Contest, Contested
from engine.characters.thief import SKILLS, UseSkill, has_skill
from engine.core import effects
from engine.core.events import Checked, Event
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.state import Creature, Does, State
from engine.core.table import Command, Table
from engine.creatures.attributes import bonus
from engine.creatures.roster import reveal
from engine.magic.aiming import Aim, check_aim
from engine.magic.powers import Power
from engine.magic.taking_effect import PowerUse, apply_outcomes, take_effect
from engine.stunts.holds import held_by, holder_of
from engine.stunts.rows import Stunt
from engine.turns.budget import Act, acted, attacks_this_round, check_able, pay

ACTS = {"long": Act.LONG, "short": Act.SHORT, "attack": Act.ATTACK, "free": Act.HOLD}
_HELPLESS = (Does.PINNED, Does.HELD, Does.SENSELESS, Does.BEATEN, Does.OUT_COLD, Does.STUNNED)


@frozen
class StuntTried(Event):
    """Opens a stunt; its rolls and its effects follow."""

    tag = "stunt"
    who: Who
    name: str
    targets: tuple[Who, ...] = ()
    fathoms: int = 0


@frozen
class StuntDecided(Event):
    tag = "stunt-decided"
    who: Who
    success: bool


def is_helpless(creature: Creature) -> bool:
    return creature.status != "up" or creature.under(*_HELPLESS)


def likeliest_performer(state: State, stunt: Stunt) -> int:
    """Who of the party does it when nobody is named: whoever holds somebody, or the best at it."""
    attribute = stunt.contest or (stunt.check.attribute if stunt.check else "str")
    able = (c for c in state.creatures.values() if c.side == "party" and c.fighting and not c.hidden)
    best = max(
        (c for c in able if c.under(Does.PINNED) == stunt.escapes),
        key=lambda c: (not stunt.contest and bool(held_by(state, c.id)), bonus(state, c, attribute)),
        default=None,
    )
    return best.id if best else 0


@frozen
class Perform(Command):
    actor: int
    stunt: Stunt
    aim: Aim = field(factory=Aim)
    fathoms: int = 0
    modifier: int = 0

    def run(self, table: Table) -> None:
        who, stunt = self.actor, self.stunt
        self._check(table)
        skill = table.book[SKILLS].get(stunt.skill)
        if skill and has_skill(table.state, table[who], skill):
            UseSkill(who, skill, self.fathoms, modifier=self.modifier).run(table)
            return
        self._pay(table)
        if any(table[who].opposes(table[target]) for target in self.aim.targets):
            reveal(table, who)
        table.emit(StuntTried(who, stunt.name, self.aim.targets, self.fathoms))
        success = self._roll(table)
        use = PowerUse(power=stunt, user=who, aim=self.aim, units=self.fathoms)
        if not success:
            apply_outcomes(table, evolve(use, power=Power(name=stunt.name, effects=stunt.failure)), [who])
        elif stunt.escapes:
            effects.end_all(table, who, Does.PINNED)
        else:
            take_effect(table, use)

    def _check(self, table: Table) -> None:
        who, stunt = self.actor, self.stunt
        if stunt.escapes and not table[who].under(Does.PINNED):
            raise Refusal("stunts.not_pinned", who=who)
        if stunt.takes_a_target:
            is_unhurried = not table.state.fight and not (
                stunt.trap or (stunt.contest and not stunt.does("talk"))
            )
            check_aim(
                table, who, stunt, Aim(targets=self.aim.targets, distance=0) if is_unhurried else self.aim
            )
        for target in self.aim.targets:
            if target == who and (stunt.contest or stunt.on_the_helpless):
                raise Refusal("attack.self", who=who)
            if stunt.on_the_helpless and not is_helpless(table[target]):
                table.object("stunts.not_helpless", target=target)
            if stunt.does("talk") and (table[target].status != "up" or table[target].under(Does.SENSELESS)):
                table.object("stunts.senseless", target=target)

    def _pay(self, table: Table) -> None:
        """A prisoner is beaten, and may still work at its bonds."""
        who, stunt, act = self.actor, self.stunt, ACTS[self.stunt.action]
        if not (
            stunt.escapes and table[who].status == "up" and not table[who].under(Does.SENSELESS, Does.HELD)
        ):
            check_able(table, who, act)
        if stunt.action != "free":
            for _ in range(attacks_this_round(table.state, table[who]) if act is Act.ATTACK else 1):
                pay(table, who, act)
            acted(table, who, act)

    def _roll(self, table: Table) -> bool:
        who, stunt = self.actor, self.stunt
        holder = holder_of(table.state, table[who]) if stunt.escapes else None
        rival = holder.id if holder else next(iter(self.aim.targets), 0)
        if stunt.contest and rival:
            Contest(who, rival, stunt.contest, self.modifier).run(table)
            success = table.events[-1] == Contested(who, rival, stunt.contest, who)
        elif stunt.check:
            danger = stunt.check.danger + floor(stunt.harder * self.fathoms)
            CheckAttribute((who,), stunt.check.attribute, danger, self.modifier).run(table)
            success = next(event for event in reversed(table.events) if isinstance(event, Checked)).success
        else:
            return True
        table.emit(StuntDecided(who, success))
        return success
