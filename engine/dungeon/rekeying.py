"""When an edited dungeon is loaded, what has happened there follows its levels and rooms."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

from attrs import evolve, frozen

from engine.board.areas import NOWHERE, Area
from engine.board.board import Board, Token
from engine.board.doors import DOOR_STATES, NO_DOORS, Doors
from engine.board.hexes import Hex
from engine.core.events import Event
from engine.core.state import State
from engine.core.table import Table
from engine.dungeon.entering import leave_level
from engine.dungeon.key import DUNGEONS, Dungeon
from engine.dungeon.layout import Layout, layouts_of
from engine.dungeon.memory import Delving, LevelMemory, PlayersMap, Site, Whereabouts, is_mapped, with_delving
from engine.dungeon.plan import Plan

GONE = -1


def _with_site(state: State, dungeon: str, site: Site) -> State:
    return with_delving(state, sites={**state.part(Delving).sites, dungeon: site})


@frozen
class LevelsMatched(Event):
    tag = "levels-matched"
    dungeon: str
    now_at: tuple[int, ...]
    """For each level as it was, its place among the new ones, or `GONE`."""

    def apply(self, state: State) -> State:
        site, now_at = state.part(Delving).sites[self.dungeon], dict(enumerate(self.now_at))
        levels = {now_at[old]: memory for old, memory in site.levels.items() if now_at.get(old, GONE) != GONE}
        if (level := now_at.get(site.level, GONE)) == GONE:
            site = evolve(site, room=0, latest_room=0)
        return _with_site(state, self.dungeon, evolve(site, levels=levels, level=max(0, level)))


@frozen(kw_only=True)
class LevelRedrawn(Event):
    """A level's memory, and everybody on it, is carried over to its new plan and room numbers."""

    tag = "level-redrawn"
    dungeon: str
    level: int = 0
    renumbered: tuple[tuple[int, int], ...] = ()
    """Each room's old number and its new one."""
    checksum: int = 0
    """With none, the plan is as it was, and the rest says nothing."""
    right: int = 0
    down: int = 0
    """By how many hexes the drawing has moved."""
    columns: int = 0
    rows: int = 0
    floor: Area = NOWHERE
    doors: Doors = NO_DOORS
    moved: tuple[tuple[int, Hex], ...] = ()
    """Who stands elsewhere than the drawing's move would put them."""

    def _token(self, who: int, token: Token) -> Token:
        at = dict(self.moved).get(who) or Hex(token.at.column + self.right, token.at.row + self.down)
        return token._replace(at=at)

    def _board(self, old: Board) -> Board:
        tokens = {who: self._token(who, token) for who, token in old.tokens.items()}
        return Board(self.columns, self.rows, tokens=tokens, floor=self.floor, doors=self.doors)

    def _memory(self, old: LevelMemory) -> LevelMemory:
        numbers, drawn = dict(self.renumbered), old.players_map
        looks = {look: area.shifted(self.right, self.down) for look, area in drawn.looks.items()}
        return LevelMemory(
            board=self._board(old.board) if old.board and self.checksum else old.board,
            checksum=self.checksum or old.checksum,
            players_map=PlayersMap(looks, drawn.seen.shifted(self.right, self.down)),
            facts={fact: _renumbered(rooms, numbers) for fact, rooms in old.facts.items()},
            found_traps=old.found_traps.shifted(self.right, self.down),
            spent_traps=old.spent_traps.shifted(self.right, self.down),
            residents={
                who: Whereabouts(
                    numbers.get(each.room, each.room), each.token and self._token(who, each.token)
                )
                for who, each in old.residents.items()
            },
        )

    def apply(self, state: State) -> State:
        delving, numbers = state.part(Delving), dict(self.renumbered)
        site = delving.sites[self.dungeon]
        site = evolve(site, levels={**site.levels, self.level: self._memory(site.levels[self.level])})
        if site.level == self.level:
            room, latest = (numbers.get(each, each) for each in (site.room, site.latest_room))
            site = evolve(site, room=room, latest_room=latest)
            if delving.inside == self.dungeon and self.checksum and is_mapped(state):
                state = state.with_part(self._board(state.part(Board)))
        return _with_site(state, self.dungeon, site)


def _renumbered(rooms: frozenset[int], numbers: Mapping[int, int]) -> frozenset[int]:
    """A number that another room has taken over keeps none of its own past."""
    return frozenset(
        numbers.get(room, room) for room in rooms if room in numbers or room not in numbers.values()
    )


def _likeness(old: Layout, new: Layout) -> tuple[float, ...]:
    """How sure it is that these are one level: by its name, its plan, its rooms' names, and its place."""
    names = [{room.name for room in each.rooms.values() if room.name} for each in (old, new)]
    plans = [set(each.key.plan.split()) for each in (old, new)]
    return (
        bool(old.key.name) and old.key.name == new.key.name and not isinstance(old.key, Dungeon),
        _overlap(*names) + _overlap(*plans),
        old.index == new.index,
    )


def _overlap(one: set[str], other: set[str]) -> float:
    return len(one & other) / len(one | other) if one & other else 0


def match_levels(old: Sequence[Layout], new: Sequence[Layout]) -> tuple[int, ...]:
    now_at: dict[int, int] = {}
    pairs = sorted(((_likeness(a, b), -a.index, -b.index) for a in old for b in new), reverse=True)
    for likeness, was, now in pairs:
        if any(likeness) and -was not in now_at and -now not in now_at.values():
            now_at[-was] = -now
    return tuple(now_at.get(layout.index, GONE) for layout in old)


def match_rooms(old: Layout, new: Layout) -> dict[int, int]:
    """The rooms that have kept a name of their own and changed their number."""

    def by_name(layout: Layout) -> dict[str, int]:
        counts = Counter(room.name for room in layout.rooms.values())
        return {room.name: n for n, room in layout.rooms.items() if room.name and counts[room.name] == 1}

    now = by_name(new)
    return {number: now[name] for name, number in by_name(old).items() if now.get(name, number) != number}


def shift_between(old: Plan, new: Plan, numbers: Mapping[int, int]) -> tuple[int, int]:
    """How far most of the rooms' numbers have moved. In doubt, not at all."""
    votes = Counter({(0, 0): 0})
    for number, was in old.numbers.items():
        if now := new.numbers.get(numbers.get(number, number)):
            votes[now.column - was.column, now.row - was.row] += 1
    return votes.most_common(1)[0][0]


def _ground(old: Plan, new: Plan, board: Board, shift: tuple[int, int]) -> tuple[Area, Doors]:
    """The new plan with the walls, floors and doors that have been changed in play."""
    floor = board.floor or NOWHERE
    built, dug = (old.floor - floor).shifted(*shift), (floor - old.floor).shifted(*shift)
    within = Area(dict.fromkeys(range(new.rows), (1 << new.columns) - 1))
    floor = (new.floor | (dug & within)) - built
    doors = new.doors
    for at in (
        at for at in {*old.doors.states, *board.doors.states} if old.doors.state(at) != board.doors.state(at)
    ):
        now = Hex(at.column + shift[0], at.row + shift[1])
        if at not in old.doors.states or now in new.doors.states:
            doors = doors.changed([now], board.doors.state(at))
    return floor, Doors(*(getattr(doors, state) & floor for state in DOOR_STATES))


def _displaced(
    tokens: Mapping[int, Token], room_of: Callable[[Hex], int], new: Plan, redrawn: LevelRedrawn
) -> Iterator[tuple[int, Hex]]:
    """Yield the nearest free hex of their room for those whom the new plan leaves in rock or in another."""
    hexes = {who: Hex(t.at.column + redrawn.right, t.at.row + redrawn.down) for who, t in tokens.items()}
    open_floor = redrawn.floor - redrawn.doors.closed
    for who, at in list(hexes.items()):
        room = room_of(tokens[who].at)
        home = new.rooms.get(room, NOWHERE) & open_floor or open_floor
        if at not in home:
            hexes[who] = min(home - Area.of(hexes.values()) or home or new.floor, key=at.distance)
            yield who, hexes[who]


def _redraw(table: Table, dungeon: str, old: Layout, new: Layout) -> None:
    delving = table.state.part(Delving)
    site, numbers = delving.sites[dungeon], match_rooms(old, new)
    memory, is_here = site.levels[new.index], delving.inside == dungeon and site.level == new.index
    board = table.state.part(Board) if is_here else memory.board
    event = LevelRedrawn(dungeon=dungeon, level=new.index, renumbered=tuple(numbers.items()))
    if (
        (was := old.plan)
        and new.plan
        and board
        and board.floor
        and memory.checksum == was.checksum != new.plan.checksum
    ):
        right, down = shift_between(was, new.plan, numbers)
        floor, doors = _ground(was, new.plan, board, (right, down))
        size = {"checksum": new.plan.checksum, "columns": new.plan.columns, "rows": new.plan.rows}
        event = evolve(event, right=right, down=down, floor=floor, doors=doors, **size)  # type: ignore[arg-type]
        tokens = {who: each.token for who, each in memory.residents.items() if each.token} | dict(
            board.tokens
        )
        moved = _displaced(tokens, lambda at: numbers.get(was.room_at(at), was.room_at(at)), new.plan, event)
        event = evolve(event, moved=tuple(moved))
    if event.checksum or numbers:
        table.emit(event)
    for who, at in event.moved if is_here else ():
        if who in table.state.creatures:
            table.notice("dungeon.displaced", who=who, text=str(at))
    for room in sorted(_renumbered(memory.rooms("visited"), numbers) - new.rooms.keys()):
        table.notice("dungeon.room_gone", item=dungeon, text=room)


def follow_the_key(before: State, table: Table) -> None:
    """Carry each dungeon's memory over to its key, if the command has loaded a changed one."""
    if before.book is table.book:
        return
    for dungeon in table.state.part(Delving).sites:
        if before.book[DUNGEONS].get(dungeon) in (None, table.book[DUNGEONS][dungeon]):
            continue
        old, new = layouts_of(before.book, dungeon), layouts_of(table.book, dungeon)
        now_at, site = match_levels(old, new), table.state.part(Delving).sites[dungeon]
        known = [level for level in site.levels if level < len(old)]
        for level in (level for level in known if now_at[level] == GONE):
            table.notice("dungeon.level_gone", item=dungeon, text=old[level].key.name or level + 1)
            if level == site.level and table.state.part(Delving).inside == dungeon:
                leave_level(table, for_good=True)
        if now_at != tuple(range(len(old))):
            table.emit(LevelsMatched(dungeon, now_at))
        for level in (level for level in known if now_at[level] != GONE):
            _redraw(table, dungeon, old[level], new[now_at[level]])
