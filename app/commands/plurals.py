"""Telling whether a thing is named in the plural, or as all that there is of it."""

import re

from app.text.language import current
from engine.core.charts import Row
from engine.core.spelling import fold, is_a_form_of, stems

_ALL = re.compile(r"(?:all(?: the| his| her)?|v[sš]ech(?:ny|en|no|nu|na)) (.+)", re.IGNORECASE)


def without_all(text: str) -> str:
    """`rubies` of `all the rubies`."""
    return match[1] if (match := _ALL.fullmatch(text)) else text


def _looks_plural(text: str) -> bool:
    """By its endings alone. A last y is a plural only in Czech: `rubíny`, but `ruby`."""
    words = text.lower().split()
    is_czech = current() == "cs" or not text.isascii()
    return bool(re.search(r"[^sui']s$", words[-1])) or (
        is_czech and words[-1].endswith("y") and not words[1:]
    )


def is_plural(typed: str, row: Row) -> bool:
    """Whether the typed name is that of several such things. `row` need have no more than a name."""
    words, own = fold(typed).split(), fold(f"{row.name} {row.cs}").split()
    spelled = [word for spelling in row.spellings for word in fold(spelling).split()]

    def is_changed(word: str) -> bool:
        is_a_form = any(
            word != each and (is_a_form_of(word, each) or stems(word) == stems(each)) for each in spelled
        )
        return is_a_form and not any(each.startswith(word) for each in own)

    first = words[0]
    in_czech = first[-1] in "ye" or (first[-1] == "a" and f"{first[:-1]}o" in spelled)
    if (in_czech and is_changed(first)) or any(word[-1] == "s" and is_changed(word) for word in words):
        return True
    return type(row) is Row and _looks_plural(typed)
