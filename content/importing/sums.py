"""Attack and defence numbers as authors write them: `(+3 + 4/-1) = 7/-1 (zuby)` and its kin."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from content.importing.words import RATE, plain, rate
from engine.core.spelling import fold

_FIGURE = r"[+-]?\d{1,3}(?:/[+-]?\d{1,3}){0,2}(?![\d/=]|[+.-]\d|[kd]\d|[x×%])"
_WORDS = r"[^\W\d_]+(?:[ .-]{1,2}[^\W\d_]+){0,4}\.?"
_BRACKET = r"\((?=[^()]*\d)[^()]{1,60}\)"
_SUM = rf"(?:{_BRACKET}|[+-]?\d{{1,3}})(?:[+/-]{{1,2}}\d{{1,3}}|\+{_BRACKET}|\+{_WORDS}){{0,6}}"
_ONE = re.compile(
    rf"(?:(?P<before>{_WORDS}):? ?)?"
    + rf"(?:(?P<sum>{_SUM})=)?"
    + rf"(?:(?P<totals>{_FIGURE}(?:,{_FIGURE}){{0,19}})(?P<working>\([+-]?\d+[+-][\d/+-]+\))?"
    + r"|(?P<unsummed>\([+-]?\d+[+-][\d/+,-]+\)|[+-]\d+\+\d[\d/+-]*)(?!=))"
    + rf"(?:\+(?P<plus>{_WORDS})(?=$|[(,]))?"
    + rf"(?:\((?P<name>{_WORDS}(?:,{_WORDS}){{0,5}})\)"
    + rf"| (?P<after>{_WORDS})(?=$|,))?"
)
_JOINT = re.compile(r",|\+| ?a(?:nd)?(?: |(?=\())|(?=\([+-]?\d+[+)-])")
_RATED = "\0"
"""Stands where the text said how often."""
_RATED_PLACE = re.compile(r"\(\0\)|[ ,;-]{0,2}\0(?=[),+(]| a |$)|\0[,;: ]{0,2}")


class Sum(NamedTuple):
    """One attack or defence, with as many totals as it is made in a round."""

    totals: list[tuple[int, ...]]
    """Each is the number, then the damage and the parry if they are given."""
    bonus: int | None
    """The first term: the bonus for STR or DEX."""
    name: str
    plus: str
    """Words that are added to the figure, such as a weapon or poison."""
    adds_up: bool
    plain: bool
    """Its terms are all numbers."""
    joint: str
    """What joins it to the one before in the same round; empty if it is an alternative."""
    rate: Fraction | None = None
    """How many times in a round, where the text says so."""
    may_be_of_all: bool = False
    """The rate is worded as `3 útoky`, which may count the round's other attacks too."""


class _Rate(NamedTuple):
    rate: Fraction
    may_be_of_all: bool


def _figures(text: str) -> list[tuple[int, ...]]:
    return [tuple(map(int, figure.split("/"))) for figure in text.split(",")]


def _worked_out(terms: str) -> tuple[int | None, list[tuple[int, ...]]]:
    """`(+15+9/+5,9/+5)` is a bonus of 15, and 24/+5 twice. With terms that are words, no totals."""
    terms = re.sub(r"\+[sš]t[ií]t\b", "+1", re.sub(r"[()]", "", terms.lower())).replace("+-", "-")
    first = re.match(r"([+-]?\d{1,3})(?=[+-])", terms)
    totals = []
    for part in re.split(r"[,.]", terms[first.end() :]) if first else ():
        match = re.fullmatch(r"((?:[+-]?\d{1,3}(?!\d))+)((?:/[+-]?\d{1,3}){0,2})", part)
        if not first or not match:
            return int(first[1]) if first else None, []
        total = int(first[1]) + sum(map(int, re.findall(r"[+-]?\d+", match[1])))
        totals.append((total, *map(int, match[2].split("/")[1:])))
    return int(first[1]) if first else None, totals


def _sum(match: re.Match[str], joint: str) -> Sum:
    terms = match["sum"] or match["working"] or match["unsummed"] or ""
    bonus, worked = _worked_out(terms)
    totals = _figures(match["totals"]) if match["totals"] else worked
    if len(totals) == 1 and len(set(worked)) == 1:
        totals *= len(worked)
    adds_up = not worked or (
        len(worked) == len(totals)
        and all(
            (a == b or (n == 0 and a < 0 == b))
            for ours, theirs in zip(worked, totals, strict=True)
            for n, (a, b) in enumerate(zip(ours, theirs, strict=False))
        )
    )
    if len(worked) == len(totals):
        totals = [total + ours[len(total) :] for total, ours in zip(totals, worked, strict=True)]
    name = match["name"] or match["before"] or match["after"] or ""
    numeric = not re.search(r"[^\W\d]", terms) and sum(map(bool, match.group("name", "before", "after"))) < 2
    return Sum(totals, bonus, name, match["plus"] or "", adds_up, numeric, joint)


def _alternatives(text: str) -> Iterator[str]:
    for part in re.split(r"(?:;|\b(?:nebo|či|or)\b)(?![^()]*\))", text, flags=re.IGNORECASE):
        part = re.sub(r" ?([(+/=,-]) ?", r"\1", part.strip(" ,.")).replace(" )", ")")
        if part:
            yield part[1:-1] if re.fullmatch(r"\([+-]?\d+\+[^\d()]+\)", part) else part


def _marked(text: str) -> tuple[str, list[_Rate]]:
    """With a mark in place of each phrase such as `2× za kolo`."""
    pieces, rates, at = [], [], 0
    for match in RATE.finditer(plain(text)):
        pieces.append(text[at : match.start()])
        rates.append(_Rate(rate(match), bool(re.search("utok|attack", match[0]))))
        at = match.end()
    return _RATED.join([*pieces, text[at:]]), rates


def _unmarked(part: str) -> tuple[str, list[int]]:
    """Without the marks, and where they stood."""
    pieces = _RATED_PLACE.split(part)
    return "".join(pieces), list(accumulate(map(len, pieces[:-1])))


def read_sums(text: str) -> tuple[list[Sum], bool]:
    """The sums, and whether they are all that the text says."""
    marked, rates = _marked(re.sub(r"^(\d+)[.,]0+$", r"\1", text))
    sums, whole = list[Sum](), True
    for part, places in map(_unmarked, _alternatives(marked)):
        at, joint = 0, ""
        while (match := _ONE.match(part, at)) and fold(match["before"] or "")[:4] not in ("viz", "viz "):
            if (found := _sum(match, joint)).totals:
                at = match.end()
                if places and places[0] <= at:
                    found, places = found._replace(**rates.pop(0)._asdict()), places[1:]
                sums.append(found)
            if not found.totals or not (link := _JOINT.match(part, at)):
                break
            at, joint = link.end(), link[0].strip() or ","
        if places and not part and sums and sums[-1].rate is None:
            sums[-1], places = sums[-1]._replace(**rates.pop(0)._asdict()), places[1:]
        whole &= at == len(part) and not places
        del rates[: len(places)]
    return sums, whole
