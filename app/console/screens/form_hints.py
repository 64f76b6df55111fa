"""What a form says of the field in use."""

# ruff: noqa: E501 - a sentence is easier to find in one piece.

from app.text.language import N_
from engine.core.abilities import Ability
from engine.core.charts import Row
from engine.core.effects import Condition
from engine.core.sheets import Character, Monster, Sheet
from engine.magic.powers import Item, Outcome, Power, Spell, Traits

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
        "trap": N_("What each target rolls to resist, such as: dex, or int, roz"),
        "danger": N_("The number that the saving roll must reach, such as: 7"),
        "lucky": N_("The damage to one who makes the saving roll, such as: k6"),
        "unlucky": N_("The damage to one who fails it, such as: 3k6, or 2-12"),
        "attack": N_("In place of a saving roll: an attack number, which is met as a missile is."),
        "damage": N_("Adds to the wound of that attack."),
        "breath": N_("Whether a magic shield takes that attack for a dragon's breath."),
        "harm": N_("A letter of vulnerability, or its word: fire, lightning, poison, psychic spell."),
        "condition": N_("What falls on whoever is unlucky or hit, such as: slowed"),
        "rounds": N_("How many rounds the condition lasts, such as: k6"),
        "range": N_("How far it reaches, in fathoms."),
        "cone": N_("Whether, on a map, it strikes everybody in a wedge as long as its range."),
        "radius": N_("On a map it strikes everybody within so many fathoms of where it is aimed."),
        "uses": N_("How many times a day; 0 is without limit."),
        "short": N_("Whether it is only a short action."),
        "follows": N_("The attacks after whose wound it works by itself, as a venom does, such as: bite"),
    },
    Condition: {
        "mods": N_("What it adds to, and how much, such as: attack -2, defence +1, str +3"),
        "rounds": N_("How long it lasts unless you say otherwise; 0 is until cleared."),
        "several": N_("Whether each spell that lays it on the place lays one more, with a time of its own."),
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
        "least_range": N_("Nothing nearer than this can be aimed at, in fathoms."),
        "targets": N_("The most that can be named. With 0 it works on its user."),
        "unaimed": N_("Whether it makes sense with no target too, as a light does."),
        "radius": N_("On a map it catches everybody within so many fathoms of where it is aimed."),
        "only": N_("It works only on these kinds of creature."),
        "largest": N_("The largest size that it works on."),
        "least_int": N_("The least INT that its target must have."),
        "most_load": N_("The most that its target may carry, in coins; 0 is without limit."),
        "viability": N_("The total viability of the targets that it can hold, such as: 2-4"),
        "hit": N_("The chance to hit each target, in percent."),
        "trap": N_("What each target rolls to resist, such as: dex, or int, roz"),
        "danger": N_("The number that the saving roll must reach, such as: 7"),
        "rebounds": N_("Whether it strikes its user when a target resists."),
        "harm": N_("A letter of vulnerability, or its word: fire, lightning, poison, psychic spell."),
        "lasts": N_("How long its conditions last, such as: 3 rounds, or 1-3 shifts"),
        "effects": N_("What it does, in order: damage, healing, a condition and so on."),
        "obvious": N_("Whether the players are told that this is what has hurt or healed."),
        "judged": N_("Whether some of it is left to you. The log then shows its text."),
    },
    Spell: {
        "class": N_("The class whose spell it is."),
        "per_viability": N_("More mana for each point of the targets' viability."),
        "buys": N_("What more mana buys more of."),
        "more": N_("The mana for each further one of what it buys, if that differs from the first."),
        "casting": N_("How long it takes to cast, such as: 2 rounds"),
        "short": N_("Whether it is only a short action."),
        "sure_range": N_("Up to so many fathoms it never fails for the distance."),
        "fades": N_("The percent lost for each further stretch as long as the sure range."),
        "fragile": N_("Whether it ends when its bearer attacks, casts, speaks or uses an ability."),
    },
    Item: {
        "kind": N_(
            "A ring or a worn thing is put on, and gear is a weapon, armour or shield. The others are used up."
        ),
        "mana": N_("What making it costs in mags."),
        "price": N_("Of its ingredients, which is also what it is bought for, such as: 15 zl"),
        "weight": N_("In coins, 20 to the kilogram."),
        "making": N_("How long an alchemist takes, such as: 2 shifts. Without, nobody makes it."),
        "home": N_("Whether it can be made only at home."),
        "base": N_("The weapon, armour or shield that it is made from."),
        "sphere": N_(
            "The sphere of its lasting magic; 0 is none. A bag of weightlessness does not take such a thing."
        ),
        "any_mana": N_("Whether its maker decides how much mana goes into it."),
        "charges": N_("How many times it can be used; 0 is without limit."),
        "halves": N_("Whether half a dose can be taken. A whole one then takes two charges."),
        "pause": N_("Another dose within this time has the effects marked “again”, such as: 6 shifts"),
        "coats": N_("Whether it can be smeared on a weapon."),
        "delay": N_("The time until it works, such as: 1-3 rounds"),
        "warning": N_("The condition of those whom it will catch once its delay is over."),
        "keeps": N_("The time until one that was made spoils, such as: 1 year"),
        "unstable": N_("Whether it goes off at the end of that time, rather than spoils."),
        "spells": N_("The spells that its holder can cast from it, such as: fire, light"),
        "daily_mana": N_("The mana that it has for those spells each day."),
        "holds_mana": N_("Whether an alchemist keeps mana and ingredients in it."),
        "traits": N_("What holds while it is worn or in hand: bonuses, wards and the like."),
    },
    Outcome: {
        "do": N_("The kind of effect."),
        "on": N_("Whom it falls on."),
        "amount": N_("Dice, a range or a number, such as: 2k6+1, or 3-8"),
        "lucky": N_("The amount for one who makes the saving roll; without it, nothing."),
        "by_size": N_("How many times it is rolled for each size from A0 to E, such as: 1, 1, 1, 3, 10, 50"),
        "condition": N_('A known condition or a word of your own, such as: slowed, or "stone skin"'),
        "conditions": N_("Those that it ends, such as: paralysed, blinded"),
        "lasts": N_("How long, if not as the whole spell or item says, such as: 3 rounds"),
        "lucky_lasts": N_("How long for one who makes the saving roll; without it, not at all."),
        "mods": N_("What it adds to, and how much, such as: attack -2, defence +1, str +3"),
        "sets": N_("Attributes that it fixes at a score, such as: cha 21"),
        "cap": N_("No attribute is raised above this; 0 is without limit."),
        "share": N_("What is left of the body's size, such as: 1/2"),
        "figure": N_("A number that is worked out from the load, and shown with the condition."),
        "traits": N_("What holds while the condition lasts: bonuses, wards and the like."),
        "item": N_("The thing that is given, such as: torch"),
        "faces": N_("It happens only on these faces of a k6, such as: 5, 6"),
        "when": N_("It happens only when used in all these ways."),
        "unless": N_("It does not happen when used in any of these ways."),
    },
    Traits: {
        "attack": N_("Adds to attack rolls, such as: 2"),
        "defence": N_("Adds to every defence roll."),
        "melee": N_("Adds to defence against blows from the front."),
        "missiles": N_("Adds to defence against shots from the front."),
        "breath": N_("Adds to defence against a breath from the front."),
        "behind": N_("Adds to defence against attacks from behind, which are never an ambush."),
        "bolts": N_("The percentage of lightning from the front that gets through."),
        "harms": N_("What each kind of harm is multiplied by, such as: fire 1/2, poison 0"),
        "bars": N_("What its bearer cannot do."),
        "slays": N_("Adds to attacks on a kind of creature, such as: undead 6, dragon 2"),
        "keeps_off": N_("Kinds of creature that cannot come to blows with its bearer, such as: undead"),
        "circle": N_("On a map, its wards cover everybody within so many fathoms."),
        "stops_spells": N_(
            "Whether a spell from outside may fail: the chance is the ward's mana over the spell's."
        ),
        "absorbs_spells": N_(
            "Whether a worn item soaks up a spell from afar, on a DEX roll, or else bursts."
        ),
        "suspends": N_("Another condition, which is off meanwhile."),
        "shadow": N_("Shadow damage each round."),
        "thirst": N_("The hp of blood that a worn item drinks a day, for each level of its wearer."),
        "returns": N_("Whether a thrown weapon comes back when it misses."),
        "stealth": N_("Adds so many levels to a thief's moving silently."),
        "lightens": N_("So many coins of what is carried weigh nothing."),
    },
}


def hint_for(cls: type, key: str) -> str:
    """Untranslated, and empty where the key says it all."""
    return next((_HINTS[base][key] for base in cls.__mro__ if key in _HINTS.get(base, ())), "")
