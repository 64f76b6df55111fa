"""Improvising, a split party, and days in town."""

from attrs import frozen

from app.commands.creatures import ANY_TARGETS, TARGETS
from app.commands.grammar import Option, Scene, Slot, Topic, Verb, Word
from app.commands.kinds import ATTRIBUTE, MODIFIER, Duration, Number, OneOf
from app.commands.reasons import BECAUSE, with_reason
from app.subjects.belongings.kinds import Money
from app.text.language import N_
from engine.adventuring.checks import CheckAttribute
from engine.adventuring.provisions import Lodge
from engine.characters.thief import SKILLS
from engine.core.refusal import Refusal
from engine.turns.clock import Meanwhile


@frozen(eq=False)
class Checked(OneOf):
    """An attribute, where a GM may well name a thief's skill."""

    def complain(self, scene: Scene, at: int) -> None:
        word = scene.word(at)
        if len(word) > 3 and any(name.startswith(word) for name in scene.state.book.spelled(SKILLS)):
            raise Refusal("command.a_skill", text=scene.tokens[at].text)
        super().complain(scene, at)


TOPIC = Topic(
    N_("Adventuring"),
    120,
    (
        Verb(
            Word("check", "ověř", "ověřit"),
            N_("Roll k10 and an attribute's bonus, with or without a number to reach"),
            with_reason(CheckAttribute),
            (TARGETS, Slot("attribute", Checked(ATTRIBUTE.label, ATTRIBUTE.words))),
            (Option("modifier", kind=MODIFIER), Option("danger", kind=Number(N_("danger"), 0, 999)), BECAUSE),
            N_("check Vorok cha 7 because he haggles"),
            users="table",
        ),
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
            (ANY_TARGETS, Slot("seconds", Duration())),
            (Option("bill", Word("for", "za"), Money()),),
            N_("lodge 7 days for 12 zl"),
            users="table",
        ),
    ),
)
