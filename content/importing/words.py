"""The grammar that all values share: numbers in figures and in words, dice, and how often in a round."""

import re
from fractions import Fraction
from functools import cache
from importlib.resources import files
from typing import Any

import tomli

from engine.core.spelling import fold


@cache
def data(name: str) -> dict[str, Any]:
    return tomli.loads(files(__package__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))


@cache
def meanings(table: str) -> dict[str, str]:
    """A table of `words.toml`, from each word to what it means."""
    return {word: meaning for meaning, words in data("words")[table].items() for word in words.split()}


class _Letters(dict[int, str]):
    def __missing__(self, code: int) -> str:
        letter, folded = chr(code), fold(chr(code))
        if letter.isdecimal():
            return self.setdefault(code, str(int(letter)))
        return self.setdefault(code, folded if len(folded) == 1 and letter.isalpha() else letter)


_LETTERS = _Letters({ord("×"): "x"})


def plain(text: str) -> str:
    """With no capitals or diacritics, and every character still in its place. The patterns here match it."""
    return text.translate(_LETTERS)


NUMBER = (
    r"(?>[1-9]\d{0,2}(?:(?: \d{3}){1,3}|(?:\.\d{3}){1,3}|(?:,\d{3}){1,3}|(?:'\d{3}){1,3})(?!\d)"
    r"|\d{1,9})(?!\d)"
)
"""A whole number, whose thousands may be parted."""
_DIE = r"\d{0,3}[kd](?:\d{1,3}|%)(?!\d)"
_ROLL = rf"{_DIE}(?: ?[+-] ?(?:{_DIE}|\d{{1,6}}(?![\d/]| \d{{3}}))){{0,9}}"
DICE = rf"(?<![\w])(?:{NUMBER} ?[x*] ?(?={_DIE}))?(?:\({_ROLL}\)|{_ROLL})(?: ?[x*] ?{NUMBER})?"
NUMBER_WORD = rf"(?:{'|'.join(sorted(meanings('numbers'), key=len, reverse=True))})"
COUNT = rf"(?:\d{{1,9}}|{NUMBER_WORD})"
HP = r"(?:zivot(?:u|y|ech|em)?|ziv|zt|hp|bz|hit ?points?|lives|life)\b\.?"
MANA = r"(?:mag(?:u|y|energie)?|mg|mana)\b\.?"

_ROUNDS = (
    rf"(?: ?/ ?| (?:za|v|ve|na|behem|per|a|in|every|each|kazde|v kazdem) )(?:(?P<rounds>{COUNT}|druhe) ?)?"
    r"(?:(?:kol(?:[oae]|ech)?|rounds?)\b|k\b\.?)"
)
_ATTACKS = r" (?:utok[uy]?|attacks?)\b"
_LIMBS = r"(?:drap|parat|spar|chapadl|hlav|klepet|kopyt|tlap|pest|claw|tentacle|head|hoo[fv]|fist)"
RATE = re.compile(
    r"(?<![\w/+=-])(?<!\d[.,])(?<!\d - )(?<!\d az )(?<!\d nebo )(?:utoci |attacks )?"
    r"(?:(?:za|v|kazde|v kazdem|each|every|per) (?:kol[oe]|round),? )?(?:"
    rf"(?P<fraction>[1-9]/[2-9]|[1-9][.,]5)(?:{_ATTACKS}| ?x| ?krat|(?<=, 3/2)(?=\)))"
    rf"|(?P<limbs>{COUNT})(?= {_LIMBS}(?:\w* \d|[\w ]*\)))"
    rf"|(?P<times>{COUNT})(?:(?: ?x(?![a-z])(?<! x(?=\d))|[ -]?krat\b| times\b)(?:{_ATTACKS})?"
    rf"|{_ATTACKS})"
    r"|(?P<adverb>jednou|once|twice|thrice|dvojity utok|double attack)\b"
    rf"|(?:(?<=[(,])|(?<=, ))(?P<bare>{COUNT})(?=(?: za| per| ?/) ?(?:\d )?(?:kol|round))"
    r"|(?<!\d)x ?(?P<after>\d{1,2})(?![\d/])"
    rf")(?:{_ROUNDS}|(?! ?(?:denne|tydne|daily|za\b|per\b|a day|/|v\b|behem\b)))"
)
"""`2× za kolo`, `třikrát za 2 kola`, `twice`, but not `2× denně`."""
_ADVERBS = {
    "jednou": 1,
    "once": 1,
    "twice": 2,
    "thrice": 3,
    "druhe": 2,
    "dvojity utok": 2,
    "double attack": 2,
}


def number(text: str) -> int:
    """Of what matched `NUMBER` or `COUNT`, with or without a sign."""
    return _ADVERBS.get(text) or int(meanings("numbers").get(text) or re.sub("[ .,']", "", text))


def dice(text: str) -> str:
    """What matched `DICE`, as a sheet stores it: `1k6x10`."""
    tight = re.sub("[ .,']", "", text).replace("*", "x")
    return re.sub(r"^(\d+)x(.+)", r"\2x\1", re.sub(r"\((\w+)\)", r"\1", tight))


def rate(match: re.Match[str]) -> Fraction:
    """Attacks a round, from a match of `RATE`."""
    times = match["times"] or match["limbs"] or match["adverb"] or match["bare"] or match["after"]
    each = Fraction(number(times)) if times else Fraction(match["fraction"].replace(",", "."))
    return each / max(1, number(match["rounds"] or "1"))


def without_brackets(text: str) -> str:
    """Of the same length, with whatever is in closed brackets blanked."""
    opened, spans = list[int](), list[tuple[int, int]]()
    for bracket in re.finditer(r"[][()]", text):
        if bracket[0] in "([":
            opened.append(bracket.start())
        elif opened:
            start = opened.pop()
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, bracket.start()))
    pieces, at = [], 0
    for start, end in spans:
        pieces += [text[at:start], "(", "_" * (end - start - 1), ")"]
        at = end + 1
    return "".join([*pieces, text[at:]])


def parts(text: str, separator: str = r";|(?<!\d),|,(?!\d)") -> list[str]:
    """The items of a list. A separator in brackets, or a comma between digits, parts nothing."""
    cuts = [end for cut in re.finditer(separator, without_brackets(plain(text))) for end in cut.span()]
    pieces = (
        text[start:end].strip() for start, end in zip([0, *cuts[1::2]], [*cuts[::2], None], strict=True)
    )
    return list(filter(None, pieces))
