"""Running an adventure from its key."""

from attrs import frozen

from app.commands.creatures import ANY_TARGETS, TARGETS, Creatures
from app.commands.grammar import Option, Slot, Topic, Verb, Word
from app.commands.kinds import Either, HexName, OneOf
from app.commands.requests import Answered, OpenSession, Outcome, Request
from app.commands.rows import Rows
from app.subjects.dungeon.kinds import ROOM_NUMBER, Goal, RoomOfTheKey
from app.text.language import N_, current
from app.text.lines import heading
from app.views.key import key_view, room_key
from engine.core.refusal import Refusal
from engine.core.state import State
from engine.dungeon.entering import Enter, Leave
from engine.dungeon.formation import Form
from engine.dungeon.key import DUNGEONS
from engine.dungeon.memory import layout_of
from engine.dungeon.narrating import ReadOut, room_meant
from engine.dungeon.searching import Discover, SetOffTrap
from engine.dungeon.walking import Go


@frozen
class ShowKey(Request):
    room: int = 0

    def serve(self, session: OpenSession, line: str) -> Outcome:
        layout_of(session.state)
        key = (
            room_key(session.state, *room_meant(session.state, self.room))
            if self.room
            else key_view(session.state)
        )
        assert key
        return Answered([heading(key.title), *key.lines])


def _enter(state: State, name: str = "", room: int = 0) -> Enter:
    """The only dungeon needs no naming."""
    known = list(state.book[DUNGEONS])
    if not known:
        raise Refusal("dungeon.none")
    if not name and known[1:]:
        raise Refusal("command.ambiguous", text="", matches=", ".join(known[:10]))
    return Enter(name or known[0], room, current() == "cs")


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
            N_("The party walks to a room or a hex, takes the stairs, or makes one step"),
            Go,
            (Slot("goal", Goal()),),
            (Option("targets", Word("only", "jen"), Creatures()),),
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
            N_("Show the key of this room, or of another"),
            ShowKey,
            (_ROOM,),
            example=N_("room 4"),
            rolls=False,
            users="table",
        ),
        Verb(
            Word("read", "přečti", "čti"),
            N_("Put a room's text on the players' screen"),
            ReadOut,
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
            (Slot("what", Either(N_("what is sought"), (_HIDDEN, HexName(), ROOM_NUMBER)), optional=True),),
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
