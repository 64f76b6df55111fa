"""A split party, and days in town."""

from app.commands.creatures import ANY_TARGETS
from app.commands.grammar import Option, Slot, Topic, Verb, Word
from app.commands.times import Duration
from app.subjects.belongings.kinds import Money
from app.text.language import N_
from engine.adventuring.provisions import Lodge
from engine.core.state import DAY
from engine.turns.clock import Meanwhile

TOPIC = Topic(
    N_("Adventuring"),
    120,
    (
        Verb(
            Word("meanwhile", "mezitím"),
            N_("Do something during the time that the last command took"),
            lambda inner: Meanwhile(inner.move()),
            example=N_("meanwhile listen Lira"),
            wraps=True,
            nests=True,
        ),
        Verb(
            Word("lodge", "ubytuj", "ubytovat"),
            N_("Days at an inn: board, each night's healing and mana"),
            Lodge,
            (ANY_TARGETS, Slot("seconds", Duration(night=DAY))),
            (Option("bill", Word("for", "za"), Money()),),
            N_("lodge 7 days for 12 zl"),
            users="table",
        ),
    ),
)
