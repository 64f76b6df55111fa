"""Combat's part of a creature's row and sheet."""

from collections.abc import Iterator

from app.subjects.core.log import number
from app.subjects.creatures.log import describe_effect
from app.subjects.encounters.stat_block import vulnerability_text
from app.text.glossary import key_name, name_of, row_name, signed, term
from app.text.language import _
from app.text.lines import Line, Span, spans
from app.views.sections import badges, entry, section
from engine.characters.creating import ATTRIBUTES
from engine.combat.defending import Consulted
from engine.combat.missiles import Unloaded, ranges
from engine.combat.numbers import numbers
from engine.core.rolling import rolls_real_dice
from engine.core.sheets import BODY_PARTS, Character, Monster
from engine.core.state import Creature, State
from engine.creatures import gear
from engine.creatures.attributes import bonus, score, size
from engine.creatures.health import out_at, wound_penalty
from engine.creatures.load import capacity, carried, load, mobility
from engine.house import arms
from engine.house.armour import protection
from engine.house.bleeding import Bleeding
from engine.house.lunge import Lunge
from engine.house.movement import Pace
from engine.turns.budget import attack_rate


@badges
def _badges(state: State, creature: Creature) -> Iterator[Span]:
    if creature.status != "up":
        yield Span(term(state.book, creature.status).upper(), "bad")
    if creature.status == "dead":
        return
    if bleeding := creature.part(Bleeding):
        yield Span(_("BLEEDS {loss}").format(loss=bleeding.loss), "bad")
    if creature.away:
        yield Span(_("away"), "dim")
    if creature.side == "neutral":
        yield Span(term(state.book, "neutral"), "neutral")
    if creature.shadow:
        yield Span(f"{term(state.book, 'shadow')} {creature.shadow}", "warning")
    if creature.status == "up" and (penalty := wound_penalty(state, creature).value):
        yield Span(f"{term(state.book, 'wounds')} {signed(penalty)}", "warning")
    for effect in creature.conditions:
        yield Span(name_of(state.book, effect.name), "warning")
    if (gait := creature.part(Pace).gait) in ("walk", "run", "sprint"):
        yield Span(name_of(state.book, gait), "warning")
    lunge = creature.part(Lunge)
    if points := lunge.declared or lunge.attack or -lunge.defence:
        yield Span(f"{term(state.book, 'lunge' if points > 0 else 'guard')} {abs(points)}", "warning")


@section(10)
def _health(state: State, creature: Creature) -> Iterator[Line]:
    sheet, book = creature.sheet, state.book
    if isinstance(sheet, Character):
        what = f"{name_of(book, sheet.race)} {name_of(book, sheet.profession)} {sheet.level}"
    else:
        what = f"{key_name('viability')} {getattr(sheet, 'viability', '')}"
    yield Line((Span(f"{what}, {size(state, creature)}", "dim"),))
    hp, limit = f"{creature.hp}/{creature.max_hp}", out_at(state, creature)
    yield entry(term(book, "hp"), hp + (" · " + _("out at {hp}").format(hp=limit) if limit else ""))
    if creature.shadow:
        yield entry(term(book, "shadow"), str(creature.shadow))
    if bleeding := creature.part(Bleeding):
        yield Line((Span(_("BLEEDS {loss}").format(loss=bleeding.loss), "bad"),))
    for effect in creature.conditions:
        yield Line((Span(describe_effect(state, effect), "warning"),))


def _in_pairs(figures: list[tuple[str, str]]) -> Iterator[Line]:
    cells = [s for name, text in figures for s in (Span(f"{name} ", "dim"), Span(text.ljust(10 - len(name))))]
    return (Line(tuple(cells[start : start + 4])) for start in range(0, len(cells), 4))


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
            Span(f"{'▸' if in_hand else ' '}{name} "),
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
    if arms.MODULE.name in state.rules:
        yield from _in_pairs([(key_name(p), str(protection(state, creature, p))) for p in BODY_PARTS])


@section(30)
def _attributes(state: State, creature: Creature) -> Iterator[Line]:
    figures = []
    for attribute in ATTRIBUTES:
        if (value := score(state, creature, attribute)) is not None:
            printed = isinstance(creature.sheet, Monster) and attribute in ("str", "dex")
            text = ("" if printed else f"{value}/") + signed(bonus(state, creature, attribute))
            figures.append((term(state.book, attribute), text))
    yield from _in_pairs(figures)
    burden = ""
    if isinstance(creature.sheet, Character):
        burden = (
            f" · {row_name(load(state, creature))} {carried(state, creature)}/{capacity(state, creature)}"
        )
    yield entry(key_name("mobility"), f"{mobility(state, creature)}{burden}")


@section(900)
def _remarks(state: State, creature: Creature) -> Iterator[Line]:
    for key in ("vulnerability", "morale", "treasure", "xp", "notes"):
        if value := getattr(creature.sheet, key, None):
            yield entry(
                key_name(key), vulnerability_text(state.book, value) if key == "vulnerability" else str(value)
            )
    if rolls_real_dice(state, creature.id):
        yield Line((Span(_("rolls real dice"), "dim"),))
    if creature.part(Consulted).asked:
        yield Line((Span(_("is asked whether to defend"), "dim"),))
