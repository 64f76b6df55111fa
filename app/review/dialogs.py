"""The review's lists, its search, and the question of where to play on."""

from collections.abc import Callable
from itertools import islice
from os.path import expanduser
from pathlib import Path

from textual.app import ComposeResult
from textual.widgets import Input, Static

from app.commands.kinds import read_number
from app.log.entries import line_of_entry
from app.review.timeline import Frame, Timeline
from app.session.session import Session
from app.summaries.chapters import Chapter
from app.summaries.summary import encounter_facts
from app.text.glossary import explain, term
from app.text.language import _
from app.widgets.picker import Dialog, Item, Picker, narrowed
from app.widgets.styles import styled
from content.rulebook import RULEBOOK
from engine.core.refusal import Refusal
from engine.core.spelling import fold, printable
from engine.core.state import SIDES, State

_MOST_MATCHES = 200


def place_of(frame: Frame) -> str:
    if not frame.encounter:
        return _("Out of combat") if frame.number else _("The beginning")
    encounter = _("Encounter {number}").format(number=frame.encounter)
    return f"{encounter}, {_('round')} {frame.round}" if frame.round else encounter


def encounter_list(name: str, timeline: Timeline) -> Picker[int]:
    """Like the other lists of places, it closes with an entry's number."""

    def item(chapter: Chapter) -> Item[int]:
        return Item(chapter.title, chapter.steps[0].number, encounter_facts(chapter))

    fights = [item(chapter) for chapter in timeline.chapters if chapter.encounter]
    return Picker(
        name, [Item(_("The beginning"), 0), *fights, Item(_("The end"), timeline.frames[-1].number)]
    )


def creature_list(timeline: Timeline) -> Picker[int]:
    cast = {
        c.id: c for chapter in timeline.chapters for s in chapter.steps for c in s.after.creatures.values()
    }
    creatures = sorted(cast.values(), key=lambda creature: SIDES.index(creature.side))
    items = [Item(c.label, c.id, term(RULEBOOK, c.side)) for c in creatures]
    return Picker(_("Whose entries"), [Item(_("Everybody"), 0), *items])


class GoTo(Picker[int]):
    def __init__(self, timeline: Timeline) -> None:
        starts = [timeline.frames[at] for at in timeline.round_starts()]
        rounds = [Item(place_of(f), f.number, f"{_('entry')} {f.number}") for f in starts]
        super().__init__(_("Go to"), rounds)
        self.history = timeline.history
        self.filter.placeholder = _("a round, or an entry's number")

    def candidates(self, typed: str) -> list[Item[int]]:
        number = read_number(typed.strip())
        if number is None or not 1 <= number <= len(self.history):
            return narrowed(self.items, typed)
        return [Item(f"{_('entry')} {number}", number, printable(line_of_entry(self.history, number)))]


class Search(Picker[int]):
    def __init__(self, timeline: Timeline) -> None:
        super().__init__(_("Search the log"))
        self.timeline = timeline

    def candidates(self, typed: str) -> list[Item[int]]:
        words = fold(typed).split()
        matches = islice(self.timeline.matches(typed), _MOST_MATCHES + 1 if words else 0)
        frames = [self.timeline.frames[at] for at in matches]
        remark = _("Nothing in the log matches.") if words and not frames else ""
        if len(frames) > _MOST_MATCHES:
            remark = _("These are the first matches; n goes on to the others.")
        self.remark.update(styled(remark, "dim"))

        def excerpt(frame: Frame) -> str:
            texts = (line.text for line in frame.lines if any(word in fold(line.text) for word in words))
            return printable(next(texts, frame.line))

        return [Item(f"{frame.number:>4}  {excerpt(frame)}", frame.number) for frame in frames]


class PlayOn(Dialog[Session]):
    DEFAULT_CSS = "PlayOn > .frame { height: auto; padding: 1; } PlayOn Input { margin: 1 0; }"

    def __init__(self, number: int, suggested: Path, create: Callable[[Path], Session]) -> None:
        super().__init__()
        self.number, self.suggested, self.create = number, suggested, create
        self.remark = Static(classes="remark")

    def compose(self) -> ComposeResult:
        text = _(
            "The game goes on after entry {number} in a new save, with new dice. This one stays as it is."
        )
        with self.frame(_("Play on from here"), _("Enter play · Esc close")):
            yield Static(styled(text.format(number=self.number)))
            yield Input(str(self.suggested), select_on_focus=False)
            yield self.remark

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if not self.is_active or not event.value.strip():
            return
        try:
            self.dismiss(self.create(Path(expanduser(event.value.strip()))))  # noqa: PTH111 (Path raises on ~nobody)
        except Refusal as refusal:
            self.remark.update(styled(printable(explain(State(book=RULEBOOK), refusal)), "bad"))
