"""Words for what the console alone refuses."""

from app.language import N_
from app.words.glossary import MESSAGES

MESSAGES["command.no_terminal"] = N_("This needs a terminal. For scripts there is “drd run”.")
MESSAGES["command.display_crashed"] = N_(
    "The screen met an unexpected error. The save is whole; the details are in {path}."
)
