"""Between fights."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve, frozen

from app.commands.creatures import ACTOR, ACTORS, ANY_TARGETS, TARGETS, Creatures
from app.commands.grammar import Option, Scene, Slot, Topic, Verb, Word
from app.commands.kinds import FATHOMS, MODIFIER, Amount, Either, HexName, Number, OneOf
from app.commands.rows import Rows
from app.commands.times import Duration
from app.subjects.adventuring.kinds import DOOR_STATE, FATHOMS_UNIT, AtTheDoor, Danger, Distance
from app.subjects.combat.fire import FuelAtHand
from app.subjects.places.verbs import WATCH
from app.text.language import N_, _
from engine.adventuring.camping import Camp, Rearm
from engine.adventuring.chases import Chase
from engine.adventuring.journeys import TERRAINS, Explore, Travel
from engine.adventuring.light import Douse, Light
from engine.adventuring.meeting import Meet, Parley
from engine.adventuring.perception import Notice, Search
from engine.adventuring.provisions import Refill
from engine.alchemy.kindling import Kindle
from engine.board.board import Board, SetDoor
from engine.board.hexes import Hex
from engine.characters.falling import Fall
from engine.core.charts import Row
from engine.core.refusal import Refusal
from engine.core.state import State
from engine.core.table import Command, Together
from engine.creatures.supplies import EQUIPMENT
from engine.dungeon.doors import BreakDoor, WorkDoor
from engine.dungeon.forcing import ForceDoor
from engine.dungeon.formation import in_marching_order, party_of
from engine.dungeon.key import HIGHEST_ROOM
from engine.dungeon.memory import Delving
from engine.dungeon.searching import Listen, NoticePlace, SearchPlace
from engine.dungeon.surroundings import doors_at_hand
from engine.places.disturbances import CampInDungeon, may_be_disturbed
from engine.places.road import CampHere, SetWatches, TravelHere
from engine.places.visiting import place_of, tables_here

_ANYBODY = Slot("actors", Creatures(), optional=True, actor=True)
_MODIFIER = Option("modifier", kind=MODIFIER)
_ONLY = Option("targets", Word("only", "jen"), Creatures())
_FOR = Option("seconds", Word("for", "na"), Duration())
_PLAIN = Number(N_("plainness"), -100, 100)
_PLAINNESS = Option("plainness", kind=_PLAIN)
_MILES = Word("miles", "mil", "mile", "míle", "míli", "km")
_SOUGHT = OneOf(
    N_("what is sought"),
    {
        Word("objects", "objekty", "object", "objekt"): "objects",
        Word("mechanisms", "mechanismy", "mechanism", "mechanismus", "traps", "pasti"): "mechanisms",
    },
)
_LIGHTING = OneOf(
    N_("light"),
    {
        Word("dark", "potmě", "tma"): "dark",
        Word("poor", "špatné", "dim", "šero"): "poor",
        Word("good", "dobré", "daylight", "slunce"): "good",
    },
)


@frozen(eq=False)
class Lights(Rows):
    def rows(self, scene: Scene) -> Iterator[Row]:
        return (row for row in scene.state.book[EQUIPMENT].values() if row.light)


def _light(actor: int, item: Any = None) -> Command:
    return Kindle(actor, *item) if isinstance(item, tuple) else Light(actor, item)


def _travel(state: State, terrain: str = "", **how: Any) -> Command:
    """A place of the adventure has its own terrain, length and tables."""
    if "miles" in how and "seconds" in how:
        raise Refusal("command.twice", text=_("distance in miles"))
    if not (place := place_of(state)) and not terrain:
        raise Refusal("command.missing", verb=_TRAVEL.said.shown, what=_("terrain"))
    travel = Travel(terrain or (place and place.terrain) or "road", **how)
    return TravelHere(travel) if place and (place.days or tables_here(state)) else travel


def _camp(state: State, watch: tuple[int, ...] = (), **how: Any) -> Command:
    camp = Camp(**how)
    night: Command = CampHere(camp) if place_of(state) and camp.seconds is None else camp
    night = CampInDungeon(camp) if may_be_disturbed(state) else night
    return Together((SetWatches(watch), night)) if watch else night


def _those_meant(state: State, verb: str, actors: tuple[int, ...]) -> tuple[int, ...]:
    """Nobody named is the active creature in a fight, and otherwise those able who walked last."""
    party = [c.id for c in party_of(state) if c.fighting and not c.hidden]
    scouts = [who for who in party if who in state.part(Delving).scouts]
    if not actors and (state.fight or not party):
        raise Refusal("command.missing", verb=verb, what=_("who"))
    return actors or tuple(in_marching_order(state, scouts or party))


def _door(
    state: State, actors: tuple[int, ...] = (), door: Hex | None = None, how: Any = None, **given: Any
) -> Command:
    verb, at = _DOOR.said.shown, given.pop("at", door)
    if how and given:
        raise Refusal("command.twice", text=_(DOOR_STATE.label))
    if how and at and not actors and (door or how == "secret"):
        return SetDoor(at, how)
    if how == "secret":
        raise Refusal("command.missing", verb=verb, what=_("hex"))
    actors = _those_meant(state, verb, actors)
    if how:
        return WorkDoor(actors[0], how, at)
    if at or (state.part(Board).doors.closed and "danger" not in given):
        return BreakDoor(actors, at, **given)
    if "danger" not in given:
        raise Refusal("command.missing", verb=verb, what=_("danger"))
    return (BreakDoor if doors_at_hand(state, actors[0], "locked") else ForceDoor)(actors, **given)


def _search(state: State, actors: tuple[int, ...] = (), **given: Any) -> Command:
    """In a dungeon the place gives the numbers, unless the GM does."""
    by_the_key = state.part(Delving).inside and "plainness" not in given
    return (SearchPlace if by_the_key else Search)(_those_meant(state, _SEARCH.said.shown, actors), **given)


def _listen(
    state: State, actors: tuple[int, ...] = (), room: int = 0, plainness: int | None = None
) -> Command:
    actors = _those_meant(state, _LISTEN.said.shown, actors)
    if room or (state.part(Delving).inside and plainness is None):
        return Listen(actors, room)
    return Search(actors, plainness=plainness or 0, listening=True)


def _notice(state: State, actors: tuple[int, ...] = (), plainness: int | None = None) -> Command:
    actors = _those_meant(state, _NOTICE.said.shown, actors)
    if plainness is None and not state.part(Delving).inside:
        raise Refusal("command.missing", verb=_NOTICE.said.shown, what=_("plainness"))
    return NoticePlace(actors) if plainness is None else Notice(actors, plainness)


_TRAVEL = Word("travel", "cestuj", "putuj")
_DOOR = Word("door", "dveře", "vyraz")
_SEARCH = Word("search", "hledej", "prohledej")
_LISTEN = Word("listen", "naslouchej", "poslouchej")
_NOTICE = Word("notice", "postřeh", "všimni")

_CAMP = Verb(
    Word("camp", "táboř", "tábor"),
    N_("Rest for the night: 8 hours, or 16 in armour"),
    _camp,
    (ANY_TARGETS,),
    (
        Option("armoured", Word("armoured", "ozbrojeně", "armour", "armor", "armored", "zbroj")),
        _FOR,
        Option("watch", WATCH, Creatures()),
    ),
    N_("camp for 3 h"),
    sees_state=True,
    users="table",
)

TOPIC = Topic(
    N_("Adventuring"),
    120,
    (
        Verb(
            Word("fall", "pád", "spadni"),
            N_("Fall so many fathoms"),
            Fall,
            (TARGETS, Slot("fathoms", Number(N_("height in fathoms"), 1, 1000))),
            example=N_("fall Bodo 20"),
            users="table",
        ),
        Verb(
            _DOOR,
            N_("Force a door, alone or together; open or shut one; with only a hex, the GM does it"),
            _door,
            (
                Slot("actors", AtTheDoor(), optional=True, actor=True),
                Slot("door", HexName(), optional=True),
                Slot("danger", Danger(N_("danger"), 0, 999), optional=True),
            ),
            (
                Option("how", kind=DOOR_STATE),
                Option("at", kind=HexName()),
                Option("width", Word("width", "šířka"), Number(N_("width in inches"), 20, 100_000)),
                Option("damage", Word("hurts", "zraní"), Amount()),
                _MODIFIER,
            ),
            N_("door Vorok, Borin 9 hurts 1-3"),
            sees_state=True,
            users="table",
        ),
        Verb(
            _SEARCH,
            N_("Search for an object or a mechanism of some plainness; in a dungeon, for whatever is there"),
            _search,
            (_ANYBODY,),
            (
                Option("sought", kind=_SOUGHT),
                _PLAINNESS,
                Option("area", Word("area", "plocha"), Number(N_("square fathoms"), 1, 10_000)),
            ),
            N_("search party mechanisms 20 area 16"),
            sees_state=True,
            users="table",
        ),
        Verb(
            _LISTEN,
            N_("Listen for a shift"),
            _listen,
            (_ANYBODY,),
            (_PLAINNESS, Option("room", Word("room", "místnost"), Number(N_("room"), 1, HIGHEST_ROOM))),
            N_("listen Lira 30"),
            sees_state=True,
            users="table",
        ),
        Verb(
            _NOTICE,
            N_("Roll for a chance discovery on entering a room"),
            _notice,
            (_ANYBODY, Slot("plainness", _PLAIN, optional=True)),
            example=N_("notice party 10"),
            sees_state=True,
            users="table",
        ),
        Verb(
            Word("light", "rozsviť", "posviť"),
            N_("Light a torch or a lantern, or the oil on a hex or a creature"),
            _light,
            (
                ACTOR,
                Slot(
                    "item",
                    Either(N_("light"), (Lights(N_("light"), (EQUIPMENT,)), FuelAtHand())),
                    optional=True,
                ),
            ),
            example=N_("light Vorok torch"),
            users="seat",
        ),
        Verb(
            Word("douse", "zhasni"),
            N_("Put lights out, and keep what is left of them"),
            Douse,
            (ANY_TARGETS,),
            users="seat",
            under="light",
        ),
        Verb(
            Word("explore", "průzkum", "prozkoumej"),
            N_("Explore for a time, or for so many fathoms"),
            Explore,
            options=(
                Option("seconds", kind=Duration()),
                Option("fathoms", kind=Distance(N_("distance in fathoms"), FATHOMS_UNIT)),
                Option("light", kind=_LIGHTING),
                _ONLY,
            ),
            example=N_("explore 3 shifts"),
            users="table",
        ),
        Verb(
            _TRAVEL,
            N_("Travel for a day's march, a time, or so many miles"),
            _travel,
            (Slot("terrain", Rows(N_("terrain"), (TERRAINS,), as_key=True), optional=True),),
            (
                Option("seconds", kind=Duration()),
                Option("miles", kind=Distance(N_("distance in miles"), _MILES)),
                Option("hurried", Word("hurry", "spěch", "spěšně")),
                Option("mounted", Word("mounted", "koňmo", "horse", "koně")),
                _ONLY,
            ),
            N_("travel forest 20 miles"),
            sees_state=True,
            users="table",
        ),
        _CAMP,
        evolve(
            _CAMP,
            word=Word("sleep", "spánek", "spi"),
            summary=N_("Eight hours' sleep: 2 hp"),
            example="",
            under="camp",
        ),
        Verb(
            Word("rearm", "ozbroj", "ozbrojit"),
            N_("Gather the gear laid aside in camp: three rounds"),
            Rearm,
            (ACTORS,),
            example=N_("rearm party"),
            users="table",
            under="camp",
        ),
        Verb(
            Word("meet", "potkej", "reakce", "reaction"),
            N_("Roll how monsters react on meeting"),
            Meet,
            (ANY_TARGETS,),
            example=N_("meet Ork"),
            users="table",
        ),
        Verb(
            Word("parley", "vyjednej", "vyjednávání"),
            N_("Foes are won over by talk, for more experience than a fight gives"),
            Parley,
            (ANY_TARGETS,),
            (Option("xp", Word("xp", "zt"), Number(N_("experience"))),),
            N_("parley Ork"),
            users="table",
        ),
        Verb(
            Word("chase", "pronásleduj", "honička"),
            N_("Run a round of a chase; alone, the next one"),
            Chase,
            (
                Slot("pursuers", Creatures(), optional=True),
                Slot("quarry", Creatures(N_("target")), optional=True),
            ),
            (Option("fathoms", Word("range", "náskok", "lead", "vzdálenost"), FATHOMS), _FOR),
            N_("chase Ork Bodo range 10"),
            users="table",
        ),
        Verb(
            Word("refill", "naplň", "doplň"),
            N_("Fill the empty waterskins"),
            Refill,
            (ANY_TARGETS,),
            users="table",
        ),
    ),
)
