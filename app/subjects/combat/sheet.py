"""Weapons and defence on a creature's sheet."""

from collections.abc import Iterator

from app.subjects.belongings.names import thing_name
from app.text.figures import number
from app.text.glossary import key_name, name_of, row_name, signed
from app.text.language import _
from app.text.lines import Line, Span, entry, spans
from app.views.sections import section
from engine.combat.missiles import Unloaded, ranges
from engine.combat.numbers import numbers
from engine.core.sheets import Monster
from engine.core.state import Creature, State
from engine.core.things import WEAPON_SPOTS, Spot, Thing, kit_of
from engine.creatures import gear
from engine.creatures.supplies import shots_left
from engine.turns.budget import attack_rate


def armament(state: State, creature: Creature) -> list[tuple[gear.Weapon, str, Thing | None]]:
    """Each weapon or attack, the one in hand first, with its name and the piece that it is made with."""
    weapons = gear.weapons(state, creature) or [gear.in_hand(state, creature)]
    pieces, found = kit_of(creature).at(*WEAPON_SPOTS), []
    for weapon in weapons:
        piece = next((thing for thing in pieces if thing.kind == weapon.name), None)
        pieces = [thing for thing in pieces if thing is not piece]
        if piece and (piece.name or piece.guise or piece.veiled):
            name = thing_name(state.book, piece)
        else:
            name = row_name(weapon) if weapon.cs else name_of(state.book, weapon.name)
        found.append((weapon, name, piece))
    return found


def worn_names(state: State, creature: Creature, *spots: Spot) -> str:
    kit = kit_of(creature)
    return ", ".join(thing_name(state.book, thing) for spot in spots for thing in kit.at(spot))


def _weapon(state: State, creature: Creature, weapon: gear.Weapon, name: str, metal: str) -> Line:
    figures, ammo = numbers(state, creature, weapon), shots_left(state.book, creature, weapon.name)
    notes = [
        name_of(state.book, metal) if metal else "",
        "/".join(map(str, ranges(state, weapon))),
        "" if ammo is None else f"×{ammo}",
        _("unloaded") if weapon.reload == "long" and weapon.name in creature.part(Unloaded).weapons else "",
    ]
    return Line(
        (
            Span(f"{name} "),
            Span(f"{figures.attack}/{signed(figures.damage)}", "strong"),
            Span("".join(f" {note}" for note in notes if note), "dim"),
        )
    )


@section(20)
def _arms(state: State, creature: Creature) -> Iterator[Line]:
    sheet, figures = creature.sheet, numbers(state, creature)
    for position, (weapon, name, piece) in enumerate(armament(state, creature)):
        yield _weapon(
            state, creature, weapon, (" " if position else "▸") + name, piece.metal if piece else ""
        )
    if isinstance(sheet, Monster) and sheet.routine:
        names = {weapon.name: row_name(weapon) for weapon in gear.weapons(state, creature)}
        yield entry(key_name("routine"), ", ".join(names[name] for name in sheet.routine))
    elif (rate := attack_rate(state, creature)) != 1:
        yield entry(key_name("attacks_per_round"), str(rate))
    defence, parry = Span(number(figures.defence), "strong"), Span(signed(figures.parry))
    yield Line(spans(_("defence {defence} · parry {parry}"), "dim", defence=defence, parry=parry))
    if worn := worn_names(state, creature, "piece", "armour", "off hand", "shield"):
        yield Line((Span(worn, "dim"),))
