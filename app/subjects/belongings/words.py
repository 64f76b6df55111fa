"""Words for belongings."""

from app.text.glossary import MESSAGES
from app.text.language import N_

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
        "belongings.lacks": N_("{who} does not have this: {item}."),
        "belongings.not_money": N_("“{text}” is not a sum of money. Write it like 3 zl 5 st 2 md."),
        "belongings.too_few": N_("{who} has only {count} of this: {item}."),
        "belongings.too_poor": N_("{who} has {purse}, and this takes {price}."),
    }
)
