"""Distances with their units, and doors."""

from attrs import frozen

from app.commands.creatures import Creatures
from app.commands.grammar import FORCE, Kind, Match, Said, Scene, Word
from app.commands.kinds import HexName, Number, OneOf
from app.text.language import N_
from engine.board.board import Board

FATHOMS_UNIT = Word("fathoms", "sáhů", "fm", "fathom", "sáh", "sáhy")


@frozen
class Distance(Kind):
    """A number, with or without its unit."""

    label: str
    unit: Word

    def read(self, scene: Scene, at: int) -> Match | None:
        if not (number := Number(self.label, 1, 100_000).read(scene, at)):
            return None
        said = Said(*(f"{number.value} {unit}" for unit in self.unit.said))
        return Match(number.value, at + 1 + (scene.word(at + 1) in self.unit.folded), said)

    @property
    def usage(self) -> str:
        return f"N {self.unit.said.shown}"


DOOR_STATE = OneOf(
    N_("open or shut"),
    {
        Word("open", "otevřít", "otevřené", "otevři", "otevřeno"): "open",
        Word("shut", "zavřít", "close", "closed", "zavřené", "zavři", "zavřeno"): "shut",
        Word("locked", "zamknout", "lock", "zamčené", "zamkni", "zamčeno"): "locked",
        Word("secret", "tajné"): "secret",
    },
)


@frozen
class AtTheDoor(Creatures):
    """`o2` is Ork 2, unless it is a door's hex, or the line only says how the door there is to be."""

    def read(self, scene: Scene, at: int) -> Match | None:
        board, place = scene.state.part(Board), HexName().read(scene, at)
        if place and board.columns and not scene.word(at + 1).isdigit():
            rest = [
                scene.word(i) for i in range(at + 1, len(scene.tokens)) if scene.word(i) not in FORCE.folded
            ]
            by_hand = len(rest) == 1 and DOOR_STATE.read(scene, at + 1)
            if board.doors.state(place.value) or (by_hand and not scene.state.fight):
                return None
        return Creatures.read(self, scene, at)


@frozen
class Danger(Number):
    """Where a door has a strength of its own, a number with a sign is a modifier."""

    def read(self, scene: Scene, at: int) -> Match | None:
        signed = scene.tokens[at].text[:1] in "+-−" and scene.tokens[at].text[1:]
        return None if signed and scene.state.part(Board).doors.closed else Number.read(self, scene, at)
