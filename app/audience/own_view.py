"""The table as one character's player knows it: a state to read their lines in, and to try them in."""

from functools import reduce
from operator import or_
from typing import Any

from attrs import evolve

from app.audience.known_state import as_known
from app.audience.own_grid import players_grid
from app.audience.own_sheet import own_effects
from app.log.sight import whereabouts_shown
from app.session.state_json import state_json
from engine.belongings.coins import Purse
from engine.board.areas import NOWHERE, Area
from engine.board.board import Board
from engine.board.doors import Doors
from engine.core.sheets import Character
from engine.core.state import Creature, State
from engine.core.things import PURSE, held_by, with_kit
from engine.dungeon.memory import is_mapped, memory_of
from engine.house.bleeding import Bleeding
from engine.secrecy.deaths import with_deaths_held
from engine.secrecy.initiative import with_initiative_as_known
from engine.secrecy.things import with_things_as_known
from engine.turns.hidden_turns import past_hidden_turns

_FIGURES = (
    "name side hp max_hp shadow status conditions bleeding_dice bleeding_fixed mana max_mana mobility weapon "
    "attack damage defence attack_now defence_now initiative actions gait hex away xp level coins items"
).split()


def seated(state: State) -> dict[str, int]:
    """The characters who have a seat, by name."""
    party = (c for c in state.creatures.values() if c.side == "party" and not c.hidden)
    return {c.label: c.id for c in party if isinstance(c.sheet, Character)}


def _as_it_looks(known: Creature, real: Creature) -> Creature:
    """What it has done this round and whether it bleeds are there for all to see."""
    seen = evolve(known, place=real.place, group=real.group, tally=real.tally, past=real.past)
    return seen.with_part(real.part(Bleeding))


def _known_ground(state: State, known: Board) -> Board:
    """Return the map on the players' own grid. A secret door is rock, and so is all that is unseen."""
    board = state.part(Board)
    tokens = {who: token for who, token in board.tokens.items() if whereabouts_shown(state, who)}
    if not is_mapped(state):
        doors = Doors(board.doors.open, board.doors.shut | board.doors.locked)
        return evolve(known, walls=board.walls.union(board.doors.secret), doors=doors, tokens=tokens)
    grid, drawn = players_grid(state), memory_of(state).players_map
    looks = grid.own_map(drawn).looks
    floor: Area = reduce(or_, (area for look, area in looks.items() if look != "rock"), NOWHERE)
    return Board(
        known.columns - grid.columns,
        known.rows - grid.rows,
        floor=floor,
        doors=Doors(looks.get("open", NOWHERE), looks.get("shut", NOWHERE)),
        tokens={who: grid.own_token(token) for who, token in tokens.items()},
    )


def party_view(state: State) -> State:
    """What all the players know. No command is ever kept that was decided in it."""
    state = with_initiative_as_known(with_things_as_known(past_hidden_turns(with_deaths_held(state))))
    known = as_known(state)
    creatures = {
        who: evolve(creature, effects=own_effects(state, who))
        if creature.side == "party"
        else _as_it_looks(creature, state[who])
        for who, creature in known.creatures.items()
    }
    view = evolve(known, creatures=creatures).with_part(state.part(Purse))
    view = with_kit(view, PURSE, held_by(state, PURSE))
    return view.with_part(_known_ground(state, known.part(Board)))


def own_figures(view: State, who: int) -> dict[str, Any]:
    """Under the keys that the GM's JSON has for a creature. A thing's id would count the secret ones."""
    figures = next(each for each in state_json(view, 0)["creatures"] if each["name"] == view[who].label)
    things = [{key: value for key, value in thing.items() if key != "id"} for thing in figures["things"]]
    return {key: figures[key] for key in _FIGURES} | {"things": things}
