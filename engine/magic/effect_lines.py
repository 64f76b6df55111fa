"""An effect line as the fields of a spell, an item, an ability or a trap, and those fields as a line."""

from collections.abc import Container, Iterator
from typing import Any, TypeVar

from attrs import evolve

from engine.adventuring.traps import POISON, Trap
from engine.core.abilities import Ability
from engine.core.dice import Dice
from engine.core.outcomes import BOOSTED, HAMPERED, EffectLine, Outcome, Traits
from engine.core.refusal import Refusal
from engine.magic.powers import Item, Power, Spell

Holder = Power | Ability | Trap
"""What can be given an effect line."""
H = TypeVar("H", bound=Holder)

ANY_NUMBER = 99
"""The `targets` of an area, for a table with no map, where all whom it catches are named."""
_ALWAYS_ON = ("ring", "worn", "gear")
_ROLLS = ("attack", "defence")


def figures_outcome(mods: dict[str, int], sets: dict[Any, int], lasts: str = "") -> Outcome:
    """The outcome that changes these figures."""
    is_worse = sum(mods.values()) + sum(score - 11 for score in sets.values()) < 0
    return Outcome(
        do="condition", condition=HAMPERED if is_worse else BOOSTED, mods=mods, sets=sets, lasts=lasts
    )


def _worn_outcomes(traits: Traits) -> Iterator[Outcome]:
    mods = {key: getattr(traits, key) for key in _ROLLS if getattr(traits, key)} | dict(traits.mods)
    if mods or traits.sets:
        yield figures_outcome(mods, dict(traits.sets))


def _plain_damage(lucky: Dice | None, unlucky: Dice | None) -> Iterator[Outcome]:
    lucky, unlucky = (None if dice == Dice() else dice for dice in (lucky, unlucky))
    if unlucky:
        yield Outcome(do="damage", amount=unlucky, lucky=lucky)
    elif lucky:
        yield Outcome(do="damage", amount=lucky, if_lucky=True)


def _outcomes_of_power(power: Power) -> Iterator[Outcome]:
    """With the times and the mana that the power as a whole gives them."""
    each = power.more or power.mana if isinstance(power, Spell) and power.buys == "bolts" else 0
    for outcome in power.effects:
        if outcome.do == "condition" and not outcome.lasts:
            outcome = evolve(outcome, lasts=power.lasts)
        if outcome.amount and each and power.mana // each == 1:
            outcome = evolve(outcome, per_mana=outcome.per_mana or each)
        yield outcome
    if isinstance(power, Item) and power.traits:
        yield from _worn_outcomes(power.traits)


def line_of_holder(holder: Holder) -> EffectLine:
    if isinstance(holder, Trap):
        outcomes = (*_plain_damage(holder.lucky, holder.unlucky), *holder.effects)
        return EffectLine(
            trap=holder.tests, danger=holder.danger, outcomes=outcomes, harm=holder.harm, radius=holder.radius
        )
    line = EffectLine(
        trap=holder.trap, danger=holder.danger, harm=holder.harm, radius=holder.radius, cone=holder.cone
    )
    if isinstance(holder, Power):
        return evolve(line, rebounds=holder.rebounds, outcomes=tuple(_outcomes_of_power(holder)))
    lasts = f"{holder.rounds} rounds" if holder.rounds else ""
    condition = [Outcome(do="condition", condition=holder.condition, lasts=lasts)] if holder.condition else []
    return evolve(line, outcomes=(*_plain_damage(holder.lucky, holder.unlucky), *condition, *holder.effects))


def _refuse_misfits(line: EffectLine, *keys: str) -> None:
    """Refuse a part of the line that means nothing here, rather than ignore it."""
    for key in keys:
        if getattr(line, key) != getattr(EffectLine(), key):
            raise Refusal("effect.misfit", text=key if key != "rebounds" else "!")


def trap_of(line: EffectLine) -> Trap:
    """What tests CON and hurts is a poison, unless the line names another harm."""
    _refuse_misfits(line, "rebounds", "range", "mana", "charges")
    harm = line.harm or (POISON if "con" in line.trap else "")
    trap = Trap(
        line.trap, line.danger, harm=harm, name="poison" if harm == POISON else "trap", level=line.level
    )
    only = line.outcomes[0] if len(line.outcomes) == 1 and not line.has_area else None
    if only and only.amount and only == Outcome(do="damage", amount=only.amount, lucky=only.lucky):
        return evolve(trap, lucky=only.lucky or Dice(), unlucky=only.amount)
    return evolve(trap, effects=line.outcomes, radius=line.radius, one_roll=line.has_area)


def _as_worn(item: Item, outcomes: tuple[Outcome, ...]) -> dict[str, Any]:
    mods = {what: by for outcome in outcomes for what, by in outcome.mods.items()}
    sets = {what: score for outcome in outcomes for what, score in outcome.sets.items()}
    rolls: dict[str, Any] = {key: mods.pop(key, 0) for key in _ROLLS}
    if item.kind == "gear" and (mods or sets):
        raise Refusal("effect.only_worn", item=item.name)
    return {"traits": evolve(item.traits or Traits(), **rolls, mods=mods, sets=sets), "effects": ()}


def _of_an_item(item: Item, line: EffectLine) -> dict[str, Any]:
    fields: dict[str, Any] = {} if line.charges is None else {"charges": line.charges}
    if line.only_changes_figures and item.kind in _ALWAYS_ON:
        return fields | _as_worn(item, line.outcomes)
    if item.kind in ("ring", "worn"):  # It is used, as a wand is.
        return {"kind": "tool", "charges": 0, "traits": None} | fields
    return fields


def _of_a_spell(spell: Spell, line: EffectLine, mana: int) -> dict[str, Any]:
    _refuse_misfits(line, "charges")
    each = min((outcome.per_mana for outcome in line.outcomes if outcome.per_mana), default=0)
    fields: dict[str, Any] = {"cost_unknown": spell.cost_unknown and not each and line.mana is None}
    if each:
        buys = "bolts" if spell.buys == "bolts" else "dice"
        return fields | {"mana": max(mana, each), "more": each, "buys": buys}
    return fields | ({"buys": None, "more": 0} if spell.buys in ("bolts", "dice") else {})


def _of_a_power(power: Power, line: EffectLine) -> dict[str, Any]:
    mana = power.mana if line.mana is None else line.mana
    fields = {"rebounds": line.rebounds, "mana": mana, "one_roll": line.has_area, "no_effect": False}
    if line.has_area and power.targets == 1:
        fields["targets"] = ANY_NUMBER
    if isinstance(power, Item):
        return fields | _of_an_item(power, line)
    if isinstance(power, Spell):
        return fields | _of_a_spell(power, line, mana)
    _refuse_misfits(line, "mana", "charges")
    return fields


def with_line(holder: H, line: EffectLine, kept: Container[str] = ()) -> H:
    """The holder, doing what the line says. The `kept` fields stay as they are where the line is silent.

    A line that gives only a roll leaves the outcomes as they were.
    """
    if isinstance(holder, Trap):
        return trap_of(line)  # type: ignore[return-value]
    _refuse_misfits(line, "level")
    outcomes = line.outcomes or line_of_holder(holder).outcomes
    if line.halves:
        outcomes = tuple(evolve(outcome, halved=True, lucky=None, lucky_lasts="") for outcome in outcomes)
    hurts = any(outcome.do == "damage" for outcome in line.outcomes)
    fields: dict[str, Any] = {key: getattr(line, key) for key in ("trap", "danger", "radius", "cone")}
    fields |= {"effects": outcomes, "harm": line.harm or ("" if hurts else holder.harm)}
    fields = {key: getattr(holder, key) if key in kept and not new else new for key, new in fields.items()}
    line = evolve(line, outcomes=outcomes, radius=fields["radius"], cone=fields["cone"])
    if line.range is not None:
        fields["range"] = line.range
    if isinstance(holder, Power):
        own = _of_a_power(holder, line)
        fields |= {key: new for key, new in own.items() if new or key not in kept}
    else:
        _refuse_misfits(line, "rebounds", "mana", "charges")
        fields |= {"lucky": None, "unlucky": None, "condition": "", "rounds": None}
    return evolve(holder, **fields)
