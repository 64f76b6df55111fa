"""How many creatures a heading names, and what one of them is called."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from content.importing.words import COUNT, DICE, HP, NUMBER_WORD, data, meanings, number, plain
from engine.core import limits
from engine.core.charts import Rulebook
from engine.core.dice import Dice
from engine.core.refusal import Refusal
from engine.core.serialising import Stored
from engine.core.sheets import MONSTERS
from engine.core.spelling import fold
from engine.creatures.attributes import RACES

_PIECES = r"(?:x|ks\b\.?|kus[uy]?\b|krat\b|pcs\b)"
_VAGUE = rf"{DICE}|\d{{1,3}} ?(?:-|az|to|nebo|or) ?\d{{1,3}}|nekolik|par(?= )|several"
AMOUNT = rf"(?:(?P<vague>{_VAGUE})|(?P<count>{COUNT})(?P<ones> {NUMBER_WORD})?)"
_ALONE = re.compile(rf"(?:pocet:? )?(?:x ?)?{AMOUNT} ?{_PIECES}?")
_BEFORE = re.compile(
    rf"(?:a )?{AMOUNT}(?: ?(?P<sign>{_PIECES}) ?(?<![a-z]x)(?<! x(?=[a-z]))| )(?=[^\W\d])(?!{HP})"
)
_AFTER = re.compile(
    rf" ?[(\[](?:pocet:? |celkem )?(?:x ?)?{AMOUNT} ?{_PIECES}?[)\]]$"
    rf"|(?:,| -|:)? (?:x ?(?P<times>\d{{1,9}})|(?P<pieces>{COUNT}) ?{_PIECES})$"
)
_NO_COUNT = re.compile(r"ten .*(?<!s)(?<!men)|pet .*(?<![uů])")
"""A word that is a number only in the other language."""
_ENDING = re.compile(r"(?<=\w{3})(?:ych|ich|ove|es|[aeiouys])\b")
_CHANGES = (
    (r"ves\b", "f"),
    (r"ci\b", "k"),
    (r"zi\b", "h"),
    (r"(?<=\w)e(?=[kcsl]\b)", ""),
    (r"\bps[iu]\b", "ps"),
)


class Counted(NamedTuple):
    name: str
    number: int = 1
    vague: bool = False
    """It is no fixed number."""
    dice: Dice | None = None
    """What a vague count is rolled with, if it gives dice or a range."""

    @property
    def of_a_group(self) -> Stored | None:
        """The keys of a group that say it. None for `several`, which the GM must settle."""
        return {"dice": str(self.dice)} if self.dice else None if self.vague else {"count": self.number}


def _dice(text: str) -> Dice | None:
    try:
        dice = Dice.parse(re.sub(r" ?(?:az|to|nebo|or) ?", "-", text))
    except Refusal:
        return None
    return dice if 0 < dice.span[1] <= limits.CREATURES else None


def _counted(name: str, match: re.Match[str]) -> Counted:
    groups = match.groupdict()
    if match["vague"]:
        return Counted(name, vague=True, dice=_dice(match["vague"]))
    total = number(match["count"] or groups.get("times") or match["pieces"])
    return Counted(name, total + number((match["ones"] or "0").strip()))


def count_alone(text: str) -> Counted | None:
    """`5`, `5×`, `pět kusů`."""
    match = _ALONE.fullmatch(plain(text))
    return _counted("", match) if match else None


def split_count(heading: str) -> Counted:
    """`5 močálníků`, `pět močálníků`, `5× močálník`, `močálník x5`, `močálníci (5 ks)`."""
    if (before := _BEFORE.match(plain(heading))) and not _NO_COUNT.fullmatch(heading.lower()):
        return _counted(heading[before.end() :], before)
    if (after := _AFTER.search(plain(heading))) and after.start():
        return _counted(heading[: after.start()], after)
    return Counted(heading)


def count_start(text: str) -> int | None:
    """Where the last count in a sentence begins that has at most four words after it."""
    starts = [word.start() for word in re.finditer(r"\S+", text)][-7:]
    found = [at for at in starts if (m := _BEFORE.match(plain(text), at)) and text[m.end() :].count(" ") < 4]
    while len(found) > 1 and not re.search(r"[^\W\d]{3}", text[found[-2] : found[-1]]):
        found.pop()  # The end of `2 až 5`.
    if len(found) > 1 and plain(text[found[-2] : found[-1]]).strip() in meanings("numbers"):
        found.pop()
    return found[-1] if found else None


def _stems(name: str) -> set[str]:
    changed = fold(name)
    for pattern, letters in _CHANGES:
        changed = re.sub(pattern, letters, changed)
    return {_ENDING.sub("", each) for each in (fold(name), changed)}


@lru_cache(maxsize=4)
def _known_names(book: Rulebook) -> Mapping[str, str]:
    rows = [*book[RACES].values(), *book[MONSTERS].values()]
    names = [name for row in rows for name in (row.name, row.cs)]
    return {stem: name for name in names for stem in _stems(name) if name}


def _one_word(word: str) -> str | None:
    endings = data("words")["singular"]
    ending = max((each for each in endings if word.endswith(each)), key=len, default="")
    return word.removesuffix(ending) + endings[ending] if ending else None


def singular(name: str, book: Rulebook) -> str:
    """As far as the bestiary or the endings tell; otherwise as it is written."""
    known = _known_names(book)
    one = next((known[stem] for stem in sorted(_stems(name)) if stem in known), "")
    if not one:
        *before, last = name.split()
        words = [_one_word(word) or (word if word.isascii() or word[-1] == "í" else None) for word in before]
        words.append(_one_word(last) or next((known[s].lower() for s in _stems(last) if s in known), None))
        feminine = bool(before) and fold(words[-1] or "").endswith(("a", "e"))
        one = name if None in words or feminine else " ".join(filter(None, words))
    return one[:1].upper() + one[1:]
