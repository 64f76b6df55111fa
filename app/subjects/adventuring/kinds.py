"""Figures as the rulebook prints them: `int+roz`, `1-6/2-12`, `20 miles`."""

from collections.abc import Iterable

from attrs import frozen

from app.commands.creatures import Creatures
from app.commands.grammar import FORCE, Kind, Match, Offer, Said, Scene, Word
from app.commands.kinds import ATTRIBUTE, HexName, Number, OneOf
from app.text.language import N_, _
from engine.board.board import Board
from engine.core.dice import Dice
from engine.core.refusal import Refusal
from engine.core.spelling import fold

_TESTED = {**ATTRIBUTE.words, Word("roz", "roz"): "roz", Word("zvt", "žvt", "viability"): "zvt"}
_NOTHING = ("-", "", "nic", "none")


def _joined(scene: Scene, at: int, sign: str) -> tuple[list[str], int]:
    """The pieces on either side of a sign, which may have spaces around it."""
    end = at + 1
    while end < len(scene.tokens) and (
        scene.word(end - 1).endswith(sign) or scene.word(end).startswith(sign)
    ):
        end += 1
    return [piece.strip() for piece in fold(scene.phrase(at, end)).split(sign)], end


@frozen
class Tests(Kind):
    label: str = N_("attribute")

    def read(self, scene: Scene, at: int) -> Match | None:
        pieces, end = _joined(scene, at, "+")
        words = [word for piece in pieces for word in _TESTED if piece in word.folded]
        if len(set(words)) < len(pieces):
            return None
        said = Said("+".join(w.said.english for w in words), "+".join(w.said.czech for w in words))
        return Match(tuple(_TESTED[word] for word in words), end, said)

    def offers(self, scene: Scene) -> Iterable[Offer]:
        return [Offer(word.said.shown, others=tuple(word.folded)) for word in _TESTED]

    def complain(self, scene: Scene, at: int) -> None:
        choices = ", ".join([*(word.said.shown for word in _TESTED), "int+roz"])
        raise Refusal("command.unfit", text=scene.tokens[at].text, what=_(self.label), choices=choices)


@frozen
class Outcomes(Kind):
    """The damage when lucky and when unlucky. One figure alone is the unlucky one."""

    label: str = N_("lucky/unlucky")

    def read(self, scene: Scene, at: int) -> Match | None:
        pieces, end = _joined(scene, at, "/")
        if len(pieces) == 1 and (scene.word(at) in scene.keywords or pieces[0][:1] in "+-"):
            return None
        if len(pieces) > 2:
            raise Refusal("dice.unreadable", text=scene.phrase(at, end))
        lucky, unlucky = (Dice() if p in _NOTHING else Dice.parse(p) for p in ["", *pieces][-2:])
        return Match((lucky, unlucky), end, Said(f"{lucky}/{unlucky}"))

    def offers(self, scene: Scene) -> Iterable[Offer]:
        return [Offer("1-6/2-12"), Offer("0/1-6"), Offer("1-3/5-10")]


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
