"""The names that a field of a form takes, and completing those of which only a beginning is typed."""

import re
from collections.abc import Iterator, Mapping
from enum import EnumType
from typing import Any, Literal, NamedTuple, get_args, get_origin

from app.commands.names import Named, best, refuse_several, shortest
from app.text.glossary import key_name, row_name
from app.text.language import _
from content.keys import spellings
from content.mistakes import noting, refuse_all
from content.naming import row_meant
from content.needs import loosely_named
from content.values import MODIFIED, fields_of
from engine.belongings.lots import listed, split_names
from engine.core.charts import CHARTS, Rulebook
from engine.core.refusal import Refusal
from engine.core.schema import spec_of
from engine.core.spelling import fold, nearest

_AROUND_A_NAME = re.compile(r"(\d+ ?(?:[x×]|ks)? )?(.*?)( ?[+−-]\d.*| ?[:=×].*| [x(]?\d.*)?", re.DOTALL)
_QUOTED = re.compile(r'["„“”]')
_BEGUN, _RUN_TOGETHER = 2, 3


def _fixed_values(kind: Any) -> Iterator[str]:
    if get_origin(kind) is Literal:
        yield from get_args(kind)
    elif isinstance(kind, EnumType):
        yield from map(str, kind)
    else:
        for inner in get_args(kind):
            yield from _fixed_values(inner)


def _split(item: str) -> tuple[str, str, str]:
    """A name, between its count and its bonus or figure."""
    around = _AROUND_A_NAME.fullmatch(item)
    return (around[1] or "", around[2], around[3] or "") if around else ("", item, "")


class Completed(NamedTuple):
    text: str
    """As the content reader takes it."""
    guesses: list[str]


class Names:
    """Of one field."""

    def __init__(self, book: Rulebook, cls: type, key: str) -> None:
        field = fields_of(cls)[key]
        spec = spec_of(field)
        self.book, self.key = book, key
        self.is_list = get_origin(field.type) in (tuple, Mapping)
        loose = "" if spec.of else loosely_named(key)
        self.any_word = bool(loose)
        """A name that no table has is a word of the GM's."""
        self.charts = loose or spec.keys_of or spec.of or ("skills" if key == "mods" else "")
        values = MODIFIED if key == "mods" else _fixed_values(field.type)
        self.names = [Named(s, value, key_name(value)) for value in values for s in spellings(value)]
        if field.type is bool:
            self.names += [Named(word, "true", _("yes")) for word in ("yes", "ano")]
            self.names += [Named(word, "false", _("no")) for word in ("no", "ne")]
        rows = [row for chart in self.charts.split() for row in book[CHARTS[chart]].values()]
        if key == "ammo":
            rows = [row for row in book[CHARTS["equipment"]].values() if row.ammo_for] + [
                r for r in rows if r.ranges
            ]
        for row in rows:
            self.names += [Named(spelling, row.name, row_name(row)) for spelling in row.spellings]

    @property
    def offered(self) -> list[str]:
        return list(dict.fromkeys(name.shown for name in self.names))

    def shown(self, value: str) -> str:
        return next((name.shown for name in self.names if name.value == value), value)

    def _closest(self, typed: str) -> Named[str] | None:
        known = row_meant(self.charts, typed, self.book) if self.key != "mods" else ""
        if known:
            return Named(typed, known, self.shown(known))
        found = best(typed, self.names, _BEGUN if self.any_word else _RUN_TOGETHER)
        if self.any_word and len(typed) < 3:
            return None
        refuse_several(typed, shortest(found))
        if not found and self.key == "mods":
            raise Refusal("content.unknown_value", text=typed, nearest=nearest(typed, self.offered))
        return shortest(found)[0] if found else None

    def _one(self, item: str, guesses: list[str]) -> str:
        rest, own_name, guise = split_names(item)
        if (own_name or guise) and not _QUOTED.search(rest) and re.search(r"[^\W\d]{2}", rest):
            return (
                self._one(rest, guesses)
                + (f' "{own_name}"' if own_name else "")
                + (f' as "{guise}"' if guise else "")
            )
        if _QUOTED.search(item):
            return _QUOTED.sub("", item)
        before, typed, after = _split(item)
        if self.key != "mods" and (row_meant(self.charts, item, self.book) or best(item, self.names, 0)):
            before, typed, after = "", item, ""
        name = self._closest(typed)
        if name is None:
            return item
        if fold(name.spelling) != fold(typed) and name.value not in ("true", "false"):
            guesses.append(before + name.shown + after)
        return before + name.value + after

    def completed(self, text: str, as_before: str = "") -> Completed:
        """A word in quotes stays as it is, and so does one of the GM's that the field had `as_before`."""
        if not self.names:
            return Completed(text, [])
        items, guesses, found = [], list[str](), list[Refusal]()
        known = set(self.offered)
        had = {_split(item)[1] for item in set(listed(as_before)) - known} - known
        for item in listed(text) if self.is_list else [text]:
            with noting(found):
                stays = self.any_word and _split(item)[1] in had
                items.append(item if stays else self._one(item, guesses))
        refuse_all(found)
        return Completed("; ".join(items), guesses)
