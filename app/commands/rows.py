"""Naming a row of the book in a line."""

from collections.abc import Iterable, Iterator
from typing import Any

from attrs import field, frozen

from app.commands.amounts import SIGNED
from app.commands.creatures import actor_of
from app.commands.grammar import Kind, Match, Offer, Said, Scene, quoted
from app.commands.kinds import said_in_quotes
from app.commands.names import LOOSEST, Named, match_name, refuse_several
from app.text.glossary import name_of, row_name
from app.text.language import _, either
from engine.core.charts import Chart, Row, split_magic
from engine.core.refusal import Refusal
from engine.core.spelling import fold, is_a_form_of, nearest
from engine.core.things import GROUND, held_by, kit_of
from engine.creatures.gear import Gear, PrintedAttack, ordinary

_KIND_WORDS = {"scroll": ("scroll", "svitek"), "potion": ("potion", "lektvar")}


def row_names(rows: Iterable[Row]) -> list[Named[Row]]:
    return [Named(spelling, row, row_name(row)) for row in rows for spelling in row.spellings]


def thing_names(rows: Iterable[Row]) -> list[Named[str]]:
    """The keys of things by their spellings. A scroll is also named as one: `svitek ochrana před ďábly`."""
    return [
        Named(f"{kind} {spelling}".strip(), row.name, row_name(row))
        for row in rows
        for spelling in row.spellings
        for kind in ("", *_KIND_WORDS.get(getattr(row, "kind", ""), ()))
    ]


def is_a_kind_of_thing(word: str) -> bool:
    """Whether a folded word is a general one, such as `lektvar`, in any case."""
    return any(is_a_form_of(word, each) for kind in _KIND_WORDS.values() for each in kind)


def said_row(row: Row) -> Said:
    return Said(quoted(row.english), quoted(row.cs or row.name))


def piece_called(scene: Scene, at: int, charts: Iterable[Chart[Any]], loosest: int) -> Match | None:
    """Read the own name or the guise of a thing of the actor's, or of one on the ground, as its row.

    The name joins the line's values as `called`.
    """
    actor, book = actor_of(scene), scene.state.book
    names = [
        Named(called, (called, row), called)
        for thing in (*(kit_of(actor) if actor else ()), *held_by(scene.state, GROUND))
        for called in (thing.name, thing.guise)
        if called and (row := next(filter(None, (book[chart].get(thing.kind) for chart in charts)), None))
    ]
    if not names or not (match := match_name(scene, at, names, loosest)):
        return None
    scene.values["called"], row = match[0].value
    return Match(row, match[1], said_in_quotes(match[0].shown))


@frozen(eq=False)
class Rows(Kind):
    """A row of any of these charts, by either of its names. The value is the row, or just its key."""

    label: str
    charts: tuple[Chart[Any], ...]
    as_key: bool = field(default=False, kw_only=True)

    def rows(self, scene: Scene) -> Iterator[Row]:
        for chart in self.charts:
            yield from scene.state.book[chart].values()

    def preferred(self, scene: Scene) -> list[Row]:
        """Rows that win over the others, such as what the actor carries."""
        return []

    def read(self, scene: Scene, at: int) -> Match | None:
        return self._piece(scene, at, loosest=0) or self._row(scene, at) or self._piece(scene, at, LOOSEST)

    def _piece(self, scene: Scene, at: int, loosest: int) -> Match | None:
        if not any(issubclass(chart.row, Gear) for chart in self.charts):
            return None
        if not (match := piece_called(scene, at, self.charts, loosest)):
            return None
        return match._replace(value=scene.values.pop("called")) if self.as_key else match

    def _row(self, scene: Scene, at: int) -> Match | None:
        book, charts = scene.state.book, [chart for chart in self.charts if chart.enchant]

        def find(name: str) -> Row | None:
            return next(filter(None, (book.find(chart, name) for chart in reversed(charts))), None)

        preferred = self.preferred(scene)
        if split_magic(scene.tokens[at].text) and (
            piece := _own(preferred, scene.tokens[at].text) or find(scene.tokens[at].text)
        ):
            return self._as_match(piece, at + 1)
        plain = [
            row if isinstance(row, PrintedAttack) else find(ordinary(book, row.name)) or row
            for row in preferred
        ]
        if not (match := self._named(scene, at, plain if charts else preferred)):
            return None
        row, end = match[0].value, match[1]
        actor = actor_of(scene) if charts and not isinstance(row, PrintedAttack) else None
        kinds = dict.fromkeys(thing.kind for thing in kit_of(actor)) if actor else ()
        held = [kind for kind in kinds if ordinary(book, kind) == row.name]
        written = (
            find(f"{row.name} {scene.word(end)}") if split_magic(f"{row.name} {scene.word(end)}") else None
        )
        # After a verb that takes a modifier, `+1` is the weapon's only if the creature has that piece.
        if written and (SIGNED not in scene.keywords or written.name in held or "/" in scene.word(end)):
            return self._as_match(written, end + 1)
        if held and row.name not in held:
            refuse_several(scene.phrase(at, end), [Named(name, name, name_of(book, name)) for name in held])
            row = find(held[0]) or row
        return self._as_match(row, end)

    def _as_match(self, row: Row, end: int) -> Match:
        return Match(row.name if self.as_key else row, end, said_row(row))

    def _named(self, scene: Scene, at: int, preferred: list[Row]) -> tuple[Named[Row], int] | None:
        own, every = _unshadowed(preferred), _unshadowed(self.rows(scene))
        match = match_name(scene, at, own, of_rows=True)
        if match is None:
            match = match_name(scene, at, every, of_rows=True)
        elif (whole := match_name(scene, at, every, loosest=0)) and (
            whole[1] > match[1] or (whole[1] == match[1] and not match_name(scene, at, own, loosest=0))
        ):
            match = whole
        return match

    def offers(self, scene: Scene) -> Iterable[Offer]:
        rows = {row.name: row for row in (*self.preferred(scene), *self.rows(scene))}
        return [
            Offer(quoted(row_name(row)), either(row.text, row.text_cs), row.spellings)
            for row in rows.values()
        ]

    def complain(self, scene: Scene, at: int) -> None:
        text = scene.phrase(at, max(at + 1, scene.run_end(at)))
        meant = _nearest_row(text, self.preferred(scene)) or _nearest_row(text, self.rows(scene))
        raise Refusal("command.unfit", text=text, what=_(self.label), nearest=meant)


def _nearest_row(text: str, rows: Iterable[Row]) -> str:
    """The name, in the user's language, of the row that the text is most likely a slip for.

    The text may go on past the name, as with a spell's target.
    """
    shown = {name.spelling: name.shown for name in row_names(rows)}
    words = text.split()
    slips = (nearest(" ".join(words[:end]), shown, closely=True) for end in range(len(words), 0, -1))
    return shown.get(next(filter(None, slips), ""), "")


def _unshadowed(rows: Iterable[Row]) -> list[Named[Row]]:
    """Of two rows that are spelled alike, the later stands."""
    return list({fold(named.spelling): named for named in row_names(rows)}.values())


def _own(rows: list[Row], text: str) -> Row | None:
    return next((row for row in rows if fold(text) in map(fold, row.spellings)), None)
