"""What the console adds to the guide: a crib, the keys and every command, and the page for the table."""

from app.commands.reference import describe_verb, job_line
from app.commands.verb_table import by_job, topics_in, verbs_in
from app.console.keys import EXPLORING_KEYS, MAP_KEYS, OTHER_KEYS, SHORTCUTS, VERB_OF_KEY
from app.console.main_screen import MainScreen
from app.console.menus import spelled
from app.subjects.core.crib import CRIB
from app.text.language import N_, _
from app.text.lines import Line, Span, heading, text_line
from app.widgets.picker import Item, narrowed
from engine.core.charts import Rulebook
from engine.dungeon.memory import layout_if_any
from engine.places import visiting

_BASICS = (
    N_("Type a verb, then names: “attack Vorok Ork 2”, or “a vor o2”, or “a o2” for the active creature."),
    N_("End any command with “force” to overrule a rule, and with “dice 4 2” to give real rolls."),
    N_("Every command is saved at once, and every one can be undone."),
)


def _row(name: str, summary: str) -> Line:
    return Line((Span(f"{name:<14}", "warning"), Span(" " + _(summary))))


def _verb_of(key: str) -> str:
    return spelled(VERB_OF_KEY[key]) if key in VERB_OF_KEY else ""


def _everything(book: Rulebook) -> list[Line]:
    lines = [Line((Span(f"{line.shown:<26}", "typed"), Span(" " + _(summary)))) for line, summary in CRIB]
    lines += [heading(_("Keys, and what to type in their place"))]
    lines += [_row(f"{key.name:<5}{_verb_of(key.name)}", key.summary) for key in SHORTCUTS]
    lines += [_row(_(name), summary) for name, summary in OTHER_KEYS]
    lines += [
        heading(_("On the map")),
        *(_row(name, summary) for name, _order, _label, summary in (*MAP_KEYS, *EXPLORING_KEYS)),
    ]
    lines += [heading(_("Typing a line")), *(text_line(_(text)) for text in _BASICS)]
    for topic in topics_in(book):
        lines += [
            heading(_(topic.title)),
            *(job_line(*job, "warning", 15) for job in by_job(topic.verbs)),
        ]
    return lines


def _about(book: Rulebook, typed: str) -> list[Line]:
    items = [
        Item(verb.word.said.shown, verb, _(verb.summary), tuple(verb.word.folded)) for verb in verbs_in(book)
    ]
    return [line for item in narrowed(items, typed) for line in describe_verb(item.value)]


def keys_and_commands(book: Rulebook, typed: str) -> list[Line]:
    return _about(book, typed) if typed else _everything(book)


def topic_of(screen: MainScreen) -> str:
    """The English heading of the guide that fits the table as it is shown."""
    state = screen.session.state
    if screen.table.players_look:
        return "The players' screens"
    if screen.guide.question:
        return "Real dice"
    if screen.focused is screen.panes.map:
        return "The map and the marks"
    if state.fight:
        return "A fight"
    if not state.creatures:
        return "Bringing in a group"
    if screen.session.path.stem.startswith("demo"):  # As `drd demo` names its saves.
        return "A first evening"
    if layout_if_any(state):
        return "In the dungeon"
    if place := visiting.place_of(state):
        return "On the road" if place.days else "In the village"
    return "A first evening"
