"""The table as the players see it. Nothing is taken out of the GM's state: each value here is put in."""

from typing import NamedTuple

from attrs import frozen

from app.log.sight import (
    by_name,
    conditions_shown,
    effect_shown,
    numbers_shown,
    whereabouts_shown,
    wounds_in_words,
)
from app.text.lines import Span
from app.views.map import MapView, open_map, patch_layers
from engine.board.board import Board, Token, token_of
from engine.campaign.record import PartyRecord, Point
from engine.combat.numbers import numbers, own_numbers
from engine.core.effects import PLACE
from engine.core.state import Creature, Does, Side, State, Status
from engine.dungeon.formation import front_hex
from engine.dungeon.memory import Delving, PlayersMap, is_mapped, memory_of
from engine.house.bleeding import Bleeding
from engine.magic.mana import full_mana, mana
from engine.secrecy.deaths import with_deaths_held
from engine.secrecy.initiative import with_initiative_as_known
from engine.secrecy.secrets import wound_level
from engine.secrecy.things import with_things_as_known
from engine.turns.budget import Budget, turn_system
from engine.turns.hidden_turns import past_hidden_turns
from engine.turns.order import in_order, is_ready, waiting


@frozen(kw_only=True)
class Numbers:
    hp: int
    max_hp: int
    shadow: int
    mana: int | None
    attack: int
    damage: int
    defence: int
    attack_now: int
    """With worn magic and a changed body."""
    defence_now: int
    initiative: int | None


@frozen(kw_only=True)
class Figure:
    """A creature in sight."""

    name: str
    side: Side
    status: Status
    wounds: str
    """A key of the chart of wounds."""
    health: Span
    """Its wounds or its status, in words."""
    conditions: tuple[str, ...]
    """Keys, the same in both languages."""
    condition_words: tuple[str, ...]
    bleeding: bool
    away: bool
    gone: bool
    token: Token | None
    numbers: Numbers | None


class Turn(NamedTuple):
    name: str
    side: Side
    initiative: int | None
    budget: Budget | None
    to_come: bool


@frozen(kw_only=True)
class PlayersView:
    round: int
    """0 outside a fight."""
    clock: int
    active: Turn | None
    following: Turn | None
    order: tuple[Turn, ...]
    party: tuple[Figure, ...]
    others: tuple[Figure, ...]
    """By name: the order of joining would tell who had been lurking the longest."""
    effects: tuple[str, ...]
    """Those of the place, in words."""
    ground: MapView | None
    """With no tokens."""
    dungeon: PlayersMap | None
    record: tuple[Point, ...]
    """The party's open clues, debts and quests."""

    @property
    def figures(self) -> tuple[Figure, ...]:
        return self.party + self.others


def _initiative(known: State, who: int) -> int | None:
    place = known[who].place
    return place.initiative if place and numbers_shown(known, who) else None


def _budget(known: State, who: int) -> Budget | None:
    return turn_system(known).budget(known, known[who]) if numbers_shown(known, who) else None


def _numbers(state: State, known: State, creature: Creature) -> Numbers:
    sheet, now = own_numbers(state, creature), numbers(state, creature)
    return Numbers(
        hp=creature.hp,
        max_hp=creature.max_hp,
        shadow=creature.shadow,
        mana=mana(state, creature) if full_mana(state, creature) else None,
        attack=sheet.attack,
        damage=sheet.damage,
        defence=sheet.defence,
        attack_now=now.attack,
        defence_now=now.defence,
        initiative=_initiative(known, creature.id),
    )


def _figure(state: State, known: State, creature: Creature) -> Figure:
    who = creature.id
    return Figure(
        name=creature.label,
        side=creature.side,
        status=creature.status,
        wounds=wound_level(state, creature).name,
        health=wounds_in_words(state, creature),
        conditions=tuple(effect.name for effect in creature.effects if effect_shown(state, who, effect)),
        condition_words=conditions_shown(state, who),
        bleeding=bool(creature.part(Bleeding)),
        away=creature.away,
        gone=any(Does.GONE in e.does and effect_shown(state, who, e) for e in creature.effects),
        token=token_of(state, who)
        if whereabouts_shown(state, who) and not creature.under(Does.GONE)
        else None,
        numbers=_numbers(state, known, creature) if numbers_shown(state, who) else None,
    )


def _turns(state: State, known: State) -> tuple[Turn | None, Turn | None, tuple[Turn, ...]]:
    """The turns in their real order, each with the numbers that the players count in `known`."""
    if not state.fight:
        return None, None, ()
    active, later = state.fight.active, [c.id for c in waiting(state) if not c.hidden]
    turns = {
        c.id: Turn(c.label, c.side, _initiative(known, c.id), _budget(known, c.id), c.id in (active, *later))
        for c in in_order(state)
        if not c.hidden and (c.fighting or c.id == active or is_ready(state, c))
    }
    return turns.get(active), turns[later[0]] if later else None, tuple(turns.values())


def _ground(state: State) -> MapView | None:
    """Of a dungeon, only the players' own map: its size too is theirs."""
    board = state.part(Board)
    if not is_mapped(state):
        doors = board.doors
        layers = ("open", doors.open), ("shut", doors.shut | doors.locked), ("rock", doors.secret)
        return open_map(board, *layers, *patch_layers(state)) if board.columns else None
    drawn, front, visible = memory_of(state).players_map, front_hex(state), state.part(Delving).visible
    in_sight = any(token.at == front and not state[who].hidden for who, token in board.tokens.items())
    return MapView(
        *drawn.seen.corners,
        (*sorted(drawn.looks.items()), *((look, area & visible) for look, area in patch_layers(state))),
        visible=visible,
        seen=drawn.seen,
        front=front if in_sight else None,
        names_hexes=False,
    )


def players_view(state: State) -> PlayersView:
    state = with_things_as_known(past_hidden_turns(with_deaths_held(state)))
    seen = [c for c in state.creatures.values() if not c.hidden]
    others = sorted((c for c in seen if c.side != "party" and not c.away), key=by_name)
    known = with_initiative_as_known(state)
    active, following, order = _turns(state, known)
    return PlayersView(
        round=state.round,
        clock=state.clock,
        active=active,
        following=following,
        order=order,
        party=tuple(_figure(state, known, c) for c in seen if c.side == "party"),
        others=tuple(_figure(state, known, c) for c in others),
        effects=conditions_shown(state, PLACE),
        ground=_ground(state),
        record=tuple(state.part(PartyRecord).open),
        dungeon=memory_of(state).players_map if state.part(Delving).inside else None,
    )
