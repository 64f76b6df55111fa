"""A key in plain text, in which a room is a line that begins with its number: `B3: …`, `K1) …`, `12a. …`."""

import re
from collections.abc import Iterator

from content.dungeons import lines
from content.dungeons.pieces import Piece

_ROOM = re.compile(r"(?P<label>[A-Z]{0,2}\d{1,4}[a-z]?)(?:[:.)]+| [–-]) +(?P<text>[^\W\d].*)")
_LONGEST_NAME = 40


def _lines(text: str) -> list[str]:
    return [" ".join(line.split()) for line in re.split(r"\r\n?|\n", text)]


def _is_in_capitals(line: str) -> bool:
    title = line.partition("(")[0].strip()
    return title.isupper() and len(title) > 4 and not re.search(r"[\d,]|: ", title)


def is_a_plain_key(text: str) -> bool:
    """Bare numbers may be any list, so they count only with a label that a room has."""
    rooms = [match for line in _lines(text) if (match := _ROOM.fullmatch(line))]
    is_keyed = any(lines.label_of(line)[0] in ("creatures", "trap", "sound") for line in _lines(text))
    is_markdown = re.search(r"^ {0,3}(?:#{1,6} |```|\*\*\d)", text, re.MULTILINE)
    has_letters = sum(not room["label"].isdigit() for room in rooms) > 1
    return (
        len(rooms) > 1
        and not is_markdown
        and (has_letters or (is_keyed and not lines.has_a_stat_block(text)))
    )


def pieces_of_a_plain_key(text: str) -> Iterator[Piece]:
    """Nothing in it is read aloud.

    A room's name is its first few words, and a line in capitals is a heading.
    """
    has_begun = False
    for number, line in enumerate(_lines(text), 1):
        if room := _ROOM.fullmatch(line):
            name = re.split(r"[.,;:(]| [–-] ", room["text"])[0].strip()
            name = name if len(name) <= _LONGEST_NAME else ""
            yield Piece("heading", f"{room['label']}. {name}", number, 2)
            if room["text"].rstrip(".") != name:
                yield Piece("line", room["text"].removeprefix(f"{name}. "), number)
        elif has_begun and _is_in_capitals(line):
            yield Piece("heading", line.rstrip(":"), number, 2)
        elif line:
            yield Piece("line", line, number) if has_begun else Piece("heading", line, number, 1)
        has_begun |= bool(line)
