"""A session cut into its encounters and the stretches between them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from app.text.glossary import row_name
from app.text.language import _
from app.views.key import in_language, room_title
from engine.board.board import token_of
from engine.core.history import Step
from engine.core.state import State
from engine.dungeon.memory import layout_if_any, site_of
from engine.encounters.bringing import Gathering
from engine.encounters.prepared import ENCOUNTERS


class Chapter(NamedTuple):
    encounter: int
    """Counted from 1; 0 outside a fight."""
    steps: list[Step]
    place: str = ""
    """The room of the fight, or the prepared encounter that it is. It is the GM's secret."""

    @property
    def title(self) -> str:
        foes = {
            creature.id: row_name(creature.sheet)
            for step in self.steps
            for creature in step.after.creatures.values()
            if creature.side == "enemy" and creature.present
        }
        return chapter_title(self.encounter, foes.values(), self.place)


def lines_of(steps: Iterable[Step]) -> Iterator[Step]:
    """Each line that was played, as a step of its own. One `auto` plays many."""
    return (line for step in steps for _mark, line in step.parts())


def chapter_title(encounter: int, foes: Iterable[str], place: str = "") -> str:
    if not encounter:
        return _("Out of combat")
    listed = ", ".join(f"{name} ×{n}" if n > 1 else name for name, n in Counter(foes).items())
    listed = f"{place} ({listed})" if place and listed else place or listed
    return _("Encounter {number}").format(number=encounter) + (f": {listed}" if listed else "")


def _place(state: State, brought_with: Mapping[int, str]) -> str:
    foes = [c.id for c in state.creatures.values() if c.side == "enemy" and c.present]
    if name := next((brought_with[who] for who in reversed(foes) if who in brought_with), ""):
        row = state.book[ENCOUNTERS].get(name)
        return row_name(row) if row else name
    layout, site = layout_if_any(state), site_of(state)
    hexes = (token.at for who in foes if (token := token_of(state, who)))
    numbers = (*(map(layout.room_at, hexes) if layout and layout.plan else ()), site.room)
    room = next((layout.rooms[n] for n in numbers if layout and n in layout.rooms), None)
    return (in_language(room.name, room.cs) or room_title(room)) if room else ""


def chapters(steps: Sequence[Step]) -> list[Chapter]:
    """An encounter runs from `fight` to `end`, or to the session's last command."""
    found: list[Chapter] = []
    fights, brought_with = 0, dict[int, str]()
    for step in steps:
        if step.after.last_id != step.before.last_id:
            names = (e.encounter for e in step.events if isinstance(e, Gathering) and e.encounter)
            joined = range(step.before.last_id + 1, step.after.last_id + 1)
            brought_with |= {who: name for name in names for who in joined}
        if step.after.fight and not step.before.fight:
            fights += 1
            found.append(Chapter(fights, [], _place(step.after, brought_with)))
        elif not found or (found[-1].encounter and not step.before.fight):
            found.append(Chapter(0, []))
        found[-1].steps.append(step)
    return found


def encounters(steps: Sequence[Step]) -> list[Chapter]:
    return [chapter for chapter in chapters(steps) if chapter.encounter]
