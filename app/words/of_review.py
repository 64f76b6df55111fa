"""Words for corrections, the review and exports."""

from app.language import N_
from app.words.glossary import MESSAGES

MESSAGES.update(
    {
        "history.amend_what": N_(
            "Name the entry and what it should be: “amend 12 COMMAND” or “amend 12 cancel”."
        ),
        "history.gone": N_("{name} is not there any more."),
        "history.no_change": N_("That is what entry {number} is already."),
        "history.no_entry": N_("There is no entry {number}: the latest is {last}."),
        "history.not_a_command": N_(
            "Entry {number} is an undo, a redo or a correction. Amend the command that it is about."
        ),
        "history.not_a_move": N_("“{text}” is not a move in the game, so it cannot take an entry's place."),
        "history.nothing_to_amend": N_("There is nothing to amend yet."),
        "history.not_in_effect": N_("Entry {number} is not in effect: it has been undone or cancelled."),
        "save.unknown_name": N_(
            "{path} is damaged in entry {entry}: “{name}” is missing or unknown. The file was left as it is."
        ),
    }
)
