"""A verb for each key that has no other, since a terminal or the system may keep any key for itself."""

from functools import partial

from app.commands.grammar import Option, Slot, Topic, Verb, Word
from app.commands.kinds import OneOf
from app.commands.requests import Show
from app.text.language import N_

KEY = "key"
"""In place of a screen's name: the console does what a key does."""


def _press(action: str) -> Show:
    return Show(KEY, {"action": action})


def _verb(word: Word, summary: str, action: str, under: str = "") -> Verb:
    return Verb(word, summary, partial(_press, action), rolls=False, users="table", under=under)


def _scroll(direction: int, log: bool = False) -> Show:
    return _press(f"{'page_log' if log else 'scroll_sheet'}({direction if log else 3 * direction})")


_DIRECTION = OneOf(N_("direction"), {Word("up", "nahoru"): -1, Word("down", "dolů"): 1})

TOPIC = Topic(
    N_("The screen"),
    210,
    (
        _verb(Word("players", "hráči"), N_("Show only what players may see, and back"), "player_mode"),
        _verb(Word("menu", "nabídka"), N_("What can be done with the selected creature"), "menu"),
        _verb(
            Word("palette", "paleta"), N_("The palette: pick any command, word by word"), "palette", "menu"
        ),
        _verb(Word("cursor", "kurzor"), N_("Go to the map, or lay one out"), "map"),
        _verb(
            Word("zoom", "lupa"),
            N_("Zoom the map: near, compact, the whole level, or the best fit"),
            "map_order('zoom')",
            "cursor",
        ),
        _verb(
            Word("swap", "přepni"),
            N_("Switch between the map and the sheet on a narrow screen"),
            "swap",
            "cursor",
        ),
        _verb(
            Word("fold", "sbal", "rozbal"), N_("Unfold the selected twins, or fold them"), "fold", "scroll"
        ),
        _verb(Word("force", "vynuť"), N_("Force the command that a rule has just refused"), "force"),
        Verb(
            Word("scroll", "roluj"),
            N_("Scroll the sheet, or the log"),
            _scroll,
            (Slot("direction", _DIRECTION),),
            (Option("log", Word("log", "záznam")),),
            N_("scroll up log"),
            rolls=False,
            users="table",
        ),
    ),
)
