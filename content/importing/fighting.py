"""A stat block's attacks and defence."""

import re
from itertools import count
from typing import Any

from content.importing.draft import Draft
from content.importing.entries import Entry
from content.importing.figures import signed
from content.importing.sums import Sum, read_sums
from content.importing.words import COUNT, RATE, parts, plain, rate
from engine.core import limits
from engine.core.spelling import fold
from engine.creatures.gear import WEAPONS, Weapon

_SOME_WEAPON = {
    "luk": "short bow",
    "bow": "short bow",
    "kuse": "light crossbow",
    "crossbow": "light crossbow",
}
MOST_ATTACKS = 20
_HOW_OFTEN = re.compile(r"\b(kol[oae]?|rounds?|utoky|attacks|denne|daily)\b|krat\b")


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


def _multiplied(found: Sum) -> Sum:
    if found.rate == len(found.totals):
        return found._replace(rate=None)  # It only counts what is written out.
    if found.rate and found.rate.denominator == 1 and found.rate <= MOST_ATTACKS and not found.totals[1:]:
        return found._replace(totals=found.totals * int(found.rate), rate=None)
    return found


def _repeated(sums: list[Sum]) -> list[Sum]:
    """Each with a total for every time that it is made. A rate that is left is not a whole number."""
    repeated = []
    for found in sums:
        if found.rate and found.rate.denominator == 1 and not found.may_be_of_all:
            found = _multiplied(found)
        repeated.append(found)
    in_all = sum(len(found.totals) for found in repeated)
    is_one_round = all(found.joint for found in repeated[1:])
    return [
        found._replace(rate=None) if is_one_round and found.rate == in_all else _multiplied(found)
        for found in repeated
    ]


def read_attacks(draft: Draft, entry: Entry) -> None:
    sums, whole = read_sums(entry.value)
    sums = _repeated(sums)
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
        if (
            found.rate is not None
            and not draft.table.get("attacks", [])[1:]
            and 1 < found.rate < MOST_ATTACKS
        ):
            draft.table.setdefault("attacks_per_round", str(found.rate))
        whole &= not _HOW_OFTEN.search(plain(found.name))
        whole &= (
            found.plain
            and not found.plus
            and (found.rate is None or (1 < found.rate < MOST_ATTACKS and len(sums) == 1))
        )
    routines = [names for names in rounds if len(names) > 1]
    if routines:
        draft.table.setdefault("routine", routines[0])
    if any(found.joint == "," for found in sums):
        draft.remark(entry, "import.routine", value=", ".join(draft.table.get("routine", ())))
    if not any(rounds):
        draft.keep(entry, "import.unread")
    elif not whole or routines not in ([], [draft.table.get("routine")]):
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
    elif not whole or sums != [Sum([(defence,)], first.bonus, "", "", True, True, "")]:
        draft.keep(entry, "import.partly", value=defence)


def read_detail(draft: Draft, entry: Entry) -> None:
    """The name, damage or parry of the first attack, on a line or in a column of its own."""
    attacks, value = draft.table.get("attacks"), signed(entry.value)
    if attacks and entry.key == "weapon" and len(attacks) == 1 and len(entry.value) <= limits.NAME_LENGTH:
        attacks[0]["name"] = entry.value
        if "routine" in draft.table:
            draft.table["routine"] = [entry.value] * len(draft.table["routine"])
        arm(draft, entry, attacks[0])
    elif attacks and entry.key != "weapon" and value:
        attacks[0][entry.key] = value.number
        if not value.whole:
            draft.keep(entry, "import.partly", value=value.number)
    else:
        draft.keep(entry, "import.unread")


def read_routine(draft: Draft, entry: Entry) -> None:
    names = {fold(attack["name"]) for attack in draft.table.get("attacks", ())}
    if all(fold(name) in names for name in parts(entry.value)):
        draft.table["routine"] = parts(entry.value)
    else:
        read_rate(draft, entry)


def read_rate(draft: Draft, entry: Entry) -> None:
    """`2`, `3/2`, `dva`, `3 za 2 kola`."""
    text = plain(entry.value).rstrip(".")
    text = re.sub(rf"^({COUNT}|\d/\d)(?= ?/ ?kol| za | per |$)", r"\1 utoky", text.replace("1,5", "3/2"))
    match = RATE.fullmatch(text)
    if not match or not draft.put({"attacks_per_round": str(rate(match))}):
        draft.keep(entry, "import.unread")
