"""Words for what happens between fights."""

from app.language import N_
from app.words.glossary import MESSAGES, RULES, TERMS

RULES.update({"traps": N_("rule: traps and poisons")})

MESSAGES.update(
    {
        "traps.no_maker": N_("Roz needs the level of whoever made the trap. Add “level 3” or “from Mira”."),
    }
)

TERMS.update(
    {
        "trap": N_("trap"),
        "poison": N_("poison"),
        "riddle": N_("riddle"),
        "roz": N_("Roz"),
        "zvt": N_("Žvt"),
        "poison resistance": N_("used to poisons"),
    }
)
