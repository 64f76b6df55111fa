"""More or fewer of the same enemies, for a forecast's advice."""

from collections import Counter
from contextlib import suppress

from attrs import evolve, frozen

from engine.board.board import PlaceTokens, token_of
from engine.core.refusal import Refusal
from engine.core.sheets import Monster
from engine.core.state import Creature, State
from engine.core.table import Command, Table
from engine.creatures.roster import Add, Remove
from engine.tactics.situation import stands


def _evenly_mixed(state: State) -> list[Creature]:
    """The enemies in such an order that any first few have each kind in about its share."""
    enemies = [c for c in state.creatures.values() if c.side == "enemy" and stands(c)]
    whole, so_far, places = Counter(c.sheet.name for c in enemies), Counter[str](), {}
    for enemy in enemies:
        places[enemy.id] = so_far[enemy.sheet.name] / whole[enemy.sheet.name]
        so_far[enemy.sheet.name] += 1
    return sorted(enemies, key=lambda enemy: places[enemy.id])


@frozen
class SetHeadcount(Command):
    """Each copy is unhurt, and stands near the one that it copies."""

    count: int

    def run(self, table: Table) -> None:
        enemies = _evenly_mixed(table.state)
        Remove(tuple(enemy.id for enemy in enemies[self.count :])).run(table)
        for number in range(len(enemies), self.count):
            model = enemies[number % len(enemies)]
            sheet = model.sheet
            Add(
                sheet if isinstance(sheet, Monster) else evolve(sheet, name=f"#{number}"),
                1,
                model.hidden,
                "enemy",
            ).run(table)
            if token := token_of(table.state, model.id):
                with suppress(Refusal):  # On a full map, the rest fight without tokens.
                    PlaceTokens((model.id, table.state.last_id), token.at, token.facing).run(table)
