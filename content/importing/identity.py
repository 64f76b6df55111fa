"""A character's race, class and level, wherever they stand: `Běta, trpaslice, válečnice 3. úrovně`."""

import re
from typing import NamedTuple

from content.genders import is_feminine_form
from content.importing.words import meanings, plain
from engine.core.charts import Row, Rulebook
from engine.creatures.attributes import CLASSES, RACES

_LEVEL = re.compile(
    r"\b(?:na |at )?(\d{1,2})(?:\.|st|nd|rd|th)?[ -]?(?:urovn[ei]|uroven|ur|level|lvl)\b\.?"
    r"|\b(?:uroven|urovne|ur|level|lvl|lv)\b\.?:? ?(\d{1,2})\b"
)
_WORD = re.compile(r"[^\W\d_]+")
_BARE_LEVEL = re.compile(r"[ ,/(]{1,2}(\d{1,2})\b[.)]?(?![\w/])")


class Identity(NamedTuple):
    table: dict[str, str]
    rest: str
    """Such as the name."""


def _meaning(word: str, book: Rulebook) -> tuple[str, Row] | None:
    if race := book.find(RACES, word) or book[RACES].get(meanings("race").get(word, "")):
        return "race", race
    profession = book.find(CLASSES, word)
    return ("class", profession) if profession else None


def read_identity(
    text: str, book: Rulebook, wanted: tuple[str, ...] = ("race", "class", "level")
) -> Identity:
    """Of two words for a race or a class, the first is left to the name."""
    table, letters = dict[str, str](), list(text)

    def take(key: str, value: str, match: re.Match[str]) -> None:
        if key in wanted and key not in table:
            table[key] = value
            letters[match.start() : match.end()] = "\0" * len(match[0])

    if level := _LEVEL.search(plain(text)):
        take("level", level[1] or level[2], level)
    for word in reversed(list(_WORD.finditer(plain(text)))):
        if not (meaning := _meaning(word[0], book)):
            continue
        key, row = meaning
        if key in wanted and key not in table and is_feminine_form(word[0], row):
            table["gender"] = "female"
        take(key, row.name, word)
        if key == "class" and (bare := _BARE_LEVEL.match(text, word.end())):
            take("level", bare[1], bare)
    rest = re.sub(r"[ ,;/(|-]{0,3}\0[\0 ,;/|()-]*", " ", "".join(letters)).strip(" ,;/|:-")
    return Identity(table, rest)
