"""What a means is likely to do to a creature, found by trying it on a copy with evenly spread dice.

Nothing here knows a rule, so a GM's own monster, spell or house rule is judged like any other. An estimate
depends only on the two `Profile`s, and is kept with them.
"""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from attrs import evolve

from engine.combat.attacking import MakeAttack
from engine.combat.numbers import numbers
from engine.core import limits
from engine.core.answers import Answer, Choice, Question
from engine.core.charts import Rulebook
from engine.core.dice import Dice
from engine.core.refusal import Refusal
from engine.core.ruleset import carry_out
from engine.core.sheets import Sheet
from engine.core.state import ROUND, Creature, Does, Effect, Side, State
from engine.core.table import Command, Table, Together
from engine.core.terms import total
from engine.core.things import Kit, Stores, Thing, kit_of
from engine.creatures.attributes import modifiers
from engine.creatures.health import Healed, Hurt
from engine.creatures.load import speed
from engine.house.bleeding import Bleeding
from engine.magic.bookkeeping import Kept, subject_of
from engine.magic.mana import full_mana
from engine.magic.powers import Spell
from engine.magic.traits import in_force
from engine.tactics.means import Means, means_of
from engine.turns.budget import Act, attack_rate, disabilities

TRIALS = 13
LONGEST = 4
"""The most rounds for which a condition is reckoned to matter."""
_ROUNDS_OF_BLEEDING = 2
_STRIDES = (1, 8, 5, 3, 11, 2, 7, 4, 10, 6)
"""Each roll of a trial steps through its die's range at its own rate, so that rolls do not go together."""
_HP, _MANA = 1_000, 500
_USER, _TARGET = 1, 2
_BEARS_ON_A_FIGHT = (Kept.COATED, Kept.DOSED)
_MOST_KEPT = 4_000


class Estimate(NamedTuple):
    damage: tuple[float, ...] = ()
    """In each trial."""
    can_wound: bool = False
    """With luck enough, if in no trial."""
    healing: float = 0
    change: float = 0
    """In rounds of the target's fighting: gained, or if negative, lost."""
    backlash: float = 0
    """Damage to the user."""

    @property
    def mean(self) -> float:
        return sum(self.damage) / len(self.damage) if self.damage else 0


@lru_cache(maxsize=512)
def _spread(dice: Dice) -> tuple[int, ...]:
    """A sum from the middle of each of `TRIALS` equally likely stretches."""
    shares = [(trial + 0.5) / TRIALS for trial in range(TRIALS)]
    if dice.count > 1:
        middle, deviation = dice.count * (dice.sides + 1) / 2, (dice.count * (dice.sides**2 - 1) / 12) ** 0.5
        return tuple(max(dice.count, round(middle + 3.4 * deviation * (share - 0.5))) for share in shares)
    faces = [(int(share * dice.sides) + 1, share * dice.sides % 1) for share in shares]
    return tuple(
        face + min(dice.sides - 1, int(rest * dice.sides) + 1) * (dice.open and face == dice.sides)
        for face, rest in faces
    )


class _EvenDice:
    """Those of one trial. In the trial past the last, the user's open dice are beyond any defence."""

    def __init__(self, trial: int) -> None:
        self._trial, self.rolled = trial, 0

    def roll(self, question: Question, state: State) -> Answer:
        dice, stride = question.dice, _STRIDES[self.rolled % len(_STRIDES)]
        self.rolled += 1
        if self._trial == TRIALS:
            return Answer(100 * dice.sides + 1 if dice.open and question.who == _USER else dice.count)
        return Answer(_spread(dice)[(self._trial * stride + 4 * self.rolled) % TRIALS])

    def choose(self, choice: Choice, state: State) -> str:
        return choice.options[0]

    def finish(self) -> None: ...


def _vigour(state: State, creature: Creature) -> float:
    """How well it fights, where 1 is usual and a point of attack or defence is a tenth."""
    if disabilities(state, creature, Act.ATTACK):
        return 0
    figures, wards = numbers(state, creature), in_force(state, creature).values()
    points: float = figures.attack + figures.defence + total(modifiers(state, creature, "attack"))
    points += total(modifiers(state, creature, "defence")) + sum(
        t.attack + t.defence + t.melee / 2 for t in wards
    )
    return float(speed(creature)) + points / 10 - 0.4 * creature.under(Does.ON_THE_GROUND)


def _change(before: State, after: State, who: int) -> float:
    new = [effect for effect in after[who].conditions if not before[who].has(effect.name)]
    if after[who].status != "up" or not new:
        return 0
    rounds = max(1 if Does.ON_THE_GROUND in e.does else min(LONGEST, (e.left or 999) / ROUND) for e in new)
    old, now = _vigour(before, before[who]), _vigour(after, after[who])
    return rounds * (-bool(old) if not now else max(-1, min(1, now - old)))


def mean_of(dice: Dice) -> float:
    return (dice.count * (dice.sides + 1) / 2 + dice.bonus) * dice.times


def _ticks(before: Creature, after: Creature) -> float:
    """The damage that new conditions and wounds have yet to do."""
    bleeding = mean_of(after.part(Bleeding).loss) - mean_of(before.part(Bleeding).loss)
    return max(0, bleeding) * _ROUNDS_OF_BLEEDING + sum(
        mean_of(effect.tick) * min(LONGEST, (effect.left or 999) // ROUND)
        for effect in after.effects
        if effect.tick and not before.has(effect.name)
    )


def _trials(state: State, command: Command, target: int) -> Iterator[tuple[float, int, float, int]]:
    """The damage, healing, change and backlash of each. One is enough if no die is rolled."""
    for trial in range(TRIALS + 1):
        table = Table(state, dice := _EvenDice(trial))
        carry_out(table, command)
        hurts = [event for event in table.events if isinstance(event, Hurt)]
        yield (
            sum(h.amount for h in hurts if h.who == target) + _ticks(state[target], table[target]),
            sum(e.amount for e in table.events if isinstance(e, Healed) and e.who == target),
            _change(state, table.state, target),
            sum(h.amount for h in hurts if h.who == _USER),
        )
        if not dice.rolled:
            return


def _estimate(state: State, command: Command, target: int) -> Estimate:
    trials = []
    with suppress(Refusal):
        for trial in _trials(state, command, target):
            trials.append(trial)
            if len(trials) == TRIALS and any(damage for damage, *_rest in trials):
                break
    if not trials:
        return Estimate()
    damage, healing, change, backlash = zip(*trials[:TRIALS], strict=True)
    means = (sum(each) / len(each) for each in (healing, change, backlash))
    return Estimate(damage, any(trial[0] for trial in trials), *means)


class Profile:
    """A creature as far as estimates go: its sheet and conditions, and not its wounds or its place."""

    def __init__(self, state: State, creature: Creature, effects: tuple[Effect, ...], kit: Kit) -> None:
        self._kit = kit
        self._table = State(book=state.book, rules=state.rules).with_part(Stores(last_id=limits.NUMBER))
        sheet = evolve(creature.sheet, hp=_HP, mana=_MANA if full_mana(state, creature) else None)
        self._sheet, self._effects = sheet, tuple(evolve(e, left=None, other=0) for e in effects)
        self._estimates: dict[Hashable, Estimate] = {}
        self.kept: dict[Hashable, Any] = {}
        """For whatever else is the same for all who have this profile."""

    def _copy(self, who: int, side: Side, hp: int = _HP) -> Creature:
        sheet = self._sheet
        return Creature(
            id=who,
            label="",
            sheet=sheet,
            side=side,
            hp=hp,
            batch=who,
            effects=self._effects,
            parts={Kit: self._kit},
        )

    @cached_property
    def means(self) -> list[Means]:
        return means_of(self._table, self._copy(_USER, "party"))

    @cached_property
    def casts(self) -> bool:
        """Whether it is of those who fight with spells, as anybody can tell by its looks."""
        return bool(self._sheet.spells) or getattr(self._sheet, "profession", "") == Spell(name="").school

    @cached_property
    def menace(self) -> float:
        """Roughly the damage that it does in a round."""
        creature = self._copy(_USER, "party")
        figures = numbers(self._table, creature)
        blow = max(2, figures.attack + figures.damage - 1) * float(attack_rate(self._table, creature))
        return blow * (0.3 if disabilities(self._table, creature, Act.ATTACK) else 1)

    def against(
        self,
        means: Means,
        target: "Profile | None",
        *,
        friend: bool = False,
        gait: str = "",
        behind: bool = False,
        distance: int | None = None,
        mana: int | None = None,
    ) -> Estimate:
        """With no target, on itself. A coating is judged together with the blow that carries it."""
        key = means, target, friend, gait, behind, distance, mana
        if (known := self._estimates.get(key)) is None:
            wounded = _HP * 2 // 3 if friend else _HP
            state, who = self._table.put(self._copy(_USER, "party", _HP if target else wounded)), _USER
            if target:
                state, who = (
                    state.put(target._copy(_TARGET, "party" if friend else "enemy", wounded)),
                    _TARGET,
                )
            command = means.command(_USER, (who,), gait=gait, behind=behind, distance=distance, mana=mana)
            if means.kind == "coating":
                command = Together((command, MakeAttack((_USER,), (who,))))
            known = self._estimates[key] = _estimate(state, command, who)
        return known


_BOOKS: list[Rulebook] = []
_SHEETS: dict[int, tuple[Sheet, str]] = {}
_KITS: dict[tuple[int, bool], tuple[Kit, Kit, str]] = {}
_PROFILES: dict[Hashable, Profile] = {}


@lru_cache(maxsize=8)
def _first_of_its_kind(book: Rulebook) -> Rulebook:
    """A forecast's process is sent the same book anew with each batch of fights."""
    if book not in _BOOKS:
        _BOOKS[:] = [*_BOOKS[-7:], book]
    return _BOOKS[_BOOKS.index(book)]


def _figures_of(sheet: Sheet) -> str:
    """Equal for twins. The sheet is kept beside it, so that its id is not given to another."""
    if (known := _SHEETS.get(id(sheet))) is None:
        known = _SHEETS[id(sheet)] = sheet, repr(evolve(sheet, hp=1))
    return known[1]


def _as_seen(thing: Thing, number: int, intimate: bool) -> Thing:
    """A thing with all left out that makes no difference to an estimate, or that a foe cannot know."""
    plain = Thing(id=number, kind=thing.kind, spot=thing.spot, metal=thing.metal, protection=thing.protection)
    if not intimate:
        return evolve(plain, spot="pack") if thing.spot == "worn" else plain
    return evolve(
        plain, mana=thing.mana, poison=thing.poison, count=1 if thing.spot == "quiver" else thing.count
    )


def _kit_seen(kit: Kit, intimate: bool) -> tuple[Kit, str]:
    """And a key that is equal for like kits. The kit is kept beside it, as a sheet is."""
    if (known := _KITS.get((id(kit), intimate))) is None:
        seen = Kit(tuple(_as_seen(thing, n, intimate) for n, thing in enumerate(kit, 1)), kit.counted)
        known = _KITS[id(kit), intimate] = kit, seen, repr(seen)
    return known[1:]


def profile_of(state: State, creature: Creature, intimate: bool) -> Profile:
    """Only its own side knows what it wears, has drunk or has smeared on its blade."""
    if max(len(_PROFILES), len(_SHEETS), len(_KITS)) > _MOST_KEPT:
        _PROFILES.clear()
        _SHEETS.clear()
        _KITS.clear()
    effects = creature.effects and tuple(
        effect
        for effect in creature.effects
        if not effect.quiet or (intimate and any(subject_of(effect, kind) for kind in _BEARS_ON_A_FIGHT))
    )
    held = [(effect.name, *effect.mods.items()) for effect in effects]
    kit, things = _kit_seen(kit_of(creature), intimate)
    key = _first_of_its_kind(state.book), state.rules, _figures_of(creature.sheet), things, *held
    if (profile := _PROFILES.get(key)) is None:
        profile = _PROFILES[key] = Profile(state, creature, effects, kit)
    return profile
