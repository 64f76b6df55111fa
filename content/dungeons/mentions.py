"""The creatures, treasure and doors that prose names. They are only ever offered to the GM."""

import re
from collections.abc import Iterator, Mapping
from itertools import product

from content.dungeons.lines import plain
from content.importing.words import meanings
from engine.belongings.lots import gear_meant, listed, split_count
from engine.core.charts import Rulebook
from engine.core.serialising import Stored
from engine.core.sheets import Monster
from engine.core.spelling import fold, is_a_form_of
from engine.creatures.library import sheets_by_spelling
from engine.places.offers import DICE_IN_A_TEXT

_LONGEST_NAME = 3
_WORD = re.compile(rf"{DICE_IN_A_TEXT.pattern}|\d+|[^\W\d]+|[.,;:!?]")
_TRACES = re.compile(
    r"stop\w*|kost[ir]\w*|mrtvol\w*|mrtv\w+|soch\w+|lebk\w+|kuz[ei]|tracks?|bones?|dead|statues?|zadn\w+|no|under|pod"
)
_GONE = re.compile(r"\b(?:gone|once|used to|pryc|kdysi|davno)\b")
_ALSO_ADJECTIVES = ("giant", "obri")
_TREASURE = re.compile(
    r"(?:poklad\w*|treasure)(?: v hodnote| za| worth|:)? (?P<worth>\d+ ?/ ?\d+)"
    r"|(?<![\w+])(?P<coins>(?:\d{0,2}[kd])?\d{1,6}(?:\+\d+)? (?:zl|st|md|gp|sp|cp|zlatych|stribrnych"
    r"|medenych|medaku))\b"
)
_MONEY = re.compile(r"\S+ (?:zl|st|md|gp|sp|cp|zlat\w+|stribr\w+|med\w+)")
_DOOR = re.compile(r"\b(?:dvere|dvirka|vrata|mriz|poklop|doors?|gate|trapdoor)\b")


class Bestiary:
    """Monsters by the first letters of their names. The document's own come first."""

    def __init__(self, book: Rulebook, own: Mapping[str, Stored]) -> None:
        self._names: dict[str, list[tuple[list[str], Stored]]] = {}
        known = {
            name: {"name": s.name} for name, s in sheets_by_spelling(book).items() if isinstance(s, Monster)
        }
        for name, group in (*own.items(), *known.items()):
            self._names.setdefault(name[:2], []).append((name.split(), group))

    def at(self, words: list[str]) -> tuple[int, Stored] | None:
        """How many of these words the longest name takes, and its group."""
        named = self._names.get(words[0][:2], ())
        fits = [
            (len(name), g)
            for name, g in named
            if len(name) <= len(words) and all(map(is_a_form_of, words, name))
        ]
        return max(fits, key=lambda fit: fit[0], default=None)


def creatures_in(text: str, bestiary: Bestiary) -> Iterator[tuple[Stored, int]]:
    """Each group, and which of the text's dice counts it, from 1; or 0. Those joined by `or` are options."""
    options: list[tuple[Stored, int]] = []
    found = list(_named(text, bestiary))
    for place, (group, dice, or_follows) in enumerate(found, 1):
        options.append((group, dice))
        if not or_follows or place == len(found):
            for number, (each, its_dice) in enumerate(options, 1):
                yield each | ({"option": [number, len(options)]} if options[1:] else {}), its_dice
            options = []


def _named(text: str, bestiary: Bestiary) -> Iterator[tuple[Stored, int, bool]]:
    """Each group with its dice, and whether `or` follows it. Tracks and corpses are none."""
    sentences = re.split(r"(?<=[.!?]) ", plain(text))
    words, at, dice = _WORD.findall(" ".join(each for each in sentences if not _GONE.search(each))), 0, 0
    while at < len(words):
        dice += bool(DICE_IN_A_TEXT.fullmatch(words[at]))
        found = bestiary.at(words[at : at + _LONGEST_NAME])
        if not found or (
            found[0] == 1 and words[at] in _ALSO_ADJECTIVES and len("".join(words[at + 1 : at + 2])) > 2
        ):
            at += 1
            continue
        before = words[max(0, at - 2) : at][::-1]
        before = before[: next((n for n, word in enumerate(before) if word in ".,;:!?"), len(before))]
        counts = (meanings("numbers").get(word) or word for word in before)
        count = next((each for each in counts if each.isdigit() or DICE_IN_A_TEXT.fullmatch(each)), "1")
        if not any(_TRACES.fullmatch(word) for word in before):
            after = "".join(words[at + found[0] : at + found[0] + 1])
            follows = count == "1" and bool(DICE_IN_A_TEXT.fullmatch(after))
            count, is_rolled = after if follows else count, follows or not count.isdigit()
            many = {"dice": count} if is_rolled else {"count": int(count)} if 1 < int(count) <= 100 else {}
            yield found[1] | many, (dice + follows) * is_rolled, after in ("or", "nebo", "anebo")
        at += found[0]


def treasure_in(text: str, heads: int) -> str:
    """What each of them has is counted for all."""
    found = []
    for sentence in re.split(r"(?<=[.!?]) ", text):
        times = heads if re.search(r"\b(?:kazd\w+|each)\b", plain(sentence)) else 1
        is_a_price = re.search(
            r"\b(?:za|stoji|nabiz\w+|zaplat\w+|offers?|pays?|costs?|for)\b", plain(sentence)
        )
        matches = (m for m in _TREASURE.finditer(plain(sentence)) if m["worth"] or not is_a_price)
        found += [
            sentence[slice(*m.span(m.lastgroup or 0))] for m, _n in product(matches, range(max(1, times)))
        ]
    return ", ".join(found)


def doors_in(text: str) -> Iterator[Stored]:
    for sentence in re.split(r"(?<=[^\sA-Z][.!?]) ", text):
        words = plain(sentence)
        is_secret, is_locked = (
            bool(re.search(each, words)) for each in (r"\b(?:tajn|secret)", r"\b(?:zamcen|locked)")
        )
        if _DOOR.search(words) and (is_secret or is_locked):
            plainness = re.search(r"(?:napad\w+|plainness) (-?\d{1,2})", words)
            door: Stored = {"name": sentence.rstrip("."), "secret": is_secret, "locked": is_locked}
            yield door | ({"plainness": int(plainness[1])} if plainness else {})


def is_only_things(text: str, book: Rulebook) -> bool:
    """Whether all of it is money, or things of the tables."""
    parts = [DICE_IN_A_TEXT.sub("2", part) for part in listed(text)]
    return bool(parts) and all(
        _MONEY.fullmatch(fold(p)) or gear_meant(book, split_count(book, p)[0]) for p in parts
    )
