"""Words for characters."""

from app.text.glossary import MESSAGES, RULES, TERMS
from app.text.language import N_

RULES.update(
    {
        "classes": N_("rule: classes"),
        "intimidation": N_("rule: intimidation"),
        "mending": N_("rule: self-healing"),
        "psychic": N_("rule: psychic powers"),
        "tracking": N_("rule: tracking"),
    }
)

MESSAGES.update(
    {
        "deeds.too_long": N_("This takes {minutes} min, and a fight is on."),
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
        "thieving.coins": N_("You decide what is taken. For all the money: give {who} {price} from {target}"),
        "thieving.thing": N_("You decide what is taken. For example: give {who} {item} from {target}"),
        "thieving.nothing_listed": N_(
            "{target} has nothing listed, so you decide what is taken. For example: give {who} 5 st"
        ),
        "thieving.after": N_("{who} gets {fathoms} fm before it goes wrong."),
        "tracking.impossible": N_("No trail can be followed here: {item}."),
        "training.in_fight": N_("Nobody trains during a fight."),
        "training.last_price": N_("The table ends before this level, so its last price is used: {price}."),
        "training.no_figure": N_(
            "The table has no figure for level {level}. Give it from your book: train {who} xp N"
        ),
        "training.no_branch": N_("{who} cannot become this at level {level}: {item}."),
        "training.stands_in": N_(
            "The tables have no figure for level {level}, so their last one holds: {term}."
        ),
        "training.written": N_(
            "{who} has a figure on the sheet that does not grow by itself: {term} {now}. By the tables it would be {grown}."
        ),
        "training.offer": N_("{who} has the experience for level {level}. “train” costs {price}."),
        "training.too_soon": N_("{who} has {xp} xp, and level {level} takes {least}."),
        "training.must_rise": N_(
            "{term}: {given} for level {level} does not fit {other} for level {other_level}. It rises with the level."
        ),
        "limits.passed": N_("{who}: {term} would go past {limit}."),
        "limits.clock": N_("The clock cannot go past day {day}."),
        "experience.kept_back": N_("{xp} xp for hidden foes are kept back. “share secret” shares them too."),
        "experience.nothing": N_("There is no experience to share, or nobody to give it to."),
        "experience.offer": N_("{xp} xp are waiting. “share” gives each character {each}."),
    }
)

TERMS.update(
    {
        "race": N_("race"),
        "class": N_("class"),
        "mana": N_("mana"),
        "spells": N_("spells known"),
        "attacks": N_("attacks a round"),
        "raise": N_("raise"),
        "leave as written": N_("leave as written"),
        "level": N_("level"),
        "table": N_("by the table"),
        "last level in the table": N_("by the table's last level"),
        "intimidation": N_("intimidation"),
        "many foes": N_("several foes"),
        "self-healing": N_("self-healing"),
        "tracking": N_("tracking"),
        "terrain": N_("terrain"),
        "old trail": N_("old trail"),
        "more creatures": N_("more creatures"),
        "on the trail": N_("on the trail"),
        "fall": N_("fall"),
    }
)
