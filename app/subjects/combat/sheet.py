"""Weapons and defence on a creature's sheet."""

from collections.abc import Iterator

from app.text.figures import number
from app.text.glossary import is_nameless, key_name, name_of, row_name, signed
from app.text.language import _
from app.text.lines import Line, Span, entry, spans
from app.views.sections import section
from engine.combat.missiles import Unloaded, ranges
from engine.combat.numbers import numbers
from engine.core.sheets import Character, Monster
from engine.core.state import Creature, State
from engine.creatures import gear
from engine.turns.budget import attack_rate


def _weapon(state: State, creature: Creature, weapon: gear.Weapon, in_hand: bool) -> Line:
    figures, sheet = numbers(state, creature, weapon), creature.sheet
    metal = sheet.metals.get(weapon.name) if isinstance(sheet, Character) else None
    ammo = sheet.ammo.get(gear.ammo_key(state, weapon.name))
    notes = [
        name_of(state.book, metal) if metal else "",
        "/".join(map(str, ranges(state, weapon))),
        "" if ammo is None else f"×{ammo}",
        _("unloaded") if weapon.reload == "long" and weapon.name in creature.part(Unloaded).weapons else "",
    ]
    name = row_name(weapon) if weapon.cs else name_of(state.book, weapon.name)
    return Line(
        (
            Span(f"{'▸' if in_hand else ' '}{_('attack') if is_nameless(weapon.name) else name} "),
            Span(f"{figures.attack}/{signed(figures.damage)}", "strong"),
            Span("".join(f" {note}" for note in notes if note), "dim"),
        )
    )


@section(20)
def _arms(state: State, creature: Creature) -> Iterator[Line]:
    sheet, book, figures = creature.sheet, state.book, numbers(state, creature)
    for position, weapon in enumerate(gear.weapons(state, creature) or [gear.in_hand(state, creature)]):
        yield _weapon(state, creature, weapon, in_hand=not position)
    if isinstance(sheet, Monster) and sheet.routine:
        names = {weapon.name: row_name(weapon) for weapon in gear.weapons(state, creature)}
        yield entry(key_name("routine"), ", ".join(names[name] for name in sheet.routine))
    elif (rate := attack_rate(state, creature)) != 1:
        yield entry(key_name("attacks_per_round"), str(rate))
    defence, parry = Span(number(figures.defence), "strong"), Span(signed(figures.parry))
    yield Line(spans(_("defence {defence} · parry {parry}"), "dim", defence=defence, parry=parry))
    worn = [*sheet.pieces, sheet.armour, sheet.off_hand] if isinstance(sheet, Character) else []
    if names_worn := [name_of(book, name) for name in (*worn, sheet.shield) if name]:
        yield Line((Span(", ".join(names_worn), "dim"),))
