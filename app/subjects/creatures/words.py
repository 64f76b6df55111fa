"""Words for creatures."""

from app.text.glossary import MESSAGES, RULES, TERMS
from app.text.language import N_

RULES.update(
    {
        "health": N_("rule: fitness to fight"),
        "conditions": N_("rule: conditions"),
    }
)

MESSAGES.update(
    {
        "conditions.absent": N_("{who} has no such condition: {item}."),
        # This, "conditions.gone" and "camp.rearming" stand in saves of format 1.
        "conditions.asleep": N_("{who} is asleep."),
        "conditions.disabled": N_("{who} cannot act: {item}."),
        "conditions.gone": N_("{who} has fled or surrendered."),
        "conditions.immobile": N_("{who} cannot move."),
        "conditions.label": N_("“{item}” is no condition in the rules, so it is set as your own label."),
        "conditions.plain": N_("Bleeding and death take neither a time nor modifiers."),
        "conditions.slowed": N_("{who} is slowed, and attacks only every other round."),
        "gear.both_hands": N_("{who} needs both hands for this: {item}."),
        "gear.monster": N_("{who} has a stat block. Change its numbers with “edit”."),
        "gear.wrong_ammunition": N_("{who} cannot shoot this from that weapon: {item}."),
        "gear.nothing_shoots": N_("{who} has no weapon that shoots this: {item}."),
        "gear.no_metal": N_("Only weapons and armour come in other metals, and a shield does not."),
        "gear.no_such_attack": N_("{who} has no such weapon or attack: {item}."),
        "gear.not_carried": N_("{who} does not have this on the sheet: {item}."),
        "gear.not_ready": N_("{who} does not have this in hand or on: {item}."),
        "gear.too_large": N_("{who} is too small for this: {item}."),
        "health.dead": N_("{who} is dead."),
        "health.not_dead": N_("Only one who has died can be spared."),
        "health.out": N_("{who} is out of the fight."),
        "roster.away": N_("{who} is away from the table."),
        "roster.empty": N_("Nobody is at the table yet. Bring somebody in with “add”."),
        "roster.empty_fight": N_("Nobody is left in the fight. “end” ends it, and “add” brings somebody in."),
        "roster.full": N_("The table holds at most {limit} creatures."),
        "roster.no_change": N_("That would change nothing for {who}."),
        "roster.present": N_("{who} is already at the table."),
    }
)

TERMS.update(
    {
        "magic": N_("magic"),
        "shadow": N_("shadow"),
        "wounds": N_("wounds"),
        "vulnerability": N_("vulnerability"),
        "waking": N_("on coming round"),
    }
)
