"""Hex geometry."""

from collections import Counter
from itertools import pairwise, product

from engine.board.hexes import Hex, arc

CENTRE = Hex.parse("e5")
ALL = [Hex(*at) for at in product(range(9), repeat=2)]


def test_even_rows_are_shifted_to_the_right():
    assert [str(Hex.parse("c3").neighbour(way)) for way in range(6)] == ["d3", "c2", "b2", "b3", "b4", "c4"]
    assert [str(Hex.parse("c4").neighbour(way)) for way in range(6)] == ["d4", "d3", "c3", "b4", "c5", "d5"]


def test_each_ring_has_six_more_hexes():
    rings = Counter(CENTRE.distance(at) for at in ALL)
    assert [rings[n] for n in range(5)] == [1, 6, 12, 18, 24]


def test_a_line_goes_from_neighbour_to_neighbour():
    for at in ALL:
        line = CENTRE.line_to(at)
        assert (line[0], line[-1]) == (CENTRE, at)
        assert all(one.distance(other) == 1 for one, other in pairwise(line))


def test_three_hexes_are_the_front_two_the_sides_and_one_is_behind():
    for facing in range(6):
        arcs = [arc(CENTRE, facing, CENTRE.neighbour(facing + turn)) for turn in range(6)]
        assert arcs == ["front", "front", "left", "behind", "right", "front"]
