"""An attack from its declaration to its aftermath, and a group's or a monster's several attacks."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from attrs import evolve, field, frozen

from engine.combat.blow import Attacked, Blow, Manner, Missed, Struck, after_blow, approach, check_blow
from engine.combat.defending import take_guard
from engine.combat.makeshift import is_makeshift, makeshift_weapon
from engine.combat.missiles import is_missile
from engine.combat.resolving import deal, resolve
from engine.core.hooks import gather, reaction, stage
from engine.core.refusal import Objection, Refusal
from engine.core.ruleset import require
from engine.core.sheets import Character, Monster
from engine.core.state import Creature, Does, State
from engine.core.table import Command, Table
from engine.core.things import WEAPON_SPOTS, Thing, kit_of
from engine.creatures import gear
from engine.creatures.gear import Weapon
from engine.creatures.roster import reveal
from engine.creatures.supplies import EQUIPMENT, shoots, shots_left
from engine.turns import actions
from engine.turns.budget import Act, Tallied, acted, attacks_this_round, check_able, count, pay

_PARTING = "parting blow"


@stage
def draw_to_strike(table: Table, who: int, weapon: Weapon) -> None:
    """The attack is made with a weapon that is not in hand."""


@draw_to_strike.replace(actions.MODULE)
def _changing_takes_an_action(table: Table, who: int, weapon: Weapon) -> None:
    table.object("actions.not_in_hand", who=who, item=weapon.name)


def _launcher_for(state: State, creature: Creature, ammunition: str) -> Weapon:
    for weapon in gear.weapons(state, creature):
        if shoots(state.book, weapon.name, ammunition):
            return weapon
    raise Refusal("gear.nothing_shoots", who=creature.id, item=ammunition)


def weapon_for(table: Table, who: int, name: str) -> Weapon:
    """The weapon that an attack `with` this name is made with."""
    state, creature = table.state, table[who]
    if not name:
        return gear.in_hand(state, creature)
    kit = kit_of(creature)
    name = next((thing.kind for thing in kit if thing.answers_to(name)), name)
    weapon = gear.own_weapon(state, creature, name) or state.book.find(gear.WEAPONS, name)
    if weapon is None and name in state.book[EQUIPMENT]:
        return _launcher_for(state, creature, name)
    if weapon is None and (makeshift := makeshift_weapon(state.book, creature, name)):
        return makeshift
    if weapon is None:
        raise Refusal("gear.no_such_attack", who=who, item=name)
    if isinstance(creature.sheet, Character) and weapon.name != gear.UNARMED:
        thrown, ready = weapon.ranges and not weapon.reload, [thing.kind for thing in kit.at(*WEAPON_SPOTS)]
        if weapon.name not in ready and not thrown and shots_left(state.book, creature, weapon.name) is None:
            table.notice("gear.not_carried", who=who, item=weapon.name)
    return weapon


def check_in_hand(table: Table, attacker: Creature, weapon: Weapon, missile: bool) -> None:
    """What is thrown or splashed comes straight off the belt."""
    if not table.state.fight or not isinstance(attacker.sheet, Character):
        return
    kit = kit_of(attacker)
    ready = weapon.name in (kit.kind_at("hand"), kit.kind_at("off hand"), kit.kind_at("shield"), gear.UNARMED)
    if not (ready or weapon.splash or is_makeshift(table.book, weapon) or (missile and not weapon.reload)):
        draw_to_strike(table, attacker.id, weapon)


def _is_parting_blow(state: State, blow: Blow) -> bool:
    """Foes have one round of free attacks on whoever flees."""
    made = blow.attacker.tally.get(_PARTING, 0)
    return (
        bool(state.fight)
        and blow.target.under(Does.RUNS_AWAY)
        and made < attacks_this_round(state, blow.attacker)
    )


@gather
def modules_needed(state: State, manner: Manner) -> Iterator[str]:
    """The optional rules to which the words of an attack belong."""
    yield from ()


@reaction
def guard_taken(table: Table, blow: Blow) -> None:
    """The target has settled how it meets the blow, and nothing is rolled yet."""


@reaction
def blow_is_over(table: Table, blow: Blow) -> None:
    """All that the blow does is done, and the target may answer it."""


def _check_words(table: Table, blow: Blow) -> None:
    """Refuse what belongs to a rule that is off, rather than ignore it."""
    manner, target = blow.manner, blow.target
    for module in modules_needed(table.state, manner):
        require(table.state, module)
    if manner.ammunition and not shoots(table.book, blow.weapon.name, manner.ammunition):
        raise Refusal("gear.wrong_ammunition", who=blow.attacker.id, item=manner.ammunition)
    if manner.to and not manner.gait:
        raise Refusal("attack.needs_gait")
    if target.id == blow.attacker.id:
        raise Refusal("attack.self", who=target.id)
    if not target.present and not (target.status == "dead" and target.place and target.place.tied):
        table.object("attack.dead" if target.status == "dead" else "attack.gone", target=target.id)


def strike(table: Table, blow: Blow, free: bool = False) -> None:
    """One attack. A free one takes nothing from the attacker's round and is never out of order."""
    who, target, manner = blow.attacker.id, blow.target.id, blow.manner
    _check_words(table, blow)
    check_able(table, who, Act.ATTACK)
    blow.distance = manner.range
    approach(table, blow)
    if manner.behind:
        blow.arc = "behind"
    blow.missile = is_missile(table.state, blow)
    check_in_hand(table, blow.attacker, blow.weapon, blow.missile)
    usually_flat = bool(table.state.fight and table.state.fight.flat) and not blow.weapon.splash
    blow.flat = usually_flat and not blow.missile if manner.flat is None else manner.flat
    if not free and _is_parting_blow(table.state, blow):
        table.emit(Tallied(who, _PARTING))
        free = True
    act = Act.SHOT if blow.missile else Act.ATTACK
    if not free:
        pay(table, who, act)
    check_blow(table, blow)
    reveal(table, who)
    if not free:
        acted(table, who, act)
    if manner.damage is None:
        take_guard(table, blow)
    guard_taken(table, blow)
    piece = gear.wielded(blow.attacker, blow.weapon.name, manner.weapon) or Thing(kind="")
    table.emit(
        Attacked(
            who,
            target,
            blow.weapon.name,
            blow.missile,
            blow.distance,
            blow.flat,
            free,
            piece.name,
            piece.guise,
        )
    )
    if manner.damage is None:
        resolve(table, blow)
    else:
        _take_the_tables_word(table, blow, manner.damage)
    after_blow(table, blow)
    blow_is_over(table, blow)


def _take_the_tables_word(table: Table, blow: Blow, damage: int) -> None:
    blow.hit = damage > 0
    if blow.hit:
        table.emit(Struck(blow.attacker.id, blow.target.id, note="by the table"))
        deal(table, blow, damage)
    else:
        table.emit(Missed(blow.attacker.id, blow.target.id))


def free_attack(table: Table, who: int, target: int) -> None:
    """With the weapon in hand, if the creature can."""
    weapon = gear.in_hand(table.state, table[who])
    with table.or_skip(who, []):
        strike(
            table, Blow(attacker=table[who], target=table[target], weapon=weapon, manner=Manner()), free=True
        )


class Series(NamedTuple):
    """The blows of one command that are still to come."""

    blows: tuple[tuple[int, str], ...]
    """Each one's attacker and weapon."""
    targets: tuple[int, ...]
    """Whose turn it is to be struck, the next first."""
    spares_the_fallen: bool
    struck: int = 0
    """The attacker of the latest blow that was made."""

    def aimed(self, is_up: Callable[[int], bool]) -> "Series | None":
        """With the next target in front; None when it is over. Nobody strikes one that has just fallen."""
        for place, who in enumerate(self.targets if self.blows else ()):
            if is_up(who) or not self.spares_the_fallen:
                return self._replace(targets=self.targets[place:] + self.targets[:place]) if place else self
        return None

    def following(self, made: bool) -> "Series":
        struck = self.blows[0][0] if made else self.struck
        return Series(self.blows[1:], self.targets[1:] + self.targets[:1], self.spares_the_fallen, struck)


@frozen
class MakeAttack(Command):
    """Each actor attacks, a monster with its whole routine. The targets share the attacks in turn."""

    actors: tuple[int, ...]
    targets: tuple[int, ...]
    manner: Manner = field(factory=Manner)

    def run(self, table: Table) -> None:
        series = self.series(table)
        objections: list[Objection] = []
        while aimed := series.aimed(lambda who: table[who].status == "up"):
            series = aimed.following(self.strike_next(table, aimed, objections))
        if not series.struck:
            raise objections[0]

    def series(self, table: Table) -> Series:
        blows = tuple((who, name) for who in self._able(table) for name in self._weapons(table, table[who]))
        standing = tuple(who for who in self.targets if table[who].status == "up" and table[who].present)
        return Series(blows, standing or self.targets, bool(standing))

    def strike_next(self, table: Table, series: Series, objections: list[Objection]) -> bool:
        """Whether the blow was made. If a rule objects to it, it is left out."""
        (who, name), target = series.blows[0], series.targets[0]
        with table.or_skip(who, objections):
            weapon = weapon_for(table, who, name)
            blow = Blow(attacker=table[who], target=table[target], weapon=weapon, manner=self.manner)
            if who == series.struck and self.manner.gait:
                # One move brings all of a creature's attacks to the target, and the first ends a run.
                blow.manner = evolve(self.manner, gait="", to=None)
                blow.gait = "walk" if self.manner.gait == "run" else self.manner.gait
            strike(table, blow)
            return True
        return False

    def _able(self, table: Table) -> list[int]:
        """Of a group, the fallen are passed over, and the hidden stay hidden while others attack."""
        creatures = [table[who] for who in self.actors]
        able = [c for c in creatures if c.fighting or (c.place and c.place.tied)] or creatures
        return [c.id for c in [c for c in able if not c.hidden] or able]

    def _weapons(self, table: Table, attacker: Creature) -> list[str]:
        sheet, manner = attacker.sheet, self.manner
        if isinstance(sheet, Monster) and sheet.routine and not manner.weapon and manner.damage is None:
            made = count(attacker.tally, Act.ATTACK, Act.SHOT) % len(sheet.routine)
            return list(sheet.routine[made:])
        if len(self.actors) > 1:
            return [manner.weapon] * attacks_this_round(table.state, attacker)
        living = [who for who in self.targets if table[who].status == "up"] or self.targets
        if len(living) > 1 and not _has_room_for(table, attacker, len(living)):
            table.object("attack.too_many_targets", who=attacker.id, targets=len(living))
        return [manner.weapon] * len(living)


def _has_room_for(table: Table, attacker: Creature, attacks: int) -> bool:
    if not table.state.fight:
        return attacks <= attacks_this_round(table.state, attacker)
    trial = Table(table.state, table.answers)
    try:
        for _ in range(attacks):
            pay(trial, attacker.id, Act.ATTACK)
    except Objection:
        return False
    return True
