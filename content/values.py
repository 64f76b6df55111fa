"""Reading what people write into a field, by the field's type. Files, forms and `edit` all come through here.

Any value may be given as text: `dagger, sling` for a list, `head 4, torso 6` for a table.
"""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import EnumType
from fractions import Fraction
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin

import attrs

from content.ammunition import ammunition_in, with_ammo_by_weapon
from content.effect_lines.reading import read_effect, read_outcomes
from content.genders import is_feminine_form
from content.keys import known_key, spellings
from content.mistakes import Mistakes, below, blamed_key, each_of, noting, placed, refuse_all
from content.naming import row_meant, row_name
from content.part_checks import RESTS_ON, check_field, check_part
from content.places import group_table, read_hexes
from engine.adventuring.traps import Trap
from engine.belongings.lots import check_name, listed, split_names
from engine.board.hexes import Hex
from engine.characters.thief import SKILLS
from engine.core.abilities import Ability
from engine.core.charts import CHARTS, Row, Rulebook
from engine.core.dice import Dice
from engine.core.money import Coins
from engine.core.outcomes import Outcome
from engine.core.refusal import Refusal
from engine.core.schema import Spec, key_of, spec_of
from engine.core.sheets import Attack, Character, Particulars, Sheet, Viability
from engine.core.spelling import fold, printable
from engine.encounters.prepared import Group
from engine.magic.effect_lines import trap_of, with_line
from engine.magic.powers import Power
from engine.stunts.rows import Check

T = TypeVar("T")

_YES, _NO = ("true", "yes", "ano", "on", "1"), ("false", "no", "ne", "off", "0", "")
_WHOLE = re.compile(r"[+-]?(\d{1,12}|\d{1,3}( \d{3}){1,3})", re.ASCII)
_FRACTION = re.compile(r"[+-]?\d{1,9}(/[1-9]\d{0,8}|\.\d{1,2})?", re.ASCII)
_ATTACK = re.compile(r"(.+?)\s+([+-]?\d+(?:/[+-]?\d+){0,2})(?:\s+(\d+-\d+-\d+))?(?:\s+([A-Za-z]))?")
_SEVERAL = re.compile(r"([1-9]) ?[x×]? (.+)")

_ARMS = ("weapons", "off_hand", "shield", "armour", "pieces")

MODIFIED = ("attack", "defence", "initiative", "mobility", "tracking", "str", "dex", "con", "int", "cha")
"""What the `mods` of a condition can add to, besides a thief's skills."""

EFFECT = "effect"
"""The key of an effect line. It is no field: it is read into several."""

_FIELDS: dict[type, Mapping[str, "attrs.Attribute[Any]"]] = {}


def fields_of(cls: type) -> Mapping[str, "attrs.Attribute[Any]"]:
    """By key."""
    if cls not in _FIELDS:
        _FIELDS[cls] = {key_of(field): field for field in attrs.fields(cls)}
    return _FIELDS[cls]


def keys_of(cls: type) -> list[str]:
    """Those that can be written."""
    return [*fields_of(cls), *([EFFECT] if issubclass(cls, Power | Ability) else [])]


def _with_effect(row: T, given: Mapping[str, Any]) -> T:
    """The keys that are given beside a line hold where the line is silent."""
    if EFFECT not in given:
        return row
    if "effects" in given:
        raise Refusal("content.key_twice", text=EFFECT)
    assert isinstance(row, Power | Ability)
    with placed(key=EFFECT):
        return cast(T, with_line(row, given[EFFECT], kept=given))


def _read_some(cls: type, raw: object, book: Rulebook) -> tuple[dict[str, Any], list[Refusal], set[str]]:
    """The fields that can be read, the mistakes in the others, and the keys that those were meant for."""
    if not isinstance(raw, dict):
        raise Refusal("content.not_a_table", text=str(raw))
    fields, values, found, spoilt = fields_of(cls), dict[str, Any](), list[Refusal](), set()
    keys, named = keys_of(cls), list[Particulars]()
    for written, value in raw.items():
        try:
            key = written if written in fields else known_key(written, keys)
        except Refusal as refusal:
            found.append(refusal)
            spoilt |= {known_key(str(near), keys) for near in [refusal.details["nearest"]] if near}
            continue
        if (key if key == EFFECT else fields[key].name) in values:
            found.append(Refusal("content.key_twice", text=written))
        try:
            if key == EFFECT:
                values |= {EFFECT: read_effect(_text(value), book)} if value != "" else {}
                continue
            if issubclass(cls, Sheet) and key in _ARMS:
                value = _without_own_names(cls, key, value, book, named)
            values[fields[key].name] = _read_field(cls, key, value, book)
        except Refusal as refusal:
            found += below(written, refusal)
            spoilt.add(key)
    if named:
        values["particulars"] = (*values.get("particulars", ()), *named)
    return values, found, spoilt


def _without_own_names(cls: type, key: str, raw: object, book: Rulebook, named: list[Particulars]) -> object:
    """Take each own name and guise out of a line of arms, and add it to `named`."""
    is_list = get_origin(fields_of(cls)[key].type) is tuple
    items = (listed(raw) if isinstance(raw, str) else _items(raw)) if is_list else [raw]
    plain = []
    for item in items:
        rest, name, guise = split_names(item) if isinstance(item, str) else (item, "", "")
        if name or guise:
            kinds = _read_field(cls, key, rest, book)
            kind = kinds[0] if is_list else kinds
            named.append(
                Particulars(kind=kind, name=name and check_name(name), guise=guise and check_name(guise))
            )
        plain.append(rest)
    return plain if is_list else plain[0]


def read_fields(cls: type, raw: object, book: Rulebook) -> dict[str, Any]:
    """The fields that a table gives, by their Python names."""
    values, found, _spoilt = _read_some(cls, raw, book)
    refuse_all(found)
    return values


def required_keys(cls: type) -> list[str]:
    return [key for key, field in fields_of(cls).items() if field.default is attrs.NOTHING]


def _names_a_woman(raw: Any, book: Rulebook) -> bool:
    """Whether a character's table gives its race or its class in the feminine."""
    return any(
        (row := book.find(CHARTS[chart], str(value))) and is_feminine_form(str(value), row)
        for key, chart in (("race", "races"), ("class", "classes"))
        for written, value in raw.items()
        if fold(written) in map(fold, spellings(key))
    )


def read_whole(cls: type[T], raw: object, book: Rulebook, over: T | None = None) -> T:
    """A checked row or part of one, new or written `over` another. A refusal holds every mistake."""
    values, found, spoilt = _read_some(cls, raw, book)
    fields = fields_of(cls)
    if cls is Character and not getattr(over, "gender", None) and _names_a_woman(raw, book):
        values.setdefault("gender", "female")
    absent = [] if over else [key for key in required_keys(cls) if fields[key].name not in values]
    if lacking := [key for key in absent if key not in spoilt]:
        found.append(Refusal("content.missing_key", text=", ".join(lacking)))
    while not set(absent) - {"name"}:
        given = dict.fromkeys(absent, "") | values
        plain = {name: value for name, value in given.items() if name != EFFECT}
        try:
            row = attrs.evolve(over, **plain) if over else cls(**plain)  # type: ignore[misc]
            whole = checked(_with_effect(row, given), book)
        except Refusal as refusal:
            key = blamed_key(refusal)
            if not found or (key in RESTS_ON and not RESTS_ON[key] & spoilt):
                found.append(refusal)
            if key not in values or key in required_keys(cls):
                break
            del values[key]  # The check stops at a fault, and may find another without this one.
            spoilt.add(key)
        else:
            refuse_all(found)
            return whole
    raise Mistakes(found)


def checked(value: T, book: Rulebook) -> T:
    """A row, or a part of one, whose fields agree."""
    check_part(value, book)
    whole: Any = value.checked(book) if isinstance(value, Row) else value
    return cast(T, with_ammo_by_weapon(book, whole) if isinstance(whole, Sheet) else whole)


def _read_field(cls: type, key: str, raw: object, book: Rulebook) -> Any:
    field = fields_of(cls)[key]
    if key == "ammo":
        return _read_ammo(field, raw, book)
    if key == "weapons" and cls is Character:
        raw = [each for item in _items(raw) for each in _so_many_weapons(item, book)]
    elif key == "price" and isinstance(raw, str) and (coppers := Coins.read(raw)) is not None:
        raw = int(coppers)
    value = read_value(field.type, spec_of(field), raw, book)
    check_field(cls, key, value, book)
    return {_modified(what, book): n for what, n in value.items()} if key == "mods" else value


def _modified(written: str, book: Rulebook) -> str:
    """A word that no rule asks for is only shown beside the condition."""
    with suppress(Refusal):
        return known_key(written, MODIFIED)
    skill = book.find(SKILLS, written)
    return skill.name if skill else written


def _so_many_weapons(item: object, book: Rulebook) -> list[object]:
    """`2 dýky`."""
    several = _SEVERAL.fullmatch(item) if isinstance(item, str) else None
    return (
        [several[2]] * int(several[1]) if several and not row_meant("weapons", several[0], book) else [item]
    )


def _read_ammo(field: "attrs.Attribute[Any]", raw: object, book: Rulebook) -> dict[str, int]:
    """By the weapon, as in `dlouhý luk: 20`, or by what it shoots, as in `20 šípů`."""
    entries = [{name: count} for name, count in raw.items()] if isinstance(raw, dict) else _items(raw)
    ammo, found = dict[str, int](), list[Refusal]()
    for entry in entries:
        with noting(found):
            try:
                counts = read_value(field.type, spec_of(field), entry, book)
            except Refusal:
                lot = ammunition_in(book, as_text(entry))
                if lot is None:
                    raise
                counts = {lot.name: lot.number}
            if twice := counts.keys() & ammo.keys():
                raise Refusal("content.key_twice", text=twice.pop())
            ammo |= counts
    refuse_all(found)
    return ammo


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
    if kind == tuple[Outcome, ...] and isinstance(raw, str):
        return read_outcomes(raw, book) if raw else ()
    if kind is Trap and isinstance(raw, str):
        return trap_of(read_effect(raw, book))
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
    return checked(raw, book) if isinstance(raw, kind) else read_whole(kind, raw, book)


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
    values, found = [], list[Refusal]()
    for number, (kind, item) in enumerate(zip(kinds, items, strict=True), 1):
        try:
            values.append(read_value(kind, spec, item, book))
        except Refusal as refusal:
            found += below(number, refusal) if attrs.has(kind) else each_of(refusal)
    refuse_all(found)
    return tuple(values)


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
    table, found = {}, list[Refusal]()
    for written, value in raw.items():
        with noting(found):
            key = (
                row_name(spec.keys_of, written, book)
                if spec.keys_of
                else read_value(key_kind, Spec(), written, book)
            )
            if key in table:
                raise Refusal("content.key_twice", text=written)
            table[key] = read_value(value_kind, spec, value, book)
    refuse_all(found)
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


def _check_table(text: str) -> dict[str, str]:
    """`dex 7`, `Obr ~ 7`, or the attribute alone."""
    attribute, *danger = re.split(r"[ ~]+", text.strip(), maxsplit=1)
    return {"attribute": attribute} | ({"danger": danger[0]} if danger else {})


FROM_TEXT: dict[type, Callable[[str], object]] = {
    Dice: Dice.parse,
    Viability: Viability.parse,
    Attack: _attack_table,
    Group: group_table,
    Check: _check_table,
}
"""Classes that can be written as one string, each with what turns it into a value or a table."""


def as_text(value: object, name: Callable[[str], str] = str) -> str:
    """A field's value in the form that `read_value` takes back. `name` translates the names of rows."""
    if value is None:
        return ""
    if isinstance(value, Attack):
        ranges = ["-".join(map(str, value.ranges))] if value.ranges else []
        harm = [value.harm] if value.harm != "B" else []
        return " ".join(
            [name(value.name), f"{value.attack}/{value.damage:+}/{value.parry:+}", *ranges, *harm]
        )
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
