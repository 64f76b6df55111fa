"""The party walks through a dungeon in single file, at the rulebook's pace, until something stops it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, pairwise

from attrs import define, field, frozen

from engine.adventuring.journeys import VISIBILITY, check_fresh, set_out, tire
from engine.adventuring.light import lighting
from engine.board.board import Board, set_door, spreading, standing, token_of
from engine.board.hexes import DIRECTIONS, Hex
from engine.board.routes import cheapest_way
from engine.combat.fire import burning_hexes
from engine.core import effects
from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.state import SHIFT, Does, Side, State
from engine.core.table import Command, Table
from engine.creatures.absence import absent
from engine.dungeon import traps
from engine.dungeon.doors import key_to
from engine.dungeon.entering import (
    Stepped,
    arrive_in,
    bring_prisoners,
    change_level,
    gather_the_unplaced,
    level_with,
    put_around,
)
from engine.dungeon.formation import in_marching_order, party_of
from engine.dungeon.layout import Spot
from engine.dungeon.memory import Delving, layout_of, layouts, memory_of, site_of, with_delving
from engine.dungeon.plan import DOORWAY, DOWN, UP
from engine.dungeon.prowling import check_for_wanderers, until_wanderers
from engine.dungeon.residents import leave_behind
from engine.dungeon.sight import strangers_in_view
from engine.dungeon.upkeep import Halted, Reason, look_around
from engine.turns.budget import Act, check_able
from engine.turns.clock import pass_time
from engine.turns.moves import could_stand

LOCKED_DETOUR, TRAP_DETOUR = 1_000_000, 12
"""How many fathoms further the party would rather go."""
_UPRIGHT = {"north": (1, 2), "south": (5, 4)}
"""The two directions that each lies between, the eastern first."""


@frozen
class SetOut(Event):
    tag = "set-out"
    who: tuple[Who, ...]
    scouting: bool = False

    def apply(self, state: State) -> State:
        return with_delving(state, scouts=self.who if self.scouting else ())


@frozen
class Paced(Event):
    tag = "paced"
    seconds: int

    def apply(self, state: State) -> State:
        return with_delving(state, walked=(state.part(Delving).walked + self.seconds) % SHIFT)


def _board_of_level(state: State, level: int) -> Board | None:
    if level == site_of(state).level:
        return state.part(Board)
    memory, plan = site_of(state).levels.get(level), layouts(state)[level].plan
    if memory and memory.board and plan and memory.checksum == plan.checksum:
        return memory.board
    return Board(plan.columns, plan.rows, floor=plan.floor, doors=plan.doors) if plan else None


def _way(
    state: State, whos: Sequence[int], is_goal: Callable[[Spot], bool], aim: Spot | None, slack: int = 0
) -> list[Spot] | None:
    """The shortest, round locked doors and found traps if it can. The goal is within `slack` of `aim`."""
    here, token, every = site_of(state).level, token_of(state, whos[0]), layouts(state)
    assert token
    boards = [_board_of_level(state, layout.index) for layout in every]
    found = [memory.found_traps if (memory := site_of(state).levels.get(e.index)) else () for e in every]
    strangers = {
        at for at, c in standing(state).items() if c.side != "party" and at in state.part(Delving).visible
    }
    strangers.update(burning_hexes(state))
    bearers = [state[who] for who in whos]

    def steps(spot: Spot) -> Iterator[tuple[Spot, int]]:
        level, board = spot.level, boards[spot.level]
        assert board and board.floor is not None
        for at in spot.at.neighbours():
            if at not in board.floor or (level == here and at in strangers):
                continue
            door = board.doors.state(at) if at in board.doors.closed else None
            if door != "secret":
                locked = door == "locked" and not (level == here and key_to(state, at, bearers))
                detour = (LOCKED_DETOUR if locked else 0) + (TRAP_DETOUR if at in found[level] else 0)
                yield Spot(level, at), 1 + detour
        if other_end := every[level].stairs.get(spot.at):
            yield other_end, 1

    def estimate(spot: Spot) -> int:
        return max(0, spot.at.distance(aim.at) - slack) if aim and aim.level == spot.level == here else 0

    return cheapest_way(Spot(here, token.at), steps, is_goal, estimate)


def _met_before(state: State) -> dict[int, Side]:
    """Whom the party has seen on this level, at the table or left behind."""
    left_behind = (absent(state, who).creature for who in memory_of(state).residents)
    return {c.id: c.side for c in (*left_behind, *state.creatures.values()) if not c.hidden}


@define
class _Walk:
    table: Table
    party: list[int]
    """Those who go, in marching order."""
    file: list[int] = field(factory=list)
    """Those of them who are close behind the first."""
    trail: list[Hex] = field(factory=list)
    no_news: set[int] = field(factory=set)
    """Creatures at the sight of which nobody stops."""
    fathoms: int = 0
    seconds: int = 0
    unpaid: int = 0
    """Seconds walked that the clock has not been moved on by."""
    stopped_by: Hex | None = None

    def at(self, who: int) -> Hex:
        return self.table.state.part(Board).tokens[who].at

    def line_up(self, whos: Sequence[int]) -> None:
        board, front = self.table.state.part(Board), self.at(whos[0])
        near = list(islice(spreading(front, board.is_floor), 4 * len(whos)))
        close = [at for at in near if front.distance(at) <= len(whos)]
        self.file = [who for who in whos if self.at(who) in close]
        self.trail = sorted(map(self.at, self.file), key=near.index, reverse=True)
        bystanders = (who for who, side in _met_before(self.table.state).items() if side == "neutral")
        self.no_news = {*strangers_in_view(self.table.state), *bystanders}

    def sees_somebody(self) -> bool:
        return bool(strangers_in_view(self.table.state) - self.no_news)

    def follow(self, way: Sequence[Spot], timed: bool = True) -> Reason:
        """What is seen from a doorway stops the party once it is through."""
        table, reason = self.table, _NO_REASON
        for before, spot in pairwise(way):
            layout, board = layout_of(table.state), table.state.part(Board)
            if reason and not (board.doors.state(before.at) or before.at in layout.sign(DOORWAY)):
                break
            visited = memory_of(table.state).rooms("visited")
            if spot.level != before.level or before.at.distance(spot.at) > 1:
                if stop := self.take_stairs(before.at):
                    return stop
                visited = memory_of(table.state).rooms("visited")
            elif stop := self._step(spot.at, timed):
                look_around(table)
                return reason if stop == "blocked" and reason else stop
            look_around(table)
            if self.sees_somebody():
                reason = "creature"
            elif memory_of(table.state).rooms("visited") != visited:
                reason = reason or "room"
        return reason

    def _step(self, at: Hex, timed: bool) -> Reason:
        table, first = self.table, self.file[0]
        taken = {there: c for there, c in standing(table.state).items() if c.id not in self.file}
        self.stopped_by = at
        if at in taken and taken[at].side != "party":
            return "blocked"
        if table.state.part(Board).blocks(at) and (stop := self._open(at)):
            return stop
        self.trail.append(at)
        latest = dict.fromkeys(
            there for there in reversed(self.trail[-8 * len(self.file) :]) if there not in taken
        )
        hexes = list(islice(latest, len(self.file)))
        if hexes:  # There are none while the walkers are squeezing past those who wait.
            ahead = [hexes[0].neighbour(self.trail[-2].direction_to(at)), *hexes]
            facings = tuple(there.direction_to(before) for there, before in zip(hexes, ahead, strict=False))
            table.emit(Stepped(tuple(self.file[: len(hexes)]), tuple(hexes), facings))
        sprung = traps.tread(table, first, [at])
        stop = self.spend_time(1) if timed else ""
        return "trap" if sprung else stop

    def _open(self, at: Hex) -> Reason:
        table, first = self.table, self.file[0]
        doors = table.state.part(Board).doors
        key = key_to(table.state, at, [table[who] for who in self.file]) if at in doors.locked else ""
        if at not in doors.shut and not key:
            return "locked"
        if any(traps.is_found(table.state, trap) for trap in traps.armed_on(table.state, doors.whole(at))):
            return "trapped door"
        sprung = traps.handle(table, first, doors.whole(at))
        set_door(table, at, "open", first, key)
        return "trap" if sprung else ""

    def spend_time(self, fathoms: int) -> Reason:
        """Ours: a lit room is walked as by torchlight."""
        table, state = self.table, self.table.state
        walkers = [state[who] for who in self.party]
        light, lasts = lighting(state, walkers)
        lit = light == "dark" and self.at(self.party[0]) in layout_of(state).lit
        self.fathoms += fathoms
        self.unpaid += fathoms * -(-SHIFT // state.book[VISIBILITY]["poor" if lit else light].speed)
        if all(due is None or due > self.unpaid for due in (lasts, until_wanderers(state))):
            return ""
        self.move_the_clock()
        look_around(table)
        if check_for_wanderers(table) and self.sees_somebody():
            return "creature"
        return (
            "dark"
            if light != "dark" and lighting(table.state, [table[c.id] for c in walkers])[0] == "dark"
            else ""
        )

    def move_the_clock(self) -> None:
        table, seconds = self.table, self.unpaid
        if seconds:
            if shifts := (table.state.part(Delving).walked + seconds) // SHIFT:
                tire(table, self.party, shifts=shifts)
            table.emit(Paced(seconds))
            pass_time(table, seconds)
            self.seconds, self.unpaid = self.seconds + seconds, 0

    def close_up(self) -> bool:
        """Those who were far off walk to the rest meanwhile. Return whether all got there."""
        file, trail, stopped_by, no_news = self.file, self.trail, self.stopped_by, self.no_news
        longest, all_here = 0, True
        for who in [who for who in self.party if who not in file and self.table[who].present]:
            board, taken = self.table.state.part(Board), standing(self.table.state, but=who)
            rear = self.at(file[-1])
            behind = (at for at in reversed(trail[-2 * len(self.party) :]) if at.distance(rear) == 1)
            free = (at for at in chain(behind, spreading(rear, board.is_floor)) if at not in taken)
            goal = Spot(site_of(self.table.state).level, next(free, rear))
            way = _way(self.table.state, [who], goal.__eq__, goal) or []
            self.line_up([who])
            self.no_news.update(_met_before(self.table.state))
            if way and all(spot.level == goal.level for spot in way):
                self.follow(way, timed=False)
                longest = max(longest, len(way) - 1)
            if self.at(who) == goal.at:
                file.append(who)
            else:
                all_here = False
                self.table.notice("dungeon.cut_off", who=who)
        self.file, self.trail, self.stopped_by, self.no_news = file, trail, stopped_by, no_news
        if longest > self.fathoms:
            self.spend_time(longest - self.fathoms)
        return all_here

    def take_stairs(self, at: Hex) -> Reason:
        """A level is on the table for the whole party or for nobody."""
        table, layout = self.table, layout_of(self.table.state)
        other_end, self.stopped_by = layout.stairs[at], at
        if not other_end:
            return "way out"
        if other_end.level != layout.index:
            if len(self.party) < len(party_of(table.state)) or not self.close_up():
                return "apart"
            change_level(table, other_end.level, "down" if at in layout.sign(DOWN) else "up")
        going = [who for who in self.party if table[who].present]
        put_around(table, going if other_end.level != layout.index else self.file, other_end.at)
        self.party = going
        self.line_up(going)
        return ""

    def spread_into_room(self) -> Reason:
        """The first goes furthest in."""
        table, front = self.table, self.at(self.file[0])
        board, layout, taken = table.state.part(Board), layout_of(table.state), standing(table.state)
        room = layout.area_of(layout.room_at(front)) - memory_of(table.state).found_traps
        if not room or all(self.at(who) in room for who in self.file):
            return ""
        near = spreading(front, lambda at: at in room and board.is_floor(at))
        hexes = list(
            islice((at for at in near if at not in taken or taken[at].id in self.file), len(self.file))
        )
        if len(hexes) < len(self.file):
            return ""
        facing = board.tokens[self.file[0]].facing
        table.emit(Stepped(tuple(self.file), tuple(reversed(hexes)), (facing,) * len(hexes)))
        sprung = [traps.tread(table, who, [self.at(who)]) for who in self.file]
        look_around(table)
        return "trap" if any(sprung) else "creature" if self.sees_somebody() else ""


_NO_REASON: Reason = ""


@frozen
class Go(Command):
    """To a room, a hex, the nearest stairs `up` or `down`, or one step in a direction."""

    goal: int | Hex | str
    targets: tuple[int, ...] = ()

    def run(self, table: Table) -> None:
        layout, goal = layout_of(table.state), self.goal
        party = in_marching_order(table.state, set_out(table, self.targets))
        for who in could_stand(table.state, party):
            effects.end_all(table, who, Does.ON_THE_GROUND)
        for who in party:
            if table[who].side != "party":
                raise Refusal("dungeon.not_of_the_party", who=who)
        level = (
            level_with(layouts(table.state), layout.index, goal) if isinstance(goal, int) else layout.index
        )
        if layout.plan and layouts(table.state)[level].plan:
            self._walk(table, party, level)
        elif isinstance(goal, int):
            if level != layout.index:
                change_level(table, level, "down" if level > layout.index else "up")
            elif goal == site_of(table.state).room:
                table.notice("dungeon.there_already")
            arrive_in(table, party, goal)
        else:
            raise Refusal("dungeon.only_rooms")

    def _walk(self, table: Table, party: list[int], level: int) -> None:
        check_able(table, party[0], Act.MOVE)
        check_fresh(table, [who for who in party if table[who].fighting], 1)
        table.emit(SetOut(tuple(party), len(party) < len(party_of(table.state))))
        gather_the_unplaced(table, [*party, *(c.id for c in party_of(table.state) if c.id not in party)])
        way, walk = self._way(table.state, party, level), _Walk(table, party)
        walk.line_up(party)
        reason = walk.follow(way)
        end, stairs = way[-1], layout_of(table.state).stairs
        short = Spot(site_of(table.state).level, walk.at(party[0])) != end
        if (
            reason in ("", "room")
            and not isinstance(self.goal, int)
            and end.at in stairs
            and walk.at(party[0]) == end.at
        ):
            reason = walk.take_stairs(end.at)
        if reason != "apart":
            walk.close_up()
        if reason in ("", "room") and isinstance(self.goal, int):
            reason = walk.spread_into_room() or reason
        walk.move_the_clock()
        if len(party) >= len(party_of(table.state)):
            bring_prisoners(table, party)
        look_around(table)
        leave_behind(table)
        at = walk.stopped_by if reason in ("locked", "trapped door", "blocked") else None
        table.emit(Halted(walk.fathoms, walk.seconds, reason, at, short))

    def _way(self, state: State, party: list[int], level: int) -> list[Spot]:
        layout, goal = layouts(state)[level], self.goal
        if isinstance(goal, int):
            area, middle = layout.area_of(goal), layout.middle(goal)
            first, last = area.corners
            slack = max(middle.distance(Hex(c.column, r.row)) for c in (first, last) for r in (first, last))
            way = _way(state, party, lambda s: s.level == level and s.at in area, Spot(level, middle), slack)
        elif goal in ("up", "down"):
            stairs = layout.sign(UP if goal == "up" else DOWN)
            way = _way(state, party, lambda s: s.level == level and s.at in stairs, None) if stairs else None
        else:
            way = self._way_to_hex(state, party, level)
        if not way:
            raise Refusal("dungeon.no_way")
        return way

    def _way_to_hex(self, state: State, party: list[int], level: int) -> list[Spot] | None:
        board, goal = state.part(Board), self.goal
        start = board.tokens[party[0]].at

        def is_rock(at: Hex) -> bool:
            return board.is_wall(at) or at in board.doors.secret

        if isinstance(goal, str):
            ways = map(start.neighbour, _UPRIGHT.get(goal) or [DIRECTIONS.index(goal)])
            to = min(ways, key=lambda at: (is_rock(at), at.column != start.column))
        else:
            assert isinstance(goal, Hex)
            to = goal
        if is_rock(to):
            raise Refusal("dungeon.rock")
        if (other := standing(state).get(to)) and other.id not in party and other.side == "party":
            raise Refusal("map.taken", text=str(to), who=other.id)
        spot = Spot(level, to)
        return (
            [Spot(level, start), spot] if start.distance(to) == 1 else _way(state, party, spot.__eq__, spot)
        )
