"""The one list of the rules, and `decide`, which carries a command out by them."""

from collections.abc import Iterable
from importlib import import_module
from typing import Any, NamedTuple

from engine import hooks
from engine.answers import Answers, Unanswered
from engine.book import CHARTS
from engine.events import Event
from engine.ruleset import carry_out
from engine.state import State
from engine.table import Command, Table
from engine.turns.order import settle_turn
from engine.turns.shown import keep_the_shown_turn

__all__ = ["CHARTS", "Decision", "decide"]

RULES = (
    "effects",
    "ruleset",
    "creatures.sheets",
    "creatures.attributes",
    "creatures.gear",
    "creatures.load",
    "creatures.vulnerability",
    "creatures.health",
    "creatures.roster",
    "creatures.editing",
    "creatures.belongings",
    "turns.budget",
    "turns.order",
    "turns.rounds",
    "turns.groups",
    "turns.intents",
    "turns.sides",
    "turns.points",
    "turns.actions",
    "turns.moves",
    "turns.tasks",
    "resting",
    "rolling",
    "board.board",
    "creatures.equipping",
    "combat.modifiers",
    "combat.positions",
    "combat.missiles",
    "combat.attacking",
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
    "house.landing",
    "house.shields",
    "house.shooting",
    "house.metals",
    "creatures.experience",
    "characters.callings",
    "characters.advancing",
    "characters.creating",
    "characters.psychic",
    "characters.ranger",
    "characters.senses",
    "characters.thief",
    "characters.warrior",
    "characters.equipment",
    "characters.limits",
    "characters.inventory",
    "characters.loot",
    "characters.trading",
    "adventuring.camping",
    "adventuring.carrying",
    "adventuring.chases",
    "adventuring.doors",
    "adventuring.guide",
    "adventuring.journeys",
    "adventuring.light",
    "adventuring.meeting",
    "adventuring.perception",
    "adventuring.provisions",
    "adventuring.traps",
    "magic.powers",
    "magic.mana",
    "magic.traits",
    "magic.minds",
    "magic.labour",
    "magic.changes",
    "magic.abilities",
    "magic.casting",
    "magic.familiars",
    "magic.spellbook",
    "magic.turning",
    "magic.upkeep",
    "magic.insight",
    "magic.making",
    "magic.poisons",
    "magic.timers",
    "magic.using",
    "secrecy.secrets",
    "secrecy.wounds",
    "encounters.prepared",
    "encounters.bringing",
    "encounters.own",
)
"""Every file with events, charts, modules or hooks. Rules run in this order, which is the order of `dice`."""


def _in_order(registry: dict[str, Any], held: Iterable[object]) -> None:
    """Whichever file happened to be imported first."""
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
    except Unanswered as waiting:
        waiting.events = tuple(table.events)
        raise
    table = keep_the_shown_turn(state, table)
    settle_turn(table)
    answers.finish()
    return Decision(tuple(table.events), table.state)
