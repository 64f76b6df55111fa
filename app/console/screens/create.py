"""Making a character step by step. It spells out a `create` line, so that the dice are the session's."""

from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button, Input, Label, Static

from app.commands.grammar import quoted
from app.text.glossary import explain, key_name, name_of, row_name, term
from app.text.language import _
from app.widgets.picker import Dialog, Item, Picker
from app.widgets.styles import styled
from engine.characters.classes import ALIGNMENTS, CLASS_TRAITS, RACE_TRAITS
from engine.characters.creating import ATTRIBUTES, attribute_range
from engine.core.charts import Rulebook
from engine.core.refusal import Refusal
from engine.core.ruleset import setting
from engine.creatures.attributes import CLASSES, RACES
from engine.creatures.roster import refuse_taken_name

if TYPE_CHECKING:
    from app.console.console import Console


def _races(book: Rulebook) -> list[Item[str]]:
    items = []
    for name, of_race in book[RACE_TRAITS].items():
        race = book[RACES][name]
        notes = [f"{key_name('size')} {race.size}", name_of(book, race.weapon), name_of(book, of_race.sense)]
        items.append(Item(row_name(race), name, ", ".join(filter(None, notes)), race.spellings))
    return items


def _classes(book: Rulebook, race: str) -> list[Item[str]]:
    items = []
    for name, of_class in book[CLASS_TRAITS].items():
        main = (
            "{} {}–{}".format(term(book, a), *attribute_range(book, race, name, a))
            for a in of_class.attributes
        )
        row = book[CLASSES][name]
        items.append(
            Item(row_name(row), name, ", ".join([*main, f"{term(book, 'hp')} {of_class.hp}"]), row.spellings)
        )
    return items


class Figures(Dialog[str]):
    """Closes with the line. An empty field is rolled."""

    DEFAULT_CSS = """
    Figures > .frame { height: 19; max-height: 100%; }
    Figures VerticalScroll { height: 1fr; }
    Figures Horizontal { height: 1; }
    Figures Label { width: 15; color: $text-muted; }
    Figures Horizontal:focus-within Label { color: $primary; text-style: bold; }
    Figures Input { width: 1fr; }
    Figures .remark { height: 3; }
    """
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s,f7", "finish"),
        Binding("up", "app.focus_previous", priority=True),
        Binding("down", "app.focus_next", priority=True),
    ]

    def __init__(self, console: "Console", race: str, profession: str) -> None:
        super().__init__()
        self.session, self.race, self.profession = console.session, race, profession
        state = self.session.state
        book, rolled = state.book, _("rolled: {low}–{high}")

        def span(ends: tuple[int, int]) -> str:
            return rolled.format(low=ends[0], high=ends[1])

        hints: dict[str, str] = {
            "name": "",
            **{str(each): span(attribute_range(book, race, profession, each)) for each in ATTRIBUTES},
            "level": "1",
            "hp": _("{hp} + CON bonus").format(hp=book[CLASS_TRAITS][profession].hp),
            "alignment": _("rolled, or: {names}").format(
                names=", ".join(r.aliases[0] if r.aliases else r.name for r in book[ALIGNMENTS].values())
            ),
            "height": span(book[RACE_TRAITS][race].height),
            "weight": span(book[RACES][race].weight),
            "coins": f"{setting(state, 'starting-gold')} zl",
        }
        self.inputs = {key: Input(placeholder=hint, max_length=60) for key, hint in hints.items()}
        self.remark = Static(
            styled(_("Type what the player has rolled or chosen. The rest is rolled."), "dim"),
            classes="remark",
        )

    def compose(self) -> ComposeResult:
        book = self.session.state.book
        title = f"{name_of(book, self.race)} {name_of(book, self.profession)}"
        with self.frame(title, _("↑↓ field · ^S create · Esc close")):
            with VerticalScroll(can_focus=False):
                for key, field in self.inputs.items():
                    yield Horizontal(Label(Text(key_name(key))), field)
            yield self.remark
            yield Button(_("Create"), "primary", compact=True)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.focus_next()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.action_finish()

    def action_finish(self) -> None:
        name = self.inputs["name"].value.strip()
        line = f"create {quoted(name)} {quoted(self.race)} {quoted(self.profession)}"
        for key, field in self.inputs.items():
            try:
                if key == "name" and not name:
                    raise Refusal("content.bad_name", limit=field.max_length or 0)
                if key == "name":
                    refuse_taken_name(self.session.state, name)
                elif field.value.strip():
                    line += f" {key} {field.value.strip()}"
                if refusal := self.session.read(line).refusal:
                    raise refusal
            except Refusal as refusal:
                self.remark.update(styled(explain(self.session.state, refusal), "bad"))
                field.focus()
                return
        self.dismiss(self.session.read(line).shown)


def show(console: "Console") -> None:
    book = console.session.state.book

    def with_race(race: str | None) -> None:
        def with_class(profession: str | None) -> None:
            if race and profession:
                console.push_screen(Figures(console, race, profession), console.main_screen.submit_built)

        if race:
            console.push_screen(Picker(_("New character: class"), _classes(book, race)), with_class)

    console.push_screen(Picker(_("New character: race"), _races(book)), with_race)
