"""Reading an effect line.

EFFECT   [ATTRIBUTE ~ DANGER ~ LUCKY/]OUTCOME[, radius N | , cone]
LUCKY    - | half | ! | OUTCOME
OUTCOME  PART [and PART]…
PART     DICE [HARM] [per N mana] | heal DICE [per N mana] | CONDITION [TIME] | FIGURE ±N [TIME] | …
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, cast, get_args

from attrs import evolve

from content.effect_lines import words
from content.effect_lines.scanner import Scanner
from content.effect_lines.words import FIGURES, SAVES, UNITS, WORDS
from engine.characters.thief import SKILLS
from engine.core import limits
from engine.core.charts import Rulebook
from engine.core.dice import Dice
from engine.core.effects import CONDITIONS
from engine.core.outcomes import Attribute, Do, EffectLine, Outcome, Save
from engine.core.refusal import Refusal
from engine.core.spelling import printable
from engine.creatures.vulnerability import HARMS
from engine.magic.durations import read_duration
from engine.magic.effect_lines import figures_outcome
from engine.magic.taking_effect import FIRE

MOST_PARTS = 12
_DIE = r"\d{0,9}[kd](?:\d{1,9}|%)(?:\+(?=[+x /,]|$)(?! *[\dkd]))?"
_TERM = rf"(?:\d{{1,9}} ?[x*] ?)?(?:\([\dkd%+ -]+\)|{_DIE})(?: ?[x*] ?\d{{1,9}})?|\d{{1,9}}(?:x\d{{1,9}})?"
_AMOUNT = rf"(?:{_TERM})(?: *(?:\+-|[+-]|az(?= )) *(?:{_TERM}))*(?![a-z\d])"
_UNIT = r"[a-z]{1,8}\b"
_SEPARATOR = r"~|:|-(?= +(?!/))"
_LIMITS = {"radius": 999, "range": 100_000, "level": 999, "mana": 1_000_000, "charges": 1_000_000}


class Vocabulary(NamedTuple):
    """The spellings of each key."""

    conditions: Mapping[str, tuple[str, ...]]
    harms: Mapping[str, tuple[str, ...]]
    figures: Mapping[str, tuple[str, ...]]

    def spellings(self) -> Iterator[str]:
        for table in (*self, WORDS, SAVES):
            yield from (spelling for each in table.values() for spelling in each)


@lru_cache(maxsize=8)
def vocabulary(book: Rulebook) -> Vocabulary:
    def spelled(chart: Any, others: Mapping[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
        return {row.name: (*row.spellings, *others.get(row.name, ())) for row in book[chart].values()}

    return Vocabulary(
        spelled(CONDITIONS, words.CONDITIONS),
        spelled(HARMS, words.HARMS),
        FIGURES | spelled(SKILLS, words.SKILLS),
    )


def time_text(amount: Dice, unit: int) -> str:
    """A time as a row stores it."""
    return f"{amount} {UNITS[unit][0]}{'' if amount == Dice(bonus=1) else 's'}"


class _Reader:
    def __init__(self, text: str, book: Rulebook) -> None:
        self.scan, self.known = Scanner(text), vocabulary(book)

    def _word(self, key: str) -> bool:
        return self.scan.take_word(WORDS[key])

    def _unknown(self) -> Refusal:
        return self.scan.refusal(self.known.spellings())

    def _number(self, low: int, high: int) -> int:
        if not (match := self.scan.take(r"(\d{1,9})(?![\d.]|[kd][\d%])")):
            raise self._unknown()
        if not low <= int(match[1]) <= high:
            raise Refusal("content.out_of_range", text=match[1], low=low, high=high)
        return int(match[1])

    def _amount(self) -> Dice | None:
        match = self.scan.take(f"({_AMOUNT})")
        return Dice.parse(match[1].replace("az", "-")) if match else None

    def _time(self) -> str:
        start, is_announced = self.scan.at, self._word("for")
        if (amount := self._amount()) and (unit := self.scan.take(f"({_UNIT})")):
            try:
                return time_text(amount, read_duration(f"{amount} {unit[1]}").unit)
            except Refusal:
                self.scan.at = unit.start()
                if not self._word("mana") and not self._word("charges"):
                    raise self._unknown() from None
        elif amount or is_announced:
            raise self._unknown()
        self.scan.at = start
        return ""

    def _per_mana(self) -> int:
        if not self._word("per"):
            return 0
        each = self._number(1, _LIMITS["mana"]) if self.scan.peek(r"\d") else 1
        if not self._word("mana"):
            raise self._unknown()
        return each

    def _harm(self) -> str:
        """`a` and `i` are letters of harm, and words for `and` too."""
        start = self.scan.at
        if self.scan.peek(r"[ai] +[^ ,/]"):
            return ""
        harm = self.scan.take_one_of(self.known.harms)
        self.scan.at = self.scan.at if harm else start
        return harm or ""

    def _damage(self, amount: Dice) -> Outcome:
        self._word("hp")
        is_frost = self._word("frost")
        harm = FIRE if is_frost else self._harm()
        self._word("hp")
        return Outcome(do="damage", amount=amount, harm=harm, frost=is_frost, per_mana=self._per_mana())

    def _figure(self) -> Outcome | None:
        """`attack -3`, `cha = 1`, or the number first, as in `+20 % hide in shadows`."""
        start, change = self.scan.at, r"([+-]|= ?) ?(\d{1,3})(?![\dkd]) ?%?"
        first = self.scan.take(change + r"(?: (?:ke?|na|to|on)\b)?")
        figure = self.scan.take_one_of(self.known.figures)
        if not figure or not (number := first or self.scan.take(change)):
            self.scan.at = start
            return None
        if "=" not in number[1]:
            return figures_outcome({figure: int(number[1] + number[2])}, {}, self._time())
        if figure not in get_args(Attribute):
            self.scan.at = number.start()
            raise self._unknown()
        return figures_outcome({}, {figure: int(number[2])}, self._time())

    def _condition(self) -> str:
        """In quotes, any other words are a label of the GM's."""
        if label := self.scan.take(r'"([^"]+)"'):
            return printable(self.scan.source[label.start(1) : label.end(1)])[: limits.NAME_LENGTH]
        return self.scan.take_one_of(self.known.conditions) or ""

    def _deed(self) -> Outcome | None:
        deeds = ("heal", "cure", "kill", "push", "disarm", "fall", "talk")
        if not (do := cast(Do | None, self.scan.take_one_of({deed: WORDS[deed] for deed in deeds}))):
            return None
        if do == "cure":
            if not (condition := self._condition()):
                raise self._unknown()
            return Outcome(do=do, conditions=(condition,))
        amount = self._amount() if do in ("heal", "push", "fall") else None
        if do == "heal":
            if not amount:
                raise self._unknown()
            self._word("hp")
            return Outcome(do=do, amount=amount, per_mana=self._per_mana())
        if amount:
            self._word("fathoms")
        return Outcome(do=do, amount=amount or (Dice(bonus=1) if do == "push" else None))

    def _part(self) -> Outcome:
        if figure := self._figure():
            return figure
        if amount := self._amount():
            return self._damage(amount)
        if condition := self._condition():
            return Outcome(do="condition", condition=condition, lasts=self._time())
        if deed := self._deed():
            return deed
        if self.scan.take_one_of(self.known.figures):  # The word after it is the one at fault.
            raise self._unknown()
        if (harm := self._harm()) and (amount := self._amount()):
            return evolve(self._damage(amount), harm=harm)
        raise self._unknown()

    def _goes_on(self) -> bool:
        """A comma parts outcomes too, unless the line's tail follows."""
        start = self.scan.at
        if self.scan.take(",") and self._tail_comes():
            self.scan.at = start
            return False
        return self._word("and") or self.scan.at > start

    def _outcome(self) -> tuple[Outcome, ...]:
        if (
            self.scan.ended
            or self.scan.peek("/")
            or (self.scan.peek(r"-? *(/|,|$)|[a-z]") and self._word("nothing"))
        ):
            return ()
        parts = [self._part()]
        while self._goes_on():
            parts.append(self._part())
            if len(parts) > MOST_PARTS:
                raise Refusal("effect.too_many", limit=MOST_PARTS)
        return _joined([part for part in parts if part.amount != Dice()])

    def _roll(self) -> tuple[tuple[Save, ...], int]:
        start, saves = self.scan.at, list[Save]()
        while save := self.scan.take_one_of(SAVES):
            saves.append(cast(Save, save))
            self.scan.take(r"\.")
            if not self.scan.take(r"\+(?! *\d)"):
                break
        is_a_figure = self.scan.text[self.scan.at :].startswith(" ") and self.scan.peek(r"[+-]\d|=")
        if not saves or self.scan.peek(r"[+=]") or (is_a_figure and "/" not in self.scan.text):
            self.scan.at = start
            return (), 0
        if len(set(saves)) < len(saves):
            raise Refusal("content.key_twice", text=self.scan.source[start : self.scan.at].strip())
        self.scan.take(r"[~:,-]|(?:vs|proti)\b\.?")
        danger = self._number(0, 999)
        self.scan.take(rf"{_SEPARATOR}|(?<=\d)-(?=\w.*/)")
        return tuple(saves), danger

    def _after_the_roll(self, line: EffectLine) -> EffectLine:
        if self.scan.take("!"):
            line = evolve(line, rebounds=True)
            self.scan.take(_SEPARATOR)
        self.scan.take(r",(?= *(?:half|pol|pul|½))")
        if self._word("half") or self.scan.take(r"1/2(?= *[a-z]* */)"):
            self._word("hp")
            if self.scan.take("/") and self._word("full"):
                self._word("hp")
                self.scan.take(r"[~:]|,(?= *[\dkd]*[kd]\d)")
            if self._tail_comes(after_comma=True) or not (outcomes := self._outcome()):
                return evolve(line, halves=True)
            return evolve(line, outcomes=tuple(evolve(outcome, halved=True) for outcome in outcomes))
        first = () if self._tail_comes(after_comma=True) else self._outcome()
        if not self.scan.take("/"):
            return evolve(line, outcomes=first)
        self._word("full")
        return evolve(line, outcomes=_by_luck(first, self._outcome()))

    def _tail_comes(self, after_comma: bool = False) -> bool:
        start = self.scan.at
        if after_comma:
            self.scan.take(",")
        numbered = self.scan.take(r"\d+")
        keys = ("mana", "charges") if numbered else ("radius", "cone", "range", "mana", "by", "level")
        comes = any(map(self._word, keys))
        self.scan.at = start
        return comes

    def _tail(self) -> Iterator[tuple[str, object]]:
        while not self.scan.ended:
            self.scan.take(",")
            if not self._tail_comes():
                raise self._unknown()
            number = self._number(0, _LIMITS["mana"]) if self.scan.peek(r"\d") else None
            key = self.scan.take_one_of({key: WORDS[key] for key in (*_LIMITS, "cone", "by")})
            if key == "by":
                if not (harm := self.scan.take_one_of(self.known.harms)):
                    raise self._unknown()
                yield "harm", harm
            elif key == "cone":
                yield key, True
                if self.scan.peek(r"\d"):
                    yield "range", self._number(1, _LIMITS["range"])
            elif key:
                yield key, self._number(0, _LIMITS[key]) if number is None else number
            self._word("fathoms")

    def line(self) -> EffectLine:
        saves, danger = self._roll()
        line = EffectLine(trap=saves, danger=danger)
        line = self._after_the_roll(line) if saves else evolve(line, outcomes=self._outcome())
        if not saves and (self.scan.peek("/") or not line.outcomes):
            raise Refusal("effect.needs_roll" if self.scan.peek("/") else "effect.empty")
        tail: dict[str, Any] = {}
        for key, value in self._tail():
            if key in tail:
                raise Refusal("content.key_twice", text=key)
            tail[key] = value
        if tail.get("cone") and tail.get("radius"):
            raise Refusal("tactics.two_shapes")
        return _with_one_harm(evolve(line, **tail))


def _joined(parts: list[Outcome]) -> tuple[Outcome, ...]:
    """Changes to figures that follow each other are one outcome. The last one's time holds for all."""
    joined: list[Outcome] = []
    for part in parts:
        last = joined[-1] if joined else None
        if last and (last.mods or last.sets) and (part.mods or part.sets) and last.lasts in ("", part.lasts):
            joined[-1] = figures_outcome({**last.mods, **part.mods}, {**last.sets, **part.sets}, part.lasts)
        else:
            joined.append(part)
    return tuple(joined)


def _by_luck(lucky: tuple[Outcome, ...], unlucky: tuple[Outcome, ...]) -> tuple[Outcome, ...]:
    """`1-6/2-12 fire` is one outcome with two amounts, and the harm is that of both."""
    if len(lucky) == 1 and unlucky:
        mild, full = lucky[0], unlucky[0]
        if (
            mild.do == full.do == "damage"
            and mild.harm in ("", full.harm)
            and mild.frost <= full.frost
            and mild.per_mana in (0, full.per_mana)
        ):
            return evolve(full, lucky=mild.amount), *unlucky[1:]
    return *unlucky, *(evolve(outcome, if_lucky=True) for outcome in lucky)


def _with_one_harm(line: EffectLine) -> EffectLine:
    """A harm that all the damage has is the whole line's, so that the immune are spared its roll."""
    harms = {outcome.harm or line.harm for outcome in line.outcomes if outcome.do == "damage"}
    harm = harms.pop() if len(harms) == 1 else line.harm
    return evolve(
        line, harm=harm, outcomes=tuple(evolve(o, harm="") if o.harm == harm else o for o in line.outcomes)
    )


def read_effect(text: str, book: Rulebook) -> EffectLine:
    """Raise a `Refusal` that names the first word that is not understood."""
    if len(text) > limits.LINE_LENGTH:
        raise Refusal("command.too_long", limit=limits.LINE_LENGTH)
    return _Reader(re.sub(r"\s+", " ", unicodedata.normalize("NFC", text)), book).line()


def read_outcomes(text: str, book: Rulebook) -> tuple[Outcome, ...]:
    """A line with no roll and no tail."""
    line = read_effect(text, book)
    if line != EffectLine(outcomes=line.outcomes, harm=line.harm):
        raise Refusal("effect.only_outcomes", text=text)
    return tuple(evolve(o, harm=o.harm or line.harm) if o.do == "damage" else o for o in line.outcomes)
