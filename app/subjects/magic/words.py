"""Words for spells, alchemy and abilities."""

from app.text.glossary import MESSAGES, TERMS
from app.text.language import N_

MESSAGES.update(
    {
        "mana.too_little": N_("{who} has {left} mana, and needs {cost}."),
        "mana.below_cost": N_("{item} costs at least {cost} mana."),
        "mana.left_over": N_("Only {cost} of the {offered} mana buys anything, so only that is paid."),
        "mana.may_meditate": N_("{who} has slept, and can “meditate” to regain mana."),
        "mana.by_training": N_("{who} gets new mana only with the next level."),
        "mana.full": N_("Nobody here has mana to regain."),
        "mana.not_slept": N_("{who} can meditate only after a night's sleep."),
        "magic.not_a_time": N_(
            "“{text}” is not a time such as “3 rounds” or “1-5 shifts”, of ten years at most."
        ),
        "magic.not_on_a_place": N_(
            "“{text}” needs a creature; a place can only get or lose a plain condition."
        ),
        "magic.cannot_attack": N_("{who} cannot attack while this magic lasts."),
        "magic.cannot_cast": N_("{who} cannot cast while this magic lasts."),
        "magic.warned": N_("{who} cannot be ambushed from behind: {item}."),
        "magic.kept_off": N_("{who} and {target} cannot come to blows: {item}."),
        "magic.returns": N_("{item} flies back → {who}."),
        "magic.too_far": N_("{item} reaches {limit} fm, not {distance}."),
        "magic.too_near": N_("{item} needs a target at least {limit} fm away, not {distance}."),
        "magic.wrong_kind": N_("{target} is not what {item} works on: an ordinary {needed}."),
        "magic.too_dull": N_("{item} needs INT {least} or more, and {target} has less."),
        "magic.too_laden": N_("{item} lifts {limit} mn of load, and {target} carries more."),
        "magic.no_hex": N_("{item} is not aimed at a hex."),
        "magic.no_target": N_("{item} takes no target."),
        "magic.needs_target": N_("{item} needs a target."),
        "magic.too_many": N_("{item} takes no more targets than {most}."),
        "magic.stopped": N_("The spell does not reach {target}: {item}."),
        "magic.misses": N_("{item} → {target}: a miss."),
        "magic.immune": N_("{item} → {target}: no effect, as it is not vulnerable to {letter}."),
        "magic.too_strong": N_("{target} is too much for {item}."),
        "magic.resisted": N_("{target} resists: {item}."),
        "magic.rebounds": N_("{item} rebounds → {who}."),
        "magic.blocked": N_("Something solid is there, and {who} stays put."),
        "magic.unlike": N_(
            "{who} can take only a living shape within one size class, which {target} is not."
        ),
        "magic.realigned": N_(
            "{who} changes alignment: good to lawful evil, evil to lawful good, neutral to either."
        ),
        "magic.no_fresh_poison": N_("{who} has not succumbed to a poison in this round or the last."),
        "magic.poison_holds": N_("{who}: the poison is too strong even so."),
        "magic.spoiled": N_("{who} is interrupted, and the mana is lost: {item}."),
        "magic.goes_on": N_("{who} goes on: {item}. Rounds to go: {left}."),
        "magic.nothing_to_break": N_(
            "{who} is under no psychic spell that the console knows of. For another, add “mana N”."
        ),
        "magic.knows_too_many": N_("{who} has {count} spells, and the table allows {most} at this level."),
        "magic.known": N_("{who} already knows {item}."),
        "magic.other_class": N_("{item} is a spell of another class: {needed}."),
        "magic.not_on_sheet": N_("{who} does not have {item} on the sheet."),
        "magic.which_spell": N_("Which spell? {who} is not casting any."),
        "magic.unknown": N_("{who} does not know {item}; “learn” adds it."),
        "magic.needs_hands": N_("{who} cannot cast this bound or gagged."),
        "magic.needs_mana": N_("“{item}” is not in the book, so add what it costs: “mana N”."),
        "magic.not_in_fight": N_("That takes too long for a fight."),
        "magic.no_uses": N_("{who} has no use of {item} left today (a day: {uses})."),
        "magic.not_wizard": N_("{who} is not a wizard."),
        "magic.familiar_level": N_("{who} needs level {level} for a familiar."),
        "magic.summoned_before": N_("{who} may summon each familiar once, and {most} in a lifetime."),
        "magic.cannot_turn": N_("{who} is not yet able to turn this away: {item}."),
        "magic.turned_too_soon": N_("{who} must wait a shift after a failed turning."),
        "alchemy.goes_off": N_("{item} takes effect!"),
        "alchemy.nothing_to_coat": N_(
            "{who} has no weapon in hand to poison. Name a victim, or ready a weapon."
        ),
        "alchemy.coated": N_("{who} poisons a weapon: {item}."),
        "alchemy.not_its_spell": N_("{item} does not cast {needed}."),
        "alchemy.lacks": N_("{who} does not have this: {item}. “give” hands it over."),
        "alchemy.not_ready": N_("{who} must first “use” it, to have it on or in hand: {item}."),
        "alchemy.too_little_mana": N_("{item} has {left} mana, and needs {cost}."),
        "alchemy.delayed": N_("{item}: rounds until it takes effect: {rounds}."),
        "alchemy.spent": N_("{who}: {item} has outlived its time."),
        "alchemy.no_such_way": N_("The line has a word that means nothing for {item}."),
        "alchemy.not_gear": N_("{item} needs a row of the same name among weapons, armours or shields."),
        "alchemy.not_worn": N_("{who} does not have it on: {item}."),
        "alchemy.worn": N_(
            "{who} has it on already: {item}. “cast” uses its spells, and “off” takes it off."
        ),
        "alchemy.too_many_rings": N_("{who} can wear no more than {most} rings."),
        "alchemy.how_much_mana": N_("How much mana is in it: {item}? Add “mana N”."),
        "alchemy.charges": N_("{item}: {left} of {whole} left."),
        "alchemy.too_soon": N_("{who} takes another dose too soon: {item}."),
        "alchemy.fuse": N_("The fuse burns for {low} to {high} rounds."),
        "alchemy.which_item": N_("Which item? {who} is not making any."),
        "alchemy.not_made": N_("No alchemist makes this: {item}."),
        "alchemy.not_alchemist": N_("{who} is not an alchemist."),
        "alchemy.too_slow": N_("{item} takes too long to make in a fight."),
        "alchemy.at_home": N_("{item} can be made only at home."),
        "alchemy.no_chest": N_("{who} has no alchemist's chest for mana and ingredients."),
        "alchemy.looked_already": N_("{who} found nothing in it before, and will not until the next level."),
    }
)

TERMS.update(
    {
        "spell": N_("spell"),
        "duration": N_("duration"),
        "resistance": N_("resistance"),
        "hitting": N_("hitting"),
        "base chance": N_("base chance"),
        "distance": N_("distance"),
        "bound or gagged": N_("bound or gagged"),
        "ward": N_("ward"),
        "absorbing": N_("absorbing"),
        "viability held": N_("viability held"),
        "luck": N_("luck"),
        "charming": N_("charming"),
        "breaking": N_("breaking a spell"),
        "making": N_("making"),
        "foes nearby": N_("foes nearby"),
        "seeing mana": N_("seeing mana"),
        "turning the unseen": N_("turning the unseen"),
    }
)
