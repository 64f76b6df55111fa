"""The plain kinds of value: numbers, dice, times, keywords, text and hexes."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from attrs import frozen

from app.commands.amounts import ToRoll, dice_at, dice_end, within
from app.commands.grammar import FORCE, Kind, Match, Offer, Said, Scene, Word, in_quotes, quoted
from app.commands.names import as_digits
from app.text.language import N_, _
from engine.board.board import Board
from engine.board.hexes import Hex
from engine.core import limits
from engine.core.dice import Dice
from engine.core.refusal import Refusal
from engine.core.spelling import fold, printable


def read_number(text: str, signed: bool = False) -> int | None:
    """Where only a number fits, the Czech number row's letters are digits."""
    text = text.replace("−", "-").replace("–", "-")
    sign = text[0] if text[1:] and text[0] in "+-" and (signed or text[1:].isdigit()) else ""
    digits = as_digits(text.removeprefix(sign))
    return int(sign + digits) if re.fullmatch(r"\d{1,12}", digits, re.ASCII) else None


@frozen
class Number(Kind):
    label: str = N_("number")
    low: int = 0
    high: int = limits.NUMBER
    needs_sign: bool = False
    rolled: bool = False
    """It may be given as dice."""

    def read(self, scene: Scene, at: int) -> Match | None:
        if self.rolled and (dice := dice_at(scene, at)):
            return Match(ToRoll(dice[0], within, (self.low, self.high)), dice[1], Said(str(dice[0])))
        text = scene.tokens[at].text
        number = read_number(text, signed=self.low < 0)
        if number is None or (self.needs_sign and (text[0] not in "+-−–" or len(text) < 2)):
            return None
        if not self.low <= number <= self.high:
            raise Refusal(
                "command.number_range", what=_(self.label).capitalize(), low=self.low, high=self.high
            )
        return Match(number, at + 1, Said(f"{number:+}" if self.needs_sign else str(number)))

    @property
    def usage(self) -> str:
        return "±N" if self.needs_sign else "N"


MODIFIER = Number(N_("modifier"), -999, 999, needs_sign=True)
FATHOMS = Number(N_("distance in fathoms"), 0, 100_000)


@frozen
class Count(Kind):
    """`x4`."""

    label: str = N_("count")
    high: int = limits.CREATURES

    def read(self, scene: Scene, at: int) -> Match | None:
        match = re.fullmatch(r"[x×](.+)|(.+)[x×]", scene.tokens[at].text.lower())
        number = read_number(match[1] or match[2]) if match else None
        if match and number is None and (dice := dice_at(scene, at, match[1] or match[2])):
            return Match(ToRoll(dice[0], within, (1, self.high)), at + 1, Said(f"x{dice[0]}"))
        if number is not None and not 1 <= number <= self.high:
            raise Refusal("command.number_range", what=_(self.label).capitalize(), low=1, high=self.high)
        return Match(number, at + 1, Said(f"x{number}")) if number else None

    @property
    def usage(self) -> str:
        return "xN"


@frozen
class Amount(Kind):
    """A number or dice."""

    label: str = N_("amount")

    def read(self, scene: Scene, at: int) -> Match | None:
        if scene.word(at) in scene.keywords:
            return None
        end = dice_end(scene, at)
        number = read_number(scene.phrase(at, end))
        dice = Dice.parse(scene.phrase(at, end) if number is None else str(number))
        return Match(dice, end, Said(str(dice)))


@frozen(eq=False)
class OneOf(Kind):
    label: str
    words: Mapping[Word, Any]

    def read(self, scene: Scene, at: int) -> Match | None:
        for end in (at + 2, at + 1):
            typed = fold(scene.phrase(at, end))
            for word, value in self.words.items():
                if typed in word.folded and end <= len(scene.tokens):
                    return Match(value, end, word.said)
        return None

    def offers(self, scene: Scene) -> Iterable[Offer]:
        return [Offer(word.said.shown, others=tuple(word.folded)) for word in self.words]

    def complain(self, scene: Scene, at: int) -> None:
        raise Refusal("command.unfit", text=scene.tokens[at].text, what=self.usage.replace("|", ", "))

    @property
    def usage(self) -> str:
        return "|".join(word.said.shown for word in self.words)


ON_OFF = OneOf(
    N_("on or off"), {Word("on", "ano", "yes", "zapni"): True, Word("off", "ne", "no", "vypni"): False}
)
ATTRIBUTE = OneOf(
    N_("attribute"),
    {
        Word("str", "síla", "sil", "strength"): "str",
        Word("dex", "obratnost", "obr", "dexterity"): "dex",
        Word("con", "odolnost", "odl", "constitution"): "con",
        Word("int", "inteligence", "intelligence"): "int",
        Word("cha", "charisma", "chr"): "cha",
    },
)


@frozen
class Either(Kind):
    """The first of these kinds that fits."""

    label: str
    kinds: tuple[Kind, ...]

    def read(self, scene: Scene, at: int) -> Match | None:
        return next(filter(None, (kind.read(scene, at) for kind in self.kinds)), None)

    def offers(self, scene: Scene) -> Iterable[Offer]:
        return [offer for kind in self.kinds for offer in kind.offers(scene)]

    @property
    def usage(self) -> str:
        return "|".join(kind.usage for kind in self.kinds)


@frozen
class Text(Kind):
    """The rest of the line, but for a closing `force` where the verb takes one."""

    label: str = N_("text")

    def read(self, scene: Scene, at: int) -> Match | None:
        tokens, end = scene.tokens, len(scene.tokens)
        if scene.word(end - 1) in FORCE.folded & scene.keywords:
            end -= 1
        if end <= at:
            return None
        whole = scene.line[tokens[at].start : tokens[end].start if end < len(tokens) else None]
        text = printable(tokens[at].text if end == at + 1 else whole)
        return Match(text, end, Said(quoted(text) if text else '""'), free_text=not tokens[end - 1].quoted)


@frozen
class HexName(Kind):
    """A hex of the map."""

    label: str = N_("hex")

    def read(self, scene: Scene, at: int) -> Match | None:
        text = scene.tokens[at].text
        letters = 2 if re.match("[a-zA-Z]{2}", text) else 1
        text = text[:letters] + as_digits(text[letters:])
        if not re.fullmatch(r"[a-zA-Z]\d+|[a-zA-Z]{2}\d{1,3}", text):
            return None
        place = Hex.parse(text)
        if letters > 1 and place.column >= scene.state.part(Board).columns:
            return None  # On a narrower map, `go1` is Goblin 1.
        return Match(place, at + 1, Said(str(place)))

    def complain(self, scene: Scene, at: int) -> None:
        raise Refusal("map.not_a_hex", text=scene.tokens[at].text)


def said_in_quotes(text: str) -> Said:
    return Said(in_quotes(text))


@frozen
class Words(Kind):
    """A name of the GM's, up to a keyword."""

    label: str = N_("name")

    def read(self, scene: Scene, at: int) -> Match | None:
        end = scene.run_end(at, most=12)
        name = printable(scene.phrase(at, end))[: limits.NAME_LENGTH]
        return Match(name, end, said_in_quotes(name), not scene.tokens[at].quoted) if name else None
