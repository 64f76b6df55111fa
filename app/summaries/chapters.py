"""A session cut into its encounters and the stretches between them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from app.text.glossary import row_name
from app.text.language import _
from app.views.key import in_language, room_title
from engine.board.board import token_of
from engine.combat.blow import Attacked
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


def _foes(state: State) -> list[int]:
    return [c.id for c in state.creatures.values() if c.side == "enemy" and c.present]


def _encounter_name(state: State, brought_with: Mapping[int, str]) -> str:
    name = next((brought_with[who] for who in reversed(_foes(state)) if who in brought_with), "")
    row = state.book[ENCOUNTERS].get(name)
    return row_name(row) if row else name


def _fighters(step: Step) -> list[int]:
    """Both sides of each of its attacks, and the foes if it begins the fight."""
    attacks = (event for event in step.events if isinstance(event, Attacked))
    at_the_start = [] if step.before.fight else _foes(step.after)
    return [*at_the_start, *(who for attack in attacks for who in (attack.who, attack.target))]


def _room_name(steps: Sequence[Step]) -> str:
    """The room in which most of a fight was fought. One that was fought in a corridor has none."""
    start = steps[0].after
    if not (layout := layout_if_any(start)):
        return ""
    tokens = (token_of(step.after, who) for step in steps for who in _fighters(step))
    counts = Counter(layout.room_at(token.at) for token in tokens if token and layout.plan)
    # A doorway is in no room either, and half of a fight across one is there.
    rooms = (n for n, count in counts.most_common() if n and 3 * count >= counts.total())
    room = layout.rooms.get(next(rooms, 0) if counts else site_of(start).room)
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
            found.append(Chapter(fights, [], _encounter_name(step.after, brought_with)))
        elif not found or (found[-1].encounter and not step.before.fight):
            found.append(Chapter(0, []))
        found[-1].steps.append(step)
    return [
        each._replace(place=_room_name(each.steps)) if each.encounter and not each.place else each
        for each in found
    ]


def encounters(steps: Sequence[Step]) -> list[Chapter]:
    return [chapter for chapter in chapters(steps) if chapter.encounter]
