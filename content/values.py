"""Reading what people write into a field, by the field's type. Files, forms and `edit` all come through here.

Any value may be given as text: `dagger, sling` for a list, `head 4, torso 6` for a table.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from enum import EnumType
from fractions import Fraction
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

import attrs

from content.keys import known_key
from content.places import group_table, read_hexes
from engine.board.hexes import Hex
from engine.core.charts import CHARTS, Row, Rulebook
from engine.core.dice import Dice
from engine.core.refusal import Refusal
from engine.core.schema import Spec, key_of, spec_of
from engine.core.sheets import Attack, Viability
from engine.core.spelling import fold, nearest, printable
from engine.encounters.prepared import Group

T = TypeVar("T")

_YES, _NO = ("true", "yes", "ano", "on", "1"), ("false", "no", "ne", "off", "0", "")
_WHOLE = re.compile(r"[+-]?(\d{1,12}|\d{1,3}( \d{3}){1,3})", re.ASCII)
_FRACTION = re.compile(r"[+-]?\d{1,9}(/[1-9]\d{0,8}|\.\d{1,2})?", re.ASCII)
_ATTACK = re.compile(r"(.+?)\s+([+-]?\d+(?:/[+-]?\d+){0,2})(?:\s+(\d+-\d+-\d+))?(?:\s+([A-Za-z]))?")


@contextmanager
def placed(**place: str | int) -> Iterator[None]:
    """Add to a refusal where in a file it arose. The innermost place of each kind stands."""
    try:
        yield
    except Refusal as refusal:
        raise _at(refusal, **place) from None


def _at(refusal: Refusal, **place: str | int) -> Refusal:
    return Refusal(refusal.code, **{**place, **refusal.details})


_FIELDS: dict[type, Mapping[str, "attrs.Attribute[Any]"]] = {}


def fields_of(cls: type) -> Mapping[str, "attrs.Attribute[Any]"]:
    """By key."""
    if cls not in _FIELDS:
        _FIELDS[cls] = {key_of(field): field for field in attrs.fields(cls)}
    return _FIELDS[cls]


def read_fields(cls: type, raw: object, book: Rulebook) -> dict[str, Any]:
    """The fields that a table gives, by their Python names."""
    if not isinstance(raw, dict):
        raise Refusal("content.not_a_table", text=str(raw))
    fields, values = fields_of(cls), {}
    for written, value in raw.items():
        field = fields.get(written) or fields[known_key(written, fields)]
        if field.name in values:
            raise Refusal("content.key_twice", text=written)
        try:
            values[field.name] = read_value(field.type, spec_of(field), value, book)
        except Refusal as refusal:
            raise _at(refusal, key=written) from None
    return values


def build(cls: type[T], values: dict[str, Any]) -> T:
    lacking = [
        key for key, f in fields_of(cls).items() if f.default is attrs.NOTHING and f.name not in values
    ]
    if lacking:
        raise Refusal("content.missing_key", text=", ".join(lacking))
    return cls(**values)


def read_value(kind: Any, spec: Spec, raw: object, book: Rulebook) -> Any:
    if spec.as_written:
        return raw
    if kind is str:
        return _read_name(spec, raw, book) if spec.of else _text(raw)
    if kind in (int, Fraction):
        return _read_number(kind, spec, raw)
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        (inner,) = (argument for argument in arguments if argument is not NoneType)
        return None if raw == "" else read_value(inner, spec, raw, book)
    if origin is Literal:
        return known_key(_text(raw), arguments, "content.unknown_value")
    if kind == tuple[Hex, ...]:
        return read_hexes(" ".join(map(_text, _items(raw))))
    if kind == tuple[int, ...] and isinstance(raw, str):
        raw = re.sub(r"(?<=\d)\s*[x×]\s*(?=\d)", ",", raw)
    if origin is tuple:
        return _read_list(arguments, spec, raw, book)
    if origin is Mapping:
        return _read_table(arguments, spec, raw, book)
    if isinstance(kind, EnumType):
        return kind(known_key(_text(raw), map(str, kind), "content.unknown_value"))
    if kind is bool:
        return _read_flag(raw)
    if kind in FROM_TEXT and not isinstance(raw, dict):
        raw = FROM_TEXT[kind](_text(raw))
    value = raw if isinstance(raw, kind) else build(kind, read_fields(kind, raw, book))
    return value.checked(book) if isinstance(value, Row) else value


def _text(raw: object) -> str:
    if isinstance(raw, bool) or not isinstance(raw, str | int | float):
        raise Refusal("content.not_text", text=str(raw))
    return printable(str(raw))


def _read_flag(raw: object) -> bool:
    if fold(str(raw)) not in _YES + _NO:
        raise Refusal("content.not_a_flag", text=str(raw))
    return fold(str(raw)) in _YES


def _read_number(kind: type, spec: Spec, raw: object) -> int | Fraction:
    text = fold(str(int(raw) if isinstance(raw, float) and raw.is_integer() else raw)).replace("⁄", "/")
    if not (_WHOLE if kind is int else _FRACTION).fullmatch(text):
        raise Refusal("content.not_a_number", text=str(raw))
    number = int(text.replace(" ", "")) if kind is int else Fraction(text)
    if not spec.low <= number <= spec.high:
        raise Refusal("content.out_of_range", text=str(raw), low=spec.low, high=spec.high)
    return number


def row_name(charts: str, written: str, book: Rulebook) -> str:
    """The key of the row that is meant, in any of these charts."""
    among = [CHARTS[name] for name in charts.split()]
    for chart in among:
        if row := book.find(chart, written):
            return str(row.name)
    valid = [spelling for chart in among for row in book[chart].values() for spelling in row.spellings]
    raise Refusal("content.unknown_value", text=written, nearest=nearest(written, valid))


def _read_name(spec: Spec, raw: object, book: Rulebook) -> str:
    if spec.true_means and fold(str(raw)) in _YES + _NO:
        return spec.true_means if _read_flag(raw) else ""
    return row_name(spec.of, _text(raw), book) if raw != "" else ""


def _items(raw: object) -> list[Any]:
    if isinstance(raw, str):
        return [item.strip() for item in re.split("[,;]", raw) if item.strip()]
    return raw if isinstance(raw, list) else [raw]


def _read_list(arguments: tuple[Any, ...], spec: Spec, raw: object, book: Rulebook) -> tuple[Any, ...]:
    items = _items(raw)
    kinds = [arguments[0]] * len(items) if arguments[-1] is ... else arguments
    if len(kinds) != len(items):
        raise Refusal("content.wrong_count", count=len(kinds))
    if spec.of and "" in items:
        raise Refusal("content.unknown_value", text="")
    return tuple(read_value(kind, spec, item, book) for kind, item in zip(kinds, items, strict=True))


def _read_table(arguments: tuple[Any, ...], spec: Spec, raw: object, book: Rulebook) -> dict[Any, Any]:
    if isinstance(raw, str):
        pairs = [
            re.split(r"\s*[:=]\s*", i, maxsplit=1) if re.search("[:=]", i) else i.rsplit(" ", 1)
            for i in _items(raw)
        ]
        raw = dict(pairs) if all(len(pair) == 2 for pair in pairs) else raw
    if not isinstance(raw, dict):
        raise Refusal("content.not_a_table", text=str(raw))
    key_kind, value_kind = arguments
    table = {}
    for written, value in raw.items():
        key = (
            row_name(spec.keys_of, written, book)
            if spec.keys_of
            else read_value(key_kind, Spec(), written, book)
        )
        if key in table:
            raise Refusal("content.key_twice", text=written)
        table[key] = read_value(value_kind, spec, value, book)
    return {key: value for key, value in table.items() if value != ""}


def _attack_table(text: str) -> dict[str, Any]:
    """`name attack/damage/parry short-medium-long letter`, of which all after the attack is optional."""
    match = _ATTACK.fullmatch(text.replace("−", "-"))
    if not match:
        raise Refusal("content.not_an_attack", text=text)
    table: dict[str, Any] = dict(zip(("attack", "damage", "parry"), match[2].split("/"), strict=False))
    return table | {
        "name": match[1],
        "ranges": match[3].split("-") if match[3] else [],
        "harm": match[4] or "B",
    }


FROM_TEXT: dict[type, Callable[[str], object]] = {
    Dice: Dice.parse,
    Viability: Viability.parse,
    Attack: _attack_table,
    Group: group_table,
}
"""Classes that can be written as one string, each with what turns it into a value or a table."""


def as_text(value: object, name: Callable[[str], str] = str) -> str:
    """A field's value in the form that `read_value` takes back. `name` translates the names of rows."""
    if value is None:
        return ""
    if isinstance(value, Attack):
        ranges = ["-".join(map(str, value.ranges))] if value.ranges else []
        harm = [value.harm] if value.harm != "B" else []
        return " ".join([value.name, f"{value.attack}/{value.damage:+}/{value.parry:+}", *ranges, *harm])
    if isinstance(value, tuple):
        return ", ".join(as_text(item, name) for item in value)
    if isinstance(value, Mapping):
        return ", ".join(f"{name(key)}: {as_text(item, name)}" for key, item in value.items())
    return (
        name(value)
        if isinstance(value, str)
        else str(value).lower()
        if isinstance(value, bool)
        else str(value)
    )
