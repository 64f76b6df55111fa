"""Words for belongings."""

from app.text.glossary import MESSAGES
from app.text.language import N_

MESSAGES.update(
    {
        "belongings.at_cost": N_(
            "{item}: the listed price is only that of its ingredients. “for” names another."
        ),
        "belongings.fits_no_bag": N_("{who} has no single bag with room for this: {item}."),
        "belongings.only_arms": N_(
            "Only the arms of the beaten lie here. Give them by name, or leave them: loot leave"
        ),
        "belongings.too_many": N_("Nobody can have more than {limit} of this: {item}."),
        "belongings.too_rich": N_("Nobody can have more than {price}."),
        "belongings.uneven_worth": N_("{count} pieces cannot share {price} equally. Give the worth of one."),
        "belongings.unread_treasure": N_("This treasure is kept as it is written: {text}"),
        "belongings.pack_lacks": N_("The common pack has {count} of this: {item}."),
        "belongings.purse_lacks": N_("The common purse has {purse}, and this takes {price}."),
        "belongings.to_itself": N_("The giver and the taker are the same."),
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
