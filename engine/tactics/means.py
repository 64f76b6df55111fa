"""What a creature has to fight with: weapons, spells, abilities and things, all in one shape."""

from collections.abc import Iterator
from typing import Literal

from attrs import frozen

from engine.alchemy.using import Throw, UseItem
from engine.board.hexes import Hex
from engine.combat.attacking import MakeAttack
from engine.combat.blow import Manner
from engine.combat.missiles import LEAST_RANGE, ranges, reach
from engine.core.abilities import Ability
from engine.core.charts import Row
from engine.core.sheets import Monster
from engine.core.state import ROUND, Creature, State
from engine.core.table import Command
from engine.core.things import kit_of
from engine.creatures import gear
from engine.creatures.gear import Weapon
from engine.creatures.outfit import listed_items
from engine.house import ramming
from engine.magic import held_items
from engine.magic.abilities import UseAbility, abilities_of, reach_of
from engine.magic.aiming import TOUCH, Aim
from engine.magic.casting import Cast
from engine.magic.durations import read_duration
from engine.magic.powers import ALCHEMY, SPELLS, Item, Power, Spell
from engine.magic.spellbook import known_spells
from engine.stunts.performing import ACTS, Perform
from engine.stunts.rows import STUNTS, Stunt
from engine.turns.budget import Act

Kind = Literal["blow", "shot", "flask", "ram", "spell", "ability", "item", "coating", "stunt"]


@frozen(eq=False)
class Means:
    kind: Kind
    row: Row
    act: Act
    span: tuple[int, int]
    """The least and the greatest distance at which it works."""
    named: bool = True
    """A line has to name it. Otherwise it is the weapon in hand, or a monster's whole routine."""
    rounds: int = 1
    """How many it takes."""
    source: Item | None = None
    """The item that casts the spell."""

    @property
    def on_itself(self) -> bool:
        """It takes no target."""
        if isinstance(self.row, Stunt):
            return not self.row.takes_a_target
        return self.kind == "coating" or (isinstance(self.row, Power) and not self.row.targets)

    @property
    def has_area(self) -> bool:
        row = self.row
        return isinstance(row, Ability | Power) and bool(row.radius or row.cone)

    def command(
        self,
        who: int,
        targets: tuple[int, ...],
        *,
        gait: str = "",
        at: Hex | None = None,
        behind: bool = False,
        distance: int | None = None,
        mana: int | None = None,
    ) -> Command:
        """`at` is the hex that a gait leads to, or that an area is aimed at."""
        row = self.row
        if self.kind == "ram":
            return ramming.Ram(who, targets[0], gait, behind=behind, to=at)
        if self.kind in ("blow", "shot"):
            assert isinstance(row, Weapon)
            weapon, throw = row.name if self.named else "", self.kind == "shot" and bool(row.length)
            manner = Manner(weapon=weapon, throw=throw, gait=gait, to=at, behind=behind, range=distance)
            return MakeAttack((who,), targets, manner)
        on_user = self.on_itself or (targets == (who,) and getattr(row, "range", None) is None)
        aim = Aim(targets=() if on_user else targets, at=at, distance=distance)
        if isinstance(row, Spell):
            return Cast(who, row, aim, mana, self.source)
        if isinstance(row, Stunt):
            return Perform(who, row, aim)
        if isinstance(row, Ability):
            return UseAbility(who, row, aim)
        if isinstance(row, Item):
            return UseItem(who, row, aim)
        assert isinstance(row, Weapon)
        return Throw(who, row, aim)


def _uses_of(state: State, weapon: Weapon, named: bool) -> Iterator[Means]:
    if weapon.length:
        least, most = reach(state, weapon)
        yield Means("blow", weapon, Act.ATTACK, (least if least > 1 else 0, most), named)
    if weapon.ranges:
        yield Means("shot", weapon, Act.SHOT, (LEAST_RANGE, ranges(state, weapon)[-1]), named)


def _weapons(state: State, creature: Creature) -> Iterator[Means]:
    sheet, weapons = creature.sheet, gear.weapons(state, creature) or [gear.in_hand(state, creature)]
    by_name = {weapon.name: weapon for weapon in weapons}
    routine = [by_name[name] for name in sheet.routine] if isinstance(sheet, Monster) else []
    if routine:
        yield from _uses_of(state, routine[0], named=False)
    alike = len({(weapon.length, weapon.ranges) for weapon in routine}) == 1
    for weapon in by_name.values():
        if not (alike and weapon in routine):
            yield from _uses_of(state, weapon, named=bool(routine) or weapon.name != weapons[0].name)
    if not isinstance(sheet, Monster) and not any(weapon.length for weapon in weapons):
        yield from _uses_of(state, state.book[gear.WEAPONS][gear.UNARMED], named=True)


def span_of(power: Power) -> tuple[int, int]:
    """The least and the greatest distance at which it works."""
    return power.least_range, TOUCH if power.range is None else power.range


def _spell(spell: Spell, source: Item | None = None) -> Means:
    rounds = -(-read_duration(spell.casting).longest // ROUND)
    act = spell.act if rounds == 1 else Act.CAST
    return Means("spell", spell, act, span_of(spell), rounds=rounds, source=source)


def _things(state: State, creature: Creature) -> Iterator[Means]:
    book = state.book
    for item in held_items.held(state, creature):
        if item.coats:
            yield Means("coating", item, Act.SHORT, (0, 0))
        elif item.kind not in ("ring", "worn", "gear") and item.name not in book[gear.WEAPONS]:
            yield Means("item", item, Act.SHORT, span_of(item))
        if held_items.is_ready(state, creature, item):
            yield from (_spell(book[SPELLS][name], item) for name in item.spells if name in book[SPELLS])
    for name in listed_items(kit_of(creature)):
        if (flask := book[gear.WEAPONS].get(name)) and flask.splash:
            span = (0 if flask.length else LEAST_RANGE, max((*ranges(state, flask), reach(state, flask)[1])))
            yield Means("flask", book[ALCHEMY].get(name, flask), Act.ATTACK, span)


def means_of(state: State, creature: Creature) -> list[Means]:
    """Whether it can pay for one, or use it now, is for the rules to say."""
    found = list(_weapons(state, creature))
    if ramming.MODULE.name in state.rules:
        found.append(Means("ram", state.book[gear.WEAPONS][gear.UNARMED], Act.ATTACK, (0, 1)))
    for ability in abilities_of(creature):
        if not ability.follows:
            act = Act.SHORT if ability.short else Act.LONG
            found.append(Means("ability", ability, act, (0, reach_of(ability))))
    found += [
        _spell(spell)
        for spell in known_spells(state, creature)
        if spell.name in state.book[SPELLS] and not spell.cost_unknown
    ]
    stunts = (
        Means("stunt", stunt, ACTS[stunt.action], span_of(stunt)) for stunt in state.book[STUNTS].values()
    )
    return [*found, *_things(state, creature), *stunts]
