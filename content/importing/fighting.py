"""A stat block's attacks and defence."""

from itertools import count
from typing import Any

from content.importing.draft import Draft
from content.importing.entries import Entry
from content.importing.sums import Sum, read_sums
from engine.core.spelling import fold
from engine.creatures.gear import WEAPONS, Weapon

_SOME_WEAPON = {
    "luk": "short bow",
    "bow": "short bow",
    "kuse": "light crossbow",
    "crossbow": "light crossbow",
}
MOST_ATTACKS = 20


def _weapon(draft: Draft, name: str) -> Weapon | None:
    return draft.book.find(WEAPONS, _SOME_WEAPON.get(fold(name), name))


def arm(draft: Draft, entry: Entry, attack: dict[str, Any]) -> None:
    """An attack that is named after a bow or the like is a shot, whose ranges a stat block does not give."""
    weapon = _weapon(draft, attack["name"])
    if weapon and weapon.ranges and not weapon.length and "ranges" not in attack:
        attack["ranges"] = list(weapon.ranges)
        draft.remark(entry, "import.ranges", item=weapon.name, value="/".join(map(str, weapon.ranges)))


def _add(draft: Draft, entry: Entry, name: str, figures: tuple[int, ...]) -> dict[str, Any]:
    """Attacks that are alike are one. Those that share only a name are numbered."""
    attacks: list[dict[str, Any]] = draft.table.setdefault("attacks", [])
    numbers = dict(zip(("attack", "damage", "parry"), (*figures, 0, 0), strict=False))
    by_name = {fold(attack["name"]): attack for attack in attacks}
    for number in count(1):
        attack = {"name": name if number == 1 else f"{name} {number}", **numbers}
        known = by_name.get(fold(attack["name"]))
        if known is None:
            attacks.append(attack)
            arm(draft, entry, attack)
            break
        if all(known[key] == value for key, value in numbers.items()):
            return known
    return attack


def _with_weapon(draft: Draft, entry: Entry, found: Sum) -> Sum:
    """`+5 + dlouhý luk` is a bonus and a weapon. `+3 + síla zbraně` is a bonus and no attack yet."""
    if found.bonus is not None or not found.plus:
        return found
    bonus = found.totals[0][0]
    if weapon := _weapon(draft, found.plus):
        figures = (max(0, bonus + weapon.strength), weapon.damage, weapon.parry if weapon.length else 0)
        draft.remark(entry, "import.weapon", item=weapon.name, value=f"{figures[0]}/{figures[1]:+}")
        return found._replace(totals=[figures], bonus=bonus, name=found.plus, plus="")
    if "zbran" in fold(found.plus) or "weapon" in fold(found.plus):
        return found._replace(totals=[], bonus=bonus)
    return found


def read_attacks(draft: Draft, entry: Entry) -> None:
    sums, whole = read_sums(entry.value)
    if sum(len(found.totals) for found in sums) + len(draft.table.get("attacks", ())) > MOST_ATTACKS:
        sums = []
    # Commas part the claws and teeth of one round, but also the weapons that a creature chooses from.
    sums = [s._replace(joint="") if s.joint == "," and _weapon(draft, s.name or s.plus) else s for s in sums]
    rounds: list[list[str]] = [[]]
    for found in (_with_weapon(draft, entry, found) for found in sums):
        if not found.joint:
            rounds.append([])
        names = found.name.split(",")
        if len(names) != len(found.totals):
            names = [found.name.replace(",", ", ") or draft.unnamed_attack] * len(found.totals)
        attacks = [
            _add(draft, entry, name or draft.unnamed_attack, figures)
            for name, figures in zip(names, found.totals, strict=True)
        ]
        rounds[-1] += [attack["name"] for attack in attacks]
        if found.bonus is not None and not any("ranges" in attack for attack in attacks):
            draft.table.setdefault("str_bonus", found.bonus)
        if not found.adds_up:
            draft.keep(entry, "import.sum", value=found.totals[0][0])
        whole &= found.plain and not found.plus
    routines = [names for names in rounds if len(names) > 1]
    if routines:
        draft.table.setdefault("routine", routines[0])
    if any(found.joint == "," for found in sums):
        draft.remark(entry, "import.routine", value=", ".join(draft.table.get("routine", ())))
    if not any(rounds):
        draft.keep(entry, "import.unread")
    elif not whole or len(routines) > 1:
        read = ", ".join(f"{a['name']} {a['attack']}/{a['damage']:+}" for a in draft.table["attacks"])
        draft.keep(entry, "import.partly", value=read)


def read_defence(draft: Draft, entry: Entry) -> None:
    """A printed defence has the shield in it already."""
    sums, whole = read_sums(entry.value)
    if not sums:
        draft.keep(entry, "import.unread")
        return
    first = sums[0]
    draft.table["defence"] = defence = first.totals[0][0]
    if first.bonus is not None:
        draft.table.setdefault("dex_bonus", first.bonus)
    if not first.adds_up:
        draft.keep(entry, "import.sum", value=defence)
    elif not whole or not first.plain or first.name or first.plus or sums[1:] or first.totals != [(defence,)]:
        draft.keep(entry, "import.partly", value=defence)
