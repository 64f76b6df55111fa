"""Which fields a form puts first, and which it leaves out."""

from typing import NamedTuple

from app.text.language import N_
from engine.core.abilities import Ability
from engine.core.effects import Condition
from engine.core.sheets import Character, Monster
from engine.magic.powers import Do, Item, Outcome, Spell, Traits


class Layout(NamedTuple):
    title: str
    """Untranslated."""
    first: str
    """The other keys follow in the order of the class."""


LAYOUTS: dict[type, Layout] = {
    Character: Layout(
        N_("New character"),
        "name race class level str dex con int cha hp mana xp "
        "weapons armour shield ammo items coins spells alignment",
    ),
    Monster: Layout(
        N_("New monster"),
        "name viability hp attacks routine defence str_bonus dex_bonus con int size vulnerability abilities",
    ),
    Spell: Layout(
        N_("New spell"), "name class mana range targets casting lasts trap danger harm effects text buys more"
    ),
    Item: Layout(
        N_("New item"),
        "name kind lasts effects traits base charges spells daily_mana text price weight mana making",
    ),
    Condition: Layout(N_("New condition"), "name mods rounds does tick harm obvious text"),
    Ability: Layout(
        N_("Ability"), "name trap danger lucky unlucky harm condition rounds range cone uses follows"
    ),
    Outcome: Layout(
        N_("Effect"), "do amount lucky condition conditions item share lasts lucky_lasts mods traits"
    ),
    Traits: Layout(N_("Traits"), "attack defence harms slays"),
}

UNASKED = ("cs", "aliases", "ours", "text_cs", "particulars")

OF_ANY_EFFECT = "do on faces when unless"
OF_AN_EFFECT: dict[Do, str] = {
    "damage": "amount lucky by_size",
    "heal": "amount lucky by_size",
    "condition": "condition lasts lucky_lasts mods sets cap figure traits",
    "cure": "conditions",
    "kill": "",
    "give": "item",
    "teleport": "amount",
    "morph": "condition lasts",
    "shrink": "condition share lasts mods traits",
    "charm": "condition lasts",
    "dispel": "",
    "antidote": "amount",
    "realign": "",
    "vanish": "",
}
"""The keys that each kind of effect makes use of."""


def is_asked(cls: type, do: str, key: str) -> bool:
    own = next((keys for kind, keys in OF_AN_EFFECT.items() if kind == do), "")
    return cls is not Outcome or key in f"{OF_ANY_EFFECT} {own}".split()
