"""The one list of the rules, and `decide`, which carries a command out by them."""

from collections.abc import Iterable
from importlib import import_module
from typing import Any, NamedTuple

from engine.board.crowding import make_room
from engine.core import hooks
from engine.core.answers import Answers, Unanswered
from engine.core.charts import CHARTS
from engine.core.events import Event
from engine.core.ruleset import carry_out
from engine.core.state import State
from engine.core.table import Command, Table
from engine.creatures.bounds import refuse_past_limits
from engine.dungeon.upkeep import keep_up
from engine.places.adding import add_again
from engine.stunts.holds import loosen_holds
from engine.turns.hidden_turns import keep_the_shown_turn
from engine.turns.order import settle_turn

__all__ = ["CHARTS", "Decision", "decide"]

RULES = (
    "core.history",
    "core.events",
    "core.effects",
    "core.sheets",
    "core.things",
    "core.ruleset",
    "core.rolling",
    "creatures.labels",
    "creatures.gear",
    "creatures.handling",
    "creatures.attributes",
    "creatures.levels",
    "creatures.load",
    "creatures.vulnerability",
    "creatures.health",
    "creatures.roster",
    "creatures.absence",
    "creatures.editing",
    "turns.clock",
    "turns.budget",
    "turns.order",
    "turns.initiative",
    "turns.rounds",
    "turns.sides",
    "turns.points",
    "turns.actions",
    "turns.moves",
    "turns.tasks",
    "turns.resting",
    "turns.prisoners",
    "board.board",
    "board.facing",
    "board.crowding",
    "combat.blow",
    "combat.equipping",
    "combat.modifiers",
    "combat.positions",
    "combat.missiles",
    "combat.attacking",
    "combat.stances",
    "combat.manoeuvres",
    "combat.flight",
    "combat.fire",
    "combat.defending",
    "house.bleeding",
    "house.situations",
    "house.criticals",
    "house.movement",
    "house.ramming",
    "house.lunge",
    "house.armour",
    "house.arms",
    "house.hit_location",
    "house.shields",
    "house.shooting",
    "house.metals",
    "characters.deeds",
    "characters.classes",
    "characters.experience",
    "characters.advancing",
    "characters.creating",
    "characters.psychic",
    "characters.ranger",
    "characters.senses",
    "characters.falling",
    "characters.thief",
    "characters.warrior",
    "characters.gear_limits",
    "belongings.coins",
    "creatures.supplies",
    "belongings.lots",
    "belongings.packing",
    "belongings.inventory",
    "belongings.loot",
    "belongings.trading",
    "adventuring.camping",
    "adventuring.carry_over",
    "adventuring.chases",
    "adventuring.checks",
    "adventuring.journeys",
    "adventuring.light",
    "adventuring.meeting",
    "adventuring.perception",
    "adventuring.provisions",
    "adventuring.traps",
    "lookup.guide",
    "magic.taking_effect",
    "magic.powers",
    "magic.outcomes",
    "magic.mana",
    "magic.traits",
    "magic.charms",
    "magic.long_work",
    "magic.shapes",
    "magic.abilities",
    "magic.casting",
    "magic.keeping_time",
    "magic.familiars",
    "magic.spellbook",
    "magic.turning",
    "magic.lasting",
    "alchemy.seeing_mana",
    "alchemy.making",
    "alchemy.poisons",
    "alchemy.delays",
    "alchemy.using",
    "secrecy.secrets",
    "secrecy.deaths",
    "secrecy.things",
    "secrecy.initiative",
    "stunts.rows",
    "stunts.improvising",
    "stunts.holds",
    "stunts.hiding",
    "stunts.performing",
    "encounters.prepared",
    "encounters.bringing",
    "encounters.keeping",
    "encounters.treasure",
    "dungeon.key",
    "dungeon.checking",
    "dungeon.memory",
    "dungeon.formation",
    "dungeon.sight",
    "dungeon.stocking",
    "dungeon.residents",
    "dungeon.forcing",
    "dungeon.doors",
    "dungeon.traps",
    "dungeon.searching",
    "dungeon.prowling",
    "dungeon.refuge",
    "places.rows",
    "places.visiting",
    "places.offers",
    "places.road",
    "places.adding",
    "places.documents",
    "places.rereading",
    "places.parting",
    "dungeon.entering",
    "dungeon.rekeying",
    "dungeon.upkeep",
    "dungeon.walking",
    "dungeon.narrating",
    "campaign.notes",
    "campaign.record",
    "campaign.people",
    "seats.messages",
    "tactics.orders",
    "tactics.morale",
    "upgrades.things",
)
"""Every file with events, charts, modules or hooks. Rules run in this order, which is the order of `dice`."""


def _in_order(registry: dict[str, Any], held: Iterable[object]) -> None:
    """Put a registry in the order of RULES, whatever the order of imports."""
    places = list(map(id, held))
    listed = sorted(registry.items(), key=lambda item: places.index(id(item[1])))
    registry.clear()
    registry.update(listed)


_FILES = [import_module(f"engine.{name}") for name in RULES]
hooks.run_in_order_of([file.__name__ for file in _FILES])
_in_order(hooks.MODULES, (getattr(file, "MODULE", None) for file in _FILES))
_in_order(CHARTS, (each for file in _FILES for each in vars(file).values()))


class Decision(NamedTuple):
    events: tuple[Event, ...]
    state: State


def decide(state: State, command: Command, answers: Answers, force: bool = False) -> Decision:
    """Change nothing; return what would happen, or raise `Refusal` or `Unanswered`."""
    table = Table(state, answers, force)
    try:
        carry_out(table, command)
        loosen_holds(table)
        add_again(state, table)
        keep_up(state, table)
    except Unanswered as waiting:
        waiting.events = tuple(table.events)
        raise
    refuse_past_limits(state, table.state)
    table = keep_the_shown_turn(state, table)
    settle_turn(table)
    make_room(state, table)
    answers.finish()
    return Decision(tuple(table.events), table.state)
