"""An entry that played several lines, in the running log: one line for each of the tactician's turns."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from app.log.story import tell_events
from app.text.language import _
from app.text.lines import Line, Span, spans
from engine.board.board import TokenPut
from engine.characters.experience import XpGained
from engine.core.events import Chose, Event, Noticed, Skipped
from engine.core.history import Step
from engine.core.state import State
from engine.dungeon.memory import RoomChanged
from engine.turns.moves import Moved
from engine.turns.order import TurnPassed

_BETWEEN = Span(" · ", "dim")


def _without_name(line: Line, name: Span) -> tuple[Span, ...]:
    """`Ork: run` and `Ork → Lira` go on from what has been said of the orc."""
    if line.spans[0] != name or len(line.spans) < 2 or line.spans[1].text.startswith(","):
        return line.spans
    first, *rest = line.spans[1:]
    return (first._replace(text=first.text.lstrip(": ")), *rest)


def joined(lines: Sequence[Line], name: Span) -> Line:
    """The name is left out of a line only where the line before it is about the same creature."""
    parts = list(lines[0].spans)
    for before, line in pairwise(lines):
        parts += [_BETWEEN, *(_without_name(line, name) if before.spans[0] == name else line.spans)]
    return Line(tuple(parts))


def _is_worth_telling(event: Event, following: Event | None) -> bool:
    """A token that only turns to its foe is not."""
    if isinstance(event, TokenPut):
        return isinstance(following, Moved)
    return not isinstance(event, TurnPassed | Skipped | Chose | RoomChanged)


def _is_outdated(event: Event, step: Step) -> bool:
    """Whether a later line of the same entry makes it stale: the turn passes on, or the xp are shared."""
    is_an_offer = isinstance(event, Noticed) and event.code == "experience.offer"
    return isinstance(event, TurnPassed) or (
        is_an_offer and any(isinstance(e, XpGained) for e in step.events)
    )


def _turn(before: State, events: list[Event], name: Span) -> Line:
    worth_telling = tuple(e for e, then in pairwise([*events, None]) if e and _is_worth_telling(e, then))
    told = tell_events(before, worth_telling, in_brief=True)
    main = [line for line in told if line.kind == "main" and line.spans]
    if not main:
        return Line(spans(_("{who} waits"), "dim", who=name))
    return joined(main, name)


def _those_coming(step: Step) -> dict[int, list[int]]:
    """For each round, who has spent its turn on the way to the fight."""
    coming: dict[int, list[int]] = {}
    for mark, part in step.parts():
        if mark and mark.reason == "coming":
            coming.setdefault(part.before.round, []).append(mark.who)
    return coming


def _on_the_way(state: State, whos: list[int]) -> Line:
    creatures = [state[who] for who in whos if who in state.creatures]
    kinds = Counter(creature.label.rstrip("0123456789 ") for creature in creatures)
    names = (kind if count == 1 else f"{kind} ×{count}" for kind, count in kinds.items())
    return Line(spans(_("On the way: {who}"), "dim", who=", ".join(names)))


def in_brief(step: Step) -> Iterator[Line]:
    """Lines that were typed, and the start of a round, are told in full."""
    parts = [(mark.who if mark else 0, part) for mark, part in step.parts()]
    turn: list[Step] = []
    coming = _those_coming(step)
    for place, (who, part) in enumerate(parts, 1):
        is_last = place == len(parts)
        if not who:
            events = part.events if is_last else tuple(e for e in part.events if not _is_outdated(e, step))
            yield from tell_events(part.before, events)
            continue
        turn.append(part)
        passes = [event for event in part.events if isinstance(event, TurnPassed)]
        if passes or is_last or parts[place][0] != who:
            creature = part.after.creatures.get(who)
            name = Span(creature.label, creature.side) if creature else Span("?")
            fellows = coming.get(part.before.round, [])
            if who not in fellows:
                yield _turn(turn[0].before, [event for each in turn for event in each.events], name)
            elif who == fellows[0]:
                yield _on_the_way(part.before, fellows)
            turn = []
        if is_last and passes and not passes[-1].to:
            yield from tell_events(part.after, (passes[-1],))
