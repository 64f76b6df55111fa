"""What a roll is for."""

from typing import Literal

from attrs import frozen

PURPOSES: dict[str, "Purpose"] = {}
"""By name, which is all that an event keeps of one."""


@frozen
class Purpose:
    name: str
    cs: str = ""
    """With none, it is called as the row or the attribute of that name is."""
    english: str = ""
    """Its words, if they are not its name."""
    seen: Literal["gm", "trial", "amount"] = "gm"
    """Who sees the roll besides the GM.

    A `trial` is shown in full for a creature whose numbers are open, and as bare dice for any other in sight.
    An `amount` is shown only where the hp that it changes, and the dice of whoever rolls it, are no secret.
    """
    is_an_attempt: bool = True
    """Somebody tries something. Otherwise it tells whether something happens, and nobody fails."""

    def __attrs_post_init__(self) -> None:
        if (self.cs or self.seen != "gm") and PURPOSES.setdefault(self.name, self) != self:
            raise TypeError(f"two purposes are called {self.name}")


def purpose_named(name: str) -> Purpose:
    """A roll for a skill or an attribute that has no purpose of its own is the GM's secret."""
    return PURPOSES.get(name) or Purpose(name)


AMOUNT_ROLL = Purpose("amount", "množství")
DAMAGE_ROLL = Purpose("damage", "zranění", seen="amount")
DURATION_ROLL = Purpose("duration", "trvání")
HEALING_ROLL = Purpose("healing", "léčení", seen="amount")
HP_ROLL = Purpose("hp", "životy")
LUCK_ROLL = Purpose("luck", "náhoda")
