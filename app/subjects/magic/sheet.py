"""Mana, spells and abilities on a creature's row and sheet."""

from collections.abc import Iterator

from app.text.glossary import key_name, name_of, row_name, signed
from app.text.language import _, current, either, ngettext
from app.text.lines import Line, Span, entry
from app.views.sections import badges, section
from content.effect_lines.writing import write_effect
from engine.core.abilities import Ability
from engine.core.charts import Rulebook
from engine.core.state import Creature, State
from engine.magic.abilities import abilities_of, uses_left
from engine.magic.effect_lines import line_of_holder
from engine.magic.long_work import LongWork, rounds_left
from engine.magic.mana import caster, full_mana, mana, stand_in_level, success_chance
from engine.magic.powers import Spell
from engine.magic.spellbook import known_spells, most_spells


@badges(70)
def _mana_badge(state: State, creature: Creature) -> Iterator[Span]:
    if creature.status != "dead" and (full := full_mana(state, creature)):
        yield Span(_("mana {left}/{full}").format(left=mana(state, creature), full=full), "dim")


def spell_cost(spell: Spell) -> str:
    """Such as `3+` where more mana buys more, and `2×Žvt+1`."""
    if spell.cost_unknown:
        return "?"
    by_target = f"{spell.per_viability}×".removeprefix("1×") + _("Žvt") if spell.per_viability else ""
    return "+".join(filter(None, (by_target, str(spell.mana or "")))) + ("+" if spell.buys else "")


def noted(name: str, *notes: str) -> Line:
    return Line((Span(f" {name} "), Span(", ".join(filter(None, notes)), "dim")))


@section(50)
def _mana_and_spells(state: State, creature: Creature) -> Iterator[Line]:
    full, spells = full_mana(state, creature), known_spells(state, creature)
    if full:
        chance, level = (
            success_chance(state, creature, caster(state, creature)),
            stand_in_level(state, creature),
        )
        notes = [
            f"{mana(state, creature)}/{full}",
            _("as at level {level}").format(level=level) if level else "",
            _("success {chance} %").format(chance=chance) if chance else "",
        ]
        yield entry(key_name("mana"), " · ".join(filter(None, notes)))
    if (work := creature.part(LongWork)).condition:
        left = rounds_left(creature)
        text = ngettext("{item}: {n} more round", "{item}: {n} more rounds", left)
        yield Line((Span(text.format(item=name_of(state.book, work.name), n=left), "warning"),))
    most = most_spells(state, creature)
    if most or (spells and (full or creature.sheet.spells)):
        yield entry(key_name("spells"), f"{len(spells)}/{most}" if most else "")
        yield from (noted(row_name(spell), spell_cost(spell)) for spell in spells)


@section(54)
def _abilities(state: State, creature: Creature) -> Iterator[Line]:
    if abilities := abilities_of(creature):
        yield entry(key_name("abilities"), "")
    for ability in abilities:
        uses = _("{left}/{uses} today").format(left=uses_left(creature, ability), uses=ability.uses)
        yield noted(row_name(ability), *ability_notes(state.book, ability, uses))


def ability_notes(book: Rulebook, ability: Ability, uses: str) -> list[str]:
    """Its attack, its effect line, how often it can be used, and its text."""
    notes = [
        f"{key_name('attack')} {ability.attack}/{signed(ability.damage)}"
        if ability.attack is not None
        else "",
        write_effect(line_of_holder(ability), book, current() == "cs"),
        uses if ability.uses else "",
        either(ability.text, ability.text_cs),
    ]
    return list(filter(None, notes))
