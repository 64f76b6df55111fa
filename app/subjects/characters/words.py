"""Words for characters, their belongings and their gifts."""

from collections.abc import Mapping

from app.text.glossary import MESSAGES, RULES, TERMS, name_of
from app.text.language import N_
from engine.belongings.loot import MAGIC_WORTH
from engine.core.charts import Rulebook
from engine.core.money import Coins


def money(coppers: int) -> str:
    """In zl, st and md, which are the game's own coins in either language."""
    return str(Coins(coppers))


def counted(book: Rulebook, key: str, count: int) -> str:
    """Mana is an amount, so it is given even when it is 1."""
    name = name_of(book, key)
    return name if count == 1 and key != MAGIC_WORTH else f"{name} ×{count}"


def goods(book: Rulebook, items: Mapping[str, int], coppers: int = 0) -> str:
    """Such as `3 zl, rope, torch ×2`."""
    things = [counted(book, name, count) for name, count in items.items()]
    return ", ".join([money(coppers), *things] if coppers else things)


RULES.update(
    {
        "classes": N_("rule: classes"),
        "intimidation": N_("rule: intimidation"),
        "mending": N_("rule: self-healing"),
        "psychic": N_("rule: psychic powers"),
        "tracking": N_("rule: tracking"),
    }
)

TERMS.update(
    {
        "race": N_("race"),
        "class": N_("class"),
        "level": N_("level"),
        "alignment": N_("alignment"),
        "height": N_("height"),
        "weight": N_("weight"),
        "treasure": N_("treasure"),
        "table": N_("by the table"),
        "last level in the table": N_("by the table's last level"),
        "intimidation": N_("intimidation"),
        "many foes": N_("several foes"),
        "self-healing": N_("self-healing"),
        "tracking": N_("tracking"),
        "terrain": N_("terrain"),
        "dog": N_("dog"),
        "old trail": N_("old trail"),
        "more creatures": N_("more creatures"),
        "on the trail": N_("on the trail"),
        "psychic power": N_("psychic power"),
        "fall": N_("fall"),
    }
)

MESSAGES.update(
    {
        "belongings.at_cost": N_(
            "{item}: the listed price is only that of its ingredients. “for” names another."
        ),
        "belongings.has_weight": N_("“weight” goes with one thing that is not in the tables."),
        "belongings.load": N_("{who} now carries {weight} mn: {item}."),
        "belongings.no_coins": N_("There are no coins to split. Name a sum: split 30 zl"),
        "belongings.no_loot": N_("No loot is waiting."),
        "belongings.no_price": N_("“{item}” has no listed price. Name one: for 5 zl."),
        "belongings.no_sharers": N_("No character is here to take a share."),
        "belongings.not_wares": N_("Coins are given and taken, not bought or sold."),
        "belongings.overfilled": N_("{who} has {weight} mn to pack, and bags that tear above {holds}."),
        "classes.accurate": N_("{who} has mastered a weapon: {item}, +{bonus} to attack."),
        "classes.barred": N_("{who} is of a class that may not use this: {item}."),
        "classes.no_dog": N_("No dog is to be had."),
        "classes.no_sense": N_("{who} has no special sense. Hobbits, dwarves, krolls and guard dogs do."),
        "classes.no_gift": N_("{who} does not have this ability: {term}."),
        "creation.no_ranges": N_(
            "“{item}” has no row in the table “{chart}”, so nothing can be rolled for it."
        ),
        "creation.unusual": N_("{term} {score} is outside this race's and class's {low}–{high}."),
        "intimidation.nobody": N_("There is nobody to intimidate."),
        "intimidation.too_clever": N_("{target} has INT above 8, and cannot be intimidated."),
        "intimidation.too_comely": N_("{who} has CHA above {limit}, and frightens nobody."),
        "mending.spent": N_("{who} can heal only {hp} more hp today."),
        "psychic.magical": N_("{target} is a magical being, whose mind is closed."),
        "psychic.too_soon": N_("{who} cannot use the power for another {minutes} min."),
        "thieving.after": N_("{who} gets {fathoms} fm before it goes wrong."),
        "tracking.impossible": N_("No trail can be followed here: {item}."),
        "training.in_fight": N_("Nobody trains during a fight."),
        "training.last_price": N_("The table ends before this level, so its last price is used: {price}."),
        "training.no_figure": N_("The table has no figure for level {level}. Give one: edit {who} next_xp N"),
        "training.offer": N_("{who} has the experience for level {level}. “train” costs {price}."),
        "training.too_soon": N_("{who} has {xp} xp, and level {level} takes {least}."),
        "belongings.lacks": N_("{who} does not have this: {item}."),
        "belongings.not_money": N_("“{text}” is not a sum of money. Write it like 3 zl 5 st 2 md."),
        "belongings.too_few": N_("{who} has only {count} of this: {item}."),
        "belongings.too_poor": N_("{who} has {purse}, and this takes {price}."),
    }
)
