"""Magic items on a creature's sheet, and burning fuses beside the clock."""

from collections.abc import Iterator

from app.subjects.belongings.names import counted
from app.subjects.magic.sheet import noted
from app.text.glossary import duration, key_name, name_of
from app.text.language import _
from app.text.lines import Line, Span
from app.views.sections import section, status
from engine.alchemy.poisons import coatings
from engine.core.state import Creature, State
from engine.core.things import Thing, kit_of
from engine.magic import bookkeeping, held_items
from engine.magic.bookkeeping import Kept
from engine.magic.powers import ALCHEMY


@status(70)
def _fuses(state: State) -> Iterator[Span]:
    for subject, fuse in bookkeeping.of_kind(state.effects, Kept.FUSE).items():
        yield Span(
            f"{name_of(state.book, bookkeeping.unnumbered(subject))} {duration(fuse.left or 0)}", "bad"
        )


def thing_notes(state: State, thing: Thing) -> list[str]:
    """What there is to keep track of: whether it is worn, its charges and mana, and how long it keeps."""
    notes = [_("worn")] if thing.spot == "worn" else []
    if item := state.book[ALCHEMY].get(thing.kind):
        mana = held_items.mana_in(state, item, thing)
        notes += [f"{held_items.charges_left(item, thing)}/{item.charges}"] if item.charges > 1 else []
        notes += [f"{key_name('mana')} {mana}"] if mana or item.spells else []
    if thing.due is not None:
        notes.append(_("keeps for {time}").format(time=duration(max(0, thing.due - state.clock))))
    return notes


@section(52)
def _items(state: State, creature: Creature) -> Iterator[Line]:
    """Only those with something to keep track of; the inventory lists them all."""
    for thing in kit_of(creature):
        if notes := thing_notes(state, thing):
            yield noted(counted(state.book, thing), *notes)
    for weapon, poison in coatings(creature).items():
        yield noted(name_of(state.book, weapon), name_of(state.book, poison))
