"""Which fields a form puts first, and which it leaves out."""

from typing import NamedTuple

from app.text.language import N_
from engine.core.abilities import Ability
from engine.core.effects import Condition
from engine.core.sheets import Character, Monster
from engine.magic.powers import Item, Spell
from engine.stunts.rows import Stunt


class Layout(NamedTuple):
    title: str
    """Untranslated."""
    first: str
    """The other keys follow in the order of the class."""
    only: bool = False
    """The other keys are rare, and stay in files."""


LAYOUTS: dict[type, Layout] = {
    Character: Layout(
        N_("New character"),
        "name race class level str dex con int cha hp mana xp "
        "weapons armour shield ammo items coins spells alignment gender",
    ),
    Monster: Layout(
        N_("New monster"),
        "name viability hp attacks routine defence str_bonus dex_bonus con int size vulnerability abilities",
    ),
    Spell: Layout(N_("New spell"), "name class mana range targets casting lasts effect text", only=True),
    Item: Layout(N_("New item"), "name kind effect range lasts charges base price weight text", only=True),
    Condition: Layout(N_("New condition"), "name mods rounds does tick harm obvious text"),
    Ability: Layout(N_("Ability"), "name effect range uses follows", only=True),
    Stunt: Layout(N_("New stunt"), "name action contest check effect range text", only=True),
}

UNASKED = (
    "cs",
    "cs_forms",
    "aliases",
    "ours",
    "text_cs",
    "particulars",
    "worn",
    "dog",
    "breed",
    "hp_left",
    "mana_left",
)
