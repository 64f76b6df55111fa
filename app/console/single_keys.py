"""The keys that act at once on an empty line: a digit for a choice, a way out or a die, and the arrows."""

from time import monotonic

from textual.timer import Timer

from app.commands.names import as_digits
from app.console.dispatcher import Dispatcher
from app.console.guide import Guide
from app.session.questions import options_of, takes_one_key

_MAY_BEGIN_A_WORD = "ščřž"
"""On the Czech number row."""
PAUSE = 0.6
"""Seconds. A key that could be the first of several waits so long for the next."""
HABIT = 0.4
"""Seconds. An Enter so soon after a die's one key was meant for that die."""


class SingleKeys:
    def __init__(self, guide: Guide, dispatcher: Dispatcher) -> None:
        self._guide, self._dispatcher, self._line = guide, dispatcher, guide.prompt.line
        self._waiting: Timer | None = None
        self._answered_at = 0.0

    def take(self, key: str, character: str) -> bool:
        """Says whether the key has been dealt with."""
        was_waiting, self._waiting = self._waiting, None
        if was_waiting:
            was_waiting.stop()
        is_empty = self._line.selected_text == self._line.value
        if key == "enter":
            return self._enter(is_empty, bool(was_waiting))
        if as_digits(character).isdigit() and (is_empty or (was_waiting and self._guide.gm_question)):
            return self._digit(character, goes_on=not is_empty)
        return not self._line.value and self._arrow(key)

    def _enter(self, is_empty: bool, was_waiting: bool) -> bool:
        answered_at, self._answered_at = self._answered_at, 0
        if was_waiting and not self._guide.gm_question:
            self._commit()
            return True
        return is_empty and monotonic() - answered_at < HABIT

    def _digit(self, character: str, goes_on: bool) -> bool:
        asking, number = self._guide.gm_question, int(as_digits(character))
        if asking and not takes_one_key(asking):
            return False
        if not asking and not 0 < number <= self._guide.numbered:
            return False
        may_be_a_sum = asking and not options_of(asking) and number == 1 and asking.may_reach_ten
        self._line.put(self._line.value * goes_on + character)
        if goes_on or may_be_a_sum or (character in _MAY_BEGIN_A_WORD and not asking):
            self._waiting = self._line.set_timer(PAUSE, self._commit)
        else:
            self._commit()
        return True

    def _commit(self) -> None:
        """Without an Enter each digit is a die, but for the ten of a k10."""
        digits, asking, self._waiting = as_digits(self._line.value), self._guide.gm_question, None
        if not digits.isdigit():
            return
        if not asking:
            self._line.clear()
            self._dispatcher.choose(int(digits))
            return
        self._answered_at = monotonic()
        if digits == "10" or asking.then:
            self._dispatcher.enter(digits if digits == "10" else " ".join(digits))
            return
        for digit in digits:
            if self._guide.gm_question:
                self._dispatcher.enter(digit)

    def _arrow(self, key: str) -> bool:
        if self._guide.gm_question:
            return key == "space"
        if not (choices := self._guide.choices) or (key == "right" and self._line.suggested):
            return False
        if key == "space":
            self._line.put(choices.lines(choices.highlighted)[-1])
        elif key in ("tab", "shift+tab"):
            choices.change_target(1 if key == "tab" else -1)
        elif key in ("left", "right"):
            choices.change_way(1 if key == "right" else -1)
        elif key not in ("up", "down") or not choices.step(1 if key == "down" else -1):
            return False
        self._guide.show_choices()
        return True
