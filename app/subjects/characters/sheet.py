"""Gifts and progress on a character's sheet."""

from collections.abc import Iterator

from app.text.figures import money
from app.text.glossary import key_name, name_of, row_name, term
from app.text.language import _
from app.text.lines import Line, Span, entry, text_line
from app.views.sections import badges, section
from engine.adventuring.journeys import Strain
from engine.adventuring.perception import perception
from engine.characters.advancing import may_train, next_xp, training_cost
from engine.characters.classes import class_traits
from engine.characters.gear_limits import barred_gear
from engine.characters.psychic import degree
from engine.characters.senses import sense_of
from engine.characters.thief import SKILLS, has_skill, skill_chance
from engine.characters.warrior import accuracy, self_healing_left
from engine.core.sheets import Character
from engine.core.state import Creature, State
from engine.core.terms import total


@section(71)
def _barred(state: State, creature: Creature) -> Iterator[Line]:
    if barred := barred_gear(state, creature):
        yield text_line(
            _("not for its class: {items}").format(items=", ".join(map(row_name, barred))), "warning"
        )


@section(80)
def gifts(state: State, creature: Creature) -> Iterator[Line]:
    sheet, book = creature.sheet, state.book
    if sense := sense_of(state, creature):
        yield entry(row_name(sense), _("{n} fm").format(n=sense.range))
    if not isinstance(sheet, Character):
        return
    objects, mechanisms = (total(perception(state, creature, what)) for what in ("objects", "mechanisms"))
    yield entry(
        _("perception"),
        _("objects {objects} %, mechanisms {mechanisms} %").format(objects=objects, mechanisms=mechanisms),
    )
    if class_traits(state, creature).self_healing and sheet.level > 1:
        yield entry(
            term(book, "self-healing"), _("{hp} hp left today").format(hp=self_healing_left(state, creature))
        )
    for weapon, xp in sheet.practice.items():
        figures = _("+{bonus}, {xp} xp").format(bonus=accuracy(state, creature, weapon), xp=xp)
        yield entry(f"{term(book, 'accuracy')}, {name_of(book, weapon)}", figures)
    if sheet.power:
        yield entry(name_of(book, sheet.power), _("degree {n}").format(n=degree(state, creature)))
    for skill in book[SKILLS].values():
        if has_skill(state, creature, skill):
            chance = skill_chance(state, creature, skill)
            beyond = f" ({term(book, chance[0].rule)})" if chance[0].rule not in ("level", "sheet") else ""
            yield entry(row_name(skill), f"{total(chance)} %{beyond}")


@section(890)
def _person(state: State, creature: Creature) -> Iterator[Line]:
    sheet = creature.sheet
    if sheet.alignment:
        yield entry(key_name("alignment"), name_of(state.book, sheet.alignment))
    if not isinstance(sheet, Character):
        return
    if sheet.height:
        yield entry(
            key_name("height"), f"{sheet.height} cm" + (f" · {sheet.weight} mn" if sheet.weight else "")
        )
    if shifts := creature.part(Strain).shifts:
        yield entry(_("shifts explored"), f"{shifts}/{3 * sheet.constitution}")
    needed, price = next_xp(state, creature), money(training_cost(state, creature, sheet.level + 1))
    figures = (
        _("not in the table") if needed is None else _("{xp} xp, {price}").format(xp=needed, price=price)
    )
    yield entry(_("next level"), figures)


@badges(61)
def _may_train(state: State, creature: Creature) -> Iterator[Span]:
    if not state.fight and creature.hp and may_train(state, creature):
        yield Span(_("may train"), "good")
