"""Lengths of time in a line: counted, rolled, in words, or until a time of day."""

import re
from collections.abc import Iterable
from fractions import Fraction
from math import ceil

from attrs import frozen

from app.commands.amounts import ToRoll, dice_at, within
from app.commands.grammar import Kind, Match, Offer, Said, Scene, Word
from app.commands.kinds import read_number
from app.text.agreement import for_count
from app.text.language import N_, _, either
from content.importing.words import meanings
from engine.core import limits
from engine.core.refusal import Refusal
from engine.core.state import DAY, HOUR, MINUTE, ROUND, SHIFT

_WEEKS = Word("weeks", "týdnů", "week", "týden", "týdny")
_UNITS = {
    Word("rounds", "kol", "round", "r", "kolo", "kola", "k"): ROUND,
    Word("shifts", "směn", "shift", "směna", "směnu", "směny"): SHIFT,
    Word("min", "min", "m", "minute", "minutes", "minuta", "minutu", "minuty", "minut"): MINUTE,
    Word("h", "h", "hour", "hours", "hod", "hodina", "hodinu", "hodiny", "hodin"): HOUR,
    Word("days", "dní", "day", "d", "den", "dny", "dnů"): DAY,
    _WEEKS: 7 * DAY,
}


_NIGHTS = ("noc", "noci", "night", "nights")
_SHARES = {"pul": Fraction(1, 2), "half": Fraction(1, 2), "ctvrt": Fraction(1, 4), "quarter": Fraction(1, 4)}
_IN_WORDS = re.compile(
    r"(?:(?P<count>\w+(?:[.]\d+)?) )?(?P<and_half>(?:a pul|and a half) )?(?:of )?(?:an? )?(?!pul$"
    r"|half$)(?P<unit>[a-z]+)"
    r"(?P<half_after> (?:a pul|and a half))?"
)
_TIMES_OF_DAY = {
    6: "rana rano svitani usvitu morning dawn sunrise",
    12: "poledne noon midday",
    18: "vecera vecer setmeni soumraku evening dusk sunset nightfall",
    0: "pulnoci midnight",
}


def _count(word: str | None) -> Fraction:
    """0 if it is none."""
    if word in (None, "a", "an", "jednu", "celou", "cely"):
        return Fraction(1)
    digits = meanings("numbers").get(word or "") or word or ""
    return _SHARES.get(digits) or (
        Fraction(digits) if re.fullmatch(r"\d{1,9}(\.\d{1,2})?", digits, re.ASCII) else Fraction(0)
    )


def _as_match(seconds: int, end: int) -> Match:
    """It is said in the largest unit that it is a whole number of."""
    if seconds > limits.WAIT_DAYS * DAY:
        raise Refusal("time.too_long", days=limits.WAIT_DAYS)
    unit = max((u for u in _UNITS if not seconds % _UNITS[u] and _UNITS[u] != SHIFT), key=_UNITS.__getitem__)
    count = seconds // _UNITS[unit]
    return Match(seconds, end, Said(f"{count} {unit.said.english}", f"{count} {_czech_unit(unit, count)}"))


def _until(scene: Scene, at: int) -> Match | None:
    """`do rána`, `until 14:30`: the time until it is next that."""
    end = at + 2 + (scene.word(at + 1) == "the")
    if scene.word(at) not in ("do", "until", "till") or not (word := scene.word(end - 1)):
        return None
    goal = next((hour * HOUR for hour, words in _TIMES_OF_DAY.items() if word in words.split()), None)
    if clock := re.fullmatch(r"([01]?\d|2[0-4])[:.]([0-5]\d)", word):
        goal = int(clock[1]) * HOUR + int(clock[2]) * MINUTE
    return (
        None
        if goal is None
        else _as_match(ceil(((goal - scene.state.clock) % DAY or DAY) / ROUND) * ROUND, end)
    )


@frozen
class Duration(Kind):
    """In seconds."""

    label: str = N_("time")
    night: int = 8 * HOUR
    """What a night counts as."""

    def read(self, scene: Scene, at: int) -> Match | None:
        return self._counted(scene, at) or self._in_words(scene, at) or _until(scene, at)

    def _in_words(self, scene: Scene, at: int) -> Match | None:
        """`hodinu`, `half an hour`, `dvě a půl hodiny`, `2 nights`."""
        for end in range(min(len(scene.tokens), at + 5), at, -1):
            if not (match := _IN_WORDS.fullmatch(" ".join(scene.word(n) for n in range(at, end)))):
                continue
            units = (seconds for unit, seconds in _UNITS.items() if match["unit"] in unit.folded)
            unit = (
                self.night
                if match["unit"] in _NIGHTS
                else next(units, 0)
                if len(match["unit"]) > 1 or match["count"]
                else 0
            )
            count = _count(match["count"]) + Fraction(bool(match["and_half"] or match["half_after"]), 2)
            is_a_date = not match["count"] and scene.word(end).isdigit()  # `day 3`
            if not is_a_date and (seconds := ceil(count * unit / ROUND) * ROUND):
                return _as_match(seconds, end)
        return None

    def _counted(self, scene: Scene, at: int) -> Match | None:
        if dice := dice_at(scene, at):
            unit = next((unit for unit in _UNITS if scene.word(dice[1]) in unit.folded), None)
            said = unit and Said(*(f"{dice[0]} {word}" for word in unit.said))
            return (
                Match(ToRoll(dice[0], _seconds, (_UNITS[unit],)), dice[1] + 1, said)
                if unit and said
                else None
            )
        word = scene.word(at)
        glued = re.fullmatch(r"(\d+)(\D+)", f"1{word}" if word in ("week", "tyden") else word)
        count = read_number(glued[1] if glued else scene.tokens[at].text)
        for unit, seconds in _UNITS.items():
            if count and count > 0 and (glued[2] if glued else scene.word(at + 1)) in unit.folded:
                if count * seconds > limits.WAIT_DAYS * DAY:
                    raise Refusal("time.too_long", days=limits.WAIT_DAYS)
                said = Said(f"{count} {unit.said.english}", f"{count} {_czech_unit(unit, count)}")
                return Match(count * seconds, at + (1 if glued else 2), said)
        return None

    def offers(self, scene: Scene) -> Iterable[Offer]:
        usual = (
            ("1 round", "1 kolo"),
            ("3 rounds", "3 kola"),
            ("10 min", ""),
            ("1 h", ""),
            ("1 day", "1 den"),
        )
        return [Offer(either(*pair)) for pair in usual]

    def complain(self, scene: Scene, at: int) -> None:
        examples = ", ".join(offer.text for offer in self.offers(scene))
        raise Refusal("command.unfit", text=scene.phrase(at, at + 2), what=_(self.label), choices=examples)


def _seconds(unit: int, count: int) -> int:
    return within(unit, limits.WAIT_DAYS * DAY, count * unit)


def _czech_unit(unit: Word, count: int) -> str:
    forms = {
        "kol": ("kolo", "kola"),
        "směn": ("směnu", "směny"),
        "dní": ("den", "dny"),
        "týdnů": ("týden", "týdny"),
    }.get(unit.said.czech)
    return for_count((*forms, unit.said.czech), count) if forms else unit.said.czech
