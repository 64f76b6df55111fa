"""A monster uses an ability, such as a breath, on several targets at once."""

from attrs import evolve, field, frozen

from engine.adventuring.traps import Trap
from engine.board.board import Board, token_of
from engine.combat import resolving
from engine.combat.blow import Attacked, Blow, Manner, after_blow
from engine.combat.defending import take_guard
from engine.core import effects
from engine.core.abilities import Ability
from engine.core.charts import Rulebook, checks
from engine.core.dice import Dice
from engine.core.events import Event
from engine.core.purposes import DAMAGE_ROLL, DURATION_ROLL
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.sheets import Monster
from engine.core.spelling import fold, nearest
from engine.core.state import ROUND, Creature, State
from engine.core.table import Command, Table
from engine.creatures.gear import PrintedAttack
from engine.creatures.health import harm_factors, wound
from engine.creatures.roster import reveal
from engine.magic import bookkeeping
from engine.magic.aiming import Aim, centre, check_aim, from_the_front, in_the_cone, within
from engine.magic.bookkeeping import Kept
from engine.magic.charms import betray
from engine.magic.powers import Power, checked_outcome, condition_key
from engine.magic.springing import spring
from engine.magic.traits import Breath
from engine.turns.budget import Act, check_able, spend


@frozen
class AbilityUsed(Event):
    tag = "ability"
    who: Who
    name: str
    targets: tuple[Who, ...] = ()


def abilities_of(creature: Creature) -> tuple[Ability, ...]:
    return getattr(creature.sheet, "abilities", ())


def uses_left(creature: Creature, ability: Ability) -> int:
    return max(
        0,
        ability.uses - bookkeeping.number(creature, bookkeeping.key(Kept.USED_TODAY, min(ability.spellings))),
    )


def caught_by(state: State, who: int, ability: Ability, aim: Aim) -> tuple[int, ...]:
    """Those named, and whoever else the map has in its cone or radius. It spares its user."""
    own = token_of(state, who)
    if not own or not (ability.cone or ability.radius):
        return aim.targets
    middle = own.at if ability.range == 0 else centre(state, aim)
    if middle is None:
        return aim.targets
    if ability.cone:
        inside = set(in_the_cone(state, who, middle, ability.range or 0))
    else:
        inside = set(within(state, middle, ability.radius))
    others = (c.id for c in state.creatures.values() if c.id in inside and c.id != who and c.present)
    return tuple(dict.fromkeys((*aim.targets, *others)))


def reach_of(ability: Ability) -> int:
    """How far off a target may be."""
    return 100_000 if ability.range is None else ability.range or ability.radius


@frozen
class UseAbility(Command):
    actor: int
    ability: Ability
    aim: Aim = field(factory=Aim)

    def run(self, table: Table) -> None:
        who, ability, hostile = self.actor, self.ability, self.ability.hostile
        standing = tuple(t for t in self.aim.targets if table[t].present and t != who) or self.aim.targets
        aim = evolve(self.aim, targets=standing)
        self._check_aim(table, aim)
        if hostile:
            check_able(table, who, Act.ATTACK)
        if not ability.follows:
            spend(table, who, Act.SHORT if ability.short else Act.LONG)
        betray(table, who)
        if hostile:
            reveal(table, who)
        caught = caught_by(table.state, who, ability, aim)
        self.take_effect(table, caught, on_itself=not (caught or hostile or aim.at))

    def _check_aim(self, table: Table, aim: Aim) -> None:
        ability, own = self.ability, token_of(table.state, self.actor)
        power = Power(
            name=ability.name,
            range=reach_of(ability),
            targets=999,
            unaimed=not ability.hostile or bool(own and ability.radius and ability.range == 0),
            radius=ability.radius,
            cone=ability.cone,
        )
        check_aim(table, self.actor, power, aim)
        if aim.at and not own:
            raise Refusal("map.no_token", who=self.actor)
        if aim.at and own and own.at != aim.at and not table.state.part(Board).in_sight(own.at, aim.at):
            table.object("tactics.hex_unseen", who=self.actor, text=str(aim.at))

    def take_effect(self, table: Table, standing: tuple[int, ...], on_itself: bool = False) -> None:
        who, ability = self.actor, self.ability
        self._count_the_use(table)
        table.emit(AbilityUsed(who, ability.name, standing))
        targets = (who,) if on_itself else standing
        if ability.effects:
            self._spring(table, [target for target in targets if self._reaches(table, target)])
            return
        struck = [target for target in targets if self._reaches(table, target) and self._hurts(table, target)]
        if ability.condition and struck:
            seconds = (
                max(1, table.amount(DURATION_ROLL, ability.rounds, who)) * ROUND if ability.rounds else None
            )
            effect = effects.condition(
                table.state, condition_key(table.book, ability.condition), seconds, who
            )
            for target in struck:
                if table[target].hp:
                    effects.begin_for_turns(table, target, effect)

    def _count_the_use(self, table: Table) -> None:
        who, ability = self.actor, self.ability
        if ability.uses:
            left = uses_left(table[who], ability)
            if not left:
                table.object("magic.no_uses", who=who, item=ability.name, uses=ability.uses)
            name, midnight = (
                bookkeeping.key(Kept.USED_TODAY, min(ability.spellings)),
                bookkeeping.until_midnight(table.state),
            )
            bookkeeping.put(table, who, name, midnight, count=ability.uses - left + 1)

    def _spring(self, table: Table, reached: list[int]) -> None:
        """Its saving roll and effects work as a trap's."""
        ability, living = self.ability, [target for target in reached if table[target].hp]
        trap = Trap(
            ability.trap, ability.danger, harm=ability.harm, name=ability.name, effects=ability.effects
        )
        spring(table, living, evolve(trap, one_roll=bool(ability.radius or ability.cone)), by=self.actor)

    def _reaches(self, table: Table, target: int) -> bool:
        ability = self.ability
        if ability.harm and not all(f.value for f in harm_factors(table.state, table[target], ability.harm)):
            table.notice("magic.immune", target=target, item=ability.name, letter=ability.harm)
            return False
        return ability.attack is None or self._hits(table, target, ability.attack)

    def _hurts(self, table: Table, target: int) -> bool:
        """Deal the plain damage, and return whether the target was unlucky."""
        who, ability = self.actor, self.ability
        if ability.trap:
            lucky, unlucky = ability.lucky or Dice(), ability.unlucky or Dice()
            trap = Trap(ability.trap, ability.danger, lucky, unlucky, ability.harm, ability.name)
            return bool(table[target].hp) and not spring(table, [target], trap, by=who)
        if ability.unlucky:
            wound(
                table,
                target,
                table.amount(DAMAGE_ROLL, ability.unlucky),
                ability.name,
                by=who,
                harm=ability.harm,
            )
        return True

    def _hits(self, table: Table, target: int, attack: int) -> bool:
        """It is met as a missile is: armour and a shield help, a parry does not."""
        who, ability = self.actor, self.ability
        weapon = (Breath if ability.breath else PrintedAttack)(
            name=ability.name, cs=ability.cs, strength=attack, damage=ability.damage, harm=ability.harm or "B"
        )
        front = from_the_front(table.state, who, target, self.aim)
        blow = Blow(attacker=table[who], target=table[target], weapon=weapon, manner=Manner(), missile=True)
        blow.arc = "front" if front else "behind" if self.aim.behind else "right"
        take_guard(table, blow)
        table.emit(Attacked(who, target, ability.name, missile=True))
        resolving.resolve(table, blow)
        after_blow(table, blow)
        return blow.hit


@checks(Monster)
def _check_followed_attacks(sheet: Monster, book: Rulebook) -> Monster:
    names = [spelling for attack in sheet.attacks for spelling in (attack.name, attack.cs) if spelling]
    for name in (name for ability in sheet.abilities for name in ability.follows):
        if fold(name) not in map(fold, names):
            raise Refusal("content.unknown_value", key="follows", text=name, nearest=nearest(name, names))
    return sheet


@after_blow.add()
def _follow_the_wound(table: Table, blow: Blow) -> None:
    who, target, weapon = blow.attacker.id, blow.target.id, blow.weapon
    is_an_ability = not (weapon.length or weapon.ranges)
    for ability in () if is_an_ability or not blow.dealt else abilities_of(table[who]):
        follows = not set(map(fold, ability.follows)).isdisjoint(map(fold, weapon.spellings))
        if follows and table[target].hp and (not ability.uses or uses_left(table[who], ability)):
            UseAbility(who, ability).take_effect(table, (target,))


@checks(Ability)
def _check_effects(row: Ability, book: Rulebook) -> Ability:
    if row.effects and (row.unlucky or row.lucky or row.condition):
        raise Refusal("content.key_twice", text="effect")
    return evolve(row, effects=tuple(checked_outcome(outcome, book) for outcome in row.effects))
