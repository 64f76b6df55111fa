"""How a creature fights by itself, on its sheet."""

from collections.abc import Iterator

from app.subjects.tactics.log import order_in_words
from app.text.glossary import key_name, term
from app.text.language import _
from app.text.lines import Line, entry
from app.views.sections import section
from engine.core.sheets import Monster
from engine.core.state import Creature, State
from engine.tactics.morale import is_broken
from engine.tactics.orders import Orders
from engine.tactics.styles import style_of


@section(25)
def _tactic(state: State, creature: Creature) -> Iterator[Line]:
    orders = creature.part(Orders)
    notes = [
        order_in_words(state, orders.order, orders.target) if orders.order else "",
        _("its morale has broken") if is_broken(state, creature) else "",
        _("plays by itself") if orders.automatic else "",
    ]
    if any(notes) or isinstance(creature.sheet, Monster):
        style = term(state.book, style_of(state, creature))
        yield entry(key_name("tactic"), " · ".join(filter(None, [style, *notes])))
