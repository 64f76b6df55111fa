"""Putting panes where a screen has worked out that they go."""

from collections.abc import Iterable, Mapping

from textual.geometry import Region
from textual.widget import Widget

Places = dict[Widget, Region]


def stacked(region: Region, *panes: tuple[Widget, int | None]) -> Places:
    """From the top, each with its height. The one with none gets what is left, and 0 leaves a pane out."""
    rest, y, places = region.height - sum(height or 0 for _pane, height in panes), region.y, Places()
    for pane, height in panes:
        places[pane] = Region(region.x, y, region.width, max(0, rest) if height is None else height)
        y += places[pane].height
    return places


def arrange(panes: Iterable[Widget], places: Mapping[Widget, Region]) -> None:
    """A pane with no place is not shown. Its container must give it `position: absolute`."""
    for pane in panes:
        place = places.get(pane)
        pane.display = bool(place and place.width > 0 and place.height > 0)
        if place and pane.display:
            pane.styles.offset, pane.styles.width, pane.styles.height = (
                place.offset,
                place.width,
                place.height,
            )
