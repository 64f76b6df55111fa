"""Serving the phones, and writing to and from them."""

from functools import partial

from app.commands.creatures import Creatures
from app.commands.grammar import Slot, Topic, Verb, Word
from app.commands.kinds import OneOf, Text
from app.commands.requests import Show
from app.text.language import N_
from engine.core.refusal import Refusal
from engine.core.state import State
from engine.seats.messages import SendMessage

MODES = {
    Word("act", "hned"): "act",
    Word("wait", "čekat", "čekej"): "wait",
    Word("look", "dívat", "dívej"): "look",
}
"""What comes of a player's command: it is carried out, it waits for the GM's key, or it is refused."""
_RENEW, _RENEW_TABLE = Word("renew", "obnov"), Word("renew table", "obnov stůl")
_WHAT = OneOf(
    N_("what"),
    {
        Word("on", "zapni"): "on",
        Word("off", "vypni"): "off",
        _RENEW: "renew",
        _RENEW_TABLE: "renew table",
        **MODES,
        Word("yes", "ano"): "yes",
        Word("no", "ne"): "no",
    },
)
_WHO = Slot("who", Creatures(many=False, prefer=lambda scene, creature: creature.side == "party"))
_MESSAGE = (_WHO, Slot("text", Text()))


def _seats(state: State, what: str = "", who: int = 0) -> Show:
    if (what == "renew") != bool(who):
        raise Refusal("seats.renew_whom")
    name = state[who].label if who else "" if what == "renew table" else None
    return Show("seats", {"what": what.split(" ")[0], "name": name})


TOPIC = Topic(
    N_("Phones"),
    155,
    (
        Verb(
            Word("seats", "telefony", "phones"),
            N_("Show each player's link and QR code; start, stop and govern their phones"),
            _seats,
            (Slot("what", _WHAT, optional=True), Slot("who", _WHO.kind, optional=True)),
            sees_state=True,
            rolls=False,
            users="table",
        ),
        Verb(
            Word("whisper", "šeptej", "pošeptej"),
            N_("Write to one player's phone"),
            partial(SendMessage, "whisper"),
            _MESSAGE,
            example=N_("whisper Vorok The innkeeper is lying"),
            rolls=False,
            users="table",
        ),
        Verb(
            Word("declare", "prohlas"),
            N_("A player's line to the GM, which everybody sees"),
            partial(SendMessage, "declare"),
            _MESSAGE,
            example=N_("declare Vorok I kick the table over"),
            rolls=False,
            users="table",
            under="whisper",
        ),
        Verb(
            Word("confide", "svěř"),
            N_("A player's line to the GM alone"),
            partial(SendMessage, "confide"),
            _MESSAGE,
            example=N_("confide Vorok I pocket the ring"),
            rolls=False,
            users="table",
            under="whisper",
        ),
    ),
)
