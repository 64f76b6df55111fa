"""Running an adventure from its key."""

from attrs import frozen

from app.commands.creatures import ANY_TARGETS, TARGETS, Creatures
from app.commands.grammar import Option, Slot, Topic, Verb, Word
from app.commands.kinds import Either, HexName, OneOf, Words
from app.commands.requests import Answered, OpenSession, Outcome, Request
from app.commands.rows import Rows
from app.subjects.board.verbs import Hexes
from app.subjects.dungeon.kinds import ROOM_NUMBER, SECRET_DOOR, Goal, RoomOfTheKey
from app.subjects.stunts.kinds import Effect
from app.text.language import N_, current
from app.text.lines import heading
from app.views.key import key_view, room_key
from engine.board.hexes import Hex
from engine.core.outcomes import EffectLine
from engine.core.refusal import Refusal
from engine.core.state import State
from engine.core.table import Command, Together
from engine.dungeon.entering import Enter, Leave
from engine.dungeon.formation import Form
from engine.dungeon.key import DUNGEONS, Dungeon
from engine.dungeon.memory import layout_of
from engine.dungeon.narrating import room_meant
from engine.dungeon.searching import Discover, SetOffTrap
from engine.dungeon.walking import Go
from engine.magic.effect_lines import trap_of
from engine.places.adding import DigRoom, NameRoom, SetTrap
from engine.places.documents import ReadWithPicture
from engine.places.parting import Apart
from engine.places.rows import Place
from engine.places.visiting import Visit, place_of


@frozen
class ShowKey(Request):
    room: int = 0

    def serve(self, session: OpenSession, line: str) -> Outcome:
        if self.room or not place_of(session.state):
            layout_of(session.state)
        key = (
            room_key(session.state, *room_meant(session.state, self.room))
            if self.room
            else key_view(session.state)
        )
        assert key
        return Answered([heading(key.title), *key.lines])


def _enter(state: State, name: str = "", room: int = 0) -> Command:
    """The only dungeon needs no naming."""
    known = list(state.book[DUNGEONS])
    if not known:
        raise Refusal("dungeon.none")
    if not name and known[1:]:
        raise Refusal("command.ambiguous", text="", matches=", ".join(known[:10]))
    return Apart(Enter(name or known[0], room, current() == "cs"))


def _go(goal: int | Hex | str | Place | Dungeon, targets: tuple[int, ...] = ()) -> Command:
    if not isinstance(goal, Place | Dungeon):
        return Apart(Go(goal, targets), targets)
    return Apart(
        Visit(goal.name) if isinstance(goal, Place) else Enter(goal.name, czech=current() == "cs"), targets
    )


def _room(
    room: int = 0,
    dig: tuple[Hex, ...] | None = None,
    name: str = "",
    trap: EffectLine | None = None,
    at: Hex | None = None,
    new: bool = False,
) -> object:
    if dig or new:
        return DigRoom(dig or (), name)
    changes = [
        *([NameRoom(name, room)] if name else []),
        *([SetTrap(trap_of(trap), at, room)] if trap else []),
    ]
    return Together(tuple(changes)) if changes else ShowKey(room)


_ROOM = Slot("room", RoomOfTheKey(), optional=True)
_AT = Option("at", kind=HexName())
_HIDDEN = OneOf(N_("what is sought"), {Word("treasure", "poklad"): "treasure", Word("trap", "past"): "trap"})

TOPIC = Topic(
    N_("Dungeons"),
    125,
    (
        Verb(
            Word("enter", "vstup", "vejdi"),
            N_(
                "Put the party into a dungeon, or back into it as they left it; with a number, into that room"
            ),
            _enter,
            (
                Slot("name", Rows(N_("dungeon"), (DUNGEONS,), as_key=True), optional=True),
                Slot("room", ROOM_NUMBER, optional=True),
            ),
            sees_state=True,
        ),
        Verb(
            Word("go", "jdeme", "g"),
            N_("The party walks to a room or a hex, takes the stairs, or makes one step; or goes to a place"),
            _go,
            (Slot("goal", Goal()),),
            (Option("targets", Word("only", "jen"), Creatures(with_away=True)),),
            N_("go 4 only Bodo"),
            users="table",
        ),
        Verb(
            Word("formation", "šik"),
            N_("Set the marching order, the first in front; alone, the usual one"),
            Form,
            (ANY_TARGETS,),
            example=N_("formation Vorok, Bodo, Mira"),
            rolls=False,
            users="table",
        ),
        Verb(
            Word("room", "místnost"),
            N_("Show the key of this room or of another; or dig one, name it or set a trap"),
            _room,
            (_ROOM,),
            (
                Option("dig", Word("dig", "vykopej"), Hexes()),
                Option("new", Word("new", "nová")),
                Option("name", Word("name", "název", "jméno"), Words(N_("name"))),
                Option("trap", Word("trap", "past"), Effect()),
                Option("at", Word("at", "na"), HexName()),
            ),
            example=N_("room 4"),
            rolls=False,
            users="table",
        ),
        Verb(
            Word("read", "přečti", "čti"),
            N_("Put a room's or a place's text on the players' screen"),
            ReadWithPicture,
            (_ROOM,),
            rolls=False,
            users="table",
        ),
        Verb(
            Word("discover", "objev"),
            N_(
                "With no roll: the treasure here, a trap or a secret door is found, "
                "or a room's creatures join"
            ),
            Discover,
            (
                Slot(
                    "what",
                    Either(N_("what is sought"), (_HIDDEN, SECRET_DOOR, HexName(), ROOM_NUMBER)),
                    optional=True,
                ),
            ),
            example=N_("discover d5"),
        ),
        Verb(
            Word("spring", "spusť"),
            N_("Spring the nearest trap of the key, or the one at a hex, on somebody"),
            SetOffTrap,
            (TARGETS,),
            (_AT,),
            N_("spring Bodo j3"),
        ),
        Verb(
            Word("disarm", "zneškodni"),
            N_("Make the nearest trap of the key, or the one at a hex, harmless, with no roll"),
            SetOffTrap,
            options=(_AT,),
            example=N_("disarm j3"),
            under="spring",
        ),
        Verb(
            Word("leave", "vyjdi", "odejdi"),
            N_("Take the party out of the dungeon, which is remembered"),
            Leave,
            users="table",
            under="enter",
        ),
    ),
)
