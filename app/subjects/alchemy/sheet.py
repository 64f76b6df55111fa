"""Magic items on a creature's sheet, and burning fuses beside the clock."""

from collections.abc import Iterator

from app.subjects.magic.sheet import noted
from app.text.glossary import duration, key_name, name_of, row_name
from app.text.language import _
from app.text.lines import Line, Span
from app.views.sections import section, status
from engine.alchemy import scrolls
from engine.alchemy.poisons import coatings
from engine.core.state import Creature, State
from engine.magic import bookkeeping, held_items
from engine.magic.bookkeeping import Kept
from engine.magic.powers import Item


@status(70)
def _fuses(state: State) -> Iterator[Span]:
    for subject, fuse in bookkeeping.of_kind(state.effects, Kept.FUSE).items():
        yield Span(
            f"{name_of(state.book, bookkeeping.unnumbered(subject))} {duration(fuse.left or 0)}", "bad"
        )


def item_notes(state: State, creature: Creature, item: Item) -> list[str]:
    own = held_items.item_mana(state, creature, item)
    written = scrolls.strengths(state, creature, item) if item.any_mana else []
    return [
        _("worn") if item.kind in ("ring", "worn") and held_items.is_ready(state, creature, item) else "",
        f"{held_items.charges_left(state, creature, item)}/{item.charges}" if item.charges > 1 else "",
        f"{key_name('mana')} {own}" if own or item.spells else "",
        *(f"{key_name('mana')} {each}" for each in written),
    ]


@section(52)
def _items(state: State, creature: Creature) -> Iterator[Line]:
    """Only those with something to keep track of; the inventory lists them all."""
    for item in held_items.held(state, creature):
        if any(notes := item_notes(state, creature, item)):
            yield noted(row_name(item), *notes)
    for weapon, poison in coatings(creature).items():
        yield noted(name_of(state.book, weapon), name_of(state.book, poison))
