"""A character's whole sheet as its own player may see it, in words, for paper and for a phone."""

from collections.abc import Iterator
from typing import NamedTuple

from app.log.sight import conditions_shown, effect_shown
from app.subjects.alchemy.sheet import thing_notes
from app.subjects.belongings.names import alike, with_worth
from app.subjects.characters.sheet import gifts
from app.subjects.combat.sheet import armament, worn_names
from app.subjects.magic.sheet import spell_cost
from app.text.figures import money, number
from app.text.glossary import calling, key_name, row_name, signed, term
from app.text.language import _, either
from engine.characters.advancing import next_xp
from engine.characters.creating import ATTRIBUTES
from engine.combat.missiles import ranges
from engine.combat.numbers import numbers
from engine.core.sheets import Character
from engine.core.state import Creature, Effect, State
from engine.core.things import ARMOUR_SPOTS, kit_of
from engine.creatures.attributes import bonus, score
from engine.creatures.health import out_at
from engine.creatures.load import capacity, carried, load, mobility
from engine.creatures.supplies import shots_left
from engine.magic.mana import full_mana, mana
from engine.magic.spellbook import known_spells
from engine.secrecy.deaths import with_deaths_held
from engine.secrecy.secrets import is_secret
from engine.secrecy.things import with_things_as_known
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


def _arms(state: State, creature: Creature) -> Iterator[Fact]:
    for weapon, name, piece in armament(state, creature):
        figures, ammo = numbers(state, creature, weapon), shots_left(state.book, creature, weapon.name)
        notes = ("/".join(map(str, ranges(state, weapon))), "" if ammo is None else f"×{ammo}")
        state_of_it = [_("in hand")] if piece and piece.spot != "belt" else []
        state_of_it += thing_notes(state, piece) if piece else []
        name = " ".join(filter(None, (name, *notes)))
        yield Fact(name, f"{figures.attack} / {signed(figures.damage)}", ", ".join(state_of_it))
    if (rate := attack_rate(state, creature)) != 1:
        yield Fact(key_name("attacks_per_round"), str(rate))
    figures = numbers(state, creature)
    yield Fact(
        term(state.book, "defence"), number(figures.defence), worn_names(state, creature, *ARMOUR_SPOTS)
    )
    yield Fact(key_name("parry"), signed(figures.parry))
    yield Fact(_("out of the fight at"), str(out_at(state, creature)))


def _belongings(state: State, creature: Creature) -> Iterator[Fact]:
    yield Fact(key_name("coins"), money(creature.sheet.coins))
    things = kit_of(creature).at("worn", "pack")
    noted = [thing for thing in things if thing_notes(state, thing)]
    for thing in (*noted, *alike(thing for thing in things if thing not in noted)):
        yield Fact(with_worth(state.book, thing), ", ".join(thing_notes(state, thing) if thing.id else ()))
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
    state = with_things_as_known(with_deaths_held(state))
    left, most = mana(state, state[who]), full_mana(state, state[who])
    state = state.change(who, effects=own_effects(state, who))
    creature, sheet, book = state[who], state[who].sheet, state.book
    assert isinstance(sheet, Character)
    needed = next_xp(state, creature)
    parts = {
        _("Attributes"): list(_attributes(state, creature)),
        _("Fighting"): list(_arms(state, creature)),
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
        calling=calling(book, creature),
        hp=creature.hp,
        max_hp=creature.max_hp,
        mana=left,
        max_mana=most,
        conditions=conditions_shown(state, who),
        parts={title: facts for title, facts in parts.items() if facts},
    )
