"""A spell or a thing of the GM's that is given an effect, with what its name and its line say of the rest."""

import re
from typing import Any, TypeVar, get_args

from attrs import evolve

from engine.core.outcomes import Attribute, EffectLine
from engine.core.spelling import fold
from engine.magic.effect_lines import figures_outcome, line_of_holder, with_line
from engine.magic.powers import Item, Power, Spell

P = TypeVar("P", bound=Power)

USUAL_RANGE = 20
"""In fathoms: ours, for a new spell or thing that is aimed at foes."""
USUAL_CHARGES = 10
"""Ours, for a wand or a rod whose charges nobody has given."""
_WORN = ("ring", "worn")
_KINDS = {
    "potion": r"lektvar\w*|kapky|odvar\w*|mast|elixir\w*|napoj\w*|potions?|draught",
    "scroll": r"svit(?:ek|ky|ku)|scrolls?",
    "ring": r"prsten\w*|prstyn\w*|rings?",
    "worn": r"plast|plaste|plastik|opas(?:ek|ky)|pas|amulet\w*|talisman\w*|nahrdelnik|naram(?:ek|ky)"
    r"|privesek|medailon"
    r"|celenka|boty|rukavice|koruna|broz|cloak|belt|girdle|necklace|bracers?|pendant|circlet|boots|gloves"
    r"|gauntlets|brooch",
    "tool": r"hulk[ay]|zezlo|wand|rod",
}


def kind_by_name(name: str) -> str:
    """The `kind` of item that a name such as `prsten ochrany` says, or nothing."""
    found = ((re.search(rf"\b(?:{words})\b", fold(name)), kind) for kind, words in _KINDS.items())
    return min(((match.start(), kind) for match, kind in found if match), default=(0, ""))[1]


def charges_by_name(name: str) -> int:
    """How many uses a new thing has unless it is told otherwise. 0 is no limit."""
    return {"potion": 1, "scroll": 1, "tool": USUAL_CHARGES}.get(kind_by_name(name), 0)


def is_for_foes(line: EffectLine) -> bool:
    harms = any(outcome.is_harmful for outcome in line.outcomes) and not line.only_changes_figures
    return bool(line.trap or line.has_area) or harms


def line_of_spell(spell: Spell) -> EffectLine:
    """For a wand or a scroll that does what the spell does with its least mana."""
    line = line_of_holder(spell)
    if spell.buys in ("rounds", "shifts"):
        timed = (
            evolve(o, lasts=o.lasts or f"1 {spell.buys[:-1]}") for o in line.outcomes if o.do == "condition"
        )
        line = evolve(line, outcomes=(*(o for o in line.outcomes if o.do != "condition"), *timed))
    return evolve(line, range=spell.range, mana=spell.mana)


def _is_named_as_worn(row: Power) -> bool:
    return isinstance(row, Item) and row.kind == "tool" and kind_by_name(row.name) in _WORN


def as_meant_for(row: Power, line: EffectLine) -> EffectLine:
    """Of a worn thing, `síla 21` is the wearer's score, and not a roll with no outcome."""
    is_worn = isinstance(row, Item) and (row.kind in _WORN or _is_named_as_worn(row))
    is_bare = len(line.trap) == 1 and line == EffectLine(trap=line.trap, danger=line.danger)
    changes_its_roll = row.trap == line.trap and row.effects
    if not (is_worn and is_bare and line.trap[0] in get_args(Attribute)) or changes_its_roll:
        return line
    return EffectLine(outcomes=(figures_outcome({}, {line.trap[0]: line.danger}),))


def defined(row: P, line: EffectLine, is_new: bool) -> P:
    """The row with this effect. A new one gets the kind that its name says, and a range if it is for foes."""
    line = as_meant_for(row, line)
    kind: Any
    if not is_new and isinstance(row, Item) and _is_named_as_worn(row) and line.only_changes_figures:
        kind = kind_by_name(row.name)  # An earlier line has made it a thing to use.
        row = evolve(row, kind=kind, charges=0, range=None, targets=1)
    elif is_new and isinstance(row, Item):
        kind = kind_by_name(row.name) or ("worn" if line.only_changes_figures else "tool")
        row = evolve(row, kind=kind, charges=charges_by_name(row.name) or row.charges)
    elif isinstance(row, Item) and not (row.effects or row.charges or row.text):
        row = evolve(row, charges=charges_by_name(row.name))
    is_drunk_or_worn = isinstance(row, Item) and (row.kind in ("potion", "gear") or line.only_changes_figures)
    if (is_new or not row.effects) and isinstance(row, Item | Spell) and row.range is None and row.targets:
        row = (
            evolve(row, range=USUAL_RANGE)
            if is_for_foes(line) and not is_drunk_or_worn and not row.text
            else row
        )
    return evolve(with_line(row, line), ours=False)
