"""A character's whole sheet as its own player may see it, in words, for paper and for a phone."""

from collections.abc import Iterator
from typing import NamedTuple

from app.log.sight import conditions_shown, effect_shown
from app.subjects.alchemy.sheet import item_notes
from app.subjects.belongings.log import counted
from app.subjects.characters.sheet import gifts
from app.subjects.magic.sheet import spell_cost
from app.text.figures import money, number
from app.text.glossary import key_name, name_of, row_name, signed, term
from app.text.language import _, either
from engine.belongings.equipment import packed
from engine.characters.advancing import next_xp
from engine.characters.creating import ATTRIBUTES
from engine.combat.missiles import ranges
from engine.combat.numbers import numbers
from engine.core.sheets import Character
from engine.core.state import Creature, Effect, State
from engine.creatures import gear
from engine.creatures.attributes import bonus, score
from engine.creatures.health import out_at
from engine.creatures.load import capacity, carried, load, mobility
from engine.magic import held_items
from engine.magic.mana import full_mana, mana
from engine.magic.spellbook import known_spells
from engine.secrecy.deaths import with_deaths_held
from engine.secrecy.secrets import is_secret
from engine.turns.budget import attack_rate


class Fact(NamedTuple):
    name: str
    value: str = ""
    text: str = ""
    """What there is to read about it."""


class OwnSheet(NamedTuple):
    name: str
    calling: str
    """Its race, class and level."""
    hp: int
    max_hp: int
    mana: int
    max_mana: int
    conditions: tuple[str, ...]
    parts: dict[str, list[Fact]]
    """By title. None is empty."""


def _attributes(state: State, creature: Creature) -> Iterator[Fact]:
    for attribute in ATTRIBUTES:
        figures = f"{score(state, creature, attribute)} / {signed(bonus(state, creature, attribute))}"
        yield Fact(term(state.book, attribute), figures)
    yield Fact(key_name("mobility"), str(mobility(state, creature)))


def _arms(state: State, creature: Creature, sheet: Character) -> Iterator[Fact]:
    for weapon in gear.weapons(state, creature) or [gear.in_hand(state, creature)]:
        figures, ammo = numbers(state, creature, weapon), sheet.ammo.get(gear.ammo_key(state, weapon.name))
        notes = ("/".join(map(str, ranges(state, weapon))), "" if ammo is None else f"×{ammo}")
        name = " ".join(filter(None, (name_of(state.book, weapon.name), *notes)))
        yield Fact(name, f"{figures.attack} / {signed(figures.damage)}")
    if (rate := attack_rate(state, creature)) != 1:
        yield Fact(key_name("attacks_per_round"), str(rate))
    figures = numbers(state, creature)
    worn = (name_of(state.book, name) for name in (*sheet.pieces, sheet.armour, sheet.shield) if name)
    yield Fact(term(state.book, "defence"), number(figures.defence), ", ".join(worn))
    yield Fact(key_name("parry"), signed(figures.parry))
    yield Fact(_("out of the fight at"), str(out_at(state, creature)))


def _belongings(state: State, creature: Creature) -> Iterator[Fact]:
    magic = {item.name: item for item in held_items.held(state, creature)}
    yield Fact(key_name("coins"), money(creature.sheet.coins))
    for name, count in packed(creature.sheet).items():
        item = magic.get(name)
        notes = ", ".join(filter(None, item_notes(state, creature, item))) if item else ""
        yield Fact(counted(state.book, name, count), notes)
    yield Fact(
        row_name(load(state, creature)), f"{carried(state, creature)} / {capacity(state, creature)} mn"
    )


def own_effects(state: State, who: int) -> tuple[Effect, ...]:
    """Those that are shown, and the counts that its player would keep on paper."""
    return tuple(
        effect
        for effect in state[who].effects
        if effect_shown(state, who, effect) or (effect.quiet and not is_secret(state, who, effect.name))
    )


def own_sheet(state: State, who: int) -> OwnSheet:
    """Nothing that began in secret counts in its figures, and the GM's notes on it are left out."""
    state = with_deaths_held(state)
    left, most = mana(state, state[who]), full_mana(state, state[who])
    state = state.change(who, effects=own_effects(state, who))
    creature, sheet, book = state[who], state[who].sheet, state.book
    assert isinstance(sheet, Character)
    needed = next_xp(state, creature)
    parts = {
        _("Attributes"): list(_attributes(state, creature)),
        _("Fighting"): list(_arms(state, creature, sheet)),
        _("Spells"): [
            Fact(
                row_name(spell), _("{n} mana").format(n=spell_cost(spell)), either(spell.text, spell.text_cs)
            )
            for spell in known_spells(state, creature)
        ],
        _("Skills"): [
            Fact(line.spans[0].text.strip(), line.spans[1].text) for line in gifts(state, creature)
        ],
        _("Belongings"): list(_belongings(state, creature)),
        _("Experience"): [Fact(key_name("xp"), f"{sheet.xp} / {needed}" if needed else str(sheet.xp))],
    }
    return OwnSheet(
        name=creature.label,
        calling=f"{name_of(book, sheet.race)} {name_of(book, sheet.profession)} {sheet.level}",
        hp=creature.hp,
        max_hp=creature.max_hp,
        mana=left,
        max_mana=most,
        conditions=conditions_shown(state, who),
        parts={title: facts for title, facts in parts.items() if facts},
    )
