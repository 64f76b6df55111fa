"""What the console asks in place of a line that it cannot play as it stands."""

from app.commands.creatures import Creatures
from app.commands.grammar import Scene, tokenize
from app.commands.plain_lines import Reading
from app.commands.requests import Show
from app.subjects.stunts.verbs import unsaid_subject
from engine.core.limits import NAME_LENGTH
from engine.core.refusal import Refusal
from engine.core.state import State

_SHORTEST_NAME = 3
"""A shorter word is not taken for the beginning of a creature's name here."""


def _named(scene: Scene) -> list[tuple[int, int, tuple[int, ...]]]:
    """Where each name of creatures in the line begins and ends, and whom it means."""
    found, at = [], 0
    while at < len(scene.tokens):
        try:
            match = Creatures().read(scene, at) if len(scene.tokens[at].text) >= _SHORTEST_NAME else None
        except Refusal:
            match = None
        found += [(at, match.end, match.value)] if match else []
        at = match.end if match else at + 1
    return found


def improvised(state: State, reading: Reading) -> Show | None:
    """For a verb that is none, with a creature's name. The verb may follow the actor."""
    if not reading.refusal or reading.refusal.code != "command.unknown":
        return None
    scene = Scene(reading.line, tokenize(reading.line), state)
    named = _named(scene)
    start = named[0][1] if named and named[0][0] == 0 else 0
    verb = scene.phrase(start, next((at for at, _end, _whos in named if at >= start), len(scene.tokens)))
    if not named or not verb[:1].isalpha():
        return None
    whos = list(dict.fromkeys(who for _at, _end, each in named for who in each))
    if len(named) == 1 and not start and state.active and state[state.active].opposes(state[whos[0]]):
        whos.insert(0, state.active)
    return Show("improvise", {"verb": verb[:NAME_LENGTH], "actor": whos[0], "targets": tuple(whos[1:])})


def effect_question(state: State, reading: Reading) -> Show | None:
    """For the first use of a spell or a thing that has no effect."""
    subject = None if reading.force else unsaid_subject(state, reading.order)
    return subject and Show("effect_question", {"names": [subject.row.name], "line": reading.line})
