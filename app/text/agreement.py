"""Words that agree with a number or with a creature's gender.

In a translation, a field with three forms after its colon stands for the one that agrees with its value:
`{n} {n:mag|magy|magů}` by the number, and `{who} {who:uprchl|uprchla|uprchlo}` by the gender.
"""

import re
from collections.abc import Sequence
from string import Formatter
from typing import Any, Self

from content.genders import gender_of_name
from engine.core.sheets import GENDERS, Gender

_NUMBER = re.compile(r"[+−-]?(\d[\d ]*)")


class Name(str):
    """A creature's label, which brings the creature's gender into any text that it is put in."""

    gender: Gender

    @classmethod
    def of(cls, label: str, gender: Gender) -> Self:
        name = cls(label)
        name.gender = gender
        return name


def for_count(forms: Sequence[str], count: int) -> str:
    """Return the form for one, for two to four, or for any other count."""
    return forms[0 if count == 1 else 1 if 2 <= count <= 4 else 2]


def for_gender(forms: Sequence[str], gender: Gender) -> str:
    """Return the masculine, feminine or neuter form. The first stands in for one that is missing."""
    index = GENDERS.index(gender)
    return forms[index if index < len(forms) else 0]


def agreeing(forms: str, value: object) -> str:
    """Return the one of `a|b|c` that agrees with a number or a name. Dice and ranges count as many."""
    each, text = forms.split("|"), str(value)
    if isinstance(value, Name):
        return for_gender(each, value.gender)
    if number := _NUMBER.fullmatch(text):
        return for_count(each, int(number[1].replace(" ", "")))
    return each[-1] if re.match(r"[+−-]?k?\d", text) else for_gender(each, gender_of_name(text))


class _AgreeingFormatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> Any:
        return agreeing(format_spec, value) if "|" in format_spec else format(value, format_spec)


class Template(str):
    """A translation whose `format` and `format_map` choose among its forms."""

    def format(self, *args: object, **values: object) -> str:
        return _AgreeingFormatter().vformat(self, args, values)

    def format_map(self, values: Any, /) -> str:
        return _AgreeingFormatter().vformat(self, (), values)
