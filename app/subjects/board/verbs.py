"""Laying out the map."""

import re
from functools import partial

from attrs import frozen

from app.commands.creatures import TARGETS
from app.commands.grammar import Kind, Match, Option, Said, Scene, Slot, Topic, Verb, Word
from app.commands.kinds import Either, HexName, OneOf, read_number
from app.text.language import N_
from content.places import read_hexes
from engine.board.board import ChangeWalls, Face, PlaceTokens, SizeMap
from engine.board.facing import PlaceFacingFoes
from engine.board.hexes import Hex
from engine.core.table import Command, Remarked

DIRECTION = OneOf(
    N_("direction"),
    {
        Word("east", "východ", "e", "v"): 0,
        Word("northeast", "severovýchod", "ne", "sv"): 1,
        Word("northwest", "severozápad", "nw", "sz"): 2,
        Word("west", "západ", "w", "z"): 3,
        Word("southwest", "jihozápad", "sw", "jz"): 4,
        Word("southeast", "jihovýchod", "se", "jv"): 5,
    },
)


_OFF = Word("off", "pryč", "ne", "vypni")


@frozen
class MapSize(Kind):
    """`16 10` or `16x10`."""

    label: str = N_("columns and rows")

    def read(self, scene: Scene, at: int) -> Match | None:
        for end in range(min(at + 3, len(scene.tokens)), at, -1):
            figures = [
                read_number(part) for part in re.split(r"\s*[x×]\s*|\s+", scene.phrase(at, end).lower())
            ]
            if len(figures) == 2 and all(figure and figure > 0 for figure in figures):
                return Match(tuple(figures), end, Said(f"{figures[0]} {figures[1]}"))
        return None

    @property
    def usage(self) -> str:
        return "N N"


@frozen
class Hexes(Kind):
    """Hexes, and straight lines of them such as `c1-c6`."""

    label: str = N_("hexes")

    def read(self, scene: Scene, at: int) -> Match | None:
        end = at
        while re.fullmatch(r",|[a-z]{1,2}\d{1,3}(-[a-z]{1,2}\d{1,3})?", scene.word(end), re.ASCII):
            end += 1
        hexes = read_hexes(" ".join(map(scene.word, range(at, end))))
        return Match(hexes, end, Said(scene.phrase(at, end).lower())) if hexes else None

    def complain(self, scene: Scene, at: int) -> None:
        HexName().complain(scene, at)


def _place(targets: tuple[int, ...], at: Hex | None, facing: int | None = None) -> object:
    return PlaceFacingFoes(targets, at) if facing is None else PlaceTokens(targets, at, facing)


def _floor(hexes: tuple[Hex, ...]) -> Command:
    """A diagonal may have been meant as the corners of a room."""
    command, (first, last) = ChangeWalls(hexes, built=False), (hexes[0], hexes[-1])
    is_a_diagonal = (
        hexes[2:] and hexes == first.line_to(last) and first.row != last.row and first.column != last.column
    )
    return Remarked(command, "places.a_line", {"text": f"{first}-{last}"}) if is_a_diagonal else command


_HEXES = Slot("hexes", Hexes())

TOPIC = Topic(
    N_("The map"),
    70,
    (
        Verb(
            Word("map", "mapa"),
            N_("Lay out a hex map, resize it, or put it away"),
            lambda size=(16, 10): SizeMap(*size),
            (
                Slot(
                    "size", Either(N_("size"), (MapSize(), OneOf(N_("size"), {_OFF: (0, 0)}))), optional=True
                ),
            ),
            example=N_("map 16 10"),
            users="table",
        ),
        Verb(
            Word("place", "umísti", "postav"),
            N_("Put tokens on the map, or lift them; costs no action"),
            _place,
            (TARGETS, Slot("at", Either(N_("hex"), (HexName(), OneOf(N_("hex"), {_OFF: None}))))),
            (Option("facing", kind=DIRECTION),),
            N_("place party c4 east"),
            users="table",
        ),
        Verb(
            Word("face", "natoč"),
            N_("Turn a token; costs no action"),
            Face,
            (TARGETS, Slot("facing", DIRECTION)),
            example=N_("face Vorok northeast"),
            users="table",
            under="place",
        ),
        Verb(
            Word("wall", "zeď", "stěna"),
            N_("Build walls"),
            partial(ChangeWalls, built=True),
            (_HEXES,),
            (),
            N_("wall h1-h4 h7"),
            users="table",
        ),
        Verb(
            Word("floor", "podlaha"),
            N_("Take walls away"),
            _floor,
            (_HEXES,),
            (),
            N_("floor h3"),
            users="table",
            under="wall",
        ),
    ),
)
