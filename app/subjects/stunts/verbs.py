"""Each stunt's verb, and saying what a spell or a thing does."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from attrs import evolve, frozen

from app.commands.creatures import ACTOR, FOE, FOES
from app.commands.grammar import Kind, Match, Option, Scene, Slot, Topic, Verb, Word
from app.commands.kinds import MODIFIER, Either, HexName, OneOf
from app.commands.names import match_name
from app.commands.requests import Answered, OpenSession, Outcome, Request
from app.commands.rows import row_names, said_row
from app.commands.verb_table import is_built_in
from app.subjects.adventuring.kinds import FATHOMS_UNIT, Distance
from app.subjects.alchemy.verbs import UNSAID
from app.subjects.stunts.describing import effect_text, power_in_words
from app.subjects.stunts.kinds import Effect, SpellOrThing, Subject, new_item, new_spell
from app.text.glossary import row_name
from app.text.language import N_, _, either
from app.text.lines import Line, Span, text_line
from content.effect_lines.defining import defined, line_of_spell
from engine.alchemy.using import UseItem
from engine.core.charts import Rulebook, checks
from engine.core.outcomes import EffectLine, Traits
from engine.core.refusal import Refusal
from engine.core.spelling import fold
from engine.core.state import State
from engine.core.table import Remarked
from engine.magic.aiming import Aim
from engine.magic.casting import Cast
from engine.magic.powers import ALCHEMY, SPELLS, Item, Power
from engine.stunts.improvising import SetEffect
from engine.stunts.performing import Perform, likeliest_performer
from engine.stunts.rows import STUNTS, Stunt

LEFT_TO_THE_GM = Word("gm", "pj", "none", "žádný")


@checks(Stunt)
def _is_no_verb_yet(row: Stunt, book: Rulebook) -> Stunt:
    for spelling in row.spellings:
        if is_built_in(fold(spelling)):
            raise Refusal("stunts.name_taken", key="name", text=spelling)
    return row


def _perform(
    stunt: Stunt, actor: int, target: int = 0, targets: tuple[int, ...] = (), **said: Any
) -> Perform:
    return Perform(
        actor, stunt, Aim(targets=targets or (target,) * bool(target), at=said.pop("at", None)), **said
    )


def _slots(stunt: Stunt) -> Iterator[Slot]:
    yield ACTOR
    if stunt.takes_a_target:
        aimed = FOE if stunt.contest or stunt.targets == 1 else FOES
        is_needed = stunt.contest or stunt.trap or stunt.on_the_helpless or stunt.harms
        is_needed = is_needed or any(outcome.is_harmful for outcome in stunt.effects)
        yield aimed if is_needed and not stunt.has_area else evolve(aimed, optional=True)
    if stunt.harder:
        yield Slot("fathoms", Distance(N_("distance in fathoms"), FATHOMS_UNIT))


def _stunt_verbs(book: Rulebook) -> Iterator[Verb]:
    for stunt in book[STUNTS].values():
        options = [Option("modifier", kind=MODIFIER)] if stunt.contest or stunt.check else []
        options += [Option("at", Word("to", "do"), HexName())] if stunt.has_area else []
        yield Verb(
            Word(stunt.name, stunt.cs or stunt.name, *stunt.aliases),
            either(stunt.text, stunt.text_cs) or stunt.text_cs or effect_text(book, stunt) or row_name(stunt),
            partial(_perform, stunt),
            tuple(_slots(stunt)),
            tuple(options),
            users="seat",
            seat_options=("at",),
            stand_in=partial(likeliest_performer, stunt=stunt),
        )


@frozen
class AsASpell(Kind):
    """The whole name of a spell, for a thing that does the same."""

    label: str = N_("spell")

    def read(self, scene: Scene, at: int) -> Match | None:
        spells = row_names(row for row in scene.state.book[SPELLS].values() if row.effects)
        is_for_a_thing = scene.values["subject"].chart is ALCHEMY
        match = match_name(scene, at, spells, loosest=0) if is_for_a_thing else None
        if not match or match[1] < len(scene.tokens):
            return None
        spell = scene.state.book[SPELLS][match[0].value.name]
        return Match(line_of_spell(spell), match[1], said_row(spell))


@frozen
class ShowEffect(Request):
    row: Power

    def serve(self, session: OpenSession, line: str) -> Outcome:
        book, row = session.state.book, self.row
        if not (text := effect_text(book, row)):
            has_one = row.effects or getattr(row, "traits", None) or getattr(row, "spells", ())
            text = _("more than a line can say; “look” has it") if has_one else _("left to the GM")
            return Answered([text_line(f"{row_name(row)}: {text}")])
        title = Line((Span(f"{row_name(row)}: ", "strong"), Span(text)))
        return Answered([title, text_line(power_in_words(book, row), "dim")], {"effect": text})


def _without_effect(row: Power) -> Power:
    bare = evolve(row, effects=(), judged=True, no_effect=True)
    if isinstance(bare, Item) and bare.traits:
        return evolve(bare, traits=evolve(bare.traits, attack=0, defence=0, mods={}, sets={}))
    return bare


def _effect(state: State, subject: Subject, line: EffectLine | str | None = None) -> object:
    chart, row = subject
    if line is None:
        return ShowEffect(row)
    changed = (
        _without_effect(row)
        if isinstance(line, str)
        else defined(row, line, row.name not in state.book[chart])
    )
    return SetEffect(chart.name, changed.checked(state.book))


def is_unsaid(book: Rulebook, subject: Subject) -> bool:
    """Whether it is the GM's own, and nobody has said yet what it does."""
    chart, row = subject
    does_something = row.effects or getattr(row, "spells", ()) or getattr(row, "base", "")
    does_something = does_something or (getattr(row, "traits", None) or Traits()) != Traits()
    return not (does_something or row.no_effect or row.name in book.built_in(chart))


def unsaid_subject(state: State, order: object) -> Subject | None:
    """The spell or the thing that the order would use to no effect."""
    subject = None
    while isinstance(order, Remarked):
        if order.code == UNSAID:
            subject = new_item(state, str(order.details["item"]))
        order = order.command
    if isinstance(order, Cast) and order.spell:
        is_known = order.spell.name in state.book[SPELLS]
        subject = Subject(SPELLS, order.spell) if is_known else new_spell(order.spell.name)
    elif isinstance(order, UseItem) and not order.off:
        subject = Subject(ALCHEMY, order.item)
    return subject if subject and is_unsaid(state.book, subject) else None


TOPIC = Topic(
    N_("Stunts and effects"),
    57,
    (
        Verb(
            Word("effect", "účinek"),
            N_("Say in a line what a spell or a thing does from now on; with no effect, show it"),
            _effect,
            (
                Slot("subject", SpellOrThing()),
                Slot(
                    "line",
                    Either(N_("effect"), (OneOf(N_("effect"), {LEFT_TO_THE_GM: "gm"}), AsASpell(), Effect())),
                    optional=True,
                ),
            ),
            example=N_("effect green bolts dex 7 half/2k6 lightning per 3 mana"),
            sees_state=True,
            rolls=False,
        ),
    ),
    _stunt_verbs,
)
