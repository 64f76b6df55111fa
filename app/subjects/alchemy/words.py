"""Words for alchemy."""

from app.text.glossary import MESSAGES, TERMS
from app.text.language import N_

MESSAGES.update(
    {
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
        "alchemy.spent": N_("{who}: {item} has expired."),
        "alchemy.no_such_way": N_("The line has a word that does not apply to {item}."),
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
        "foes nearby": N_("foes nearby"),
    }
)
