"""Words for shields."""

from app.log.story import untold
from app.text.glossary import MESSAGES, RULES, TERMS
from app.text.language import N_
from engine.house.shields import BlockedChanged

RULES.update({"shields": N_("rule: shields")})

MESSAGES.update(
    {
        "shields.none": N_("{who} has no shield."),
        "shields.numbed": N_("{who} has a numbed shield arm."),
        "shields.too_weak": N_("{who} needs STR {needed} to strike with this: {item}."),
    }
)

TERMS.update(
    {
        "shield penalty": N_("shield penalty"),
        "block": N_("block"),
        "static cover": N_("static cover"),
        "bash": N_("after a bash"),
        "missile": N_("halved against a missile"),
        "blocked": N_("blocked by the shield"),
        "absorbed": N_("absorbed"),
    }
)

untold(BlockedChanged)
