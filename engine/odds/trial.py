"""One run of a command with chosen dice, as far as they reach."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import repeat
from typing import NamedTuple

from engine.characters.deeds import Tried
from engine.combat.blow import Blow, Damage, Struck, after_blow, check_blow
from engine.combat.resolving import damage_dealt
from engine.core.answers import Answer, Choice, Question, Told, Unanswered
from engine.core.effects import EffectBegan
from engine.core.events import Checked, Event
from engine.core.ruleset import carry_out
from engine.core.state import State
from engine.core.table import Table
from engine.creatures.health import Hurt
from engine.house.bleeding import BleedingChanged
from engine.house.ramming import Collided
from engine.magic.casting import SpellFailed
from engine.magic.taking_effect import PowerUse, took_effect_on
from engine.odds.attempts import Attempt
from engine.stunts.performing import StuntDecided


class _Script:
    """The dice that were typed, and chosen totals for the others. Players make the usual choice."""

    def __init__(self, told: Sequence[Told | None], totals: Iterable[int]) -> None:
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


class Trial(Table):
    """It has run to the command's end, or to a `question` for which it has no total."""

    def __init__(self, state: State, attempt: Attempt, totals: tuple[int, ...] = ()) -> None:
        script = _Script(attempt.told, totals)
        super().__init__(state, script, attempt.force)
        self.origin, self.attempt, self.totals, self.asked = state, attempt, totals, script.asked
        self.blow: Blow | None = None
        self.damage = 0
        self.worked_on: set[int] = set()
        self.landed: list[_Landed] = []
        self.question: Question | None = None
        try:
            carry_out(self, attempt.command)
        except Unanswered as waiting:
            assert isinstance(waiting.question, Question)
            self.question = waiting.question

    @property
    def progress(self) -> int:
        """How many blows are over, or for magic, how many wounds too."""
        if self.attempt.magic and not self.blow:
            return len(self.landed) + sum(isinstance(event, Hurt) for event in self.events)
        return len(self.landed)

    def status_of(self, who: int) -> str:
        return self[who].status

    def outcome(self, start: int) -> Outcome:
        """Of the events from this one on."""
        attempt, events = self.attempt, self.events[start:]
        own = [each for each in self.landed if each.end > start and each.blow.attacker.id in attempt.actors]
        hurt = sum(e.amount for e in events if isinstance(e, Hurt) and attempt.counts(e.by, e.who))
        floored = any(isinstance(e, Collided) and e.outcome == "floored" for e in events)
        return Outcome(
            floored or any(each.blow.hit for each in own) or (attempt.magic and (hurt > 0 or self._works())),
            any(self._is_critical(each.blow, events) for each in own),
            # The flat of a blade stops at the last hp, but damage is reckoned in full.
            max(hurt, sum(each.amount for each in own)),
            tuple(filter(None, map(self._mark, events))),
        )

    def _works(self) -> bool:
        """Whether magic has taken hold of a target, or has not failed if it has none."""
        targets = self.attempt.targets
        if not targets:
            lost = any(isinstance(e, StuntDecided | Tried) and not e.success for e in self.events)
            return not (self.question or lost or any(isinstance(e, SpellFailed) for e in self.events))
        marked = {e.who for e in self.events if isinstance(e, EffectBegan) and not e.effect.quiet}
        return not (self.worked_on | marked).isdisjoint(targets)

    def _mark(self, event: Event) -> Hashable:
        if isinstance(event, Hurt):
            return event.who, event.amount, event.shadow
        if isinstance(event, Checked) and not self.landed:
            return event.success, event.fatal
        return event.note if isinstance(event, Struck) else None

    def _is_critical(self, blow: Blow, events: list[Event]) -> bool:
        if self[blow.target.id].status == "dead":
            # The dead do not bleed, so the rules are asked what the blow would have done to the living.
            alive = Table(self.state.put(blow.target), _Script((), repeat(1)), force=True)
            after_blow(alive, blow)
            events = alive.events
        return any(
            isinstance(e, BleedingChanged) and e.cause == "critical" and e.who == blow.target.id
            for e in events
        )


@check_blow.watch
def _watch(table: Table, blow: Blow) -> None:
    if isinstance(table, Trial):
        table.blow = blow


@damage_dealt.watch
def _weigh(table: Table, blow: Blow, damage: Damage, amount: int) -> None:
    if isinstance(table, Trial):
        table.damage = amount


@after_blow.watch
def _record(table: Table, blow: Blow) -> None:
    if isinstance(table, Trial):
        table.landed.append(_Landed(blow, len(table.events), table.damage))
        table.blow, table.damage = None, 0


@took_effect_on.watch
def _take_hold(table: Table, use: PowerUse, who: int) -> None:
    if isinstance(table, Trial) and who not in use.lucky:
        table.worked_on.add(who)
