"""The table at which one command is decided: rules roll, object and emit here, in straight-line code."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from typing import ClassVar

from attrs import frozen

from engine.core.answers import Answers, Choice, Question
from engine.core.charts import B, Chart, Rulebook
from engine.core.dice import K10, PERCENT, Dice
from engine.core.events import Checked, Chose, Event, Noticed, Overruled, Rolled, Skipped
from engine.core.purposes import Purpose
from engine.core.refusal import Details, Objection
from engine.core.state import Creature, State
from engine.core.terms import Term, shown, total

_FATAL_EDGES = tuple(n for n in range(1, 100) if n % 10 in (9, 0))


class Command:
    """Something that the GM wants to happen."""

    needs: ClassVar[str] = ""
    """The module or turn system without which it makes no sense."""

    def run(self, table: "Table") -> None:
        raise NotImplementedError


class Table:
    __slots__ = ("answers", "events", "force", "state")

    def __init__(self, state: State, answers: Answers, force: bool = False) -> None:
        self.state = state
        self.answers = answers
        self.force = force
        self.events: list[Event] = []

    @property
    def rules(self) -> frozenset[str]:
        return self.state.rules

    @property
    def book(self) -> Rulebook:
        return self.state.book

    def __getitem__(self, who: int) -> Creature:
        return self.state.creatures[who]

    def emit(self, event: Event) -> None:
        """Later steps of the same command see the state as the event leaves it."""
        self.state = event.apply(self.state)
        self.events.append(event)

    def object(self, code: str, /, **details: int | str) -> None:
        """Refuse by a rule, unless the GM forces the command."""
        if not self.force:
            raise Objection(code, **details)
        self.emit(Overruled(code, details))

    def notice(self, code: str, /, **details: int | str) -> None:
        self.emit(Noticed(code, details))

    def or_skip(self, who: int, objections: list[Objection]) -> AbstractContextManager[None]:
        """Leave out one creature's part in a command if a rule objects to it before any roll."""
        return _Skippable(self, who, objections)

    def roll(
        self,
        purpose: Purpose,
        dice: Dice,
        who: int = 0,
        terms: Iterable[Term] = (),
        *,
        side: str = "",
        bands: tuple[int, ...] = (),
    ) -> Rolled:
        if dice.plus:
            *others, dice = dice.groups
            terms = [Term("other dice", sum(self.roll(purpose, each, who).total for each in others)), *terms]
        named = shown(terms)
        if not dice.count:
            rolled = Rolled(purpose.name, dice, 0, who, side, (), named)
        else:
            question = Question(purpose.name, dice, who, side, named, bands)
            natural, faces, typed = self.answers.roll(question, self.state)
            rolled = Rolled(
                purpose.name, dice, natural, who, side, faces if len(faces) > 1 else (), named, typed
            )
        self.events.append(rolled)
        return rolled

    @property
    def last_roll(self) -> Rolled:
        """For a rule that needs more of a `check` or a `chance` than its outcome."""
        return next(event for event in reversed(self.events) if isinstance(event, Rolled))

    def amount(self, purpose: Purpose, dice: Dice, who: int = 0) -> int:
        """Roll an amount that cannot be negative. A plain number is not a roll."""
        return max(0, self.roll(purpose, dice, who).total if dice.count else dice.bonus)

    def check(
        self, purpose: Purpose, who: int, terms: Iterable[Term], danger: Iterable[Term], dice: Dice = K10
    ) -> bool:
        """Roll against a danger: reaching it succeeds."""
        terms, against = list(terms), shown(danger)
        needed = total(against)
        rolled = self.roll(purpose, dice, who, terms, bands=(needed - total(terms) - dice.bonus - 1,))
        self.emit(Checked(purpose.name, who, against, rolled.total >= needed))
        return rolled.total >= needed

    def chance(self, purpose: Purpose, who: int, chance: Iterable[Term], dice: Dice = PERCENT) -> Checked:
        """Roll at most the chance. On k%, a failure that is a multiple of ten is fatal."""
        against = shown(chance)
        most, percent = total(against), dice == PERCENT
        bands = (most, *[edge for edge in _FATAL_EDGES if edge > most]) if percent else (most,)
        natural = self.roll(purpose, dice, who, bands=bands).natural
        success = natural <= most
        checked = Checked(
            purpose.name, who, against, success, percent, percent and not success and natural % 10 == 0
        )
        self.emit(checked)
        return checked

    def roll_on(self, chart: Chart[B], purpose: Purpose, who: int) -> B:
        """The row that a k% picks."""
        bands = tuple(sorted(row.up_to for row in self.book[chart].values()))
        return self.book.band(chart, self.roll(purpose, PERCENT, who, bands=bands).total)

    def choose(self, choice: Choice) -> str:
        option = self.answers.choose(choice, self.state)
        self.emit(Chose(choice.purpose, choice.who, option))
        return option


class _Skippable(AbstractContextManager[None]):
    def __init__(self, table: Table, who: int, objections: list[Objection]) -> None:
        self._table, self._who, self._objections = table, who, objections
        self._state, self._count = table.state, len(table.events)

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> bool:
        table, count = self._table, self._count
        if not isinstance(error, Objection) or any(isinstance(e, Rolled) for e in table.events[count:]):
            return False
        table.state = self._state
        del table.events[count:]
        table.emit(Skipped(self._who, error.code, error.details))
        self._objections.append(error)
        return True


@frozen
class Together(Command):
    """Several commands as one step, to be undone as one."""

    commands: tuple[Command, ...]

    def run(self, table: Table) -> None:
        for command in self.commands:
            command.run(table)


@frozen
class Remarked(Command):
    """A command, and a notice about how its line was understood."""

    command: Command
    code: str
    details: Details

    def run(self, table: Table) -> None:
        self.command.run(table)
        table.notice(self.code, **self.details)
