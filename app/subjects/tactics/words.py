"""Words for the tactician."""

from app.text.glossary import MESSAGES, TERMS
from app.text.language import N_

MESSAGES.update(
    {
        "tactics.about_itself": N_("{who} cannot be ordered to guard or attack itself."),
        "tactics.decided": N_(
            "One side has nobody in sight who fights. “finish” closes the fight, and “reveal” brings in the hidden."
        ),
        "tactics.hex_unseen": N_("{who} cannot see {text}: a wall is in the way."),
        "tactics.line_left_out": N_("This line can no longer be done and is left out: {text}"),
        "tactics.unread_habit": N_(
            "“{text}” is not a habit. For example: first magic shield; target Mira; below a third, flee."
        ),
        "tactics.names_nobody": N_("Only the orders “guard” and “target” name another creature."),
        "tactics.no_morale": N_(
            "{who} cannot roll on morale: that takes a monster who still fights, with a morale on its sheet."
        ),
        "tactics.nobody_to_act": N_("Nobody is left to act in this round. “next” starts another."),
        "tactics.not_their_turn": N_(
            "The turn belongs to {who}. “auto” alone plays it, and “next” passes it."
        ),
        "tactics.nothing_played": N_("“auto” has played no turn yet."),
        "tactics.nothing_to_finish": N_(
            "There is no fight to end, nothing to share out and nobody to clear away."
        ),
        "tactics.nothing_to_repeat": N_("{who} has made no attack and cast no spell to repeat."),
        "tactics.target_gone": N_("The last target of {who} is no longer at the table."),
        "tactics.two_shapes": N_("An ability has a cone or a radius, not both."),
    }
)
TERMS.update(
    {
        "let it fall": N_("let it fall"),
        "stop before it": N_("stop before it"),
        "mindless": N_("mindless"),
        "beast": N_("beast"),
        "soldier": N_("soldier"),
        "cunning": N_("cunning"),
    }
)
