"""Rolls that the GM calls for, with any outcome: traps, checks and contests."""

from typing import Any

from attrs import evolve, frozen

from app.commands.creatures import ACTOR, FOE, TARGETS, Creatures
from app.commands.grammar import Match, Option, Said, Scene, Slot, Topic, Verb, Word
from app.commands.kinds import ATTRIBUTE, MODIFIER, Number, OneOf
from app.commands.reasons import BECAUSE, with_reason
from app.commands.rows import Rows
from app.subjects.stunts.kinds import Effect
from app.text.language import N_, _
from engine.adventuring.checks import CheckAttribute, Contest
from engine.adventuring.traps import RIDDLE, Trap
from engine.characters.thief import SKILLS
from engine.core.outcomes import EffectLine
from engine.core.refusal import Refusal
from engine.core.table import Command
from engine.creatures.vulnerability import HARMS
from engine.magic.effect_lines import trap_of
from engine.magic.springing import SpringTrap
from engine.stunts.improvising import CheckWithOutcomes, ContestWithOutcome

_DANGER = Number(N_("danger"), 0, 999)
_MODIFIER = Option("modifier", kind=MODIFIER)
_OUTCOME = Effect(N_("outcome"), with_roll=False)
_AGAINST = Word("against", "proti", "vs")
_THEN = Option("success", Word("then", "pak", "potom"), _OUTCOME)


@frozen(eq=False)
class Checked(OneOf):
    """An attribute, where a GM may well name a thief's skill."""

    def complain(self, scene: Scene, at: int) -> None:
        word = scene.word(at)
        if len(word) > 3 and any(name.startswith(word) for name in scene.state.book.spelled(SKILLS)):
            raise Refusal("command.a_skill", text=scene.tokens[at].text)
        super().complain(scene, at)


@frozen(eq=False)
class Against(OneOf):
    """The other side's attribute, with or without `against` before it."""

    def read(self, scene: Scene, at: int) -> Match | None:
        if not (match := super().read(scene, at + (scene.word(at) in _AGAINST.folded))):
            return None
        return match._replace(said=Said(*map(" ".join, zip(_AGAINST.said, match.said, strict=True))))

    @property
    def usage(self) -> str:
        return f"{_AGAINST.said.shown} {_(self.label).upper()}"


def _trap(targets: tuple[int, ...], line: EffectLine, harm: str = "", **how: int) -> SpringTrap:
    return SpringTrap(targets, trap_of(evolve(line, harm=harm or line.harm)), **how)


def _riddle(targets: tuple[int, ...], danger: int, modifier: int = 0) -> SpringTrap:
    return SpringTrap(targets, Trap(("int",), danger, name=RIDDLE), modifier=modifier)


def _check(
    success: EffectLine | None = None,
    failure: EffectLine | None = None,
    onto: tuple[int, ...] = (),
    **roll: Any,
) -> Command:
    if not (success or failure or onto):
        return CheckAttribute(**roll)
    if "danger" not in roll or (onto and not success):
        what = _DANGER.label if "danger" not in roll else _OUTCOME.label
        raise Refusal("command.missing", verb=_CHECK.said.shown, what=_(what))
    for line in filter(None, (success, failure)):
        trap_of(line)  # It refuses what a trap cannot have, before anything is rolled.
    return CheckWithOutcomes(CheckAttribute(**roll), success, failure, onto)


def _contest(success: EffectLine | None = None, **roll: Any) -> Command:
    if success:
        trap_of(success)
    return ContestWithOutcome(Contest(**roll), success) if success else Contest(**roll)


_CHECK = Word("check", "ověř", "ověřit")

TOPIC = Topic(
    N_("Stunts and effects"),
    57,
    (
        Verb(
            Word("trap", "past"),
            N_("Roll against a trap or poison, with any outcome"),
            _trap,
            (TARGETS, Slot("line", Effect())),
            (
                Option("harm", Word("by", "čím", "druh"), Rows(N_("kind of harm"), (HARMS,), as_key=True)),
                Option("by", Word("from", "od"), Creatures(many=False)),
                Option("maker_level", Word("level", "úroveň"), Number(N_("level"), 1, 999)),
                _MODIFIER,
            ),
            N_("trap Vorok con 7 1-6/2-12"),
            users="table",
        ),
        Verb(
            Word("riddle", "hádanka"),
            N_("Roll INT against a riddle"),
            _riddle,
            (TARGETS, Slot("danger", _DANGER)),
            (_MODIFIER,),
            N_("riddle Mira 8"),
            users="table",
        ),
        Verb(
            _CHECK,
            N_("Roll k10 and an attribute's bonus, with or without a number to reach and outcomes"),
            with_reason(_check),
            (TARGETS, Slot("attribute", Checked(ATTRIBUTE.label, ATTRIBUTE.words))),
            (
                _MODIFIER,
                Option("danger", kind=_DANGER),
                _THEN,
                Option("failure", Word("else", "jinak", "otherwise"), _OUTCOME),
                Option("onto", Word("on", "na"), Creatures(N_("target"))),
                BECAUSE,
            ),
            N_("check Vorok dex 7 else k6 and prone"),
            users="table",
        ),
        Verb(
            Word("contest", "soupeř", "porovnej", "zápas"),
            N_("Both roll k10 and add a bonus; an outcome falls on the loser"),
            _contest,
            (
                ACTOR,
                FOE,
                Slot("attribute", ATTRIBUTE),
                Slot("against", Against(ATTRIBUTE.label, ATTRIBUTE.words), optional=True),
            ),
            (_THEN,),
            N_("contest Vorok Ork str then prone"),
            users="table",
        ),
    ),
)
