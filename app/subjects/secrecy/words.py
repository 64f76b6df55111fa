"""Words for secrets and the players' screen."""

from app.text.glossary import MESSAGES
from app.text.language import N_

MESSAGES.update(
    {
        "secrecy.nothing_unknown": N_("The players know all about that already."),
        "secrecy.not_a_move": N_("“{verb}” is not a move in the game. Type it on its own."),
        "secrecy.gm_only": N_("Not while the players are looking. F9 goes back to the GM's view."),
        "secrecy.withheld": N_("That cannot be done. The GM's view, under F9, tells why."),
        "tmux.failed": N_("tmux could not open the players' screen: {cause}"),
        "tmux.old": N_(
            "drd table needs tmux {needed} or later, and this is {found}. Without it, run “drd play {path}” here, and “drd watch {path}” in a terminal that the players can see."
        ),
        "secrecy.no_death_held": N_("No death is being held back from the players."),
        "secrecy.no_total": N_("A total would give the modifiers away. Type what the dice show."),
        "secrecy.before_players": N_(
            "While the players look, undo and redo reach only what they have seen typed."
        ),
        "secrecy.party": N_("{who} is in the party, whose numbers the players always see."),
    }
)
