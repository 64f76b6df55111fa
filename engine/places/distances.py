"""The roads that lie between an adventure's places. It is ours."""

from engine.core.state import State
from engine.core.table import Table
from engine.dungeon.memory import Delving
from engine.places.documents import Documents
from engine.places.rows import PLACES, Place
from engine.places.visiting import place_name


def road_before(state: State, goal: str) -> Place | None:
    """The first road with a length on the way there. Places lie in their document's order, dungeons last."""
    paths = state.part(Documents).paths
    names = [name for name, path in paths.items() if path == paths.get(goal)]
    just_left = (name for name in reversed(list(state.part(Delving).sites)) if name in names)
    here = place_name(state) or next(just_left, "")
    if here not in names:
        return None
    start, end = names.index(here), names.index(goal)
    on_the_way = names[start : end + 1] if start < end else names[end : start + 1][::-1]
    places = [state.book[PLACES].get(name) for name in on_the_way]
    if any(place and place.days for place in (places[0], places[-1])):
        return None
    return next((place for place in places if place and place.days), None)


def check_no_road_is_skipped(table: Table, goal: str) -> None:
    if not table.state.fight and (road := road_before(table.state, goal)):
        table.object("places.road_between", item=road.name, days=road.days)
