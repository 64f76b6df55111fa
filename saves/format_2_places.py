"""Steps that bring format 2's events about places, and about those who are away, up to format 3."""

import json
from collections.abc import Iterator
from typing import Any

from engine.core.dice import Dice

Raw = dict[str, Any]

_PARTS_OF_A_CREATURE = (
    "bleeding blocked consulted embers labour laid-aside last-rest lunge mended nerve orders pace"
    " remembered strain unloaded"
).split()


def drop_empty_steps(events: list[Raw]) -> list[Raw]:
    """Leave out each `stepped` event in which nobody steps."""
    return [event for event in events if event.get("is") != "stepped" or event.get("who") != ""]


def rebuild_those_met_again(events: list[Raw]) -> list[Raw]:
    """Format 2 brought a dungeon's creature back without its parts, and the evening went on from that."""
    upgraded = []
    for event in events:
        if event.get("is") == "met-again":
            upgraded.append({"is": "rebuilt", "who": event.get("who"), "lost_parts": _PARTS_OF_A_CREATURE})
        upgraded.append(event)
    return upgraded


def carry_the_absent_whole(events: list[Raw]) -> list[Raw]:
    """Turn the records of people and residents, which lay in the JSON of two parts, into creatures."""
    kept: list[Raw] = []
    absent: list[Raw] = []
    for event in events:
        if event.get("is") == "carried-clock":
            kept, absent = [*kept, *absent], []
        try:
            rest, creatures = _without_records(event)
        except (AttributeError, LookupError, TypeError, ValueError):
            rest, creatures = [event], []  # Loading reports the damage.
        kept += rest
        absent += creatures
    return [*kept, *absent]


def _without_records(event: Raw) -> tuple[list[Raw], list[Raw]]:
    """What is left of the event, and the events of the creatures that were recorded in it."""
    creatures: list[Raw] = []
    if event.get("is") != "carried-part" or event["part"] not in ("people", "dungeons"):
        return [event], []
    part = json.loads(event["json"])
    if event["part"] == "people":
        for person in part["absent"]:
            creatures += _absent_creature(person["identity"], person, in_mind=True)
        return [], creatures
    for site in part.get("sites", {}).values():
        for level in site.get("levels", {}).values():
            for who, resident in level.get("residents", {}).items():
                creatures += _absent_creature(resident["id"], resident, in_mind=False)
                level["residents"][who] = {"room": resident["room"], "token": resident.get("token")}
    return [event | {"json": json.dumps(part, ensure_ascii=False)}], creatures


def _absent_creature(who: int, record: Raw, in_mind: bool) -> Iterator[Raw]:
    """The events that make a creature from a person's or a resident's record, as any other is carried."""
    known: Raw = {key: record[key] for key in ("label", "side", "sheet", "hidden") if key in record}
    yield {"is": "joined", "who": who, "batch": record.get("batch", who), **known}
    yield {"is": "carried", "who": who, "hp": record["hp"], "status": record["status"]}
    for effect in record["effects"]:
        yield {"is": "effect", "who": who, "effect": _effect(effect)}
    for name in record.get("secret_effects", ()):
        yield {"is": "effect-veiled", "who": who, "name": name}
    if in_mind:
        yield {"is": "carried-part", "who": who, "part": "remembered", "json": '{"wanted": true}'}
    yield {"is": "carried-absent", "who": who, "since": record["since"], "in_mind": in_mind}


def _effect(as_json: Raw) -> Raw:
    effect = {key: value for key, value in as_json.items() if key not in ("does", "other")}
    return effect | {"tick": str(_dice(effect["tick"]))} if "tick" in effect else effect


def _dice(as_json: Raw) -> Dice:
    fields: Raw = as_json | {"plus": tuple(map(_dice, as_json.get("plus", ())))}
    return Dice(**fields)
