"""One run of a command with chosen dice, as far as they reach."""

from collections.abc import Hashable, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple

from attrs import evolve, frozen

from engine.answers import Answer, Choice, Question, Told, Unanswered
from engine.combat.attacking import strike
from engine.combat.blow import Blow, Damage, Struck, after_blow, check_blow
from engine.combat.resolving import damage_dealt
from engine.creatures.health import Hurt
from engine.events import Checked, Event, Rolled
from engine.house.bleeding import BleedingChanged
from engine.house.ramming import Collided
from engine.odds.aims import Aim
from engine.refusal import Objection
from engine.ruleset import require
from engine.state import State
from engine.table import Command, Table


class _Script:
    """The dice that were typed, and chosen totals for the others. Players make the usual choice."""

    def __init__(self, told: Sequence[Told | None], totals: Sequence[int]) -> None:
        self._told, self._totals = iter(told), iter(totals)
        self.asked: list[Question] = []

    def roll(self, question: Question, state: State) -> Answer:
        if told := next(self._told, None):
            answer = told.answer(question)
        elif natural := next(self._totals, 0):
            answer = Answer(natural)
        else:
            raise Unanswered(question, state)
        self.asked.append(question)
        return answer

    def choose(self, choice: Choice, state: State) -> str:
        return choice.options[0]

    def finish(self) -> None: ...


class Outcome(NamedTuple):
    """What a stretch of a command did to its targets."""

    hit: bool
    critical: bool
    damage: int
    marks: tuple[Hashable, ...]
    """Whatever else in it can bear on the rest of the command."""


class _Landed(NamedTuple):
    blow: Blow
    end: int
    """How many events there were when it was over."""
    amount: int


@frozen
class _OneBlow(Command):
    blow: Blow

    def run(self, table: Table) -> None:
        like = self.blow
        attacker, target = table[like.attacker.id], table[like.target.id]
        strike(table, Blow(attacker=attacker, target=target, weapon=like.weapon, manner=like.manner))


class Trial(Table):
    """It has run to the command's end, or to a `question` for which it has no total."""

    __slots__ = ("aim", "asked", "before_part", "blow", "damage", "landed", "origin", "question", "totals")

    def __init__(self, state: State, aim: Aim, totals: tuple[int, ...] = ()) -> None:
        script = _Script(aim.told, totals)
        super().__init__(state, script, aim.force)
        self.origin, self.aim, self.totals, self.asked = state, aim, totals, script.asked
        self.before_part: State | None = None
        self.blow: Blow | None = None
        self.damage = 0
        self.landed: list[_Landed] = []
        self.question: Question | None = None
        if aim.command.needs:
            require(state, aim.command.needs)
        try:
            aim.command.run(self)
        except Unanswered as waiting:
            assert isinstance(waiting.question, Question)
            self.question = waiting.question

    def or_skip(self, who: int, objections: list[Objection]) -> AbstractContextManager[None]:
        self.before_part = self.state
        return super().or_skip(who, objections)

    def alone(self) -> "Trial":
        """The blow that it waits in, as a command of its own that spares playing the earlier ones again."""
        blow = self.blow
        if not (blow and self.before_part and self.landed) or blow.manner.stance == "counter":
            return self
        if blow.attack_rolls or len(self.asked) < len(self.aim.told):
            return self
        return Trial(self.before_part, evolve(self.aim, command=_OneBlow(blow), told=()))

    def outcome(self, start: int) -> Outcome:
        """Of the events from this one on."""
        aim, events = self.aim, self.events[start:]
        own = [each for each in self.landed if each.end > start and each.blow.attacker.id in aim.actors]
        hurt = sum(e.amount for e in events if isinstance(e, Hurt) and aim.counts(e.by, e.who))
        floored = any(isinstance(e, Collided) and e.outcome == "floored" for e in events)
        return Outcome(
            floored or any(each.blow.hit for each in own),
            any(self._is_critical(each.blow, events) for each in own),
            # The flat of a blade stops at the last hp, but damage is reckoned in full.
            max(hurt, sum(each.amount for each in own)),
            tuple(filter(None, map(self._mark, events))),
        )

    def _mark(self, event: Event) -> Hashable:
        if isinstance(event, Hurt):
            return event.who in self.aim.actors, event.amount, event.shadow
        if isinstance(event, Checked) and not self.landed:
            return event.success, event.fatal
        return event.note if isinstance(event, Struck) else None

    def _is_critical(self, blow: Blow, events: list[Event]) -> bool:
        if self[blow.target.id].status == "dead":
            # The dead do not bleed, so the rules are asked what the blow would have done to the living.
            alive = Table(self.state.put(blow.target), self.answers, force=True)
            after_blow(alive, blow)
            events = alive.events
        return any(
            isinstance(e, BleedingChanged) and e.cause == "critical" and e.who == blow.target.id
            for e in events
        )

    def gist(self, start: int) -> Hashable:
        """All that the rules go on to use of the rolls from this event on.

        Of a blow's opposed roll, that is who leads by how much, in points and in sixes.
        """
        rolls = [event for event in self.events[start:] if isinstance(event, Rolled)]
        blow, typed = self.blow, min(len(self.asked), len(self.aim.told))
        if not (blow and blow.attack_rolls):
            return self.question, typed, *(roll.natural for roll in rolls)
        attack, defence = blow.attack_rolls, blow.defence_roll
        lead = blow.margin if defence else attack[-1].total
        sixes = sum(roll.natural // 6 for roll in attack) - (defence.natural // 6 if defence else 0)
        others = (roll.natural for roll in rolls if roll is not defence and roll not in attack)
        return self.question, typed, lead, sixes, *others

    def matchup(self) -> Hashable:
        """Equal for blows that are alike but for the wounds of the two, as those of twins are."""
        blow = self.blow
        if blow is None or blow.attack_rolls or len(self.asked) < len(self.aim.told):
            return self
        sheet = evolve(blow.attacker.sheet, hp=1)
        figures = repr((sheet, blow.attacker.effects, blow.target.effects))
        stance = blow.guard, blow.arc, blow.gait, blow.flat, blow.distance
        return blow.target.id, blow.weapon.name, figures, stance


@check_blow.add()
def _watch(table: Table, blow: Blow) -> None:
    if isinstance(table, Trial):
        table.blow, table.damage = blow, 0


@damage_dealt.add()
def _weigh(table: Table, blow: Blow, damage: Damage, amount: int) -> None:
    if isinstance(table, Trial):
        table.damage = amount


@after_blow.add()
def _record(table: Table, blow: Blow) -> None:
    if isinstance(table, Trial):
        table.landed.append(_Landed(blow, len(table.events), table.damage))
        table.blow = None
