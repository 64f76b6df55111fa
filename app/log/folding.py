"""The running log is kept short: routine folds into one line, and what one creature does in a row is one
line.
"""

from collections import Counter
from collections.abc import Sequence

from app.log.played import joined
from app.text.lines import IN_THE_KEY, MOVE, Line, Span

_SIDES = ("party", "enemy", "neutral")


def _as_one(heading: str, lines: Sequence[Line]) -> Line:
    items = Counter(line.routine.item for line in lines if line.routine)
    listed = ", ".join(item if count == 1 else f"{item} ×{count}" for item, count in items.items())
    return Line((Span(f"{heading}: {listed}", "dim"),), lines[0].kind)


def _goes_on(line: Line, before: Line) -> bool:
    """Whether it is about the creature whose move the line before it tells."""
    is_a_move = before.kind == line.kind == "main" and before.routine == MOVE and line.routine != MOVE
    return is_a_move and line.spans[:1] == before.spans[:1] and before.spans[0].style in _SIDES


def folded(lines: Sequence[Line]) -> list[Line]:
    groups: dict[str, list[Line]] = {}
    for line in lines:
        if line.routine and line.routine.heading:
            groups.setdefault(line.routine.heading, []).append(line)
    kept: list[Line] = []
    for line in lines:
        group = groups.get(line.routine.heading, []) if line.routine else []
        if group[1:]:
            kept += [_as_one(line.routine.heading, group)] if line.routine and line is group[0] else []
        elif kept and _goes_on(line, kept[-1]):
            kept[-1] = joined([kept[-1], line], line.spans[0])
        elif line.routine != IN_THE_KEY:
            kept.append(line)
    return kept
