"""Making a character step by step. It spells out a `create` line, so that the dice are the session's."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from textual.widgets import Input

from app.commands.grammar import quoted
from app.console.screens.form import Faults, Field, Form
from app.text.glossary import key_name, name_of, row_name, term
from app.text.language import _
from app.widgets.picker import Item, Picker
from engine.characters.classes import ALIGNMENTS, CLASS_TRAITS, RACE_TRAITS
from engine.characters.creating import ATTRIBUTES, attribute_range
from engine.core import limits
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


class Figures(Form[str]):
    """Closes with the line. An empty field is rolled."""

    DEFAULT_CSS = "Figures > .frame { max-height: 24; }"

    def __init__(self, console: "Console", race: str, profession: str) -> None:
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
        advice = _("Type what the player has rolled or chosen. The rest is rolled.")
        fields = [
            Field(key, key_name(key), Input(placeholder=hint, max_length=limits.NAME_LENGTH), advice)
            for key, hint in hints.items()
        ]
        super().__init__(state, f"{name_of(book, race)} {name_of(book, profession)}", fields, _("Create"))

    def _line(self, name: str, keys: Iterable[str]) -> str:
        figures = (f"{key} {self.text(key)}" for key in keys if key != "name" and self.text(key))
        return " ".join(["create", *map(quoted, (name, self.race, self.profession)), *figures])

    def faults(self) -> Faults:
        """Each figure is read in a line of its own, so that none hides another's mistake."""
        read = {key: self.session.read(self._line("A", [key])) for key in self.fields if self.text(key)}
        faults = {key: [reading.refusal] for key, reading in read.items() if reading.refusal}
        try:
            if not self.text("name"):
                raise Refusal("form.required")
            refuse_taken_name(self.state, self.text("name"))
        except Refusal as refusal:
            faults["name"] = [refusal]
        return faults

    def save(self) -> None:
        reading = self.session.read(self._line(self.text("name"), self.fields))
        if reading.refusal:
            raise reading.refusal
        self.dismiss(reading.shown)


def show(console: "Console") -> None:
    book = console.session.state.book

    def with_race(race: str | None) -> None:
        def with_class(profession: str | None) -> None:
            if race and profession:
                console.push_screen(Figures(console, race, profession), console.dispatcher.submit_built)

        if race:
            console.push_screen(Picker(_("New character: class"), _classes(book, race)), with_class)

    console.push_screen(Picker(_("New character: race"), _races(book)), with_race)
