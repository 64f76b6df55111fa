"""The answers that a command got when it was played, given again when it is decided anew."""

from collections import defaultdict
from collections.abc import Mapping

from attrs import define, evolve, field

from engine.core.answers import Answer, Choice, Question, TableAnswers
from engine.core.dice import Dice
from engine.core.events import Chose, Event, Rolled
from engine.core.state import State

_Key = tuple[str, int, str, Dice]


def _key(roll: Rolled | Question, who: int) -> _Key:
    """A constant is no part of what the dice showed."""
    return roll.purpose, who, roll.side, evolve(roll.dice, bonus=0)


@define
class KeptAnswers(TableAnswers):
    """Dice that the GM types come first, then the kept ones, then the generator."""

    kept: dict[_Key, list[Rolled]] = field(factory=lambda: defaultdict(list))
    options: dict[tuple[str, int], list[str]] = field(factory=lambda: defaultdict(list))
    fresh: int = 0
    """How many rolls had to be made anew."""

    def keep(self, events: tuple[Event, ...], ids: Mapping[int, int]) -> None:
        for event in events:
            if isinstance(event, Rolled) and event.who in ids:
                self.kept[_key(event, ids[event.who])].append(event)
            elif isinstance(event, Chose) and event.who in ids:
                self.options[event.purpose, ids[event.who]].append(event.option)

    def roll(self, question: Question, state: State) -> Answer:
        waiting = self.kept[_key(question, question.who)]
        kept = waiting.pop(0) if waiting else None
        told = self.rolled < len(self.rolls) and self.rolls[self.rolled] is not None
        if kept and not told:
            self.rolled += 1
            return Answer(kept.natural, kept.faces, kept.typed)
        self.fresh += not told
        return super().roll(question, state)

    def choose(self, choice: Choice, state: State) -> str:
        waiting = self.options[choice.purpose, choice.who]
        option = waiting.pop(0) if waiting else ""
        return option if option in choice.options else choice.options[0]
