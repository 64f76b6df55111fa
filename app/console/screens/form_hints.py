"""What a form says of the field in use."""

# ruff: noqa: E501 - a sentence is easier to find in one piece.

from app.text.language import N_
from engine.core.abilities import Ability
from engine.core.charts import Row
from engine.core.effects import Condition
from engine.core.sheets import Character, Monster, Sheet
from engine.magic.powers import Item, Power, Spell
from engine.stunts.rows import Stunt

_EFFECT = N_(
    "What it does, such as: dex 7 half/2k6 fire per 5 mana, radius 2 · con 6 -/asleep 2 shifts · heal k6 · defence +1"
)
_HINTS: dict[type, dict[str, str]] = {
    Row: {
        "text": N_("What it is, in your own words. Help and lists show it."),
    },
    Sheet: {
        "mana": N_("Leave it empty for the figure of the class's table, which grows with the level."),
        "shield": N_("“yes” for an ordinary one, or its name."),
        "ammo": N_("Such as: 20 bolts, or long bow: 20. If it is not given, shots are not counted."),
        "items": N_("Such as: 3 torches, rope, 5 days of food, 20 bolts. A name in quotes stays as it is."),
        "coins": N_("Such as: 12 zl 5 st. A bare number is gold."),
        "spells": N_("The spells that it knows, such as: blue bolts, light"),
        "protection": N_("Armour by body part, under `arms`, such as: head 4, torso 6, arms 5, legs 5"),
        "vulnerability": N_(
            "A kind, letters with factors, or both, such as: undead, or animal + M, but K 1/2"
        ),
        "attacks_per_round": N_("Such as: 2, or 3/2"),
        "gender": N_("The gender of Czech words about it. Leave it empty, and its name decides."),
    },
    Character: {
        "weapons": N_("The first is in hand. Such as: battle axe, 2 daggers, light crossbow"),
        "metals": N_("What its gear is made of, such as: long sword: silver steel"),
    },
    Monster: {
        "attacks": N_("Name attack/damage/parry, such as: claw 5/+1, bite 7/+2, spit 4 5-10-15"),
        "routine": N_("The attacks of one round, such as: claw, claw, bite"),
        "viability": N_("So many k8 of hp, such as: 2, 3+1, 1/2"),
        "abilities": N_("A breath, a venom, a gaze and the like."),
    },
    Ability: {
        "range": N_("How far it reaches, in fathoms."),
        "uses": N_("How many times a day; 0 is without limit."),
        "follows": N_("The attacks after whose wound it works by itself, as a venom does, such as: bite"),
        "effect": _EFFECT,
    },
    Condition: {
        "mods": N_("What it adds to, and how much, such as: attack -2, defence +1, str +3"),
        "rounds": N_("How long it lasts unless you say otherwise; 0 is until cleared."),
        "several": N_("Whether each spell cast on the place adds it again, with its own duration."),
        "lack_of": N_("With the setting `hunger`, its figures add up for each day without this."),
        "tick": N_("The damage each round, such as: k6"),
        "harm": N_("A letter of vulnerability, or its word: fire, lightning, poison, psychic spell."),
        "initiative_for": N_("What its bonus to initiative may be spent on."),
        "does": N_("What it does to its bearer; any number of these."),
        "obvious": N_("Whether the players see it on an enemy."),
    },
    Power: {
        "mana": N_("The cost in mags, such as: 4"),
        "range": N_("In fathoms. Empty is by touch, and then on its user unless another is named."),
        "targets": N_("The most targets that can be named. With 0 it works on its user."),
        "lasts": N_("How long its conditions last, such as: 3 rounds, or 1-3 shifts"),
        "effect": _EFFECT,
    },
    Spell: {
        "class": N_("The class whose spell it is."),
        "casting": N_("How long it takes to cast, such as: 2 rounds"),
    },
    Item: {
        "kind": N_(
            "A ring or a worn thing is put on, and gear is a weapon, armour or shield. The others are used up."
        ),
        "price": N_("The cost of its ingredients, which is also its price, such as: 15 zl"),
        "weight": N_("In coins, 20 to the kilogram."),
        "base": N_("The weapon, armour or shield that it is made from."),
        "charges": N_("How many times it can be used; 0 is without limit."),
    },
    Stunt: {
        "action": N_("What it costs in a fight."),
        "contest": N_("The actor and the target roll on this, and the effect falls on a target who loses."),
        "check": N_("In place of a contest: what the actor has to roll, such as: dex 7"),
    },
}


def hint_for(cls: type, key: str) -> str:
    """Untranslated, and empty where the key says it all."""
    return next((_HINTS[base][key] for base in cls.__mro__ if key in _HINTS.get(base, ())), "")
