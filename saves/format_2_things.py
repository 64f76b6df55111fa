"""Steps that bring format 2's counts of things, and its marks on them, up to format 3."""

import json
from collections.abc import Iterator
from itertools import filterfalse
from typing import Any

from engine.core.things import GROUND, PURSE

Raw = dict[str, Any]

_MARKS = ("charges used", "mana stored", "mana written", "mana drained", "keeps", "thirst", "worn", "coated")
_LISTS = {"items": "items", "weapons": "weapons", "ammo-changed": "ammo"}
_RENAMED = {"ammo": "old-shots", "loot": "old-loot", "loot-taken": "old-loot-taken"}


def _is_mark(name: object) -> bool:
    return isinstance(name, str) and ": " in name and name.partition(": ")[0] in _MARKS


def _puts_a_mark(event: Raw) -> bool:
    effect = event.get("effect") if event.get("is") == "effect" else None
    return isinstance(effect, dict) and bool(effect.get("quiet")) and _is_mark(effect.get("name"))


def carry_marks_last(events: list[Raw]) -> list[Raw]:
    """A mark may be about a piece that its bearer has handed on, so it waits until everybody has joined."""
    clock = next((at for at, event in enumerate(events) if event.get("is") == "carried-clock"), 0)
    earlier = events[:clock]
    return [*filterfalse(_puts_a_mark, earlier), *filter(_puts_a_mark, earlier), *events[clock:]]


def name_the_pieces(events: list[Raw]) -> list[Raw]:
    """Turn each event about things into one of `engine.upgrades.things`."""
    upgraded, lost = list[Raw](), set[str]()
    carried_clock = [event for event in events if event.get("is") == "carried-clock"]
    for event in events:
        try:
            if carried_clock and _puts_a_mark(event):  # A carried mark's time runs from the carried clock.
                upgraded += carried_clock if carried_clock[0] not in upgraded else []
            for each in _upgraded(event):
                if each["is"] == "old-count" and each["change"] > 0 and each["item"] in lost:
                    each = each | {"handed_on": True}
                lost |= {each["item"]} if each["is"] == "old-count" and each["change"] < 0 else set()
                lost |= set(each.get("items", ())) if each["is"] == "old-loot-taken" else set()
                upgraded.append(each)
        except (AttributeError, LookupError, TypeError, ValueError):
            upgraded.append(event)  # Loading reports the damage.
    return upgraded


def _count(who: int, item: str, change: int, **more: object) -> Raw:
    return {"is": "old-count", "who": who, "item": item, "change": change, **more}


def _upgraded(event: Raw) -> Iterator[Raw]:
    tag = event["is"]
    if tag in _LISTS:
        yield _count(event["who"], event["item"], event["change"], on=_LISTS[tag])
    elif tag in _RENAMED:
        yield event | {"is": _RENAMED[tag]}
    elif tag == "sheet":
        yield event | {"with_gear": True}
    elif tag == "purse" and event.get("item"):
        yield _count(PURSE, event["item"], event["change"])
    elif tag == "consumed":
        yield _count(event["who"], event["item"], -event["count"], eaten=True)
        if event.get("leaves"):
            yield _count(event["who"], event["leaves"], event["count"], eaten=True)
    elif _puts_a_mark(event):
        yield event | {"is": "old-mark"}
    elif tag == "effect-ended" and _is_mark(event["name"]):
        yield event | {"is": "old-mark-ended"}
    elif tag == "carried-part":
        yield from _upgraded_part(event)
    else:
        yield event


def _upgraded_part(event: Raw) -> Iterator[Raw]:
    name = event["part"]
    if name not in ("purse", "hoard", "worths", "laid-aside"):
        yield event
        return
    part = json.loads(event["json"])
    if name == "worths":
        yield from ({"is": "valued", "item": item, "coppers": n} for item, n in part["coppers"].items())
    elif name == "laid-aside":
        yield {"is": "old-laid-aside", "who": event["who"], **{k: v for k, v in part.items() if k != "aside"}}
    else:
        items = part.pop("items", {})
        yield event | {"json": json.dumps(part)}
        yield from (_count(PURSE if name == "purse" else GROUND, *lot) for lot in items.items())
