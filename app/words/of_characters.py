"""Words for characters, their belongings and their gifts."""

from app.language import N_
from app.words.glossary import MESSAGES
from engine.creatures.money import Coins


def money(coppers: int) -> str:
    """In zl, st and md, which are the game's own coins in either language."""
    return str(Coins(coppers))


MESSAGES.update(
    {
        "belongings.lacks": N_("{who} does not have this: {item}."),
        "belongings.not_money": N_("“{text}” is not a sum of money. Write it like 3 zl 5 st 2 md."),
        "belongings.too_few": N_("{who} has only {count} of this: {item}."),
        "belongings.too_poor": N_("{who} has {purse}, and this takes {price}."),
    }
)
