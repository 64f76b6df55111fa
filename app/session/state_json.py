"""The state as JSON: a public interface, to which keys may be added and from which none may go."""

from typing import Any

from attrs import evolve

from app.subjects.dungeon.as_json import dungeon_json
from engine.belongings.coins import Purse
from engine.board.board import token_of
from engine.combat.numbers import numbers, own_numbers
from engine.core.ruleset import describe
from engine.core.state import Creature, State
from engine.core.things import PURSE, Kit, Thing, held_by, kit_of
from engine.creatures import gear
from engine.creatures.attributes import level
from engine.creatures.load import mobility
from engine.creatures.outfit import listed_items
from engine.house.bleeding import Bleeding
from engine.house.movement import Pace
from engine.magic.held_items import charges_left
from engine.magic.mana import full_mana, mana
from engine.magic.powers import ALCHEMY
from engine.places.visiting import place_name
from engine.turns.budget import turn_system

Json = dict[str, Any]


_PLACES = {
    **dict.fromkeys(("hand", "off hand", "shield"), "hand"),
    **dict.fromkeys(("armour", "piece", "worn"), "worn"),
}


def _thing(state: State, thing: Thing) -> Json:
    item = state.book[ALCHEMY].get(thing.kind)
    return {
        "id": thing.id,
        "name": thing.name or thing.kind,
        "count": thing.count,
        "place": _PLACES.get(thing.spot, "pack"),
        "charges": charges_left(item, thing) if item and item.charges > 1 else None,
    }


def _belongings(state: State, kit: Kit) -> Json:
    """The players' `items` list an unidentified thing by its guise."""
    named = (evolve(thing, kind=thing.guise) if thing.is_known_by_guise_alone else thing for thing in kit)
    return {"items": listed_items(Kit(tuple(named))), "things": [_thing(state, thing) for thing in kit]}


def _weapon(state: State, creature: Creature) -> str:
    guises = (thing.guise for thing in kit_of(creature).at("hand") if thing.is_known_by_guise_alone)
    return next(guises, gear.in_hand(state, creature).name)


def _creature(state: State, creature: Creature) -> Json:
    sheet_numbers, now = own_numbers(state, creature), numbers(state, creature)
    token = token_of(state, creature.id)
    left = turn_system(state).budget(state, creature).left if state.fight else 0
    return {
        "name": creature.label,
        "side": creature.side,
        "hp": creature.hp,
        "max_hp": creature.max_hp,
        "shadow": creature.shadow,
        "status": creature.status,
        "conditions": [effect.name for effect in creature.conditions],
        "bleeding_dice": creature.part(Bleeding).dice,
        "bleeding_fixed": creature.part(Bleeding).fixed,
        "mana": mana(state, creature),
        "max_mana": full_mana(state, creature),
        "mobility": mobility(state, creature),
        "weapon": _weapon(state, creature),
        "attack": sheet_numbers.attack,
        "damage": sheet_numbers.damage,
        "defence": sheet_numbers.defence,
        "attack_now": now.attack,
        "defence_now": now.defence,
        "initiative": creature.place.initiative if creature.place else 0,
        "actions": int(left),
        "gait": creature.part(Pace).gait,
        "hex": str(token.at) if token else None,
        "hidden": creature.hidden,
        "away": creature.away,
        "xp": creature.sheet.xp,
        "level": level(creature),
        "coins": int(creature.sheet.coins),
        **_belongings(state, kit_of(creature)),
    }


def state_json(state: State, entry: int) -> Json:
    active = state.active
    return {
        "entry": entry,
        "round": state.round,
        "active": state[active].label if active else None,
        "clock": state.clock,
        "rules": ",".join(sign + name for sign, name in describe(state.rules)),
        "purse": {"coins": state.part(Purse).coins, **_belongings(state, held_by(state, PURSE))},
        "creatures": [_creature(state, creature) for creature in state.creatures.values()],
        "dungeon": dungeon_json(state),
        "place": place_name(state) or None,
    }
