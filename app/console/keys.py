"""The console's keys, for the bindings, the key bar and the help."""

from textual.binding import Binding, BindingType

from app.text.language import N_, _
from app.widgets.key_bar import Key, Shortcut, on_screen

SHORTCUTS = (
    Shortcut("f1", "F1", "app.guide", N_("help"), N_("The guide; again, the keys and commands")),
    Shortcut("f2", "F2", "add", N_("add"), N_("Pick characters and monsters to bring in")),
    Shortcut("f3", "F3", "attack", N_("attack"), N_("The active creature attacks: pick the target")),
    Shortcut("f4", "F4", "next", N_("next"), N_("Start the fight, pass the turn, or start the next round")),
    Shortcut("f5", "F5", "menu", N_("do"), N_("What can be done with the selected creature")),
    Shortcut("ctrl+z", "^Z", "type('undo')", N_("undo"), N_("Take back the last command")),
    Shortcut("ctrl+p", "^P", "palette", N_("all"), N_("The palette: pick any command, word by word")),
    Shortcut("f6", "F6", "map", N_("map"), N_("Go to the map, or lay one out")),
    Shortcut("ctrl+q", "^Q", "app.quit", N_("quit"), N_("Leave the console; everything is already saved")),
    Shortcut("ctrl+y", "^Y", "type('redo')", N_("redo"), N_("Bring it back, with the same dice")),
    Shortcut("f7", "F7", "edit", N_("edit"), N_("Edit the selected creature's sheet")),
    Shortcut("f8", "F8", "open('settings')", N_("rules"), N_("Rules, options and real dice")),
    Shortcut("f9", "F9", "player_mode", N_("players"), N_("Show only what players may see, and back")),
    Shortcut("ctrl+g", "^G", "monsters", "", N_("Play all the monsters' turns, up to the next character's")),
    Shortcut("ctrl+t", "^T", "swap", "", N_("Switch between the map and the sheet on a narrow screen")),
    Shortcut("ctrl+r", "^R", "type('read')", "", N_("In a dungeon, read the room's text to the players")),
    Shortcut("ctrl+f", "^F", "force", "", N_("Force the command that a rule has just refused")),
    Shortcut("ctrl+o", "^O", "fold", "", N_("Unfold the selected twins, or fold them")),
    Shortcut(
        "ctrl+l", "^L", "seats('yes')", "", N_("Let a player's command through, or serve again: “seats yes”")
    ),
    Shortcut("ctrl+n", "^N", "seats('no')", "", N_("Turn that command down: “seats no”")),
    Shortcut("pageup", "PgUp", "page_log(-1)", "", N_("Scroll the log back")),
    Shortcut("pagedown", "PgDn", "page_log(1)", "", N_("Scroll the log on")),
    Shortcut("shift+up,ctrl+up", "⇧↑", "scroll_sheet(-1)", "", N_("Scroll the sheet up")),
    Shortcut("shift+down,ctrl+down", "⇧↓", "scroll_sheet(1)", "", N_("Scroll the sheet down")),
    Shortcut("escape", "Esc", "cancel", "", N_("Cancel the command, or clear the line")),
)
VERB_OF_KEY = dict(
    pair.split("=")
    for pair in """F1=help F2=bestiary F3=attack F4=next F5=menu F6=cursor F7=edit F8=rules F9=players ^Z=undo
    ^Y=redo ^P=palette ^Q=quit ^G=auto ^T=swap ^R=read ^F=force ^O=fold PgUp=scroll PgDn=scroll ⇧↑=scroll
    ⇧↓=scroll ^L=seats ^N=seats""".split()
)
"""What to type where the terminal keeps the key for itself."""
OTHER_KEYS = (
    ("1–9", N_("Take that choice or that way out of a refusal, or answer a k6 or k10")),
    ("Tab", N_("Complete the word; on an empty line, the choice's next target, or the next creature")),
    ("↑ ↓", N_("Earlier lines, or another choice")),
    ("Enter", N_("On an empty line in a fight, do what is highlighted, or what the row under it says")),
    ("← →", N_("Change the choice's weapon or mana; otherwise → types the suggested command")),
    (N_("mouse"), N_("Click selects; a double or right click opens the creature's menu")),
)
MAP_KEYS = (
    ("Enter", "", N_("go"), N_("Select the token under the cursor, or move the selected one there")),
    ("g", "gait", N_("gait"), N_("Choose the gait; + marks where it reaches")),
    ("a", "attack", N_("attack"), N_("Attack the token under the cursor")),
    ("p", "place", N_("place"), N_("Put the selected token there, at no cost")),
    (", .", "right", N_("turn"), N_("Turn the selected token")),
    ("w", "wall", N_("wall"), N_("Build a wall, or take it away")),
    ("d", "door", N_("door"), N_("Open or shut the door under the cursor")),
    ("z", "zoom", N_("zoom"), N_("Zoom the map: near, compact, the whole level, or the best fit")),
    ("Esc", "leave", N_("back"), N_("Back to the command line")),
)

EXPLORING_KEYS = (
    ("←↑↓→", "east", N_("walk"), N_("In a dungeon, the party takes a step; with Shift, the cursor does")),
    ("r", "read", N_("read"), N_("In a dungeon, read the room's text to the players")),
    ("s", "search", N_("search"), N_("In a dungeon, the party searches")),
    ("l", "listen", N_("listen"), N_("In a dungeon, the party listens")),
    ("o", "scout", N_("scout"), N_("In a dungeon, only the selected creature goes to the cursor")),
)

BINDINGS: list[BindingType] = [
    *(Binding(shortcut.keys, shortcut.action) for shortcut in SHORTCUTS),
    Binding("tab", "select(1)"),
    Binding("shift+tab", "select(-1)"),
]


def bar_keys(fighting: bool) -> list[Key]:
    return [
        Key(s.name, _("fight") if s.action == "next" and not fighting else _(s.label), on_screen(s.action))
        for s in SHORTCUTS
        if s.label
    ]


def map_keys(exploring: bool) -> list[Key]:
    shown = (*EXPLORING_KEYS, *MAP_KEYS[-3:]) if exploring else MAP_KEYS
    return [
        Key(name, _(label), f"screen.map_order('{order or 'go'}')") for name, order, label, _summary in shown
    ]


def asking_keys(choice: bool) -> list[Key]:
    if choice:
        return [Key("Enter", _("the first"), ""), Key("Esc", _("cancel the command"), "screen.cancel")]
    return [
        Key("4", _("the faces or their sum"), ""),
        Key("=14", _("a total"), ""),
        Key("Enter", _("console rolls"), ""),
        Key("Esc", _("cancel"), "screen.cancel"),
    ]
