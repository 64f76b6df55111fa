"""Mana, spells, magic items and abilities on a creature's row and sheet, and burning fuses."""

from collections.abc import Iterator

from app.text.glossary import duration, key_name, name_of, row_name, signed, term
from app.text.language import _, either, ngettext
from app.text.lines import Line, Span
from app.views.sections import badges, entry, section, status
from engine.alchemy import scrolls
from engine.alchemy.poisons import coatings
from engine.core.abilities import Ability
from engine.core.charts import Rulebook
from engine.core.state import Creature, State
from engine.magic import bookkeeping, held_items
from engine.magic.abilities import abilities_of, uses_left
from engine.magic.bookkeeping import Kept
from engine.magic.long_work import LongWork, rounds_left
from engine.magic.mana import caster, full_mana, mana, stand_in_level, success_chance
from engine.magic.powers import Item, Spell
from engine.magic.spellbook import known_spells, most_spells


@badges
def _mana_badge(state: State, creature: Creature) -> Iterator[Span]:
    if creature.status != "dead" and (full := full_mana(state, creature)):
        yield Span(_("mana {left}/{full}").format(left=mana(state, creature), full=full), "dim")


@status
def _fuses(state: State) -> Iterator[Span]:
    for subject, fuse in bookkeeping.of_kind(state.effects, Kept.FUSE).items():
        yield Span(
            f"{name_of(state.book, bookkeeping.unnumbered(subject))} {duration(fuse.left or 0)}", "bad"
        )


def _cost(spell: Spell) -> str:
    """Such as `3+` where more mana buys more, and `2×Žvt+1`."""
    by_target = f"{spell.per_viability}×".removeprefix("1×") + _("Žvt") if spell.per_viability else ""
    return "+".join(filter(None, (by_target, str(spell.mana or "")))) + ("…" if spell.buys else "")


def _noted(name: str, *notes: str) -> Line:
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
        yield from (_noted(row_name(spell), _cost(spell)) for spell in spells)


def _item_notes(state: State, creature: Creature, item: Item) -> list[str]:
    own = held_items.item_mana(state, creature, item)
    written = scrolls.strengths(state, creature, item) if item.any_mana else []
    return [
        _("worn") if item.kind in ("ring", "worn") and held_items.is_ready(state, creature, item) else "",
        f"{held_items.charges_left(state, creature, item)}/{item.charges}" if item.charges > 1 else "",
        f"{key_name('mana')} {own}" if own or item.spells else "",
        *(f"{key_name('mana')} {each}" for each in written),
    ]


@section(52)
def _items(state: State, creature: Creature) -> Iterator[Line]:
    """Only those with something to keep track of; the inventory lists them all."""
    for item in held_items.held(state, creature):
        if any(notes := _item_notes(state, creature, item)):
            yield _noted(row_name(item), *notes)
    for weapon, poison in coatings(creature).items():
        yield _noted(name_of(state.book, weapon), name_of(state.book, poison))


@section(54)
def _abilities(state: State, creature: Creature) -> Iterator[Line]:
    if abilities := abilities_of(creature):
        yield entry(key_name("abilities"), "")
    for ability in abilities:
        uses = _("{left}/{uses} today").format(left=uses_left(creature, ability), uses=ability.uses)
        yield _noted(row_name(ability), *ability_notes(state.book, ability, uses))


def ability_notes(book: Rulebook, ability: Ability, uses: str) -> list[str]:
    """A trap as the rulebook writes one: attribute, danger, and the damage when lucky and unlucky."""
    trap = " + ".join(term(book, tested) for tested in ability.trap)
    damage = f"{ability.lucky or 0}/{ability.unlucky}" if trap else str(ability.unlucky)
    notes = [
        f"{trap} {ability.danger}" if trap else "",
        f"{key_name('attack')} {ability.attack}/{signed(ability.damage)}"
        if ability.attack is not None
        else "",
        damage if ability.unlucky else "",
        name_of(book, ability.condition),
        uses if ability.uses else "",
        either(ability.text, ability.text_cs),
    ]
    return list(filter(None, notes))
