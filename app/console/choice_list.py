"""The numbered list of what a character can do now, and which of it is highlighted."""

from app.commands.parser import read_line
from app.console.menus import spelled
from app.console.ways_out import Lines
from app.subjects.command_lines import line_of
from app.subjects.tactics.repeating import deeds_of
from app.subjects.tactics.wording import deed_in_words, steps_in_words
from app.text.glossary import row_name
from app.text.language import _
from app.text.lines import Line, Span
from engine.core.history import History
from engine.core.sheets import Character
from engine.core.state import State
from engine.core.table import Command
from engine.creatures import gear
from engine.magic.aiming import Aim
from engine.odds.attempts import Attempt, attempt_at
from engine.tactics.catching import caught, friends_caught
from engine.tactics.checks import can_pay, price_of, tried
from engine.tactics.choices import Choices, Course
from engine.tactics.means import Means
from engine.turns.budget import Act, turn_system


def lines_of(state: State, commands: tuple[Command, ...]) -> Lines:
    """In the GM's language."""
    return tuple(read_line(line_of(state, command), state).shown for command in commands)


def _short_name(state: State, who: int) -> str:
    """A character goes by the first word of a long name, unless somebody else's has that word too."""
    first, *rest = state[who].label.split()
    is_shared = any(first in other.label.split() for other in state.creatures.values() if other.id != who)
    return first if rest and isinstance(state[who].sheet, Character) and not is_shared else state[who].label


class ChoiceList:
    def __init__(self, history: History, who: int) -> None:
        self.state, self.who = history.state, who
        self._choices, self._last = Choices(self.state, who), next(deeds_of(history, who), None)
        last = self._last
        self.courses = self._choices.listed(last.command, last.targets) if last else self._choices.listed()
        self.at = 0
        self.odds: dict[Course, str] = {}
        """As far as they have been worked out."""

    @property
    def highlighted(self) -> Course:
        return self.courses[self.at]

    @property
    def title(self) -> str:
        """It says what defending has cost."""
        me = self.state[self.who]
        has_paid = me.tally.get(Act.DEFENCE) and not can_pay(self.state, me, Act.LONG)
        return (
            _("{who} has defended, and has no time for a long action").format(who=me.label)
            if has_paid
            else me.label
        )

    def lines(self, course: Course) -> Lines:
        """A deed that was secret is repeated so."""
        is_secret = self._last and self._last.secret and course.commands[-1] == self._last.command
        return tuple("secret " * bool(is_secret) + line for line in lines_of(self.state, course.commands))

    def step(self, step: int) -> bool:
        """Move the highlight. Says whether there was anywhere to move it to."""
        if moves := 0 <= self.at + step < len(self.courses):
            self.at += step
        return moves

    def change_target(self, step: int) -> None:
        self.courses[self.at] = self._choices.at_another(self.highlighted, step)

    def change_way(self, step: int) -> None:
        self.courses[self.at] = self._choices.in_another_way(self.highlighted, step)

    def attempt(self, course: Course) -> tuple[State, Attempt] | None:
        """Its deed, and the state after its moves; if it has odds."""
        state = self.state
        for move in course.commands[:-1]:
            state = tried(state, move) or state
        attempt = attempt_at(state, course.commands[-1])
        return (state, attempt) if attempt and attempt.targets else None

    def _cost(self, course: Course) -> str:
        """In the actions that the initiative pane shows, where a round has several."""
        state, me = self.state, self.state[self.who]
        whole = turn_system(state).budget(state, me).whole
        if not (course.means and course.arrives) or whole < 2:
            return ""
        return "●" * round(whole * price_of(state, me, course.means.act))

    def _means_name(self, means: Means) -> str:
        if means.kind == "ram":
            return spelled("ram")
        if means.row.name == gear.UNARMED:
            return _("bare hands")
        piece = gear.wielded(self.state[self.who], means.row.name)
        return piece.name if piece and piece.name else row_name(means.row)

    def _deed(self, course: Course) -> str:
        """Such as `dagger → Ork 2`."""
        state, deed = self.state, course.commands[-1]
        if not course.means:
            return deed_in_words(state, *course.commands)
        what = self._means_name(course.means)
        what += f" ({_('{n} mana').format(n=course.cost)})" if course.cost else ""
        at = getattr(deed, "aim", Aim()).at
        whom = (
            str(at) if at else _short_name(state, course.target) if course.target not in (0, self.who) else ""
        )
        return f"{what} → {whom}" if whom else what

    def words(self, course: Course) -> Line:
        state, deed = self.state, course.commands[-1]
        inside, friends = caught(state, deed), friends_caught(state, self.who, deed)
        steps = steps_in_words(state, course.commands, course.arrives) if course.means else ""
        notes = [
            Span("⚠ " + ", ".join(_short_name(state, who) for who in friends) if friends else "", "bad"),
            Span(_("catches {n}").format(n=len(inside)) if inside[1:] else "", "good"),
            Span(self.odds.get(course, ""), "warning"),
            Span(self._cost(course), "dim"),
            Span(steps if course.arrives else _("for now only {deed}").format(deed=steps), "dim"),
        ]
        parts = (span for note in notes if note.text for span in (Span(" · ", "dim"), note))
        return Line((Span(self._deed(course)), *parts))
