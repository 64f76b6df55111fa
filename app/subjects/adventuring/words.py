"""Words for adventuring."""

from app.text.glossary import MESSAGES, RULES, TERMS
from app.text.language import N_

RULES.update(
    {
        "traps": N_("rule: traps and poisons"),
        "doors": N_("rule: doors"),
        "journeys": N_("rule: exploring and travel"),
    }
)

MESSAGES.update(
    {
        "camp.armed": N_("{who} has laid nothing aside."),
        "camp.rearming": N_("{who} is still putting on armour."),
        "chases.two_sides": N_("A chase needs pursuers and a quarry, all on their feet: chase Ork Bodo"),
        "doors.too_narrow": N_("This door has room for only {most} at once."),
        "journeys.in_fight": N_("The party goes nowhere until the fight ends."),
        "journeys.light_failed": N_("The party stops, because its light has run out."),
        "journeys.marched": N_("{who} can march only {minutes} min more without sleep."),
        "journeys.no_pace": N_("The travel table has no figure for this: {item}."),
        "journeys.overloaded": N_("{who} carries too much to travel."),
        "journeys.weary": N_("{who} must rest; shifts of exploring left: {shifts}."),
        "journeys.whole_days": N_("A journey of more than a day goes by whole days, or by miles."),
        "light.last": N_("The party's last light goes out."),
        "command.a_skill": N_("“{text}” is a thief's skill, which “try” rolls."),
        "light.another_has": N_("{who} has no {item}, but {target} has."),
        "light.no_tinderbox": N_("Nobody has a tinderbox or a flame."),
        "light.none": N_("No torch or lantern is burning."),
        "meeting.clever": N_("{who} has INT above 8: what it does is the GM's choice."),
        "meeting.counted": N_("Their experience has already been counted."),
        "meeting.no_morale": N_("{who} has no morale on the sheet. Give one: edit {who} morale 7"),
        "meeting.nobody": N_("There are no monsters to meet."),
        "provisions.full": N_("Nobody has an empty waterskin."),
        "provisions.short_stay": N_("A stay at an inn is at least a night of 8 hours."),
        "provisions.too_poor": N_("The bill is {price}, and the guests and the common purse have {purse}."),
        "time.in_fight": N_("In a fight everything happens in its rounds, so there is no meanwhile."),
        "time.nothing_before": N_("No command has taken time yet, so there is no meanwhile."),
        "provisions.last": N_("{who} has run out: {term}."),
        "provisions.short": N_("{who} has run out: {term}. Days gone without: {days}."),
        "traps.no_maker": N_("Roz needs the level of whoever made the trap. Add “level 3” or “from Mira”."),
    }
)

TERMS.update(
    {
        "food": N_("food"),
        "water": N_("water"),
        "search for objects": N_("search for objects"),
        "search for mechanisms": N_("search for mechanisms"),
        "listening": N_("listening"),
        "chance discovery": N_("chance discovery"),
        "plainness": N_("plainness"),
        "half of int": N_("half of INT"),
        "helpers": N_("others' STR"),
        "mobility": N_("mobility"),
        "poison": N_("poison"),
        "roz": N_("Roz"),
        "zvt": N_("Žvt"),
        "poison resistance": N_("used to poisons"),
    }
)
