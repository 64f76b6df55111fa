"""Between fights."""

from app.commands.creatures import TARGETS, Creatures
from app.commands.grammar import Option, Slot, Topic, Verb, Word
from app.commands.hazards import Outcomes, Tests
from app.commands.kinds import MODIFIER, Number, Rows
from app.language import N_
from engine.adventuring.traps import POISON, SpringTrap, Tested, Trap
from engine.creatures.vulnerability import HARMS
from engine.dice import Dice

_DANGER = Slot("danger", Number(N_("danger"), 0, 999))
_MODIFIER = Option("modifier", kind=MODIFIER)


def _trap(
    targets: tuple[int, ...],
    tests: tuple[Tested, ...],
    danger: int,
    outcomes: tuple[Dice, Dice] = (Dice(), Dice()),
    harm: str = "",
    **how: int,
) -> SpringTrap:
    """What tests CON is a poison, unless the GM names another harm."""
    harm = harm or (POISON if "con" in tests else "")
    return SpringTrap(
        targets, Trap(tests, danger, *outcomes, harm, "poison" if harm == POISON else "trap"), **how
    )


def _riddle(targets: tuple[int, ...], danger: int, modifier: int = 0) -> SpringTrap:
    return SpringTrap(targets, Trap(("int",), danger, name="riddle"), modifier=modifier)


TOPIC = Topic(
    N_("Adventuring"),
    120,
    (
        Verb(
            Word("trap", "past"),
            N_("Roll against a trap or poison"),
            _trap,
            (TARGETS, Slot("tests", Tests()), _DANGER, Slot("outcomes", Outcomes(), optional=True)),
            (
                Option("harm", Word("by", "čím", "druh"), Rows(N_("kind of harm"), (HARMS,), as_key=True)),
                Option("by", Word("from", "od"), Creatures(many=False)),
                Option("maker_level", Word("level", "úroveň"), Number(N_("level"), 1, 999)),
                _MODIFIER,
            ),
            "trap Vorok con 7 1-6/2-12",
        ),
        Verb(
            Word("riddle", "hádanka"),
            N_("Roll INT against a riddle"),
            _riddle,
            (TARGETS, _DANGER),
            (_MODIFIER,),
            "riddle Mira 8",
        ),
    ),
)
