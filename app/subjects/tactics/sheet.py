"""How a creature fights by itself, on its sheet."""

from collections.abc import Iterator

from app.subjects.tactics.log import order_in_words
from app.text.glossary import key_name, term
from app.text.language import _
from app.text.lines import Line, entry
from app.views.sections import section
from engine.core.habits import read_habits
from engine.core.sheets import Monster
from engine.core.state import Creature, State
from engine.tactics.habits import means_named
from engine.tactics.means import means_of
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
    if creature.sheet.habits:
        means = means_of(state, creature)
        unknown = _("{habit} (it has nothing of that name)")
        habits = (
            unknown.format(habit=each.text) if each.deed and not means_named(each, means) else each.text
            for each in read_habits(creature.sheet.habits)
        )
        yield entry(key_name("habits"), "; ".join(habits))
