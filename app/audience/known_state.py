"""States for reading a line while the players look on. No command is ever decided in them."""

from collections.abc import Iterator, Mapping

from attrs import asdict, evolve

from app.log.sight import by_name, effect_shown
from engine.board.areas import NOWHERE
from engine.board.board import Board
from engine.board.doors import Doors
from engine.core.charts import CHARTS, Band, Rulebook
from engine.core.effects import PLACE, effects_of
from engine.core.sheets import CHARACTERS, MONSTERS, Monster
from engine.core.state import Creature, Effect, State
from engine.core.things import kit_of
from engine.dungeon.memory import is_mapped, memory_of
from engine.secrecy.deaths import with_deaths_held
from engine.secrecy.things import with_things_as_known
from engine.stunts.rows import Stunt
from engine.turns.hidden_turns import past_hidden_turns


def without_hidden(state: State) -> State:
    state = past_hidden_turns(with_deaths_held(state))
    seen, board = {who: c for who, c in state.creatures.items() if not c.hidden}, state.part(Board)
    tokens = {who: token for who, token in board.tokens.items() if who in seen}
    return evolve(state, creatures=seen).with_part(evolve(board, tokens=tokens))


def _effects(state: State, who: int) -> tuple[Effect, ...]:
    return tuple(evolve(e, other=0) for e in effects_of(state, who) if effect_shown(state, who, e))


def _known_creature(state: State, creature: Creature) -> Creature:
    sheet, effects = creature.sheet, _effects(state, creature.id)
    if creature.side == "party":
        return evolve(creature, sheet=evolve(sheet, notes=""), effects=effects, intent="")
    return Creature(
        id=creature.id,
        label=creature.label,
        sheet=Monster(name=sheet.name, cs=sheet.cs, hp=1),
        side=creature.side,
        hp=1,
        batch=0,
        status=creature.status,
        away=creature.away,
        effects=effects,
    )


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for item in value.items() if isinstance(value, Mapping) else value:
            yield from _texts(item)


def _known_book(book: Rulebook, creatures: list[Creature]) -> Rulebook:
    """Of what the GM has loaded, only the stunts and what is in the printed tables or on a sheet in sight."""
    named = {text for creature in creatures for text in _texts(asdict(creature.sheet))}
    named |= {thing.kind for creature in creatures for thing in kit_of(creature)}
    named |= {effect.name for creature in creatures for effect in creature.effects}
    return Rulebook(
        book.built_in,
        {
            chart: {
                name: row
                for name, row in rows.items()
                if name in named or name in book.built_in(CHARTS[chart]) or isinstance(row, Band | Stunt)
            }
            for chart, rows in book.loaded.items()
            if chart not in (MONSTERS.name, CHARACTERS.name)
        },
    )


def _known_board(state: State) -> Board:
    """Reading a line needs only its size and its doors, and in a dungeon those that the players know."""
    board = state.part(Board)
    if not is_mapped(state):
        return Board(board.columns, board.rows, doors=evolve(board.doors, secret=NOWHERE))
    drawn = memory_of(state).players_map
    last, doors = (
        drawn.seen.corners[1],
        Doors(drawn.looks.get("open", NOWHERE), drawn.looks.get("shut", NOWHERE)),
    )
    return Board(last.column + 1, last.row + 1, doors=doors)


def as_known(state: State) -> State:
    """All that completion and the live reading may draw on."""
    state = with_things_as_known(without_hidden(state))
    party = [c for c in state.creatures.values() if c.side == "party"]
    others = sorted((c for c in state.creatures.values() if c.side != "party"), key=by_name)
    creatures = [_known_creature(state, creature) for creature in (*party, *others)]
    return State(
        book=_known_book(state.book, creatures),
        rules=state.rules,
        creatures={creature.id: creature for creature in creatures},
        fight=state.fight,
        clock=state.clock,
        effects=_effects(state, PLACE),
    ).with_part(_known_board(state))
