"""What every deed between fights has in common: it takes time, and it has an outcome."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from engine.core.events import Event
from engine.core.hooks import reaction
from engine.core.purposes import purpose_named
from engine.core.schema import Who
from engine.core.state import ROUND
from engine.core.table import Table
from engine.core.terms import Term
from engine.turns.budget import Act, spend
from engine.turns.clock import before_waiting
from engine.turns.rounds import pass_rounds


@frozen
class Tried(Event):
    """The outcome of the rolls just before."""

    tag = "tried"
    who: tuple[Who, ...]
    deed: str
    success: bool
    fatal: bool = False
    targets: tuple[Who, ...] = ()
    secret: bool = False
    """Those who try cannot tell how they did."""


def set_about(table: Table, whos: Sequence[int], seconds: int = ROUND) -> None:
    """In a fight a deed is a long action, and there is no time for one that takes more than a round."""
    if table.state.fight and seconds > ROUND:
        table.object("deeds.too_long", minutes=-(-seconds // 60))
    elif not table.state.fight and not table.force:
        before_waiting(table, seconds)  # Its objections should come before any dice are asked for.
    for who in whos:
        spend(table, who, Act.LONG)


@reaction
def gift_used(table: Table, who: int) -> None: ...


def use_gift(table: Table, who: int, seconds: int = ROUND) -> None:
    """Set about a deed that is a special ability of a class."""
    set_about(table, [who], seconds)
    gift_used(table, who)


def finish(table: Table, seconds: int) -> None:
    """Its time passes after its rolls, so that real dice meet the rolls first."""
    if seconds and not table.state.fight:
        pass_rounds(table, seconds)


def attempt(
    table: Table,
    who: int,
    deed: str,
    chance: Iterable[Term],
    targets: tuple[int, ...] = (),
    secret: bool = False,
) -> bool:
    checked = table.chance(purpose_named(deed), who, chance)
    table.emit(Tried((who,), deed, checked.success, checked.fatal, targets, secret))
    return checked.success
