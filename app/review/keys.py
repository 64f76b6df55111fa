"""The review's keys, for the bindings, the key bar and the help."""

from textual.binding import Binding, BindingType

from app.text.language import N_, _
from app.text.lines import Line, Span
from app.widgets.key_bar import Key, Shortcut, on_screen

# Under the kitty protocol, the keypad's /, + and - are `divide`, `add` and `subtract`.
SHORTCUTS = (
    Shortcut("f1", "F1", "app.guide", N_("help"), N_("The guide; again, the keys and commands")),
    Shortcut("question_mark", "?", "help", "", N_("These keys")),
    Shortcut("right", "→", "step(1)", N_("entry"), N_("The next entry; ← the one before")),
    Shortcut("down", "↓", "round(1)", N_("round"), N_("The next round; ↑ back")),
    Shortcut("pagedown", "PgDn", "encounter(1)", "", N_("The next encounter; PgUp back")),
    Shortcut("end", "End", "edge(1)", "", N_("The session's end; Home its beginning")),
    Shortcut("enter,e", "e", "encounters", N_("encounters"), N_("List the encounters")),
    Shortcut("s", "s", "summary", N_("summary"), N_("The figures of this encounter and of the session")),
    Shortcut("o", "o", "forecast", N_("odds"), N_("Forecast the fight from this entry")),
    Shortcut("slash,divide,ctrl+f", "/", "search", N_("search"), N_("Search the log")),
    Shortcut("n", "n", "match(1)", "", N_("The next match; N the one before")),
    Shortcut("q,ctrl+q", "q", "app.quit", N_("quit"), N_("Leave the review; it never changes the save")),
    Shortcut(
        "space", "␣", "autoplay", N_("autoplay"), N_("Space plays by itself, and stops; + and - set the pace")
    ),
    Shortcut("g", "g", "go_to", N_("go to"), N_("Go to a round, or to an entry by its number")),
    Shortcut("f", "f", "filter", N_("filter"), N_("Only the entries of one creature; Esc shows all again")),
    Shortcut("u", "u", "everything", N_("undone"), N_("Also what was undone or corrected, struck through")),
    Shortcut("p", "p", "branch", N_("play on"), N_("Play on from here, in a new save")),
    Shortcut("tab", "Tab", "select(1)", "", N_("The next creature's sheet")),
    Shortcut("m,ctrl+t", "m", "swap", "", N_("Switch between the map and the sheet on a narrow screen")),
    Shortcut("shift+up", "⇧↑", "page_log(-1)", "", N_("Scroll the log back")),
    Shortcut("j,ctrl+down", "j", "scroll_sheet(1)", "", N_("Scroll the sheet down; k up")),
)
_COUNTERPARTS = {
    "left": "step(-1)",
    "up": "round(-1)",
    "pageup": "encounter(-1)",
    "home": "edge(-1)",
    "N": "match(-1)",
    "plus,add": "pace(1)",
    "minus,subtract": "pace(-1)",
    "escape": "cancel",
    "shift+tab": "select(-1)",
    "shift+down": "page_log(1)",
    "k,ctrl+up": "scroll_sheet(-1)",
}

BINDINGS: list[BindingType] = [
    *(Binding(shortcut.keys, shortcut.action) for shortcut in SHORTCUTS),
    *(Binding(key, action) for key, action in _COUNTERPARTS.items()),
]


def bar_keys() -> list[Key]:
    return [Key(s.name, _(s.label), on_screen(s.action)) for s in SHORTCUTS if s.label]


def help_lines() -> list[Line]:
    return [Line((Span(f"{s.name:<6}", "warning"), Span(_(s.summary)))) for s in SHORTCUTS]
