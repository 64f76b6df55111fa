"""Taking the party over into a new session: the events that set up what the old one ended with."""

import json
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache
from random import Random

from attrs import evolve, frozen
from cattrs import Converter

from engine.board.crowding import make_room
from engine.core.answers import TableAnswers
from engine.core.charts import Row
from engine.core.effects import PLACE, EffectBegan
from engine.core.events import Event
from engine.core.hooks import MODULES, gather, reaction
from engine.core.ruleset import RowsLoaded, RulesSet, TablesKept
from engine.core.schema import Who
from engine.core.serialising import converter
from engine.core.state import PARTS, Creature, Effect, Part, State, Status
from engine.core.table import Table
from engine.core.things import Kit
from engine.creatures.absence import Absentees, CarriedAbsent
from engine.creatures.roster import Joined, Remove
from engine.turns.rounds import EndFight


@cache
def _as_json() -> Converter:
    """Parts hold what TOML cannot, such as numbers for keys, and None."""
    from cattrs.preconf.json import make_converter

    made = make_converter(omit_if_default=True, forbid_extra_keys=True)
    made.register_unstructure_hook(Fraction, str)
    made.register_structure_hook(Fraction, lambda text, _: Fraction(text))
    made.register_unstructure_hook(Row, converter.unstructure)
    made.register_structure_hook(Row, converter.structure)
    return made


@frozen
class Carried(Event):
    """A creature that has just joined is as the last session left it."""

    tag = "carried"
    who: Who
    hp: int
    shadow: int = 0
    status: Status = "up"
    away: bool = False
    follows: bool = False

    def apply(self, state: State) -> State:
        return state.change(
            self.who, hp=self.hp, shadow=self.shadow, status=self.status, away=self.away, follows=self.follows
        )


@frozen
class PartCarried(Event):
    tag = "carried-part"
    who: Who
    part: str
    json: str

    def apply(self, state: State) -> State:
        part = _as_json().structure(json.loads(self.json), PARTS[self.part])
        return state.with_part(part) if self.who == PLACE else state.set_part(self.who, part)


@frozen
class ClockCarried(Event):
    tag = "carried-clock"
    clock: int
    last_id: int
    """Parts may remember creatures that are gone, so their ids are not given out again."""

    def apply(self, state: State) -> State:
        return evolve(state, clock=self.clock, last_id=self.last_id)


def _kept(who: int, effects: tuple[Effect, ...], parts: Mapping[type[Part], Part]) -> Iterator[Event]:
    yield from (EffectBegan(who, effect) for effect in effects)
    for kind, part in parts.items():
        if kind.is_carried_over and (part != kind() or kind is Kit):
            yield PartCarried(who, kind.tag, json.dumps(_as_json().unstructure(part), ensure_ascii=False))


def _whole(c: Creature) -> Iterator[Event]:
    yield Joined(c.id, c.label, c.side, c.batch, c.sheet, c.hidden)
    yield Carried(c.id, c.hp, c.shadow, c.status, c.away, c.follows)
    yield from _kept(c.id, c.effects, c.parts)


@gather
def staying(state: State) -> Iterator[int]:
    """Those who are still at the table on the next evening."""
    yield from (creature.id for creature in state.creatures.values() if creature.side == "party")


@reaction
def evening_ends(table: Table, stay: set[int]) -> None:
    """All but these are about to leave the table."""


def carry_over(old: State, random: Random) -> list[Event]:
    """A fight is ended and the others leave, by the usual rules. Monsters are counted from 1 again."""
    table = Table(old, TableAnswers(random))
    if old.fight:
        EndFight().run(table)
    stay = set(staying(table.state))
    evening_ends(table, stay)
    Remove(tuple(who for who in table.state.creatures if who not in stay)).run(table)
    make_room(old, table)
    state = table.state
    events: list[Event] = [TablesKept(state.book.built_in.changes)]
    events += [RowsLoaded.of(*own) for own in state.book.own_rows()]
    events += [RulesSet(tuple(name for name in MODULES if name in state.rules))]
    for who, absent in state.part(Absentees).by_id.items():
        events += [*_whole(absent.creature), CarriedAbsent(who, absent.since, absent.in_mind)]
    for creature in state.creatures.values():
        events += _whole(creature)
    return [*events, *_kept(PLACE, state.effects, state.parts), ClockCarried(state.clock, state.last_id)]
