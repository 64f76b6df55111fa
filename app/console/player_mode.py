"""The mode of a console that the players are looking at."""

from collections.abc import Collection

from attrs import evolve

from app.audience.log import PublicLog
from app.audience.questions import answer_openly, for_players
from app.audience.reading import PublicReader, is_for_the_gm
from app.audience.rows import as_table
from app.audience.sheet import public_sheet
from app.audience.view import players_view
from app.commands.completion import Completion, complete
from app.commands.grammar import tokenize
from app.commands.requests import Asking, Outcome, Refused, Script
from app.commands.verb_table import verb_for
from app.console.gm_mode import GmMode, Hint
from app.console.suggestions import all_monsters
from app.console.ways_out import Lines
from app.log.blocks import Blocks
from app.log.sight import numbers_shown
from app.session.session import Session
from app.subjects.core.verbs import UndoOrRedo
from app.subjects.tactics.verbs import Auto
from app.text.glossary import explain
from app.text.language import _
from app.text.lines import Line
from app.views.table import TableView
from engine.board.hexes import Hex
from engine.core.refusal import Refusal


def _verb_name(line: str) -> str:
    verb = verb_for(tokens[0].word) if (tokens := tokenize(line)) else None
    return verb.name if verb else ""


def _reveals(line: str) -> bool:
    """The one command that names the hidden. Nothing is said of the name until it is carried out."""
    return _verb_name(line) == "reveal" and len(tokenize(line)) > 1


class PlayerMode(GmMode):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title = _("The players' view · F9 goes back")
        self._public_log = PublicLog()
        self._cached = PublicReader(session.state)
        self._began_at = len(session.history)

    @property
    def _reader(self) -> PublicReader:
        if self._cached.state is not self.session.state:
            self._cached = PublicReader(self.session.state)
        return self._cached

    def view(self) -> TableView:
        ids = {creature.label: who for who, creature in self._reader.known.creatures.items()}
        return as_table(players_view(self.session.state), ids)

    def log(self) -> Blocks:
        self._public_log.follow(self.session.history)
        return self._public_log.blocks

    def sheet(self, who: int) -> list[Line]:
        state = self.session.state
        figure = next(figure for figure in players_view(state).figures if figure.name == state[who].label)
        return public_sheet(state, figure, who)

    def reach(self, who: int, way: str) -> Collection[Hex]:
        return super().reach(who, way) if numbers_shown(self.session.state, who) else ()

    def read(self, line: str) -> Hint:
        if _reveals(line):
            return Hint(line.strip(), complete=True)
        reading = self._reader.read(line)
        if reading.refusal and not reading.missing:
            return Hint(reading.shown, problem=explain(self._reader.known, reading.refusal))
        return self.hint_for(reading)._replace(reading=None)

    def complete(self, line: str) -> list[Completion]:
        """Only a verb keeps its hint: the others hold hp and figures from the bestiary."""
        if _verb_name(line) == "reveal" and " " in line.lstrip():
            return []
        return [
            each if len(tokenize(each.line)) == 1 else each._replace(hint="")
            for each in complete(line, self._reader.known)
            if not is_for_the_gm(verb_for(tokenize(each.line)[0].word))
        ]

    def recall(self) -> list[str]:
        return []

    def submit(self, line: str) -> Outcome:
        try:
            shown = self._reader.read(line).order
            self._keep_to_public_entries(shown)
            # Whose turns `auto` plays, and whether there are any, must not hang on the hidden.
            scope = shown.scope_in(self._reader.known) if isinstance(shown, Auto) else None
            line = line if _reveals(line) else self._reader.spelled_out(line)
            if self.session.read(line).refusal:
                raise Refusal("secrecy.withheld")
        except Refusal as refusal:
            return Refused(refusal, self._reader.known)
        if scope:
            script = Script(scope=evolve(scope, past_hidden=True))
            return for_players(self.session, self.session.play(line, script, asks=True))
        return for_players(self.session, self.session.submit(line, asks=True))

    def suggestion(self) -> None:
        """A plan is the GM's secret."""

    def ways_out(self, line: str, refused: Refused) -> list[Lines]:
        """They are worked out from all that the GM knows."""
        return []

    def all_monsters(self) -> str:
        return all_monsters(self._reader.known)

    def answer(self, asking: Asking, text: str) -> Outcome:
        return answer_openly(self.session, asking, text)

    def as_shown(self, outcome: Outcome) -> Outcome:
        return for_players(self.session, outcome)

    def _keep_to_public_entries(self, order: object) -> None:
        """What was done before the players looked may be secret, and must not be taken back unseen."""
        if isinstance(order, UndoOrRedo):
            now = self.session.history.moments[-1]
            link = now.standing if order.kind == "undo" else now.undone
            if not link or link.number <= self._began_at:
                raise Refusal("secrecy.before_players")

    def allows(self, screen: str) -> bool:
        return screen == "help"
