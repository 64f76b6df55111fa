"""Dice where a line gives an amount. They are rolled first, and the command is then made of the numbers."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from attrs import frozen

from app.commands.grammar import DICE, Scene, Verb
from engine.core.dice import Dice
from engine.core.purposes import AMOUNT_ROLL
from engine.core.refusal import Refusal
from engine.core.ruleset import carry_out
from engine.core.state import State
from engine.core.table import Command, Table, Together

SIGNED = "±"
"""Among the keywords of a verb that takes a modifier, which is then no part of dice before it."""
_HAS_A_DIE = re.compile(r"(?<![^\W\dx_])[kd][\d%]")
_OPERATORS = tuple("+-x×*")
_MOST_TOKENS = 40


def dice_end(scene: Scene, at: int) -> int:
    """Where dice that may have spaces in them end: `k6 + k8`, `1k6 +2`, `1k10 × 300`."""
    end, last = at + 1, min(len(scene.tokens), at + _MOST_TOKENS)
    while end < last:
        text, word = scene.phrase(at, end).lower(), scene.word(end)
        goes_on = bool(re.match(r"[\d(]|[kd][\d%]", word)) and (
            scene.word(end - 1) in _OPERATORS or text[-1] in "x×*("
        )
        signed = (
            word[:1] in "+-"
            and word[1:].isdigit()
            and (SIGNED in scene.keywords or not _HAS_A_DIE.search(text))
        )
        operator = bool(re.match(r"\)|[-+x×*]([\d(]|[kd][\d%]|$)", word)) and not signed
        if not (goes_on or operator):
            break
        end += 1
    return end


def dice_at(scene: Scene, at: int, text: str = "") -> tuple[Dice, int] | None:
    """Dice proper, and where they end. Only a verb that rolls takes them for a number."""
    end = at + 1 if text else dice_end(scene, at)
    text = text or scene.phrase(at, end).lower()
    if not (
        DICE.folded & scene.keywords and _HAS_A_DIE.search(text) and re.fullmatch(r"[-+−–\dkdx×*%() ]+", text)
    ):
        return None
    return Dice.parse(text), end


def within(low: int, high: int, number: int) -> int:
    return max(low, min(high, number))


@frozen
class ToRoll:
    """Its value will be `becomes(*given, total)`."""

    dice: Dice
    becomes: Callable[..., Any]
    given: tuple[Any, ...] = ()


class Several(list[Any]):
    """The values of a `listed` slot."""


def _resolved(value: Any, roll: Callable[[Dice], int]) -> Any:
    if isinstance(value, ToRoll):
        return value.becomes(*value.given, roll(value.dice))
    return tuple(_resolved(each, roll) for each in value) if type(value) is tuple else value


def _made(verb: Verb, state: State, values: Mapping[str, Any], roll: Callable[[Dice], int]) -> object:
    resolved = {name: _resolved(value, roll) for name, value in values.items()}
    for name, value in resolved.items():
        if isinstance(value, Several):
            orders = [_made(verb, state, resolved | {name: each}, roll) for each in value]
            return Together(tuple(order for order in orders if isinstance(order, Command)))
    return verb.make(*([state] if verb.sees_state else []), **resolved)


@frozen
class _RolledFirst(Command):
    verb: Verb
    values: Mapping[str, Any]

    def run(self, table: Table) -> None:
        order = _made(self.verb, table.state, self.values, lambda dice: table.amount(AMOUNT_ROLL, dice))
        assert isinstance(order, Command)
        carry_out(table, order)


def order_of(verb: Verb, state: State, values: Mapping[str, Any]) -> object:
    """It is first made with the dice at their highest, so that what is wrong shows before any is rolled."""
    rolls: list[Dice] = []

    def highest(dice: Dice) -> int:
        rolls.append(dice)
        return max(0, dice.span[1])

    order = _made(verb, state, values, highest)
    if rolls and not isinstance(order, Command):
        raise Refusal("command.unexpected", verb=verb.word.said.shown, text=str(rolls[0]))
    return _RolledFirst(verb, values) if rolls else order
