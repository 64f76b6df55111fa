"""How everybody fights in a forecast. docs/odds.md says the same in words."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from random import Random

from engine.combat.attacking import MakeAttack
from engine.combat.equipping import Equip
from engine.combat.missiles import Reload
from engine.core.answers import TableAnswers
from engine.core.refusal import Refusal
from engine.core.state import Creature, Does, State
from engine.core.table import Command
from engine.creatures import gear
from engine.creatures.health import harm_factors
from engine.magic.abilities import UseAbility, abilities_of, uses_left
from engine.magic.aiming import Aim
from engine.magic.casting import Cast
from engine.magic.mana import mana
from engine.magic.spellbook import spell_called
from engine.rules import decide
from engine.turns.moves import Stand
from engine.turns.rounds import NextTurn

_USELESS_WEAPON = ("range.no_ammo", "arms.too_weak")


def stands(creature: Creature) -> bool:
    """It has yet to be beaten. A sleeper has, for it may wake."""
    return creature.status == "up" and creature.present and not creature.under(Does.BEATEN)


def _magic(state: State, actor: Creature, foe: Creature) -> Iterator[tuple[str, Command]]:
    """What it would rather use than its weapon, each with its kind of harm."""
    for ability in abilities_of(actor):
        wounds = ability.unlucky or ability.attack is not None
        if wounds and uses_left(actor, ability):
            yield ability.harm, UseAbility(actor.id, ability, Aim(targets=(foe.id,)))
    for name in actor.sheet.spells:
        spell = spell_called(state, name)
        if spell.buys == "bolts" and (left := mana(state, actor)) >= spell.mana:
            yield spell.harm, Cast(actor.id, spell, Aim(targets=(foe.id,)), max(spell.mana, left // 2))


class Tactic:
    """For one fight: it remembers who is fighting whom."""

    def __init__(self, random: Random) -> None:
        self._random, self._dice = random, TableAnswers(random)
        self._targets: dict[int, int] = {}

    def play(self, state: State, command: Command) -> State:
        return decide(state, command, self._dice).state

    def step(self, state: State) -> State:
        """The active creature does one thing, or passes."""
        assert state.fight
        actor = state.creatures.get(state.fight.active)
        return (actor and self._act(state, actor)) or self.play(state, NextTurn())

    def _act(self, state: State, actor: Creature) -> State | None:
        if actor.under(Does.ON_THE_GROUND):
            with suppress(Refusal):
                return self.play(state, Stand((actor.id,)))
        for foe in self._foes(state, actor):
            try:
                after = self._use_magic(state, actor, foe) or self.play(
                    state, MakeAttack((actor.id,), (foe.id,))
                )
            except Refusal as refusal:
                if "target" not in refusal.details:
                    return self._rearm(state, actor, refusal.code)
            else:
                self._targets[actor.id] = foe.id
                return after
        return None

    def _use_magic(self, state: State, actor: Creature, foe: Creature) -> State | None:
        for harm, command in _magic(state, actor, foe):
            if not harm or all(factor.value for factor in harm_factors(state, foe, harm)):
                with suppress(Refusal):
                    return self.play(state, command)
        return None

    def _foes(self, state: State, actor: Creature) -> Iterator[Creature]:
        """Its foe so far; then those who are awake, the least beset first, and by lot among equals."""
        last = state.creatures.get(self._targets.get(actor.id, 0))
        if last and last.fighting:
            yield last
        beset = Counter(target for who, target in self._targets.items() if stands(state[who]))
        foes = [foe for foe in state.creatures.values() if foe.opposes(actor) and stands(foe)]
        yield from sorted(foes, key=lambda foe: (not foe.fighting, beset[foe.id], self._random.random()))

    def _rearm(self, state: State, actor: Creature, code: str) -> State | None:
        with suppress(Refusal):
            if code == "actions.unloaded":
                return self.play(state, Reload(actor.id))
            if code in _USELESS_WEAPON:
                spare = [weapon for weapon in gear.weapons(state, actor)[1:] if weapon.length]
                weapon = spare[0] if spare else state.book[gear.WEAPONS][gear.UNARMED]
                return self.play(state, Equip(actor.id, weapon, drop=True))
        return None
