"""A session cut into its encounters and the stretches between them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from app.text.glossary import row_name
from app.text.language import _
from engine.core.history import Step
from engine.core.state import State


class Chapter(NamedTuple):
    encounter: int
    """Counted from 1; 0 outside a fight."""
    steps: list[Step]

    @property
    def title(self) -> str:
        foes = {
            creature.id: row_name(creature.sheet)
            for step in self.steps
            for creature in step.after.creatures.values()
            if creature.side == "enemy" and creature.present
        }
        return chapter_title(self.encounter, foes.values())


def chapter_title(encounter: int, foes: Iterable[str]) -> str:
    if not encounter:
        return _("Out of combat")
    listed = ", ".join(f"{name} ×{n}" if n > 1 else name for name, n in Counter(foes).items())
    return _("Encounter {number}").format(number=encounter) + (f": {listed}" if listed else "")


def chapters(steps: Sequence[Step]) -> list[Chapter]:
    """An encounter runs from `fight` to `end`, or to the session's last command."""
    found: list[Chapter] = []
    fights = 0
    for step in steps:
        if step.after.fight and not step.before.fight:
            fights += 1
            found.append(Chapter(fights, []))
        elif not found or (found[-1].encounter and not step.before.fight):
            found.append(Chapter(0, []))
        found[-1].steps.append(step)
    return found


def encounters(steps: Sequence[Step]) -> list[Chapter]:
    return [chapter for chapter in chapters(steps) if chapter.encounter]


def place_name(state: State) -> str:
    return ""
