"""The ways out of a fight on a map, and those by magic. Every figure here is ours."""

from collections.abc import Iterator
from itertools import islice

from engine.board.board import spreading
from engine.board.hexes import Hex
from engine.board.routes import by_least_cost, way_to
from engine.core.effects import CONDITIONS
from engine.core.state import Creature, Does, State
from engine.dungeon.memory import layout_if_any
from engine.dungeon.plan import DOWN, UP
from engine.magic.outcomes import TELEPORTED
from engine.magic.powers import Power
from engine.tactics.footwork import Footwork
from engine.tactics.means import Means
from engine.tactics.paths import MOST_HEXES
from engine.tactics.situation import Situation

_FAR, _FAR_INDOORS = 10, 4
"""A way out of sight leads at least so far from every foe: in a dungeon, and on a map of a few rooms."""
_PAST_A_FOE, _A_DOOR = 4, 3
"""What such a step counts for."""
_MOST_LANDINGS = 600


def is_an_escape(view: State, means: Means) -> bool:
    """It takes its user elsewhere, or out of sight."""
    row, conditions = means.row, view.book[CONDITIONS]
    if not isinstance(row, Power) or (row.targets and row.range is not None):
        return False
    given = (conditions.get(outcome.condition) for outcome in row.effects)
    return row.does("teleport") or any(each and Does.UNSEEN in each.does for each in given)


def escapes_of(seen: Situation) -> list[Means]:
    """The quickest first."""
    own = seen.profile(seen.me)
    if is_an_escape not in own.kept:
        found = (means for means in own.means if is_an_escape(seen.view, means))
        own.kept[is_an_escape] = sorted(found, key=lambda means: means.rounds)
    escapes: list[Means] = own.kept[is_an_escape]
    return escapes


def has_vanished(creature: Creature) -> bool:
    """It has lately gone elsewhere by magic."""
    return any(tally.get(TELEPORTED) for tally in (creature.tally, *creature.past))


def dangers_of(seen: Situation) -> list[Hex]:
    return [at for foe in seen.foes if foe.fighting and (at := seen.hex_of(foe))]


def is_unseen_at(feet: Footwork, at: Hex, dangers: list[Hex]) -> bool:
    return not any(feet.board.in_sight(danger, at) for danger in dangers)


def is_an_exit(seen: Situation, feet: Footwork, at: Hex) -> bool:
    """A dungeon's stairs, or the edge of an open map.

    One that has a door is indoors, and its edges are walls.
    """
    board, layout = feet.board, layout_if_any(seen.view)
    if board.floor is None or not layout:
        is_indoors = board.doors.closed or board.doors.open
        return not is_indoors and (at.column in (0, board.columns - 1) or at.row in (0, board.rows - 1))
    return at in layout.sign(UP) or at in layout.sign(DOWN)


def way_out(seen: Situation, feet: Footwork, dangers: list[Hex]) -> tuple[Hex, ...] | None:
    """Round its foes and through the doors that it can open. None if it is cornered."""
    board, beside_a_foe = feet.board, {near for danger in dangers for near in danger.neighbours()}

    def steps(at: Hex) -> list[tuple[Hex, int]]:
        free = (h for h in at.neighbours() if (board.is_floor(h) or h in feet.doors) and h not in dangers)
        return [(h, _PAST_A_FOE if h in beside_a_foe else _A_DOOR if h in feet.doors else 1) for h in free]

    came_from: dict[Hex, Hex] = {}
    is_a_house = board.floor is None and bool(board.doors.closed or board.doors.open)
    for at in islice(by_least_cost(feet.at, steps, lambda _at: 0, came_from), MOST_HEXES):
        is_far = min(map(at.distance, dangers)) >= (_FAR_INDOORS if is_a_house else _FAR)
        if at not in feet.others and (
            is_an_exit(seen, feet, at) or (is_far and is_unseen_at(feet, at, dangers))
        ):
            return tuple(way_to(at, came_from)[1:])
    return None


def _landings(seen: Situation, feet: Footwork, fathoms: int) -> Iterator[Hex]:
    layout = layout_if_any(seen.view)
    rooms = layout.plan.numbers.values() if layout and layout.plan else ()
    near = islice(spreading(feet.at, feet.board.is_floor), _MOST_LANDINGS)
    return (at for at in (*rooms, *near) if feet.at.distance(at) <= fathoms and at not in feet.others)


def landing(seen: Situation, means: Means) -> Hex | None:
    """Where a leap through space takes it: out of sight if it can, or to a way out, and far from its foes."""
    feet, dangers = seen.feet, dangers_of(seen)
    if not (feet and dangers):
        return None
    far = sorted(_landings(seen, feet, means.span[1]), key=lambda at: -min(map(at.distance, dangers)))
    safe = (
        at
        for at in far[:40]
        if feet.board.is_floor(at) and (is_an_exit(seen, feet, at) or is_unseen_at(feet, at, dangers))
    )
    return next(safe, next(filter(feet.board.is_floor, far), None))
