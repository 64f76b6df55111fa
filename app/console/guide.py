"""What the console says around the command line: the question, how the line reads, its odds, and the keys."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from textual.dom import DOMNode
from textual.worker import Worker

from app.commands.grammar import tokenize
from app.commands.names import as_digits
from app.commands.parser import read_line
from app.commands.plain_lines import Reading
from app.commands.requests import Asking
from app.commands.verb_table import verb_for
from app.console import keys
from app.console.choice_list import ChoiceList
from app.console.gm_mode import Hint
from app.console.prompt import Prompt
from app.console.table_display import TableDisplay
from app.console.tips import tip_for
from app.console.ways_out import Lines
from app.session.questions import options_of, prompt_of, read_choice, roll_in_words
from app.text.glossary import explain
from app.views.map import NOTHING_AIMED, aimed_by
from app.widgets.styles import styled
from engine.core.answers import Choice
from engine.core.refusal import Refusal

if TYPE_CHECKING:
    from app.subjects.odds.live import LiveOdds

_ODDS = "odds"
"""The group of the workers that wait for the odds of the line or of the choices."""
_ROOM_FOR_ODDS = 70
_BEFORE_ODDS = 0.15
"""Seconds. A GM who presses on at once does not need them."""


def is_an_answer(asking: Asking, line: str) -> bool:
    """Whether a line answers the question, rather than being a command that was begun before it came."""
    if not (words := tokenize(line)):
        return True
    if isinstance(asking.question, Choice):
        with suppress(Refusal):
            return bool(read_choice(asking.question, options_of(asking), line))
    return not (verb_for(words[0].word) or as_digits(words[0].text)[1:].isalpha())


def start_worker(node: DOMNode, group: str, work: Callable[[], Coroutine[Any, Any, None]]) -> Worker[None]:
    """Run a coroutine for as long as the node lives, in place of the group's earlier one."""
    return node.run_worker(work, group=group, description=group, exclusive=True, exit_on_error=False)


class Guide:
    """It only shows. Nothing here plays a line."""

    def __init__(self, table: TableDisplay, prompt: Prompt) -> None:
        self.session, self.table, self.prompt = table.session, table, prompt
        self.gm_question: Asking | None = None
        """The question of the GM's own command, which takes the prompt over."""
        self.seat_question: Asking | None = None
        """The question of a player's command, which leaves the line free for commands."""
        self._shows_hint = self._shows_tip = False
        self._refused_line = ""
        self.ways_out: list[Lines] = []
        """Those of the refusal that is being shown."""

    @property
    def choices(self) -> ChoiceList | None:
        """The active character's, while nothing else has the digits."""
        is_free = not (self.session.scheduler.busy or self.ways_out)
        suggestion = self.table.mode.suggestion() if is_free else None
        return suggestion.choices if suggestion else None

    @property
    def numbered(self) -> int:
        """How many ways out or choices a digit can take."""
        return len(self.ways_out or (self.choices.courses if self.choices else ()))

    @property
    def question(self) -> Asking | None:
        return self.gm_question or self.seat_question

    @contextmanager
    def reporting_errors(self, during: str) -> Iterator[None]:
        """Tell a refusal or a crash under the prompt, so that neither ends the evening."""
        try:
            yield
        except Refusal as refusal:
            self.say(explain(self.session.state, refusal), "bad")
        except Exception:
            self.say(self.session.crash_refusal("command.display_crashed", during).message, "bad")

    def say(self, message: str, style: str = "") -> None:
        """Put a message under the prompt, in place of any hint."""
        self.prompt.workers.cancel_group(self.prompt, _ODDS)
        self._shows_hint, self.ways_out = False, []
        self.prompt.say(message, style)

    def refuse(self, message: str, ways_out: list[Lines]) -> None:
        self.say(message, "bad")
        self.ways_out, state = ways_out, self.session.state
        if ways_out:
            shown = ("; ".join(read_line(line, state).shown for line in lines) for lines in ways_out)
            self.prompt.offer(message, list(shown))

    def keep_refused(self, line: str) -> None:
        """Leave a line to be mended. An arrow key keeps it, and typing replaces it."""
        self._refused_line = line
        self.prompt.line.put(line)
        self.prompt.line.select_all()

    # While nothing is typed

    def refresh(self) -> None:
        """Show the GM's question; or else the tip, and what Enter would do."""
        self.show_keys()
        if self.session.scheduler.busy:  # Otherwise the next list takes their place at once.
            self.table.panes.choices.show(())
            self.table.aim(NOTHING_AIMED)
        if asking := self.gm_question:
            then = [roll_in_words(asking.state, each) for each in asking.then]
            self.prompt.ask(asking.lines, prompt_of(asking), then)
            return
        tip = None if self.table.players_look else tip_for(self.session)
        line = self.prompt.line
        line.suggested, line.placeholder = (
            (tip.line, tip.placeholder) if tip and not self.seat_question else ("", "")
        )
        if title := self.table.mode.title:
            self.prompt.show_above(styled(f" {title} ", "chosen"))
        else:
            self.prompt.show_above(styled(tip.text, "typed") if tip and tip.text else None)
        self._shows_tip = bool(tip and tip.text)
        self.suggest_soon()

    def suggest_soon(self) -> None:
        """Say what Enter would do. What has happened is painted before anything is planned."""
        self.prompt.call_after_refresh(self._suggest)

    def _suggest(self) -> None:
        if not self.session.scheduler.busy and not self.prompt.line.value.strip():
            with self.reporting_errors("suggestion"):
                if suggestion := self.table.mode.suggestion():
                    self.prompt.show_suggestion(suggestion, with_keys=not self._shows_tip)
                self.show_choices()

    def show_choices(self, with_odds: bool = True) -> None:
        """The odds of each fill in afterwards, the highlighted one's first."""
        if not (choices := self.choices):
            self.table.panes.show_choices("", [])
            self.table.aim(NOTHING_AIMED)
            return
        self.table.panes.show_choices(choices.title, list(map(choices.words, choices.courses)), choices.at)
        self.table.aim(aimed_by(choices.state, choices.highlighted.commands[-1]))
        if self.prompt.is_silent and not self.prompt.line.value:
            is_cut_off = self.table.panes.choices.size.width < _ROOM_FOR_ODDS
            self.prompt.show_choice(
                choices.lines(choices.highlighted), choices.odds.get(choices.highlighted, "") * is_cut_off
            )
        if with_odds:
            start_worker(self.prompt, _ODDS, partial(self._fill_in_odds, choices))

    async def _fill_in_odds(self, choices: ChoiceList) -> None:
        await asyncio.sleep(_BEFORE_ODDS)
        with self.reporting_errors("odds"):
            # An area's take long, and may be too many to count.
            for course in sorted(
                (choices.highlighted, *choices.courses),
                key=lambda each: bool(each.means and each.means.has_area),
            ):
                if course not in choices.odds and (attempt := choices.attempt(course)):
                    choices.odds[course] = await self._odds.in_short(*attempt)
                    self.show_choices(with_odds=False)

    def show_keys(self) -> None:
        if self.question:
            shown = keys.asking_keys(bool(options_of(self.question)))
        elif self.table.panes.map.has_focus:
            shown = keys.map_keys(self.table.view.exploring)
        else:
            shown = keys.bar_keys(self.table.view.round > 0)
        self.prompt.bar.show_keys(shown)

    # While a line is typed

    def show_reading(self) -> None:
        """Show how the line reads so far, and how it could go on."""
        line = self.prompt.line.value
        if self.session.scheduler.running:
            return
        self.prompt.workers.cancel_group(self.prompt, _ODDS)
        answers_a_seat = self.seat_question and is_an_answer(self.seat_question, line)
        if self.gm_question or answers_a_seat or not line.strip():
            self.show_keys()
            if self._shows_hint:
                self.say("")
            self.suggest_soon()
            return
        completions, chosen = self.prompt.line.completions()
        if completions:
            self.prompt.bar.show_completions(completions, chosen)
        else:
            self.show_keys()
        if line != self._refused_line:
            self._show_hint(line, patient=bool(completions) and not line.endswith(" "))

    def _show_hint(self, line: str, patient: bool) -> None:
        hint, self._shows_hint, self._refused_line = self.table.mode.read(line), True, ""
        self.ways_out = []
        self.table.aim(hint.aimed)
        self.prompt.show_hint(hint, patient=patient)
        if objection := self.table.mode.objection(hint):
            self.prompt.show_hint(hint._replace(problem=objection))
        elif hint.reading:
            start_worker(self.prompt, _ODDS, partial(self._show_odds, hint, hint.reading))

    @cached_property
    def _odds(self) -> "LiveOdds":
        from app.subjects.odds.live import LiveOdds  # The first paint need not wait for it.

        return LiveOdds()

    async def _show_odds(self, hint: Hint, reading: Reading) -> None:
        with self.reporting_errors(reading.line):
            if odds := await self._odds.describe(hint.state or self.session.state, reading):
                self.prompt.show_hint(hint, odds)

    def close(self) -> None:
        self._odds.close()
