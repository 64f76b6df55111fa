"""What can be done with the selected creature, as the beginnings of lines."""

from app.commands.grammar import quoted
from app.commands.verb_table import verb_for
from app.text.language import _
from app.views.table import CreatureRow, TableView
from app.widgets.picker import Item

_ONE = (
    "attack hurt heal set clear cast use aid ram equip armour move walk run stand lunge guard flee "
    "intend edit give reveal hide place side away back remove"
)
_MANY = "attack hurt heal set clear flee intend reveal hide place side remove"


def spelled(verb: str) -> str:
    """A verb in the user's language."""
    known = verb_for(verb)
    return known.word.said.shown if known else verb


def named(view: TableView, ids: tuple[int, ...]) -> str:
    """A kind by its name where that means just these."""
    rows = [row for row in (*view.party, *view.others) if row.id in ids]
    kin = [row for row in (*view.party, *view.others) if row.kind == rows[0].kind]
    if len(rows) > 1 and kin == rows:
        return quoted(rows[0].kind)
    return ", ".join(quoted(row.label) for row in rows)


def _row(view: TableView, ids: tuple[int, ...]) -> CreatureRow:
    return next(row for row in (*view.party, *view.others) if row.id in ids)


def actions_for(view: TableView, ids: tuple[int, ...], rules: frozenset[str]) -> list[Item[tuple[str, ...]]]:
    who, items = named(view, ids), list[Item[tuple[str, ...]]]()
    if (active := view.row(view.active)) and view.active not in ids:
        line = f"{spelled('attack')} {quoted(active.label)} {who}"
        items.append(
            Item(
                f"{active.label} → {who}".replace('"', ""), (line,), _("The active creature attacks this one")
            )
        )
    twins = tuple(row.id for row in view.others if row.batch == _row(view, ids).batch)
    if len(twins) > len(ids):
        line = f"{spelled('attack')} {named(view, twins)} →"
        items.append(Item(f"{_row(view, ids).kind} ×{len(twins)} →", (line,), _("All of them attack")))
    for verb in filter(None, map(verb_for, (_ONE if len(ids) == 1 else _MANY).split())):
        if not verb.needs or verb.needs in rules:
            name = verb.word.said.shown
            arrow = " →" if verb.slots[0].actor and len(verb.slots) > 1 else ""
            items.append(Item(name, (f"{name} {who}{arrow}",), _(verb.summary), tuple(verb.word.folded)))
    return items
