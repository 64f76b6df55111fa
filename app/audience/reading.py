"""Reading a line as the players would, and spelling it out so that it means the same with secrets about."""

from app.audience.known_state import as_known, without_hidden
from app.commands.creatures import Creatures
from app.commands.grammar import Said, Scene, Verb, quoted, tokenize
from app.commands.parser import read_line
from app.commands.plain_lines import Reading
from app.commands.requests import Show
from app.commands.verb_table import verb_for
from app.subjects.core.verbs import UndoOrRedo
from app.subjects.tactics.verbs import Auto
from engine.core.refusal import Refusal
from engine.core.spelling import fold
from engine.core.state import State
from engine.core.table import Command
from engine.turns.hidden_turns import hidden_has_the_turn

_MOVE_THE_TURN = ("next", "add", "back")
"""Besides the verbs that have an actor."""


def is_for_the_gm(verb: Verb | None) -> bool:
    return verb is not None and verb.users == "gm"


def _line(said: list[Said], reading: Reading) -> str:
    return " ".join(
        [*(part.shown for part in said), *([] if reading.dice is None else ["dice", *reading.dice_said])]
    )


def _creatures(state: State, part: Said) -> tuple[int, ...]:
    tokens = tokenize(part.english)
    try:
        match = Creatures().read(Scene(part.english, tokens, state), 0)
    except Refusal:
        return ()
    return match.value if match and match.end == len(tokens) else ()


class PublicReader:
    def __init__(self, state: State) -> None:
        self.state = state
        self.known = as_known(state)
        self._seen = without_hidden(state)

    def read(self, line: str) -> Reading:
        """What players do not know, such as an enemy's spare weapon, is understood only if typed whole."""
        reading = read_line(line, self.known)
        if reading.refusal and not reading.missing:
            fuller = read_line(line, self._seen)
            if not fuller.refusal and all(self._is_no_news(part, reading) for part in fuller.said):
                reading = fuller
        is_move = isinstance(
            reading.order, Command | Auto | UndoOrRedo | Show | None
        ) and not reading.values.get("hidden")
        if is_for_the_gm(reading.verb) or not is_move:
            return Reading(line, refusal=Refusal("secrecy.gm_only"))
        return reading

    def _is_no_news(self, part: Said, reading: Reading) -> bool:
        typed = any(fold(text.strip('"')) in fold(reading.line) for text in part if text)
        return typed or part in reading.said or bool(_creatures(self.known, part))

    def spelled_out(self, line: str) -> str:
        """A line for the session. May raise `Refusal`."""
        shown = self.read(line)
        meant = shown if shown.refusal else read_line(_line(shown.said, shown), self._seen)
        if meant.refusal:
            raise shown.refusal or Refusal("secrecy.withheld")
        # `enemies`, or a kind's name, would take in the hidden.
        one_by_one = [self._one_by_one(part) for part in meant.said]
        for candidate in (line, _line(meant.said, meant), _line(one_by_one, meant)):
            if read_line(candidate, self.state).order == meant.order:
                return self._in_the_turn_shown(candidate, meant)
        raise Refusal("secrecy.withheld")

    def _one_by_one(self, part: Said) -> Said:
        seen = _creatures(self._seen, part)
        if not seen or seen == _creatures(self.state, part):
            return part
        return Said(", ".join(quoted(self.state[who].label) for who in seen))

    def _in_the_turn_shown(self, line: str, meant: Reading) -> str:
        lurk = verb_for("lurk")
        assert lurk and meant.verb
        takes_the_turn = meant.verb.name in _MOVE_THE_TURN or any(slot.actor for slot in meant.verb.slots)
        if takes_the_turn and hidden_has_the_turn(self.state):
            return f"{lurk.word.said.shown} {line}"
        return line
