"""The list of the programs. `drd --help` is made from it, and so imports none of them."""

from typing import NamedTuple

from app.text.language import N_


class Listed(NamedTuple):
    module: str
    summary: str
    """Untranslated."""


PROGRAMS = {
    "demo": Listed(
        "demo", N_("Play a ready fight in a new session, with hints of what to type; or a whole adventure.")
    ),
    "play": Listed("play", N_("Open the console on SAVE, which is created or resumed.")),
    "watch": Listed(
        "watch", N_("Show the players their view of SAVE, and follow it as it is played. Q leaves.")
    ),
    "table": Listed(
        "table",
        N_(
            "Open the console on SAVE and the players' screen in tmux, and print how players attach. Without tmux, serve the table's link."
        ),
    ),
    "review": Listed("review", N_("Step through the session in SAVE, which is only read.")),
    "export": Listed("export", N_("Print the log of SAVE, with a summary of each encounter.")),
    "state": Listed("state", N_("Print the state of SAVE as JSON.")),
    "run": Listed("run", N_("Play commands from standard input into SAVE, and print the log.")),
    "import": Listed(
        "importing",
        N_(
            "Turn stat blocks, sheets, spells, tables, CSV, an adventure in Markdown or a One Page Dungeon into a content file, on standard output."
        ),
    ),
    "check": Listed(
        "check",
        N_(
            "Validate saves and content files. A content file may use what an earlier one brings. With a party, forecast the fight in each room of a dungeon."
        ),
    ),
    "forecast": Listed("forecast", N_("Play the fight in SAVE out many times. SAVE is only read.")),
    "template": Listed("template", N_("Print a template for levels 6 to 36, to fill in from your own book.")),
}
